//! A session is a list of changes. Folded, they give the entries in force; replayed, the game.

mod change;
mod fix;
mod outcome;
mod record;
mod timing;
mod why;

#[cfg(test)]
mod version_tests;

pub use change::{Change, Edit, Logged, Seq, TakenBack};
pub use fix::{Consent, FixOutcome, Objection};
pub use outcome::{Outcome, Placing};
pub use record::{Header, Participant, Record};
pub use why::Explanation;

use crate::advice::Advice;
use crate::clock::{EntryTime, Moment, TypedTime};
use crate::command_line::CommandLine;
use crate::error::{Error, Result};
use crate::games::{
    Call, CommonVerb, Entry, Game, PlayerName, Roller, Ruling, Slot, Verbs, Voice, common_verbs,
};
use crate::message::Message;
use crate::{limits, text};

/// A record that has been replayed.
#[derive(Debug)]
pub struct Session {
    pub record: Record,
    pub game: Game,
    /// The entries in force. The first is number 1.
    pub lines: Vec<Line>,
    /// By slot.
    player_names: Vec<PlayerName>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// The change that brought it in.
    pub seq: Seq,
    pub time: EntryTime,
    pub ruling: Ruling,
}

/// An entry that has yet to be judged.
pub struct Attempt<'a, 'r> {
    pub entry: Entry,
    pub at: Option<TypedTime>,
    pub by: Option<&'a str>,
    /// The faces were typed, but the program rolled them in the first place.
    pub marked_rolled: bool,
    pub roller: Roller<'r>,
}

impl Session {
    pub fn replay(mut record: Record) -> Result<Session> {
        let changes = std::mem::take(&mut record.changes);
        let in_force = change::fold(&changes).in_force;
        // Only the last call is wanted.
        let voice_after = |entries: usize| match in_force.len() - entries {
            0 => Voice::Aloud,
            _ => Voice::Silent,
        };
        let mut session = Session::unplayed(record, voice_after(0))?;
        // Room for the entry that is about to be typed, too.
        session.lines.reserve_exact(in_force.len() + 1);
        for (number, &(seq, logged)) in (1..).zip(&in_force) {
            session.game.set_voice(voice_after(number));
            session
                .play_again(seq, logged)
                .map_err(|error| error.within(format_args!("Entry {number}")))?;
        }
        session.record.changes = changes;
        Ok(session)
    }

    /// The session as it opened, whatever changes its record holds.
    fn unplayed(record: Record, voice: Voice) -> Result<Session> {
        let facts = record.facts()?;
        let player_names: Vec<_> =
            record.participants.iter().map(Participant::player_name).collect();
        let setup = record.setup(facts)?;
        let start = record.header.start.known();
        let game = Game::open(facts, setup, &player_names, start, voice);
        Ok(Session { record, game, lines: Vec::new(), player_names })
    }

    fn play_again(&mut self, seq: Seq, logged: &Logged) -> Result<()> {
        let names = &self.player_names;
        let time = logged.time;
        let mut ruling = self.game.take(&logged.entry, names, time.known(), None)?;
        ruling.rolled = logged.rolled;
        self.lines.push(Line { seq, time, ruling });
        Ok(())
    }

    /// Judges a new entry and appends it. `clock` is `None` when the entry is not happening now.
    pub fn enter(&mut self, attempt: Attempt, clock: Option<Moment>) -> Result<()> {
        self.game.require_open()?;
        if self.lines.len() >= limits::ENTRIES && !common_verbs::stops_the_game(&attempt.entry.verb)
        {
            return Err(limits::too_many_entries());
        }
        // Nobody knows when a game that went on unseen really finished.
        let is_result = attempt.entry.verb == CommonVerb::Result.name();
        let time = self.time(attempt.at, clock.filter(|_| !is_result))?;
        let logged = self.judge(attempt, time)?;
        self.record.changes.push(Change::Record(logged));
        Ok(())
    }

    /// Plays an attempt as the next entry, on behalf of the change about to be appended.
    fn judge(&mut self, attempt: Attempt, time: EntryTime) -> Result<Logged> {
        if let Some(by) = attempt.by {
            self.game.require_actor(by)?;
        }
        let entry = &attempt.entry;
        let roller = Some(attempt.roller);
        let names = &self.player_names;
        let seq = self.record.next_seq();
        let mut ruling = self.game.take(entry, names, time.known(), roller)?;
        ruling.rolled |= attempt.marked_rolled;
        let line = Line { seq, time, ruling };
        let logged = line.logged();
        self.lines.push(line);
        Ok(logged)
    }

    /// The slot of a camper who is about to join, which is a new one if they have never had one.
    pub fn slot_for(&mut self, newcomer: Participant) -> Slot {
        let theirs = |slot: &Slot| {
            newcomer.camper.is_some() && self.record.participants[slot.0].camper == newcomer.camper
        };
        let slots = || (0..self.player_names.len()).map(Slot).filter(theirs);
        let seated = slots().find(|&slot| self.game.table().seat_of(slot).is_some());
        seated.or_else(|| slots().next()).unwrap_or_else(|| {
            self.player_names.push(newcomer.player_name());
            self.record.participants.push(newcomer);
            Slot(self.player_names.len() - 1)
        })
    }

