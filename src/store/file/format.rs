//! Knowing our own file, making a new one, and upgrading an old one.

use std::io::{ErrorKind, Read};
use std::path::Path;

use rusqlite::Connection;

use super::{connection, disk};
use crate::error::Result;
use crate::store::errors;
use crate::store::tx::Tx;

/// "ScPd".
pub const APPLICATION_ID: u32 = 0x5363_5064;
pub const SQLITE_MARK: &[u8] = b"SQLite format 3\0";
pub const HEADER_LENGTH: usize = 100;

/// Step N makes format N out of the one before.
const MIGRATIONS: &[&str] = &[
    include_str!("../migrations/1.sql"),
    include_str!("../migrations/2.sql"),
    concat!(include_str!("../migrations/3.sql"), include_str!("../migrations/3-facts.sql")),
    include_str!("../migrations/4.sql"),
];

/// The tables that the migrations end with. Making them directly is several times quicker, and many
/// commands need an empty store to compare with.
const SCHEMA: &str = include_str!("../schema.sql");

/// The format of a file with no tables yet.
pub const BLANK: u32 = 0;
pub const CURRENT: u32 = MIGRATIONS.len() as u32;

/// What the first bytes of a SQLite file say.
#[derive(Clone, Copy)]
pub struct FileHeader {
    pub application_id: u32,
    pub version: u32,
    pub page_size: u32,
    pub uses_wal: bool,
}

impl FileHeader {
    pub fn read(bytes: &[u8]) -> Option<FileHeader> {
        let bytes = bytes.get(..HEADER_LENGTH)?;
        let number = |at: usize, size: usize| {
            bytes[at..at + size].iter().fold(0, |sum, &byte| sum << 8 | u32::from(byte))
        };
        Some(FileHeader {
            application_id: number(68, 4),
            version: number(60, 4),
            page_size: number(16, 2),
            uses_wal: bytes[18] == 2,
        })
    }
}

/// Refuses a file that is not ours before SQLite sees it, since opening can change a database.
/// Gives `None` where there is nothing to go by yet.
pub fn inspect(path: &Path) -> Result<Option<FileHeader>> {
    let was_being_written = disk::is_half_written(path);
    let length = match path.metadata() {
        Ok(file) if file.is_file() => file.len(),
        Ok(_) => return Err(errors::cannot_open(&"it is a folder or a device")),
        Err(cause) if cause.kind() == ErrorKind::NotFound => return Ok(None),
        Err(cause) => return Err(errors::cannot_open(&cause)),
    };
    if length == 0 {
        return Ok(None);
    }
    let bytes = first_bytes(path).map_err(|cause| errors::cannot_open(&cause))?;
    // SQLite will wait for a file that is half written, or roll it back.
    let is_settled = || !was_being_written && !disk::is_half_written(path);
    if !bytes.starts_with(SQLITE_MARK) {
        if is_settled() {
            return Err(errors::not_sqlite());
        }
        return Ok(None);
    }
    let cut_off = || errors::damaged_by("it is cut off");
    let header = FileHeader::read(&bytes).ok_or_else(cut_off)?;
    check(header.application_id, header.version)?;
    // SQLite notices missing pages, but would fill a cut-off last page with zeros.
    if !length.is_multiple_of(header.page_size.into()) && is_settled() {
        return Err(cut_off());
    }
    Ok(Some(header))
}

/// Whether a file has scorepad's mark, however damaged the rest of it is.
pub fn starts_like_a_store(path: &Path) -> bool {
    let header = first_bytes(path).ok().and_then(|bytes| FileHeader::read(&bytes));
    header.is_some_and(|header| header.application_id == APPLICATION_ID)
}

