//! The SQL for taking in the other file's sessions.

use std::collections::HashMap;

use rusqlite::params_from_iter;
use rusqlite::types::Value;

use super::conflicts::Rivals;
use super::holdings::{HeldSession, SETUP};
use super::logs::{self, LogOutcome, LogPlan, Version};
use super::plan::SessionPlan;
use super::source::Source;
use super::taken_in::TakenIn;
use crate::error::Result;
use crate::ids::{SessionId, Uid};
use crate::limits;
use crate::store::log::Log;
use crate::store::tx::Tx;

pub struct SessionTaker<'a> {
    pub here: Tx<'a>,
    pub there: Tx<'a>,
    pub source: Source,
    pub done: &'a mut TakenIn,
}

fn version(file: Tx, id: SessionId, log: Log) -> Result<Version> {
    let sound_header = if file.adds_up(id) { Some(file.stored_header(id)?) } else { None };
    Ok(Version { log, sound_header })
}

impl SessionTaker<'_> {
    /// Gives the number here of each of the other file's sessions.
    pub fn take(mut self, plans: &[(Uid, SessionPlan)]) -> Result<HashMap<SessionId, SessionId>> {
        let mut numbers = HashMap::new();
        for (uid, plan) in plans {
            match *plan {
                SessionPlan::Add { theirs, number } => {
                    numbers.extend(self.add(theirs.id, number)?.map(|id| (theirs.id, id)));
                }
                SessionPlan::Compare { ours, theirs } => {
                    numbers.insert(theirs.id, ours.id);
                    self.compare(uid, ours, theirs)?;
                }
                SessionPlan::LeaveOut { theirs } => self.count_as_deleted_here(theirs),
            }
        }
        Ok(numbers)
    }

    fn count_as_deleted_here(&mut self, theirs: HeldSession) {
        if !theirs.is_deleted {
            self.done.deleted_here += 1;
        }
    }

    /// Gives its number here, unless it cannot be read.
    fn add(&mut self, there: SessionId, number: Option<SessionId>) -> Result<Option<SessionId>> {
        let (Ok(header), Ok(log)) = (self.there.stored_header(there), self.there.log(there)) else {
            return Ok(None);
        };
        let log = logs::log_to_add(log, &header, self.source);
        let columns = format!("uid, position, utc, utc_offset, timed, day, live, {SETUP}");
        let select = format!("SELECT ?2, {columns} FROM sessions WHERE id = ?1");
        let insert = format!("INSERT INTO sessions (id, {columns})");
        for row in self.there.rows(&select, (there, number))? {
            self.here.put_row(&insert, row)?;
        }
        let id = SessionId(self.here.connection.last_insert_rowid());
        if id != there {
            self.done.renumbered.push((there, id));
        }
        self.here.write_log(id, &log)?;
        if !self.here.settle_session(id)? {
            self.done.not_replayed.push(id);
            if let Ok(Some(listing)) = self.there.stored_listing(there) {
                let slots = header.seats.max(log.slots()).min(limits::ENTRIES);
                self.here.save_outcome(id, slots, &listing.outcome)?;
            }
        }
        Ok(Some(id))
    }

    fn compare(&mut self, uid: &Uid, ours: HeldSession, theirs: HeldSession) -> Result<()> {
        let id = ours.id;
        if theirs.position < ours.position {
            let sql = "UPDATE sessions SET position = ?2 WHERE id = ?1";
            self.here.run(sql, (id, theirs.position))?;
        }
        let outcome = if ours.is_same_as(theirs) {
            LogOutcome::Unchanged
        } else {
            self.take_log(uid, ours, theirs)?
        };
        match outcome {
            LogOutcome::Diverged => self.done.diverged.push(id),
            LogOutcome::Continued => self.done.continued.push(id),
            LogOutcome::Unchanged if ours.is_deleted => self.count_as_deleted_here(theirs),
            LogOutcome::Unchanged => self.done.unchanged += 1,
        }
        Ok(())
    }

    fn take_log(
        &mut self,
        uid: &Uid,
        held_here: HeldSession,
        held_there: HeldSession,
    ) -> Result<LogOutcome> {
        let id = held_here.id;
        let there = held_there.id;
        let ours = version(self.here, id, self.here.log(id).unwrap_or_default())?;
        let LogPlan { mended, arriving } = match self.there.log(there) {
            Ok(log) => logs::plan_log(&ours, version(self.there, there, log)?, self.source),
            Err(_) => LogPlan { mended: None, arriving: None },
        };
        if let Some(mended) = mended {
            self.copy_setup(there, id)?;
            self.here.write_log(id, &mended)?;
        }
        let known = self.here.versions(id, uid)?;
        let after = self.here.choose_log(id, arriving.clone())?;
        let outcome = LogOutcome::of(&ours.log, &known, arriving.as_ref(), &after);
        if let Some(theirs) = arriving
            && self.source.is_another_laptops()
            && ours.sound_header.is_some()
            && !held_here.is_deleted
            && !held_there.is_deleted
            && !logs::has_heard_of(&known, &theirs)
            && !logs::has_heard_of(&self.there.versions(there, uid)?, &ours.log)
        {
            self.done.rivals.push(Rivals::Logs { session: id, ours: ours.log, theirs });
        }
        Ok(outcome)
    }

    fn copy_setup(&self, there: SessionId, id: SessionId) -> Result<()> {
        let select = format!("SELECT {SETUP} FROM sessions WHERE id = ?1");
        let update =
            format!("UPDATE sessions SET ({SETUP}) = (?, ?, ?, ?, ?, ?, ?, ?) WHERE id = ?");
        for mut row in self.there.rows(&select, [there])? {
            row.push(Value::Integer(id.0));
            self.here.run(&update, params_from_iter(row))?;
        }
        Ok(())
    }
}
