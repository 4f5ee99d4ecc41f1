//! The quick ways to type this game's entries.

use super::position::Pig;
use super::verbs::Action;
use crate::games::entries::entry::Entry;
use crate::games::entries::verb::Verbs;
use crate::games::entries::words::{self};
use crate::games::referee::rules::Shorthands;
use crate::games::referee::table::Table;

fn is_stop(word: &str) -> bool {
    word.eq_ignore_ascii_case("s") || word.eq_ignore_ascii_case(Action::Stop.name())
}

impl Shorthands for Pig {
    fn shorthand(&self, line: &[String], _: &Table) -> Option<Entry> {
        match line[0].to_lowercase().as_str() {
            "s" => Some(Action::Stop.entry(&line[1..])),
            first => words::is_a_roll(first).then(|| Action::Roll.entry(line)),
        }
    }

    fn split_entries(&self, line: &[String]) -> Option<Vec<Vec<String>>> {
        let mut entries = Vec::new();
        let mut faces = String::new();
        for word in line {
            let word = word.trim_matches(',');
            if is_stop(word) && faces.is_empty() {
                entries.push(vec![word.to_owned()]);
            } else if words::is_numeric(word) || word.is_empty() {
                faces.extend(word.chars().filter(char::is_ascii_digit));
            } else {
                return None;
            }
            if faces.len() == 2 {
                entries.push(vec![std::mem::take(&mut faces)]);
            }
        }
        faces.is_empty().then_some(entries)
    }

    fn is_needless_after_win(&self, line: &[String]) -> bool {
        matches!(line, [word] if is_stop(word))
    }
}
