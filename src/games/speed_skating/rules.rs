use super::house_rules::{self};
use super::verbs::Action;
use crate::advice::Advice;
use crate::error::{Error, Result};
use crate::games::entries::verb::Verbs;
use crate::games::entries::words::{self, Words};
use crate::games::referee::dice::Face;
use crate::games::referee::odds::{self, Odds};
use crate::games::referee::rules::{Claim, Finish, Moves, Offer, Owed, Rules};
use crate::games::referee::seat::{PerSeat, Seat};
use crate::games::referee::setup::{Setup, Starter};
use crate::games::referee::table::{State, Table, because, say};
use crate::message::Message;
use crate::text;

/// The highest total that is still in.
pub const LINE: u32 = 15;

#[derive(Clone, Debug)]
pub struct SpeedSkating {
    passing_is_safe: bool,
    pub players: PerSeat<Player>,
    /// The odd die waiting to be given.
    pub die: Option<Face>,
    pub past_turns: Vec<PastTurn>,
}

#[derive(Clone, Debug, Default)]
pub struct Player {
    /// What the counselor set the total to, before the dice that came since.
    pub set_to: u32,
    pub dice: Vec<Dealt>,
    pub rolls: u32,
    pub given: u32,
    pub got: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Dealt {
    pub face: Face,
    pub by_another: bool,
}

/// A turn that is over, or a total that the counselor set.
#[derive(Clone, Copy, Debug)]
pub struct PastTurn {
    pub seat: Seat,
    pub deed: Deed,
    /// The player's own total afterwards.
    pub total: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    Rolled { face: Face, taker: Seat, takers_total: u32 },
    Passed,
    Skipped,
    TotalSet,
}

pub enum Move {
    Roll(Face, Option<Seat>),
    Give(Seat),
    Pass,
}

fn is_even(face: Face) -> bool {
    face.pips().is_multiple_of(2)
}

impl SpeedSkating {
    pub fn start(setup: &Setup, table: &mut Table) -> SpeedSkating {
        say!(table, "The highest total wins, but over {LINE} is out.");
        if setup.starter == Starter::FirstSeat {
            say!(table, "The tallest player ought to start (--first NAME).");
        }
        SpeedSkating {
            passing_is_safe: setup.house.is_switched(&house_rules::PASSING_IS_SAFE),
            players: PerSeat::new(table.size()),
            die: None,
            past_turns: Vec::new(),
        }
    }

    fn require_can_be_given(&self, seat: Seat, table: &Table) -> Result<()> {
        table.require_in(seat, Some(4))?;
        if self.passing_is_safe && table.state(seat) == State::Passed {
            let name = table.name(seat);
            let fault = format!("{name} has passed, and in this game that is safe.");
            return Err(Error::against_rule(4, fault));
        }
        Ok(())
    }

    fn takers(&self, table: &Table) -> Vec<Seat> {
        let can_be_given = |&seat: &Seat| self.require_can_be_given(seat, table).is_ok();
        table.seats().filter(can_be_given).collect()
    }

    fn roll(&mut self, face: Face, named: Option<Seat>, table: &mut Table) -> Result<()> {
        let roller = table.up;
        let name = table.name(table.up);
        match named {
            Some(seat) if is_even(face) && seat != roller => {
                let fault = format!("A {face} is even, so it stays with {name}.");
                return Err(
                    Error::against_rule(3, fault).hint(Advice::step(format!("roll {face}"), ""))
                );
            }
            Some(seat) => self.require_can_be_given(seat, table)?,
            None => {}
        }
        self.players[roller].rolls += 1;
        say!(table, "{name} rolls a {face}.");
        if is_even(face) {
            because!(table, 3, "{face} is even, so it stays with the roller.");
        } else {
            because!(table, 4, "{face} is odd, so the roller picks who gets it.");
        }
        match named {
            Some(seat) => self.deal(face, seat, table),
            None if is_even(face) => self.deal(face, roller, table),
            None if self.takers(table).len() == 1 => {
                say!(table, "Nobody else can be given it.");
                self.deal(face, roller, table);
            }
            None => self.die = Some(face),
        }
        Ok(())
    }