fn first_bytes(path: &Path) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(HEADER_LENGTH);
    std::fs::File::open(path)?.take(HEADER_LENGTH as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn check(application_id: u32, version: u32) -> Result<()> {
    match version {
        _ if application_id != APPLICATION_ID => Err(errors::foreign()),
        BLANK => Err(errors::damaged_by("it names no format")),
        1..=CURRENT => Ok(()),
        _ => Err(errors::newer(version)),
    }
}

pub fn pragma(connection: &Connection, name: &str) -> Result<u32> {
    Ok(connection.pragma_query_value(None, name, |row| row.get::<_, i32>(0))?.cast_unsigned())
}

/// Inside a transaction: the file's format. Refuses one that is not ours.
pub fn version(connection: &Connection) -> Result<u32> {
    let application_id = pragma(connection, "application_id")?;
    let version = pragma(connection, "user_version")?;
    if (application_id, version) == (0, BLANK) && pragma(connection, "schema_version")? == 0 {
        return Ok(BLANK);
    }
    check(application_id, version)?;
    Ok(version)
}

pub fn create(connection: &Connection, version: u32) -> Result<()> {
    connection.pragma_update(None, "application_id", APPLICATION_ID)?;
    apply(connection, &MIGRATIONS[..version as usize])
}

/// An empty store in memory.
pub fn empty(version: u32) -> Result<Connection> {
    let connection = connection::in_memory()?;
    if version == CURRENT {
        connection.pragma_update(None, "application_id", APPLICATION_ID)?;
        connection.pragma_update(None, "user_version", CURRENT)?;
        connection.execute_batch(SCHEMA)?;
    } else {
        create(&connection, version)?;
    }
    Ok(connection)
}

/// A private copy in today's format. The file itself is only read.
pub fn upgraded_copy(file: &Connection) -> Result<Connection> {
    let copy = connection::copy_into_memory(file)?;
    upgrade(&copy)?;
    Ok(copy)
}

/// The same, in a transaction that is never committed.
pub fn copy_to_rehearse_on(file: &Connection) -> Result<Connection> {
    let copy = upgraded_copy(file)?;
    copy.execute_batch("PRAGMA foreign_keys = ON; BEGIN")?;
    Ok(copy)
}

/// Only for a private copy, since it is not done in one transaction.
pub fn upgrade(copy: &Connection) -> Result<()> {
    if pragma(copy, "user_version")? < CURRENT {
        upgrade_by(copy, MIGRATIONS)?;
        let transaction = copy.unchecked_transaction()?;
        Tx::on(copy).complete_old_results()?;
        Tx::on(copy).give_notes_their_checksums()?;
        Tx::on(copy).settle_roster()?;
        transaction.commit()?;
    }
    Ok(())
}

fn upgrade_by(copy: &Connection, steps: &[&str]) -> Result<()> {
    // With them on, rebuilding a table would cascade.
    copy.execute_batch("PRAGMA foreign_keys = OFF; PRAGMA secure_delete = ON")?;
    apply(copy, steps)?;
    Ok(copy.execute_batch("PRAGMA foreign_keys = ON")?)
}

/// Runs the steps that are still due.
fn apply(connection: &Connection, steps: &[&str]) -> Result<()> {
    let done = pragma(connection, "user_version")? as usize;
    for (version, step) in (1..).zip(steps).skip(done) {
        connection.execute_batch(step)?;
        connection.pragma_update(None, "user_version", version)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn statements(store: &Connection) -> String {
        let sql = "SELECT sql || ';' FROM sqlite_schema WHERE name NOT LIKE 'sqlite%'";
        Tx::on(store).column::<String>(sql, []).unwrap().join("\n\n")
    }

    #[test]
    fn the_schema_file_is_what_the_migrations_make() {
        let migrated = connection::in_memory().unwrap();
        create(&migrated, CURRENT).unwrap();
        if std::env::var_os("SCOREPAD_BLESS").is_some() {
            let heading =
                "-- Written from the migrations by: SCOREPAD_BLESS=1 cargo test schema_file";
            let file = concat!(env!("CARGO_MANIFEST_DIR"), "/src/store/schema.sql");
            return std::fs::write(file, format!("{heading}\n\n{}\n", statements(&migrated)))
                .unwrap();
        }

        let quick = empty(CURRENT).unwrap();
        assert_eq!(statements(&quick), statements(&migrated), "see the top of schema.sql");
        assert_eq!(version(&quick), version(&migrated));
        assert_eq!(Tx::on(&quick).hash_of_contents(), Tx::on(&migrated).hash_of_contents());
    }

    #[test]
    fn a_table_that_an_upgrade_rebuilds_takes_nothing_with_it() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("camp.db");
        std::fs::write(&path, include_bytes!("../../../tests/fixtures/format-1.db")).unwrap();
        let copy = connection::copy_into_memory(&Connection::open(&path).unwrap()).unwrap();
        let changes = || -> u32 {
            copy.query_one("SELECT count(*) FROM changes", [], |row| row.get(0)).unwrap()
        };
        let before = changes();
        let rebuild = "CREATE TABLE rebuilt AS SELECT * FROM sessions; DROP TABLE sessions; \
                       ALTER TABLE rebuilt RENAME TO sessions";

        upgrade_by(&copy, &[MIGRATIONS, &[rebuild]].concat()).unwrap();

        assert_eq!(pragma(&copy, "user_version").unwrap(), CURRENT + 1);
        assert!(before > 0 && changes() == before);
    }
}
