//! What a game shows on the scoreboard, beside the names and the scores.

use crate::clock::{Moment, Seconds};
use crate::games::referee::dice::Face;
use crate::games::referee::seat::Seat;
use crate::games::referee::table::Table;

pub trait Scoreboard {
    /// By default there are just the names, the scores, the dice and the call.
    fn scene(&self, _table: &Table) -> Scene {
        Scene::default()
    }
}

#[derive(Clone, Debug, Default)]
pub struct Scene {
    /// A few words for the title: "First to 100".
    pub headline: String,
    /// A few words for each seat, or none at all.
    pub notes: Vec<String>,
    /// A figure for each seat to show in place of the score, or none at all.
    pub figures: Vec<u32>,
    /// A lane for each seat, or none at all.
    pub lanes: Vec<Lane>,
    /// What the player who is up stands to lose, shown large beside the dice.
    pub at_stake: Option<u32>,
    pub playing_area: Option<PlayingArea>,
}

/// One player's way from 0 to `length`.
#[derive(Clone, Debug, Default)]
pub struct Lane {
    pub length: u32,
    pub reached: u32,
    /// How much further the turn in play would take them.
    pub at_stake: u32,
    /// The dice that make up the last part of `reached`, if they stay on the table.
    pub dice: Vec<Face>,
    /// The first and last step of each stretch that is marked with Xs.
    pub crosses: &'static [(u32, u32)],
}

/// A picture that the players share.
#[derive(Clone, Debug)]
pub enum PlayingArea {
    Boxes(Boxes),
    Target(Vec<Pile>),
    Chase(Chase),
}

#[derive(Clone, Debug)]
pub struct Boxes {
    pub column_labels: Vec<char>,
    /// Row by row.
    pub owners: Vec<Vec<Option<Seat>>>,
}

/// The dice that a side has in the target, highest first.
#[derive(Clone, Debug)]
pub struct Pile {
    pub side: Seat,
    pub dice: Vec<Face>,
}

#[derive(Clone, Debug)]
pub struct Chase {
    pub it: Option<Seat>,
    /// The time played, unless an entry was untimed.
    pub played: Option<Seconds>,
    /// When `played` was read, if the clock has run on since.
    pub running_since: Option<Moment>,
    /// What the clock is doing: "Paused".
    pub caption: &'static str,
}

impl Chase {
    pub fn clock(&self, now: Moment) -> Option<Seconds> {
        let since = self.running_since.map(|read| now.since(read));
        Some(self.played?.plus(since.unwrap_or_default()))
    }
}
