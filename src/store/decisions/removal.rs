//! Erasing a child: the one change that is final.

use std::collections::HashSet;

use serde_json::json;

use super::facts::{Fact, Field, Stamp};
use crate::error::Result;
use crate::ids::{SessionId, Uid};
use crate::store::tables::digests::digest;
use crate::store::tables::notes::Note;
use crate::store::tx::Tx;
use crate::{names, text};

/// An id that no file may bring back.
#[derive(Clone)]
pub struct Tombstone {
    pub uid: Uid,
    pub stamp: Stamp,
    /// For a camper whose name had two words or more.
    pub name_hash: Option<String>,
}

#[derive(Default)]
pub struct Erased {
    pub campers: Vec<Uid>,
    pub notes: Vec<Note>,
}

fn words_of(text: &str) -> Vec<String> {
    text::words(&names::loose(text)).map(Into::into).collect()
}

/// The salt is the id, so that one name has no one hash to look up.
fn name_hash(salt: &Uid, words: &[String]) -> String {
    digest(&format!("{} {}", salt.0, words.join(" ")))
}

impl Tombstone {
    fn covers(&self, name: &str) -> bool {
        let theirs = || name_hash(&self.uid, &words_of(names::unlabelled(name)));
        self.name_hash.iter().any(|hash| *hash == theirs())
    }

    /// Whether a note has the whole name in it.
    fn covers_note(&self, words: &[String]) -> bool {
        let mut runs = (2..=6).flat_map(|length| words.windows(length));
        self.name_hash
            .as_ref()
            .is_some_and(|hash| runs.any(|run| name_hash(&self.uid, run) == *hash))
    }
}

