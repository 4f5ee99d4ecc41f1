//! Reading whatever can still be read from the store. It is all done on a private copy.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::types::Value;
use rusqlite::{Connection, Params};

use crate::error::{Cause, Result};
use crate::ids::SessionId;
use crate::store::errors;
use crate::store::facts::Field;
use crate::store::file::connection::Scratch;
use crate::store::file::file_state::FileState;
use crate::store::file::format::{self, FileHeader};
use crate::store::file::own_file::Store;
use crate::store::file::schema::{self, SqlTable};
use crate::store::file::{disk, verify};
use crate::store::tx::Tx;

/// How many values of a key are tried one by one, to reach the rows between two bad pages.
const PROBES: i64 = 50_000;
const USUAL_PAGE_SIZE: u32 = 4096;

#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Condition {
    #[default]
    Sound,
    Damaged,
    /// There is no file, or an empty one.
    Missing,
}

/// The store as `restore` found it.
pub struct Found {
    pub condition: Condition,
    /// With any symbolic link followed.
    pub(super) path: PathBuf,
    pub(super) state: Option<FileState>,
    pub(super) rows: Rows,
}

/// In today's format. Links may lead nowhere.
pub(super) struct Rows {
    pub connection: Connection,
    /// The tables that could not be read in full.
    unreadable: BTreeSet<String>,
    count: usize,
    scratch: Scratch,
}

impl Found {
    pub fn tx(&self) -> Tx<'_> {
        Tx::on(&self.rows.connection)
    }

    pub fn unreadable_tables(&self) -> Vec<String> {
        self.rows.unreadable.iter().cloned().collect()
    }

    pub fn is_unreadable(&self) -> bool {
        self.condition != Condition::Sound && self.rows.count == 0
    }
}

impl Store {
    /// Changes nothing. Refuses a newer format, and another program's database.
    pub fn examine(&mut self) -> Result<Found> {
        self.close();
        let path = self.path();
        examine(path.canonicalize().unwrap_or_else(|_| path.to_owned()))
            .map_err(|error| self.explain(error))
    }
}

fn examine(path: PathBuf) -> Result<Found> {
    if path.exists() && !path.is_file() {
        return Err(errors::cannot_open(&"it is a folder or a device"));
    }
    let state = FileState::of(&path);
    let (condition, rows) = match sound_rows(Scratch::of(&path)?) {
        Ok(found) => found,
        Err(fault) if fault.is(Cause::NewerFormat) => return Err(fault),
        Err(fault) => {
            let rows = salvage(&path)?;
            if fault.is(Cause::AnotherProgramsFile) && rows.count == 0 {
                return Err(fault
                    .hint("Move it away first.")
                    .typing_hint("Or name another file with --db FILE."));
            }
            (Condition::Damaged, rows)
        }
    };
    Ok(Found { condition, path, state, rows })
}

fn sound_rows(scratch: Scratch) -> Result<(Condition, Rows)> {
    let file = scratch.open()?;
    // The first read rolls back any journal.
    if format::version(&file)? == format::BLANK {
        return Ok((Condition::Missing, Rows::empty(format::CURRENT)?));
    }
    format::inspect(&scratch.path)?;
    Tx::on(&file).verify()?;
    format::upgrade(&file)?;
    Ok((Condition::Sound, Rows::of(file, scratch)))
}

/// Reads the file as each format in turn, since its header may lie, and keeps the best reading.
fn salvage(path: &Path) -> Result<Rows> {
    let mut best = Rows::empty(format::CURRENT)?;
    // The fault may be in the schema, and not in a table.
    for is_vacuumed in [None, Some(false), Some(true)] {
        for version in (1..=format::CURRENT).rev() {
            if best.count == 0 || !best.unreadable.is_empty() {
                let scratch = mended(path, version, is_vacuumed)?;
                let file = scratch.open()?;
                // The first has SQLite pass over the parts of a schema that it cannot read.
                file.execute_batch("PRAGMA writable_schema = ON; PRAGMA cell_size_check = ON")?;
                // Outside a transaction, each of many thousand reads would lock the file anew.
                file.execute_batch("BEGIN")?;
                let rows = Rows::read(&file, version)?;
                if rows.count > best.count {
                    best = rows;
                }
            }
        }
    }
    format::upgrade(&best.connection)?;
    best.connection.execute_batch("PRAGMA foreign_keys = OFF")?;
    if best.unreadable.contains("facts") {
        best.connection.execute_batch(include_str!("../migrations/3-facts.sql"))?;
    }
    Ok(best)
}

/// A copy with a header that SQLite accepts. Given `is_vacuumed`, it also has an empty store's
/// schema, whose tables start on the same pages if both have been vacuumed, or neither has.
fn mended(path: &Path, version: u32, is_vacuumed: Option<bool>) -> Result<Scratch> {
    let scratch = Scratch::of(path)?;
    let cannot_use = |cause| errors::cannot_open(&cause);
    // Reading rolls back any journal.
    format::version(&scratch.open()?).ok();
    disk::remove_journals(&scratch.path).map_err(cannot_use)?;
    let mut database = fs::read(&scratch.path).map_err(cannot_use)?;
    if let Some(is_vacuumed) = is_vacuumed {
        let empty = Rows::empty(version)?;
        if is_vacuumed {
            empty.connection.execute_batch("VACUUM")?;
        }
        let roots: Vec<usize> =
            Tx::on(&empty.connection).column("SELECT rootpage FROM sqlite_schema", [])?;
        let usual = fs::read(&empty.scratch.path).map_err(cannot_use)?;
        let size = USUAL_PAGE_SIZE as usize;
        for (number, (page, usual)) in
            (1..).zip(database.chunks_exact_mut(size).zip(usual.chunks(size)))
        {
            // A page that starts with a zero is free there, and may be in use here.
            if !roots.contains(&number) && usual[0] != 0 {
                page.copy_from_slice(usual);
            }
        }
    }
    mend_header(&mut database);
    fs::write(&scratch.path, database).map_err(cannot_use)?;
    Ok(scratch)
}

