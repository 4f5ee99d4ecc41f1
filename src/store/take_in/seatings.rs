//! Two laptops that disagree about who sat where.
//!
//! A swap changes two tables. Choosing for each table apart could leave one child at both and the
//! other at neither, so tables between which children have moved are chosen for together.

use std::collections::{BTreeMap, HashSet};

use super::conflicts::fact_in_words;
use super::holdings::Holdings;
use super::source::Whose;
use crate::error::Result;
use crate::ids::Uid;
use crate::store::decisions::changes::Describer;
use crate::store::facts::{self, Fact, Field, Key, Seated, fields};
use crate::store::tx::Tx;

/// Each file's seats at two or more tables of one deal.
#[derive(Clone)]
pub struct Seatings {
    deal: Uid,
    /// In order of their numbers.
    tables: Vec<Table>,
    /// The file that changed any of them last.
    pub later: Whose,
}

#[derive(Clone)]
struct Table {
    /// From 1.
    number: usize,
    ours: Fact,
    theirs: Fact,
    /// The children whom only one of the files has at this table.
    moved: HashSet<Uid>,
}

/// The seats of each game that `file` has played, while `other` swapped a child into it and has not
/// begun it. Typing the scores said that these children played, so it counts as a change of seats.
pub(super) fn seats_as_played(
    file: &Holdings,
    other: &Holdings,
    changed_by_other: &BTreeMap<Key, Fact>,
) -> Result<BTreeMap<Key, Fact>> {
    let has_begun = |file: &Holdings, key: &Key| {
        file.sessions.get(&key.subject).is_some_and(|session| session.has_entries)
    };
    let mut played = BTreeMap::new();
    for key in changed_by_other.keys().filter(|key| key.field == Field::Seats) {
        if has_begun(file, key)
            && !has_begun(other, key)
            && let Some(seats) = file.facts.get(key)
        {
            played.insert(key.clone(), seats.parsed(key)?);
        }
    }
    Ok(played)
}

fn children_in(seats: &Fact) -> Result<HashSet<Uid>> {
    let seats: Vec<Seated> = facts::read(&seats.value)?;
    Ok(seats.into_iter().filter_map(|seat| seat.child).collect())
}

/// The tables of a deal that both files have.
fn tables_of(tx: Tx, deal: &Uid, ours: &Holdings, theirs: &Holdings) -> Result<Vec<Table>> {
    let mut tables = Vec::new();
    for sitting in tx.sittings(deal)? {
        let Some(session) = &sitting.session else { continue };
        let key = fields::SEATS.of(session).0;
        if let (Some(ours), Some(theirs)) = (ours.facts.get(&key), theirs.facts.get(&key)) {
            let ours = ours.parsed(&key)?;
            let theirs = theirs.parsed(&key)?;
            let moved = &children_in(&ours)? ^ &children_in(&theirs)?;
            tables.push(Table { number: sitting.table + 1, ours, theirs, moved });
        }
    }
    Ok(tables)
}

impl Seatings {
    /// The table whose seats are at `key`, and each other that it has exchanged children with.
    /// `None` if there is no other.
    pub(super) fn around(
        tx: Tx,
        key: &Key,
        ours: &Holdings,
        theirs: &Holdings,
    ) -> Result<Option<Seatings>> {
        if key.field != Field::Seats {
            return Ok(None);
        }
        let Some(deal) = tx.deal_of(&key.subject)? else { return Ok(None) };
        let (mut tables, mut others): (Vec<Table>, Vec<Table>) =
            tables_of(tx, &deal.uid, ours, theirs)?
                .into_iter()
                .partition(|table| table.ours.key == *key);
        while let Some(next) = others
            .iter()
            .position(|other| tables.iter().any(|table| !table.moved.is_disjoint(&other.moved)))
        {
            tables.push(others.remove(next));
        }
        if tables.len() < 2 {
            return Ok(None);
        }
        tables.sort_by_key(|table| table.number);
        let our_latest = tables.iter().map(|table| table.ours.stamp).max();
        let their_latest = tables.iter().map(|table| table.theirs.stamp).max();
        let later = if our_latest >= their_latest { Whose::Ours } else { Whose::Theirs };
        Ok(Some(Seatings { deal: deal.uid, tables, later }))
    }

    pub(super) fn has(&self, key: &Key) -> bool {
        self.tables.iter().any(|table| table.ours.key == *key)
    }

    /// Gives every one of the tables the seats that one file had.
    pub(super) fn seat_as_on(&self, tx: Tx, file: Whose) -> Result<()> {
        for table in &self.tables {
            let Fact { key, value, .. } = file.of(&table.ours, &table.theirs).clone();
            if tx.shown_fact(&key)?.is_some_and(|shown| shown.value == value) {
                continue;
            }
            let session = tx.session_with_uid(&key.subject)?;
            tx.outside_any_operation(|tx| tx.decide_again(key, value))?;
            if let Some(id) = session {
                tx.settle_session(id)?;
            }
        }
        Ok(())
    }

    /// "who sat where in round 1 of Pig".
    pub(super) fn about(&self, describer: &Describer) -> Result<String> {
        Ok(format!("who sat where in {}", describer.subject(&self.deal)?))
    }

    /// "Ana and Ben at table 1; Cy and Dee at table 2".
    pub(super) fn in_words(&self, describer: &Describer, file: Whose) -> Result<String> {
        let mut tables = Vec::new();
        for table in &self.tables {
            let children = fact_in_words(describer, file.of(&table.ours, &table.theirs))?;
            tables.push(format!("{children} at table {}", table.number));
        }
        Ok(tables.join("; "))
    }
}
