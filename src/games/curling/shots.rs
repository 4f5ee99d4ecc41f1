//! Rules 2 to 4: what a shot does to the hand and the target.

use super::position::{Choice, Curling, Direction};
use super::target::{Side, Sides};
use crate::error::{Error, Result};
use crate::games::referee::dice::{self, Face};
use crate::games::referee::table::{Table, because, say};
use crate::text::{self, counted};

/// The values that a skill shot could keep, from low to high.
pub fn keepable(rolled: &[Face]) -> Vec<Face> {
    Face::ALL
        .into_iter()
        .filter(|face| *face != Face::SIX && rolled.contains(face))
        .collect()
}

/// `shot` is what has to be typed again ahead of `keep`, if the two were one entry.
pub fn require_keepable(rolled: &[Face], kept: Face, shot: impl Fn() -> String) -> Result<()> {
    let values = keepable(rolled);
    let fault = match kept {
        _ if values.contains(&kept) => return Ok(()),
        Face::SIX => "Sixes are discarded, and cannot be kept.".to_owned(),
        _ => format!(
            "The shot was {}, with no {kept} to keep.",
            dice::called(rolled)
        ),
    };
    Err(Error::against_rule(2, fault).hint(match values[..] {
        [] => "Type the shot with no die to keep.".to_owned(),
        _ => format!(
            "Type {}.",
            text::listed(
                values
                    .iter()
                    .map(|value| format!("`{}keep {value}`", shot())),
                "or"
            )
        ),
    }))
}

fn what_to_do_with_the_dice(rolled: &[Face], kept: Face, discarded: u32, returned: u32) -> String {
    let (placed, sixes) = (dice::count(rolled, kept), dice::count(rolled, Face::SIX));
    let mut steps = vec![format!(
        "Put the {} in the target",
        dice::several(placed, kept)
    )];
    if discarded > sixes {
        steps.push("discard the rest".to_owned());
    } else if sixes > 0 {
        steps.push(format!("discard the {}", dice::several(sixes, Face::SIX)));
    }
    if returned > 0 {
        steps.push(format!(
            "take {} back into the hand",
            counted(returned, "die")
        ));
    }
    format!("{}.", text::listed(steps, "and"))
}

impl Curling {
    pub fn require_skill_dice(&self, dice: usize, table: &Table) -> Result<()> {
        let hand = self.hands[Side::of(table.up)];
        let fault = match dice {
            1..=3 if dice <= hand as usize => return Ok(()),
            1..=3 => format!(
                "{} has only {} in hand.",
                self.shooter(table),
                counted(hand, "die")
            ),
            _ => format!("A skill shot rolls 1 to 3 dice, not {dice}."),
        };
        Err(Error::against_rule(2, fault))
    }

    pub fn skill(
        &mut self,
        rolled: Vec<Face>,
        kept: Option<Face>,
        table: &mut Table,
    ) -> Result<()> {
        self.require_skill_dice(rolled.len(), table)?;
        if let Some(kept) = kept {
            require_keepable(&rolled, kept, || {
                format!("skill {} ", text::joined(&rolled, " "))
            })?;
        }
        let shooter = self.shooting_seat(table);
        self.players[shooter].skill_shots += 1;
        say!(
            table,
            "{}'s skill shot is {}.",
            table.name(shooter),
            dice::called(&rolled)
        );
        because!(
            table,
            2,
            "In a skill shot, sixes are thrown out, and one of the other numbers is kept."
        );
        match (kept, &keepable(&rolled)[..]) {
            (Some(kept), _) => self.keep(&rolled, kept, table),
            (None, &[only]) => {
                say!(
                    table,
                    "Only the {} can be kept.",
                    dice::several(dice::count(&rolled, only), only)
                );
                self.keep(&rolled, only, table);
            }
            (None, []) => {
                self.hands[Side::of(table.up)] -= rolled.len() as u32;
                say!(
                    table,
                    "Discard the {}: nothing reaches the target.",
                    dice::several(rolled.len() as u32, Face::SIX)
                );
                self.end_turn(table);
            }
            (None, _) => self.choice = Some(Choice::Keep(rolled)),
        }
        Ok(())
    }

    pub fn keep(&mut self, rolled: &[Face], kept: Face, table: &mut Table) {
        let (side, shooter) = (Side::of(table.up), self.shooting_seat(table));
        let (placed, sixes) = (dice::count(rolled, kept), dice::count(rolled, Face::SIX));
        let unkept = rolled.len() as u32 - placed - sixes;
        let (discarded, returned) = if self.discard_unkept {
            (sixes + unkept, 0)
        } else {
            (sixes, unkept)
        };
        self.hands[side] -= placed + discarded;
        self.target.add(side, kept, placed);
        self.players[shooter].placed += placed;
        self.players[shooter].fives += if kept == Face::FIVE { placed } else { 0 };
        say!(
            table,
            what_to_do_with_the_dice(rolled, kept, discarded, returned)
        );
        because!(
            table,
            2,
            "Every die that shows {kept} goes in, which is {}. That leaves {} in hand.",
            counted(placed, "die"),
            self.hands[side]
        );
        self.thin_out(kept, table);
    }

