//! Where an Olympics stands, and what to type next.

use serde_json::Value;

use super::json;
use crate::app::{Changed, Entrants, EventStandings, NextStep, Olympics};
use crate::command_line::CommandLine;
use crate::olympics::{Format, Group, RoundStanding, TableStanding, Tally, Verdict};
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
    let dealt = event.standing.rounds.len();
    let format = event.format()?;
    let kind = match format {
        _ if event.game.is_some_and(|game| !game.has_winner) => "for fun",
        Format::League { .. } if event.has_final() => "league with a final",
        Format::League { .. } => "league",
        Format::Knockout => "knock-out",
    };
    let progress = match format {
        _ if event.ended_early() => "ended early".to_owned(),
        _ if event.is_finished() => "finished".to_owned(),
        _ if dealt == 0 => format!(
            "{} waiting",
            text::counted(event.playing().len(), "entrant")
        ),
        Format::League { rounds } if dealt <= rounds => format!("round {dealt} of {rounds}"),
        _ => event.round_in_words(dealt - 1),
    };
    Some(format!("{kind}, {progress}"))
}

fn heading(event: &EventStandings) -> String {
    match progress(event) {
        Some(progress) => format!("{}: {progress}", event.name),
        None => event.name.clone(),
    }
}

fn add_round(document: &mut Document, entrants: &Entrants, round: &RoundStanding) {
    let columns = vec![
        Column::number("Table", 0),
        Column::number("Session", 2),
        Column::words("Players", 0),
        Column::label("State", 0),
        Column::words("Through", 1),
    ];
    let row = |(number, table): (usize, &TableStanding)| {
        let mut seats = table.seats.clone();
        seats.sort_by_key(|seat| (seat.place.is_none(), seat.place));
        let players = seats.iter().map(|seat| match seat.place {
            Some(place) => format!("{}. {}", place.0, entrants.name(seat.child)),
            None => entrants.name(seat.child).to_owned(),
        });
        let through = seats
            .iter()
            .map(|seat| seat.child)
            .filter(|id| round.through.contains(id));
        let state = match table.verdict {
            Verdict::Open => "playing",
            Verdict::Decided => "finished",
            Verdict::Undecided => "undecided",
            Verdict::NotPlayed(_) => "not played",
        };
        vec![
            number.to_string(),
            number_or_blank(table.numbered_session()),
            text::joined(players, ", "),
            state.to_owned(),
            text::listed(entrants.names(through), "and"),
        ]
    };
    document.add(Block::Table(DataTable::new(
        columns,
        (1..).zip(&round.tables).map(row),
    )));
    document.fact("Bye", text::listed(entrants.names(&round.byes), "and"));
}

fn add_event(document: &mut Document, event: &EventStandings) {
    document.add(Block::Heading(heading(event)));
    if event.is_finished() {
        document.text(event.podium());
    } else if let Some(latest) = event.standing.rounds.last() {
        add_round(document, &event.entrants, latest);
    }
    if event.standing.points.iter().any(|row| row.points > 0) {
        let points = event.standing.points.iter();
        let points = points.map(|row| format!("{} {}", event.entrants.name(row.child), row.points));
        document.fact("Points", text::joined(points, ", "));
    }
    document.fact("Withdrawn", text::listed(event.withdrawn(), "and"));
    for sentence in [event.explanations(), event.corrections(), event.reopened()].concat() {
        document.text(sentence);
    }
    if event.standing.can_deal_again && !event.standing.corrections.is_empty() {
        let again = CommandLine::new("olympics next --again").word(&event.name);
        document.text(format!(
            "Nothing is played in the latest round, so `{again}` can deal it afresh."
        ));
    }
}

/// A final is suggested only `in_full`, and not after every command.
fn steps(Olympics { next, awaited, .. }: &Olympics, in_full: bool) -> Vec<Block> {
    let (tables, others): (Vec<_>, Vec<_>) = next
        .iter()
        .filter(|step| in_full || step.command.name() != "olympics final")
        .partition(|step| step.command.name() == "resume");
    let mut blocks = Vec::from_iter(
        others
            .iter()
            .take(STEPS)
            .map(|it| Block::Strong(it.sentence())),
    );
    if others.len() > STEPS {
        blocks.push(Block::Text(format!(
            "And {} more like those.",
            others.len() - STEPS
        )));
    }
    if !awaited.is_empty() {
        let step = NextStep {
            command: CommandLine::new("results"),
            purpose: format!("to record {}", text::numbered("table", awaited)),
        };
        blocks.push(Block::Strong(step.sentence()));
    }
    if let [first, rest @ ..] = &tables[..] {
        blocks.push(Block::Text(first.sentence()));
        if !rest.is_empty() && awaited.is_empty() {
            blocks.push(Block::Text(format!(
                "Also still playing: {}.",
                text::counted(rest.len(), "table")
            )));
        }
    }
    blocks
}

impl Olympics {
    /// The medal tables, and then each event.
    pub fn standings(&self) -> Vec<Block> {
        let mut document = Document::default();
        let groups = self.groups.iter();
        let groups = groups.map(|row| {
            medal_row(
                row.rank,
                &[row.group.name(), &row.campers.to_string()],
                row.tally,
            )
        });
        let columns = medal_columns(vec![
            Column::words("Group", 0),
            Column::number("Campers", 1),
        ]);
        document.table_section("Medal table", DataTable::new(columns, groups));
        document
            .blocks
            .extend(self.best_for_its_size().map(Block::Text));
        let medallists = self.campers.iter().filter(|row| !row.medals.is_empty());
        let medallists = medallists.map(|row| {
            let group = row.group.as_ref().map_or("", Group::name);
            medal_row(row.rank, &[self.entrants.name(row.child), group], row.tally)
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
        document.section("Next", steps(self, true));
        document
    }

    fn json(&self) -> Value {
        json::olympics(self, &[])
    }
}

impl View for Changed {
    fn document(&self, _: usize) -> Document {
        let said = self.said.iter().cloned().map(Block::Text);
        said.chain(steps(&self.olympics, false)).collect()
    }

    fn json(&self) -> Value {
        json::olympics(&self.olympics, &self.said)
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
            vec![
                olympics.id.to_string(),
                olympics.title.clone(),
                olympics.events.len().to_string(),
                olympics.finished_events().to_string(),
            ]
        };
        let rows = self.0.iter().map(row);
        document.add(Block::Table(DataTable::new(columns, rows)));
        document.text("Commands act on the last of these, or on --olympics and its number.");
        document
    }

    fn json(&self) -> Value {
        json::list(&self.0, json::listed)
    }
}
