//! The rule for taking in another file: missing rows come in, and each fact takes the later stamp.
//!
//! It is pure. It compares what two files hold, and says what to write.

use std::collections::BTreeSet;

use serde_json::Value;

use super::holdings::{HeldSession, Holdings};
use super::source::Source;
use crate::error::Result;
use crate::ids::{SessionId, Uid};
use crate::store::facts::{Fact, Field, Key, Stamp, fields};
use crate::store::tables::notes::Note;
use crate::store::tables::tombstones::Tombstone;

#[derive(Default)]
pub struct Plan {
    /// The tombstones and the facts to write, each only if this file lacks it.
    pub tombstones: Vec<Tombstone>,
    pub facts: Vec<Fact>,
    /// Every stamp that this file gives from now on must be later.
    pub latest_stamp: Stamp,
    /// One for each of the other file's sessions, in the order to take them in.
    pub sessions: Vec<(Uid, SessionPlan)>,
    /// Each has its session's number in the other file.
    pub new_notes: Vec<Note>,
    /// The notes that the other file has at an earlier position.
    pub earlier_notes: Vec<Note>,

    /// The subjects that have a new value or a new tombstone, and the sessions that differ.
    pub changed: BTreeSet<Uid>,
    /// The sessions of which the other file has newly deleted a version.
    pub deleted_there: BTreeSet<Uid>,
    pub kept: Vec<Kept>,
    pub held_back: BTreeSet<Uid>,
}

#[derive(Clone, Copy)]
pub enum SessionPlan {
    /// With no `number`, it gets the next one.
    Add { theirs: HeldSession, number: Option<SessionId> },
    /// Both files have it.
    Compare { ours: HeldSession, theirs: HeldSession },
    /// An earlier release deleted it here.
    LeaveOut { theirs: HeldSession },
}

/// A fact on which the files differ, where this file's value stays.
pub struct Kept {
    pub key: Key,
    pub their_value: Value,
    /// Whether neither value is the later.
    pub was_a_tie: bool,
}

struct Planner<'a> {
    ours: &'a Holdings,
    theirs: &'a Holdings,
    source: Source,
    plan: Plan,
}

/// Whether something that shows would go, if this fact took the place of the `old` value.
fn takes_something_away(old: &Value, fact: &Fact) -> bool {
    match fact.key.field {
        Field::Deleted | Field::DeletedLog => old.is_null() && fact.value == true,
        Field::OnRoster | Field::Entrant | Field::Sitting | Field::Medals => {
            !old.is_null() && fact.value.is_null()
        }
        _ => false,
    }
}

/// It fails only if a fact is garbled.
pub fn plan(ours: &Holdings, theirs: &Holdings, source: Source) -> Result<Plan> {
    let mut planner = Planner { ours, theirs, source, plan: Plan::default() };
    planner.tombstones();
    planner.facts()?;
    planner.sessions();
    planner.notes();
    Ok(planner.plan)
}