    fn deal(&mut self, face: Face, seat: Seat, table: &mut Table) {
        let by_another = seat != table.up;
        self.die = None;
        self.players[seat].dice.push(Dealt { face, by_another });
        let roller = table.name(table.up);
        let name = table.name(seat);
        let total = self.score(seat);
        if by_another {
            self.players[table.up].given += 1;

            self.players[seat].got += 1;
            say!(table, "{roller} puts the {face} in front of {name}, who has {total}.");
        } else {
            say!(table, "{name} keeps the {face} and has {total}.");
        }
        let rule = if is_even(face) { 3 } else { 4 };
        let had = total - face.pips();
        let name = table.name(seat);
        because!(table, rule, "{name} adds the die: {had} + {face} = {total}.");
        if total > LINE {
            because!(table, 5, "{total} is more than {LINE}, and that is out.");
            say!(table, "That is over {LINE}: {} is out.", table.name(seat));
            table.set_state(seat, State::Out);
        }
        self.end_turn(Deed::Rolled { face, taker: seat, takers_total: total }, table);
    }

    /// The faces that would put the roller out, with no choice in the matter.
    fn fatal_faces(&self, table: &Table) -> Vec<Face> {
        let is_fatal = |&face: &Face| {
            let (_, after) = odds::tried(self, table, |game, table| {
                game.roll(face, None, table).unwrap_or_default()
            });
            after.state(table.up) == State::Out
        };
        Face::ALL.into_iter().filter(is_fatal).collect()
    }

    fn remember(&mut self, seat: Seat, deed: Deed) {
        self.past_turns.push(PastTurn { seat, deed, total: self.score(seat) });
    }

    fn end_turn(&mut self, deed: Deed, table: &mut Table) {
        self.remember(table.up, deed);
        table.show_board();
        if table.finish_if_one_is_left() {
            because!(table, 6, "Only one skater is still in, so there is nobody left to beat.");
            return;
        }
        if table.seats().all(|seat| table.state(seat) != State::In) {
            because!(
                table,
                6,
                "Nobody is left to roll, so the highest total that is still in wins."
            );
            say!(table, "Everyone still in has passed.");
            return table.finish(self.leaders(table));
        }
        table.pass_turn();
    }
}

impl Moves for SpeedSkating {
    type Verb = Action;
    type Move = Move;

    fn read(&self, verb: Action, words: &mut Words, _: &Table) -> Result<Move> {
        match verb {
            Action::Pass => Ok(Move::Pass),
            Action::Give => words.receiver().map(Move::Give),
            Action::Roll => match words.one_word_of_faces()?[..] {
                [face] if words.is_empty() => Ok(Move::Roll(face, None)),
                [face] => Ok(Move::Roll(face, Some(words.receiver()?))),
                _ => Err(Error::against_rule(2, "A player rolls just one die.")),
            },
        }
    }

    fn play(&mut self, chosen: Move, table: &mut Table) -> Result<()> {
        match chosen {
            Move::Roll(face, named) => self.roll(face, named, table)?,
            Move::Give(seat) => {
                let no_die = || Error::against_rule(4, "There is no odd die to give.");
                let face = self.die.ok_or_else(no_die)?;
                self.require_can_be_given(seat, table)?;
                self.deal(face, seat, table);
            }
            Move::Pass => {
                say!(table, "{} passes on {}.", table.name_up(), self.score(table.up));
                because!(table, 2, "A skater who passes rolls no more, but is still in the game.");
                table.set_state(table.up, State::Passed);
                self.end_turn(Deed::Passed, table);
            }
        }
        Ok(())
    }
}

impl Rules for SpeedSkating {
    fn score(&self, seat: Seat) -> u32 {
        let player = &self.players[seat];
        player.set_to + player.dice.iter().map(|die| die.face.pips()).sum::<u32>()
    }