    /// Takes back the latest changes, and says what they were.
    pub fn undo(self, count: usize) -> Result<(Session, Vec<Message>)> {
        let done = change::fold(&self.record.changes).done;
        if done.is_empty() {
            return Err(Error::refused("There is nothing to undo.")
                .hint(Advice::goal("To drop the whole session", "abandon")));
        }
        let targets = last_of(&done, count, "undo")?;
        let took_back = |&seq: &Seq| Message::from(format!("Took back {}.", self.describe(seq)));
        let said = targets.iter().map(took_back).collect();
        let session = self.with_changes(targets.into_iter().map(Change::Undo))?;
        Ok((session, said))
    }

    pub fn redo(self, count: usize) -> Result<(Session, Vec<Message>)> {
        let undone = change::fold(&self.record.changes).undone;
        if undone.is_empty() {
            let purpose = "has taken back can be put back, until something new is recorded";
            let hint = Message::from("Only what").and(Advice::described("undo", purpose));
            return Err(Error::refused("There is nothing to redo.").hint(hint));
        }
        let targets = last_of(&undone, count, "redo")?;
        let session = self.with_changes(targets.iter().copied().map(Change::Redo))?;
        let put_back = |&seq: &Seq| Message::from(format!("Put back {}.", session.describe(seq)));
        let mut said: Vec<_> = targets.iter().map(put_back).collect();
        // Its call is made again, less the cue, since it may say what to do on the table.
        if session.lines.last().map(|line| &line.seq) == targets.last() {
            said.extend_from_slice(&session.game.call().happened);
        }
        Ok((session, said))
    }

    /// The same table before its first entry, to play another telling of the game on.
    pub fn opened_again(&self) -> Result<Session> {
        let record = Record { changes: Vec::new(), ..self.record.clone() };
        Session::unplayed(record, Voice::Silent)
    }

    /// Takes back the entries that differ from those of `retold`, which was played on
    /// [`Session::opened_again`], and goes on with those. What is taken back stays in the log.
    pub fn with_entries_of(mut self, retold: Session) -> Result<Session> {
        loop {
            let pairs = self.lines.iter().zip(&retold.lines);
            let kept = pairs.take_while(|(one, other)| one.is_like(other)).count();
            if kept == self.lines.len() {
                break;
            }
            // One undo takes back an entry or a fix, so this may need another go.
            let surplus =
                (self.lines.len() - kept).min(change::fold(&self.record.changes).done.len());
            self = self.undo(surplus)?.0;
        }
        self.record.participants = retold.record.participants;
        let rest =
            retold.lines[self.lines.len()..].iter().map(|line| Change::Record(line.logged()));
        self.with_changes(rest)
    }

    fn with_changes(mut self, changes: impl IntoIterator<Item = Change>) -> Result<Session> {
        self.record.changes.extend(changes);
        let session = Session::replay(self.record)?;
        let table = session.game.table();
        let players = &session.record.participants;
        let mut met = std::collections::HashSet::new();
        for slot in table.seats().map(|seat| table.slot(seat)) {
            if let Some(camper) = players.get(slot.0).and_then(|player| player.camper)
                && !met.insert(camper)
            {
                let name = session.record.name(slot);
                return Err(Error::refused(format!("That would seat {name} twice.")));
            }
        }
        Ok(session)
    }

    /// A change in a few words: "entry 3, Ben's `roll 4 4`".
    fn describe(&self, seq: Seq) -> String {
        let words = |seq| match self.record.logged(seq) {
            Some(logged) => self.record.spell(&logged.entry),
            None => String::new(),
        };
        let place = self.lines.iter().position(|line| line.seq == seq);
        let new = words(seq);
        match (self.record.change(seq), place) {
            (Some(Change::Fix { target, edit, .. }), _) => match edit {
                Edit::Replace(_) => format!("the fix that changed `{}` to `{new}`", words(*target)),
                Edit::Insert(_) => format!("the fix that put in `{new}`"),
                Edit::Delete => format!("the fix that deleted `{}`", words(*target)),
            },
            (_, Some(place)) => format!("entry {}, {}", place + 1, self.whose(&self.lines[place])),
            (_, None) => format!("`{new}`"),
        }
    }

    /// "Ben's `roll 4 4`".
    fn whose(&self, line: &Line) -> String {
        let words = self.record.spell(&line.ruling.entry);
        if line.ruling.personal {
            format!("{}'s `{words}`", self.record.name(line.ruling.player))
        } else {
            format!("`{words}`")
        }
    }

    /// The call of each entry in force.
    pub fn calls(&self) -> Result<Vec<Call>> {
        let mut again = Session::unplayed(self.record.clone(), Voice::Aloud)?;
        let mut calls = Vec::new();
        for line in &self.lines {
            again.play_again(line.seq, &line.logged())?;
            calls.push(again.game.call().clone());
        }
        Ok(calls)
    }
}

impl Line {
    /// Whether it is the same entry, at the same time if that is known.
    pub fn is_like(&self, other: &Line) -> bool {
        self.ruling.entry == other.ruling.entry
            && self.time.known().map(|at| at.utc) == other.time.known().map(|at| at.utc)
    }

    fn logged(&self) -> Logged {
        Logged {
            entry: self.ruling.entry.clone(),
            time: self.time,
            player: self.ruling.player,
            rolled: self.ruling.rolled,
        }
    }
}

/// The last `count` of a stack, from the top down.
fn last_of(stack: &[Seq], count: usize, verb: &str) -> Result<Vec<Seq>> {
    if count > stack.len() {
        let only = text::counted(stack.len(), "change");
        let fault = format!("There is not that much to {verb}: only {only}.");
        return Err(Error::refused(fault)
            .hint(Advice::step(CommandLine::new(verb).word(stack.len()), "or less")));
    }
    Ok(stack.iter().rev().take(count).copied().collect())
}
