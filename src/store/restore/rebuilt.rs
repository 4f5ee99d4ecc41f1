//! The store that `restore` builds, and putting it in place of the file that was there.

use std::collections::HashMap;
use std::fs::File;
use std::iter::zip;
use std::path::PathBuf;

use rusqlite::OpenFlags;

use super::salvage::{Found, Rows};
use crate::error::{Cause, Error, Result};
use crate::ids::{SessionId, Uid};
use crate::store::decisions::operations::Operation;
use crate::store::file::draft::{Draft, Readers};
use crate::store::file::file_state::FileState;
use crate::store::file::own_file::Store;
use crate::store::file::{connection, disk, format};
use crate::store::tx::Tx;
use crate::store::world::World;

/// A number above this, in a damaged file, is itself damage.
const HIGHEST_NUMBER: i64 = 1_000_000;

/// A private file, in one transaction until it is put in place.
pub struct Rebuilt {
    rows: Rows,
    world: &'static dyn World,
}

impl Rebuilt {
    pub fn starting_from(start: Option<Tx>, store: &Store) -> Result<Rebuilt> {
        let mut rows = Rows::empty(format::CURRENT)?;
        if let Some(start) = start {
            connection::copy_pages(start.connection, &mut rows.connection)?;
        }
        rows.connection.execute_batch(
            "PRAGMA foreign_keys = ON; BEGIN; DELETE FROM settings WHERE name = 'copies'",
        )?;
        Ok(Rebuilt { rows, world: store.world })
    }

    pub fn tx(&self) -> Tx<'_> {
        Tx::new(&self.rows.connection, self.world)
    }
}

impl Tx<'_> {
    pub(super) fn never_reuse(self, highest: SessionId) -> Result<()> {
        let sql = "DELETE FROM sqlite_sequence WHERE name = 'sessions' RETURNING seq";
        let used: Option<i64> = self.one(sql, [])?;
        let believed = Some(highest.0).filter(|number| *number <= HIGHEST_NUMBER);
        let sql = "INSERT INTO sqlite_sequence VALUES ('sessions', ?1)";
        self.run(sql, [believed.max(used).unwrap_or(0)])?;
        Ok(())
    }

    /// The numbers of the sessions that any row speaks of.
    pub fn traces_of_sessions(self) -> Result<Vec<SessionId>> {
        let sql = "SELECT * FROM (SELECT id FROM sessions UNION SELECT session FROM participants \
            UNION SELECT session FROM changes) WHERE id BETWEEN 1 AND ?1";
        self.column(sql, [HIGHEST_NUMBER])
    }

    /// For a damaged store: where it has lost a session's own row, or one letter of its uid, a
    /// sound copy says whose number that was.
    pub fn recall_sessions_from(self, copy: Tx) -> Result<()> {
        for id in self.traces_of_sessions()? {
            let uid_in = |file: Tx| file.one::<Uid>("SELECT uid FROM sessions WHERE id = ?1", [id]);
            let Some(theirs) = uid_in(copy)? else {
                continue;
            };
            let differing = |ours: Uid| {
                zip(ours.0.bytes(), theirs.0.bytes()).filter(|bytes| bytes.0 != bytes.1).count()
            };
            let differing = uid_in(self)?.map(differing);
            if differing.is_none_or(|letters| letters == 1) {
                self.copy_rows(copy, "sessions", &format!("WHERE id = {id}"))?;
            }
        }
        Ok(())
    }

    fn copy_rows(self, from: Tx, table: &str, clauses: &str) -> Result<()> {
        for row in from.rows(&format!("SELECT * FROM {table} {clauses}"), [])? {
            self.put_row(&format!("REPLACE INTO {table}"), row)?;
        }
        Ok(())
    }

    /// Only if the other has none in place of one of this file's.
    pub fn take_operations_from(self, later: Tx) -> Result<()> {
        let ours = self.operations()?;
        let theirs = later.operations()?;
        let stamps: HashMap<_, _> =
            theirs.iter().map(|operation| (operation.number, operation.stamp)).collect();
        let is_later = stamps.keys().max() > ours.first().map(|operation| &operation.number);
        let agrees = |operation: &Operation| {
            stamps.get(&operation.number).is_none_or(|stamp| *stamp == operation.stamp)
        };
        if is_later && ours.iter().all(agrees) {
            self.copy_rows(later, "operations", "")?;
            self.copy_rows(later, "decisions", "")?;
            let sql = "DELETE FROM decisions WHERE subject IN (SELECT uid FROM tombstones)";
            self.run(sql, [])?;
        }
        Ok(())
    }

    /// Takes what belongs to the laptop from a later state of the same store: its operations, its
    /// current session and the numbers that it has used.
    pub fn carry_on_from(self, later: Tx) -> Result<()> {
        self.take_operations_from(later)?;
        self.copy_rows(later, "settings", "WHERE name = 'sync'")?;
        let sql = "SELECT uid FROM sessions JOIN current_session ON session = id";
        let current = later.one::<Uid>(sql, [])?;
        if let Some(id) = self.session_with_uid(&current.unwrap_or_default())? {
            self.make_current(id)?;
        }
        let sql = "SELECT seq FROM sqlite_sequence WHERE name = 'sessions'";
        let used = later.one(sql, [])?;
        let mut highest = later.traces_of_sessions()?.pop().into_iter().chain(used);
        highest.try_for_each(|id| self.never_reuse(id))
    }

    /// The sessions that have a seat whose child is neither known nor removed.
    pub fn sessions_with_a_lost_name(self) -> Result<Vec<SessionId>> {
        self.column(
            "SELECT DISTINCT session FROM participants JOIN sessions ON id = session \
                     WHERE camper IS NULL AND NOT deleted AND coalesce(child, '') NOT IN (SELECT \
                     uid FROM tombstones)",
            [],
        )
    }

    /// For choosing the copy to start from.
    pub fn fullness(self) -> Result<impl Ord + use<>> {
        let count = |table| self.one::<i64>(&format!("SELECT count(*) FROM {table}"), []);
        Ok((count("sessions")?, count("changes")?, self.latest_stamp()?))
    }
}

