//! A session's log as the file has it, with no names and with its times as they were first written.

use rusqlite::params;
use serde::{Deserialize, Serialize};

use crate::clock::{EntryTime, Moment};
use crate::error::Result;
use crate::games::{Entry, Slot};
use crate::ids::SessionId;
use crate::session::{Change, Edit, Header, Logged, Participant, Record, Seq, Session};
use crate::store::digests::digest;
use crate::store::errors;
use crate::store::tx::Tx;
use crate::{limits, names};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChangeRow {
    seq: i64,
    kind: String,
    target: Option<usize>,
    rewind_from: Option<usize>,
    entry: Option<String>,
    slot: Option<usize>,
    rolled: Option<bool>,
    utc: Option<i64>,
    utc_offset: Option<i32>,
    timed: Option<bool>,
    /// Tells apart the joining of two children, on two laptops, that is otherwise the same row.
    mark: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Log(Vec<ChangeRow>);

/// The same time after the start `to` as it was after the start `from`.
fn moved(time: Moment, from: Moment, to: Moment) -> Moment {
    let utc = time.utc.wrapping_sub(from.utc).wrapping_add(to.utc);
    let offset = time.offset.wrapping_add(to.offset.wrapping_sub(from.offset));
    Moment { utc, offset }
}

impl ChangeRow {
    pub fn of(seq: Seq, change: &Change, record: &Record) -> ChangeRow {
        let header = &record.header;
        let participants = &record.participants;
        let (kind, target, rewind_from) = match change {
            Change::Record(_) => ("record", None, None),
            Change::Undo(target) => ("undo", Some(target), None),
            Change::Redo(target) => ("redo", Some(target), None),
            Change::Fix { target, edit, rewind_from } => {
                let kind = match edit {
                    Edit::Replace(_) => "replace",
                    Edit::Insert(_) => "insert",
                    Edit::Delete => "delete",
                };
                (kind, Some(target), *rewind_from)
            }
        };
        let logged = change.logged();
        let at = logged.map(|logged| moved(logged.time.at, header.start.at, header.first_start));
        let mut row = ChangeRow {
            seq: seq.0 as i64,
            kind: kind.to_owned(),
            target: target.map(|seq| seq.0),
            rewind_from: rewind_from.map(|seq| seq.0),
            entry: logged.map(|logged| logged.entry.to_string()),
            slot: logged.map(|logged| logged.player.0),
            rolled: logged.map(|logged| logged.rolled),
            utc: at.map(|at| at.utc),
            utc_offset: at.map(|at| at.offset),
            timed: logged.map(|logged| logged.time.timed),
            mark: None,
        };
        let joiner = row.joiner().and_then(|slot| participants.get(slot.0));
        row.mark = joiner.and_then(|joiner| {
            i64::from_str_radix(&digest(&names::key(&joiner.name))[..4], 16).ok()
        });
        row
    }

    fn joiner(&self) -> Option<Slot> {
        let slot = self.entry.as_ref()?.strip_prefix("join #")?.parse().ok();
        slot.filter(|slot| *slot < limits::PLAYERS + limits::ENTRIES).map(Slot)
    }

    fn change(&self, header: &Header) -> Option<Change> {
        let logged = || {
            let utc = self.utc?;
            let offset = self.utc_offset?;
            let timed = self.timed?;
            let at = moved(Moment { utc, offset }, header.first_start, header.start.at);
            Some(Logged {
                entry: Entry::stored(self.entry.as_ref()?),
                player: Slot(self.slot?),
                rolled: self.rolled?,
                time: EntryTime { at, timed },
            })
        };
        let edit = match self.kind.as_str() {
            "record" => return logged().map(Change::Record),
            "undo" => return Some(Change::Undo(Seq(self.target?))),
            "redo" => return Some(Change::Redo(Seq(self.target?))),
            "replace" => Edit::Replace(logged()?),
            "insert" => Edit::Insert(logged()?),
            "delete" => Edit::Delete,
            _ => return None,
        };
        Some(Change::Fix {
            target: Seq(self.target?),
            edit,
            rewind_from: self.rewind_from.map(Seq),
        })
    }
}

impl Log {
    pub fn hash(&self) -> String {
        digest(&serde_json::json!(self).to_string())
    }

    /// Whether this has all of the other's changes, and perhaps more.
    pub fn continues(&self, other: &Log) -> bool {
        self.0.starts_with(&other.0)
    }

    pub fn is_longer_than(&self, other: &Log) -> bool {
        self.0.len() > other.0.len()
    }

    /// Those that no other continues, each once.
    pub fn longest(mut logs: Vec<Log>) -> Vec<Log> {
        logs.sort_by_key(|log| std::cmp::Reverse(log.0.len()));
        let mut longest: Vec<Log> = Vec::new();
        for log in logs {
            if !longest.iter().any(|longer| longer.continues(&log)) {
                longest.push(log);
            }
        }
        longest
    }

    /// How many slots its joiners need.
    pub fn slots(&self) -> usize {
        let joiners = self.0.iter().filter_map(ChangeRow::joiner);
        joiners.map(|slot| slot.0 + 1).max().unwrap_or(0)
    }

    /// Names the entry by which a slot first joined.
    pub fn joining(&self, slot: Slot) -> Option<String> {
        let row = self.0.iter().find(|row| row.joiner() == Some(slot))?;
        let mark = row.mark.map(|mark| format!(" {mark}")).unwrap_or_default();
        Some(format!("{} {}{mark}", slot.0, row.utc?))
    }

    pub fn changes(&self, header: &Header) -> Result<Vec<Change>> {
        let change = |(seq, row): (i64, &ChangeRow)| row.change(header).filter(|_| row.seq == seq);
        let changes: Option<Vec<Change>> = (1..).zip(&self.0).map(change).collect();
        changes.ok_or_else(|| errors::damaged_by("a log is garbled"))
    }

    /// With a numbered player in every slot, since no rule asks for a name.
    pub fn record(&self, header: &Header) -> Result<Record> {
        let slots = (0..self.slots().max(header.seats.min(limits::PLAYERS))).map(Slot);
        Ok(Record {
            header: header.clone(),
            participants: slots.map(Participant::removed).collect(),
            changes: self.changes(header)?,
        })
    }

    pub fn replay(&self, header: &Header) -> Result<Session> {
        Session::replay(self.record(header)?)
    }

    /// This log, and then as much of what a damaged one has after it as can be replayed. `None` if
    /// the two differ in more than one row, and so are not one version.
    pub fn followed_by(&self, damaged: &Log, header: &Header) -> Option<Log> {
        let is_known = |row: &&ChangeRow| row.seq <= self.0.len() as i64;
        let (known, rest): (Vec<_>, Vec<_>) = damaged.0.iter().partition(is_known);
        let differs = |row: &&ChangeRow| self.0.get((row.seq - 1) as usize) != Some(row);
        if known.into_iter().filter(differs).count() > 1 {
            return None;
        }
        let mut log = Log(self.0.iter().chain(rest).cloned().collect());
        while log.is_longer_than(self) && log.replay(header).is_err() {
            log.0.pop();
        }
        Some(log)
    }
}

impl Tx<'_> {
    pub(in crate::store) fn log(self, id: SessionId) -> Result<Log> {
        let sql = "SELECT * FROM changes WHERE session = ?1 ORDER BY seq";
        let rows = self.all(sql, [id], |row| {
            Ok(ChangeRow {
                seq: row.get(1)?,
                kind: row.get(2)?,
                target: row.get(3)?,
                rewind_from: row.get(4)?,
                entry: row.get(5)?,
                slot: row.get(6)?,
                rolled: row.get(7)?,
                utc: row.get(8)?,
                utc_offset: row.get(9)?,
                timed: row.get(10)?,
                mark: row.get(11)?,
            })
        });
        rows.map(Log)
    }

    pub(in crate::store) fn append(self, id: SessionId, row: &ChangeRow) -> Result<()> {
        let sql = "INSERT INTO changes VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12)";
        let row = params![
            id,
            row.seq,
            row.kind,
            row.target,
            row.rewind_from,
            row.entry,
            row.slot,
            row.rolled,
            row.utc,
            row.utc_offset,
            row.timed,
            row.mark
        ];
        self.run(sql, row)?;
        Ok(())
    }

    pub(in crate::store) fn write_log(self, id: SessionId, log: &Log) -> Result<()> {
        self.run("DELETE FROM changes WHERE session = ?1", [id])?;
        log.0.iter().try_for_each(|row| self.append(id, row))
    }
}
