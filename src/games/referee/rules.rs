//! What a game implements, so that one referee can run any of them.

use std::fmt::Debug;

use super::dice::Roller;
use super::odds::Odds;
use super::seat::Seat;
use super::table::Table;
use crate::error::{Error, Result};
use crate::games::entries::entry::{Entry, Word};
use crate::games::entries::verb::Verbs;
use crate::games::entries::words::{Dice, Words};
use crate::games::plain_words::PlainWords;
use crate::games::summaries::scoreboard::Scoreboard;
use crate::games::summaries::story::Story;
use crate::games::summaries::summary::GameSummary;
use crate::message::Message;

/// A choice that must be answered before anything else.
pub struct Owed {
    pub verb: &'static str,
    pub rule: u8,
    /// What is being waited for, as a sentence.
    pub waiting: String,
}

/// An entry that would be accepted now.
#[derive(Clone, Debug)]
pub struct Offer {
    pub example: String,
    /// The same, as the prompt takes it.
    pub short: String,
    pub meaning: &'static str,
}

impl Offer {
    pub fn new(example: impl ToString, short: impl ToString, meaning: &'static str) -> Offer {
        Offer { example: example.to_string(), short: short.to_string(), meaning }
    }

    /// A verb and its words, which the prompt takes without the verb.
    pub fn of(verb: &str, words: impl ToString, meaning: &'static str) -> Offer {
        let words = words.to_string();
        Offer::new(format!("{verb} {words}"), words.to_lowercase(), meaning)
    }

    pub fn verb(&self) -> &str {
        self.example.split(' ').next().unwrap_or_default()
    }
}

/// How well a player has done. Only its order means anything: greater is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Merit(i64);

impl Merit {
    pub fn most(score: u32) -> Merit {
        Merit(score.into())
    }

    pub fn fewest(score: u32) -> Merit {
        Merit(-i64::from(score))
    }
}

/// What a `result` says.
#[derive(Debug, Default)]
pub struct Claim {
    /// In seat order. Whoever is not here keeps their score.
    pub scores: Vec<(Seat, u32)>,
    pub winners: Vec<Seat>,
    /// Those who did not play, in seat order.
    pub absent: Vec<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finish {
    /// By the game's own ending.
    Natural,
    Early,
}

impl Finish {
    pub fn early_if(is_early: bool) -> Finish {
        if is_early { Self::Early } else { Self::Natural }
    }
}

/// A game's own entries.
pub trait Moves {
    type Verb: Verbs;
    type Move;

    /// Turns one of the game's verbs and its words into a move.
    fn read(&self, verb: Self::Verb, words: &mut Words, table: &Table) -> Result<Self::Move>;

    /// Checks the move against the rules before it changes anything, then makes it and calls it.
    fn play(&mut self, chosen: Self::Move, table: &mut Table) -> Result<()>;
}

/// The quick ways to type a game's entries.
pub trait Shorthands {
    /// Spells out a line that does not start with a verb.
    fn shorthand(&self, words: &[String], table: &Table) -> Option<Entry>;

    /// Splits a line of several shorthands. `None` leaves it to be read as one entry.
    fn split_entries(&self, _line: &[String]) -> Option<Vec<Vec<String>>> {
        None
    }

    /// Whether a line is what children write out of habit after the winning entry.
    fn is_needless_after_win(&self, _line: &[String]) -> bool {
        false
    }
}

/// Where a game stands, and what the interruptions of real life do to it.
pub trait Rules: Debug {
    fn score(&self, seat: Seat) -> u32;

    /// What ranks the players. Equal merit shares a place.
    fn merit(&self, seat: Seat) -> Merit {
        Merit::most(self.score(seat))
    }

    /// Those still in whom nobody in is ahead of.
    fn leaders(&self, table: &Table) -> Vec<Seat> {
        let best = table.seats_in().map(|seat| self.merit(seat)).max();
        let is_best = |&seat: &Seat| Some(self.merit(seat)) == best;
        table.seats_in().filter(is_best).collect()
    }

    /// Partners share a side. Otherwise each seat is its own.
    fn side(&self, seat: Seat) -> Seat {
        seat
    }

    /// Who must act.
    fn actor(&self, table: &Table) -> Seat {
        table.up
    }

    fn owed(&self, _table: &Table) -> Option<Owed> {
        None
    }

    fn offers(&self, table: &Table) -> Vec<Offer>;

    /// Who does what next, to be read aloud.
    fn cue(&self, table: &Table) -> Message;

    /// What is at stake on the next entry, if the end is near. Nothing is owed.
    fn stakes(&self, _table: &Table) -> Option<String> {
        None
    }

    /// The chances of the next roll. Nothing is owed.
    fn odds(&self, _table: &Table) -> Odds {
        Odds::none("This game has no dice, so there are no odds to give.")
    }

    /// A few words for the prompt, beside the actor's name.
    fn reminder(&self, table: &Table) -> String;

    fn skip(&mut self, table: &mut Table) -> Result<()>;

    /// Refuses `join` in a game that takes no newcomers.
    fn check_newcomer(&self) -> Result<()> {
        Ok(())
    }

    /// A player has sat down: in a new last seat, or back in their old one.
    fn joined(&mut self, seat: Seat, is_new: bool, table: &mut Table);

    fn check_leave(&self, _seat: Seat, _table: &Table) -> Result<()> {
        Ok(())
    }

    /// A player has just left.
    fn left(&mut self, seat: Seat, table: &mut Table) -> Result<()> {
        if seat == table.up { self.skip(table) } else { Ok(()) }
    }

    fn set(&mut self, seat: Seat, value: &str, table: &mut Table) -> Result<()>;

    /// Takes a result's scores, refusing any that the game cannot end on, and marks who is out.
    /// The referee then finds the winners.
    fn settle(&mut self, claim: &Claim, table: &mut Table) -> Result<Finish>;

    /// The game is being stopped by `end`, `abandon` or `result`.
    fn close(&mut self, _table: &mut Table) {}

    /// Whether time that passes is counting toward the result.
    fn clock_is_running(&self) -> bool {
        false
    }
}

/// A whole game, with its type of move hidden.
pub trait Engine: Rules + Shorthands + PlainWords + GameSummary + Story + Scoreboard {
    fn copy(&self) -> Box<dyn Engine>;

    /// Reads and plays an entry. Gives its canonical words, and its dice.
    fn take(
        &mut self,
        entry: &Entry,
        table: &mut Table,
        roller: Option<Roller>,
    ) -> Result<(Vec<Word>, Dice)>;
}

impl Clone for Box<dyn Engine> {
    fn clone(&self) -> Self {
        self.copy()
    }
}

impl<
    G: Moves + Rules + Shorthands + PlainWords + GameSummary + Story + Scoreboard + Clone + 'static,
> Engine for G
{
    fn copy(&self) -> Box<dyn Engine> {
        Box::new(self.clone())
    }

    fn take(
        &mut self,
        entry: &Entry,
        table: &mut Table,
        roller: Option<Roller>,
    ) -> Result<(Vec<Word>, Dice)> {
        let Some(verb) = G::Verb::named(&entry.verb) else {
            return Err(Error::refused("This game has no such entry."));
        };
        let mut words = Words::new(&entry.words, table, roller);
        let chosen = self.read(verb, &mut words, table)?;
        let canonical = words.finish()?;
        self.play(chosen, table)?;
        Ok(canonical)
    }
}
