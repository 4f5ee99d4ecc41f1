//! The camp's record book.

use serde_json::{Value, json};

use super::json;
use crate::app::CampRecord;
use crate::text;
use crate::view::render::document::{Document, Rows};
use crate::view::{Csv, View};

/// A record that many share, such as reaching End, names only the first to hold it.
const HOLDERS_NAMED: usize = 6;

fn holders(record: &CampRecord) -> String {
    let holders = record.holders.iter();
    let mut holders: Vec<_> = holders.map(|(name, id)| format!("{name} (game {id})")).collect();
    if holders.len() > HOLDERS_NAMED + 1 {
        let more = holders.drain(HOLDERS_NAMED..).count();
        holders.push(format!("{more} others"));
    }
    text::listed(holders, "and")
}

impl View for Vec<CampRecord> {
    fn document(&self, _: usize) -> Document {
        let mut document = Document::titled("Camp records");
        if self.is_empty() {
            document.text("There are no records yet. Each finished game can set one.");
        }
        for records in self.chunk_by(|one, next| one.game.id == next.game.id) {
            let rows = Rows::of(records)
                .words("Record", 0, |record| record.kind.label)
                .number("Best", 0, |record| record.figure)
                .words("Held by", 0, holders);
            document.table_section(records[0].game.title, rows);
        }
        document
    }

    fn json(&self) -> Value {
        let holders = self
            .iter()
            .flat_map(|record| record.holders.iter().map(move |holder| (record, holder)));
        json::list(holders, |(record, (name, session))| {
            json!({
                "game": record.game.id,
                "kind": record.kind.key,
                "figure": record.figure,
                "name": name,
                "session": session,
            })
        })
    }

    fn csv(&self) -> Option<Csv> {
        Some(Csv::of(json::RECORD_COLUMNS, self.json()))
    }
}
