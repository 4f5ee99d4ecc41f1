//! Saying which games a page covers.

use crate::app::Selection;
use crate::games::Facts;
use crate::message::Message;
use crate::text;
use crate::view::render::document::{Block, Document};

#[derive(Clone, Copy)]
pub struct Period<'a>(pub &'a Selection);

impl Period<'_> {
    pub fn game(self) -> Option<&'static Facts> {
        self.0.filter.game
    }

    pub fn is_all_summer(self) -> bool {
        self.0.filter.since.is_none() && self.0.filter.until.is_none()
    }

    fn days(self) -> String {
        match (self.0.filter.since, self.0.filter.until) {
            (Some(since), Some(until)) => since.in_words_until(until),
            (Some(since), None) => format!("Since {}", since.in_words()),
            (None, Some(until)) => format!("Up to {}", until.in_words()),
            (None, None) => "All summer".to_owned(),
        }
    }

    /// For a page whose title has the child's name: "All summer · Pig · with Ben".
    pub fn but_for_the_child(self) -> String {
        let mut parts = vec![self.days()];
        parts.extend(self.game().map(|facts| facts.title.to_owned()));
        let group = self.0.filter.group.as_ref();
        let Some((child, others)) = self.0.children.split_first() else {
            parts.extend(group.cloned());
            return parts.join(" · ");
        };
        // With a child, a cabin means the games that any of its children were in too.
        let others = others.iter().map(|other| &other.name);
        let company: Vec<_> =
            others.chain(group.filter(|_| group != child.group.as_ref())).collect();
        if !company.is_empty() {
            parts.push(format!("with {}", text::listed(company, "and")));
        }
        parts.join(" · ")
    }

    pub fn in_words(self) -> String {
        match self.0.children.first() {
            Some(child) => format!("{} · {}", child.name, self.but_for_the_child()),
            None => self.but_for_the_child(),
        }
    }

    /// A document that starts with a title, and then says what it covers.
    pub fn heading(self, title: &str) -> Document {
        Document::of([Block::Title(title.to_owned()), Block::detail(self.in_words())])
    }
}

/// Says that a report's period had nothing in it, and how to ask for another.
pub fn nothing_then(sentence: &str) -> Message {
    Message::from(sentence)
        .and(Message::about_typing("For other days, add --on, --since or --all."))
}
