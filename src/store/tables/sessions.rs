//! Saving and loading one session.

use rusqlite::{Row, params};

use crate::clock::{EntryTime, Moment};
use crate::error::Result;
use crate::games::{Entry, Seat, Slot, Starter};
use crate::ids::{CamperId, SessionId, Uid};
use crate::session::{Change, Edit, Header, Logged, Outcome, Participant, Record, Seq};
use crate::store::file::errors;
use crate::store::tx::{self, Tx};
use crate::text;

/// Reads the columns `utc, utc_offset, timed`, starting at `first`.
pub(in crate::store) fn time(row: &Row, first: usize) -> Result<EntryTime> {
    Ok(EntryTime {
        at: Moment {
            utc: row.get(first)?,
            offset: row.get(first + 1)?,
        },
        timed: row.get(first + 2)?,
    })
}

/// The columns that [`participant`] reads, from `participants LEFT JOIN campers ON id = camper`.
pub(in crate::store) const PARTICIPANT: &str =
    "slot, camper, name, nickname, participants.group_name";

pub(in crate::store) fn participant(row: &Row) -> Result<Participant> {
    let group = row.get(4)?;
    Ok(match row.get::<_, Option<String>>(2)? {
        Some(name) => Participant {
            camper: Some(CamperId(row.get(1)?)),
            name,
            nickname: row.get(3)?,
            group,
        },
        None => Participant {
            group,
            ..Participant::removed(Slot(row.get(0)?))
        },
    })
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
        house_rules: row
            .get::<_, String>(3)?
            .split_whitespace()
            .map(Into::into)
            .collect(),
        seats: row.get(4)?,
        starter,
        start: time(row, 7)?,
        live: row.get(10)?,
    })
}

fn change(row: &Row) -> Result<Change> {
    let target = || Ok::<_, rusqlite::Error>(Seq(row.get(1)?));
    let logged = || -> Result<Logged> {
        let entry = Entry::stored(tx::text(row, 3)?);
        Ok(Logged {
            entry,
            player: Slot(row.get(4)?),
            rolled: row.get(5)?,
            time: time(row, 6)?,
        })
    };
    let edit = match tx::text(row, 0)? {
        "record" => return Ok(Change::Record(logged()?)),
        "undo" => return Ok(Change::Undo(target()?)),
        "redo" => return Ok(Change::Redo(target()?)),
        "replace" => Edit::Replace(logged()?),
        "insert" => Edit::Insert(logged()?),
        "delete" => Edit::Delete,
        _ => return Err(errors::damaged_by("a log has an unknown kind of change")),
    };
    Ok(Change::Fix {
        target: target()?,
        edit,
        rewind_from: row.get::<_, Option<usize>>(2)?.map(Seq),
    })
}

