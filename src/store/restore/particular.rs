//! What `restore` cannot learn from the schema. A new table needs nothing here, unless it is to be
//! treated like one of those that are named.

use std::collections::{HashMap, HashSet};

use rusqlite::params_from_iter;
use rusqlite::types::Value;

use super::numbering::{Numbering, STORE};
use super::source::{self, Row, Source};
use crate::error::Result;
use crate::ids::Uid;
use crate::names::{self, SameChild};
use crate::store::file::schema::SqlTable;
use crate::store::tx::Tx;

/// On a sound store, rows of these come back although they were deleted.
const UNDELETED: &[&str] = &["sessions"];

/// Which of a copy's rows are taken, in a table whose rows have no uid.
#[derive(PartialEq)]
pub enum Taking {
    /// Those that belong to nothing, or to something that no newer file has in full.
    Unsuperseded,
    /// All that are missing, since rows are never taken out.
    Missing,
    /// Those that carry a session's log on.
    Log,
}

pub fn taking(table: &SqlTable) -> Taking {
    match table.name.as_str() {
        "changes" => Taking::Log,
        "participants" => Taking::Missing,
        _ => Taking::Unsuperseded,
    }
}

/// Once every table is filled: works out the keys of names again, and buries just what stayed out.
pub fn finish(new: Tx, numbering: &Numbering) -> Result<()> {
    for camper in new.campers()? {
        let sql = "UPDATE OR IGNORE campers SET name_key = ?2, loose_name = ?3 WHERE id = ?1";
        new.run(
            sql,
            (
                camper.id.0,
                names::key(&camper.name),
                names::loose(&camper.name),
            ),
        )?;
    }
    for uid in numbering.numbers.keys() {
        new.run("DELETE FROM tombstones WHERE uid = ?1", [&uid.0])?;
    }
    for (uid, merged_into) in &numbering.deleted {
        let merged_into = merged_into
            .as_ref()
            .and_then(|merged_into| numbering.numbers.get(merged_into));
        let sql = "INSERT OR IGNORE INTO tombstones (uid, heir) VALUES (?1, ?2)";
        new.run(sql, (&uid.0, merged_into))?;
    }
    Ok(())
}

pub fn undelete(numbering: &mut Numbering) -> Result<()> {
    let deleted: HashMap<Uid, _> = HashMap::from_iter(numbering.sources[STORE].tombstones()?);
    for copy in &numbering.sources {
        for uid in UNDELETED
            .iter()
            .flat_map(|table| copy.uids[*table].values())
        {
            if deleted.contains_key(uid) {
                numbering.deleted.remove(uid);
            }
        }
    }
    Ok(())
}

/// A removed child stays removed even where the store's tombstone is lost: if its roster is whole
/// and lacks them, or if one of the `other_copies`, which are safety copies, has the tombstone.
pub fn keep_removed(numbering: &mut Numbering, other_copies: &[Source]) -> Result<()> {
    let store = &numbering.sources[STORE];
    let mut removed = HashSet::new();
    for other_copy in other_copies {
        let tombstones = other_copy.tombstones()?.into_iter();
        removed.extend(
            tombstones.filter_map(|(uid, merged_into)| merged_into.is_none().then_some(uid)),
        );
    }
    let roster_tells =
        store.unreadable.contains("tombstones") && !store.unreadable.contains("campers");
    for copy in &numbering.sources {
        let is_ancestor = store.agrees_with(copy) && !store.alive.is_disjoint(&copy.alive);
        for uid in copy.uids["campers"].values() {
            if !store.alive.contains(uid) && (removed.contains(uid) || roster_tells && is_ancestor)
            {
                numbering.deleted.entry(uid.clone()).or_insert(None);
            }
        }
    }
    Ok(())
}

/// For a row that is about to be added: the uid of a camper in the new store who is the same child.
/// One who only has the same name is told apart by a label instead.
pub fn same_as(new: Tx, source: &Source, table: &SqlTable, row: &mut Row) -> Result<Option<Uid>> {
    let columns = ["name", "name_key", "loose_name"].map(|name| table.column(name));
    let ("campers", [Some(name), Some(key), Some(loose)]) = (table.name.as_str(), columns) else {
        return Ok(None);
    };
    let Value::Text(written) = &row[name] else {
        return Ok(None);
    };
    let Some(theirs) = source.tx.camper_named(written)? else {
        return Ok(None);
    };
    let mut same = new.campers_like(&theirs.name)?;
    same.retain(|ours| {
        !source.alive.contains(&ours.uid)
            && names::same_child(ours.identity(), theirs.identity()) == SameChild::Same
    });
    if let [only] = &same[..] {
        return Ok(Some(only.uid.clone()));
    }
    let free = new.free_name(&theirs.name, theirs.group.as_deref())?;
    row[key] = names::key(&free).into();
    row[loose] = names::loose(&free).into();
    row[name] = free.into();
    Ok(None)
}

/// Adds what a copy's logs have more. Where a log differs, the one that is there is kept, unless it
/// is `doubted` and the copy's adds up: then the copy's rows replace it as far as they go.
pub fn take_logs(
    new: Tx,
    numbering: &Numbering,
    copy: usize,
    changes: &SqlTable,
    doubted: &mut HashSet<Uid>,
) -> Result<()> {
    let source = &numbering.sources[copy];
    for (&theirs, uid) in &source.uids["sessions"] {
        let Some(&ours) = numbering.numbers.get(uid) else {
            continue;
        };
        let is_doubted = doubted.contains(uid) && source.tx.adds_up(uid);
        if is_doubted {
            doubted.remove(uid);
        }
        let length = |tx: Tx, session: i64, up_to: i64| {
            let sql = "SELECT count(*) FROM changes WHERE session = ?1 AND seq BETWEEN 1 AND ?2";
            let count = tx.first(sql, [session, up_to], |row| Ok(row.get::<_, i64>(0)?));
            count.map(Option::unwrap_or_default)
        };
        let their_length = length(source.tx, theirs, i64::MAX)?;
        if !is_doubted && length(new, ours, their_length)? == their_length {
            continue;
        }
        let clauses = "WHERE session = ?1 AND seq BETWEEN 1 AND ?2 ORDER BY seq";
        let mut log = source::rows(source.tx, changes, clauses, [theirs, their_length])?;
        for row in &mut log {
            numbering.translate(copy, changes, row);
        }
        let mut rest = log.iter();
        let is_part_of_it = source::rows(new, changes, clauses, [ours, their_length])?
            .iter()
            .all(|row| rest.any(|theirs| theirs == row));
        if is_part_of_it || is_doubted {
            let sql = "DELETE FROM changes WHERE session = ?1 AND seq <= ?2";
            new.run(sql, [ours, their_length])?;
            for row in log {
                new.run(&changes.insert(), params_from_iter(row))?;
            }
        }
    }
    Ok(())
}
