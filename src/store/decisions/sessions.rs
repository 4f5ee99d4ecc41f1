//! The facts of a session: its start, its seats, which version of its log stands, and whether it is deleted.

use rusqlite::params;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::facts::{self, Field, Key};
use super::operations::Decision;
use crate::clock::{Day, EntryTime};
use crate::error::Result;
use crate::games::{Slot, Status};
use crate::ids::{SessionId, Uid};
use crate::limits;
use crate::session::{Header, Participant, Record};
use crate::store::tables::campers::Camper;
use crate::store::tables::logs::Log;
use crate::store::tx::Tx;

#[derive(Serialize, Deserialize)]
pub struct Start {
    pub time: EntryTime,
    pub live: bool,
}

/// The child who has a seat, and their group on the day.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Seated(pub Option<Uid>, pub Option<String>);

/// The fact that says who has a slot that is not one of the opening ones.
pub(in crate::store) fn joiner_key(session: &Uid, log: &Log, slot: Slot) -> Key {
    Field::Joiner.of_item(session, log.joining(slot).unwrap_or_default())
}

impl Tx<'_> {
    pub fn opening_seats(self, session: &Uid) -> Result<Vec<Option<Uid>>> {
        let seats: Option<Vec<Seated>> = self.get(Field::Seats.of(session))?;
        Ok(seats.into_iter().flatten().map(|seat| seat.0).collect())
    }

    /// By slot.
    fn seats(self, header: &Header, log: &Log) -> Result<Vec<Seated>> {
        let mut seats: Vec<Seated> = self.get(Field::Seats.of(&header.uid))?.unwrap_or_default();
        seats.resize(header.seats.min(limits::PLAYERS), Seated::default());
        for slot in (seats.len()..log.slots()).map(Slot) {
            let joiner = self.get(joiner_key(&header.uid, log, slot))?;
            seats.push(joiner.unwrap_or_default());
        }
        Ok(seats)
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
        seats.get_mut(slot.0).map(change);
        let opening = &seats[..header.seats.min(seats.len())];
        match seats.get(slot.0).filter(|_| slot.0 >= header.seats) {
            Some(seat) => self.decide(joiner_key(&header.uid, &log, slot), seat)?,
            None => self.decide(Field::Seats.of(&header.uid), opening)?,
        }
        self.settle_session(id).map(drop)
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
            self.change_seat(id, slot, |seat| seat.1.clone_from(&camper.group))?;
        }
        Ok(seats.len())
    }

    /// The entries move with the start.
    pub fn redate(self, id: SessionId, time: EntryTime, live: bool) -> Result<()> {
        let uid = self.stored_header(id)?.uid;
        self.decide(Field::Start.of(&uid), Start { time, live })?;
        self.settle_session(id).map(drop)
    }

    /// Tells the operation that a session's count of changes went from `old` to what it is now.
    pub fn note_session(self, id: SessionId, old: Value) -> Result<()> {
        let key = Field::Session.of(&self.stored_header(id)?.uid);
        let new = self.shown_revision(id)?;
        self.add_to_operation(Decision { key, old, new })
    }

    /// Null if it is deleted.
    pub fn shown_revision(self, id: SessionId) -> Result<Value> {
        let revision = self.header(id)?.map(|_| self.revision(id));
        Ok(revision.transpose()?.into())
    }

    /// It holds for each version of the log that this file has, so play on another laptop outlives it.
    pub fn set_deleted(self, id: SessionId, is_deleted: bool) -> Result<()> {
        let uid = self.stored_header(id)?.uid;
        let old = self.shown_revision(id)?;
        let quietly = self.outside_the_operation();
        let overruled = match is_deleted {
            true => Field::ImportedBy,
            false => Field::DeletedLog,
        };
        for fact in self.facts_of(overruled, &uid)? {
            quietly.decide(fact.key, false)?;
        }
        if is_deleted {
            for log in self.versions(id, &uid)? {
                quietly.decide(Field::DeletedLog.of_item(&uid, log.hash()), true)?;
            }
        } else {
            quietly.decide(Field::Undeleted.of(&uid), self.has_tombstone(&uid)?)?;
        }
        self.settle_session(id)?;
        self.note_session(id, old)
    }

    /// An earlier release's deletion holds for any log.
    pub fn was_deleted_before_upgrading(self, session: &Uid) -> Result<bool> {
        Ok(self.has_tombstone(session)? && !self.is_set(Field::Undeleted.of(session))?)
    }

    fn is_deleted(self, session: &Uid, log: &Log) -> Result<bool> {
        let deleted = self.facts_of(Field::DeletedLog, session)?;
        // A game that two laptops each imported is there until both imports are deleted.
        let is_deleted = deleted.iter().any(|fact| fact.key.item == log.hash())
            && self.facts_of(Field::ImportedBy, session)?.is_empty();
        Ok(is_deleted || self.was_deleted_before_upgrading(session)?)
    }

    /// The log that stands, and then those that were beaten.
    pub(in crate::store) fn versions(self, id: SessionId, uid: &Uid) -> Result<Vec<Log>> {
        let beaten = self.facts_of(Field::BeatenLog, uid)?.into_iter();
        let beaten = beaten.map(|fact| facts::read(&fact.value));
        [self.log(id)].into_iter().chain(beaten).collect()
    }

    /// Chooses the version that stands. The others are kept as beaten, unless one continues them.
    pub(in crate::store) fn choose_log(self, id: SessionId, arriving: Option<Log>) -> Result<Log> {
        let header = self.stored_header(id)?;
        let mut logs = self.versions(id, &header.uid)?;
        let standing = logs[0].clone();
        logs.extend(arriving);
        let mut logs = Log::longest(logs);
        if logs.len() > 1 {
            let mut ranked = Vec::new();
            for log in logs {
                let beaten = Field::BeatenLog.of_item(&header.uid, log.hash());
                let outcome = log.replay(&header).ok().map(|session| session.outcome());
                let progress =
                    outcome.map(|outcome| (outcome.status == Status::Finished, outcome.entries));
                let is_deleted = self.is_deleted(&header.uid, &log)?;
                let was_beaten = self.is_set(beaten.clone())?;
                let rank = (!is_deleted, !was_beaten, progress, log.hash());
                ranked.push((rank, beaten, log));
            }
            ranked.sort_by(|one, other| other.0.cmp(&one.0));
            for (_, beaten, log) in &ranked[1..] {
                self.outside_the_operation().decide(beaten.clone(), log)?;
            }
            logs = vec![ranked.swap_remove(0).2];
        }
        if logs[0] != standing {
            self.write_log(id, &logs[0])?;
        }
        Ok(logs.swap_remove(0))
    }

    /// The versions that were beaten, each with its own joiners.
    pub fn beaten_versions(self, id: SessionId) -> Result<Vec<Record>> {
        let header = self.stored_header(id)?;
        let standing = self.log(id)?;
        let mut records = Vec::new();
        let logs = Log::longest(self.versions(id, &header.uid)?);
        for log in logs.iter().filter(|log| **log != standing) {
            let mut record = log.record(&header)?;
            let seats = self.seats(&header, log)?;
            for (player, Seated(child, _)) in record.participants.iter_mut().zip(seats) {
                if let Some(camper) = self.camper_known_as(&child.unwrap_or_default())? {
                    *player = camper.participant();
                }
            }
            records.push(record);
        }
        Ok(records)
    }

    /// Makes a session's rows show what its facts and its log say. Says whether it could be
    /// replayed. If not, its result is left as it is.
    pub fn settle_session(self, id: SessionId) -> Result<bool> {
        let log = self.choose_log(id, None)?;
        let mut header = self.stored_header(id)?;
        let start = self.get(Field::Start.of(&header.uid))?;
        let Start { time, live } = start.unwrap_or(Start { time: header.start, live: header.live });
        self.run(
            "UPDATE sessions SET utc = ?2, utc_offset = ?3, timed = ?4, day = ?5, live = ?6, deleted = ?7 WHERE id = ?1",
            params![id, time.at.utc, time.at.offset, time.timed, time.at.day().to_string(), live, self.is_deleted(&header.uid, &log)?],
        )?;
        let seats = self.seats(&header, &log)?;
        let sql = "DELETE FROM participants WHERE session = ?1 AND slot NOT BETWEEN 0 AND ?2 - 1";
        self.run(sql, (id, seats.len()))?;
        for (slot, seat) in seats.iter().enumerate() {
            self.put_participant(id, Slot(slot), seat)?;
        }
        header.start = time;
        let Ok(session) = log.replay(&header) else {
            return Ok(false);
        };
        self.save_outcome(id, seats.len(), &session.outcome())?;
        Ok(true)
    }
}
