//! Rules 2 to 7: what each move does to the markers and the piles.

use super::course::{END, Square};
use super::position::{Biathlon, Choice, Deed, Piles};
use crate::error::{Error, Result};
use crate::games::referee::call::Voice;
use crate::games::referee::dice::{self, Face};
use crate::games::referee::seat::Seat;
use crate::games::referee::table::{State, Table, because, say};
use crate::text::counted;

pub enum Roll {
    Faces(Vec<Face>),
    Total(u32),
    Hits(u32),
}

fn fives(count: u32) -> String {
    match count {
        0 => "no 5s".to_owned(),
        1 => "one 5".to_owned(),
        _ => dice::several(count, Face::FIVE),
    }
}

impl Biathlon {
    pub fn split(&mut self, wanted: Option<Piles>, table: &mut Table) -> Result<()> {
        let Some(Choice::Split(seat)) = self.choice else {
            let fault = "Dice can change piles only on leaving the last X of a group.";
            return Err(Error::against_rule(5, fault));
        };
        let name = table.name(seat);
        let had = self.players[seat].piles;
        let dice = self.players[seat].dice();
        let rule = if had.is_some() { 5 } else { 2 };
        let refusal = |fault: String| Err(Error::against_rule(rule, fault));
        let Some(piles @ Piles { ski, shoot }) = wanted.or(had) else {
            return refusal(format!("{name} has no piles yet."));
        };
        if piles.total() != dice {
            let has = counted(dice, "die");
            return refusal(format!("{name} has {has} to split, not {}.", piles.total()));
        }
        let name = name.to_owned();
        say!(table, "{name} has {piles}.");
        let has_a_range_ahead = self.players[seat].square.after_skiing(END.0) != END;
        match piles {
            Piles { ski: 0, .. } => say!(
                table,
                "With no skiing dice, {name} will move one across, and ski with just that one."
            ),
            Piles { shoot: 0, .. } if has_a_range_ahead => say!(
                table,
                "With no shooting dice, {name} will move one across at the next X, and shoot with just that one."
            ),
            Piles { shoot: 0, .. } if self.attacks_allowed => {
                say!(table, "With no shooting dice, {name} cannot attack.")
            }
            _ => {}
        }
        because!(
            table,
            rule,
            "The piles hold all the dice: {ski} to ski + {shoot} to shoot = {dice}."
        );
        self.players[seat].piles = Some(piles);
        if had.is_some() {
            self.end_turn(table);
        } else {
            self.choice = None;
            self.get_ready(table);
        }
        Ok(())
    }

    pub fn roll(&mut self, roll: Roll, table: &mut Table) -> Result<()> {
        match self.players[table.up].square.range() {
            None => self.ski(roll, table),
            Some(range) => self.shoot(roll, range, table),
        }
    }

    fn ski(&mut self, roll: Roll, table: &mut Table) -> Result<()> {
        let name = table.name(table.up);
        let player = &mut self.players[table.up];
        let count = player.piles().ski;
        let skis = || format!("{name} skis with {}", counted(count, "die"));
        let distance = match &roll {
            Roll::Faces(faces) if faces.len() == count as usize => Ok(dice::total(faces)),
            &Roll::Total(total) if (count..=6 * count).contains(&total) => Ok(total),
            Roll::Faces(faces) => Err(format!("{}, not {}.", skis(), faces.len())),
            Roll::Total(total) => Err(format!("{}, which cannot total {total}.", skis())),
            Roll::Hits(_) => Err(format!("{name} is on an open square, and skis.")),
        }
        .map_err(|fault| Error::against_rule(3, fault))?;
        let from = player.square.0;
        let reached = player.square.after_skiing(distance);
        player.longest_ski = player.longest_ski.max(reached.0 - from);
        let stop = reached.range().map_or("", |_| ", and stops on the first X");
        say!(table, "{name} skis {distance}{stop}: move to {reached}.");
        if let Roll::Faces(faces) = &roll
            && faces.len() > 1
        {
            because!(table, 3, "Add up the skiing dice: {}.", dice::added(faces));
        }
        let to = from + distance;
        because!(table, 3, "Move that far: {from} + {distance} = {to}.");
        if reached.range().is_some() {
            because!(table, 3, "A skier always stops on the first X, which is {reached}.");
        }
        self.finish_move(Deed::Skied, reached, table);
        if reached == END {
            because!(
                table,
                7,
                "End is square {}, and no exact roll is needed to get there.",
                END.0
            );
            table.finish(vec![table.up]);
        } else {
            self.end_turn(table);
        }
        Ok(())
    }

    fn shoot(&mut self, roll: Roll, range: usize, table: &mut Table) -> Result<()> {
        let name = table.name(table.up);
        let player = &mut self.players[table.up];
        let count = player.piles().shoot;
        let shoots = || format!("{name} shoots with {}", counted(count, "die"));
        let hits = match roll {
            Roll::Faces(faces) if faces.len() == count as usize => {
                Ok(dice::count(&faces, Face::FIVE))
            }
            Roll::Hits(hits) if hits <= count => Ok(hits),
            Roll::Faces(faces) => Err(format!("{}, not {}.", shoots(), faces.len())),
            Roll::Hits(hits) => Err(format!("{}, so cannot hit {hits}.", shoots())),
            Roll::Total(_) => Err(format!("{name} is on an X, where only 5s count.")),
        }
        .map_err(|fault| Error::against_rule(4, fault))?;
        player.range_turns[range] += 1;
        player.shots += count;
        player.hits += hits;
        let from = player.square.0;
        let to = player.square.0 + hits;
        let reached = Square(to);
        let goes = if hits == 0 { "stay on" } else { "move to" };
        say!(table, "{name} shoots {}: {goes} {reached}.", fives(hits));
        because!(
            table,
            4,
            "On an X, only 5s count, and each is one square: {from} + {hits} = {to}."
        );
        self.finish_move(Deed::Shot, reached, table);
        if reached.range().is_some() {
            self.end_turn(table);
        } else {
            because!(table, 5, "That is past the last X, so dice may change piles.");
            self.choice = Some(Choice::Split(table.up));
        }
        Ok(())
    }

