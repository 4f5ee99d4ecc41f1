//! Which games of a transcript have been imported.

use serde::{Deserialize, Serialize};

use super::digests::Digests;
use crate::error::Result;
use crate::ids::Uid;
use crate::store::decisions::facts::{self, Fact, Field, Key};
use crate::store::tx::{Tx, new_uid};

/// The SHA-256 of one game's lines in a transcript, in hexadecimal.
pub type Fingerprint = String;

/// What was imported, so that a later version of the same file can be told from a new one.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Import {
    #[serde(skip)]
    pub fingerprint: Fingerprint,
    #[serde(skip)]
    pub session: Uid,
    /// The game's `new` line. Empty for an import into format 1.
    pub opening: Digests,
    /// How many changes the session had afterwards. Unknown for an import into format 1.
    pub revision: Option<usize>,
    /// The notes that came from the file.
    pub notes: Digests,
    /// The names of the files that had it. Empty for an import into format 1 or 2.
    #[serde(default)]
    pub files: Digests,
    /// What its `--at` meant then, which for "monday" changes from week to week.
    #[serde(default)]
    pub day: Option<String>,
}

impl Import {
    fn key(&self) -> Key {
        Field::Import.of_item(&self.session, &self.fingerprint)
    }
}

impl Tx<'_> {
    pub fn imports(self) -> Result<Vec<Import>> {
        let import = |Fact { key, value, .. }| {
            Ok(Import { fingerprint: key.item, session: key.subject, ..facts::read(&value)? })
        };
        self.facts(Field::Import)?.into_iter().map(import).collect()
    }

    pub fn mark_imported(self, import: &Import) -> Result<()> {
        self.decide(import.key(), import)
    }

    pub fn forget_import(self, import: &Import) -> Result<()> {
        self.decide(import.key(), false)
    }

    /// For a session whose uid another laptop may give to the same game.
    pub fn mark_imported_here(self, session: &Uid) -> Result<()> {
        self.begin_with(Field::ImportedBy.of_item(session, new_uid().0), true)
    }

    pub fn is_imported_twice(self, session: &Uid) -> Result<bool> {
        Ok(self.facts_of(Field::ImportedBy, session)?.len() > 1)
    }
}
