//! What a file holds, read once so that it can be held against another file.

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hasher};

use rusqlite::Row;

use crate::error::Result;
use crate::ids::{SessionId, Uid};
use crate::store::decisions::facts;
use crate::store::decisions::facts::{Field, Key, Stamp};
use crate::store::decisions::removal::Tombstone;
use crate::store::tables::notes::Note;
use crate::store::tx::{self, Tx};

/// The columns of a session that never change.
pub const SETUP: &str =
    "game, rules_version, house_rules, seats, first_seat, roll_off, log_utc, log_offset";

#[derive(Clone, Copy)]
pub struct HeldSession {
    pub id: SessionId,
    pub position: Stamp,
    pub is_deleted: bool,
    /// Hashes of its set-up, and of the log that stands.
    pub setup: u64,
    pub log: u64,
}

pub struct Holdings {
    /// Each value as it is stored, which takes far less memory than when it is parsed.
    pub facts: HashMap<Key, (Stamp, String)>,
    pub tombstones: HashMap<Uid, Tombstone>,
    pub sessions: HashMap<Uid, HeldSession>,
    pub notes: HashMap<Uid, Note>,
    /// Every camper whom it knows of, shown or not.
    pub campers: HashSet<Uid>,
}

impl Holdings {
    pub fn of(tx: Tx) -> Result<Holdings> {
        let mut logs: HashMap<SessionId, DefaultHasher> = HashMap::new();
        tx.all("SELECT * FROM changes", [], |row| {
            tx::hash_row(row, 1..12, logs.entry(row.get(0)?).or_default())
        })?;
        let sql = format!("SELECT uid, id, position, deleted, {SETUP} FROM sessions");
        let sessions = tx.all(&sql, [], |row| {
            let id = row.get(1)?;
            let mut setup = DefaultHasher::new();
            tx::hash_row(row, 4..12, &mut setup)?;
            let log = logs.remove(&id).unwrap_or_default().finish();
            let session = HeldSession {
                id,
                position: row.get(2)?,
                is_deleted: row.get(3)?,
                setup: setup.finish(),
                log,
            };
            Ok((row.get(0)?, session))
        })?;
        let sql = "SELECT subject FROM facts WHERE field IN ('Name', 'Link') UNION SELECT item FROM facts WHERE field = 'Link'";
        let fact = |row: &Row| Ok((facts::key(row)?, (row.get(4)?, row.get(3)?)));
        let tombstones = tx.tombstones()?.into_iter();
        let notes = tx.every_note()?.into_iter();
        Ok(Holdings {
            facts: tx.all("SELECT * FROM facts", [], fact)?.into_iter().collect(),
            tombstones: tombstones.map(|tombstone| (tombstone.uid.clone(), tombstone)).collect(),
            sessions: sessions.into_iter().collect(),
            notes: notes.map(|note| (note.uid.clone(), note)).collect(),
            campers: tx.column(sql, [])?.into_iter().collect(),
        })
    }

    /// Whether a copy has a row that has no tombstone here, a later stamp, or another or longer log.
    /// These are the holdings of `store`.
    pub fn lack_something_in(&self, copy: Tx, store: Tx) -> Result<bool> {
        let theirs = Holdings::of(copy)?;
        let is_by_a_clock = |stamp: Stamp| stamp >= Stamp::EARLIEST_BY_A_CLOCK;
        let lacks_fact = |(key, (stamp, _)): (&Key, &(Stamp, String))| match self.facts.get(key) {
            _ if self.tombstones.contains_key(&key.subject) => false,
            Some((ours, _)) => ours < stamp && is_by_a_clock(*stamp),
            None if key.field == Field::Name => !self.campers.contains(&key.subject),
            None => {
                is_by_a_clock(*stamp)
                    || matches!(key.field, Field::Olympics | Field::Event | Field::Deal)
            }
        };
        let lacks_tombstone = |tombstone: &Tombstone| {
            is_by_a_clock(tombstone.stamp) && !self.tombstones.contains_key(&tombstone.uid)
        };
        if theirs.facts.iter().any(lacks_fact) || theirs.tombstones.values().any(lacks_tombstone) {
            return Ok(true);
        }
        let mut shared = HashSet::new();
        for (uid, theirs) in &theirs.sessions {
            let Some(ours) = self.sessions.get(uid) else {
                if store.was_deleted_before_upgrading(uid)? {
                    continue;
                }
                return Ok(true);
            };
            shared.insert(theirs.id);
            if (ours.setup, ours.log) != (theirs.setup, theirs.log) {
                let log = copy.log(theirs.id)?;
                let has_it = store
                    .versions(ours.id, uid)
                    .is_ok_and(|all| all.iter().any(|ours| ours.continues(&log)));
                // A copy of damage is nothing to keep.
                if !(has_it && ours.setup == theirs.setup) && copy.adds_up(theirs.id) {
                    return Ok(true);
                }
            }
        }
        let is_known = |note: &Note| {
            self.notes.contains_key(&note.uid) || self.tombstones.contains_key(&note.uid)
        };
        let mut notes = theirs.notes.values();
        Ok(notes.any(|note| shared.contains(&note.session) && !is_known(note)))
    }
}
