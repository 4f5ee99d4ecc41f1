//! Taking in the other file's sessions.

use rusqlite::params_from_iter;
use rusqlite::types::Value;

use super::holdings::{HeldSession, SETUP};
use super::{Source, Taking};
use crate::error::Result;
use crate::ids::{SessionId, Uid};
use crate::limits;
use crate::store::tables::logs::Log;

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
                    self.done.deleted_here += usize::from(!theirs.is_deleted)
                }
                None => self.add(theirs.id, is_free(theirs.id))?,
            }
        }

        let sessions = &self.ours.sessions;
        for ours in self.changed.iter().filter_map(|uid| sessions.get(uid)) {
            self.here.settle_session(ours.id)?;
        }
        Ok(())
    }

    fn add(&mut self, there: SessionId, keeps_its_number: bool) -> Result<()> {
        let (Ok(header), Ok(mut log)) = (self.there.stored_header(there), self.there.log(there))
        else {
            return Ok(());
        };
        // One that cannot even be opened may be a newer scorepad's, and is kept as it is.
        if self.source == Source::DamagedStore && Log::default().replay(&header).is_ok() {
            log = Log::default().followed_by(&log, &header).unwrap_or_default();
        }
        let columns = format!("uid, position, utc, utc_offset, timed, day, live, {SETUP}");
        let select = format!("SELECT iif(?2, id, NULL), {columns} FROM sessions WHERE id = ?1");
        let insert = format!("INSERT INTO sessions (id, {columns})");
        for row in self.there.rows(&select, (there, keeps_its_number))? {
            self.here.put_row(&insert, row)?;
        }
        let id = SessionId(self.here.connection.last_insert_rowid());
        self.numbers.insert(there, id);
        self.done.renumbered.extend((id != there).then_some((there, id)));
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

    fn compare(&mut self, uid: &Uid, ours: HeldSession, theirs: HeldSession) -> Result<()> {
        let id = ours.id;
        self.numbers.insert(theirs.id, id);
        if theirs.position < ours.position {
            let sql = "UPDATE sessions SET position = ?2 WHERE id = ?1";
            self.here.run(sql, (id, theirs.position))?;
        }
        let mut before = Log::default();
        let mut after = Log::default();
        if (ours.setup, ours.log) != (theirs.setup, theirs.log) {
            before = self.here.log(id).unwrap_or_default();
            let arriving = self.log_to_take(id, &before, theirs.id)?;
            let known = self.here.versions(id, uid)?;
            after = self.here.choose_log(id, arriving.clone())?;
            self.changed.insert(uid.clone());
            let is_new = |log: &Log| !known.iter().any(|known| known.continues(log));
            if let Some(arriving) = arriving
                && (!after.continues(&before) || !after.continues(&arriving) && is_new(&arriving))
            {
                self.done.diverged.push((id, !after.continues(&before)));
                return Ok(());
            }
        }
        match (after == before, ours.is_deleted) {
            (false, _) => self.done.continued.push(id),
            (true, true) => self.done.deleted_here += usize::from(!theirs.is_deleted),
            (true, false) => self.done.unchanged += 1,
        }
        Ok(())
    }

    /// The other file's version, unless it is not to be believed. A log that does not replay to its
    /// stored result loses to one that does, and adds only what it has after that one's end.
    fn log_to_take(&self, id: SessionId, ours: &Log, there: SessionId) -> Result<Option<Log>> {
        let Ok(theirs) = self.there.log(there) else {
            return Ok(None);
        };
        let is_ours_sound = self.here.adds_up(id);
        let is_theirs_sound = self.there.adds_up(there);
        if is_theirs_sound && !is_ours_sound {
            let select = format!("SELECT {SETUP} FROM sessions WHERE id = ?1");
            for mut row in self.there.rows(&select, [there])? {
                row.push(Value::Integer(id.0));
                let sql = format!(
                    "UPDATE sessions SET ({SETUP}) = (?, ?, ?, ?, ?, ?, ?, ?) WHERE id = ?"
                );
                self.here.run(&sql, params_from_iter(row))?;
            }
            let header = self.here.stored_header(id)?;
            let mended = theirs
                .followed_by(ours, &header)
                .or(ours.replay(&header).is_err().then(|| theirs.clone()));
            self.here.write_log(id, mended.as_ref().unwrap_or(ours))?;
        } else if is_ours_sound && !is_theirs_sound {
            let header = self.here.stored_header(id)?;
            return Ok(ours
                .followed_by(&theirs, &header)
                .or(theirs.replay(&header).is_ok().then_some(theirs)));
        }
        Ok((self.source != Source::DamagedStore || theirs.is_longer_than(ours)).then_some(theirs))
    }
}
