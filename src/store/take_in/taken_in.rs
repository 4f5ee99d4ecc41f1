//! What came of taking in another file, where comparing the camp before and after cannot tell.

use std::collections::BTreeSet;

use super::conflicts::{Conflict, Rivals};
use super::plan::Kept;
use super::summers::OtherSummer;
use crate::clock::Day;
use crate::error::Result;
use crate::ids::{OperationNumber, SessionId, Uid};
use crate::store::decisions::changes::Describer;
use crate::store::decisions::removal::Erased;
use crate::store::facts::{Field, fields};
use crate::store::tables::campers::Camper;
use crate::store::tables::notes::Note;
use crate::store::tx::Tx;

/// Sessions are given by their numbers in this file.
#[derive(Default)]
pub struct TakenIn {
    pub(super) kept: Vec<Kept>,
    pub(super) rivals: Vec<Rivals>,
    pub(super) deleted_there: BTreeSet<Uid>,
    /// The sessions that showed in one file, and that the other had never heard of.
    pub(super) games_only_here: Vec<Uid>,
    pub(super) games_only_there: Vec<Uid>,
    pub(super) notes_here: BTreeSet<Uid>,
    /// The sessions that showed here before.
    pub(super) showed_here: BTreeSet<SessionId>,
    /// Whatever the other file deleted or removed, and stays here.
    pub held_back: BTreeSet<Uid>,
    pub continued: Vec<SessionId>,
    /// Neither file's log continued the other's.
    pub diverged: Vec<SessionId>,
    pub unchanged: usize,
    pub deleted_here: usize,
    pub not_replayed: Vec<SessionId>,
    /// Each with its number in the other file first.
    pub renumbered: Vec<(SessionId, SessionId)>,
    pub notes: usize,
    pub notes_held_back: usize,
    pub one_child: Vec<TakenForOne>,
    pub one_game: Vec<TakenForOne>,
    pub one_olympics: Vec<TakenForOne>,
    /// Pairs of this file's game and the other's, which have the same day and children, and one result or one minute.
    pub maybe_one_game: Vec<(SessionId, SessionId)>,
    /// The campers whom only this file had, and only the other.
    pub only_here: Vec<Camper>,
    pub only_there: Vec<Camper>,
    /// What a removal erased of what this file had.
    pub erased: Erased,
    pub other_summer: Option<OtherSummer>,
    /// The day of the other file's latest change, if that is more than a day ahead.
    pub dated_ahead: Option<Day>,
}

/// Something that each file had under an id of its own.
#[derive(Clone)]
pub struct TakenForOne {
    pub name: String,
    /// Taking this back parts the two again.
    pub operation: OperationNumber,
}

/// Where the other file says something else, and this one's word stands.
pub enum Difference {
    Seats(SessionId),
    Medals {
        award: String,
    },
    /// A name, a nickname or a group.
    Description {
        camper: String,
        there: Option<String>,
    },
    /// Neither change to this thing is the later.
    Tie(String),
}

impl TakenIn {
    /// Erases these of the notes that name a removed child. One that was only on its way in counts
    /// as held back.
    pub fn erase_notes(&mut self, tx: Tx, notes: Vec<Note>) -> Result<()> {
        tx.erase_notes(&notes)?;
        let (ours, arriving): (Vec<_>, Vec<_>) =
            notes.into_iter().partition(|note| self.notes_here.contains(&note.uid));
        self.notes_held_back = arriving.len();
        self.notes = self.notes.saturating_sub(arriving.len());
        self.erased.notes.extend(ours);
        if self.has_erased() {
            tx.note_that_copies_have_a_name()?;
        }
        Ok(())
    }

    /// Whether a removal has erased anything that this file had.
    pub fn has_erased(&self) -> bool {
        !self.erased.campers.is_empty() || !self.erased.notes.is_empty()
    }

    pub fn conflicts(&self, tx: Tx) -> Result<Vec<Conflict>> {
        tx.conflicts_among(&self.rivals)
    }

    pub fn differences(&self, tx: Tx, describer: &Describer) -> Result<Vec<Difference>> {
        let mut differences = Vec::new();
        for kept in &self.kept {
            let subject = describer.subject(&kept.key.subject)?;
            differences.extend(difference(tx, kept, subject.clone())?);
            if kept.was_a_tie {
                differences.push(Difference::Tie(subject));
            }
        }
        Ok(differences)
    }

    /// The sessions that the other file deleted, and that stay because they were played on here.
    pub fn played_on_here(&self, tx: Tx) -> Result<Vec<SessionId>> {
        let mut sessions = Vec::new();
        for uid in &self.deleted_there {
            let stays_for_an_import = !tx.facts_of(fields::IMPORTED_BY, uid)?.is_empty();
            if tx.has_undeleted_session(uid)? && !stays_for_an_import {
                sessions.extend(tx.session_with_uid(uid)?);
            }
        }
        Ok(sessions)
    }
}

fn difference(tx: Tx, kept: &Kept, subject: String) -> Result<Option<Difference>> {
    let key = &kept.key;
    Ok(match key.field {
        Field::Seats | Field::Joiner if !tx.is_imported_twice(&key.subject)? => {
            tx.session_with_uid(&key.subject)?.map(Difference::Seats)
        }
        Field::Medals => Some(Difference::Medals { award: subject }),
        Field::Name | Field::Group | Field::Nickname => {
            let there = kept.their_value.as_str().map(String::from);
            Some(Difference::Description { camper: subject, there })
        }
        _ => None,
    })
}
