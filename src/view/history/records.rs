//! The camp's record book.

use maud::html;
use serde_json::{Value, json};

use super::json;
use super::period::Period;
use crate::advice::Advice;
use crate::app::{CampRecord, Holder};
use crate::clock::Day;
use crate::command_line::CommandLine;
use crate::view::render::document::{Block, Document, Rows, or_blank};
use crate::view::{Csv, View};

/// A record that many share, such as skating to 15, names only the first to hold it, unless its
/// game was asked for.
const HOLDERS_NAMED: usize = 5;

pub struct RecordsPage<'a> {
    pub records: Vec<CampRecord>,
    pub period: Period<'a>,
}

/// One row of the table.
struct Line<'a> {
    record: &'a CampRecord,
    is_first: bool,
    who: String,
    /// `None` on the line that counts the holders who are not named.
    holder: Option<&'a Holder>,
}

fn lines<'a>(record: &'a CampRecord, period: Period) -> Vec<Line<'a>> {
    let all = record.holders.len();
    let names_everyone = period.game().is_some() || all <= HOLDERS_NAMED + 1;
    let named = if names_everyone { all } else { HOLDERS_NAMED };
    let mut lines = Vec::new();
    for holder in &record.holders[..named] {
        let who = holder.name.clone();
        lines.push(Line { record, is_first: lines.is_empty(), who, holder: Some(holder) });
    }
    if named < all {
        let who = format!("and {} others", all - named);
        lines.push(Line { record, is_first: false, who, holder: None });
    }
    lines
}

impl View for RecordsPage<'_> {
    fn document(&self, _: usize) -> Document {
        // The best of one child or one week need not be the camp's record, so both are shown.
        let is_narrowed = !self.period.0.is_whole_camp_and_summer();
        let mut document =
            self.period.heading(if is_narrowed { "Best figures" } else { "Camp records" });
        if self.records.is_empty() && is_narrowed {
            document.text("No record was set in those games.");
            return document;
        }
        if self.records.is_empty() {
            document.text(
                "There are no records yet. A finished game can set one, unless a score \
                 was set by hand or a house rule changed what can be scored.",
            );
            return document;
        }
        let lines: Vec<Line> =
            self.records.iter().flat_map(|record| lines(record, self.period)).collect();
        let once = |line: &Line, words: String| if line.is_first { words } else { String::new() };
        let camp_record = |line: &Line| match line.record {
            _ if !is_narrowed => String::new(),
            record if record.figure == record.camps_figure => "this one".to_owned(),
            record => record.kind.value(record.camps_figure).to_string(),
        };
        let today = Day::today();
        let day = |line: &Line| Some(line.holder?.day?.briefly(today));
        let rows = Rows::of(&lines)
            .words("Record", 0, |line| once(line, line.record.kind.label.to_owned()))
            .number("Best", 0, |line| {
                once(line, line.record.kind.value(line.record.figure).to_string())
            })
            .words("Held by", 0, |line| &line.who)
            .label("Day", 1, |line| or_blank(day(line)))
            .number("Game", 3, |line| or_blank(line.holder.map(|holder| holder.session)))
            .number("Camp record", 2, |line| once(line, camp_record(line)))
            .under(|line| line.record.game.title.to_owned());
        document.table(rows);
        if let Some(cut_short) = lines.iter().find(|line| line.holder.is_none()) {
            let game = cut_short.record.game;
            let purpose = format!("To see everyone who holds a record in {}", game.title);
            let advice = Advice::goal(purpose, CommandLine::new("records").word(game.id));
            // It has no place on a page for the wall.
            document.add(Block::Drawn(vec![Block::text(advice)], html! {}));
        }
        document
    }

    fn json(&self) -> Value {
        let holders = self
            .records
            .iter()
            .flat_map(|record| record.holders.iter().map(move |holder| (record, holder)));
        json::list(holders, |(record, holder)| {
            json!({
                "game": record.game.id,
                "kind": record.kind.key,
                "figure": record.figure,
                "name": holder.name,
                "session": holder.session,
                "day": holder.day,
            })
        })
    }

    fn csv(&self) -> Option<Csv> {
        Some(Csv::of(json::RECORD_COLUMNS, self.json()))
    }
}
