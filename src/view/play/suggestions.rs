//! What a group might play next.

use serde_json::Value;

use super::json;
use crate::advice::Advice;
use crate::app::{Suggestion, Suggestions};
use crate::command_line::CommandLine;
use crate::message::Message;
use crate::text;
use crate::view::View;
use crate::view::render::document::{Document, Rows};

/// "3 tables of 3 or 4", or "2 tables of 2, 1 sits out".
fn seating(suggestion: &Suggestion) -> String {
    let mut sizes = suggestion.tables.clone();
    sizes.sort_unstable();
    sizes.dedup();
    let tables = text::counted(suggestion.tables.len(), "table");
    let seated = format!("{tables} of {}", text::listed(sizes, "or"));
    match suggestion.sitting_out {
        0 => seated,
        1 => format!("{seated}, 1 sits out"),
        several => format!("{seated}, {several} sit out"),
    }
}

impl View for Suggestions {
    fn document(&self, _: usize) -> Document {
        let campers = text::counted(self.children, "camper");
        let mut document = Document::titled(format!("Games for {}: {campers}", self.group));
        let Some(first) = self.games.first() else {
            document.text("No game fits. Every game takes at least 2 players.");
            return document;
        };
        let last = |suggestion: &Suggestion| {
            suggestion.last_played.map_or("not yet".into(), |day| day.in_words())
        };
        let rows = Rows::of(&self.games)
            .label("Game", 0, |suggestion| suggestion.game.title)
            .words("Tables", 0, seating)
            .label("Last played", 0, last);
        document.table(rows.words("Needs", 1, |suggestion| suggestion.game.needs));
        let deal = CommandLine::new("tables").in_shell().word(first.game.id);
        let deal = deal.flag("--group", [&self.group]);
        let order = Message::from("The game that they have not played for longest comes first.");
        document.text(order.and(Advice::described(deal, "deals it")));
        document
    }

    fn json(&self) -> Value {
        json::list(&self.games, json::suggestion)
    }
}