/// Gives the file the least header that SQLite accepts, and drops a last page that is cut off.
fn mend_header(database: &mut Vec<u8>) {
    let page_size = FileHeader::read(database)
        .map(|header| header.page_size)
        .filter(|size| size.is_power_of_two() && *size >= 512)
        .unwrap_or(USUAL_PAGE_SIZE);
    database.truncate(database.len() - database.len() % page_size as usize);
    let Some(header) = database.get_mut(..format::HEADER_LENGTH) else {
        return;
    };
    header.fill(0);
    header[..16].copy_from_slice(format::SQLITE_MARK);
    header[16..18].copy_from_slice(&page_size.to_be_bytes()[2..]);
    // No WAL, no reserved bytes, and the three fractions that never vary.
    header[18..24].copy_from_slice(&[1, 1, 0, 64, 32, 32]);
    // The schema's format, and UTF-8.
    header[47] = 4;
    header[59] = 1;
}

impl Rows {
    fn of(connection: Connection, scratch: Scratch) -> Rows {
        Rows { connection, unreadable: BTreeSet::new(), count: 0, scratch }
    }

    pub(super) fn empty(version: u32) -> Result<Rows> {
        let scratch = Scratch::new()?;
        let connection = scratch.open()?;
        format::create(&connection, version)?;
        Ok(Rows::of(connection, scratch))
    }

    /// Copies each table into an empty store, whose constraints turn garbage away.
    fn read(file: &Connection, version: u32) -> Result<Rows> {
        let mut rows = Rows::empty(version)?;
        rows.connection.execute_batch("PRAGMA foreign_keys = OFF; BEGIN")?;
        for table in &schema::tables(version)? {
            let mut copy = TableCopy { from: file, into: &rows.connection, table, kept: 0 };
            if !copy.whole_table() {
                copy.around_the_damage()?;
                rows.unreadable.insert(table.name.clone());
            }
            rows.count += copy.kept;
        }
        let sql = "SELECT seq FROM sqlite_sequence WHERE name = 'sessions'";
        let last = Tx::on(file).one::<u32>(sql, []);
        Tx::on(&rows.connection).never_reuse(SessionId(last.ok().flatten().unwrap_or(0).into()))?;
        rows.connection.execute_batch("COMMIT")?;
        Ok(rows)
    }
}

struct TableCopy<'a> {
    from: &'a Connection,
    into: &'a Connection,
    table: &'a SqlTable,
    kept: usize,
}

impl TableCopy<'_> {
    /// Keeps the rows that come before any fault. Says whether every row came and was kept.
    fn copy_rows(&mut self, clauses: &str, params: impl Params) -> bool {
        let table = self.table;
        let kept_before = self.kept;
        let into = Tx::on(self.into);
        let insert = format!("INSERT INTO {}", table.name);
        let select = format!("{} NOT INDEXED {clauses}", table.select());
        let read = Tx::on(self.from).all(&select, params, |row| {
            if verify::is_sound(&table.name, row) {
                let values = (0..table.columns.len()).filter_map(|column| row.get_ref(column).ok());
                self.kept += into.put_row(&insert, values.collect()).unwrap_or(0);
            }
            Ok(())
        });
        read.is_ok_and(|rows| rows.len() == self.kept - kept_before)
    }

    fn whole_table(&mut self) -> bool {
        if !self.copy_rows("", []) {
            return false;
        }
        // A page can lose rows and still be read. Then some index counts more, if there is one.
        let from = Tx::on(self.from);
        let name = &self.table.name;
        if self.table.indexes.is_empty() {
            return from.one(&format!("PRAGMA quick_check({name})"), [])
                == Ok(Some("ok".to_owned()));
        }
        self.table.indexes.iter().all(|index| {
            let sql = format!("SELECT 1 FROM {name} INDEXED BY {index}");
            from.column::<bool>(&sql, []).unwrap_or_default().len() <= self.kept
        })
    }

    /// Reads back from the table's end, and then seeks each value of its key.
    fn around_the_damage(&mut self) -> Result<()> {
        let SqlTable { name, key, .. } = self.table;
        let first = &key[0];
        let backwards = format!("ORDER BY \"{}\" DESC", key.join("\" DESC, \""));
        self.copy_rows(&backwards, []);
        let highest = Tx::on(self.into).one(&format!("SELECT max(\"{first}\") FROM {name}"), [])?;
        let fields = Field::ALL.iter().map(|field| field.name().to_owned().into());
        let values: Vec<Value> = match highest {
            _ if name == "facts" => fields.collect(),
            Some(Value::Integer(highest)) => (1..=highest.min(PROBES)).map(Into::into).collect(),
            _ => Vec::new(),
        };
        for value in values {
            self.copy_rows(&format!("WHERE \"{first}\" = ?1"), [&value]);
            self.copy_rows(&format!("WHERE \"{first}\" = ?1 {backwards}"), [&value]);
        }
        Ok(())
    }
}
