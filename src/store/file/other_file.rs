//! Another scorepad file, read as it stood when it was opened, and never changed.

use std::path::{Path, PathBuf};

use rusqlite::Connection;

use super::connection::{self, Scratch};
use super::{disk, format};
use crate::advice::Advice;
use crate::command_line::CommandLine;
use crate::error::{Cause, Error, Result};
use crate::message::Message;
use crate::store::errors;
use crate::store::tx::Tx;

pub struct OtherFile {
    path: PathBuf,
    pub(in crate::store) connection: Connection,
}

impl OtherFile {
    /// Refuses a file that is not sound. An older format reads as today's.
    pub fn open(path: &Path) -> Result<OtherFile> {
        path.metadata().map_err(|cause| Error::file("read", path, &cause))?;
        let connection = in_todays_format(&disk::absolute(path), Care::VerifyEveryRow)
            .map_err(|error| as_input(error, path))?;
        Ok(OtherFile { path: path.to_owned(), connection })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn read<T>(&self, job: impl FnOnce(Tx) -> Result<T>) -> Result<T> {
        job(self.tx()).map_err(|error| as_input(error, &self.path))
    }

    /// Does a job on a private copy.
    pub fn rehearse<T>(&self, job: impl FnOnce(Tx) -> Result<T>) -> Result<T> {
        self.read(|tx| job(Tx::on(&format::copy_to_rehearse_on(tx.connection)?)))
    }

    pub fn tx(&self) -> Tx<'_> {
        Tx::on(&self.connection)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Care {
    VerifyEveryRow,
    /// Damage shows only if it is come upon.
    Trust,
}

pub(super) fn in_todays_format(path: &Path, care: Care) -> Result<Connection> {
    let connection = untouched(path)?;
    let version = format::version(&connection)?;
    if version == format::BLANK {
        return Err(Error::store("The file is empty.").because(Cause::Damaged));
    }
    if care == Care::VerifyEveryRow {
        Tx::on(&connection).verify()?;
        if !Tx::on(&connection).matches_its_digest()? {
            return Err(errors::damaged_by("it has changed since `sync` wrote it"));
        }
    }
    if version < format::CURRENT {
        return format::upgraded_copy(&connection);
    }
    Ok(connection)
}

/// One state of a file, with nothing written to it or beside it.
pub(in crate::store) fn untouched(path: &Path) -> Result<Connection> {
    let uses_wal = format::inspect(path)?.is_some_and(|header| header.uses_wal);
    if !uses_wal {
        let connection = connection::open_to_read(path)?;
        connection.execute_batch("BEGIN")?;
        match format::version(&connection) {
            Ok(_) => return Ok(connection),
            // A crash has left a journal, and rolling that back is a write.
            Err(fault) if !fault.is(Cause::Busy) && disk::is_half_written(path) => {}
            Err(fault) => return Err(fault),
        }
    }
    let scratch = Scratch::of(path)?;
    let copy = connection::copy_into_memory(&scratch.open()?)?;
    Ok(copy)
}

/// The advice for a fault of the store's own would be wrong for another file.
fn as_input(error: Error, path: &Path) -> Error {
    let hint: Message = match error.cause {
        Some(Cause::Damaged) => {
            let restore = CommandLine::new("restore --db").path(path).in_shell();
            let purpose = "If it is a scorepad file, and you want to save what is left of it";
            Advice::goal(purpose, restore).into()
        }
        Some(Cause::NewerFormat | Cause::AnotherProgramsFile) => {
            let backup = CommandLine::new("backup").in_shell();
            Advice::ending("Use a file that the same or an older scorepad made with", backup).into()
        }
        Some(Cause::Busy) => error.hint.clone().unwrap_or_default(),
        _ => {
            "Make sure that its disk is plugged in and that you may read it, and try again.".into()
        }
    };
    Error { cause: error.cause, ..Error::input(error.to_string()) }
        .within(path.display())
        .hint(hint)
}
