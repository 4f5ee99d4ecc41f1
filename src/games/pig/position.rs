//! Where a game of Pig stands, and how a roll or a stop changes it.

use std::collections::VecDeque;
use std::fmt;
use std::rc::Rc;

use super::house_rules;
use crate::error::{Error, Result};
use crate::games::referee::dice::{self, Face};
use crate::games::referee::seat::{PerSeat, Seat};
use crate::games::referee::setup::{Setup, Starter};
use crate::games::referee::table::{Table, because, say};
use crate::text::counted;

#[derive(Clone, Debug)]
pub struct Pig {
    pub target: u32,
    pub bust_only_when_banked: bool,
    pub doubles_win: bool,
    pub players: PerSeat<Player>,
    pub turn: Turn,
    pub past_turns: Vec<PastTurn>,
    pub roll_off: Option<RollOff>,
}

#[derive(Clone, Debug, Default)]
pub struct Player {
    pub score: u32,
    pub turns: u32,
    pub doubles: u32,
    pub busts: u32,
    pub banks: u32,
    pub best_turn: u32,
    pub best_roll: u32,
    /// The most rolls in a turn that was banked.
    pub boldest_turn: u32,
}

/// A turn that is over, or a score that the counselor set.
#[derive(Clone, Copy, Debug)]
pub struct PastTurn {
    pub seat: Seat,
    pub end: TurnEnd,
    /// What the player had in the bank beforehand.
    pub banked: u32,
    /// The turn's points, which were then banked or lost.
    pub points: u32,
    /// The player's score afterwards.
    pub score: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TurnEnd {
    Banked,
    RolledAOne,
    /// The player's whole score was lost.
    Bust(Bust),
    Skipped,
    ScoreSet,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bust {
    TwoOnes,
    ThreeDoubles,
    OneShort,
}

#[derive(Clone, Debug, Default)]
pub struct Turn {
    pub points: u32,
    pub doubles: u32,
    pub rolls: u32,
    /// Whether it has been counted, which `set` does not undo.
    pub begun: bool,
}

#[derive(Clone, Debug)]
pub struct RollOff {
    waiting: VecDeque<Seat>,
    rolled: Vec<(Seat, u32)>,
}

/// "Ana rolls 3-6".
struct Roll(Rc<str>, [Face; 2]);

impl fmt::Display for Roll {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} rolls {}", self.0, dice::called(&self.1))
    }
}

impl Pig {
    pub fn start(setup: &Setup, table: &mut Table) -> Pig {
        let target = setup.house.number(&house_rules::TARGET);
        let bust_only_when_banked = setup.house.is_switched(&house_rules::BUST_ONLY_WHEN_BANKED);
        let on = bust_only_when_banked.then_some("stopping on ");
        let bust = format!("{}exactly {}", on.unwrap_or_default(), target - 1);
        say!(table, "First to {target} wins, but {bust} is a bust.");
        if table.size() > 6 {
            say!(table, "Pig is best with 2 to 6 players: two tables would mean less waiting.");
        }
        if setup.starter == Starter::FirstSeat {
            say!(table, "The high roll ought to start (--roll-off or --first NAME).");
        }
        let roll_off = RollOff { waiting: table.seats().collect(), rolled: Vec::new() };
        Pig {
            target,
            bust_only_when_banked,
            doubles_win: setup.house.is_switched(&house_rules::DOUBLES_WIN),
            players: PerSeat::new(table.size()),
            turn: Turn::default(),
            past_turns: Vec::new(),
            roll_off: (setup.starter == Starter::RollOff).then_some(roll_off),
        }
    }

    pub fn total(&self, table: &Table) -> u32 {
        self.players[table.up].score + self.turn.points
    }

    pub fn is_on_the_bust_score(&self, table: &Table) -> bool {
        self.total(table) == self.target - 1
    }

    /// The points that a player stands to lose in the turn that is being played.
    pub fn at_stake(&self, seat: Seat, table: &Table) -> u32 {
        let is_up = table.is_open() && seat == table.up;
        if is_up { self.turn.points } else { 0 }
    }

    pub fn rolled_for_the_start(&self, seat: Seat) -> Option<u32> {
        let mut rolls = self.roll_off.as_ref()?.rolled.iter();
        Some(rolls.find(|(roller, _)| *roller == seat)?.1)
    }

    pub fn roll_for_the_start(
        &mut self,
        mut roll_off: RollOff,
        faces: [Face; 2],
        table: &mut Table,
    ) {
        let total = dice::total(&faces);
        say!(table, "{}: {total}.", Roll(table.name_up(), faces));
        because!(
            table,
            1,
            "{}. This roll only decides who starts, so it scores nothing.",
            dice::added(&faces)
        );
        if let Some(seat) = roll_off.waiting.pop_front() {
            roll_off.rolled.push((seat, total));
        }
        if roll_off.waiting.is_empty() {
            let totals = roll_off.rolled.iter().map(|(_, total)| *total);
            let high = totals.max().unwrap_or(total);
            roll_off.rolled.retain(|(_, total)| *total == high);
            roll_off.waiting = roll_off.rolled.drain(..).map(|(seat, _)| seat).collect();
            let leaders = table.names(roll_off.waiting.iter().copied(), "and");
            if roll_off.waiting.len() == 1 {
                table.up = roll_off.waiting[0];
                table.starter = roll_off.waiting[0];
                return say!(table, "{leaders} has the high roll, {high}, and starts.");
            }
            say!(table, "{leaders} tie on {high} and roll again.");
        }
        table.up = roll_off.waiting[0];
        self.roll_off = Some(roll_off);
    }

