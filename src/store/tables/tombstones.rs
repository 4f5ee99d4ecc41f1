//! The ids that no file may bring back, and what a removed child can still be recognized by.

use std::collections::BTreeSet;

use crate::error::Result;
use crate::ids::Uid;
use crate::store::digests::{digest, spelling_digest};
use crate::store::facts::{Stamp, fields};
use crate::store::tx::Tx;
use crate::{names, text};

/// An id that no file may bring back.
#[derive(Clone, Debug, PartialEq)]
pub struct Tombstone {
    pub uid: Uid,
    pub stamp: Stamp,
    /// For a removed child: a hash of each [`Clue`], with spaces between them.
    pub clues: Option<String>,
}

/// Something that was true of a removed child. A tombstone can be asked about it, but cannot tell
/// it.
pub enum Clue<'a> {
    /// The words of a name that has two or more. Before format 4 there is no other clue.
    Words(&'a [String]),
    /// This and the next two are digests. It is of the name with no label.
    Spelling(&'a str),
    SpellingWithItsLabel(&'a str),
    FormerSpelling(&'a str),
    HadAGroup,
    /// This and the next are keys.
    Group(&'a str),
    FormerGroup(&'a str),
    HadGoneHome,
}

pub fn words_of(text: &str) -> Vec<String> {
    text::words(&names::loose(text)).map(Into::into).collect()
}

impl Clue<'_> {
    /// The salt is the id, so that one name has no one hash to look up. Stored hashes are made from
    /// these very words, so the words must never change.
    fn hash(&self, salt: &Uid) -> String {
        let text = match self {
            Clue::Words(words) => words.join(" "),
            Clue::Spelling(name) => format!("name: {name}"),
            Clue::SpellingWithItsLabel(name) => format!("labeled name: {name}"),
            Clue::FormerSpelling(name) => format!("former name: {name}"),
            Clue::HadAGroup => "had a group:".to_owned(),
            Clue::Group(group) => format!("group: {group}"),
            Clue::FormerGroup(group) => format!("former group: {group}"),
            Clue::HadGoneHome => "had gone home:".to_owned(),
        };
        digest(&format!("{} {text}", salt.0))
    }
}

impl Tombstone {
    pub fn has(&self, clue: Clue) -> bool {
        self.clues.as_ref().is_some_and(|hashes| hashes.contains(&clue.hash(&self.uid)))
    }

    /// Whether this is the child's name, or was before it was corrected.
    pub fn had_the_name(&self, name: &str) -> bool {
        if self.clues.is_none() {
            return false;
        }
        let bare = names::unlabeled(name);
        let spelling = spelling_digest(bare);
        self.has(Clue::Words(&words_of(bare)))
            || self.has(Clue::Spelling(&spelling))
            || self.has(Clue::FormerSpelling(&spelling))
            || self.has(Clue::FormerSpelling(&spelling_digest(name)))
    }

    /// Then or earlier. `None` asks whether they had no group.
    pub fn was_in(&self, group: Option<&str>) -> bool {
        match group.map(names::key) {
            Some(group) => self.has(Clue::Group(&group)) || self.has(Clue::FormerGroup(&group)),
            None => !self.has(Clue::HadAGroup),
        }
    }
}

impl Tx<'_> {
    pub(in crate::store) fn tombstones(self) -> Result<Vec<Tombstone>> {
        self.all("SELECT uid, stamp, name_hash FROM tombstones", [], |row| {
            Ok(Tombstone { uid: row.get(0)?, stamp: row.get(1)?, clues: row.get(2)? })
        })
    }

    pub fn has_tombstone(self, uid: &Uid) -> Result<bool> {
        self.has_row("SELECT 1 FROM tombstones WHERE uid = ?1", [uid])
    }

    pub(in crate::store) fn put_tombstone(self, tombstone: &Tombstone) -> Result<()> {
        let sql = "INSERT INTO tombstones (uid, stamp, name_hash) VALUES (?1, ?2, ?3) \
                   ON CONFLICT DO UPDATE SET name_hash = coalesce(name_hash, ?3)";
        self.run(sql, (&tombstone.uid, tombstone.stamp, &tombstone.clues))?;
        Ok(())
    }

    pub(in crate::store) fn add_tombstone(self, uid: &Uid, clues: &[Clue]) -> Result<()> {
        // In sorted order, a hash's place says nothing of its kind.
        let hashes: BTreeSet<String> = clues.iter().map(|clue| clue.hash(uid)).collect();
        let clues = Some(text::joined(hashes, " ")).filter(|hashes| !hashes.is_empty());
        self.put_tombstone(&Tombstone { uid: uid.clone(), stamp: self.next_stamp()?, clues })
    }

    /// A child who has a removed child's name, in a file that knows of the removal, is another
    /// child.
    pub(in crate::store) fn keep_despite_removals(self, camper: &Uid, name: &str) -> Result<()> {
        for tombstone in self.tombstones()?.iter().filter(|tombstone| tombstone.had_the_name(name))
        {
            self.keep_despite(camper, tombstone)?;
        }
        Ok(())
    }

    pub(in crate::store) fn keep_despite(self, camper: &Uid, tombstone: &Tombstone) -> Result<()> {
        self.decide_by_rule(fields::KEPT_DESPITE.of_item(camper, &tombstone.uid.0), true)
    }

    /// The tombstones of the removed children who had this name.
    pub fn removed_namesakes(self, name: &str) -> Result<Vec<Tombstone>> {
        let mut tombstones = self.tombstones()?;
        tombstones.retain(|tombstone| tombstone.had_the_name(name));
        Ok(tombstones)
    }

    /// An earlier release's deletion holds for any log.
    pub fn was_deleted_before_upgrading(self, session: &Uid) -> Result<bool> {
        Ok(self.has_tombstone(session)? && !self.is_set(fields::UNDELETED.of(session))?)
    }
}