impl Tx<'_> {
    pub fn current_session(self) -> Result<Option<SessionId>> {
        self.first("SELECT session FROM current_session", [], |row| {
            Ok(SessionId(row.get(0)?))
        })
    }

    pub fn make_current(self, id: SessionId) -> Result<()> {
        self.run("DELETE FROM settings WHERE name = 'results'", [])?;
        self.run(
            "REPLACE INTO current_session (only_row, session) VALUES (1, ?1)",
            [id.0],
        )?;
        Ok(())
    }

    pub fn session_ids(self) -> Result<Vec<SessionId>> {
        self.all("SELECT id FROM sessions ORDER BY id", [], |row| {
            Ok(SessionId(row.get(0)?))
        })
    }

    pub fn session_uids(self) -> Result<Vec<(SessionId, Uid)>> {
        self.all("SELECT id, uid FROM sessions ORDER BY id", [], |row| {
            Ok((SessionId(row.get(0)?), Uid(row.get(1)?)))
        })
    }

    /// The sessions that began at this moment, or on its day at a time that is not known.
    pub fn sessions_begun(self, start: EntryTime) -> Result<Vec<SessionId>> {
        // The two days either side let the index narrow it down, in any time zone.
        let sql = "SELECT id FROM sessions WHERE utc BETWEEN ?1 - ?2 AND ?1 + ?2 AND timed = ?3 AND (timed OR day = ?4) ORDER BY id";
        let margin = if start.timed { 0 } else { 2 * 24 * 3600 };
        self.all(
            sql,
            params![
                start.at.utc,
                margin,
                start.timed,
                start.at.day().to_string()
            ],
            |row| Ok(SessionId(row.get(0)?)),
        )
    }

    pub fn session_with_uid(self, uid: &Uid) -> Result<Option<SessionId>> {
        self.first("SELECT id FROM sessions WHERE uid = ?1", [&uid.0], |row| {
            Ok(SessionId(row.get(0)?))
        })
    }

    pub fn header(self, id: SessionId) -> Result<Option<Header>> {
        let sql = "SELECT uid, game, rules_version, house_rules, seats, first_seat, roll_off, utc, utc_offset, timed, live \
                   FROM sessions WHERE id = ?1";
        self.first(sql, [id.0], header)
    }

    pub fn participants(self, id: SessionId) -> Result<Vec<Participant>> {
        let sql = format!(
            "SELECT {PARTICIPANT} FROM participants LEFT JOIN campers ON id = camper WHERE session = ?1 ORDER BY slot"
        );
        self.all(&sql, [id.0], participant)
    }

    /// How many changes a session has had. It only ever grows.
    pub fn revision(self, id: SessionId) -> Result<usize> {
        let sql = "SELECT seq FROM changes WHERE session = ?1 ORDER BY seq DESC LIMIT 1";
        Ok(self
            .first(sql, [id.0], |row| Ok(row.get(0)?))?
            .unwrap_or_default())
    }

    pub fn record(self, id: SessionId) -> Result<Option<Record>> {
        let sql = "SELECT kind, target, rewind_from, entry, slot, rolled, utc, utc_offset, timed \
                   FROM changes WHERE session = ?1 ORDER BY seq";
        let whole = |header| {
            Ok(Record {
                header,
                participants: self.participants(id)?,
                changes: self.all(sql, [id.0], change)?,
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
        if now.header.uid != record.header.uid || !now.changes.starts_with(&record.changes) {
            return Err(errors::replaced());
        }
        Ok(now == *record)
    }

    pub fn add_session(self, record: &Record, outcome: &Outcome) -> Result<SessionId> {
        let Header {
            uid,
            game,
            rules_version,
            house_rules,
            seats,
            starter,
            start,
            live,
        } = &record.header;
        let first_seat = if let Starter::Chosen(seat) = starter {
            Some(seat.0)
        } else {
            None
        };
        let (roll_off, day) = (*starter == Starter::RollOff, start.at.day().to_string());
        self.run(
            "INSERT INTO sessions (uid, game, rules_version, house_rules, seats, first_seat, roll_off, \
             utc, utc_offset, timed, day, live) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12)",
            params![
                uid.0,
                game,
                rules_version,
                house_rules.join(" "),
                seats,
                first_seat,
                roll_off,
                start.at.utc,
                start.at.offset,
                start.timed,
                day,
                live
            ],
        )?;
        let id = SessionId(self.connection.last_insert_rowid());
        self.save(id, record, outcome)?;
        Ok(id)
    }

    /// Appends the record's new changes and stores its result. Nothing else writes either.
    pub fn save(self, id: SessionId, record: &Record, outcome: &Outcome) -> Result<()> {
        for (seq, change) in (1..).map(Seq).zip(&record.changes).skip(self.revision(id)?) {
            self.append(id, seq, change)?;
        }
        self.run(
            "UPDATE sessions SET status = ?2, ended_early = ?3, entries = ?4, seconds = ?5, \
             result_only = ?6 WHERE id = ?1",
            params![
                id.0,
                outcome.status.name(),
                outcome.ended_early,
                outcome.entries,
                outcome.length.map(|length| length.0),
                outcome.result_only
            ],
        )?;
        for (slot, player) in record.participants.iter().enumerate() {
            let seat = outcome
                .placings
                .iter()
                .position(|placing| placing.slot == Slot(slot));
            let placing = seat.map(|seat| &outcome.placings[seat]);
            let bests = |bests: &[(String, u32)]| {
                text::joined(
                    bests.iter().map(|(key, value)| format!("{key}={value}")),
                    " ",
                )
            };
            let row = params![
                id.0,
                slot,
                seat,
                placing.map(|placing| placing.side.0),
                placing.map(|placing| placing.score),
                placing.map(|placing| placing.state.name()),
                placing.map(|placing| placing.won),
                placing.map(|placing| bests(&placing.bests)),
                placing
                    .and_then(|placing| placing.place)
                    .map(|place| place.0),
            ];
            // An upsert takes far longer to prepare, and most entries add nobody.
            let update = "UPDATE participants SET seat = ?3, side = ?4, score = ?5, state = ?6, won = ?7, \
                          bests = ?8, place = ?9 WHERE session = ?1 AND slot = ?2";
            if self.run(update, row)? == 0 {
                self.run(
                    "INSERT INTO participants (session, slot, camper, group_name) VALUES (?1, ?2, ?3, ?4)",
                    params![id.0, slot, player.camper.map(|camper| camper.0), player.group],
                )?;
                self.run(update, row)?;
            }
        }
        Ok(())
    }

    fn append(self, id: SessionId, seq: Seq, change: &Change) -> Result<()> {
        let (kind, target, rewind_from) = match change {
            Change::Record(_) => ("record", None, None),
            Change::Undo(target) => ("undo", Some(target), None),
            Change::Redo(target) => ("redo", Some(target), None),
            Change::Fix {
                target,
                edit: Edit::Replace(_),
                rewind_from,
            } => ("replace", Some(target), *rewind_from),
            Change::Fix {
                target,
                edit: Edit::Insert(_),
                rewind_from,
            } => ("insert", Some(target), *rewind_from),
            Change::Fix {
                target,
                edit: Edit::Delete,
                rewind_from,
            } => ("delete", Some(target), *rewind_from),
        };
        let logged = change.logged();
        self.run(
            "INSERT INTO changes (session, seq, kind, target, rewind_from, entry, slot, rolled, utc, utc_offset, timed) \
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11)",
            params![
                id.0,
                seq.0,
                kind,
                target.map(|seq| seq.0),
                rewind_from.map(|seq| seq.0),
                logged.map(|logged| logged.entry.to_string()),
                logged.map(|logged| logged.player.0),
                logged.map(|logged| logged.rolled),
                logged.map(|logged| logged.time.at.utc),
                logged.map(|logged| logged.time.at.offset),
                logged.map(|logged| logged.time.timed),
            ],
        )?;
        Ok(())
    }

    /// Gives a slot to another camper.
    pub fn reseat(self, id: SessionId, slot: Slot, player: &Participant) -> Result<()> {
        self.run(
            "UPDATE participants SET camper = ?3, group_name = ?4 WHERE session = ?1 AND slot = ?2",
            params![
                id.0,
                slot.0,
                player.camper.map(|camper| camper.0),
                player.group
            ],
        )?;
        Ok(())
    }

    pub fn delete_session(self, id: SessionId) -> Result<()> {
        self.run(
            "INSERT OR IGNORE INTO tombstones (uid) SELECT uid FROM sessions WHERE id = ?1",
            [id.0],
        )?;
        self.run("DELETE FROM sessions WHERE id = ?1", [id.0])?;
        Ok(())
    }

    /// Takes out a session that is past mending. It leaves no tombstone, so a backup can bring it back.
    pub fn discard_session(self, id: SessionId) -> Result<()> {
        self.run("DELETE FROM sessions WHERE id = ?1", [id.0])?;
        Ok(())
    }

    /// Makes what damage has left of a session readable: a slot that has lost its row gets a
    /// nameless one, and the log ends at its first gap. Says whether that dropped any of the log.
    pub fn patch_up(self, id: SessionId) -> Result<bool> {
        self.run(
            "WITH RECURSIVE known (slot) AS ( \
                 SELECT seats - 1 FROM sessions WHERE id = ?1 \
                 UNION SELECT CAST(substr(entry, 7) AS INTEGER) FROM changes \
                     WHERE session = ?1 AND entry LIKE 'join #%' \
             ), slots (slot) AS ( \
                 SELECT 0 UNION SELECT slot + 1 FROM slots \
                     WHERE slot < (SELECT max(slot) FROM known WHERE slot < 1000) \
             ) INSERT OR IGNORE INTO participants (session, slot) SELECT ?1, slot FROM slots",
            [id.0],
        )?;
        let sql = "SELECT kind, target, rewind_from, entry, slot, rolled, utc, utc_offset, timed, seq \
                   FROM changes WHERE session = ?1 AND seq > 0 ORDER BY seq";
        let rows = self.all(sql, [id.0], |row| {
            Ok((row.get::<_, i64>(9)?, change(row).is_ok()))
        })?;
        let unbroken = (1..).zip(rows).take_while(|&(seq, row)| row == (seq, true));
        self.cut_log(id, unbroken.count())
    }

    /// Keeps only the first changes of a log. Says whether there were others.
    pub fn cut_log(self, id: SessionId, length: usize) -> Result<bool> {
        let sql = "DELETE FROM changes WHERE session = ?1 AND seq NOT BETWEEN 1 AND ?2";
        Ok(self.run(sql, params![id.0, length])? > 0)
    }
}
