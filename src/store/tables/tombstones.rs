//! The ids that no file may bring back.

use crate::error::Result;
use crate::ids::Uid;
use crate::store::digests::digest;
use crate::store::facts::{Stamp, fields};
use crate::store::tx::Tx;
use crate::{names, text};

/// A longer name is not looked for by its hash.
const MOST_WORDS_IN_A_NAME: usize = 6;

/// An id that no file may bring back.
#[derive(Clone, Debug, PartialEq)]
pub struct Tombstone {
    pub uid: Uid,
    pub stamp: Stamp,
    /// For a camper whose name had two words or more.
    pub name_hash: Option<String>,
}

pub fn words_of(text: &str) -> Vec<String> {
    text::words(&names::loose(text)).map(Into::into).collect()
}

/// The salt is the id, so that one name has no one hash to look up.
pub fn name_hash(salt: &Uid, words: &[String]) -> String {
    digest(&format!("{} {}", salt.0, words.join(" ")))
}

impl Tombstone {
    fn is_for(&self, name: &[String]) -> bool {
        self.name_hash.as_ref().is_some_and(|hash| *hash == name_hash(&self.uid, name))
    }

    pub fn covers(&self, name: &str) -> bool {
        self.name_hash.is_some() && self.is_for(&words_of(names::unlabelled(name)))
    }

    /// Whether a note has the whole name in it.
    pub fn covers_note(&self, words: &[String]) -> bool {
        let mut runs = (2..=MOST_WORDS_IN_A_NAME).flat_map(|length| words.windows(length));
        self.name_hash.is_some() && runs.any(|run| self.is_for(run))
    }
}

impl Tx<'_> {
    pub(in crate::store) fn tombstones(self) -> Result<Vec<Tombstone>> {
        self.all("SELECT uid, stamp, name_hash FROM tombstones", [], |row| {
            Ok(Tombstone { uid: row.get(0)?, stamp: row.get(1)?, name_hash: row.get(2)? })
        })
    }

    pub fn has_tombstone(self, uid: &Uid) -> Result<bool> {
        self.has_row("SELECT 1 FROM tombstones WHERE uid = ?1", [uid])
    }

    pub(in crate::store) fn put_tombstone(self, tombstone: &Tombstone) -> Result<()> {
        let sql = "INSERT INTO tombstones (uid, stamp, name_hash) VALUES (?1, ?2, ?3) \
            ON CONFLICT DO UPDATE SET name_hash = coalesce(name_hash, ?3)";
        self.run(sql, (&tombstone.uid, tombstone.stamp, &tombstone.name_hash))?;
        Ok(())
    }

    pub(in crate::store) fn add_tombstone(
        self,
        uid: &Uid,
        name_hash: Option<String>,
    ) -> Result<()> {
        self.put_tombstone(&Tombstone { uid: uid.clone(), stamp: self.next_stamp()?, name_hash })
    }

    /// A child who is given a removed child's name, in a file that knows of the removal, is another
    /// child.
    pub(in crate::store) fn keep_despite_removals(self, camper: &Uid, name: &str) -> Result<()> {
        for tombstone in self.tombstones()?.iter().filter(|tombstone| tombstone.covers(name)) {
            self.decide_by_rule(fields::KEPT_DESPITE.of_item(camper, &tombstone.uid.0), true)?;
        }
        Ok(())
    }

    pub fn was_removed(self, name: &str) -> Result<bool> {
        Ok(self.tombstones()?.iter().any(|tombstone| tombstone.covers(name)))
    }

    /// An earlier release's deletion holds for any log.
    pub fn was_deleted_before_upgrading(self, session: &Uid) -> Result<bool> {
        Ok(self.has_tombstone(session)? && !self.is_set(fields::UNDELETED.of(session))?)
    }
}
