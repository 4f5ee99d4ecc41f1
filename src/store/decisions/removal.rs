//! Erasing a child: the one change that is final.

use std::collections::{HashMap, HashSet};

use serde_json::json;

use crate::error::Result;
use crate::ids::{SessionId, Uid};
use crate::store::digests::digest;
use crate::store::facts::{Fact, fields};
use crate::store::tables::notes::Note;
use crate::store::tables::tombstones::{Tombstone, name_hash, words_of};
use crate::store::tx::Tx;
use crate::{names, text};

#[derive(Default)]
pub struct Erased {
    pub campers: Vec<Uid>,
    pub notes: Vec<Note>,
}

fn has_run(words: &[String], run: &[String]) -> bool {
    !run.is_empty() && words.windows(run.len()).any(|window| window == run)
}

/// "Ana Silva" or "Silva, Ana". A name of one word does not count, unless its script has no spaces.
fn has_whole_name(text: &str, name: &str) -> bool {
    let is_unspaced_script = text::width(name) > name.chars().count();
    if is_unspaced_script && text.contains(names::unlabelled(name)) {
        return true;
    }
    let first_name_first = words_of(names::unlabelled(name));
    if first_name_first.len() < 2 {
        return false;
    }
    let mut last_name_first = first_name_first.clone();
    last_name_first.rotate_right(1);
    let words = words_of(text);
    has_run(&words, &first_name_first) || has_run(&words, &last_name_first)
}

/// The first name, or a later word that is longer than an initial or a "de".
fn has_part_of_name(text: &str, name: &str) -> bool {
    let words = words_of(text);
    let mut parts = words_of(names::unlabelled(name)).into_iter().enumerate();
    parts.any(|(place, part)| (place == 0 || part.chars().count() > 2) && words.contains(&part))
}

/// A camper who is being erased.
struct Going {
    uid: Uid,
    name: String,
    /// The tombstone that covers them.
    tombstone: Uid,
}

/// What a child can be recognised by in other people's words.
struct Traces {
    /// Every name that they have had here.
    names: Vec<String>,
    nickname: Option<String>,
    /// Where they had a seat.
    sessions: Vec<SessionId>,
}

impl Traces {
    fn whole_name_is_in(&self, text: &str) -> bool {
        self.names.iter().any(|name| has_whole_name(text, name))
    }

    /// A whole name counts anywhere, and a part of it or a nickname only where the child sat.
    fn are_in(&self, note: &Note) -> bool {
        if self.whole_name_is_in(&note.text) {
            return true;
        }
        if !self.sessions.contains(&note.session) {
            return false;
        }
        let nickname = words_of(self.nickname.as_deref().unwrap_or_default());
        has_run(&words_of(&note.text), &nickname)
            || self.names.iter().any(|name| has_part_of_name(&note.text, name))
    }
}

