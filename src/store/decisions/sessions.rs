//! Decisions about a session: adding it, its start, its seats, its notes, and whether it is deleted.

use rusqlite::params;

use super::deciding::DecidingTx;
use super::operations::{SessionStep, Step};
use crate::clock::Day;
use crate::error::Result;
use crate::games::Slot;
use crate::ids::{SessionId, Uid};
use crate::session::{Outcome, Participant, Record, Session};
use crate::store::facts::{FieldOf, Import, Seated, Start, fields};
use crate::store::tables::campers::Camper;
use crate::store::tables::notes::Note;
use crate::store::tables::sessions::joiner_key;

use serde_json::Value;

impl DecidingTx<'_> {
    pub fn add_session(self, record: &Record, outcome: &Outcome) -> Result<SessionId> {
        let id = self.insert_session(record, outcome)?;
        self.note_session(id, None)?;
        Ok(id)
    }

    /// Stores a session whose entries a command has changed all at once, as `import` does.
    pub fn replace_entries(self, id: SessionId, session: &Session) -> Result<()> {
        let old = self.shown_revision(id)?;
        self.save(id, &session.record, &session.outcome())?;
        self.note_session(id, old)
    }

    fn change_seat(
        self,
        id: SessionId,
        slot: Slot,
        change: impl FnOnce(&mut Seated),
    ) -> Result<()> {
        let header = self.stored_header(id)?;
        let log = self.log(id)?;
        let mut seats = self.seats(&header, &log)?;
        let Some(seat) = seats.get_mut(slot.0) else {
            return Ok(());
        };
        change(seat);
        if slot.0 < header.seats {
            let opening = seats[..header.seats.min(seats.len())].to_vec();
            self.decide(fields::SEATS.of(&header.uid), opening)?;
        } else {
            self.decide(joiner_key(&header.uid, &log, slot), seat.clone())?;
        }
        self.settle_session(id)?;
        Ok(())
    }

    /// Gives a slot to another camper.
    pub fn reseat(self, id: SessionId, slot: Slot, player: &Participant) -> Result<()> {
        let seated = self.seated(player)?;
        self.change_seat(id, slot, |seat| *seat = seated)
    }

    /// Puts a camper's present group in their sessions from a day on, and counts those that change.
    pub fn backdate_group(self, camper: &Camper, since: Day) -> Result<usize> {
        let sql = "SELECT session, slot FROM participants JOIN sessions ON id = session \
            WHERE camper = ?1 AND coalesce(group_name, ?4) IS NOT ?2 AND day >= ?3 AND NOT deleted";
        let first_group = camper.first_group.as_ref().or(camper.group.as_ref());
        let params = params![camper.id, camper.group, since.to_string(), first_group];
        let seats = self.all(sql, params, |row| Ok((row.get(0)?, Slot(row.get(1)?))))?;
        for &(id, slot) in &seats {
            self.change_seat(id, slot, |seat| seat.group.clone_from(&camper.group))?;
        }
        Ok(seats.len())
    }

    /// The entries move with the start.
    pub fn redate(self, id: SessionId, start: Start) -> Result<()> {
        let uid = self.stored_header(id)?.uid;
        self.decide(fields::START.of(&uid), start)?;
        self.settle_session(id)?;
        Ok(())
    }

    /// Tells the operation that a session's count of changes went from `old` to what it is now.
    fn note_session(self, id: SessionId, old: Option<usize>) -> Result<()> {
        let session = self.stored_header(id)?.uid;
        self.note(Step::Session(SessionStep { session, old, new: self.shown_revision(id)? }))
    }

    /// It holds for each version of the log that this file has, so play on another laptop outlives
    /// it.
    pub fn delete_session(self, id: SessionId) -> Result<()> {
        let uid = self.stored_header(id)?.uid;
        let old = self.shown_revision(id)?;
        let quietly = self.outside_the_operation();
        self.clear_all(fields::IMPORTED_BY, &uid)?;
        for log in self.versions(id, &uid)? {
            quietly.decide(fields::DELETED_LOG.of_item(&uid, log.hash()), true)?;
        }
        self.settle_session(id)?;
        self.note_session(id, old)
    }

    pub fn undelete_session(self, id: SessionId) -> Result<()> {
        let uid = self.stored_header(id)?.uid;
        let old = self.shown_revision(id)?;
        let quietly = self.outside_the_operation();
        quietly.clear_all(fields::DELETED_LOG, &uid)?;
        quietly.decide(fields::UNDELETED.of(&uid), self.has_tombstone(&uid)?)?;
        self.settle_session(id)?;
        self.note_session(id, old)
    }

    /// Lets a session that an earlier release deleted be taken in again from a copy.
    pub fn lift_tombstone(self, session: &Uid) -> Result<()> {
        self.decide(fields::UNDELETED.of(session), true)
    }

    fn clear_all(self, field: FieldOf<bool>, subject: &Uid) -> Result<()> {
        for fact in self.facts_of(field, subject)? {
            self.decide_json(fact.key, Value::Null)?;
        }
        Ok(())
    }

    pub fn add_note(self, uid: Uid, session: SessionId, text: String) -> Result<()> {
        self.note_added(&uid)?;
        self.put_note(&Note { uid, session, text, position: self.next_stamp()? })
    }

    pub fn delete_note(self, note: &Note) -> Result<()> {
        self.decide(fields::DELETED.of(&note.uid), true)
    }

    pub fn mark_imported(self, import: &Import) -> Result<()> {
        self.decide(fields::IMPORT.of_item(&import.session, &import.fingerprint), import.clone())
    }

    pub fn forget_import(self, import: &Import) -> Result<()> {
        self.decide(fields::IMPORT.of_item(&import.session, &import.fingerprint), None)
    }

    /// For a session whose uid another laptop may give to the same game.
    pub fn mark_imported_here(self, session: &Uid) -> Result<()> {
        self.decide(fields::IMPORTED_BY.of_item(session, self.new_uid().0), true)
    }
}
