//! What a file holds, read once so that it can be held against another file.

use crate::clock::Moment;
use crate::store::row_hash::{RowHash, RowHasher};
use crate::store::tables::sessions;
use std::collections::{BTreeMap, HashMap, HashSet};

use crate::error::Result;
use crate::ids::{SessionId, Uid};
use crate::store::errors;
use crate::store::facts::{self, Fact, Field, Key, Stamp};
use crate::store::tables::notes::Note;
use crate::store::tables::tombstones::Tombstone;
use crate::store::tx::Tx;

/// The columns of a session that never change.
pub const SETUP: &str =
    "game, rules_version, house_rules, seats, first_seat, roll_off, log_utc, log_offset";

#[derive(Clone, Copy)]
pub struct HeldSession {
    pub id: SessionId,
    pub position: Stamp,
    pub start: Moment,
    pub is_deleted: bool,
    pub has_entries: bool,
    /// Hashes of its set-up, and of the log that stands.
    pub setup: RowHash,
    pub log: RowHash,
}

#[derive(Clone, Debug, PartialEq)]
pub struct HeldFact {
    pub stamp: Stamp,
    /// As it is stored, which takes far less memory than when it is parsed.
    pub json: String,
}

impl HeldFact {
    pub fn is_set(&self) -> bool {
        self.json != "null"
    }

    pub fn parsed(&self, key: &Key) -> Result<Fact> {
        let value = serde_json::from_str(&self.json).map_err(errors::damaged_by)?;
        Ok(Fact { key: key.clone(), value, stamp: self.stamp })
    }
}

/// Its maps are ordered, so that the same two files always give the same steps.
#[derive(Clone, Default)]
pub struct Holdings {
    pub facts: BTreeMap<Key, HeldFact>,
    pub tombstones: BTreeMap<Uid, Tombstone>,
    pub sessions: BTreeMap<Uid, HeldSession>,
    pub notes: BTreeMap<Uid, Note>,
    /// Every camper whom it knows of, shown or not.
    pub campers: HashSet<Uid>,
    /// The latest that it has given or seen.
    pub latest_stamp: Stamp,
}

fn held_facts(tx: Tx) -> Result<BTreeMap<Key, HeldFact>> {
    let sql = "SELECT field, subject, item, value, stamp FROM facts";
    let facts = tx.all(sql, [], |row| {
        Ok((facts::key(row)?, HeldFact { json: row.get(3)?, stamp: row.get(4)? }))
    })?;
    Ok(facts.into_iter().collect())
}

/// Each session's log, hashed.
fn log_hashes(tx: Tx) -> Result<HashMap<SessionId, RowHasher>> {
    let mut hashes: HashMap<SessionId, RowHasher> = HashMap::new();
    let mut statement = tx.statement("SELECT * FROM changes")?;
    let mut rows = statement.query([])?;
    while let Some(row) = rows.next()? {
        // The first column is the session's number, which differs from file to file.
        hashes.entry(row.get(0)?).or_default().add_row(row, 1..12)?;
    }
    Ok(hashes)
}

fn held_sessions(tx: Tx) -> Result<BTreeMap<Uid, HeldSession>> {
    let mut logs = log_hashes(tx)?;
    let sql = format!("SELECT uid, id, position, deleted, {SETUP}, utc, utc_offset FROM sessions");
    let sessions = tx.all(&sql, [], |row| {
        let id = row.get(1)?;
        let mut setup = RowHasher::default();
        setup.add_row(row, 4..12)?;
        let session = HeldSession {
            id,
            position: row.get(2)?,
            start: sessions::moment(row, 12)?,
            is_deleted: row.get(3)?,
            has_entries: logs.contains_key(&id),
            setup: setup.finish(),
            log: logs.remove(&id).unwrap_or_default().finish(),
        };
        Ok((row.get(0)?, session))
    })?;
    Ok(sessions.into_iter().collect())
}

fn known_campers(tx: Tx) -> Result<HashSet<Uid>> {
    let sql = "SELECT subject FROM facts WHERE field IN ('Name', 'Link')
               UNION SELECT item FROM facts WHERE field = 'Link'";
    Ok(tx.column(sql, [])?.into_iter().collect())
}

impl HeldSession {
    /// Whether the two have the same set-up and the same log.
    pub fn is_same_as(self, other: HeldSession) -> bool {
        self.setup == other.setup && self.log == other.log
    }
}

impl Holdings {
    pub fn of(tx: Tx) -> Result<Holdings> {
        let tombstones = tx.tombstones()?.into_iter();
        let notes = tx.every_note()?.into_iter();
        Ok(Holdings {
            facts: held_facts(tx)?,
            tombstones: tombstones.map(|tombstone| (tombstone.uid.clone(), tombstone)).collect(),
            sessions: held_sessions(tx)?,
            notes: notes.map(|note| (note.uid.clone(), note)).collect(),
            campers: known_campers(tx)?,
            latest_stamp: tx.latest_stamp()?,
        })
    }