    fn owed(&self, table: &Table) -> Option<Owed> {
        let name = table.name(table.up);
        let die = self.die?;
        Some(Owed {
            verb: Action::Give.name(),
            rule: 4,
            waiting: format!("{name} must first give the {die} to someone."),
        })
    }

    fn offers(&self, table: &Table) -> Vec<Offer> {
        let mut takers = self.takers(table).into_iter();
        let rival = takers.find(|&seat| seat != table.up);
        let name = table.name(rival.unwrap_or(table.up));
        if self.die.is_some() {
            return vec![Offer::of("give", name, "for the player who gets the die")];
        }
        vec![
            Offer::of("roll", 4, "for the face rolled"),
            Offer::new("pass", "p", "to pass"),
            Offer::of("roll", format!("3 {name}"), "for an odd die and who gets it"),
            Offer::of("roll", "auto", "to have the program roll"),
        ]
    }

    fn cue(&self, table: &Table) -> Message {
        let name = table.name(table.up);
        let Some(face) = self.die else {
            return format!("{name} to roll or pass.").into();
        };
        let takers = table.names(self.takers(table), "or");
        format!("{name} picks who gets the {face}: {takers}.").into()
    }

    fn stakes(&self, table: &Table) -> Option<String> {
        let faces = text::listed(self.fatal_faces(table), "or");
        (!faces.is_empty()).then(|| format!("A {faces} would put {} out.", table.name(table.up)))
    }

    fn odds(&self, table: &Table) -> Odds {
        let fatal = self.fatal_faces(table).into_iter();
        let (even, odd): (Vec<Face>, _) = fatal.partition(|&face| is_even(face));
        let out = even.len() as u32;
        let give = 3;
        let safe = 6 - out - give;
        let mut said = vec![
            format!("If {} rolls:", table.name(table.up)),
            format!("{safe} in 6 for an even die that keeps you in."),
            format!("{out} in 6 for an even die that puts you out."),
            format!("{give} in 6 for an odd die to give."),
        ];
        if self.takers(table).len() == 1 {
            said.push(format!(
                "Nobody else can be given one, and {} of those 3 would put you out too.",
                odd.len()
            ));
        }
        Odds::new(6, &[("safe", safe), ("out", out), ("give", give)], said)
    }

    fn reminder(&self, table: &Table) -> String {
        self.die.map_or_else(|| self.score(table.up).to_string(), |face| format!("give the {face}"))
    }

    fn skip(&mut self, table: &mut Table) -> Result<()> {
        say!(table, "{}'s turn is skipped.", table.name(table.up));
        self.end_turn(Deed::Skipped, table);
        Ok(())
    }

    fn joined(&mut self, _: Seat, is_new: bool, _: &mut Table) {
        if is_new {
            self.players.add_seat();
        }
    }

    fn set(&mut self, seat: Seat, value: &str, table: &mut Table) -> Result<()> {
        let total = words::score_to_set(value, LINE)?;
        self.players[seat].set_to = total;
        self.players[seat].dice.clear();
        self.remember(seat, Deed::TotalSet);
        say!(table, "{}'s total is set to {total}.", table.name(seat));
        Ok(())
    }

    fn settle(&mut self, claim: &Claim, table: &mut Table) -> Result<Finish> {
        for &(seat, total) in &claim.scores {
            if total > LINE + Face::SIX.pips() {
                let name = table.name(seat);
                let fault = format!(
                    "{name} cannot have {total}: a skater is out as soon as they pass {LINE}."
                );
                return Err(Error::against_rule(5, fault));
            }
            self.players[seat].set_to = total;
            self.players[seat].dice.clear();
            if total > LINE {
                table.set_state(seat, State::Out);
                say!(table, "{} is over {LINE}, and out.", table.name(seat));
            }
        }
        if table.seats_in().next().is_none() {
            let fault =
                format!("Not every skater can be over {LINE}: the last one in wins at once.");
            return Err(Error::against_rule(6, fault));
        }
        Ok(Finish::Natural)
    }

    fn close(&mut self, _: &mut Table) {
        self.die = None;
    }
}
