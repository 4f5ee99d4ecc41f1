//! Following what other processes do to the store, without ever standing in their way.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use crate::app::olympics::{self, tables};
use crate::app::{Olympics, Target, cannot_replay, record};
use crate::error::Result;
use crate::ids::{OlympicsId, SessionId};
use crate::olympics::{CamperRow, GroupRow, Tally};
use crate::session::{Record, Session};
use crate::store::{FileState, RealWorld, Store, Tx};
use crate::text;

/// A memory card keeps times to two seconds, so for this long a second change may leave no trace.
const SETTLES_IN: Duration = Duration::from_millis(2500);
/// In case a change left no trace at all.
const LOOK_ANYWAY_AFTER: Duration = Duration::from_secs(5);
/// A look that no change prompted waits this many times as long as the last one took, so that a
/// long game or a file in an older format costs no more to watch.
const RESTS: u32 = 500;
const LONGEST_REST: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Debug)]
pub enum Subject {
    /// Whichever session is the current one, with the tables that were dealt with it.
    Current,
    Session(SessionId),
    /// That one, or else the newest.
    Olympics(Option<OlympicsId>),
}

pub struct BoardSnapshot {
    pub tables: Vec<(SessionId, Session)>,
    /// The number of each table that was dealt.
    pub table_numbers: HashMap<SessionId, usize>,
    pub medals: Option<MedalTable>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MedalTable {
    pub title: String,
    /// The round in play: "Pig, round 2".
    pub round: String,
    /// Best first.
    pub groups: Vec<(String, Tally)>,
    pub campers: Vec<(String, Tally)>,
}

/// What is read while the store is locked. Replaying it waits until the lock is given up.
#[derive(Clone, PartialEq)]
struct Stored {
    tables: Vec<(SessionId, Record)>,
    table_numbers: HashMap<SessionId, usize>,
    medals: Option<MedalTable>,
}

pub struct Watcher {
    path: PathBuf,
    subject: Subject,
    file_state: Option<FileState>,
    changed_at: Instant,
    looked_at: Instant,
    look_took: Duration,
    seen: Option<Result<Stored>>,
}

impl MedalTable {
    fn of(olympics: &Olympics) -> MedalTable {
        let group = |row: &GroupRow| (row.group.name().to_owned(), row.tally);
        let camper = |row: &CamperRow| (olympics.entrants.name(row.child).to_owned(), row.tally);
        let events = olympics.events.iter();
        let rounds = events.filter(|event| !event.open_sessions().is_empty()).map(|event| {
            let latest = event.standing.rounds.len().saturating_sub(1);
            format!("{}, {}", event.name, event.round_in_words(latest))
        });
        MedalTable {
            title: olympics.title.clone(),
            round: text::joined(rounds, " · "),
            groups: olympics.groups.iter().map(group).collect(),
            campers: olympics.campers.iter().map(camper).collect(),
        }
    }
}

/// A session with the tables that were dealt with it.
fn side_by_side(tx: Tx, id: SessionId) -> Result<Vec<SessionId>> {
    let dealt = tables::dealt_with_number(tx, id)?;
    let ids: Vec<SessionId> = dealt.iter().map(|table| table.id).collect();
    Ok(if ids.contains(&id) { ids } else { vec![id] })
}

impl Subject {
    /// The sessions to show side by side, and the medal table if there is one.
    fn find(self, tx: Tx) -> Result<(Vec<SessionId>, Option<MedalTable>)> {
        match self {
            Subject::Current => Ok((side_by_side(tx, Target::default().find(tx)?)?, None)),
            Subject::Session(id) => Ok((vec![id], None)),
            Subject::Olympics(which) => {
                let olympics = olympics::standings_of(tx, which)?;
                let open = olympics.events.iter().flat_map(|event| event.open_sessions());
                Ok((open.collect(), Some(MedalTable::of(&olympics))))
            }
        }
    }

    fn read(self, tx: Tx) -> Result<Stored> {
        let (ids, medals) = self.find(tx)?;
        let table_numbers = olympics::deals::table_numbers(tx, &ids)?;
        let tables = ids.into_iter().map(|id| Ok((id, record(tx, id)?)));
        Ok(Stored { tables: tables.collect::<Result<_>>()?, table_numbers, medals })
    }
}

impl Stored {
    fn replay(self) -> Result<BoardSnapshot> {
        let mut tables = Vec::new();
        for (id, record) in self.tables {
            let session = Session::replay(record).map_err(|error| cannot_replay(id, error))?;
            tables.push((id, session));
        }
        Ok(BoardSnapshot { tables, table_numbers: self.table_numbers, medals: self.medals })
    }
}

impl Watcher {
    pub fn new(path: &Path, subject: Subject) -> Watcher {
        Watcher {
            path: path.to_owned(),
            subject,
            file_state: None,
            changed_at: Instant::now(),
            looked_at: Instant::now(),
            look_took: Duration::ZERO,
            seen: None,
        }
    }

    /// What there is to see, unless it is what was last given. Cheap enough to call many times a
    /// second.
    pub fn next_snapshot(&mut self) -> Option<Result<BoardSnapshot>> {
        if !self.is_worth_a_look() {
            return None;
        }
        let start = Instant::now();
        // Opened afresh each time, so that the file can be replaced, and is followed when it is.
        let stored = Store::at(&self.path, &RealWorld).read(|tx| self.subject.read(tx));
        self.looked_at = Instant::now();
        self.look_took = start.elapsed();
        if self.seen.as_ref() == Some(&stored) {
            return None;
        }
        self.seen = Some(stored.clone());
        Some(stored.and_then(Stored::replay))
    }

    fn is_worth_a_look(&mut self) -> bool {
        let file_state = FileState::of(&self.path);
        if self.seen.is_none() || file_state != self.file_state {
            self.file_state = file_state;
            self.changed_at = Instant::now();
            return true;
        }
        let pause = if self.changed_at.elapsed() < SETTLES_IN {
            SETTLES_IN / 5
        } else if let Some(Err(_)) = self.seen {
            LOOK_ANYWAY_AFTER
        } else {
            (RESTS * self.look_took).clamp(LOOK_ANYWAY_AFTER, LONGEST_REST)
        };
        self.looked_at.elapsed() >= pause
    }
}
