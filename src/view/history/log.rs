//! A session's entries, one by one.

use serde_json::{Value, json};

use super::{json, score_pad, summary, transcript};
use crate::advice::Advice;
use crate::app::Detail;
use crate::command_line::CommandLine;
use crate::games::Call;
use crate::message::Message;
use crate::session::{Logged, Record, TakenBack};
use crate::text;
use crate::view::render::document::{Block, Document, Rows, or_blank};
use crate::view::{Csv, View};

pub struct Log<'a> {
    pub detail: &'a Detail,
    pub with_undone: bool,
    /// How many of the entries in force to show, if not all.
    pub last: Option<usize>,
    pub says_how_to_fix: bool,
}

struct Row<'a> {
    /// Only an entry in force has a number.
    number: Option<usize>,
    logged: &'a Logged,
    entry: String,
    player: String,
    personal: bool,
    call: Option<Call>,
    fate: Option<TakenBack>,
}

impl Row<'_> {
    fn sentences(&self) -> Vec<&Message> {
        self.call.iter().flat_map(Call::sentences).collect()
    }
}

impl Log<'_> {
    fn rows(&self) -> Vec<Row<'_>> {
        let Detail { record, replay, .. } = self.detail;
        let replay = replay.as_ref().ok();
        let calls = replay.and_then(|session| session.calls().ok()).unwrap_or_default();
        let row = |record: &Record, logged, number: Option<usize>, fate| {
            let logged: &Logged = logged;
            // After a fix, the replay knows better than the log whose entry it is.
            let ruling = number.and_then(|number| Some(&replay?.lines[number - 1].ruling));
            Row {
                number,
                logged,
                entry: record.spell(&logged.entry),
                player: record.name(ruling.map_or(logged.player, |ruling| ruling.player)),
                personal: ruling.is_none_or(|ruling| ruling.personal),
                call: number.and_then(|number| calls.get(number - 1)).cloned(),
                fate,
            }
        };
        let entries = record.in_force();
        let hidden = entries.len().saturating_sub(self.last.unwrap_or(usize::MAX));
        let in_force = (1..).zip(entries).skip(hidden);
        let mut rows: Vec<_> =
            in_force.map(|(at, logged)| row(record, logged, Some(at), None)).collect();
        if self.with_undone {
            let taken_back = record.taken_back().into_iter();
            rows.extend(taken_back.map(|(logged, fate)| row(record, logged, None, Some(fate))));
            for other in &self.detail.beaten {
                let theirs = other.in_force().into_iter();
                rows.extend(theirs.map(|logged| row(other, logged, None, Some(TakenBack::Beaten))));
            }
        }
        rows
    }

    fn table<'a>(&self, rows: &'a [Row<'a>]) -> Rows<&'a Row<'a>> {
        let listing = &self.detail.listing;
        let day =
            |row: &Row| Some(row.logged.time.at.day()).filter(|day| *day != listing.start.at.day());
        let time = |row: &Row| row.logged.time.known().map(|at| at.to_the_second());
        let mark = |row: &Row| if row.logged.rolled { " (auto)" } else { "" };
        let is_last = |row: &Row| row.number == Some(listing.outcome.entries);
        let call = |row: &Row| match &row.call {
            // The next row shows who is next.
            Some(call) if !is_last(row) && !call.happened.is_empty() => {
                text::joined(&call.happened, " ")
            }
            call => or_blank(call.as_ref()),
        };
        Rows::of(rows)
            .number("#", 0, |row| or_blank(row.number))
            .label("Was", 0, |row| row.fate.map_or("", in_words))
            .label("Day", 5, |row| or_blank(day(row).map(|day| day.without_year())))
            .label("Time", 4, |row| or_blank(time(row)))
            .words("Player", 0, |row| if row.personal { &row.player } else { "" })
            .words("Entry", 0, |row| row.entry.clone() + mark(row))
            .words("Call", 2, call)
    }

    fn row_json(&self, row: &Row, call: Value) -> Value {
        json!({
            "number": row.number,
            "at": row.logged.time.known().map(|at| at.rfc3339()),
            "player": row.player,
            "entry": row.entry,
            "call": call,
            "auto": row.logged.rolled,
            "state": row.fate.map_or("in force", TakenBack::name),
        })
    }
}

impl View for Log<'_> {
    fn document(&self, width: usize) -> Document {
        let mut document = Document::titled(self.detail.listing.described());
        if let Err(problem) = &self.detail.replay {
            document
                .text(format!("This session cannot be replayed, so there are no calls. {problem}"));
        }
        if let Ok(session) = &self.detail.replay
            && let Some(pad) = session.game.score_pad()
            && self.last.is_none()
        {
            document.extend(score_pad::blocks(&pad, width));
            document.add(Block::Heading("Every entry".to_owned()));
        }
        let rows = self.rows();
        let (in_force, taken_back) =
            rows.split_at(rows.partition_point(|row| row.number.is_some()));
        document.add(if in_force.is_empty() {
            Block::text("No entries yet.".to_owned())
        } else {
            Block::Table(self.table(in_force).table())
        });
        document.table_section("Taken back", self.table(taken_back));
        summary::notes(&mut document, &self.detail.notes);
        if self.says_how_to_fix && !in_force.is_empty() {
            let fix = CommandLine::new("fix NUMBER ENTRY --session").word(self.detail.listing.id);
            document.text(Advice::goal("To correct an entry", fix));
        }
        document
    }

    fn json(&self) -> Value {
        json::list(&self.rows(), |row| self.row_json(row, json!(row.sentences())))
    }

    /// Here `call` is one text, and a note is a row too.
    fn csv(&self) -> Option<Csv> {
        let rows = self.rows();
        let entry = |row| self.row_json(row, or_blank(row.call.as_ref()).into());
        let entries = rows.iter().map(entry);
        let note = |note| json!({ "entry": "note", "call": note, "state": "note" });
        let notes = self.detail.notes.iter().map(note);
        Some(Csv::of(json::LOG_COLUMNS, entries.chain(notes).collect()))
    }

    fn transcript(&self) -> Option<String> {
        Some(transcript::write(self.detail))
    }
}

fn in_words(fate: TakenBack) -> &'static str {
    match fate {
        TakenBack::Beaten => "replaced by sync",
        other => other.name(),
    }
}
