//! What there is to read out when a child asks "why?" or "should I roll?".

use serde_json::{Value, json};

use crate::games::Odds;
use crate::message::Message;
use crate::session::Explanation;
use crate::view::View;
use crate::view::render::document::{Block, Document};

impl View for Explanation {
    fn document(&self, _: usize) -> Document {
        let mut document = Document::of([Block::strong(self.headline.clone())]);
        document.extend(Block::numbered(&self.steps));
        document.extend(self.quotes.iter().cloned().map(Block::Aside));
        document
    }

    fn json(&self) -> Value {
        let steps = self
            .steps
            .iter()
            .map(Message::to_string)
            .chain(self.quotes.clone())
            .collect::<Vec<_>>();
        json!({ "entry": self.entry, "rules": self.rules, "steps": steps })
    }
}

impl View for Odds {
    fn document(&self, _: usize) -> Document {
        let mut said = self.said.iter().cloned();
        let first = said.next().map(Block::strong);
        let rest = said.map(|line| Block::item("•".to_owned(), line));
        first.into_iter().chain(rest).collect()
    }

    fn json(&self) -> Value {
        json!({ "odds": self.chances })
    }
}
