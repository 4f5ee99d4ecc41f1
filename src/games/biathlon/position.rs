//! Where a game of Biathlon stands, and whose turn comes next.

use std::fmt;

use super::course::{END, Square};
use super::house_rules;
use crate::games::referee::seat::{PerSeat, Seat};
use crate::games::referee::setup::Setup;
use crate::games::referee::table::{Table, because, say};
use crate::games::summaries::picture::Step;
use crate::text::counted;

pub const DICE: u32 = 8;

#[derive(Clone, Debug)]
pub struct Biathlon {
    pub attacks_allowed: bool,
    pub players: PerSeat<Player>,
    pub choice: Option<Choice>,
    pub turns_played: u32,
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
    pub steps: Vec<Step>,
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
    pub fn total(self) -> u32 {
        self.ski.saturating_add(self.shoot)
    }

    pub fn ways_to_lose(self, count: u32) -> Vec<Piles> {
        let ways = (0..=count).rev().map(|ski| Piles {
            ski,
            shoot: count - ski,
        });
        ways.filter(|lost| lost.ski <= self.ski && lost.shoot <= self.shoot)
            .collect()
    }
}

impl fmt::Display for Piles {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Piles { ski, shoot: 0 } => formatter.write_str(&counted(ski, "skiing die")),
            Piles { ski: 0, shoot } => formatter.write_str(&counted(shoot, "shooting die")),
            Piles { ski, shoot } => write!(
                formatter,
                "{ski} skiing and {}",
                counted(shoot, "shooting die")
            ),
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
        if self.is_shooting() {
            self.piles().shoot
        } else {
            self.piles().ski
        }
    }
}

impl Biathlon {
    pub fn start(setup: &Setup, table: &mut Table) -> Biathlon {
        say!(
            table,
            "Put the markers on Start. The first to End, square {}, wins.",
            END.0
        );
        Biathlon {
            attacks_allowed: !setup.house.is_switched(&house_rules::NO_ATTACKS),
            players: PerSeat::new(table.size()),
            choice: Some(Choice::Split(table.up)),
            turns_played: 0,
        }
    }

    pub fn mark_step(&mut self, seat: Seat, crossed: bool) {
        let player = &mut self.players[seat];
        player.steps.push(Step {
            turn: self.turns_played,
            reached: player.square.0,
            crossed,
        });
    }

    pub fn end_turn(&mut self, table: &mut Table) {
        self.choice = None;
        table.pass_turn();
        self.get_ready(table);
    }

    /// Rule 2: anyone without piles splits, and then the player who is up gets a die to roll.
    pub fn get_ready(&mut self, table: &mut Table) {
        if let Some(seat) = table
            .seats_from(table.up)
            .find(|&seat| self.players[seat].piles.is_none())
        {
            self.choice = Some(Choice::Split(seat));
            return;
        }
        let player = &mut self.players[table.up];
        if player.dice_to_roll() == 0 {
            let rest = player.dice() - 1;
            let (pile, piles) = if player.is_shooting() {
                (
                    "shooting",
                    Piles {
                        ski: rest,
                        shoot: 1,
                    },
                )
            } else {
                (
                    "skiing",
                    Piles {
                        ski: 1,
                        shoot: rest,
                    },
                )
            };
            player.piles = Some(piles);
            because!(
                table,
                2,
                "With no {pile} dice, {} would be stuck for good, so one crosses over.",
                table.name(table.up)
            );
            say!(
                table,
                "{}'s {pile} pile is empty: move one die across to it.",
                table.name(table.up)
            );
        }
    }
}
