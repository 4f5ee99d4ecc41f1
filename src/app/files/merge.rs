//! Bringing in another scorepad file, which is only ever read.

use std::collections::HashSet;
use std::path::Path;

use super::merge_campers::{CampersMerged, Matching};
use crate::app::campers::remove;
use crate::app::olympics::{self, OlympicsMerged};
use crate::app::{App, record};
use crate::error::{Error, Result};
use crate::ids::{SessionId, Uid};
use crate::session::{Outcome, Record, Session};
use crate::store::{Fingerprint, Note, OtherFile, Tx};

/// Sessions are given by their numbers in this file.
#[derive(Debug, Default)]
pub struct Merged {
    pub added: Vec<SessionId>,
    pub continued: Vec<SessionId>,
    /// The two copies went different ways, and this file's was kept.
    pub diverged: Vec<SessionId>,
    pub unchanged: usize,
    /// They were deleted here, and stay deleted.
    pub deleted_here: usize,
    pub notes: usize,
    /// They name a camper who was removed here.
    pub notes_held_back: usize,
    /// Two campers who were merged here both played in these.
    pub split_campers: Vec<SessionId>,
    pub not_replayed: Vec<SessionId>,
    /// Added, though the same lines of a transcript had been imported here too.
    pub imported_twice: Vec<SessionId>,
    /// A seat is another child's in the other file, and this file's was kept.
    pub seated_differently: Vec<SessionId>,
    pub campers: CampersMerged,
    pub olympics: OlympicsMerged,
}

struct Merger<'a> {
    tx: Tx<'a>,
    other: &'a OtherFile,
    matching: Matching<'a>,
    done: Merged,
}

impl Merger<'_> {
    /// Puts this file's campers in their record. Says whether two who have seats had become one
    /// here, in which case the second loses their name, since nobody can have two seats.
    fn translate(&mut self, theirs: &mut Record, stored: &Outcome) -> Result<bool> {
        for player in &mut theirs.participants {
            let here = player
                .camper
                .and_then(|camper| self.matching.campers.get(&camper));
            player.camper = here.map(|camper| camper.id);
            let on_the_day = self.matching.spellings.spell_any(player.group.as_deref())?;
            player.group = on_the_day.or_else(|| here?.group.clone());
        }
        let twice = theirs.seated_twice(stored.placings.iter().map(|placing| placing.slot));
        for slot in &twice {
            theirs.participants[slot.0].camper = None;
        }
        Ok(!twice.is_empty())
    }

    /// Stores their copy, over this file's if there is one, with the result of a replay if it can have one.
    fn store(
        &mut self,
        theirs: &Record,
        stored: Outcome,
        here: Option<SessionId>,
    ) -> Result<SessionId> {
        let replayed = Session::replay(theirs.clone()).map(|session| session.outcome());
        let outcome = replayed.clone().unwrap_or(stored);
        let id = match here {
            Some(id) => self.tx.save(id, theirs, &outcome).map(|()| id)?,
            None => self.tx.add_session(theirs, &outcome)?,
        };
        if replayed.is_err() {
            self.done.not_replayed.push(id);
        }
        Ok(id)
    }

    fn merge_session(&mut self, there: SessionId) -> Result<()> {
        let (mut theirs, notes, listing) = self.other.read(|other| {
            Ok((
                record(other, there)?,
                other.notes(there)?,
                other.listing(there)?,
            ))
        })?;
        let stored = listing
            .ok_or_else(|| crate::app::no_such_session(there))?
            .outcome;
        if self.tx.has_tombstone(&theirs.header.uid)? {
            self.done.deleted_here += 1;
            return Ok(());
        }
        let was_split = self.translate(&mut theirs, &stored)?;
        let Some(id) = self.tx.session_with_uid(&theirs.header.uid)? else {
            let id = self.store(&theirs, stored, None)?;
            self.done.added.push(id);
            if was_split {
                self.done.split_campers.push(id);
            }
            return self.merge_notes(id, notes);
        };
        let ours = record(self.tx, id)?;
        if ours.is_seated_otherwise(&theirs) {
            self.done.seated_differently.push(id);
        }
        if ours.continues(&theirs) {
            self.done.unchanged += 1;
        } else if theirs.continues(&ours) {
            self.store(&theirs, stored, Some(id))?;
            self.done.continued.push(id);
        } else {
            self.done.diverged.push(id);
        }
        self.merge_notes(id, notes)
    }

    fn merge_imports(&mut self) -> Result<()> {
        let ours: HashSet<Fingerprint> = self
            .tx
            .imports()?
            .into_iter()
            .map(|import| import.fingerprint)
            .collect();
        for import in self.other.read(|other| other.imports())? {
            if ours.contains(&import.fingerprint) {
                let added = self
                    .tx
                    .session_with_uid(&import.session)?
                    .filter(|id| self.done.added.binary_search(id).is_ok());
                self.done.imported_twice.extend(added);
            }
            self.tx.mark_imported(&import)?;
        }
        Ok(())
    }

    fn merge_notes(&mut self, session: SessionId, theirs: Vec<Note>) -> Result<()> {
        let ours: HashSet<Uid> = self
            .tx
            .notes(session)?
            .into_iter()
            .map(|note| note.uid)
            .collect();
        for note in theirs {
            if ours.contains(&note.uid) || self.tx.has_tombstone(&note.uid)? {
                continue;
            }
            if self
                .matching
                .removed_here
                .iter()
                .any(|camper| remove::mentions(&note.text, camper))
            {
                self.done.notes_held_back += 1;
            } else {
                self.tx.add_note(&Note { session, ..note })?;
                self.done.notes += 1;
            }
        }
        Ok(())
    }
}

impl App {
    pub fn merge(&mut self, path: &Path) -> Result<Merged> {
        if self.store.is_at(path) {
            return Err(Error::input("That is this store's own file.")
                .hint("Name another counselor's file, or a backup."));
        }
        let other = OtherFile::open(path)?;

        self.store.write_once(|tx| {
            let mut merger = Merger {
                tx,
                other: &other,
                matching: Matching::of(tx, &other)?,
                done: Merged::default(),
            };

            for id in other.read(|other| other.session_ids())? {
                merger.merge_session(id)?;
            }
            merger.merge_imports()?;
            merger.done.olympics = olympics::merge(tx, &other, &merger.matching.campers)?;
            if let (None, Some(name)) = (tx.camp_name()?, other.read(|other| other.camp_name())?) {
                tx.set_camp_name(Some(&name))?;
                merger
                    .matching
                    .done
                    .learned
                    .push(format!("the camp is called {name}"));
            }
            Ok(Merged {
                campers: merger.matching.done,
                ..merger.done
            })
        })
    }
}