    pub fn facts_with(&self, field: Field) -> impl Iterator<Item = (&Key, &HeldFact)> {
        let first = Key { field, subject: Uid::default(), item: String::new() };
        self.facts.range(first..).take_while(move |(key, _)| key.field == field)
    }

    pub fn facts_about(
        &self,
        field: Field,
        subject: &Uid,
    ) -> impl Iterator<Item = (&Key, &HeldFact)> {
        let first = Key { field, subject: subject.clone(), item: String::new() };
        let is_about = move |key: &Key| key.field == field && key.subject == *subject;
        self.facts.range(first..).take_while(move |(key, _)| is_about(key))
    }

    /// Whether this is one of its campers or notes, or anything else of its own that is not deleted.
    pub fn shows(&self, uid: &Uid) -> bool {
        let is_set = |field| self.facts_about(field, uid).any(|(_, fact)| fact.is_set());
        let is_of_an_olympics =
            || [Field::Olympics, Field::Event, Field::Deal].into_iter().any(is_set);
        self.sessions.get(uid).is_some_and(|session| !session.is_deleted)
            || self.notes.contains_key(uid)
            || self.campers.contains(uid)
            || (is_of_an_olympics() && !is_set(Field::Deleted))
    }

    /// Whether it has ever heard of this camper or session.
    pub fn knows(&self, uid: &Uid) -> bool {
        self.campers.contains(uid)
            || self.sessions.contains_key(uid)
            || self.tombstones.contains_key(uid)
    }

    /// It is the same for any two files that have nothing new for each other.
    pub fn hash(&self) -> RowHash {
        let mut hasher = RowHasher::default();
        // One stamp is one decision, so the values add nothing.
        for (key, fact) in &self.facts {
            hasher.add_text(key.field.name());
            hasher.add_text(&key.subject.0);
            hasher.add_text(&key.item);
            hasher.add_number(fact.stamp.0);
        }
        for (uid, tombstone) in &self.tombstones {
            hasher.add_text(&uid.0);
            hasher.add_number(tombstone.clues.is_some().into());
        }
        let mut shown = HashSet::new();
        for (uid, session) in self.sessions.iter().filter(|(_, session)| !session.is_deleted) {
            shown.insert(session.id);
            hasher.add_text(&uid.0);
            hasher.add_hash(session.log);
        }
        for note in self.notes.values().filter(|note| shown.contains(&note.session)) {
            hasher.add_text(&note.uid.0);
        }
        hasher.finish()
    }

    /// Whether a copy has a row that has no tombstone here, a later stamp, or another or longer
    /// log. These are the holdings of `store`.
    pub fn lack_something_in(&self, copy: Tx, store: Tx) -> Result<bool> {
        let theirs = Holdings::of(copy)?;
        if theirs.facts.iter().any(|(key, fact)| self.lack_fact(key, fact.stamp))
            || theirs.tombstones.values().any(|tombstone| self.lack_tombstone(tombstone))
        {
            return Ok(true);
        }
        let mut in_both = HashSet::new();
        for (uid, &their_session) in &theirs.sessions {
            let is_lacking = match self.sessions.get(uid) {
                None => !store.was_deleted_before_upgrading(uid)?,
                Some(&our_session) => {
                    in_both.insert(their_session.id);
                    lacks_version(uid, store, our_session, copy, their_session)?
                }
            };
            if is_lacking {
                return Ok(true);
            }
        }
        Ok(theirs
            .notes
            .values()
            .any(|note| in_both.contains(&note.session) && self.lack_note(note)))
    }

    fn lack_fact(&self, key: &Key, stamp: Stamp) -> bool {
        if self.tombstones.contains_key(&key.subject) {
            return false;
        }
        match (self.facts.get(key), key.field) {
            (Some(ours), _) => ours.stamp < stamp && stamp.is_by_a_clock(),
            (None, Field::Name) => !self.campers.contains(&key.subject),
            (None, Field::Olympics | Field::Event | Field::Deal) => true,
            (None, _) => stamp.is_by_a_clock(),
        }
    }

    fn lack_tombstone(&self, tombstone: &Tombstone) -> bool {
        tombstone.stamp.is_by_a_clock() && !self.tombstones.contains_key(&tombstone.uid)
    }

    fn lack_note(&self, note: &Note) -> bool {
        !self.notes.contains_key(&note.uid) && !self.tombstones.contains_key(&note.uid)
    }
}

/// Whether a copy has a version of a session that the store neither has nor has played on from.
fn lacks_version(
    uid: &Uid,
    store: Tx,
    ours: HeldSession,
    copy: Tx,
    theirs: HeldSession,
) -> Result<bool> {
    if ours.is_same_as(theirs) {
        return Ok(false);
    }
    let their_log = copy.log(theirs.id)?;
    let our_logs = store.versions(ours.id, uid).unwrap_or_default();
    let has_it = ours.setup == theirs.setup && our_logs.iter().any(|log| log.continues(&their_log));
    // A copy of damage is nothing to keep.
    Ok(!has_it && copy.adds_up(theirs.id))
}
