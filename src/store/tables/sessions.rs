//! Saving and loading one session.

use rusqlite::{Row, params};

use crate::clock::{EntryTime, Moment};
use crate::error::Result;
use crate::games::{Seat, Slot, Starter, Status};
use crate::ids::{CamperId, SessionId, Uid};
use crate::session::{Header, Outcome, Participant, Record, Seq};
use crate::store::errors;
use crate::store::facts::{KeyOf, Seated, Start, fields};
use crate::store::log::ChangeRow;
use crate::store::log::Log;
use crate::store::tx;
use crate::store::tx::Tx;
use crate::{limits, text};

/// Reads the columns `utc, utc_offset, timed`, starting at `first`.
pub(in crate::store) fn time(row: &Row, first: usize) -> Result<EntryTime> {
    let at = moment(row, first)?;
    let timed = row.get(first + 2)?;
    Ok(EntryTime { at, timed })
}

pub(in crate::store) fn moment(row: &Row, first: usize) -> Result<Moment> {
    let utc = row.get(first)?;
    let offset = row.get(first + 1)?;
    Ok(Moment { utc, offset })
}

/// The columns that [`participant`] reads, from `participants LEFT JOIN campers ON id = camper`.
pub(in crate::store) const PARTICIPANT: &str = "slot, camper, name, \
    coalesce(nickname, first_name), coalesce(participants.group_name, first_group)";

pub(in crate::store) fn participant(row: &Row) -> Result<Participant> {
    let group = row.get(4)?;
    Ok(match row.get::<_, Option<String>>(2)? {
        Some(name) => {
            Participant { camper: Some(CamperId(row.get(1)?)), name, nickname: row.get(3)?, group }
        }
        None => Participant { group, ..Participant::removed(Slot(row.get(0)?)) },
    })
}

/// "turns=9 busts=1".
fn numbers_as_stored(numbers: &[(String, u32)]) -> String {
    text::joined(numbers.iter().map(|(key, number)| format!("{key}={number}")), " ")
}

pub(super) fn stored_numbers(stored: &str) -> impl Iterator<Item = (&str, u32)> {
    let pairs = stored.split(' ').filter_map(|pair| pair.split_once('='));
    pairs.filter_map(|(key, number)| Some((key, number.parse().ok()?)))
}

fn header(row: &Row) -> Result<Header> {
    let starter = match (row.get(5)?, row.get(6)?) {
        (_, true) => Starter::RollOff,
        (Some(seat), false) => Starter::Chosen(Seat(seat)),
        (None, false) => Starter::FirstSeat,
    };
    Ok(Header {
        uid: Uid(row.get(0)?),
        game: row.get(1)?,
        rules_version: row.get(2)?,
        house_rules: tx::text(row, 3)?.split_whitespace().map(Into::into).collect(),
        seats: row.get(4)?,
        starter,
        start: time(row, 7)?,
        live: row.get(10)?,
        first_start: moment(row, 11)?,
    })
}

/// The fact that says who has a slot that is not one of the opening ones.
pub(in crate::store) fn joiner_key(session: &Uid, log: &Log, slot: Slot) -> KeyOf<Seated> {
    fields::JOINER.of_item(session, log.joining(slot).unwrap_or_default())
}

