//! Where an Olympics stands, and what to type next.

use serde_json::Value;

use super::json;
use crate::advice::Advice;
use crate::app::{EventStandings, Olympics};
use crate::command_line::CommandLine;
use crate::message::Message;
use crate::olympics::{Format, Group, Placed, RoundStanding, TableStanding, Tally, Verdict};
use crate::text;
use crate::view::View;
use crate::view::render::document::{Block, Document, Rows, or_blank};

/// How many steps are spelled out. The JSON has them all.
const STEPS: usize = 6;

/// Oldest first.
pub struct OlympicsList(pub Vec<Olympics>);

fn with_medals<T: Copy>(rows: Rows<T>, tally: fn(T) -> Tally) -> Rows<T> {
    rows.number("Gold", 0, |row| tally(row).gold)
        .number("Silver", 0, |row| tally(row).silver)
        .number("Bronze", 0, |row| tally(row).bronze)
}

/// "league, round 2 of 3". An award has none.
pub fn progress(event: &EventStandings) -> Option<String> {
    let dealt = event.standing.rounds.len();
    let format = event.format()?;
    let kind = match format {
        _ if event.game.is_some_and(|game| !game.has_winner) => "for fun",
        Format::League { .. } if event.has_final() => "league with a final",
        Format::League { .. } => "league",
        Format::Knockout => "knockout",
    };
    let progress = match format {
        _ if event.ended_early() => "ended early".to_owned(),
        _ if event.is_finished() => "finished".to_owned(),
        _ if dealt == 0 => text::counted(event.playing().len(), "entrant") + " waiting",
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

fn add_round(document: &mut Document, event: &EventStandings, round: &RoundStanding) {
    let entrants = &event.entrants;
    let best_first = |table: &TableStanding| {
        let mut seats = table.seats.clone();
        seats.sort_by_key(|seat| (seat.place.is_none(), seat.place));
        seats.into_iter()
    };
    let player = |table: &TableStanding, seat: Placed| {
        let place = seat.place.zip(event.game).map(|(place, game)| game.printed_place(place));
        let remark = if table.absent.contains(&seat.child) { " (did not play)" } else { "" };
        or_blank(place.map(|place| format!("{}. ", place.0))) + entrants.name(seat.child) + remark
    };
    let players =
        |(_, table)| text::joined(best_first(table).map(|seat| player(table, seat)), ", ");
    let through = |(_, table)| {
        let through = best_first(table).filter(|seat| round.through.contains(&seat.child));
        text::listed(entrants.names(through.map(|seat| seat.child)), "and")
    };
    let rows = Rows::of((1..).zip(&round.tables))
        .number("Table", 0, |(number, _)| number)
        .number("Session", 2, |(_, table)| or_blank(table.numbered_session()))
        .words("Players", 0, players)
        .label("State", 0, |(_, table)| match table.verdict {
            Verdict::Open => "playing",
            Verdict::Decided => "finished",
            Verdict::Undecided => "undecided",
            Verdict::NotPlayed(_) => "not played",
        });
    document.table(rows.words("Through", 1, through));
    document.fact("Bye", text::listed(entrants.names(&round.byes), "and"));
}

fn add_event(document: &mut Document, olympics: &Olympics, event: &EventStandings) {
    document.add(Block::Heading(heading(event)));
    if event.is_finished() {
        document.text(event.podium());
    } else if let Some(latest) = event.standing.rounds.last() {
        add_round(document, event, latest);
    }
    if event.standing.points.iter().any(|row| row.points > 0) {
        let points = event.standing.points.iter();
        let points = points.map(|row| format!("{} {}", event.entrants.name(row.child), row.points));
        document.fact("Points", text::joined(points, ", "));
    }
    document.fact("Withdrawn", text::listed(event.withdrawn(), "and"));
    document.extend(event.explanations().into_iter().map(Block::text));
    document.extend(event.corrections().into_iter().map(Block::text));
    for correction in &event.standing.corrections {
        document
            .extend(event.seats_to_mend(correction).iter().map(|seat| Block::text(seat.advice())));
    }
    document.extend(event.reopened().into_iter().map(Block::text));
    if event.standing.can_deal_again && !event.standing.corrections.is_empty() {
        let mut again = CommandLine::new("olympics next --again").word(&event.name);
        again.name_the_olympics(olympics.id_if_older);
        let advice = Advice::described(again, "can deal it afresh");
        document.text(Message::from("Nothing is played in the latest round, so").and(advice));
    }
}

/// What to type next. Of the open tables, only the first is spelled out.
pub fn next_steps(olympics: &Olympics) -> Vec<Block> {
    let (tables, others): (Vec<_>, Vec<_>) =
        olympics.next.iter().partition(|step| step.command.name() == "resume");
    let shown = others.iter().take(STEPS);
    let mut blocks: Vec<_> = shown.map(|step| Block::strong(step.message())).collect();
    if others.len() > STEPS {
        blocks.push(Block::text(format!("And {} more like those.", others.len() - STEPS)));
    }
    blocks.extend(olympics.results.iter().map(|step| Block::strong(step.message())));
    if let [first, rest @ ..] = &tables[..] {
        blocks.push(Block::text(first.message()));
        if !rest.is_empty() && olympics.results.is_none() {
            let others = text::counted(rest.len(), "table");
            blocks.push(Block::text(format!("Also still playing: {others}.")));
        }
    }
    blocks
}

impl Olympics {
    /// The medal tables, and then each event.
    pub fn standings(&self) -> Vec<Block> {
        let mut document = Document::default();
        let groups = Rows::of(&self.groups)
            .number("#", 0, |row| row.rank)
            .words("Group", 0, |row| row.group.name())
            .number("Campers", 1, |row| row.campers);
        document.table_section("Medal table", with_medals(groups, |row| row.tally));
        document.extend(self.best_for_its_size().map(Block::text));
        let medalists = Rows::of(self.campers.iter().filter(|row| !row.medals.is_empty()))
            .words("Camper", 0, |row| self.entrants.name(row.child))
            .words("Group", 1, |row| row.group.as_ref().map_or("", Group::name));
        document.table_section("Medalists", with_medals(medalists, |row| row.tally));
        for event in &self.events {
            add_event(&mut document, self, event);
        }
        document.blocks
    }
}

impl View for Olympics {
    fn document(&self, _: usize) -> Document {
        let mut document = Document::titled(&self.title);
        document.extend(self.standings());
        document.section("Next", next_steps(self));
        document
    }

    fn json(&self) -> Value {
        json::olympics(self, &[])
    }
}

impl View for OlympicsList {
    fn document(&self, _: usize) -> Document {
        let mut document = Document::titled("Every Olympics");
        if self.0.is_empty() {
            let advice = Advice::as_in("Start one", "olympics new Week 3");
            document.text(Message::from("There is none yet.").and(advice));
            return document;
        }
        let rows = Rows::of(&self.0)
            .number("#", 0, |olympics| olympics.id)
            .words("Title", 0, |olympics| &olympics.title)
            .number("Events", 1, |olympics| olympics.events.len());
        document.table(rows.number("Finished", 1, Olympics::finished_events));
        let which = "Commands act on the last Olympics in this list. For another, add --olympics \
                     and its number.";
        document.text(Message::about_typing(which));
        document
    }

    fn json(&self) -> Value {
        json::list(&self.0, json::listed)
    }
}
