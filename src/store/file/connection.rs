//! Opening a database, and copying one without a word of SQL.

use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, OpenFlags};
use tempfile::TempDir;

use super::disk;
use crate::error::{Error, Result};
use crate::store::errors;

/// How long to wait for another writer, in naps of `RETRY_INTERVAL`.
const BUSY_TIMEOUT: Duration = Duration::from_secs(8);
/// Short and even, so that a writer that has waited long is not starved by fresh ones.
const RETRY_INTERVAL: Duration = Duration::from_millis(4);

pub fn open(path: &Path, access: OpenFlags) -> Result<Connection> {
    let mut connection =
        Connection::open_with_flags(path, access | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    connection.busy_handler(Some(|naps: i32| {
        std::thread::sleep(RETRY_INTERVAL);
        RETRY_INTERVAL * naps.unsigned_abs() < BUSY_TIMEOUT
    }))?;
    connection.set_prepared_statement_cache_capacity(64);
    Ok(connection)
}

pub fn open_to_read(path: &Path) -> Result<Connection> {
    open(path, OpenFlags::SQLITE_OPEN_READ_ONLY)
}

pub fn in_memory() -> Result<Connection> {
    open(Path::new(":memory:"), OpenFlags::SQLITE_OPEN_READ_WRITE)
}

/// This also undoes WAL, if another tool has switched to it. The cache may grow to 24 MB, so that
/// a large import seldom writes a page twice. More would take a large sync past 150 MB.
pub fn prepare_to_write(connection: &Connection) -> Result<()> {
    Ok(connection.execute_batch(
        "PRAGMA journal_mode = TRUNCATE; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; \
         PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA cache_size = -24576",
    )?)
}

/// Puts one database's pages in place of another's, in one transaction.
pub fn copy_pages(from: &Connection, to: &mut Connection) -> Result<()> {
    match Backup::new(from, to)?.step(-1)? {
        StepResult::Done => Ok(()),
        _ => Err(errors::busy()),
    }
}

pub fn copy_into_memory(from: &Connection) -> Result<Connection> {
    let mut copy = in_memory()?;
    copy_pages(from, &mut copy)?;
    Ok(copy)
}

/// A database's files in a private folder, where SQLite may roll a journal back.
pub struct Scratch {
    pub path: PathBuf,
    _folder: TempDir,
}

impl Scratch {
    pub fn new() -> Result<Scratch> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.prefix("scorepad-").tempdir();
        let folder =
            folder.map_err(|cause| Error::file("write to", &std::env::temp_dir(), &cause))?;
        Ok(Scratch { path: folder.path().join("scratch.db"), _folder: folder })
    }

    /// The files as they lie on the disk. Closing one drops this process's locks on it, so none may
    /// be held.
    pub fn of(database: &Path) -> Result<Scratch> {
        let scratch = Scratch::new()?;
        disk::copy_database(database, &scratch.path)
            .map_err(|cause| errors::cannot_open(&cause))?;
        Ok(scratch)
    }

    pub fn open(&self) -> Result<Connection> {
        let access = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE;
        let file = open(&self.path, access)?;
        // This fails on a damaged file, which is still worth reading.
        file.execute_batch("PRAGMA secure_delete = ON; PRAGMA synchronous = OFF").ok();
        Ok(file)
    }
}