impl Tx<'_> {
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
        let name = |fact: Fact<String>| (fact.key.subject, fact.value);
        Ok(self.facts(fields::NAME)?.into_iter().map(name).collect())
    }

    pub fn remove_campers(self, uids: &[Uid]) -> Result<Erased> {
        for uid in uids {
            let name: String = self.get(fields::NAME.of(uid))?.unwrap_or_default();
            let words = words_of(names::unlabelled(&name));
            let hash = if words.len() > 1 { Some(name_hash(uid, &words)) } else { None };
            self.add_tombstone(uid, hash)?;
        }
        for (uid, name) in self.names()?.iter().filter(|(uid, _)| !uids.contains(uid)) {
            self.keep_despite_removals(uid, name)?;
        }
        let erased = self.erase(|tombstone, _| uids.contains(tombstone))?;
        self.settle_roster()?;
        Ok(erased)
    }

    /// Erases whatever the tombstones cover. `is_unjudged` says whether a tombstone and a note are
    /// meeting for the first time.
    pub(in crate::store) fn erase(
        self,
        is_unjudged: impl Fn(&Uid, &Uid) -> bool,
    ) -> Result<Erased> {
        let tombstones = self.tombstones()?;
        let removed: HashSet<&Uid> = tombstones.iter().map(|tombstone| &tombstone.uid).collect();
        let going = self.campers_covered(&tombstones, &removed)?;
        let mut erased = Erased::default();

        let mut notes = self.every_note()?;
        erased.notes.extend(notes.extract_if(.., |note| {
            let words = words_of(&note.text);
            let covers = |tombstone: &Tombstone| {
                is_unjudged(&tombstone.uid, &note.uid) && tombstone.covers_note(&words)
            };
            removed.contains(&note.uid) || tombstones.iter().any(covers)
        }));

        if !going.is_empty() {
            let kept = self.kept_uids()?;
            for camper in going {
                let traces = self.traces_of(&camper, &kept)?;
                let names_them = |note: &mut Note| {
                    is_unjudged(&camper.tombstone, &note.uid) && traces.are_in(note)
                };
                erased.notes.extend(notes.extract_if(.., names_them));
                self.rename_what_is_named_after(&traces)?;
                self.erase_camper(&camper)?;
                erased.campers.push(camper.uid);
            }
        }
        for note in &erased.notes {
            self.erase_note(&note.uid)?;
        }
        Ok(erased)
    }

    /// Those who have a tombstone, and those whose name another's tombstone covers. The second kind
    /// are given a tombstone of their own.
    fn campers_covered(
        self,
        tombstones: &[Tombstone],
        removed: &HashSet<&Uid>,
    ) -> Result<Vec<Going>> {
        let mut going = Vec::new();
        for (uid, name) in self.names()? {
            if removed.contains(&uid) {
                going.push(Going { tombstone: uid.clone(), uid, name });
            } else if let Some(tombstone) = self.tombstone_for_name(&uid, &name, tombstones)? {
                self.add_tombstone(&uid, None)?;
                going.push(Going { uid, name, tombstone });
            }
        }
        Ok(going)
    }

    fn tombstone_for_name(
        self,
        camper: &Uid,
        name: &str,
        tombstones: &[Tombstone],
    ) -> Result<Option<Uid>> {
        for tombstone in tombstones.iter().filter(|tombstone| tombstone.covers(name)) {
            if !self.is_set(fields::KEPT_DESPITE.of_item(camper, &tombstone.uid.0))? {
                return Ok(Some(tombstone.uid.clone()));
            }
        }
        Ok(None)
    }

    /// `kept` is from [`Tx::kept_uids`].
    fn traces_of(self, camper: &Going, kept: &HashMap<Uid, Uid>) -> Result<Traces> {
        let sql = "SELECT old ->> '$' FROM decisions
                   WHERE field = 'Name' AND subject = ?1 AND old != 'null'";
        let mut names: Vec<String> = self.column(sql, [&camper.uid])?;
        names.push(camper.name.clone());

        let mut sessions = Vec::new();
        let child = kept.get(&camper.uid);
        for (uid, _) in kept.iter().filter(|(_, kept_uid)| Some(*kept_uid) == child) {
            let sql = "SELECT session FROM participants WHERE child = ?1";
            sessions.extend(self.column::<SessionId>(sql, [uid])?);
        }
        Ok(Traces { names, nickname: self.get(fields::NICKNAME.of(&camper.uid))?, sessions })
    }

    /// An event or an Olympics that has the child's name in its own gets one like "Event 3fa".
    fn rename_what_is_named_after(self, traces: &Traces) -> Result<()> {
        let plain_name = |kind: &str, uid: &Uid| format!("{kind} {}", &digest(&uid.0)[..3]);
        for Fact { key, value: mut event, .. } in self.facts(fields::EVENT)? {
            if traces.whole_name_is_in(&event.name) {
                event.name = plain_name("Event", &key.subject);
                self.decide_by_rule(fields::EVENT.of(&key.subject), event)?;
            }
        }
        for Fact { key, value: mut olympics, .. } in self.facts(fields::OLYMPICS)? {
            if traces.whole_name_is_in(&olympics.title) {
                olympics.title = plain_name("Olympics", &key.subject);
                self.decide_by_rule(fields::OLYMPICS.of(&key.subject), olympics)?;
            }
        }
        Ok(())
    }

    fn erase_camper(self, camper: &Going) -> Result<()> {
        // A link has no name in it, and keeps the child whole in an Olympics.
        self.run("DELETE FROM facts WHERE subject = ?1 AND field != 'Link'", [&camper.uid])?;
        // Another camper's renaming may have the name in it too, unless a camper has that name now.
        let sql = "DELETE FROM decisions
                   WHERE ?1 IN (subject, item)
                   OR (field = 'Name' AND ?2 IN (old, new)
                       AND ?2 NOT IN (SELECT value FROM facts WHERE field = 'Name'))";
        self.run(sql, (&camper.uid, json!(camper.name).to_string()))?;
        Ok(())
    }

    fn erase_note(self, uid: &Uid) -> Result<()> {
        self.add_tombstone(uid, None)?;
        self.run("DELETE FROM notes WHERE uid = ?1", [uid])?;
        self.run("DELETE FROM decisions WHERE subject = ?1", [uid])?;
        Ok(())
    }
}
