//! Where a game of Curling stands, and how its turns and ends go by.

use super::house_rules;
use super::target::{Side, Sides, Target};
use crate::games::referee::call::Voice;
use crate::games::referee::dice::{self, Face};
use crate::games::referee::seat::{PerSeat, Seat};
use crate::games::referee::setup::{Setup, Starter};
use crate::games::referee::table::{Table, because, say};
use crate::text::{self, counted};

const FULL_HANDS: Sides<u32> = Sides([8, 8]);

/// The table's `up` goes round every seat. A partner shoots for a seat whose player is away.
#[derive(Clone, Debug)]
pub struct Curling {
    pub ends: u32,
    /// For each side, in an end.
    pub turns_each: u32,
    pub discard_unkept: bool,
    second_is_next_value: bool,
    pub extra_ends: bool,
    pub end: u32,
    pub hands: Sides<u32>,
    pub turns: Sides<u32>,
    pub target: Target,
    pub choice: Option<Choice>,
    pub points: Sides<u32>,
    /// What each completed end scored, and how its target lay.
    pub line_score: Vec<(Sides<u32>, Target)>,
    pub players: PerSeat<Player>,
}

#[derive(Clone, Debug, Default)]
pub struct Player {
    pub skill_shots: u32,
    pub power_shots: u32,
    pub power_hits: u32,
    pub placed: u32,
    pub fives: u32,
}

#[derive(Clone, Debug)]
pub enum Choice {
    Keep(Vec<Face>),
    Shift(Face),
    Save(Face),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    Up,
    Down,
}

impl Curling {
    pub fn start(setup: &Setup, table: &mut Table) -> Curling {
        let game = Curling {
            ends: setup.house.number(&house_rules::ENDS),
            turns_each: house_rules::turns(&setup.house, setup.seats),
            discard_unkept: setup.house.is_switched(&house_rules::DISCARD_UNKEPT),
            second_is_next_value: setup.house.is_switched(&house_rules::SECOND_IS_NEXT_VALUE),
            extra_ends: setup.house.is_switched(&house_rules::EXTRA_ENDS),
            end: 1,
            hands: FULL_HANDS,
            turns: Sides::default(),
            target: Target::default(),
            choice: None,
            points: Sides::default(),
            line_score: Vec::new(),
            players: PerSeat::new(table.size()),
        };
        let [one, other] = Side::BOTH.map(|side| game.side_name(side, table));
        say!(
            table,
            "{one} against {other}, with 8 dice a side, over {}.",
            counted(game.ends, "end")
        );
        if setup.starter == Starter::FirstSeat {
            say!(table, "Whoever lives furthest north ought to start (--first NAME).");
        }
        game
    }

    pub fn side_name(&self, side: Side, table: &Table) -> String {
        table.names(table.seats().filter(|&seat| Side::of(seat) == side), "&")
    }

    pub fn shooting_seat(&self, table: &Table) -> Seat {
        let mut partners = table.seats_from(table.up).step_by(2);
        partners.find(|&seat| table.is_in(seat)).unwrap_or(table.up)
    }

