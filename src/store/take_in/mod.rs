//! Taking in another file, for `sync`, `merge` and `restore`: rows that are missing come in, each
//! fact takes the later stamp, and each session takes the log that continues the other.

mod campers;
mod facts;
mod holdings;
mod sessions;

use std::collections::{HashMap, HashSet};

pub use holdings::Holdings;

use super::decisions::operations::Decision;
use super::decisions::removal::Erased;
use super::decisions::roster::Seats;
use super::tables::campers::Camper;
use super::tables::notes::Note;
use super::tx::Tx;
use crate::error::Result;
use crate::ids::{SessionId, Uid};
use crate::store::decisions::facts::Key;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Sync,
    /// Its removals are held back, and its deletions of this file's games and notes.
    Merge,
    /// Its sessions keep their numbers where they can.
    Copy,
    /// The same, but it overrules only with a later stamp or a longer log.
    DamagedStore,
    /// Like `Merge`, and its sessions keep their numbers where they can.
    Backup,
}

impl Source {
    fn holds_back(self) -> bool {
        matches!(self, Source::Merge | Source::Backup)
    }
}

/// Sessions are given by their numbers in this file.
#[derive(Default)]
pub struct TakenIn {
    /// The facts that the other file changed.
    pub learned: Vec<Decision>,
    pub kept: Vec<Kept>,
    /// The games, notes and campers whose deletion or removal was held back.
    pub held_back: HashSet<Uid>,
    pub continued: Vec<SessionId>,
    pub diverged: Vec<Diverged>,
    pub unchanged: usize,
    pub deleted_here: usize,

    pub not_replayed: Vec<SessionId>,
    /// Each with its number in the other file first.
    pub renumbered: Vec<(SessionId, SessionId)>,
    pub notes: usize,
    pub notes_held_back: usize,
    pub shares_a_camper: bool,
    pub matched_by_name: Vec<String>,
    /// The campers whom only this file had, and only the other.
    pub only_here: Vec<Camper>,
    pub only_there: Vec<Camper>,
    /// What a removal erased of what this file had.
    pub erased: Erased,
}

/// A fact on which the files differ, where this file's value stays.
pub struct Kept {
    pub key: Key,
    pub their_value: serde_json::Value,
    /// Whether neither value is the later.
    pub was_a_tie: bool,
}

/// A session in which both files played on.
#[derive(Clone, Copy, PartialEq)]
pub struct Diverged {
    pub session: SessionId,
    pub theirs_stands: bool,
}

struct Taking<'a> {
    here: Tx<'a>,
    there: Tx<'a>,
    source: Source,
    ours: Holdings,
    theirs: Holdings,
    /// The subjects whose facts or logs have changed.
    changed: HashSet<Uid>,
    /// The number here of each of the other file's sessions.
    numbers: HashMap<SessionId, SessionId>,
    done: TakenIn,
}

impl Taking<'_> {
    fn is_ours(&self, uid: &Uid) -> bool {
        self.ours.sessions.get(uid).is_some_and(|session| !session.is_deleted)
            || self.ours.notes.contains_key(uid)
            || self.ours.campers.contains(uid)
    }

    fn take_tombstones(&mut self) -> Result<()> {
        for (uid, tombstone) in &self.theirs.tombstones {
            let is_new = !self.ours.tombstones.contains_key(uid);
            let mut tombstone = tombstone.clone();
            if self.source.holds_back() {
                if is_new && self.is_ours(uid) {
                    self.done.held_back.insert(uid.clone());
                    continue;
                }
                // The hash would remove any camper of that name here.
                tombstone.name_hash = None;
            }
            self.here.put_tombstone(&tombstone)?;
            if is_new {
                self.changed.insert(uid.clone());
            }
        }
        Ok(())
    }

    fn take_notes(&mut self) -> Result<()> {
        for (uid, theirs) in &self.theirs.notes {
            if let Some(ours) = self.ours.notes.get(uid) {
                if theirs.position < ours.position {
                    let sql = "UPDATE notes SET position = ?2 WHERE uid = ?1";
                    self.here.run(sql, (uid, theirs.position))?;
                }
            } else if let Some(&session) = self.numbers.get(&theirs.session)
                && !self.here.has_tombstone(uid)?
            {
                self.here.put_note(&Note { session, ..theirs.clone() })?;
                if self.here.is_there(uid)? {
                    self.done.notes += 1;
                }
            }
        }
        Ok(())
    }

    /// Erases the campers and notes that either file's removals cover. A note is left alone if one
    /// file had both it and the removal, since it was judged there and kept.
    fn erase(&mut self) -> Result<()> {
        let ours = &self.ours;
        let theirs = &self.theirs;
        let had_both = |file: &Holdings, tombstone: &Uid, note: &Uid| {
            file.tombstones.contains_key(tombstone) && file.notes.contains_key(note)
        };
        let mut erased = self.here.erase(|tombstone, note| {
            !had_both(ours, tombstone, note) && !had_both(theirs, tombstone, note)
        })?;

        // Only what this file had before counts as erased. A note that was on its way in was held back.
        let found = erased.notes.len();
        erased.notes.retain(|note| ours.notes.contains_key(&note.uid));
        erased.campers.retain(|uid| ours.campers.contains(uid));
        self.done.notes_held_back = found - erased.notes.len();
        self.done.notes = self.done.notes.saturating_sub(self.done.notes_held_back);
        self.done.erased = erased;
        Ok(())
    }
}

impl Tx<'_> {
    pub fn take_in(self, there: Tx, source: Source) -> Result<TakenIn> {
        let our_campers = self.campers()?;
        let their_campers = there.campers()?;
        let mut taking = Taking {
            here: self,
            there,
            source,
            ours: Holdings::of(self)?,
            theirs: Holdings::of(there)?,
            changed: HashSet::new(),
            numbers: HashMap::new(),
            done: TakenIn::default(),
        };
        taking.take_tombstones()?;
        taking.take_facts()?;
        taking.take_sessions()?;
        taking.take_notes()?;
        taking.erase()?;
        taking.match_by_name(our_campers, their_campers)?;
        self.settle(Seats::All)?;
        Ok(taking.done)
    }

    pub fn holds_more_than(self, store: Tx) -> Result<bool> {
        Holdings::of(store)?.lack_something_in(self, store)
    }
}
