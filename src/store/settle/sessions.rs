//! Making a session's rows show its start, its seats, the version of its log that stands, and
//! whether it is deleted.

use super::versions::Verdicts;
use crate::error::Result;
use crate::games::Slot;
use crate::ids::{SessionId, Uid};
use crate::session::Record;
use crate::store::digests::digest;
use crate::store::facts::{Seated, Start, fields};
use crate::store::log::Log;
use crate::store::tx::Tx;

impl Tx<'_> {
    /// The log that stands, and then those that were beaten.
    pub(in crate::store) fn versions(self, id: SessionId, uid: &Uid) -> Result<Vec<Log>> {
        let mut logs = vec![self.log(id)?];
        for beaten in self.facts_of(fields::BEATEN_LOG, uid)? {
            logs.push(beaten.value);
        }
        Ok(logs)
    }

    fn verdicts(self, session: &Uid) -> Result<Verdicts> {
        let deleted = self.facts_of(fields::DELETED_LOG, session)?.into_iter();
        let beaten = self.facts_of(fields::BEATEN_LOG, session)?.into_iter();
        Ok(Verdicts {
            deleted: deleted.map(|fact| fact.key.item).collect(),
            beaten: beaten.map(|fact| fact.key.item).collect(),
            has_an_import: !self.facts_of(fields::IMPORTED_BY, session)?.is_empty(),
            was_deleted_before_upgrading: self.was_deleted_before_upgrading(session)?,
        })
    }

    /// Chooses the version that stands. The others are kept as beaten, unless one continues them.
    pub(in crate::store) fn choose_log(self, id: SessionId, arriving: Option<Log>) -> Result<Log> {
        let header = self.stored_header(id)?;
        let mut logs = self.versions(id, &header.uid)?;
        logs.extend(arriving);
        if logs.len() == 1 {
            return Ok(logs.remove(0));
        }
        let standing = logs[0].clone();
        let mut rivals = self.verdicts(&header.uid)?.best_first(logs, &header);
        let best = rivals.remove(0);
        for beaten in rivals {
            self.decide_by_rule(fields::BEATEN_LOG.of_item(&header.uid, beaten.hash()), beaten)?;
        }
        if best != standing {
            self.write_log(id, &best)?;
        }
        Ok(best)
    }

    /// A digest that any correction changes: of a session's log, its start and its seats.
    pub(in crate::store) fn version_of(self, id: SessionId, uid: &Uid) -> Result<String> {
        let start = self.value(&fields::START.of(uid))?;
        let seats = self.value(&fields::SEATS.of(uid))?;
        Ok(digest(&format!("{} {start} {seats}", self.log(id)?.hash())))
    }

    /// Whether another session shows in place of this one as it is now.
    fn is_counted_in_another(self, id: SessionId, uid: &Uid) -> Result<bool> {
        for hidden in self.facts_of(fields::SAME_GAME, uid)? {
            if hidden.key.item == self.version_of(id, uid)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Makes a beaten version stand, on every laptop, in place of the one that does.
    pub(in crate::store) fn prefer_log(self, id: SessionId, log: &Log) -> Result<()> {
        let uid = self.stored_header(id)?.uid;
        let standing = self.log(id)?;
        self.decide_by_rule(fields::BEATEN_LOG.of_item(&uid, standing.hash()), standing)?;
        self.put_as_latest(
            fields::BEATEN_LOG.of_item(&uid, log.hash()).0,
            serde_json::Value::Null,
        )?;
        self.write_log(id, log)?;
        self.settle_session(id)?;
        Ok(())
    }

    /// One version of a session, with its own joiners.
    pub(in crate::store) fn record_with(self, id: SessionId, log: &Log) -> Result<Record> {
        let header = self.stored_header(id)?;
        let mut record = log.record(&header)?;
        let seats = self.seats(&header, log)?;
        for (player, Seated { child, .. }) in record.participants.iter_mut().zip(seats) {
            if let Some(camper) = self.camper_known_as(&child.unwrap_or_default())? {
                *player = camper.participant();
            }
        }
        Ok(record)
    }

    pub fn beaten_versions(self, id: SessionId) -> Result<Vec<Record>> {
        let standing = self.log(id)?;
        let logs = Log::longest(self.versions(id, &self.stored_header(id)?.uid)?);
        logs.iter().filter(|log| **log != standing).map(|log| self.record_with(id, log)).collect()
    }

    /// Makes every row show what the facts and the logs say.
    pub fn settle_everything(self) -> Result<()> {
        for id in self.sessions_deleted_or_not()? {
            self.settle_session(id)?;
        }
        self.settle_roster()
    }

    /// Makes a session's rows show what its facts and its log say. Says whether it could be
    /// replayed. If not, its result is left as it is.
    pub fn settle_session(self, id: SessionId) -> Result<bool> {
        let log = self.choose_log(id, None)?;
        let mut header = self.stored_header(id)?;
        let start = self.get(fields::START.of(&header.uid))?;
        let Start { time, live } = start.unwrap_or(Start { time: header.start, live: header.live });
        let sql = "UPDATE sessions
                   SET utc = ?2, utc_offset = ?3, timed = ?4, day = ?5, live = ?6, deleted = ?7
                   WHERE id = ?1";
        let day = time.at.day().to_string();
        let is_deleted = self.verdicts(&header.uid)?.is_deleted(&log)
            || self.is_counted_in_another(id, &header.uid)?;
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
