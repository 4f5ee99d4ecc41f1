//! Erasing a child: the one change that is final.

use std::collections::{BTreeMap, HashSet};

use serde_json::json;

use super::traces::{self, Mention, Traces};
use crate::error::Result;
use crate::ids::{SessionId, Uid};
use crate::names;
use crate::store::digests::{digest, spelling_digest};
use crate::store::facts::{Fact, FieldOf, fields};
use crate::store::tables::notes::Note;
use crate::store::tables::tombstones::{Clue, words_of};
use crate::store::tx::Tx;

#[derive(Default)]
pub struct Erased {
    /// Every id of each child.
    pub campers: Vec<Uid>,
    /// The notes that another laptop had erased.
    pub notes: Vec<Note>,
    /// The notes that name a removed child, each with that child's tombstone. They are still
    /// there, since the counselor may keep any. [`Tx::erase_notes`] erases the rest.
    pub naming: Vec<(Note, Uid)>,
    /// Those that may be about a removed child, or about someone or something else. They stay,
    /// unless the counselor says otherwise.
    pub perhaps_naming: Vec<(Note, Uid)>,
    /// The old and the new name of each Olympics or event that was named after a child.
    pub renamed: Vec<(String, String)>,
}

impl Erased {
    pub fn notes_that_name_them(&self) -> Vec<Note> {
        self.naming.iter().map(|(note, _)| note.clone()).collect()
    }
}

/// Says whether a tombstone and a note are meeting for the first time.
pub type IsUnjudged<'a> = &'a dyn Fn(&Uid, &Uid) -> bool;

