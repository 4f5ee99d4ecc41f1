//! Trying a line's candidates on a copy of the game, to find what it can mean.

use super::clause::{Candidate, Clause};
use super::senses::Dictionary;
use super::tokens::tokens;
use crate::error::Error;
use crate::games::referee::call::Voice;
use crate::games::referee::dice;
use crate::games::referee::game::Game;
use crate::text;

/// The most tokens that say what one entry is. More can only repeat its call.
const LONGEST_CLAUSE: usize = 16;

/// The most entries in one line, all of one child's turn.
const MOST_ENTRIES: usize = 3;

/// One thing that a line can mean.
#[derive(Clone, Debug)]
pub struct Meaning {
    /// Each entry, spelled out.
    pub entries: Vec<Vec<String>>,
    /// What the referee would call. Two spellings with the same call are one meaning.
    pub call: String,
    after: Game,
}

/// Why a line has no meaning.
#[derive(Clone, Debug)]
pub enum Misreading {
    /// Its words are known, but make no entry.
    NoEntry,
    UnknownWord(Error),
    /// It is an entry, but a wrong or a doubtful one.
    Fault(Error),
}

impl Meaning {
    fn followed_by(&self, next: Meaning) -> Meaning {
        Meaning {
            entries: [self.entries.clone(), next.entries].concat(),
            call: format!("{} {}", self.call, next.call),
            after: next.after,
        }
    }
}

fn distinct(meanings: impl IntoIterator<Item = Meaning>) -> Vec<Meaning> {
    let mut kept: Vec<Meaning> = Vec::new();
    for meaning in meanings {
        if kept.iter().all(|other| other.call != meaning.call) {
            kept.push(meaning);
        }
    }
    kept
}

/// Whether a line must have a word for its verb.
#[derive(Clone, Copy, PartialEq)]
enum Verb {
    MayGoUnsaid,
    /// Otherwise a face too many would be taken for the next entry.
    MustBeSaid,
}

impl Game {
    /// All that a line in plain words can mean in this position, which is at least one thing.
    pub fn meanings(&self, line: &[String]) -> Result<Vec<Meaning>, Misreading> {
        let line = tokens(&line.join(" "));
        if line.iter().any(|token| token == "?") {
            return Err(Misreading::Fault(Error::input("A question is never recorded.")));
        }
        let found = self.as_entries(&line, Verb::MayGoUnsaid, MOST_ENTRIES);
        found.or_else(|misreading| self.as_its_own_call(&line).ok_or(misreading))
    }

    /// One entry, or else several of one child's: `rolled 3 and 4, then banked`.
    fn as_entries(
        &self,
        line: &[String],
        verb: Verb,
        most: usize,
    ) -> Result<Vec<Meaning>, Misreading> {
        let misreading = match self.as_one_entry(line, verb) {
            Ok(meanings) => return Ok(meanings),
            Err(misreading) if most == 1 || line.len() > LONGEST_CLAUSE => return Err(misreading),
            Err(misreading) => misreading,
        };
        let mut meanings = Vec::new();
        for (start, rest) in (1..line.len()).map(|place| line.split_at(place)) {
            for first in self.as_one_entry(start, verb).unwrap_or_default() {
                // With no turns, the child who is up stays so whatever the counselor does.
                if first.after.actor() != self.actor() || !self.facts().has_turns() {
                    continue;
                }
                let others = first.after.as_entries(rest, Verb::MustBeSaid, most - 1);
                for next in others.unwrap_or_default() {
                    meanings.push(first.followed_by(next));
                }
            }
        }
        if meanings.is_empty() { Err(misreading) } else { Ok(distinct(meanings)) }
    }

    /// An entry that goes on in the very words of its call: `Ava skis 17: move to square 17`.
    fn as_its_own_call(&self, line: &[String]) -> Option<Vec<Meaning>> {
        let starts = (1..line.len().min(LONGEST_CLAUSE)).map(|end| &line[..end]);
        let meanings =
            starts.flat_map(|start| self.as_one_entry(start, Verb::MayGoUnsaid)).flatten();
        let is_its_call =
            |meaning: &Meaning| tokens(&meaning.after.call().to_string()).starts_with(line);
        Some(distinct(meanings.filter(is_its_call))).filter(|meanings| !meanings.is_empty())
    }

    fn as_one_entry(&self, line: &[String], verb: Verb) -> Result<Vec<Meaning>, Misreading> {
        if line.len() > LONGEST_CLAUSE {
            return Err(Misreading::NoEntry);
        }
        let ways = Dictionary::of(self).ways_to_read(line)?;
        let clauses = ways.iter().filter_map(|senses| Clause::of(senses));
        let clauses = clauses.filter(|clause| clause.has_a_verb() || verb == Verb::MayGoUnsaid);

        let mut candidates = Vec::new();
        for candidate in clauses.flat_map(|clause| clause.candidates(self)) {
            if !candidates.contains(&candidate) {
                candidates.push(candidate);
            }
        }
        // The fault to report is that of an entry which is expected now.
        let expected = self.expects();
        candidates.sort_by_key(|candidate| !expected.contains(&candidate.words[0].as_str()));

        let mut meanings = Vec::new();
        let mut faults = Vec::new();
        for candidate in candidates {
            match self.tried(candidate) {
                Ok(meaning) => meanings.push(meaning),
                Err(fault) => faults.push(fault),
            }
        }
        if meanings.is_empty() {
            return Err(faults.into_iter().next().map_or(Misreading::NoEntry, Misreading::Fault));
        }
        Ok(distinct(meanings))
    }

    fn tried(&self, candidate: Candidate) -> Result<Meaning, Error> {
        for &actor in &candidate.actors {
            self.require_to_act(actor)?;
        }
        let mut after = self.clone();
        after.set_voice(Voice::Aloud);
        let ruling = after.take_on_trial(&candidate.words)?;
        if let Some(dice) =
            candidate.dice_rolled.filter(|&dice| dice as usize != ruling.faces.len())
        {
            let fault = format!("That does not give the faces of {}.", text::counted(dice, "die"));
            return Err(Error::input(fault));
        }
        let call = match after.call() {
            call if call.happened.is_empty() => call.next.to_string(),
            call => call.news().to_string(),
        };

        // The call names each face too, so those are set aside.
        let mut said: Vec<u32> = tokens(&call).iter().flat_map(|token| token.parse()).collect();
        for face in &ruling.faces {
            if let Some(place) = said.iter().position(|&figure| figure == face.pips()) {
                said.remove(place);
            }
        }
        if !ruling.faces.is_empty() {
            said.push(dice::total(&ruling.faces));
        }
        match candidate.repeated.iter().find(|figure| !said.contains(figure)) {
            Some(wrong) => {
                Err(Error::refused(format!("{wrong} does not fit. The call would be: {call}"))
                    .hint("Check the figure, and whether an entry was missed."))
            }
            None => Ok(Meaning { entries: vec![candidate.words], call, after }),
        }
    }
}