    pub fn roll(&mut self, faces: [Face; 2], table: &mut Table) {
        let roll = Roll(table.name_up(), faces);
        let rolled = dice::total(&faces);
        let is_doubles = faces[0] == faces[1];
        let player = &mut self.players[table.up];
        if !self.turn.begun {
            self.turn.begun = true;
            player.turns += 1;
        }

        if faces == [Face::ONE; 2] {
            because!(
                table,
                4,
                "Both dice show a 1, and that is a bust: even the banked points go."
            );
            say!(table, "{roll}: two 1s are a bust!");
            return self.bust(Bust::TwoOnes, table);
        }
        if faces.contains(&Face::ONE) {
            because!(
                table,
                3,
                "One die shows a 1, so the turn is over and its {} cannot be banked.",
                counted(self.turn.points, "point")
            );
            because!(table, 3, "What is in the bank is safe: {}.", counted(player.score, "point"));
            match self.turn.points {
                0 => say!(table, "{roll}: a 1 ends the turn."),
                lost => say!(table, "{roll}: a 1 ends the turn, and its {lost} points are lost."),
            }
            return self.lose_the_turn(TurnEnd::RolledAOne, table);
        }
        self.turn.doubles = if is_doubles { self.turn.doubles + 1 } else { 0 };

        if self.turn.doubles == 3 {
            because!(table, 5, "Both dice match for the third roll in a row, and that is a bust.");
            say!(table, "{roll}: three doubles in a row are a bust!");
            return self.bust(Bust::ThreeDoubles, table);
        }

        self.turn.points += rolled;
        self.turn.rolls += 1;
        let points = self.turn.points;
        let total = self.total(table);
        let earlier = points - rolled;
        let banked = total - points;
        because!(table, 2, "There is no 1, so the dice count: {}.", dice::added(&faces));
        because!(table, 2, "Add that to the turn's points: {earlier} + {rolled} = {points}.");
        if total + 1 >= self.target {
            because!(table, 7, "With the bank, that is {banked} + {points} = {total}.");
        }
        if self.is_on_the_bust_score(table) && !self.bust_only_when_banked {
            because!(
                table,
                7,
                "{total} is exactly one short of {}, and that is a bust.",
                self.target
            );
            say!(table, "{roll}: that makes exactly {total}, a bust!");
            return self.bust(Bust::OneShort, table);
        }
        let player = &mut self.players[table.up];
        player.doubles += u32::from(is_doubles);
        player.best_roll = player.best_roll.max(rolled);
        if total == points {
            say!(table, "{roll}: {points} this turn.");
        } else {
            say!(table, "{roll}: {points} this turn, {total} in all.");
        }
        if total >= self.target && (!is_doubles || self.doubles_win) {
            because!(table, 7, "The first to {} or more wins.", self.target);
            table.finish(vec![table.up]);
            self.bank(table);
        } else if is_doubles {
            because!(
                table,
                5,
                "The dice match, so there must be another roll before anything is banked or won."
            );
        }
    }

    pub fn stop(&mut self, table: &mut Table) -> Result<()> {
        let name = table.name_up();
        if self.turn.doubles > 0 {
            let fault = format!("{name} rolled doubles and must roll again.");
            return Err(Error::against_rule(5, fault));
        }
        if self.turn.rolls == 0 {
            let fault = format!("{name} has not rolled yet, and a turn has at least one roll.");
            return Err(Error::against_rule(6, fault));
        }
        let points = self.turn.points;
        let total = self.total(table);
        let target = self.target;
        let sum = || format!("{} in the bank + {points} this turn = {total}", total - points);
        if self.is_on_the_bust_score(table) {
            say!(table, "{name} stops on exactly {total}, a bust!");
            because!(table, 7, "{}, exactly one short of {target}.", sum());
            self.bust(Bust::OneShort, table);
        } else {
            say!(table, "{name} banks {points} and has {total}.");
            because!(table, 6, "Stopping makes the turn's points safe: {}.", sum());
            self.bank(table);
        }
        Ok(())
    }

    fn bank(&mut self, table: &mut Table) {
        let player = &mut self.players[table.up];
        player.banks += 1;
        player.best_turn = player.best_turn.max(self.turn.points);
        player.boldest_turn = player.boldest_turn.max(self.turn.rolls);
        self.end_turn(TurnEnd::Banked, self.total(table), table);
    }

    fn bust(&mut self, cause: Bust, table: &mut Table) {
        let player = &mut self.players[table.up];
        match player.score {
            0 => say!(table, "{} stays on 0.", table.name(table.up)),
            lost => say!(table, "{} drops from {lost} to 0.", table.name(table.up)),
        }
        player.busts += 1;
        self.end_turn(TurnEnd::Bust(cause), 0, table);
    }

    /// Ends the turn, and leaves the player's bank as it was.
    pub fn lose_the_turn(&mut self, end: TurnEnd, table: &mut Table) {
        self.end_turn(end, self.players[table.up].score, table);
    }

    fn end_turn(&mut self, end: TurnEnd, score: u32, table: &mut Table) {
        let points = std::mem::take(&mut self.turn).points;
        self.give_score(table.up, end, points, score);
        table.pass_turn();
        table.show_board();
    }

    pub fn give_score(&mut self, seat: Seat, end: TurnEnd, points: u32, score: u32) {
        let banked = std::mem::replace(&mut self.players[seat].score, score);
        self.past_turns.push(PastTurn { seat, end, banked, points, score });
    }
}
