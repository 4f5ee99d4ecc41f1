//! Tables dealt together, and an Olympics.

use crate::app::{DealtTable, EventStandings, NextStep, Olympics};
use crate::message::Message;
use crate::olympics::{Format, Medal, RoundStanding, SessionStatus, TableStanding, Tally, Verdict};
use crate::store::Camper;
pub use crate::view::play::json::state;
pub use crate::view::render::json::*;

/// A session's state, with its part in a deal.
pub fn dealt_table(table: &DealtTable, byes: &[Camper]) -> Value {
    let state = state(table.id, &table.session, table.session.game.call());
    joined(state, json!({ "table": table.number, "byes": list(byes, |camper| &camper.name[..]) }))
}

pub fn listed(olympics: &Olympics) -> Value {
    json!({
        "olympics": olympics.id,
        "title": olympics.title,
        "events": olympics.events.len(),
        "finished": olympics.finished_events(),
    })
}

fn round(event: &EventStandings, round: &RoundStanding) -> Value {
    let entrants = &event.entrants;
    let table = |(number, table): (usize, &TableStanding)| {
        let seated = || table.seats.iter().map(|seat| seat.child);
        json!({
            "table": number,
            "session": table.numbered_session(),
            "players": entrants.names(seated()),
            "status": match table.status {
                SessionStatus::Open => "open",
                SessionStatus::Finished => "finished",
                SessionStatus::Abandoned => "abandoned",
                SessionStatus::Deleted => "deleted",
            },
            "decided": table.verdict == Verdict::Decided,
            "places": list(&table.seats, |seat| json!(seat.place)),
            "absent": entrants.names(&table.absent),
            "through": entrants.names(seated().filter(|id| round.through.contains(id))),
        })
    };
    json!({
        "tables": (1..).zip(&round.tables).map(table).collect::<Vec<_>>(),
        "byes": entrants.names(&round.byes),
        "counts": round.counts,
        "final": event.has_final() && round.is_knockout,
    })
}

fn event(event: &EventStandings) -> Value {
    let mut explanations = event.explanations();
    explanations.extend(event.reopened().iter().map(Message::to_string));
    json!({
        "name": event.name,
        "game": event.game.map(|facts| facts.id),
        "kind": match event.format() {
            Some(Format::League { .. }) => "league",
            Some(Format::Knockout) => "knockout",
            None => "award",
        },
        "status": if event.is_finished() { "finished" } else { "open" },
        "ended_early": event.ended_early(),
        "entrants": event.entered(),
        "withdrawn": event.withdrawn(),
        "rounds": list(&event.standing.rounds, |played| round(event, played)),
        "points": list(&event.standing.points, |row| {
            json!({
                "name": event.entrants.name(row.child),
                "points": row.points,
                "rank": row.rank,
            })
        }),
        "gold": event.winners(Medal::Gold),
        "silver": event.winners(Medal::Silver),
        "bronze": event.winners(Medal::Bronze),
        "corrections": event.corrections(),
        "explanations": explanations,
        "final": event.has_final(),
    })
}

fn next_step(step: &NextStep) -> Value {
    let mut purpose = step.purpose.clone();
    if let Some(afterwards) = &step.afterwards {
        purpose += &format!(". {}", afterwards.to_string().trim_end_matches('.'));
    }
    json!({ "command": step.command.to_string(), "purpose": purpose })
}

fn medal_row(who: Value, tally: Tally, rank: usize) -> Value {
    joined(joined(who, json!(tally)), json!({ "rank": rank }))
}

/// `remarks` say what a command has just done.
pub fn olympics(olympics: &Olympics, remarks: &[Message]) -> Value {
    json!({
        "olympics": olympics.id,
        "title": olympics.title,
        "events": list(&olympics.events, event),
        "groups": list(&olympics.groups, |row| {
            medal_row(json!({
                "group": row.group.name(),
                "campers": row.campers,
                "best_for_its_size": row.is_best_for_its_size,
            }), row.tally, row.rank)
        }),
        "campers": list(&olympics.campers, |row| {
            let group = row.group.as_ref().map(|group| group.name());
            let who = json!({ "name": olympics.entrants.name(row.child), "group": group });
            medal_row(who, row.tally, row.rank)
        }),
        "next": list(&olympics.next, next_step),
        "remarks": remarks,
    })
}
