//! The facts of a session: its start, its seats, which version of its log stands, and whether it is
//! deleted.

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
    /// Whether the game is being recorded as it is played.
    pub live: bool,
}

/// The child who has a seat, and their group on the day. It is stored as a list of the two.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(from = "(Option<Uid>, Option<String>)", into = "(Option<Uid>, Option<String>)")]
pub struct Seated {
    pub child: Option<Uid>,
    pub group: Option<String>,
}

impl From<(Option<Uid>, Option<String>)> for Seated {
    fn from((child, group): (Option<Uid>, Option<String>)) -> Seated {
        Seated { child, group }
    }
}

impl From<Seated> for (Option<Uid>, Option<String>) {
    fn from(seated: Seated) -> Self {
        (seated.child, seated.group)
    }
}

/// Of two versions of a log, the greater stands. The fields are compared in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    is_not_deleted: bool,
    was_never_beaten: bool,
    replays: bool,
    is_finished: bool,
    entries: usize,
    /// So that every laptop breaks a tie in the same way.
    hash: String,
}

/// The fact that says who has a slot that is not one of the opening ones.
pub(in crate::store) fn joiner_key(session: &Uid, log: &Log, slot: Slot) -> Key {
    Field::Joiner.of_item(session, log.joining(slot).unwrap_or_default())
}

impl Tx<'_> {
    pub fn opening_seats(self, session: &Uid) -> Result<Vec<Option<Uid>>> {
        let seats: Option<Vec<Seated>> = self.get(Field::Seats.of(session))?;
        Ok(seats.into_iter().flatten().map(|seat| seat.child).collect())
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
        let Some(seat) = seats.get_mut(slot.0) else {
            return Ok(());
        };
        change(seat);
        if slot.0 < header.seats {
            let opening = &seats[..header.seats.min(seats.len())];
            self.decide(Field::Seats.of(&header.uid), opening)?;
        } else {
            self.decide(joiner_key(&header.uid, &log, slot), seat)?;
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
        self.decide(Field::Start.of(&uid), start)?;
        self.settle_session(id)?;
        Ok(())
    }

    /// Tells the operation that a session's count of changes went from `old` to what it is now.
    pub fn note_session(self, id: SessionId, old: Value) -> Result<()> {
        let key = Field::Session.of(&self.stored_header(id)?.uid);
        let new = self.shown_revision(id)?;
        self.add_to_operation(Decision { key, old, new })
    }

    /// Null if it is deleted.
    pub fn shown_revision(self, id: SessionId) -> Result<Value> {
        if self.header(id)?.is_none() {
            return Ok(Value::Null);
        }
        Ok(self.revision(id)?.into())
    }

    /// It holds for each version of the log that this file has, so play on another laptop outlives
    /// it.
    pub fn delete_session(self, id: SessionId) -> Result<()> {
        let uid = self.stored_header(id)?.uid;
        let old = self.shown_revision(id)?;
        let quietly = self.outside_the_operation();
        quietly.clear_all(Field::ImportedBy, &uid)?;
        for log in self.versions(id, &uid)? {
            quietly.decide(Field::DeletedLog.of_item(&uid, log.hash()), true)?;
        }
        self.settle_session(id)?;
        self.note_session(id, old)
    }

    pub fn undelete_session(self, id: SessionId) -> Result<()> {
        let uid = self.stored_header(id)?.uid;
        let old = self.shown_revision(id)?;
        let quietly = self.outside_the_operation();
        quietly.clear_all(Field::DeletedLog, &uid)?;
        quietly.decide(Field::Undeleted.of(&uid), self.has_tombstone(&uid)?)?;
        self.settle_session(id)?;
        self.note_session(id, old)
    }

    fn clear_all(self, field: Field, subject: &Uid) -> Result<()> {
        for fact in self.facts_of(field, subject)? {
            self.decide(fact.key, Value::Null)?;
        }
        Ok(())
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
        let mut logs = vec![self.log(id)?];
        for beaten in self.facts_of(Field::BeatenLog, uid)? {
            logs.push(facts::read(&beaten.value)?);
        }
        Ok(logs)
    }

    /// Chooses the version that stands. The others are kept as beaten, unless one continues them.
    pub(in crate::store) fn choose_log(self, id: SessionId, arriving: Option<Log>) -> Result<Log> {
        let header = self.stored_header(id)?;
        let mut logs = self.versions(id, &header.uid)?;
        let standing = logs[0].clone();
        logs.extend(arriving);
        let mut rivals = self.best_first(Log::longest(logs), &header)?;
        let best = rivals.remove(0);
        for beaten in rivals {
            let key = Field::BeatenLog.of_item(&header.uid, beaten.hash());
            self.outside_the_operation().decide(key, beaten)?;
        }
        if best != standing {
            self.write_log(id, &best)?;
        }
        Ok(best)
    }

    fn best_first(self, logs: Vec<Log>, header: &Header) -> Result<Vec<Log>> {
        // Ranking replays each log.
        if logs.len() == 1 {
            return Ok(logs);
        }
        let mut ranked = Vec::new();
        for log in logs {
            ranked.push((self.rank(&log, header)?, log));
        }
        ranked.sort_by(|(one, _), (other, _)| other.cmp(one));
        Ok(ranked.into_iter().map(|(_, log)| log).collect())
    }

    fn rank(self, log: &Log, header: &Header) -> Result<Rank> {
        let outcome = log.replay(header).ok().map(|session| session.outcome());
        Ok(Rank {
            is_not_deleted: !self.is_deleted(&header.uid, log)?,
            was_never_beaten: !self.is_set(Field::BeatenLog.of_item(&header.uid, log.hash()))?,
            replays: outcome.is_some(),
            is_finished: outcome.as_ref().is_some_and(|outcome| outcome.status == Status::Finished),
            entries: outcome.map_or(0, |outcome| outcome.entries),
            hash: log.hash(),
        })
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
            for (player, Seated { child, .. }) in record.participants.iter_mut().zip(seats) {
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
        let sql = "UPDATE sessions
                   SET utc = ?2, utc_offset = ?3, timed = ?4, day = ?5, live = ?6, deleted = ?7
                   WHERE id = ?1";
        let day = time.at.day().to_string();
        let is_deleted = self.is_deleted(&header.uid, &log)?;
        self.run(sql, (id, time.at.utc, time.at.offset, time.timed, day, live, is_deleted))?;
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
