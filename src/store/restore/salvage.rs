//! Reading whatever can still be read from the store. It is all done on a private copy.

use std::collections::HashSet;
use std::path::PathBuf;

use rusqlite::types::Value;
use rusqlite::{Connection, Params, params_from_iter};

use crate::error::{Cause, Result};
use crate::store::file::connection::{Bytes, Scratch};
use crate::store::file::format::{self, FileHeader};
use crate::store::file::own_file::Store;
use crate::store::file::schema::{self, SqlTable};
use crate::store::file::{errors, verify};
use crate::store::tx::Tx;

/// How many values of a key are tried one by one, to reach the rows between two bad pages.
const PROBES: i64 = 50_000;
const USUAL_PAGE_SIZE: u32 = 4096;

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Condition {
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
    pub(super) bytes: Bytes,
    pub(super) rows: Rows,
}

/// In today's format. Links may lead nowhere.
pub(super) struct Rows {
    pub connection: Connection,
    /// Rows of torn tables as an index has them, with most of their columns missing.
    pub scraps: Connection,
    /// The tables that could not be read in full.
    pub unreadable: HashSet<String>,
    count: usize,
}

impl Found {
    pub fn read<T>(&self, job: impl FnOnce(Tx) -> Result<T>) -> Result<T> {
        job(Tx::on(&self.rows.connection))
    }

    /// The tables that could not be read in full, in alphabetical order.
    pub fn unreadable_tables(&self) -> Vec<String> {
        let mut unreadable = Vec::from_iter(self.rows.unreadable.iter().cloned());
        unreadable.sort();
        unreadable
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
    let bytes = Bytes::read(&path)?;
    let scratch = Scratch::of(&bytes)?;
    let (condition, rows) = match sound_rows(&scratch) {
        Ok(found) => found,
        Err(fault) if fault.is(Cause::NewerFormat) => return Err(fault),
        Err(fault) => {
            let rows = salvage(Bytes::read(&scratch.path)?.database)?;
            if fault.is(Cause::AnotherProgramsFile) && rows.count == 0 {
                return Err(fault.hint("Move it away first, or name another file with --db FILE."));
            }
            (Condition::Damaged, rows)
        }
    };
    Ok(Found {
        condition,
        path,
        bytes,
        rows,
    })
}

fn sound_rows(scratch: &Scratch) -> Result<(Condition, Rows)> {
    let file = scratch.open()?;
    // The first read rolls back any journal.
    if format::version(&file)? == format::BLANK {
        return Ok((Condition::Missing, Rows::empty(format::CURRENT)?));
    }
    format::inspect(&scratch.path)?;
    Tx::on(&file).verify()?;
    let rows = Rows {
        connection: format::upgraded_copy(&file)?,
        ..Rows::empty(format::CURRENT)?
    };
    Ok((Condition::Sound, rows))
}

/// Reads the file as each format in turn, since its header may lie, and keeps the best reading.
fn salvage(mut database: Vec<u8>) -> Result<Rows> {
    mend_header(&mut database);
    let bytes = Bytes::plain(database);
    let scratch = Scratch::of(&bytes)?;
    let file = open_leniently(&scratch)?;
    let mut best = Rows::read(&file, format::CURRENT)?;
    for version in (1..format::CURRENT).rev() {
        best = best.or_better(Rows::read(&file, version)?);
    }
    // The fault may be in the schema, and not in the table.
    if !best.unreadable.is_empty() {
        for version in (1..=format::CURRENT).rev() {
            for is_vacuumed in [false, true] {
                let scratch = with_usual_schema(&bytes, version, is_vacuumed)?;
                best = best.or_better(Rows::read(&open_leniently(&scratch)?, version)?);
            }
        }
    }
    format::upgrade(&best.connection)?;
    format::upgrade(&best.scraps)?;
    Ok(best)
}

fn open_leniently(scratch: &Scratch) -> Result<Connection> {
    let file = scratch.open()?;
    // The first has SQLite pass over the parts of a schema that it cannot read.
    file.execute_batch("PRAGMA writable_schema = ON; PRAGMA cell_size_check = ON")?;
    Ok(file)
}

/// For a file that has lost its schema, and with it where each table starts: gives it that of an
/// empty store, whose tables start on the same pages if both have been vacuumed, or neither has.
fn with_usual_schema(damaged: &Bytes, version: u32, is_vacuumed: bool) -> Result<Scratch> {
    let scratch = Scratch::of(&Bytes::plain(Vec::new()))?;
    let empty = scratch.open()?;
    empty.execute_batch("PRAGMA synchronous = OFF")?;
    format::create(&empty, version)?;
    if is_vacuumed {
        empty.execute_batch("VACUUM")?;
    }
    let roots: HashSet<usize> = HashSet::from_iter(Tx::on(&empty).all(
        "SELECT rootpage FROM sqlite_schema",
        [],
        |row| Ok(row.get(0)?),
    )?);
    let (usual, mut database) = (
        Bytes::read(&scratch.path)?.database,
        damaged.database.clone(),
    );
    let size = USUAL_PAGE_SIZE as usize;
    for (number, (page, usual)) in
        (1..).zip(database.chunks_exact_mut(size).zip(usual.chunks(size)))
    {
        if !roots.contains(&number) {
            page.copy_from_slice(usual);
        }
    }
    mend_header(&mut database);
    Scratch::of(&Bytes::plain(database))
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
    fn empty(version: u32) -> Result<Rows> {
        Ok(Rows {
            connection: format::empty(version)?,
            scraps: format::empty(version)?,
            unreadable: HashSet::new(),
            count: 0,
        })
    }

    fn or_better(self, other: Rows) -> Rows {
        if other.count > self.count {
            other
        } else {
            self
        }
    }

    /// Pours each table into an empty store, whose constraints turn garbage away.
    fn read(file: &Connection, version: u32) -> Result<Rows> {
        let mut rows = Rows::empty(version)?;
        for store in [&rows.connection, &rows.scraps] {
            store.execute_batch("PRAGMA foreign_keys = OFF; BEGIN")?;
        }
        for table in schema::tables(version)? {
            let mut pouring = TableCopy::new(file, &rows.connection, table.insert());
            if !pouring.whole_table(&table) {
                pouring.around_the_damage(&table)?;
                for (index, columns) in &table.indexes {
                    let select = schema::select(&table.name, columns);
                    TableCopy::new(file, &rows.scraps, schema::insert(&table.name, columns))
                        .copy_rows(&format!("{select} INDEXED BY {index}"), []);
                }
                rows.unreadable.insert(table.name);
            }
            rows.count += pouring.kept;
        }
        let insert = "INSERT INTO sqlite_sequence SELECT ?1, ?2 WHERE ?2 BETWEEN 1 AND 1000000000";
        TableCopy::new(file, &rows.connection, insert.to_owned())
            .copy_rows("SELECT name, seq FROM sqlite_sequence", []);
        for store in [&rows.connection, &rows.scraps] {
            store.execute_batch("COMMIT")?;
        }
        Ok(rows)
    }
}

struct TableCopy<'a> {
    from: &'a Connection,
    into: &'a Connection,
    insert: String,
    kept: usize,
}

