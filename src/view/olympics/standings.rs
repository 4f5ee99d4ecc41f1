//! Where an Olympics stands, and what to type next.

use serde_json::Value;

use super::json;
use crate::app::{
    Changed, EventFormat, EventStandings, NextStep, Olympics, RoundResults, TableResults,
};
use crate::olympics::{Tally, Verdict};
use crate::text;
use crate::view::View;
use crate::view::render::document::{Block, Column, DataTable, Document, number_or_blank};

/// How many steps are spelled out. The JSON has them all.
const STEPS: usize = 6;

/// Oldest first.
pub struct OlympicsList(pub Vec<Olympics>);

fn medal_columns(mut columns: Vec<Column>) -> Vec<Column> {
    columns.insert(0, Column::number("#", 0));
    columns.extend(["Gold", "Silver", "Bronze"].map(|metal| Column::number(metal, 0)));
    columns
}

fn medal_row(rank: usize, who: &[&str], tally: Tally) -> Vec<String> {
    let mut row = vec![rank.to_string()];
    row.extend(who.iter().map(ToString::to_string));
    row.extend(tally.best_first().map(|count| count.to_string()));
    row
}

/// "league, round 2 of 3". An award has none.
pub fn progress(event: &EventStandings) -> Option<String> {
    let dealt = event.rounds.len();
    let kind = match event.format {
        EventFormat::League { .. } if event.game.is_some_and(|game| !game.has_winner) => "for fun",
        EventFormat::League { .. } => "league",
        EventFormat::Knockout => "knock-out",
        EventFormat::Award => return None,
    };
    let progress = match event.format {
        _ if event.ended_early => "ended early".to_owned(),
        _ if event.is_finished => "finished".to_owned(),
        _ if dealt == 0 => {
            let playing = event.entrants.len() - event.withdrawn.len();
            format!("{} waiting", text::counted(playing, "entrant"))
        }
        EventFormat::League { rounds } => format!("round {dealt} of {rounds}"),
        EventFormat::Knockout | EventFormat::Award => format!("round {dealt}"),
    };
    Some(format!("{kind}, {progress}"))
}

fn heading(event: &EventStandings) -> String {
    match progress(event) {
        Some(progress) => format!("{}: {progress}", event.name),
        None => event.name.clone(),
    }
}

fn table_row(table: &TableResults) -> Vec<String> {
    let mut seats: Vec<_> = table.seats.iter().collect();
    seats.sort_by_key(|seat| seat.place.unwrap_or(usize::MAX));
    let players = seats.iter().map(|seat| match seat.place {
        Some(place) => format!("{place}. {}", seat.who.name),
        None => seat.who.name.clone(),
    });
    let through = seats.iter().filter(|seat| seat.went_through);
    let state = match table.verdict {
        Verdict::Open => "playing",
        Verdict::Decided => "finished",
        Verdict::Undecided => "undecided",
        Verdict::NotPlayed(_) => "not played",
    };
    vec![
        number_or_blank(table.session),
        text::joined(players, ", "),
        state.to_owned(),
        text::listed(through.map(|seat| &seat.who.name), "and"),
    ]
}

fn add_round(document: &mut Document, round: &RoundResults) {
    let columns = vec![
        Column::number("Session", 0),
        Column::words("Players", 0),
        Column::label("Table", 0),
        Column::words("Through", 1),
    ];
    let rows = round.tables.iter().map(table_row);
    document.add(Block::Table(DataTable::new(columns, rows)));
    let byes = round.byes.iter().map(|bye| &bye.who.name);
    document.fact("Bye", text::listed(byes, "and"));
}

fn add_event(document: &mut Document, event: &EventStandings) {
    document.add(Block::Heading(heading(event)));
    if event.is_finished {
        document.text(event.podium());
    } else if let Some(latest) = event.rounds.last() {
        add_round(document, latest);
    }
    if event.points.iter().any(|row| row.points > 0) {
        let points = event.points.iter();
        let points = points.map(|row| format!("{} {}", row.who.name, row.points));
        document.fact("Points", text::joined(points, ", "));
    }
    let withdrawn = event.withdrawn.iter().map(|athlete| &athlete.name);
    document.fact("Withdrawn", text::listed(withdrawn, "and"));
    for correction in &event.corrections {
        document.text(correction);
    }
    if event.can_deal_again && !event.corrections.is_empty() {
        document.text(
            "Nothing is played in the latest round, so `olympics next --again` can deal it afresh.",
        );
    }
}

fn steps(next: &[NextStep]) -> Vec<Block> {
    let spelled_out = next.iter().take(STEPS);
    let mut blocks: Vec<Block> = spelled_out.map(|it| Block::Strong(it.sentence())).collect();
    if next.len() > STEPS {
        let more = next.len() - STEPS;
        blocks.push(Block::Text(format!("And {more} more like those.")));
    }
    if next.iter().any(|step| step.command.name() == "resume") {
        blocks.push(Block::Detail(
            "A table played on paper comes back as `result --session ID`, with any names and scores after it."
                .to_owned(),
        ));
    }
    blocks
}

impl Olympics {
    /// The medal tables, and then each event.
    pub fn standings(&self) -> Vec<Block> {
        let mut document = Document::default();
        let groups = self.groups.iter();
        let groups = groups.map(|row| medal_row(row.rank, &[row.group.name()], row.tally));
        let columns = medal_columns(vec![Column::words("Group", 0)]);
        document.table_section("Medal table", DataTable::new(columns, groups));
        let medallists = self.campers.iter().filter(|row| !row.medals.is_empty());
        let medallists = medallists.map(|row| {
            let group = row.who.group.as_deref().unwrap_or_default();
            medal_row(row.rank, &[&row.who.name, group], row.tally)
        });
        let columns = medal_columns(vec![Column::words("Camper", 0), Column::words("Group", 1)]);
        document.table_section("Medallists", DataTable::new(columns, medallists));
        for event in &self.events {
            add_event(&mut document, event);
        }
        document.blocks
    }
}

impl View for Olympics {
    fn document(&self, _: usize) -> Document {
        let mut document = Document::titled(&self.title);
        document.blocks.extend(self.standings());
        document.section("Next", steps(&self.next));
        document
    }

    fn json(&self) -> Value {
        json::value(json::Olympics::of(self, &[]))
    }
}

impl View for Changed {
    fn document(&self, _: usize) -> Document {
        let said = self.said.iter().cloned().map(Block::Text);
        said.chain(steps(&self.olympics.next)).collect()
    }

    fn json(&self) -> Value {
        json::value(json::Olympics::of(&self.olympics, &self.said))
    }
}

impl View for OlympicsList {
    fn document(&self, _: usize) -> Document {
        let mut document = Document::titled("Every Olympics");
        if self.0.is_empty() {
            document.text("There is none yet. Start one, as in `olympics new Week 3`.");
            return document;
        }
        let columns = vec![
            Column::number("#", 0),
            Column::words("Title", 0),
            Column::number("Events", 1),
            Column::number("Finished", 1),
        ];
        let row = |olympics: &Olympics| {
            let finished = olympics.events.iter().filter(|event| event.is_finished);
            vec![
                olympics.id.to_string(),
                olympics.title.clone(),
                olympics.events.len().to_string(),
                finished.count().to_string(),
            ]
        };
        let rows = self.0.iter().map(row);
        document.add(Block::Table(DataTable::new(columns, rows)));
        document.text("Commands act on the last of these, or on --olympics and its number.");
        document
    }

    fn json(&self) -> Value {
        json::list(self.0.iter().map(json::ListedOlympics::of))
    }
}