impl Store {
    /// Gives the names under which the old file and its journal are kept. The store's name always
    /// leads to the old file or the new one, wherever this is cut short.
    pub fn replace(&mut self, found: &Found, rebuilt: &Rebuilt) -> Result<Vec<PathBuf>> {
        self.close();
        let swapped = self.swap(found, rebuilt);
        swapped.map_err(|error| self.explain(error.of_the_store()))
    }

    fn swap(&self, found: &Found, Rebuilt { rows, .. }: &Rebuilt) -> Result<Vec<PathBuf>> {
        let Found { path, state, .. } = found;
        self.require_writable()?;
        self.make_folder()?;
        rows.connection.execute_batch("COMMIT")?;
        let draft = disk::with_ending(path, &format!(".unfinished-copy-{:x}", self.world.random()));
        let draft = Draft::write(&rows.connection, draft, path, Readers::OnlyItsOwner, |_| Ok(()))?;
        let require_unchanged = || {
            let changed =
                Error::store("Something else is changing the file, so nothing was restored.");
            (FileState::of(path) == *state)
                .then_some(())
                .ok_or(changed.hint("Let it finish, and type the command again."))
        };
        require_unchanged()?;
        let place = self.copies_beside().place_to_set_aside();
        let set_aside = disk::copy_database(path, &place).and_then(|files| {
            files
                .iter()
                .try_for_each(|file| disk::sync(&File::options().write(true).open(file)?))?;
            Ok(files)
        });
        let set_aside = set_aside.map_err(|cause| Error::file("write", &place, &cause))?;
        disk::sync_folder_of(&place);
        // Another writer's next commit would be lost with the old file. One that is too far gone
        // has none.
        let has_a_journal = disk::is_half_written(path);
        let lock = connection::open(path, OpenFlags::SQLITE_OPEN_READ_WRITE).and_then(|file| {
            file.execute_batch("BEGIN IMMEDIATE")?;
            Ok(file)
        });
        match &lock {
            Err(fault) if fault.is(Cause::Busy) => return Err(fault.clone()),
            // Taking the lock rolls a journal back, which changes the file.
            _ if has_a_journal => {}
            _ => require_unchanged()?,
        }
        // Windows cannot replace a file that is open, which keeps other writers out just as well.
        let _lock = lock.ok().filter(|_| cfg!(unix));
        draft.publish().map_err(|error| {
            error.hint("Close every other program or window that has it open, and try again.")
        })?;
        Ok(set_aside)
    }
}