impl<'a> TableCopy<'a> {
    fn new(from: &'a Connection, into: &'a Connection, insert: String) -> TableCopy<'a> {
        TableCopy {
            from,
            into,
            insert,
            kept: 0,
        }
    }

    /// Keeps the rows that come before any fault. Says whether every row came and was kept.
    fn copy_rows(&mut self, select: &str, params: impl Params) -> bool {
        let kept_before = self.kept;
        let read = Tx::on(self.from).all(select, params, |row| {
            let mut values = Vec::new();
            for column in 0..row.as_ref().column_count() {
                values.push(row.get_ref(column)?);
            }
            if verify::has_sound_text(row) {
                let inserted = Tx::on(self.into).run(&self.insert, params_from_iter(values));
                self.kept += inserted.unwrap_or(0);
            }
            Ok(())
        });
        read.is_ok_and(|rows| rows.len() == self.kept - kept_before)
    }

    fn whole_table(&mut self, table: &SqlTable) -> bool {
        if !self.copy_rows(&format!("{} NOT INDEXED", table.select()), []) {
            return false;
        }
        // A page can lose rows and still be read. Then some index counts more, if there is one.
        let from = Tx::on(self.from);
        if table.indexes.is_empty() {
            let sql = format!("PRAGMA quick_check({})", table.name);
            let verdict = from.first(&sql, [], |row| Ok(row.get::<_, String>(0)?));
            return verdict.is_ok_and(|verdict| verdict.as_deref() == Some("ok"));
        }
        table.indexes.iter().all(|(index, columns)| {
            let sql = format!(
                "{} INDEXED BY {index}",
                schema::select(&table.name, columns)
            );
            let entries = from.all(&sql, [], |_| Ok(())).unwrap_or_default();
            entries.len() <= self.kept
        })
    }

    /// Reads back from the table's end, and then seeks each value of its key.
    fn around_the_damage(&mut self, table: &SqlTable) -> Result<()> {
        let key: Vec<&str> = table.key.iter().map(|&at| &*table.columns[at]).collect();
        let Some(first) = key.first() else {
            return Ok(());
        };
        let select = format!("{} NOT INDEXED", table.select());
        let backwards = format!("ORDER BY \"{}\" DESC", key.join("\" DESC, \""));
        self.copy_rows(&format!("{select} {backwards}"), []);
        let sql = format!("SELECT max(\"{first}\") FROM {}", table.name);
        let highest = Tx::on(self.into).first(&sql, [], |row| Ok(row.get(0)?))?;
        if let Some(Value::Integer(highest)) = highest {
            let one_value = format!("{select} WHERE \"{first}\" = ?1");
            for value in 1..=highest.min(PROBES) {
                self.copy_rows(&one_value, [value]);
                self.copy_rows(&format!("{one_value} {backwards}"), [value]);
            }
        }
        Ok(())
    }
}
