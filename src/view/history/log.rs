//! A session's entries, one by one.

use serde_json::{Value, json};

use super::{json, summary, transcript};
use crate::app::Detail;
use crate::games::Call;
use crate::session::{Logged, Record, Session, TakenBack};
use crate::view::render::document::{Block, Column, DataTable, Document};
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
    fn sentences(&self) -> Vec<&str> {
        self.call.iter().flat_map(Call::sentences).collect()
    }
}

impl Log<'_> {
    fn rows(&self) -> Vec<Row<'_>> {
        let Detail { record, replay, .. } = self.detail;
        let calls = replay
            .as_ref()
            .ok()
            .map(Session::calls)
            .and_then(Result::ok)
            .unwrap_or_default();
        let row = |record: &Record, logged, number: Option<usize>, fate| {
            let logged: &Logged = logged;
            // After a fix, the replay knows better than the log whose entry it is.
            let ruling = number
                .zip(replay.as_ref().ok())
                .map(|(number, session)| &session.lines[number - 1].ruling);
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
        let hidden = self
            .last
            .map_or(0, |last| entries.len().saturating_sub(last));
        let in_force = (1..)
            .zip(entries)
            .map(|(number, logged)| row(record, logged, Some(number), None))
            .skip(hidden);
        let mut rows = Vec::from_iter(in_force);
        if self.with_undone {
            rows.extend(
                record
                    .taken_back()
                    .into_iter()
                    .map(|(logged, fate)| row(record, logged, None, Some(fate))),
            );
            for other in &self.detail.beaten {
                let theirs = other.in_force().into_iter();
                rows.extend(theirs.map(|logged| row(other, logged, None, Some(TakenBack::Beaten))));
            }
        }
        rows
    }

    fn table(&self, rows: &[Row]) -> DataTable {
        let columns = vec![
            Column::number("#", 0),
            Column::label("Was", 0),
            Column::label("Day", 5),
            Column::label("Time", 4),
            Column::words("Player", 0),
            Column::words("Entry", 0),
            Column::words("Call", 2),
        ];
        let cells = |row: &Row| {
            let mark = if row.logged.rolled { " (auto)" } else { "" };
            let is_last = row.number == Some(self.detail.listing.outcome.entries);
            let call = match &row.call {
                // The next row shows who is next.
                Some(call) if !is_last && !call.happened.is_empty() => call.happened.join(" "),
                _ => row.sentences().join(" "),
            };
            vec![
                row.number
                    .map(|number| number.to_string())
                    .unwrap_or_default(),
                row.fate.map_or("", TakenBack::name).to_owned(),
                Some(row.logged.time.at.day())
                    .filter(|day| *day != self.detail.listing.start.at.day())
                    .map(|day| day.without_year())
                    .unwrap_or_default(),
                row.logged
                    .time
                    .known()
                    .map(|at| at.to_the_second())
                    .unwrap_or_default(),
                if row.personal {
                    row.player.clone()
                } else {
                    String::new()
                },
                row.entry.clone() + mark,
                call,
            ]
        };
        DataTable::new(columns, rows.iter().map(cells))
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
    fn document(&self, _: usize) -> Document {
        let mut document = Document::titled(self.detail.listing.described());
        if let Err(problem) = &self.detail.replay {
            document.text(format!(
                "This session cannot be replayed, so there are no calls. {problem}"
            ));
        }
        let rows = self.rows();
        let (in_force, taken_back) =
            rows.split_at(rows.partition_point(|row| row.number.is_some()));
        document.add(if in_force.is_empty() {
            Block::Text("No entries yet.".to_owned())
        } else {
            Block::Table(self.table(in_force))
        });
        document.table_section("Taken back", self.table(taken_back));
        summary::notes(&mut document, &self.detail.notes);
        if self.says_how_to_fix && !in_force.is_empty() {
            document.text(format!(
                "To correct an entry, type `fix NUMBER ENTRY --session {}`.",
                self.detail.listing.id
            ));
        }
        document
    }

    fn json(&self) -> Value {
        json::list(&self.rows(), |row| {
            self.row_json(row, json!(row.sentences()))
        })
    }

    /// Here `call` is one text, and a note is a row too.
    fn csv(&self) -> Option<Csv> {
        let rows = self.rows();
        let entries = rows
            .iter()
            .map(|row| self.row_json(row, row.sentences().join(" ").into()));
        let note = |note| json!({ "entry": "note", "call": note, "state": "note" });
        let notes = self.detail.notes.iter().map(note);
        Some(Csv::of(json::LOG_COLUMNS, entries.chain(notes).collect()))
    }

    fn transcript(&self) -> Option<String> {
        Some(transcript::write(self.detail))
    }
}
