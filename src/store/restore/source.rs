//! One of the files that a store is rebuilt from.

use std::collections::{HashMap, HashSet};

use rusqlite::Params;
use rusqlite::types::Value;

use crate::error::Result;
use crate::ids::Uid;
use crate::store::file::schema::SqlTable;
use crate::store::tx::Tx;

/// A value for each column of a table.
pub type Row = Vec<Value>;

pub fn rows(tx: Tx, table: &SqlTable, clauses: &str, params: impl Params) -> Result<Vec<Row>> {
    tx.all(&format!("{} {clauses}", table.select()), params, |row| {
        (0..table.columns.len())
            .map(|column| Ok(row.get(column)?))
            .collect()
    })
}

pub struct Source<'a> {
    pub tx: Tx<'a>,
    /// For each table that has them, the uid behind each of this file's numbers.
    pub uids: HashMap<String, HashMap<i64, Uid>>,
    /// The uids of all the rows that it holds.
    pub alive: HashSet<Uid>,
    /// The tables that could not be read in full.
    pub unreadable: HashSet<String>,
}

impl<'a> Source<'a> {
    pub fn new(tx: Tx<'a>, tables: &[SqlTable]) -> Result<Source<'a>> {
        let (mut uids, mut alive) = (HashMap::new(), HashSet::new());
        for table in tables.iter().filter(|table| table.identity().is_some()) {
            let sql = format!("SELECT id, uid FROM {}", table.name);
            let found = tx.all(&sql, [], |row| Ok((row.get(0)?, Uid(row.get(1)?))))?;
            alive.extend(found.iter().map(|(_, uid)| uid.clone()));
            uids.insert(table.name.clone(), HashMap::from_iter(found));
        }
        Ok(Source {
            tx,
            uids,
            alive,
            unreadable: HashSet::new(),
        })
    }

    pub fn uid(&self, table: &str, number: i64) -> Option<&Uid> {
        self.uids.get(table)?.get(&number)
    }

    /// Each uid that it has buried, with its heir's number.
    pub fn tombstones(&self) -> Result<Vec<(Uid, Option<i64>)>> {
        self.tx.all("SELECT uid, heir FROM tombstones", [], |row| {
            Ok((Uid(row.get(0)?), row.get(1)?))
        })
    }

    /// Two random uids are never nearly the same, so here damage has changed one.
    pub fn mend_uids(&mut self, copy: &Source) {
        for (table, ours) in &mut self.uids {
            for (number, uid) in ours {
                if let Some(theirs) = copy.uids[table].get(number)
                    && uid
                        .0
                        .bytes()
                        .zip(theirs.0.bytes())
                        .filter(|(a, b)| a != b)
                        .count()
                        == 1
                {
                    self.alive.remove(uid);
                    self.alive.insert(theirs.clone());
                    uid.clone_from(theirs);
                }
            }
        }
    }

    /// Whether no session's number means one game here and another there, as in a file's own copies.
    pub fn agrees_with(&self, other: &Source) -> bool {
        self.uids["sessions"].iter().all(|(&number, uid)| {
            other
                .uid("sessions", number)
                .is_none_or(|theirs| theirs == uid)
        })
    }
}
