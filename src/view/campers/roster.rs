//! The roster.

use serde_json::Value;

use super::json;
use crate::store::Camper;
use crate::text;
use crate::view::render::document::{Block, Column, DataTable, Document};
use crate::view::{Csv, View};

pub struct Players(pub Vec<Camper>);

impl View for Players {
    fn document(&self, _: usize) -> Document {
        let mut document = Document::titled(text::counted(self.0.len(), "camper"));
        let rows = self.0.iter().map(|camper| {
            vec![
                camper.name.clone(),
                camper.nickname.clone().unwrap_or_default(),
                camper.group.clone().unwrap_or_default(),
                if camper.archived { "gone home" } else { "" }.to_owned(),
            ]
        });
        document.add(match self.0[..] {
            [] => Block::Text(
                "Add some with `players add Ana Ben --group Otters` or `players import FILE`."
                    .to_owned(),
            ),
            _ => Block::Table(DataTable::new(
                vec![
                    Column::words("Name", 0),
                    Column::words("Called", 2),
                    Column::words("Group", 0),
                    Column::label("", 1),
                ],
                rows,
            )),
        });
        document
    }

    fn json(&self) -> Value {
        json::list(&self.0, json::on_roster)
    }

    fn csv(&self) -> Option<Csv> {
        Some(Csv::of(json::PLAYERS_COLUMNS, self.json()))
    }
}
