//! Where a game of Biathlon stands, and whose turn comes next.

use std::fmt;

use super::course::{END, Square};
use super::house_rules;
use crate::games::referee::seat::{PerSeat, Seat};
use crate::games::referee::setup::Setup;
use crate::games::referee::table::{Table, because, say};
use crate::text::counted;

pub const DICE: u32 = 8;

#[derive(Clone, Debug)]
pub struct Biathlon {
    pub attacks_allowed: bool,
    pub players: PerSeat<Player>,
    pub choice: Option<Choice>,
    pub past_turns: Vec<PastTurn>,
}

#[derive(Clone, Debug, Default)]
pub struct Player {
    pub square: Square,
    /// `None` until the first split.
    pub piles: Option<Piles>,
    pub turns: u32,
    pub range_turns: [u32; 2],
    /// Dice rolled at the ranges, and the 5s among them.
    pub shots: u32,
    pub hits: u32,
    pub attacks: u32,
    pub attacks_landed: u32,
    pub longest_ski: u32,
    /// Whether the counselor moved the marker, so that the turns taken are no record.
    pub was_moved: bool,
}

/// A turn that is over, or a marker that the counselor moved.
#[derive(Clone, Copy, Debug)]
pub struct PastTurn {
    pub seat: Seat,
    pub deed: Deed,
    /// Where the player was afterwards.
    pub square: Square,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    Skied,
    Shot,
    Attacked { victim: Seat, victims_square: Square, dice_lost: u32 },
    Skipped,
    MarkerMoved,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Piles {
    pub ski: u32,
    pub shoot: u32,
}

#[derive(Clone, Copy, Debug)]
pub enum Choice {
    Split(Seat),
    Discard(Seat, u32),
}

impl Piles {
    pub fn of(ski: u32, shoot: u32) -> Piles {
        Piles { ski, shoot }
    }

    pub fn total(self) -> u32 {
        self.ski.saturating_add(self.shoot)
    }

    pub fn ways_to_lose(self, count: u32) -> Vec<Piles> {
        let ways = (0..=count).rev().map(|ski| Piles::of(ski, count - ski));
        ways.filter(|lost| lost.ski <= self.ski && lost.shoot <= self.shoot).collect()
    }
}

impl fmt::Display for Piles {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let shooting = counted(self.shoot, "shooting die");
        match *self {
            Piles { ski, shoot: 0 } => formatter.write_str(&counted(ski, "skiing die")),
            Piles { ski: 0, .. } => formatter.write_str(&shooting),
            Piles { ski, .. } => write!(formatter, "{ski} skiing and {shooting}"),
        }
    }
}

impl Player {
    pub fn piles(&self) -> Piles {
        self.piles.unwrap_or_default()
    }

    pub fn dice(&self) -> u32 {
        self.piles.map_or(DICE, Piles::total)
    }

    pub fn is_shooting(&self) -> bool {
        self.square.range().is_some()
    }

    /// The size of the pile that this player's square needs.
    pub fn dice_to_roll(&self) -> u32 {
        let Piles { ski, shoot } = self.piles();
        if self.is_shooting() { shoot } else { ski }
    }
}

impl Biathlon {
    pub fn start(setup: &Setup, table: &mut Table) -> Biathlon {
        say!(table, "Put the markers on Start. The first to End, square {}, wins.", END.0);
        Biathlon {
            attacks_allowed: !setup.house.is_switched(&house_rules::NO_ATTACKS),
            players: PerSeat::new(table.size()),
            choice: Some(Choice::Split(table.up)),
            past_turns: Vec::new(),
        }
    }

    pub fn remember(&mut self, seat: Seat, deed: Deed) {
        self.past_turns.push(PastTurn { seat, deed, square: self.players[seat].square });
    }

    pub fn end_turn(&mut self, table: &mut Table) {
        self.choice = None;
        table.pass_turn();
        self.get_ready(table);
    }

    /// Rule 2: anyone without piles splits, and then the player who is up gets a die to roll.
    pub fn get_ready(&mut self, table: &mut Table) {
        let has_no_piles = |&seat: &Seat| self.players[seat].piles.is_none();
        if let Some(seat) = table.seats_from(table.up).find(has_no_piles) {
            self.choice = Some(Choice::Split(seat));
            return;
        }
        let player = &mut self.players[table.up];
        if player.dice_to_roll() == 0 {
            let name = table.name_up();
            let rest = player.dice() - 1;
            let (pile, piles) = if player.is_shooting() {
                ("shooting", Piles::of(rest, 1))
            } else {
                ("skiing", Piles::of(1, rest))
            };
            player.piles = Some(piles);
            because!(
                table,
                2,
                "With no {pile} dice, {name} would be stuck for good, so one crosses over."
            );
            say!(table, "{name}'s {pile} pile is empty: move one die across to it.");
        }
    }
}
