//! Tables dealt together, and an Olympics.

use serde::Serialize;

use crate::app::{self, Athlete, EventFormat};
use crate::ids::{OlympicsId, SessionId};
use crate::olympics::{self, Medal, SessionStatus, Verdict};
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
            finished: events.iter().filter(|event| event.is_finished).count(),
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
    corrections: &'a [String],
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
struct Tally {
    gold: usize,
    silver: usize,
    bronze: usize,
    rank: usize,
}

#[derive(Serialize)]
struct Group<'a> {
    group: &'a str,
    #[serde(flatten)]
    tally: Tally,
}

#[derive(Serialize)]
struct Camper<'a> {
    name: &'a str,
    group: Option<&'a str>,
    #[serde(flatten)]
    tally: Tally,
}

fn tally(tally: olympics::Tally, rank: usize) -> Tally {
    Tally {
        gold: tally.gold,
        silver: tally.silver,
        bronze: tally.bronze,
        rank,
    }
}

fn names<'a>(athletes: impl IntoIterator<Item = &'a Athlete>) -> Vec<&'a str> {
    athletes.into_iter().map(|it| it.name.as_str()).collect()
}

fn table(table: &app::TableResults) -> TableResult<'_> {
    let seats = || table.seats.iter();
    TableResult {
        session: table.session,
        players: names(seats().map(|seat| &seat.who)),
        status: match table.status {
            SessionStatus::Open => "open",
            SessionStatus::Finished => "finished",
            SessionStatus::Abandoned => "abandoned",
            SessionStatus::Deleted => "deleted",
        },
        decided: table.verdict == Verdict::Decided,
        places: seats().map(|seat| seat.place).collect(),
        through: names(seats().filter(|it| it.went_through).map(|it| &it.who)),
    }
}

fn round(round: &app::RoundResults) -> Round<'_> {
    Round {
        tables: round.tables.iter().map(table).collect(),
        byes: names(round.byes.iter().map(|bye| &bye.who)),
        counts: round.counts,
    }
}

fn event(event: &app::EventStandings) -> Event<'_> {
    let points = event.points.iter().map(|row| Points {
        name: &row.who.name,
        points: row.points,
        rank: row.rank,
    });
    Event {
        name: &event.name,
        game: event.game.map(|facts| facts.id),
        kind: match event.format {
            EventFormat::League { .. } => "league",
            EventFormat::Knockout => "knockout",
            EventFormat::Award => "award",
        },
        status: if event.is_finished {
            "finished"
        } else {
            "open"
        },
        ended_early: event.ended_early,
        entrants: names(&event.entrants),
        withdrawn: names(&event.withdrawn),
        rounds: event.rounds.iter().map(round).collect(),
        points: points.collect(),
        gold: event.winners(Medal::Gold),
        silver: event.winners(Medal::Silver),
        bronze: event.winners(Medal::Bronze),
        corrections: &event.corrections,
    }
}

impl<'a> Olympics<'a> {
    /// `remarks` say what a command has just done.
    pub fn of(olympics: &'a app::Olympics, remarks: &'a [String]) -> Olympics<'a> {
        let groups = olympics.groups.iter().map(|row| Group {
            group: row.group.name(),
            tally: tally(row.tally, row.rank),
        });
        let campers = olympics.campers.iter().map(|row| Camper {
            name: &row.who.name,
            group: row.who.group.as_deref(),
            tally: tally(row.tally, row.rank),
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