impl Tx<'_> {
    pub fn opening_seats(self, session: &Uid) -> Result<Vec<Option<Uid>>> {
        let seats: Option<Vec<Seated>> = self.get(fields::SEATS.of(session))?;
        Ok(seats.into_iter().flatten().map(|seat| seat.child).collect())
    }

    /// By slot.
    pub(in crate::store) fn seats(self, header: &Header, log: &Log) -> Result<Vec<Seated>> {
        let mut seats: Vec<Seated> = self.get(fields::SEATS.of(&header.uid))?.unwrap_or_default();
        seats.resize(header.seats.min(limits::PLAYERS), Seated::default());
        for slot in (seats.len()..log.slots()).map(Slot) {
            let joiner = self.get(joiner_key(&header.uid, log, slot))?;
            seats.push(joiner.unwrap_or_default());
        }
        Ok(seats)
    }

    /// `None` if it is deleted.
    pub(in crate::store) fn shown_revision(self, id: SessionId) -> Result<Option<usize>> {
        if self.header(id)?.is_none() {
            return Ok(None);
        }
        Ok(Some(self.revision(id)?))
    }

    pub fn current_session(self) -> Result<Option<SessionId>> {
        self.one(
            "SELECT id FROM sessions WHERE id = (SELECT session FROM current_session) AND \
                  NOT deleted",
            [],
        )
    }

    pub fn make_current(self, id: SessionId) -> Result<()> {
        self.run("DELETE FROM settings WHERE name = 'results'", [])?;
        let sql = "REPLACE INTO current_session (only_row, session) VALUES (1, ?1)";
        self.run(sql, [id.0])?;
        Ok(())
    }

    pub fn session_ids(self) -> Result<Vec<SessionId>> {
        self.column("SELECT id FROM sessions WHERE NOT deleted ORDER BY id", [])
    }

    pub fn sessions_deleted_or_not(self) -> Result<Vec<SessionId>> {
        self.column("SELECT id FROM sessions ORDER BY id", [])
    }

    pub fn session_uids(self) -> Result<Vec<(SessionId, Uid)>> {
        let sql = "SELECT id, uid FROM sessions WHERE NOT deleted ORDER BY id";
        self.all(sql, [], |row| Ok((row.get(0)?, row.get(1)?)))
    }

    /// Deleted or not.
    pub fn session_with_uid(self, uid: &Uid) -> Result<Option<SessionId>> {
        self.one("SELECT id FROM sessions WHERE uid = ?1", [uid])
    }

    /// One that is only hidden, with a deal that was passed over, counts as not deleted.
    pub(in crate::store) fn has_undeleted_session(self, uid: &Uid) -> Result<bool> {
        self.has_row("SELECT 1 FROM sessions WHERE uid = ?1 AND deleted != 1", [uid])
    }

    /// Orders sessions that ended together, alike in every file.
    pub fn position(self, id: SessionId) -> Result<i64> {
        let sql = "SELECT position FROM sessions WHERE id = ?1";
        Ok(self.one(sql, [id])?.unwrap_or_default())
    }

    /// For upgrading: the parts of a result that older formats lack. The rest is left as it was
    /// stored, so that `check` can still find damage.
    pub(in crate::store) fn complete_old_results(self) -> Result<()> {
        for id in self.sessions_deleted_or_not()? {
            let replayed = self.stored_header(id).and_then(|header| self.log(id)?.replay(&header));
            let Ok(session) = replayed else { continue };
            let outcome = session.outcome();
            let sql = "UPDATE sessions SET sets_no_record = ?2 WHERE id = ?1";
            self.run(sql, (id, outcome.sets_no_record))?;
            for placing in &outcome.placings {
                let sql = "UPDATE participants SET counts = ?3 WHERE session = ?1 AND slot = ?2";
                self.run(sql, (id, placing.slot.0, numbers_as_stored(&placing.counts)))?;
            }
        }
        Ok(())
    }

    /// What to call a session, even one that an earlier release deleted.
    pub fn session_number(self, uid: &Uid) -> Result<Option<SessionId>> {
        let sql = "SELECT session_number FROM tombstones WHERE uid = ?1";
        let old = self.one(sql, [uid])?;
        Ok(self.session_with_uid(uid)?.or(old))
    }

    fn header_where(self, condition: &str, id: SessionId) -> Result<Option<Header>> {
        let sql = format!(
            "SELECT uid, game, rules_version, house_rules, seats, first_seat, roll_off, utc, \
             utc_offset, timed, live, log_utc, log_offset FROM sessions WHERE id = ?1 {condition}"
        );
        self.first(&sql, [id], header)
    }

    /// `None` if it is deleted, as with its record and its listing.
    pub fn header(self, id: SessionId) -> Result<Option<Header>> {
        self.header_where("AND NOT deleted", id)
    }

    /// Deleted or not.
    pub fn stored_header(self, id: SessionId) -> Result<Header> {
        self.header_where("", id)?.ok_or_else(|| errors::damaged_by("a session is gone"))
    }

    pub fn participants(self, id: SessionId) -> Result<Vec<Participant>> {
        let sql = format!(
            "SELECT {PARTICIPANT} FROM participants LEFT JOIN campers ON id = camper WHERE \
             session = ?1 ORDER BY slot"
        );
        self.all(&sql, [id.0], participant)
    }

    /// How many changes a session has had. It only ever grows.
    pub fn revision(self, id: SessionId) -> Result<usize> {
        let sql = "SELECT seq FROM changes WHERE session = ?1 ORDER BY seq DESC LIMIT 1";
        Ok(self.one(sql, [id])?.unwrap_or_default())
    }

    pub fn record(self, id: SessionId) -> Result<Option<Record>> {
        let whole = |header| {
            Ok(Record {
                participants: self.participants(id)?,
                changes: self.log(id)?.changes(&header)?,
                header,
            })
        };
        self.header(id)?.map(whole).transpose()
    }

    /// Whether a record that was read earlier is still what the file has. It is an error if the
    /// file has what no command could have made of it, since then this is another file.
    pub fn still_holds(self, id: SessionId, record: &Record) -> Result<bool> {
        if !self.is_shared {
            return Ok(self.revision(id)? == record.changes.len()
                && self.participants(id)? == record.participants
                && self.header(id)?.as_ref() == Some(&record.header));
        }
        let Some(now) = self.record(id)? else {
            return Ok(false);
        };
        // `redate` moves the times of the changes.
        let is_redated = now.header.start != record.header.start;
        if now.header.uid != record.header.uid
            || !(is_redated || now.changes.starts_with(&record.changes))
        {
            if self.has_given_way_in_a_sync(record)? {
                return Err(errors::replaced_by_a_sync(id));
            }
            return Err(errors::replaced());
        }
        Ok(now == *record)
    }

    fn has_given_way_in_a_sync(self, record: &Record) -> Result<bool> {
        let uid = &record.header.uid;
        for beaten in self.facts_of(fields::BEATEN_LOG, uid)? {
            if beaten.value.changes(&record.header)?.starts_with(&record.changes) {
                return Ok(true);
            }
        }
        Ok(!self.facts_of(fields::SAME_GAME, uid)?.is_empty())
    }

    pub(in crate::store) fn insert_session(
        self,
        record: &Record,
        outcome: &Outcome,
    ) -> Result<SessionId> {
        let header = &record.header;
        let uid = &record.header.uid;
        let starter = &record.header.starter;
        let game = &header.game;
        let seats = &header.seats;
        let start = header.start;
        let live = header.live;
        let first_seat = match starter {
            Starter::Chosen(seat) => Some(seat.0),
            _ => None,
        };
        let version = record.header.rules_version;
        let house_rules = record.header.house_rules.join(" ");
        let roll_off = *starter == Starter::RollOff;
        let day = start.at.day().to_string();
        let Moment { utc, offset } = start.at;
        let timed = start.timed;
        let stamp = self.next_stamp()?;
        self.run(
            "INSERT INTO sessions (uid, game, rules_version, house_rules, seats, first_seat, \
         roll_off, utc, utc_offset, timed, day, live, position, log_utc, log_offset) VALUES (?1, \
         ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?8, ?9)",
            params![
                uid,
                game,
                version,
                house_rules,
                seats,
                first_seat,
                roll_off,
                utc,
                offset,
                timed,
                day,
                live,
                stamp
            ],
        )?;
        let id = SessionId(self.connection.last_insert_rowid());
        let mut opening = Vec::new();
        for (slot, player) in record.participants[..*seats].iter().enumerate() {
            opening.push(self.seated(player)?);
            self.put_participant(id, Slot(slot), &opening[slot])?;
        }
        self.begin_with(fields::SEATS.of(uid), opening)?;
        self.begin_with(fields::START.of(uid), Start { time: start, live })?;
        self.save(id, record, outcome)?;
        Ok(id)
    }

    pub(in crate::store) fn seated(self, player: &Participant) -> Result<Seated> {
        let uid = self.one("SELECT uid FROM campers WHERE id = ?1", [player.camper])?;
        Ok(Seated { child: uid, group: player.group.clone() })
    }

    pub(in crate::store) fn put_participant(
        self,
        id: SessionId,
        slot: Slot,
        Seated { child, group }: &Seated,
    ) -> Result<()> {
        let sql = "INSERT INTO participants (session, slot, child, group_name, camper) VALUES \
                   (?1, ?2, ?3, ?4, (SELECT id FROM campers WHERE uid = ?3)) ON CONFLICT DO \
                   UPDATE SET child = ?3, group_name = ?4, camper = iif(child IS ?3, camper, \
                   excluded.camper)";
        self.run(sql, (id, slot.0, child, group))?;
        Ok(())
    }

    /// Appends the record's new changes and stores its result.
    pub fn save(self, id: SessionId, record: &Record, outcome: &Outcome) -> Result<()> {
        let known = self.revision(id)?;
        for (seq, change) in (1..).map(Seq).zip(&record.changes).skip(known) {
            self.append(id, &ChangeRow::of(seq, change, record))?;
        }
        if record.participants.len() > record.header.seats {
            for slot in self.participants(id)?.len()..record.participants.len() {
                let seated = self.seated(&record.participants[slot])?;
                self.put_participant(id, Slot(slot), &seated)?;
                let key = joiner_key(&record.header.uid, &self.log(id)?, Slot(slot));
                self.begin_with(key, seated)?;
            }
        }
        if outcome.status != Status::Open && record.changes.len() > known {
            self.run(
                "UPDATE sessions SET last_operation = (SELECT max(number) FROM operations) \
                      WHERE id = ?1",
                [id],
            )?;
        }
        self.save_outcome(id, record.participants.len(), outcome)
    }

    /// Nothing else writes a result.
    pub(in crate::store) fn save_outcome(
        self,
        id: SessionId,
        slots: usize,
        outcome: &Outcome,
    ) -> Result<()> {
        let length = outcome.length.map(|length| length.0);
        self.run(
            "UPDATE sessions SET status = ?2, ended_early = ?3, entries = ?4, seconds = ?5, \
         result_only = ?6, sets_no_record = ?7 WHERE id = ?1",
            params![
                id,
                outcome.status.name(),
                outcome.ended_early,
                outcome.entries,
                length,
                outcome.result_only,
                outcome.sets_no_record
            ],
        )?;
        for slot in 0..slots {
            let seat = outcome.placings.iter().position(|placing| placing.slot.0 == slot);
            let placing = seat.map(|seat| &outcome.placings[seat]);
            self.run(
                "UPDATE participants SET seat = ?3, side = ?4, score = ?5, state = ?6, won = ?7, \
             bests = ?8, place = ?9, counts = ?10 WHERE session = ?1 AND slot = ?2",
                params![
                    id,
                    slot,
                    seat,
                    placing.map(|placing| placing.side.0),
                    placing.map(|placing| placing.score),
                    placing.map(|placing| placing.state.name()),
                    placing.map(|placing| placing.won),
                    placing.map(|placing| numbers_as_stored(&placing.bests)),
                    placing.and_then(|placing| placing.place).map(|place| place.0),
                    placing.map(|placing| numbers_as_stored(&placing.counts))
                ],
            )?;
        }
        Ok(())
    }
}
