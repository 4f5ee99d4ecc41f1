//! Facts, and the one function that changes them.

use std::fmt::Display;
use std::time::SystemTime;

use rusqlite::{Params, Row};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use sha2::{Digest, Sha256};

use super::operations::Decision;
use crate::error::Result;
use crate::ids::Uid;
use crate::store::file::errors;
use crate::store::tx::{self, Tx};

macro_rules! fields {
    ($($(#[$about:meta])* $name:ident,)*) => {
        /// What a fact says of its subject. `docs/store-format.md` has each one's item and value.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Field { $($(#[$about])* $name,)* }

        impl Field {
            pub(in crate::store) const ALL: &[Field] = &[$(Field::$name,)*];

            pub(in crate::store) fn name(self) -> &'static str {
                match self { $(Field::$name => stringify!($name),)* }
            }
        }
    };
}

fields! {
    // Of a camper.
    OnRoster, Name, FormerName, FirstName, Nickname, Group, FirstGroup, GoneHome, Link, KeptDespite,
    // Of a session.
    Start, Seats, Joiner, DeletedLog, BeatenLog, Undeleted, ImportedBy, Import,
    /// Only operations have this: a session's count of changes, or null while it is deleted.
    Session,
    // Of an Olympics, an event or a deal.
    Olympics, Event, Ended, Final, Medals, Entrant, Withdrawn, Deal, Sitting,
    /// Of one of those, or of a note.
    Deleted,
    CampName,
}

/// Which fact.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Key {
    pub field: Field,
    pub subject: Uid,
    /// Tells apart a subject's facts of one field, such as an event's entrants.
    pub item: String,
}

impl Field {
    pub fn of(self, subject: &Uid) -> Key {
        self.of_item(subject, "")
    }

    pub fn of_item(self, subject: &Uid, item: impl Display) -> Key {
        Key { field: self, subject: subject.clone(), item: item.to_string() }
    }
}

/// Orders decisions: milliseconds by the clock, and 16 random bits to settle ties.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stamp(pub i64);

impl Stamp {
    /// Upgrading gives stamps below this, and so does opening a session.
    pub const EARLIEST_BY_A_CLOCK: Stamp = Stamp(1 << 32);

    /// The low bits, which are random.
    const TIE_BITS: u32 = 16;

    pub fn is_by_a_clock(self) -> bool {
        self >= Stamp::EARLIEST_BY_A_CLOCK
    }

    /// The least stamp that is later than this one.
    pub fn just_after(self) -> Stamp {
        Stamp(self.0.saturating_add(1))
    }

    fn milliseconds(self) -> i64 {
        self.0 >> Stamp::TIE_BITS
    }

    fn at(milliseconds: i64, tie_break: u16) -> Stamp {
        let milliseconds = milliseconds.min(Stamp(i64::MAX).milliseconds());
        Stamp((milliseconds << Stamp::TIE_BITS) | i64::from(tie_break))
    }
}

#[derive(Clone, Debug)]
pub struct Fact {
    pub key: Key,
    /// Null once it is cleared.
    pub value: Value,
    pub stamp: Stamp,
}

/// Reads the columns `field, subject, item`.
pub(in crate::store) fn key(row: &Row) -> Result<Key> {
    let name = tx::text(row, 0)?;
    let field = Field::ALL.iter().find(|field| field.name() == name);
    let field = field.ok_or_else(|| errors::damaged_by("a decision is garbled"))?;
    Ok(field.of_item(&row.get(1)?, tx::text(row, 2)?))
}

pub(super) fn json(row: &Row, column: usize) -> Result<Value> {
    serde_json::from_str(tx::text(row, column)?).map_err(errors::damaged_by)
}

pub fn read<T: DeserializeOwned>(value: &Value) -> Result<T> {
    T::deserialize(value).map_err(errors::damaged_by)
}

/// A flag that is off is stored as no value.
pub fn written(value: impl Serialize) -> Value {
    let value = serde_json::json!(value);
    if value == false { Value::Null } else { value }
}

fn checksum(key: &Key, value: &str, stamp: Stamp) -> u32 {
    let field = key.field.name();
    let subject = &key.subject.0;
    let item = &key.item;
    let sum = Sha256::digest(format!("{field} {subject} {item} {value} {}", stamp.0));
    u32::from_be_bytes([sum[0], sum[1], sum[2], sum[3]])
}

