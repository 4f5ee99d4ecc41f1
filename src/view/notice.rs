//! A few lines of text, and the JSON that says the same.

use std::path::Path;

use serde_json::{Value, json};

use super::View;
use super::render::document::{Block, Document};
use crate::advice::Interface;
use crate::message::Message;
use crate::text;

/// A longer list is cut short in text. The JSON has all of it.
const LISTED: usize = 40;

pub struct Notice {
    lines: Vec<Message>,
    json: Value,
}

impl View for Notice {
    fn document(&self, _: usize) -> Document {
        self.lines.iter().cloned().map(Block::text).collect()
    }

    fn json(&self) -> Value {
        self.json.clone()
    }
}

impl Notice {
    pub fn of(json: Value) -> Notice {
        Notice { lines: Vec::new(), json }
    }

    pub fn new(line: impl Into<Message>, json: Value) -> Notice {
        Notice::of(json).line(line)
    }

    /// Adds "Label: a, b and c.", if there is anything to list.
    pub fn list<T: ToString>(self, label: &str, items: impl IntoIterator<Item = T>) -> Notice {
        let items = text::some_of(items, LISTED);
        self.line_if(!items.is_empty(), format!("{label}: {items}."))
    }

    pub fn whole_list(self, label: &str, items: Vec<String>) -> Notice {
        let items = text::listed(items, "and");
        self.line_if(!items.is_empty(), format!("{label}: {items}."))
    }

    /// A line for each, cut short like a list.
    pub fn lines(mut self, lines: impl IntoIterator<Item = impl Into<Message>>) -> Notice {
        let mut lines = lines.into_iter();
        self.lines.extend(lines.by_ref().take(LISTED).map(Into::into));
        let more = lines.count();
        let rest = Message::from(format!("And {more} more like those."));
        self.line_if(more > 0, rest.and(Message::about_typing("--json has them all.")))
    }

    pub fn line(self, line: impl Into<Message>) -> Notice {
        self.line_if(true, line)
    }

    pub fn line_if(mut self, applies: bool, line: impl Into<Message>) -> Notice {
        if applies {
            self.lines.push(line.into());
        }
        self
    }

    /// The lines as one text, to come before a question.
    pub fn worded_for(&self, interface: Interface) -> String {
        text::joined(self.lines.iter().map(|line| line.worded_for(interface)), "\n")
    }

    /// Adds the sentence, with "3 notes" in place of `{}`, unless there are none.
    pub fn count(self, count: usize, noun: &str, sentence: &str) -> Notice {
        self.line_if(count > 0, sentence.replace("{}", &text::counted(count, noun)))
    }
}

/// Says where a page or a report went.
pub fn wrote(path: &Path) -> Notice {
    let path = path.display().to_string();
    Notice::new(format!("Wrote {path}"), json!({ "wrote": path }))
}
