//! Tables dealt together, and an Olympics.

use serde::Serialize;

use crate::app::{self, Entrants};
use crate::ids::{OlympicsId, SessionId};
use crate::olympics::{Format, Medal, RoundStanding, SessionStatus, TableStanding, Tally, Verdict};
pub use crate::view::play::json::State;
pub use crate::view::render::json::*;

/// A session's state, with its part in a deal.
#[derive(Serialize)]
pub struct DealtTable<'a> {
    #[serde(flatten)]
    state: State<'a>,
    table: usize,
    /// The same at every table.
    byes: &'a [String],
}

impl<'a> DealtTable<'a> {
    pub fn of(table: &'a app::DealtTable, byes: &'a [String]) -> DealtTable<'a> {
        DealtTable {
            state: State::of(table.id, &table.session, table.session.game.call()),
            table: table.number,
            byes,
        }
    }
}

#[derive(Serialize)]
pub struct ListedOlympics<'a> {
    olympics: OlympicsId,
    title: &'a str,
    events: usize,
    finished: usize,
}

impl ListedOlympics<'_> {
    pub fn of(olympics: &app::Olympics) -> ListedOlympics<'_> {
        let events = &olympics.events;
        ListedOlympics {
            olympics: olympics.id,
            title: &olympics.title,
            events: events.len(),
            finished: events.iter().filter(|event| event.is_finished()).count(),
        }
    }
}

#[derive(Serialize)]
pub struct Olympics<'a> {
    olympics: OlympicsId,
    title: &'a str,
    events: Vec<Event<'a>>,
    groups: Vec<Group<'a>>,
    campers: Vec<Camper<'a>>,
    next: Vec<Step<'a>>,
    remarks: &'a [String],
}

#[derive(Serialize)]
struct Step<'a> {
    command: String,
    purpose: &'a str,
}

#[derive(Serialize)]
struct Event<'a> {
    name: &'a str,
    game: Option<&'static str>,
    kind: &'static str,
    status: &'static str,
    ended_early: bool,
    entrants: Vec<&'a str>,
    withdrawn: Vec<&'a str>,
    rounds: Vec<Round<'a>>,
    points: Vec<Points<'a>>,
    gold: Vec<&'a str>,
    silver: Vec<&'a str>,
    bronze: Vec<&'a str>,
    corrections: Vec<String>,
}

#[derive(Serialize)]
struct Round<'a> {
    tables: Vec<TableResult<'a>>,
    byes: Vec<&'a str>,
    counts: bool,
}

#[derive(Serialize)]
struct TableResult<'a> {
    session: Option<SessionId>,
    players: Vec<&'a str>,
    status: &'static str,
    decided: bool,
    /// One for each player.
    places: Vec<Option<usize>>,
    through: Vec<&'a str>,
}

#[derive(Serialize)]
struct Points<'a> {
    name: &'a str,
    points: u32,
    rank: usize,
}

#[derive(Serialize)]
struct Group<'a> {
    group: &'a str,
    #[serde(flatten)]
    tally: Tally,
    rank: usize,
}

#[derive(Serialize)]
struct Camper<'a> {
    name: &'a str,
    group: Option<&'a str>,
    #[serde(flatten)]
    tally: Tally,
    rank: usize,
}

fn round<'a>(entrants: &'a Entrants, round: &RoundStanding) -> Round<'a> {
    let table = |table: &TableStanding| {
        let seated = || table.seats.iter().map(|seat| seat.child);
        TableResult {
            session: table.numbered_session(),
            players: entrants.names(seated()),
            status: match table.status {
                SessionStatus::Open => "open",
                SessionStatus::Finished => "finished",
                SessionStatus::Abandoned => "abandoned",
                SessionStatus::Deleted => "deleted",
            },
            decided: table.verdict == Verdict::Decided,
            places: table.seats.iter().map(|seat| Some(seat.place?.0)).collect(),
            through: entrants.names(seated().filter(|id| round.through.contains(id))),
        }
    };
    Round {
        tables: round.tables.iter().map(table).collect(),
        byes: entrants.names(&round.byes),
        counts: round.counts,
    }
}

fn event(event: &app::EventStandings) -> Event<'_> {
    let points = event.standing.points.iter().map(|row| Points {
        name: event.entrants.name(row.child),
        points: row.points,
        rank: row.rank,
    });
    Event {
        name: &event.name,
        game: event.game.map(|facts| facts.id),
        kind: match event.format() {
            Some(Format::League { .. }) => "league",
            Some(Format::Knockout) => "knockout",
            None => "award",
        },
        status: if event.is_finished() {
            "finished"
        } else {
            "open"
        },
        ended_early: event.ended_early(),
        entrants: event.entered(),
        withdrawn: event.withdrawn(),
        rounds: event
            .standing
            .rounds
            .iter()
            .map(|it| round(&event.entrants, it))
            .collect(),
        points: points.collect(),
        gold: event.winners(Medal::Gold),
        silver: event.winners(Medal::Silver),
        bronze: event.winners(Medal::Bronze),
        corrections: event.corrections(),
    }
}

impl<'a> Olympics<'a> {
    /// `remarks` say what a command has just done.
    pub fn of(olympics: &'a app::Olympics, remarks: &'a [String]) -> Olympics<'a> {
        let groups = olympics.groups.iter().map(|row| Group {
            group: row.group.name(),
            tally: row.tally,
            rank: row.rank,
        });
        let campers = olympics.campers.iter().map(|row| Camper {
            name: olympics.entrants.name(row.child),
            group: row.group.as_ref().map(|group| group.name()),
            tally: row.tally,
            rank: row.rank,
        });
        let next = olympics.next.iter().map(|step| Step {
            command: step.command.to_string(),
            purpose: &step.purpose,
        });
        Olympics {
            olympics: olympics.id,
            title: &olympics.title,
            events: olympics.events.iter().map(event).collect(),
            groups: groups.collect(),
            campers: campers.collect(),
            next: next.collect(),
            remarks,
        }
    }
}