/// A whole name counts anywhere, and a part of it or a nickname only where the child sat.
fn names_the_child(note: &str, name: &str, nickname: Option<&str>, has_a_seat: bool) -> bool {
    let words = words_of(note);
    let whole = words_of(names::unlabelled(name));
    let has =
        |run: &[String]| !run.is_empty() && words.windows(run.len()).any(|window| window == run);
    let is_unspaced_script = text::width(name) > name.chars().count();
    let parts = whole.chunks(1).enumerate();
    let mut parts = parts.filter(|(place, part)| *place == 0 || part[0].chars().count() > 2);
    let mut last_first = whole.clone();
    last_first.rotate_right(whole.len().min(1));
    (whole.len() > 1 && (has(&whole) || has(&last_first)))
        || (is_unspaced_script && note.contains(names::unlabelled(name)))
        || has_a_seat
            && (parts.any(|(_, part)| has(part)) || has(&words_of(nickname.unwrap_or_default())))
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

    pub(in crate::store) fn put_tombstone(self, it: &Tombstone) -> Result<()> {
        let sql = "INSERT INTO tombstones (uid, stamp, name_hash) VALUES (?1, ?2, ?3) \
            ON CONFLICT DO UPDATE SET name_hash = coalesce(name_hash, ?3)";
        self.run(sql, (&it.uid, it.stamp, &it.name_hash))?;
        Ok(())
    }

    fn add_tombstone(self, uid: &Uid, name_hash: Option<String>) -> Result<Tombstone> {
        let tombstone = Tombstone { uid: uid.clone(), stamp: self.next_stamp()?, name_hash };
        self.put_tombstone(&tombstone).map(|()| tombstone)
    }

    /// A child who is given a removed child's name, in a file that knows of the removal, is another child.
    pub(super) fn keep_despite_removals(self, camper: &Uid, name: &str) -> Result<()> {
        for tombstone in self.tombstones()?.iter().filter(|tombstone| tombstone.covers(name)) {
            self.outside_the_operation()
                .decide(Field::KeptDespite.of_item(camper, &tombstone.uid.0), true)?;
        }
        Ok(())
    }

    pub fn was_removed(self, name: &str) -> Result<bool> {
        Ok(self.tombstones()?.iter().any(|tombstone| tombstone.covers(name)))
    }

    /// Those of this name whom a `revert` has taken off the roster. The file still has the name.
    pub fn hidden_campers(self, name: &str) -> Result<Vec<Uid>> {
        let shown = self.camper_ids()?;
        let mut named = self.names()?;
        named.retain(|(uid, spelling)| {
            names::key(spelling) == names::key(name) && !shown.contains_key(uid)
        });
        Ok(named.into_iter().map(|(uid, _)| uid).collect())
    }

    /// Each camper's own, whether or not it shows.
    fn names(self) -> Result<Vec<(Uid, String)>> {
        let name = |fact: Fact| (fact.key.subject, fact.value.as_str().unwrap_or_default().into());
        Ok(self.facts(Field::Name)?.into_iter().map(name).collect())
    }

    pub fn remove_campers(self, uids: &[Uid]) -> Result<Erased> {
        for uid in uids {
            let name: String = self.get(Field::Name.of(uid))?.unwrap_or_default();
            let words = words_of(names::unlabelled(&name));
            self.add_tombstone(uid, (words.len() > 1).then(|| name_hash(uid, &words)))?;
        }
        for (uid, name) in self.names()?.iter().filter(|named| !uids.contains(&named.0)) {
            self.keep_despite_removals(uid, name)?;
        }
        self.erase(|tombstone, _| uids.contains(tombstone))
    }

    /// Erases whatever the tombstones cover. `is_unjudged` says whether a tombstone and a note are
    /// meeting for the first time.
    pub(in crate::store) fn erase(
        self,
        is_unjudged: impl Fn(&Uid, &Uid) -> bool,
    ) -> Result<Erased> {
        let tombstones = self.tombstones()?;
        let mut erased = Erased::default();
        let mut removed: HashSet<Uid> =
            tombstones.iter().map(|tombstone| tombstone.uid.clone()).collect();
        // Each camper who goes, with the tombstone that covers them.
        let mut going = Vec::new();
        for (uid, name) in self.names()? {
            let mut cover = removed.contains(&uid).then(|| uid.clone());
            for tombstone in tombstones.iter().filter(|tombstone| tombstone.covers(&name)) {
                if cover.is_none()
                    && !self.is_set(Field::KeptDespite.of_item(&uid, &tombstone.uid.0))?
                {
                    cover = Some(tombstone.uid.clone());
                    removed.insert(self.add_tombstone(&uid, None)?.uid);
                }
            }
            going.extend(cover.map(|cover| (uid, name, cover)));
        }
        let mut notes = self.every_note()?;
        erased.notes.extend(notes.extract_if(.., |note| {
            let words = words_of(&note.text);
            let covers = |tombstone: &Tombstone| {
                is_unjudged(&tombstone.uid, &note.uid) && tombstone.covers_note(&words)
            };
            removed.contains(&note.uid) || tombstones.iter().any(covers)
        }));
        let kept = going.first().map(|_| self.kept_uids()).transpose()?;
        let kept = kept.unwrap_or_default();
        for (uid, name, cover) in &going {
            let nickname: Option<String> = self.get(Field::Nickname.of(uid))?;
            let mut sessions = Vec::new();
            for (same, _) in kept.iter().filter(|(_, root)| Some(*root) == kept.get(uid)) {
                let sql = "SELECT session FROM participants WHERE child = ?1";
                sessions.extend(self.column::<SessionId>(sql, [same])?);
            }
            let mut names: Vec<String> = self.column("SELECT old ->> '$' FROM decisions WHERE field = 'Name' AND subject = ?1 AND old != 'null'", [uid])?;
            names.push(name.clone());
            let names_them = |text: &str, has_a_seat| {
                let is_in_it =
                    |name: &String| names_the_child(text, name, nickname.as_deref(), has_a_seat);
                names.iter().any(is_in_it)
            };
            erased.notes.extend(notes.extract_if(.., |note| {
                is_unjudged(cover, &note.uid)
                    && names_them(&note.text, sessions.contains(&note.session))
            }));
            for (field, part) in [(Field::Event, "name"), (Field::Olympics, "title")] {
                for Fact { key, mut value, .. } in self.facts(field)? {
                    if names_them(value[part].as_str().unwrap_or_default(), false) {
                        value[part] = format!("{field:?} {}", &digest(&key.subject.0)[..3]).into();
                        self.decide(key, value)?;
                    }
                }
            }
            // A link has no name in it, and keeps the child whole in an Olympics.
            let sql = "DELETE FROM facts WHERE subject = ?1 AND field != 'Link'";
            self.run(sql, [uid])?;
            let sql = "DELETE FROM decisions WHERE ?1 IN (subject, item) OR field = 'Name' AND ?2 IN (old, new) \
                AND ?2 NOT IN (SELECT value FROM facts WHERE field = 'Name')";
            self.run(sql, (uid, json!(name).to_string()))?;
            erased.campers.push(uid.clone());
        }
        for note in &erased.notes {
            self.add_tombstone(&note.uid, None)?;
            self.run("DELETE FROM notes WHERE uid = ?1", [&note.uid])?;
            self.run("DELETE FROM decisions WHERE subject = ?1", [&note.uid])?;
        }
        Ok(erased)
    }
}
