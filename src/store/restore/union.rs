//! One new store out of the rows of several files, table by table as the schema describes them.
//! Where two files have the same row, the newer one's is kept.

use std::collections::{BTreeSet, HashSet};

use rusqlite::types::Value;
use rusqlite::{Connection, ErrorCode, params_from_iter};

use super::numbering::{Numbering, STORE};
use super::particular::{self, Taking};
use super::salvage::{Condition, Found};
use super::source::{self, Row, Source};
use crate::error::Result;
use crate::ids::{SessionId, Uid};
use crate::store::file::format;
use crate::store::file::other_file::OtherFile;
use crate::store::file::schema::{self, Identity, SqlTable};
use crate::store::tx::Tx;

/// A number above this, in a damaged file, is itself damage.
const HIGHEST_NUMBER: i64 = 1_000_000;

/// A new store in memory. Its stored results are still to be worked out again.
pub struct Rebuilt {
    pub(super) connection: Connection,
    /// Each session whose number was taken, with the one that it has now.
    pub renumbered: Vec<(SessionId, SessionId)>,
    /// Sessions that the store shows traces of, but that no file has.
    pub lost: Vec<SessionId>,
}

impl Rebuilt {
    pub fn edit<T>(&self, job: impl FnOnce(Tx) -> Result<T>) -> Result<T> {
        job(Tx::on(&self.connection))
    }
}

impl Found {
    /// `copies` are newest first. `other_copies` only say who has been removed. A `doubted` session
    /// does not add up in the newest file that has it, so an older version is preferred.
    pub fn rebuild(
        &self,
        copies: &[OtherFile],
        other_copies: &[OtherFile],
        doubted: HashSet<Uid>,
    ) -> Result<Rebuilt> {
        let tables = schema::tables(format::CURRENT)?;
        let mut store = Source::new(Tx::on(&self.rows.connection), &tables)?;
        store.unreadable.clone_from(&self.rows.unreadable);
        let mut sources = vec![store];
        sources.extend(as_sources(copies, &tables)?);
        let mut numbering = Numbering::new(sources, self.condition == Condition::Damaged)?;
        particular::keep_removed(&mut numbering, &as_sources(other_copies, &tables)?)?;
        if self.condition == Condition::Sound {
            particular::undelete(&mut numbering)?;
        }

        let connection = format::empty(format::CURRENT)?;
        connection.execute_batch("PRAGMA foreign_keys = ON; BEGIN")?;
        let mut union = Union {
            new: Tx::on(&connection),
            scraps: Tx::on(&self.rows.scraps),
            tables: &tables,
            numbering,
            doubted,
            renumbered: Vec::new(),
        };
        for table in &tables {
            match table.identity() {
                Some(identity) => union.fill_by_uid(table, identity)?,
                None => union.fill_by_key(table)?,
            }
        }
        particular::finish(union.new, &union.numbering)?;
        let mut lost = union.numbers_referred_to("sessions")?;
        lost.retain(|&number| union.numbering.number(STORE, "sessions", number).is_none());
        let renumbered = union.renumbered;
        connection.execute_batch("COMMIT")?;
        Ok(Rebuilt {
            connection,
            renumbered,
            lost: lost.into_iter().map(SessionId).collect(),
        })
    }
}

fn as_sources<'a>(files: &'a [OtherFile], tables: &[SqlTable]) -> Result<Vec<Source<'a>>> {
    files
        .iter()
        .map(|file| Source::new(Tx::on(&file.connection), tables))
        .collect()
}

struct Union<'a> {
    new: Tx<'a>,
    scraps: Tx<'a>,
    tables: &'a [SqlTable],
    numbering: Numbering<'a>,
    doubted: HashSet<Uid>,
    renumbered: Vec<(SessionId, SessionId)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Columns {
    All,
    Empty,
}

/// A row that has a uid, on its way into the new store.
struct Arrival {
    source: usize,
    uid: Uid,
    /// Its number in that source.
    number: i64,
    row: Row,
}

