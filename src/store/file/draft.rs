//! Writing a copy of a database: whole, verified and private, or not at all.

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::Connection;

use super::{connection, disk};
use crate::error::{Cause, Error, Result};
use crate::store::tx::Tx;

/// A verified copy that does not have its name yet. Dropped, it leaves nothing behind.
pub struct Draft {
    path: PathBuf,
    destination: PathBuf,
}

impl Draft {
    /// The copy is no more open than `store`, nor than the file that it is to replace.
    pub fn write(
        source: &Connection,
        store: &Path,
        path: PathBuf,
        destination: &Path,
    ) -> Result<Draft> {
        // Copying can hide damage as well as carry it, so both ends are verified.
        Tx::on(source).verify()?;
        let draft = Draft {
            path,
            destination: destination.to_owned(),
        };
        draft.clear();
        let file = disk::create_like(&draft.path, &[store, destination])
            .map_err(|cause| draft.cannot_write(&cause))?;
        draft.fill(source).map_err(|fault| {
            let error = Error::input(format!("Cannot write {}. {fault}", destination.display()));
            match fault.hint.as_ref() {
                Some(hint) if !fault.is(Cause::Damaged) => error.hint(hint),
                _ => error.hint("Try again, or choose another disk."),
            }
        })?;
        disk::sync(&file).map_err(|cause| draft.cannot_write(&cause))?;
        Ok(draft)
    }

    fn fill(&self, source: &Connection) -> Result<()> {
        source.execute(
            "VACUUM INTO CAST(?1 AS TEXT)",
            [self.path.as_os_str().as_encoded_bytes()],
        )?;
        Tx::on(&connection::open_to_read(&self.path)?).verify()
    }

    pub fn publish(self) -> Result<()> {
        disk::remove_journals(&self.destination)
            .and_then(|()| fs::rename(&self.path, &self.destination))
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