impl Planner<'_> {
    /// Whether the other file may not delete or remove this.
    fn protects(&self, uid: &Uid) -> bool {
        self.source.holds_back() && self.ours.shows(uid)
    }

    fn tombstones(&mut self) {
        for (uid, theirs) in &self.theirs.tombstones {
            let mut tombstone = theirs.clone();
            if self.source.holds_back() {
                // Its clues would remove any camper of that name here.
                tombstone.clues = None;
            }
            match self.ours.tombstones.get(uid) {
                None if self.protects(uid) => {
                    self.plan.held_back.insert(uid.clone());
                }
                None => {
                    self.plan.changed.insert(uid.clone());
                    self.plan.tombstones.push(tombstone);
                }
                Some(ours) if ours.clues.is_none() && tombstone.clues.is_some() => {
                    self.plan.tombstones.push(tombstone);
                }
                Some(_) => {}
            }
        }
    }

    fn facts(&mut self) -> Result<()> {
        self.plan.latest_stamp = self.theirs.latest_stamp;
        for (key, theirs) in &self.theirs.facts {
            self.plan.latest_stamp = self.plan.latest_stamp.max(theirs.stamp);
            match self.ours.facts.get(key) {
                Some(ours) if ours == theirs => {}
                Some(ours) if ours.stamp >= theirs.stamp => {
                    self.keep(ours.parsed(key)?, theirs.parsed(key)?)
                }
                Some(ours) => self.take(ours.parsed(key)?.value, theirs.parsed(key)?),
                None => self.take(Value::Null, theirs.parsed(key)?),
            }
        }
        Ok(())
    }

    fn keep(&mut self, ours: Fact, theirs: Fact) {
        if ours.value == theirs.value {
            return;
        }
        let was_a_tie = ours.stamp == theirs.stamp;
        if was_a_tie {
            // Otherwise each file would keep its own value forever.
            self.plan.facts.push(Fact { stamp: ours.stamp.just_after(), ..ours });
        }
        self.plan.kept.push(Kept { key: theirs.key, their_value: theirs.value, was_a_tie });
    }

    fn take(&mut self, old: Value, theirs: Fact) {
        let subject = &theirs.key.subject;
        if takes_something_away(&old, &theirs) && self.protects(subject) {
            self.plan.held_back.insert(subject.clone());
            return;
        }
        let is_of_a_new_session =
            self.theirs.sessions.contains_key(subject) && !self.ours.sessions.contains_key(subject);
        if old != theirs.value && !is_of_a_new_session {
            self.plan.changed.insert(subject.clone());
            if theirs.key.field == Field::DeletedLog && theirs.value == true {
                self.plan.deleted_there.insert(subject.clone());
            }
        }
        self.plan.facts.push(theirs);
    }

    fn sessions(&mut self) {
        let taken: BTreeSet<SessionId> = self.ours.sessions.values().map(|ours| ours.id).collect();
        let is_free = |id: &SessionId| self.source.keeps_numbers() && !taken.contains(id);
        let mut arriving: Vec<_> = self.theirs.sessions.iter().collect();
        // Those that can keep their numbers go first, so that none is given away.
        arriving.sort_by_key(|(_, theirs)| (!is_free(&theirs.id), theirs.id));

        for (uid, &theirs) in arriving {
            let plan = match self.ours.sessions.get(uid) {
                Some(&ours) => {
                    if !ours.is_same_as(theirs) {
                        self.plan.changed.insert(uid.clone());
                    }
                    SessionPlan::Compare { ours, theirs }
                }
                None if self.was_deleted_before_upgrading(uid) => SessionPlan::LeaveOut { theirs },
                None => SessionPlan::Add { theirs, number: Some(theirs.id).filter(is_free) },
            };
            self.plan.sessions.push((uid.clone(), plan));
        }
    }

    fn notes(&mut self) {
        for (uid, theirs) in &self.theirs.notes {
            match self.ours.notes.get(uid) {
                Some(ours) if theirs.position < ours.position => {
                    self.plan.earlier_notes.push(theirs.clone())
                }
                None if !self.either_has_a_tombstone(uid) => {
                    self.plan.new_notes.push(theirs.clone())
                }
                _ => {}
            }
        }
    }

    fn either_has_a_tombstone(&self, uid: &Uid) -> bool {
        self.ours.tombstones.contains_key(uid) || self.theirs.tombstones.contains_key(uid)
    }

    fn was_deleted_before_upgrading(&self, session: &Uid) -> bool {
        if !self.either_has_a_tombstone(session) {
            return false;
        }
        let key = fields::UNDELETED.of(session);
        // Of equal stamps this gives the last, which is ours.
        let both = [self.theirs, self.ours].into_iter().filter_map(|file| file.facts.get(&key));
        both.max_by_key(|fact| fact.stamp).is_none_or(|latest| !latest.is_set())
    }
}
