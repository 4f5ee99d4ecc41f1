//! Who is who across files. A number means something only in its own file, so every link is
//! carried over by way of a uid.

use std::collections::{HashMap, HashSet};

use rusqlite::types::Value;

use super::source::{Row, Source};
use crate::error::Result;
use crate::ids::Uid;
use crate::store::file::schema::SqlTable;

/// The place of the store itself among the sources. Its copies follow, newest first.
pub const STORE: usize = 0;

/// No chain of merged campers is longer, unless damage has made a circle of it.
const MOST_MERGES: usize = 100;

pub struct Numbering<'a> {
    pub sources: Vec<Source<'a>>,
    /// Each row's number in the new store.
    pub numbers: HashMap<Uid, i64>,
    /// What stays out of it, each with the camper who stands for it, if any.
    pub deleted: HashMap<Uid, Option<Uid>>,
}

impl<'a> Numbering<'a> {
    /// The newest file that knows of a row says whether it is alive.
    pub fn new(mut sources: Vec<Source<'a>>, store_is_damaged: bool) -> Result<Numbering<'a>> {
        if store_is_damaged {
            recall_lost_numbers(&mut sources)?;
        }
        let (mut alive, mut deleted) = (HashSet::new(), HashMap::new());
        for source in &sources {
            alive.extend(
                source
                    .alive
                    .iter()
                    .filter(|uid| !deleted.contains_key(*uid)),
            );
            for (uid, merged_into) in source.tombstones()? {
                if !alive.contains(&uid) {
                    let merged_into =
                        merged_into.and_then(|merged_into| source.uid("campers", merged_into));
                    deleted.entry(uid).or_insert(merged_into.cloned());
                }
            }
        }
        Ok(Numbering {
            sources,
            numbers: HashMap::new(),
            deleted,
        })
    }

    /// What a source's number is in the new store.
    pub fn number(&self, source: usize, table: &str, theirs: i64) -> Option<i64> {
        let mut uid = self.sources[source].uid(table, theirs)?;
        for _ in 0..MOST_MERGES {
            if let Some(&number) = self.numbers.get(uid) {
                return Some(number);
            }
            uid = self.deleted.get(uid)?.as_ref()?;
        }
        None
    }

    /// Turns a row's links into the new store's numbers. One that leads nowhere is made null, and
    /// so the row is refused if it cannot do without. Says whether every link led somewhere.
    pub fn translate(&self, source: usize, table: &SqlTable, row: &mut Row) -> bool {
        let mut is_whole = true;
        for link in &table.links {
            if let Value::Integer(theirs) = row[link.column] {
                let number = self.number(source, &link.parent, theirs);
                is_whole &= number.is_some();
                row[link.column] = number.into();
            }
        }
        is_whole
    }

    /// Whether a newer source has all that this row belongs to, and would have had the row too
    /// unless it was taken out on purpose.
    pub fn is_superseded(&self, source: usize, table: &SqlTable, row: &Row) -> bool {
        let mut owners = Vec::new();
        for link in table.links.iter().filter(|link| !link.is_optional) {
            if let Value::Integer(number) = row[link.column] {
                owners.extend(self.sources[source].uid(&link.parent, number));
            }
        }
        !owners.is_empty()
            && self.sources[..source].iter().any(|newer| {
                !newer.unreadable.contains(&table.name)
                    && owners.iter().all(|owner| newer.alive.contains(owner))
            })
    }
}

/// Where the store has lost a row that others refer to, its copies say whose number that was.
/// A buried row's number may have been used again, so that one stays unknown.
fn recall_lost_numbers(sources: &mut [Source]) -> Result<()> {
    let Some((store, copies)) = sources.split_first_mut() else {
        return Ok(());
    };
    let mut deleted: HashMap<Uid, Option<i64>> = HashMap::from_iter(store.tombstones()?);
    for copy in copies {
        store.mend_uids(copy);
        if !store.agrees_with(copy) {
            continue;
        }
        for (table, ours) in &mut store.uids {
            for (&number, uid) in &copy.uids[table] {
                if !deleted.contains_key(uid) {
                    ours.entry(number).or_insert_with(|| uid.clone());
                }
            }
        }
        deleted.extend(copy.tombstones()?);
    }
    Ok(())
}
