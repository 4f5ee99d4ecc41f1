//! Taking in another file, for `sync`, `merge` and `restore`: rows that are missing come in, each
//! fact takes the later stamp, and each session takes the log that continues the other.

mod holdings;
mod sessions;

use std::collections::{HashMap, HashSet};

pub use holdings::Holdings;

use super::decisions::facts::{Fact, Field, Stamp};
use super::decisions::operations::Decision;
use super::decisions::removal::{Erased, Tombstone};
use super::decisions::roster::{Link, Seats};
use super::tables::campers::Camper;
use super::tables::notes::Note;
use super::tx::Tx;
use crate::error::{Error, Result};
use crate::ids::{SessionId, Uid};
use crate::names::{self, SameChild};
use crate::store::file::errors;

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
    /// Where this file's value stays: the other's, then ours. True if their stamps were equal.
    pub kept: Vec<(Decision, bool)>,
    /// The games, notes and campers whose deletion or removal was held back.
    pub held_back: HashSet<Uid>,
    pub continued: Vec<SessionId>,
    /// Both files played on in these. True if the other's version stands.
    pub diverged: Vec<(SessionId, bool)>,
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
        matches!(self.ours.sessions.get(uid), Some(session) if !session.is_deleted)
            || self.ours.notes.contains_key(uid)
            || self.ours.campers.contains(uid)
    }

    fn take_tombstones(&mut self) -> Result<()> {
        for tombstone in self.theirs.tombstones.values() {
            let uid = &tombstone.uid;
            if !self.source.holds_back() {
                self.here.put_tombstone(tombstone)?;
            } else if self.is_ours(uid) && !self.ours.tombstones.contains_key(uid) {
                self.done.held_back.insert(uid.clone());
                continue;
            } else {
                // The hash would remove any camper of that name here.
                self.here.put_tombstone(&Tombstone { name_hash: None, ..tombstone.clone() })?;
            }
            self.changed.extend((!self.ours.tombstones.contains_key(uid)).then(|| uid.clone()));
        }
        Ok(())
    }

    fn take_facts(&mut self) -> Result<()> {
        let mut latest = self.there.latest_stamp()?;
        for (key, held) in &self.theirs.facts {
            let ours = self.ours.facts.get(key);
            latest = latest.max(held.0);
            if ours == Some(held) {
                continue;
            }
            let read = |(stamp, value): &(Stamp, String)| {
                Ok::<_, Error>(Fact {
                    key: key.clone(),
                    value: serde_json::from_str(value).map_err(errors::damaged_by)?,
                    stamp: *stamp,
                })
            };
            let theirs = &read(held)?;
            let ours = ours.map(read).transpose()?;
            let old = ours.as_ref().map_or(Default::default(), |fact| fact.value.clone());
            let change = |old, new| Decision { key: key.clone(), old, new };
            let is_a_deletion = matches!(key.field, Field::Deleted | Field::DeletedLog)
                && old.is_null()
                && theirs.value == true;
            match ours.filter(|ours| ours.stamp >= theirs.stamp) {
                Some(_) if old == theirs.value => {}
                Some(mut ours) => {
                    let is_a_tie = ours.stamp == theirs.stamp;
                    if is_a_tie {
                        ours.stamp.0 = ours.stamp.0.saturating_add(1);
                        self.here.put(&ours)?;
                    }
                    self.done.kept.push((change(theirs.value.clone(), old), is_a_tie));
                }
                None if self.source.holds_back() && is_a_deletion && self.is_ours(&key.subject) => {
                    self.done.held_back.insert(key.subject.clone());
                }
                None => {
                    self.here.put(theirs)?;
                    let is_of_a_new_session = self.theirs.sessions.contains_key(&key.subject)
                        && !self.ours.sessions.contains_key(&key.subject);
                    if old != theirs.value && !is_of_a_new_session {
                        self.changed.insert(key.subject.clone());
                        self.done.learned.push(change(old, theirs.value.clone()));
                    }
                }
            }
        }
        self.here.see_stamp(latest)
    }

    fn take_notes(&mut self) -> Result<()> {
        for (uid, note) in &self.theirs.notes {
            match (self.ours.notes.get(uid), self.numbers.get(&note.session)) {
                (Some(ours), _) if note.position < ours.position => {
                    let sql = "UPDATE notes SET position = ?2 WHERE uid = ?1";
                    self.here.run(sql, (uid, note.position))?;
                }
                (None, Some(&session)) if !self.here.has_tombstone(uid)? => {
                    self.here.put_note(&Note { session, ..note.clone() })?;
                    self.done.notes += usize::from(self.here.is_there(uid)?);
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// A note has been judged against a removal if either file had them both.
    fn erase(&mut self) -> Result<()> {
        let ours = &self.ours;
        let theirs = &self.theirs;
        let mut erased = self.here.erase(|tombstone, note| {
            [ours, theirs].iter().all(|file| {
                !file.tombstones.contains_key(tombstone) || !file.notes.contains_key(note)
            })
        })?;

        let found = erased.notes.len();
        erased.notes.retain(|note| ours.notes.contains_key(&note.uid));
        erased.campers.retain(|uid| ours.campers.contains(uid));
        self.done.notes_held_back = found - erased.notes.len();
        self.done.notes = self.done.notes.saturating_sub(self.done.notes_held_back);
        self.done.erased = erased;
        Ok(())
    }

    /// Links each child whom both files added. Two children in one file are never one.
    fn match_by_name(&mut self, mut ours: Vec<Camper>, mut theirs: Vec<Camper>) -> Result<()> {
        for (campers, other) in [(&mut ours, &self.theirs), (&mut theirs, &self.ours)] {
            let is_known =
                |uid: &Uid| other.campers.contains(uid) || other.tombstones.contains_key(uid);
            for camper in std::mem::take(campers) {
                if camper.uids().any(is_known) {
                    self.done.shares_a_camper = true;
                } else if !self.here.has_tombstone(&camper.uid)? {
                    campers.push(camper);
                }
            }
        }
        let bare = |camper: &Camper| names::key(names::unlabelled(&camper.name));
        let mut namesakes: HashMap<String, Vec<Camper>> = HashMap::new();
        for camper in ours {
            namesakes.entry(bare(&camper)).or_default().push(camper);
        }
        // A whole name is matched before one that differs by a label.
        for label_may_differ in [false, true] {
            for there in std::mem::take(&mut theirs) {
                let alike = namesakes.entry(bare(&there)).or_default();
                let is_theirs = |&place: &usize| {
                    names::same_child(alike[place].identity(), there.identity()) == SameChild::Same
                        && (label_may_differ
                            || names::key(&alike[place].name) == names::key(&there.name))
                };
                let [place] = (0..alike.len()).filter(is_theirs).collect::<Vec<_>>()[..] else {
                    theirs.push(there);
                    continue;
                };
                let here = alike.remove(place);
                self.here.decide(Field::Link.of_item(&there.uid, &here.uid.0), Link::Alike)?;
                self.done.shares_a_camper = true;
                self.done.matched_by_name.push(here.name);
            }
        }
        (self.done.only_here, self.done.only_there) =
            (namesakes.into_values().flatten().collect(), theirs);
        Ok(())
    }
}

impl Tx<'_> {
    pub fn take_in(self, there: Tx, source: Source) -> Result<TakenIn> {
        let campers = (self.campers()?, there.campers()?);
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
        taking.match_by_name(campers.0, campers.1)?;
        self.settle(Seats::All)?;
        Ok(taking.done)
    }

    pub fn holds_more_than(self, store: Tx) -> Result<bool> {
        Holdings::of(store)?.lack_something_in(self, store)
    }
}
