//! Putting a rebuilt store in place of the file that was there, which is kept.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use rusqlite::{Connection, OpenFlags};

use super::salvage::Found;
use super::union::Rebuilt;
use crate::error::{Cause, Error, Kind, Result};
use crate::store::file::connection::{self, Bytes};
use crate::store::file::draft::Draft;
use crate::store::file::own_file::Store;
use crate::store::file::{disk, errors};
use crate::store::tx::new_uid;

impl Store {
    /// Gives the names under which the old file and its journal are kept. The store's name always
    /// leads to the old file or the new one, wherever this is cut short.
    pub fn replace(&mut self, found: &Found, rebuilt: &Rebuilt) -> Result<Vec<PathBuf>> {
        self.close();
        let mut set_aside = Vec::new();
        if let Err(error) = self.swap(found, rebuilt, &mut set_aside) {
            if Bytes::read(&found.path).is_ok_and(|bytes| bytes == found.bytes) {
                for spare in set_aside {
                    fs::remove_file(spare).ok();
                }
            }
            return Err(self.explain(Error {
                kind: Kind::Store,
                ..error
            }));
        }
        Ok(set_aside)
    }

    /// Ends the warnings about a store that went missing, once its copies have nothing more to give.
    pub fn mark_restored(&self) -> Result<()> {
        self.copies_beside().unmark()
    }

    fn swap(&self, found: &Found, rebuilt: &Rebuilt, set_aside: &mut Vec<PathBuf>) -> Result<()> {
        self.require_writable()?;
        self.make_folder()?;
        let path = &found.path;
        // A missing store, or one that was started in its place, says nothing of how open it was.
        let model = match self.safety_copies().into_iter().next() {
            Some(copy) if self.went_missing() => copy,
            _ => path.clone(),
        };
        let draft = disk::with_ending(path, &format!(".unfinished-copy-{}", new_uid().0));
        let draft = Draft::write(&rebuilt.connection, &model, draft, path)?;
        if Bytes::read(path)? != found.bytes {
            return Err(changed_meanwhile());
        }
        let place = self.copies_beside().place_to_set_aside();
        for (ending, bytes) in found.bytes.parts() {
            let aside = disk::with_ending(&place, ending);
            let cannot_write = |cause| Error::file("write", &aside, &cause);
            let mut file = disk::create_like(&aside, &[path]).map_err(cannot_write)?;
            set_aside.push(aside.clone());
            file.write_all(bytes).map_err(cannot_write)?;
            disk::sync(&file).map_err(cannot_write)?;
        }
        disk::sync_folder_of(&place);
        let lock = Lock::take(path, &found.bytes)?;
        // Windows cannot replace a file that is open, which keeps other writers out just as well.
        let _lock = lock.filter(|_| cfg!(unix));
        draft.publish().map_err(|error| {
            error.hint("Close every other program or window that has it open, and try again.")
        })
    }
}

fn changed_meanwhile() -> Error {
    Error::store("Something else is changing the file, so nothing was restored.")
        .hint("Let it finish, and type the command again.")
}

/// Keeps other writers out of the old file, whose next commit would be lost with it.
struct Lock {
    _connection: Connection,
    /// Closing it would drop the lock.
    _file: File,
}

impl Lock {
    /// `None` for a file so far gone that nobody can write to it.
    fn take(path: &Path, expected: &Bytes) -> Result<Option<Lock>> {
        if expected.database.is_empty() {
            return Ok(None);
        }
        let mut file = File::open(path).map_err(|cause| errors::cannot_open(&cause))?;
        let connection = connection::open(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        match connection
            .execute_batch("BEGIN IMMEDIATE")
            .map_err(Error::from)
        {
            Ok(()) => {}
            Err(fault) if fault.is(Cause::Busy) => return Err(fault),
            Err(_) => return Ok(None),
        }
        let mut now = Vec::new();
        file.read_to_end(&mut now)
            .map_err(|cause| errors::cannot_open(&cause))?;
        // Taking the lock has rolled any journal back. If that was a live writer's, it has
        // committed instead, and the file's count of changes has gone up.
        let has_changed = if expected.journal.is_empty() {
            now != expected.database
        } else {
            now.get(24..28) > expected.database.get(24..28)
        };
        if has_changed {
            return Err(changed_meanwhile());
        }
        Ok(Some(Lock {
            _connection: connection,
            _file: file,
        }))
    }
}
