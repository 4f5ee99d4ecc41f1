//! The roster.

use serde_json::Value;

use super::json;
use crate::advice::Advice;
use crate::store::Camper;
use crate::text;
use crate::view::render::document::{Document, Rows, or_blank};
use crate::view::{Csv, View};

pub struct Players(pub Vec<Camper>);

impl View for Players {
    fn document(&self, _: usize) -> Document {
        let mut document = Document::titled(text::counted(self.0.len(), "camper"));
        if self.0.is_empty() {
            document.text(
                Advice::ending("Add some with", "players add Ana Ben --group Otters")
                    .or("players import FILE", ""),
            );
            return document;
        }
        let rows = Rows::of(&self.0)
            .words("Name", 0, |camper| &camper.name)
            .words("Called", 2, |camper| or_blank(camper.nickname.as_ref()))
            .words("Group", 0, |camper| or_blank(camper.group.as_ref()))
            .label("", 1, |camper| if camper.archived { "gone home" } else { "" });
        document.table(rows);
        document
    }

    fn json(&self) -> Value {
        json::list(&self.0, json::on_roster)
    }

    fn csv(&self) -> Option<Csv> {
        Some(Csv::of(json::PLAYERS_COLUMNS, self.json()))
    }
}