    pub fn power(
        &mut self,
        face: Face,
        direction: Option<Direction>,
        table: &mut Table,
    ) -> Result<()> {
        let hits = self.target.showing(face) > 0;
        if direction.is_some() && !hits {
            return Err(Error::against_rule(
                3,
                format!("There is no {face} in the target to move."),
            )
            .hint(format!("Type `power {face}`.")));
        }
        let shooter = self.shooting_seat(table);
        self.players[shooter].power_shots += 1;
        say!(table, "{}'s power shot is a {face}.", table.name(shooter));
        because!(
            table,
            3,
            "A power shot hits the dice that show the same number. The target has {} showing {face}.",
            counted(self.target.showing(face), "die")
        );
        match direction {
            Some(direction) => self.shift(face, direction, table),
            None if hits => self.choice = Some(Choice::Shift(face)),
            None => {
                self.hands[Side::of(table.up)] -= 1;
                say!(table, "It matches nothing in the target: discard it.");
                self.end_turn(table);
            }
        }
        Ok(())
    }

    pub fn shift(&mut self, face: Face, direction: Direction, table: &mut Table) {
        let (side, shooter) = (Side::of(table.up), self.shooting_seat(table));
        let moved = self.target.remove(face);

        self.hands[side] -= 1;
        self.target.add(side, face, 1);
        self.players[shooter].placed += 1;
        self.players[shooter].power_hits += 1;

        let pips = if direction == Direction::Up {
            face.pips() + 1
        } else {
            face.pips() - 1
        };
        because!(
            table,
            3,
            "The dice that were hit move together: {face} {} 1 = {pips}. The new die stays a {face}.",
            if direction == Direction::Up { "+" } else { "-" }
        );
        let Some(landing) = Face::new(pips) else {
            because!(
                table,
                3,
                "A die has no {pips}, so they slide out of the target."
            );
            say!(
                table,
                "Pushed off the end! Take {} out of the target, then put {}'s new {face} in.",
                self.whose(moved, face, table),
                table.name(shooter)
            );
            return self.end_turn(table);
        };
        for side in Side::BOTH {
            self.target.add(side, landing, moved[side]);
        }
        say!(
            table,
            "Turn {} to {landing}, then put {}'s new {face} in.",
            self.whose(moved, face, table),
            table.name(shooter)
        );
        self.thin_out(landing, table);
    }

    /// Rule 4, for the one value that the shot added to.
    fn thin_out(&mut self, face: Face, table: &mut Table) {
        if self.target.showing(face) < 3 {
            return self.end_turn(table);
        }
        let crowd = self.target.showing(face);
        because!(
            table,
            4,
            "{crowd} dice show {face}. With three or more alike, only one can stay."
        );
        match Side::BOTH
            .into_iter()
            .find(|side| self.target.count(side.other(), face) == 0)
        {
            Some(only) => {
                say!(
                    table,
                    "There are {} in the target, all of one colour, and only one can stay.",
                    dice::several(crowd, face)
                );
                self.save(face, only, table);
            }
            None => {
                say!(
                    table,
                    "There are {} in the target, and only one can stay.",
                    dice::several(crowd, face)
                );
                table.show_board();
                self.choice = Some(Choice::Save(face));
            }
        }
    }

    pub fn save(&mut self, face: Face, side: Side, table: &mut Table) {
        let mut removed = self.target.remove(face);
        removed[side] -= 1;
        because!(
            table,
            4,
            "The one that stays is {}'s.",
            self.side_name(side, table)
        );
        self.target.add(side, face, 1);
        say!(
            table,
            "Take {} out of the target, leaving one {face} for {}.",
            self.whose(removed, face, table),
            self.side_name(side, table)
        );
        self.end_turn(table);
    }

    /// "Ana's 4 and Ben's two 4s".
    pub fn whose(&self, counts: Sides<u32>, face: Face, table: &Table) -> String {
        let sides = Side::BOTH.into_iter().filter(|&side| counts[side] > 0);
        let dice = |side| {
            format!(
                "{}'s {}",
                self.side_name(side, table),
                dice::several(counts[side], face)
            )
        };
        text::listed(sides.map(dice), "and")
    }
}