impl Tx<'_> {
    /// Those of this name who have been taken off the roster. The file still has the name.
    pub fn hidden_campers(self, name: &str) -> Result<Vec<Uid>> {
        let shown = self.camper_ids()?;
        let mut named = self.names()?;
        named.retain(|(uid, spelling)| {
            names::key(spelling) == names::key(name) && !shown.contains_key(uid)
        });
        Ok(named.into_iter().map(|(uid, _)| uid).collect())
    }

    /// Each camper's own, whether or not it shows.
    pub(in crate::store) fn names(self) -> Result<Vec<(Uid, String)>> {
        let name = |fact: Fact<String>| (fact.key.subject, fact.value);
        Ok(self.facts(fields::NAME)?.into_iter().map(name).collect())
    }

    /// Each of `children` is all the ids of one child. They go together, so that a last name which
    /// only they share keeps no note.
    pub fn remove_campers(self, children: &[Vec<Uid>]) -> Result<Erased> {
        for uids in children {
            uids.iter().try_for_each(|uid| self.leave_a_tombstone(uid, uids))?;
        }
        let going: HashSet<&Uid> = children.iter().flatten().collect();
        for (uid, name) in self.names()?.iter().filter(|(uid, _)| !going.contains(uid)) {
            self.keep_despite_removals(uid, name)?;
        }
        let erased = self.erase(&|tombstone, _| going.contains(tombstone))?;
        self.settle_roster()?;
        self.note_that_copies_have_a_name()?;
        Ok(erased)
    }

    /// The items of a child's facts, under any of their ids.
    fn items_of(self, field: FieldOf<bool>, uids: &[Uid]) -> Result<Vec<String>> {
        let mut items = Vec::new();
        for uid in uids {
            items.extend(self.facts_of(field, uid)?.into_iter().map(|fact| fact.key.item));
        }
        Ok(items)
    }

    /// `uids` are all the ids of the same child.
    fn leave_a_tombstone(self, uid: &Uid, uids: &[Uid]) -> Result<()> {
        let name = self.own_name(uid)?.unwrap_or_default();
        let words = words_of(names::unlabeled(&name));
        let spelling = spelling_digest(names::unlabeled(&name));
        let with_its_label = spelling_digest(&name);
        let mut clues =
            vec![Clue::Spelling(&spelling), Clue::SpellingWithItsLabel(&with_its_label)];
        if !names::is_one_word(&name) {
            clues.push(Clue::Words(&words));
        }
        let shown = self.camper_known_as(uid)?;
        let mut former_spellings = self.items_of(fields::FORMER_NAME, uids)?;
        // A list may have "Bob Nutter" for Robert Nutter.
        if let Some(nickname) = shown.as_ref().and_then(|camper| camper.nickname.as_ref())
            && let Some((_, last_name)) = names::unlabeled(&name).split_once(' ')
        {
            former_spellings.push(spelling_digest(&format!("{nickname} {last_name}")));
        }
        clues.extend(former_spellings.iter().map(|spelling| Clue::FormerSpelling(spelling)));

        let group = match &shown {
            Some(camper) => camper.group.clone(),
            None => self.get(fields::GROUP.of(uid))?,
        };
        let group = group.as_deref().map(names::key);
        clues.extend(group.iter().flat_map(|group| [Clue::HadAGroup, Clue::Group(group)]));
        let mut former_groups = self.items_of(fields::FORMER_GROUP, uids)?;
        former_groups.extend(
            shown.iter().filter_map(|camper| camper.first_group.as_deref().map(names::key)),
        );
        clues.extend(former_groups.iter().map(|group| Clue::FormerGroup(group)));
        if shown.is_some_and(|camper| camper.archived) {
            clues.push(Clue::HadGoneHome);
        }
        self.add_tombstone(uid, &clues)
    }

    /// Erases each camper and note that has a tombstone, and finds the notes that name those
    /// campers.
    pub(in crate::store) fn erase(self, is_unjudged: IsUnjudged) -> Result<Erased> {
        let tombstones = self.tombstones()?;
        let removed: HashSet<&Uid> = tombstones.iter().map(|tombstone| &tombstone.uid).collect();
        let mut erased = Erased::default();
        let mut notes = self.every_note()?;
        erased.notes.extend(notes.extract_if(.., |note| removed.contains(&note.uid)));
        self.erase_notes(&erased.notes)?;

        let (going, staying): (Vec<_>, Vec<_>) =
            self.names()?.into_iter().partition(|(uid, _)| removed.contains(uid));
        if !going.is_empty() {
            let others = self.words_for_those(&staying)?;
            for uids in self.by_child(going)? {
                let traces = self.traces_of(&uids)?;
                let sessions = self.sessions_of(&uids)?;
                let is_new = |note: &Note| uids.iter().all(|uid| is_unjudged(uid, &note.uid));
                for note in std::mem::take(&mut notes) {
                    let has_played = sessions.contains(&note.session);
                    match is_new(&note).then(|| traces.mention_in(&note.text, has_played, &others))
                    {
                        Some(Mention::Surely) => {
                            erased.naming.push((note, uids[0].clone()));
                            continue;
                        }
                        Some(Mention::Perhaps) => {
                            erased.perhaps_naming.push((note.clone(), uids[0].clone()))
                        }
                        Some(Mention::None) | None => {}
                    }
                    notes.push(note);
                }
                erased.renamed.extend(self.rename_what_is_named_after(&traces, &others)?);
                uids.iter().try_for_each(|uid| self.erase_camper(uid))?;
                erased.campers.extend(uids);
            }
        }

        for tombstone in tombstones.iter().filter(|tombstone| tombstone.clues.is_some()) {
            let names_them = |note: &mut Note| {
                is_unjudged(&tombstone.uid, &note.uid)
                    && traces::has_the_whole_name_of(tombstone, &note.text)
            };
            erased
                .naming
                .extend(notes.extract_if(.., names_them).map(|note| (note, tombstone.uid.clone())));
        }
        let staying: HashSet<&Uid> = notes.iter().map(|note| &note.uid).collect();
        erased.perhaps_naming.retain(|(note, _)| staying.contains(&note.uid));
        Ok(erased)
    }

    /// The ids of each child.
    fn by_child(self, campers: Vec<(Uid, String)>) -> Result<Vec<Vec<Uid>>> {
        let kept = self.kept_uids()?;
        let mut children: BTreeMap<Uid, Vec<Uid>> = BTreeMap::new();
        for (uid, _) in campers {
            children.entry(kept.get(&uid).unwrap_or(&uid).clone()).or_default().push(uid);
        }
        Ok(children.into_values().collect())
    }

    /// Every word of these campers' names and nicknames.
    fn words_for_those(self, campers: &[(Uid, String)]) -> Result<HashSet<String>> {
        let mut words = HashSet::new();
        for (uid, name) in campers {
            let nickname = self.get(fields::NICKNAME.of(uid))?;
            words.extend(
                [name].into_iter().chain(&nickname).flat_map(|name| traces::words_for(name)),
            );
        }
        Ok(words)
    }

    fn traces_of(self, uids: &[Uid]) -> Result<Traces> {
        let with_the_old = |field: FieldOf<String>, uid: &Uid| -> Result<Vec<String>> {
            let sql = "SELECT old ->> '$' FROM decisions WHERE field = ?1 AND subject = ?2 AND old != 'null'";
            let mut all: Vec<String> = self.column(sql, (field.0.name(), uid))?;
            all.extend(self.get(field.of(uid))?);
            Ok(all)
        };
        let former_spellings = self.items_of(fields::FORMER_NAME, uids)?.into_iter().collect();
        let mut traces = Traces { former_spellings, ..Traces::default() };
        for uid in uids {
            traces.names.extend(with_the_old(fields::NAME, uid)?);
            traces.nicknames.extend(with_the_old(fields::NICKNAME, uid)?);
        }
        Ok(traces)
    }

    fn sessions_of(self, uids: &[Uid]) -> Result<HashSet<SessionId>> {
        let mut sessions = HashSet::new();
        for uid in uids {
            sessions.extend(
                self.column::<SessionId>(
                    "SELECT session FROM participants WHERE child = ?1",
                    [uid],
                )?,
            );
        }
        Ok(sessions)
    }

    /// An event or an Olympics that has the child's name in its own gets one like "Event 3fa".
    fn rename_what_is_named_after(
        self,
        traces: &Traces,
        others: &HashSet<String>,
    ) -> Result<Vec<(String, String)>> {
        let names_them = |title: &str| traces.mention_in(title, false, others) == Mention::Surely;
        let mut renamed = Vec::new();
        let mut rename = |name: &mut String, kind: &str, uid: &Uid| {
            let plain = format!("{kind} {}", &digest(&uid.0)[..3]);
            renamed.push((std::mem::replace(name, plain.clone()), plain));
        };
        for Fact { key, value: mut event, .. } in self.facts(fields::EVENT)? {
            if names_them(&event.name) {
                rename(&mut event.name, "Event", &key.subject);
                self.decide_by_rule(fields::EVENT.of(&key.subject), event)?;
            }
        }
        for Fact { key, value: mut olympics, .. } in self.facts(fields::OLYMPICS)? {
            if names_them(&olympics.title) {
                rename(&mut olympics.title, "Olympics", &key.subject);
                self.decide_by_rule(fields::OLYMPICS.of(&key.subject), olympics)?;
            }
        }
        Ok(renamed)
    }

    fn erase_camper(self, uid: &Uid) -> Result<()> {
        let name = self.own_name(uid)?;
        // A link has no name in it, and keeps the child whole in an Olympics.
        self.run("DELETE FROM facts WHERE subject = ?1 AND field != 'Link'", [uid])?;
        // Another camper's renaming may have the name in it too, unless a camper has that name now.
        let sql = "DELETE FROM decisions WHERE ?1 IN (subject, item) OR (field = 'Name' AND ?2 IN (old, new)
                   AND ?2 NOT IN (SELECT value FROM facts WHERE field = 'Name'))";
        self.run(sql, (uid, json!(name).to_string()))?;
        Ok(())
    }

    /// On every laptop.
    pub fn erase_notes<'n>(self, notes: impl IntoIterator<Item = &'n Note>) -> Result<()> {
        for Note { uid, .. } in notes {
            self.add_tombstone(uid, &[])?;
            self.run("DELETE FROM notes WHERE uid = ?1", [uid])?;
            self.run("DELETE FROM decisions WHERE subject = ?1", [uid])?;
        }
        Ok(())
    }
}
