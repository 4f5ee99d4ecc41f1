//! Writing a copy of a database: whole and verified, or not at all.

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, OpenFlags};

use super::{connection, disk};
use crate::error::{Cause, Error, Result};
use crate::store::tx::Tx;

/// Who may read a copy.
#[derive(Clone, Copy, PartialEq)]
pub enum Readers {
    OnlyItsOwner,
    /// Whoever can read the file that it replaces, or else any new file.
    AsUsual,
}

/// A verified copy that does not have its name yet. Dropped, it leaves nothing behind.
pub struct Draft {
    path: PathBuf,
    destination: PathBuf,
}

impl Draft {
    /// Copies the pages as they are, so verifying the copy verifies the source too. `edit` has the
    /// copy first.
    pub fn write(
        source: &Connection,
        path: PathBuf,
        destination: &Path,
        readers: Readers,
        edit: impl FnOnce(Tx) -> Result<()>,
    ) -> Result<Draft> {
        let draft = Draft { path, destination: destination.to_owned() };
        draft.clear();
        let model = Some(destination).filter(|_| readers == Readers::AsUsual);
        let file =
            disk::create_like(&draft.path, model).map_err(|cause| draft.cannot_write(&cause))?;
        if let Err(fault) = draft.fill(source, edit) {
            Tx::on(source).verify()?;
            let error = Error::input(format!("Cannot write {}. {fault}", destination.display()));
            return Err(match fault.hint.as_ref() {
                Some(hint) if !fault.is(Cause::Damaged) => error.hint(hint),
                _ => error.hint("Try again, or choose another disk."),
            });
        }
        if let Some(model) = model {
            disk::give_access_like(&file, model);
        }
        disk::sync(&file).map_err(|cause| draft.cannot_write(&cause))?;
        Ok(draft)
    }

    fn fill(&self, source: &Connection, edit: impl FnOnce(Tx) -> Result<()>) -> Result<()> {
        let mut copy = connection::open(&self.path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        let with_no_journal =
            "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA secure_delete = ON";
        copy.execute_batch(with_no_journal)?;
        connection::copy_pages(source, &mut copy)?;
        // A source that another tool has switched to WAL passes that on.
        copy.execute_batch(with_no_journal)?;
        edit(Tx::on(&copy))?;
        Tx::on(&copy).verify()
    }

    pub fn publish_as(mut self, destination: PathBuf) -> Result<()> {
        self.destination = destination;
        self.publish()
    }

    pub fn publish(self) -> Result<()> {
        disk::remove_journals(&self.destination)
            .and_then(|()| disk::rename(&self.path, &self.destination))
            .map_err(|cause| self.cannot_write(&cause))?;
        disk::sync_folder_of(&self.destination);
        Ok(())
    }

    fn cannot_write(&self, cause: &std::io::Error) -> Error {
        Error::file("write", &self.destination, cause)
    }

    fn clear(&self) {
        disk::remove_journals(&self.path).ok();
        fs::remove_file(&self.path).ok();
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        self.clear();
    }
}