    fn finish_move(&mut self, deed: Deed, reached: Square, table: &mut Table) {
        self.players[table.up].square = reached;
        self.players[table.up].turns += 1;
        self.remember(table.up, deed);
        table.show_board();
    }

    pub fn require_can_attack(&self, table: &Table) -> Result<()> {
        if !self.attacks_allowed {
            return Err(Error::against_rule(6, "There are no attacks in this game."));
        }
        if self.players[table.up].piles().shoot == 0 {
            let fault = format!("{} has no shooting dice to attack with.", table.name_up());
            return Err(Error::against_rule(6, fault));
        }
        Ok(())
    }

    pub fn attack(&mut self, victim: Seat, faces: &[Face], table: &mut Table) -> Result<()> {
        let name = table.name_up();
        let attacker = &self.players[table.up];
        let refusal = |fault: String| Err(Error::against_rule(6, fault));
        if victim == table.up {
            return refusal(format!("{name} is the attacker, and must pick an opponent."));
        }
        table.require_in(victim, Some(6))?;
        if faces.len() != attacker.piles().shoot as usize {
            let pile = counted(attacker.piles().shoot, "shooting die");
            return refusal(format!("{name} attacks with {pile}, not {}.", faces.len()));
        }
        let hits = dice::count(faces, Face::FIVE);
        let reach = dice::total(faces) - hits * Face::FIVE.pips();
        let gap = attacker.square.squares_between(self.players[victim].square);
        let most = hits.min(self.players[victim].dice());
        let lost = if reach > gap { most } else { 0 };
        let rival = table.name(victim);
        say!(table, "{name} attacks {rival} with {}.", dice::called(faces));
        let how_far = || {
            let between = counted(gap, "square");
            format!("the other dice total {reach}, with {between} between them")
        };
        match hits {
            0 => say!(table, "With no 5s, it does no harm."),
            _ if lost == 0 => say!(table, "It falls short: {}.", how_far()),
            _ => say!(table, "It hits, with {}: {}.", fives(hits), how_far()),
        }
        if table.voice == Voice::Explaining {
            self.explain_the_attack(victim, faces, lost, table);
        }
        let victims_square = self.players[victim].square;
        let deed = Deed::Attacked { victim, victims_square, dice_lost: lost };
        self.finish_move(deed, self.players[table.up].square, table);
        self.players[table.up].attacks += 1;
        self.players[table.up].attacks_landed += u32::from(lost > 0);
        match self.players[victim].piles().ways_to_lose(lost)[..] {
            _ if lost == 0 => self.end_turn(table),
            [only] => {
                say!(table, "There is no choice of dice to make.");
                self.lose(victim, only, table);
            }
            _ => self.choice = Some(Choice::Discard(victim, lost)),
        }
        Ok(())
    }

    fn explain_the_attack(&self, victim: Seat, faces: &[Face], lost: u32, table: &mut Table) {
        let from = self.players[table.up].square;
        let to = self.players[victim].square;
        let name = table.name(table.up).to_owned();
        let rival = table.name(victim).to_owned();
        let (hits, others): (Vec<Face>, _) = faces.iter().partition(|&&face| face == Face::FIVE);
        let reach = dice::total(&others);
        let gap = from.squares_between(to);
        let between = counted(gap, "square");
        let sum = dice::added(&others);
        because!(
            table,
            6,
            "{name} is on {from} and {rival} is on {to}, with {between} between them."
        );
        because!(table, 6, "The dice that are not 5s say how far the shot goes: {sum}.");
        if reach <= gap {
            return because!(
                table,
                6,
                "{reach} is not more than {gap}, so it falls short and nothing is lost."
            );
        }
        because!(table, 6, "{reach} is more than {gap}, so it gets there.");
        let hits = fives(hits.len() as u32);
        let lost = counted(lost, "die");
        because!(table, 6, "Each 5 knocks out one die. With {hits}, {rival} loses {lost}.");
    }

    pub fn discard(&mut self, lost: Piles, table: &mut Table) -> Result<()> {
        let Some(Choice::Discard(victim, count)) = self.choice else {
            return Err(Error::against_rule(6, "Nobody has dice to discard."));
        };
        let piles = self.players[victim].piles();
        if !piles.ways_to_lose(count).contains(&lost) {
            let name = table.name(victim);
            let dice = counted(count, "die");
            let fault = format!("{name} must discard {dice}, out of {piles}.");
            return Err(Error::against_rule(6, fault));
        }
        self.lose(victim, lost, table);
        Ok(())
    }

    fn lose(&mut self, victim: Seat, lost: Piles, table: &mut Table) {
        let name = table.name(victim).to_owned();
        let player = &mut self.players[victim];
        let had = player.piles();
        let left = Piles::of(had.ski - lost.ski, had.shoot - lost.shoot);
        player.piles = Some(left);
        if left.total() > 0 {
            say!(table, "{name} discards {lost}, and has {left} left.");
        } else {
            say!(table, "{name} discards every die, and is out.");
            table.set_state(victim, State::Out);
        }
        let [had, lost, left] = [had, lost, left].map(Piles::total);
        let dice = counted(had, "die");
        because!(table, 6, "{name} had {dice}: {had} - {lost} = {left} left.");
        self.choice = None;
        table.show_board();
        if !table.finish_if_one_is_left() {
            self.end_turn(table);
        }
    }
}
