//! Reading and writing the rows of `facts`.

use rusqlite::{Params, Row};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use sha2::{Digest, Sha256};

use super::fields::{Field, FieldOf, Key, KeyOf};
use super::stamp::Stamp;
use crate::error::Result;
use crate::ids::Uid;
use crate::store::errors;
use crate::store::tx::{self, Tx};

#[derive(Clone, Debug)]
pub struct Fact<T = Value> {
    pub key: Key,
    /// As JSON, it is null once it is cleared.
    pub value: T,
    pub stamp: Stamp,
}

impl Fact {
    fn typed<T: DeserializeOwned>(self) -> Result<Fact<T>> {
        Ok(Fact { key: self.key, value: read(&self.value)?, stamp: self.stamp })
    }
}

/// Reads the columns `field, subject, item`.
pub fn key(row: &Row) -> Result<Key> {
    let name = tx::text(row, 0)?;
    let field = Field::ALL.iter().find(|field| field.name() == name);
    let field = field.ok_or_else(|| errors::damaged_by("a decision is garbled"))?;
    Ok(Key { field: *field, subject: row.get(1)?, item: row.get(2)? })
}

pub fn json(row: &Row, column: usize) -> Result<Value> {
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
    pub(in crate::store) fn facts<T: DeserializeOwned>(
        self,
        field: FieldOf<T>,
    ) -> Result<Vec<Fact<T>>> {
        let facts = self.facts_where("field = ?1 AND value != 'null'", [field.0.name()])?;
        facts.into_iter().map(Fact::typed).collect()
    }

    pub(in crate::store) fn facts_of<T: DeserializeOwned>(
        self,
        field: FieldOf<T>,
        subject: &Uid,
    ) -> Result<Vec<Fact<T>>> {
        let condition = "field = ?1 AND subject = ?2 AND value != 'null'";
        let facts = self.facts_where(condition, (field.0.name(), subject))?;
        facts.into_iter().map(Fact::typed).collect()
    }

    pub(in crate::store) fn fact(self, key: &Key) -> Result<Option<Fact>> {
        let condition = "field = ?1 AND subject = ?2 AND item = ?3";
        let params = (key.field.name(), &key.subject, &key.item);
        Ok(self.facts_where(condition, params)?.pop())
    }

    pub(in crate::store) fn value(self, key: &Key) -> Result<Value> {
        Ok(self.fact(key)?.map(|fact| fact.value).unwrap_or_default())
    }

    pub(in crate::store) fn get<T: DeserializeOwned>(self, key: KeyOf<T>) -> Result<Option<T>> {
        read(&self.value(&key)?)
    }

    pub(in crate::store) fn is_set<T>(self, key: KeyOf<T>) -> Result<bool> {
        Ok(!self.value(&key)?.is_null())
    }

    pub(in crate::store) fn put(self, Fact { key, value, stamp }: &Fact) -> Result<()> {
        let value = value.to_string();
        let sum = checksum(key, &value, *stamp);
        let row = (key.field.name(), &key.subject, &key.item, value, stamp, sum);
        self.run("REPLACE INTO facts VALUES (?1, ?2, ?3, ?4, ?5, ?6)", row)?;
        Ok(())
    }

    /// Gives a fact a value that is later than any that this file has seen.
    pub(in crate::store) fn put_as_latest(self, key: Key, value: Value) -> Result<()> {
        self.put(&Fact { key, value, stamp: self.next_stamp()? })
    }

    /// For what a rule decides, and no person, so that there is nothing for `revert` to take back.
    pub(in crate::store) fn decide_by_rule<T: Serialize>(
        self,
        key: KeyOf<T>,
        value: T,
    ) -> Result<()> {
        let value = written(value);
        if self.value(&key)? == value {
            return Ok(());
        }
        self.put_as_latest(key.0, value)
    }

    /// A fact's first value, which any decision beats, whatever the clocks say.
    pub(in crate::store) fn begin_with<T: Serialize>(self, key: KeyOf<T>, value: T) -> Result<()> {
        if self.fact(&key)?.is_some() {
            return Ok(());
        }
        self.put(&Fact { key: key.0, value: written(value), stamp: self.early_stamp() })
    }
}