    pub fn shooter<'a>(&self, table: &'a Table) -> &'a str {
        table.name(self.shooting_seat(table))
    }

    pub fn end_turn(&mut self, table: &mut Table) {
        self.choice = None;
        table.show_board();
        loop {
            self.turns[Side::of(table.up)] += 1;
            if self.turns == Sides([self.turns_each; 2]) {
                return self.score_the_end(table);
            }
            table.up = table.seat_after(table.up);
            if self.hands[Side::of(table.up)] > 0 {
                return;
            }
            because!(
                table,
                5,
                "A side with no dice in hand cannot shoot, but the turn still counts."
            );
            let name = self.shooter(table);
            say!(table, "{name} has no dice left, and loses a turn.");
        }
    }

    /// "2 points for Ana and 1 point for Ben".
    fn gains(&self, scored: Sides<u32>, table: &Table) -> String {
        if scored == Sides([0, 0]) {
            return "nobody scores".to_owned();
        }
        let scorers = Side::BOTH.into_iter().filter(|&side| scored[side] > 0);
        let points = |side| counted(scored[side], "point");
        let gain = |side| format!("{} for {}", points(side), self.side_name(side, table));
        text::listed(scorers.map(gain), "and")
    }

    /// "Ana 3, Ben 1".
    pub fn totals(&self, table: &Table) -> String {
        Side::BOTH
            .map(|side| text::scored(&self.side_name(side, table), self.points[side]))
            .join(", ")
    }

    /// The end that has just been scored, and its target, until the next shot.
    pub fn end_just_over(&self) -> Option<(usize, &Target)> {
        let ends = self.line_score.len();
        let is_the_last = ends == self.end as usize;
        let is_before_a_shot = self.turns == Sides::default() && self.choice.is_none();
        let (_, target) = self.line_score.last().filter(|_| is_the_last || is_before_a_shot)?;
        Some((ends, target))
    }

    /// "Ana's 5 and 4 scored", and the same for Ben if both sides did.
    pub fn dice_that_scored(&self, target: &Target, table: &Table) -> String {
        let of_side = |side| {
            let dice = match target.scoring(side, self.second_is_next_value)[..] {
                [] => return None,
                [one, other] if one == other => dice::several(2, one),
                ref dice => text::listed(dice, "and"),
            };
            Some(format!("{}'s {dice}", self.side_name(side, table)))
        };
        match text::joined(Side::BOTH.into_iter().filter_map(of_side), ", and ").as_str() {
            "" => "No dice scored".to_owned(),
            dice => format!("{dice} scored"),
        }
    }

    fn explain_the_end(&self, scored: Sides<u32>, table: &mut Table) {
        let names = Sides(Side::BOTH.map(|side| self.side_name(side, table)));
        because!(
            table,
            5,
            "Each side has had its {} turns, so the end is scored.",
            self.turns_each
        );
        let lie = |side| match self.target.dice(side) {
            [] => format!("{} has nothing", names[side]),
            dice => format!("{} has {}", names[side], text::joined(dice, ", ")),
        };
        let lie = Side::BOTH.map(lie).join(", and ");
        because!(table, 6, "In the target, {lie}.");
        let Some(top) = self.target.top() else {
            return because!(table, 6, "With no dice there, nobody scores.");
        };
        let with = |least: u32| {
            let sides = Side::BOTH.into_iter().filter(|&side| scored[side] >= least);
            text::listed(sides.map(|side| &names[side]), "and for")
        };
        because!(table, 6, "The highest die is a {top}: 1 point for {}.", with(1));
        let set_aside = if self.second_is_next_value {
            format!("every {top}")
        } else {
            format!("the {top} that scored each point")
        };
        let verdict = match (self.target.second(self.second_is_next_value), with(2)) {
            (None, _) => "No die is left, so there is no extra point".to_owned(),
            (Some(second), earners) if earners.is_empty() => format!(
                "The highest left is a {second}, but only a side that has scored can earn a point \
                 with it"
            ),
            (Some(second), earners) => {
                format!("The highest left is a {second}: 1 more point for {earners}")
            }
        };
        because!(table, 6, "Set aside {set_aside}. {verdict}.");
        let sums = Side::BOTH.map(|side| {
            let name = &names[side];
            let gain = scored[side];
            let total = self.points[side];
            format!("{name} {} + {gain} = {total}", total - gain)
        });
        because!(table, 6, "That makes {}.", sums.join(", and "));
    }

    fn score_the_end(&mut self, table: &mut Table) {
        let scored = self.target.points(self.second_is_next_value);
        for side in Side::BOTH {
            self.points[side] += scored[side];
        }
        if table.voice == Voice::Explaining {
            self.explain_the_end(scored, table);
        }
        self.line_score.push((scored, self.target.clone()));
        let end = self.end;
        say!(table, "End {end} is over: {}.", self.gains(scored, table));
        say!(table, "The score is {}.", self.totals(table));
        if self.end >= self.ends {
            let [first, second] = self.points.0;
            if first != second || !self.extra_ends {
                let is_ahead = |&seat: &Seat| self.points[Side::of(seat)] == first.max(second);
                because!(table, 7, "That was the last end, so most points wins.");
                return table.finish(table.seats_in().filter(is_ahead).collect());
            }
            say!(table, "It is a tie, so there is an extra end.");
        }
        table.up = Seat((table.starter.0 + self.end as usize) % table.size());
        self.end += 1;
        self.hands = FULL_HANDS;
        self.turns = Sides::default();
        self.target = Target::default();
        say!(table, "Clear the target and take back all 8 dice for end {}.", self.end);
    }
}
