//! Rules 2 to 4: what a shot does to the hand and the target.

use super::position::{Choice, Curling, Direction};
use super::target::{Side, Sides};
use crate::advice::Advice;
use crate::error::{Error, Result};
use crate::games::referee::dice::{self, Face};
use crate::games::referee::table::{Table, because, say};
use crate::text::{self, counted};

/// The values that a skill shot could keep, from low to high.
pub fn keepable(rolled: &[Face]) -> Vec<Face> {
    let can_be_kept = |face: &Face| *face != Face::SIX && rolled.contains(face);
    Face::ALL.into_iter().filter(can_be_kept).collect()
}

/// `shot` is what has to be typed again ahead of `keep`, if the two were one entry.
pub fn require_keepable(rolled: &[Face], kept: Face, shot: impl Fn() -> String) -> Result<()> {
    let values = keepable(rolled);
    let roll = dice::called(rolled);
    let fault = match kept {
        _ if values.contains(&kept) => return Ok(()),
        Face::SIX => "Sixes are discarded, and cannot be kept.".to_owned(),
        _ => format!("The shot was {roll}, with no {kept} to keep."),
    };
    let ways = values.iter().map(|value| Advice::step(format!("{}keep {value}", shot()), ""));
    let error = Error::against_rule(2, fault);
    Err(match Advice::any_of(ways) {
        Some(advice) => error.hint(advice),
        None => error.hint("Type the shot with no die to keep."),
    })
}

fn what_to_do_with_the_dice(rolled: &[Face], kept: Face, discarded: u32, returned: u32) -> String {
    let placed = dice::several(dice::count(rolled, kept), kept);
    let sixes = dice::count(rolled, Face::SIX);
    let mut steps = vec![format!("Put the {placed} in the target")];
    if discarded > sixes {
        steps.push("discard the rest".to_owned());
    } else if sixes > 0 {
        steps.push(format!("discard the {}", dice::several(sixes, Face::SIX)));
    }
    if returned > 0 {
        let returned = counted(returned, "die");
        steps.push(format!("take {returned} back into the hand"));
    }
    format!("{}.", text::listed(steps, "and"))
}

impl Curling {
    pub fn require_skill_dice(&self, dice: usize, table: &Table) -> Result<()> {
        let name = self.shooter(table);
        let hand = self.hands[Side::of(table.up)];
        let fault = match dice {
            1..=3 if dice <= hand as usize => return Ok(()),
            1..=3 => format!("{name} has only {} in hand.", counted(hand, "die")),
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
            require_keepable(&rolled, kept, || format!("skill {} ", text::joined(&rolled, " ")))?;
        }
        let shooter = self.shooting_seat(table);
        self.players[shooter].skill_shots += 1;
        let name = table.name(shooter);
        say!(table, "{name}'s skill shot is {}.", dice::called(&rolled));
        because!(
            table,
            2,
            "In a skill shot, sixes are thrown out, and one of the other numbers is kept."
        );
        let all_of = |face| dice::several(dice::count(&rolled, face), face);
        match (kept, &keepable(&rolled)[..]) {
            (Some(kept), _) => self.keep(&rolled, kept, table),
            (None, &[only]) => {
                say!(table, "Only the {} can be kept.", all_of(only));
                self.keep(&rolled, only, table);
            }
            (None, []) => {
                self.hands[Side::of(table.up)] -= rolled.len() as u32;
                let sixes = all_of(Face::SIX);
                say!(table, "Discard the {sixes}: nothing reaches the target.");
                self.end_turn(table);
            }
            (None, _) => self.choice = Some(Choice::Keep(rolled)),
        }
        Ok(())
    }

    pub fn keep(&mut self, rolled: &[Face], kept: Face, table: &mut Table) {
        let side = Side::of(table.up);
        let shooter = self.shooting_seat(table);
        let placed = dice::count(rolled, kept);
        let sixes = dice::count(rolled, Face::SIX);
        let unkept = rolled.len() as u32 - placed - sixes;
        let returned = if self.discard_unkept { 0 } else { unkept };
        let discarded = sixes + unkept - returned;
        self.hands[side] -= placed + discarded;
        self.target.add(side, kept, placed);
        self.players[shooter].placed += placed;
        self.players[shooter].fives += if kept == Face::FIVE { placed } else { 0 };
        say!(table, what_to_do_with_the_dice(rolled, kept, discarded, returned));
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
            let fault = format!("There is no {face} in the target to move.");
            return Err(
                Error::against_rule(3, fault).hint(Advice::step(format!("power {face}"), ""))
            );
        }
        let shooter = self.shooting_seat(table);
        self.players[shooter].power_shots += 1;
        say!(table, "{}'s power shot is a {face}.", table.name(shooter));
        because!(
            table,
            3,
            "A power shot hits the dice that show the same number. The target has {} showing \
             {face}.",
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
        let side = Side::of(table.up);
        let shooter = self.shooting_seat(table);
        let moved = self.target.remove(face);

        self.hands[side] -= 1;
        self.target.add(side, face, 1);
        self.players[shooter].placed += 1;
        self.players[shooter].power_hits += 1;

        let (sign, pips) = match direction {
            Direction::Up => ('+', face.pips() + 1),
            Direction::Down => ('-', face.pips() - 1),
        };
        because!(
            table,
            3,
            "The dice that were hit move together: {face} {sign} 1 = {pips}. The new die stays a \
             {face}."
        );
        let hit = |table: &Table| self.whose(moved, face, table);
        let then = |table: &Table| format!("then put {}'s new {face} in", table.name(shooter));
        let Some(landing) = Face::new(pips) else {
            because!(table, 3, "A die has no {pips}, so they slide out of the target.");
            say!(
                table,
                "Pushed off the end! Take {} out of the target, {}.",
                hit(table),
                then(table)
            );
            return self.end_turn(table);
        };
        say!(table, "Turn {} to {landing}, {}.", hit(table), then(table));
        for side in Side::BOTH {
            self.target.add(side, landing, moved[side]);
        }
        self.thin_out(landing, table);
    }

    /// Rule 4, for the one value that the shot added to.
    fn thin_out(&mut self, face: Face, table: &mut Table) {
        let crowd = self.target.showing(face);
        if crowd < 3 {
            return self.end_turn(table);
        }
        because!(
            table,
            4,
            "{crowd} dice show {face}. With three or more alike, only one can stay."
        );
        let has_all = |&side: &Side| self.target.count(side, face) == crowd;
        let only = Side::BOTH.into_iter().find(has_all);
        let crowd = dice::several(crowd, face);
        let alike = only.map_or("", |_| ", all of one color");
        say!(table, "There are {crowd} in the target{alike}, and only one can stay.");
        if let Some(only) = only {
            return self.save(face, only, table);
        }
        table.show_board();
        self.choice = Some(Choice::Save(face));
    }

    pub fn save(&mut self, face: Face, side: Side, table: &mut Table) {
        let mut removed = self.target.remove(face);
        removed[side] -= 1;
        because!(table, 4, "The one that stays is {}'s.", self.side_name(side, table));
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
        let dice = |side| dice::several(counts[side], face);
        let owned = |side| format!("{}'s {}", self.side_name(side, table), dice(side));
        text::listed(sides.map(owned), "and")
    }
}
