//! A short hash of some rows. It is the same on every computer, so it can be stored.

use std::hash::Hasher;
use std::ops::Range;

use rusqlite::Row;
use rusqlite::types::ValueRef;
use serde::{Deserialize, Serialize};
use siphasher::sip::SipHasher13;

use crate::error::Result;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RowHash(u64);

#[derive(Default)]
pub struct RowHasher(SipHasher13);

impl RowHash {
    pub fn as_number(self) -> i64 {
        self.0.cast_signed()
    }
}

impl RowHasher {
    pub fn add_number(&mut self, number: i64) {
        self.0.write(&number.to_le_bytes());
    }

    /// Its length goes in too, so that "ab" and "c" are not "a" and "bc".
    pub fn add_text(&mut self, text: impl AsRef<[u8]>) {
        self.add_number(text.as_ref().len() as i64);
        self.0.write(text.as_ref());
    }

    pub fn add_hash(&mut self, hash: RowHash) {
        self.add_number(hash.as_number());
    }

    pub fn add_row(&mut self, row: &Row, columns: Range<usize>) -> Result<()> {
        for column in columns {
            match row.get_ref(column)? {
                ValueRef::Null => self.0.write(b"-"),
                ValueRef::Integer(number) => self.add_number(number),
                ValueRef::Real(number) => self.0.write(&number.to_le_bytes()),
                ValueRef::Text(bytes) | ValueRef::Blob(bytes) => self.add_text(bytes),
            }
        }
        Ok(())
    }

    pub fn finish(self) -> RowHash {
        RowHash(self.0.finish())
    }
}
