//! Taking in the other file's sessions.

use rusqlite::params_from_iter;
use rusqlite::types::Value;

use super::holdings::{HeldSession, SETUP};
use super::{Diverged, Source, Taking};
use crate::error::Result;
use crate::ids::{SessionId, Uid};
use crate::limits;
use crate::session::Header;
use crate::store::tables::logs::Log;

/// What the other file's version did to a session's log.
enum LogOutcome {
    Unchanged,
    Continued,
    /// Neither log continues the other.
    Diverged {
        theirs_stands: bool,
    },
}

impl Taking<'_> {
    pub(super) fn take_sessions(&mut self) -> Result<()> {
        let mut theirs: Vec<_> = self.theirs.sessions.clone().into_iter().collect();
        let keeps_numbers = !matches!(self.source, Source::Sync | Source::Merge);
        let taken = self.here.sessions_deleted_or_not()?;
        let is_free = |id: SessionId| keeps_numbers && taken.binary_search(&id).is_err();
        // Those that can keep their numbers go first, so that none is given away.
        theirs.sort_by_key(|(_, session)| (!is_free(session.id), session.id));
        for (uid, theirs) in theirs {
            match self.ours.sessions.get(&uid).copied() {
                Some(ours) => self.compare(&uid, ours, theirs)?,
                None if self.here.was_deleted_before_upgrading(&uid)? => {
                    self.count_as_deleted_here(theirs)
                }
                None => {
                    let number = Some(theirs.id).filter(|&id| is_free(id));
                    self.add(theirs.id, number)?
                }
            }
        }

        let sessions = &self.ours.sessions;
        for ours in self.changed.iter().filter_map(|uid| sessions.get(uid)) {
            self.here.settle_session(ours.id)?;
        }
        Ok(())
    }

    fn count_as_deleted_here(&mut self, theirs: HeldSession) {
        if !theirs.is_deleted {
            self.done.deleted_here += 1;
        }
    }

    /// With no `number`, it gets the next one.
    fn add(&mut self, there: SessionId, number: Option<SessionId>) -> Result<()> {
        let (Ok(header), Ok(mut log)) = (self.there.stored_header(there), self.there.log(there))
        else {
            return Ok(());
        };
        // One that cannot even be opened may be a newer scorepad's, and is kept as it is.
        if self.source == Source::DamagedStore && Log::default().replay(&header).is_ok() {
            log = Log::default().followed_by(&log, &header).unwrap_or_default();
        }
        let columns = format!("uid, position, utc, utc_offset, timed, day, live, {SETUP}");
        let select = format!("SELECT ?2, {columns} FROM sessions WHERE id = ?1");
        let insert = format!("INSERT INTO sessions (id, {columns})");
        for row in self.there.rows(&select, (there, number))? {
            self.here.put_row(&insert, row)?;
        }
        let id = SessionId(self.here.connection.last_insert_rowid());
        self.numbers.insert(there, id);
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
        Ok(())
    }

    /// For a session that both files have.
    fn compare(&mut self, uid: &Uid, ours: HeldSession, theirs: HeldSession) -> Result<()> {
        let id = ours.id;
        self.numbers.insert(theirs.id, id);
        if theirs.position < ours.position {
            let sql = "UPDATE sessions SET position = ?2 WHERE id = ?1";
            self.here.run(sql, (id, theirs.position))?;
        }
        let outcome = if ours.is_same_as(theirs) {
            LogOutcome::Unchanged
        } else {
            self.take_log(uid, id, theirs.id)?
        };
        match outcome {
            LogOutcome::Diverged { theirs_stands } => {
                self.done.diverged.push(Diverged { session: id, theirs_stands })
            }
            LogOutcome::Continued => self.done.continued.push(id),
            LogOutcome::Unchanged if ours.is_deleted => self.count_as_deleted_here(theirs),
            LogOutcome::Unchanged => self.done.unchanged += 1,
        }
        Ok(())
    }

    fn take_log(&mut self, uid: &Uid, id: SessionId, there: SessionId) -> Result<LogOutcome> {
        let before = self.here.log(id).unwrap_or_default();
        let arriving = self.log_to_take(id, &before, there)?;
        let known = self.here.versions(id, uid)?;
        let after = self.here.choose_log(id, arriving.clone())?;
        self.changed.insert(uid.clone());

        if let Some(arriving) = arriving {
            if !after.continues(&before) {
                return Ok(LogOutcome::Diverged { theirs_stands: true });
            }
            let was_seen_before = known.iter().any(|log| log.continues(&arriving));
            if !after.continues(&arriving) && !was_seen_before {
                return Ok(LogOutcome::Diverged { theirs_stands: false });
            }
        }
        Ok(if after == before { LogOutcome::Unchanged } else { LogOutcome::Continued })
    }

    /// The other file's version, unless it is not to be believed. A log that does not replay to its
    /// stored result loses to one that does, and adds only what it has after that one's end.
    fn log_to_take(&self, id: SessionId, ours: &Log, there: SessionId) -> Result<Option<Log>> {
        let Ok(theirs) = self.there.log(there) else {
            return Ok(None);
        };
        let is_ours_sound = self.here.adds_up(id);
        let is_theirs_sound = self.there.adds_up(there);
        if is_ours_sound && !is_theirs_sound {
            return Ok(believable_part(theirs, ours, &self.here.stored_header(id)?));
        }
        if is_theirs_sound && !is_ours_sound {
            self.mend(id, ours, there, &theirs)?;
        }
        if self.source == Source::DamagedStore && !theirs.is_longer_than(ours) {
            return Ok(None);
        }
        Ok(Some(theirs))
    }

    /// Gives an unsound session the other file's set-up, and as much of its own log as makes sense.
    fn mend(&self, id: SessionId, ours: &Log, there: SessionId, theirs: &Log) -> Result<()> {
        let select = format!("SELECT {SETUP} FROM sessions WHERE id = ?1");
        let update =
            format!("UPDATE sessions SET ({SETUP}) = (?, ?, ?, ?, ?, ?, ?, ?) WHERE id = ?");
        for mut row in self.there.rows(&select, [there])? {
            row.push(Value::Integer(id.0));
            self.here.run(&update, params_from_iter(row))?;
        }
        let mended = believable_part(ours.clone(), theirs, &self.here.stored_header(id)?);
        self.here.write_log(id, mended.as_ref().unwrap_or(theirs))
    }
}

/// The sound log with whatever the doubtful one has after its end, or else the doubtful one if it
/// can be replayed at all.
fn believable_part(doubtful: Log, sound: &Log, header: &Header) -> Option<Log> {
    if let Some(joined) = sound.followed_by(&doubtful, header) {
        return Some(joined);
    }
    if doubtful.replay(header).is_ok() { Some(doubtful) } else { None }
}
