//! The quick ways to type this game's entries.

use super::position::{Biathlon, Choice};
use super::verbs::Action;
use crate::games::entries::entry::Entry;
use crate::games::entries::verb::Verbs;
use crate::games::entries::words::{self};
use crate::games::facts::form;
use crate::games::referee::rules::Shorthands;
use crate::games::referee::table::Table;

impl Shorthands for Biathlon {
    fn shorthand(&self, line: &[String], _: &Table) -> Option<Entry> {
        let spelled =
            |keyword: &str| Action::Roll.entry(&[&[keyword.to_owned()], &line[1..]].concat());
        let verb = match (line[0].to_lowercase().as_str(), self.choice) {
            ("t" | "total", _) => return Some(spelled("total")),
            ("h" | "hits", _) => return Some(spelled("hits")),
            ("a", _) => return Some(Action::Attack.entry(&line[1..])),
            ("same", _) => Action::Split,
            ("ski" | "shoot", _) => Action::Discard,
            (first, Some(Choice::Split(_))) if words::is_numeric(first) => Action::Split,
            (first, Some(Choice::Discard(..))) if words::is_numeric(first) => Action::Discard,
            (first, _) if words::is_a_roll(first) => Action::Roll,
            _ => return None,
        };
        Some(verb.entry(line))
    }

    fn split_entries(&self, line: &[String]) -> Option<Vec<Vec<String>>> {
        form::split_at_slashes(line)
    }
}