impl Union<'_> {
    /// Says whether the row went in. It does not if it is there already, or lacks a parent.
    fn insert(&self, insert: &str, row: &Row) -> Result<bool> {
        let mut statement = self.new.connection.prepare_cached(insert)?;
        match statement.execute(params_from_iter(row)) {
            Ok(_) => Ok(true),
            Err(cause) if cause.sqlite_error_code() == Some(ErrorCode::ConstraintViolation) => {
                Ok(false)
            }
            Err(cause) => Err(cause.into()),
        }
    }

    /// Every row keeps its number if that is free. The others are numbered last.
    fn fill_by_uid(&mut self, table: &SqlTable, identity: Identity) -> Result<()> {
        let (mut met, mut taken) = (HashSet::new(), HashSet::new());
        let (mut doubted, mut put_off) = (self.doubted.clone(), Vec::new());
        for source in 0..self.numbering.sources.len() {
            let mut must_follow = false;
            for arrival in self.arrivals(source, table, identity)? {
                if !met.insert(arrival.uid.clone()) {
                    if doubted.contains(&arrival.uid)
                        && self.numbering.sources[source].tx.adds_up(&arrival.uid)
                    {
                        doubted.remove(&arrival.uid);
                        self.overwrite(table, &arrival.uid, &arrival.row, Columns::All)?;
                    }
                } else if must_follow || !taken.insert(arrival.number) {
                    // Where numbers only give an order, as with notes, that order is kept.
                    must_follow = !table.never_reuses_numbers;
                    put_off.push(arrival);
                } else {
                    self.add(table, arrival)?;
                }
            }
        }
        let mut last = self.highest_number(table)?;
        put_off.sort_by_key(|arrival| arrival.number);
        for mut arrival in put_off {
            last += 1;
            arrival.row[identity.id] = last.into();
            if table.name == "sessions" {
                self.renumbered
                    .push((SessionId(arrival.number), SessionId(last)));
            }
            self.add(table, arrival)?;
        }
        if table.never_reuses_numbers {
            let sql = "DELETE FROM sqlite_sequence WHERE name = ?1";
            self.new.run(sql, [&table.name])?;
            let sql = "INSERT INTO sqlite_sequence (name, seq) VALUES (?1, ?2)";
            self.new.run(sql, (&table.name, last))?;
        }
        Ok(())
    }

    /// A source's rows that are not buried, with their links translated.
    fn arrivals(
        &self,
        source: usize,
        table: &SqlTable,
        identity: Identity,
    ) -> Result<Vec<Arrival>> {
        let file = &self.numbering.sources[source];
        let mut arrivals = Vec::new();
        for mut row in source::rows(file.tx, table, "ORDER BY id", [])? {
            if let Value::Integer(number) = row[identity.id]
                && let Some(uid) = file.uid(&table.name, number)
                && !self.numbering.deleted.contains_key(uid)
            {
                self.numbering.translate(source, table, &mut row);
                row[identity.uid] = uid.0.clone().into();
                arrivals.push(Arrival {
                    source,
                    uid: uid.clone(),
                    number,
                    row,
                });
            }
        }
        Ok(arrivals)
    }

    fn add(&mut self, table: &SqlTable, mut arrival: Arrival) -> Result<()> {
        let source = &self.numbering.sources[arrival.source];
        if arrival.source != STORE
            && let Some(same) = particular::same_as(self.new, source, table, &mut arrival.row)?
        {
            self.overwrite(table, &same, &arrival.row, Columns::Empty)?;
            self.numbering.deleted.insert(arrival.uid, Some(same));
        } else if self.insert(&table.insert(), &arrival.row)? {
            let number = self.new.connection.last_insert_rowid();
            self.numbering.numbers.insert(arrival.uid, number);
        }
        Ok(())
    }

    /// Gives a row that is here the values of another, apart from `id` and `uid`.
    fn overwrite(&self, table: &SqlTable, uid: &Uid, row: &Row, which: Columns) -> Result<()> {
        for (column, theirs) in table.columns.iter().zip(row) {
            if column != "id" && column != "uid" {
                let mut sql = format!(
                    "UPDATE OR IGNORE {} SET \"{column}\" = ?2 WHERE uid = ?1",
                    table.name
                );
                if which == Columns::Empty {
                    sql += &format!(" AND \"{column}\" IS NULL");
                }
                self.new.run(&sql, (&uid.0, theirs))?;
            }
        }
        Ok(())
    }

    /// The highest number that any of the files has ever given out in a table.
    fn highest_number(&self, table: &SqlTable) -> Result<i64> {
        let mut numbers = self.numbers_referred_to(&table.name)?;
        for source in &self.numbering.sources {
            numbers.extend(source.uids[&table.name].keys());
            let sql = "SELECT seq FROM sqlite_sequence WHERE name = ?1";
            numbers.extend(
                source
                    .tx
                    .all(sql, [&table.name], |row| Ok(row.get::<_, i64>(0)?))?,
            );
        }
        Ok(numbers.last().copied().unwrap_or(0).min(i64::MAX / 2))
    }

    /// The numbers of `parent` that the store's other tables mention.
    fn numbers_referred_to(&self, parent: &str) -> Result<BTreeSet<i64>> {
        let store = self.numbering.sources[STORE].tx;
        let mut numbers = BTreeSet::new();
        for table in self.tables {
            for link in table.links.iter().filter(|link| link.parent == parent) {
                let (name, column) = (&table.name, &table.columns[link.column]);
                let sql = format!(
                    "SELECT DISTINCT \"{column}\" FROM {name} WHERE \"{column}\" BETWEEN 1 AND ?1"
                );
                numbers.extend(store.all(&sql, [HIGHEST_NUMBER], |row| Ok(row.get::<_, i64>(0)?))?);
            }
        }
        Ok(numbers)
    }

    fn fill_by_key(&mut self, table: &SqlTable) -> Result<()> {
        let (insert, taking) = (table.insert(), particular::taking(table));
        // These go in last, since a copy may have more of them.
        let mut incomplete = Vec::new();
        for source in 0..self.numbering.sources.len() {
            if source != STORE && taking == Taking::Log {
                particular::take_logs(self.new, &self.numbering, source, table, &mut self.doubted)?;
                continue;
            }
            for mut row in source::rows(self.numbering.sources[source].tx, table, "", [])? {
                if taking == Taking::Unsuperseded
                    && self.numbering.is_superseded(source, table, &row)
                {
                    continue;
                }
                if self.numbering.translate(source, table, &mut row) {
                    self.insert(&insert, &row)?;
                } else {
                    incomplete.push(row);
                }
            }
        }
        for mut row in source::rows(self.scraps, table, "", [])? {
            self.numbering.translate(STORE, table, &mut row);
            incomplete.push(row);
        }
        for row in incomplete {
            self.insert(&insert, &row)?;
        }
        Ok(())
    }
}