/// Whether a whole row of `facts` is as it was written. An upgraded row has no checksum.
pub fn is_intact(row: &Row) -> Result<bool> {
    let expected = checksum(&key(row)?, tx::text(row, 3)?, row.get(4)?);
    let stored: Option<u32> = row.get(5)?;
    Ok(json(row, 3).is_ok() && stored.is_none_or(|sum| sum == expected))
}

impl Tx<'_> {
    pub(in crate::store) fn facts_where(
        self,
        condition: &str,
        params: impl Params,
    ) -> Result<Vec<Fact>> {
        let sql = format!("SELECT field, subject, item, value, stamp FROM facts WHERE {condition}");
        self.all(&sql, params, |row| {
            Ok(Fact { key: key(row)?, value: json(row, 3)?, stamp: row.get(4)? })
        })
    }

    /// Those that have a value.
    pub(in crate::store) fn facts(self, field: Field) -> Result<Vec<Fact>> {
        self.facts_where("field = ?1 AND value != 'null'", [field.name()])
    }

    pub(in crate::store) fn facts_of(self, field: Field, subject: &Uid) -> Result<Vec<Fact>> {
        let condition = "field = ?1 AND subject = ?2 AND value != 'null'";
        self.facts_where(condition, (field.name(), subject))
    }

    pub(in crate::store) fn fact(self, key: &Key) -> Result<Option<Fact>> {
        let condition = "field = ?1 AND subject = ?2 AND item = ?3";
        let params = (key.field.name(), &key.subject, &key.item);
        Ok(self.facts_where(condition, params)?.pop())
    }

    pub fn value(self, key: &Key) -> Result<Value> {
        Ok(self.fact(key)?.map(|fact| fact.value).unwrap_or_default())
    }

    pub fn get<T: DeserializeOwned>(self, key: Key) -> Result<Option<T>> {
        read(&self.value(&key)?)
    }

    pub fn is_set(self, key: Key) -> Result<bool> {
        Ok(!self.value(&key)?.is_null())
    }

    pub(in crate::store) fn put(self, Fact { key, value, stamp }: &Fact) -> Result<()> {
        let value = value.to_string();
        let sum = checksum(key, &value, *stamp);
        let row = (key.field.name(), &key.subject, &key.item, value, stamp, sum);
        self.run("REPLACE INTO facts VALUES (?1, ?2, ?3, ?4, ?5, ?6)", row)?;
        Ok(())
    }

    /// No stamp that this file gives from now on will be as early as this one.
    pub(in crate::store) fn see_stamp(self, stamp: Stamp) -> Result<()> {
        self.set_setting("stamp", stamp.max(self.latest_stamp()?).0)
    }

    pub(in crate::store) fn latest_stamp(self) -> Result<Stamp> {
        Ok(Stamp(self.setting("stamp")?))
    }

    pub(in crate::store) fn next_stamp(self) -> Result<Stamp> {
        let now = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as i64);
        // A clock that is behind must not give a stamp that loses to one already seen.
        let latest = self.latest_stamp()?.max(Stamp::EARLIEST_BY_A_CLOCK);
        let stamp = Stamp::at(now.max(latest.milliseconds() + 1), rand::random());
        self.see_stamp(stamp)?;
        Ok(stamp)
    }

    /// Gives a fact a value, unless it has that value already.
    pub fn decide(self, key: Key, value: impl Serialize) -> Result<()> {
        let old = self.value(&key)?;
        let new = written(value);
        self.change(Decision { key, old, new })
    }

    /// Every decision is written here, with its stamp, and with its old value in the operation.
    pub fn change(self, decision: Decision) -> Result<()> {
        if decision.old == decision.new {
            return Ok(());
        }
        let key = decision.key.clone();
        let value = decision.new.clone();
        let stamp = self.next_stamp()?;
        self.put(&Fact { key, value, stamp })?;
        if let (Field::Name, Some(name)) = (decision.key.field, decision.new.as_str()) {
            self.keep_despite_removals(&decision.key.subject, name)?;
        }
        self.add_to_operation(decision)
    }

    /// A fact's first value, which any decision beats, whatever the clocks say.
    pub(in crate::store) fn begin_with(self, key: Key, value: impl Serialize) -> Result<()> {
        if self.fact(&key)?.is_some() {
            return Ok(());
        }
        let value = written(value);
        let stamp = Stamp(rand::random_range(1 << 16..1 << 31));
        self.put(&Fact { key, value, stamp })
    }
}
