//! The quick ways to type this game's entries.

use super::rules::{GridGame, Square};
use super::verbs::Action;
use crate::games::entries::entry::Entry;
use crate::games::entries::verb::Verbs;
use crate::games::referee::rules::Shorthands;
use crate::games::referee::table::Table;

/// `b3`, `3b`, or a word for a miss.
fn landing(word: &str) -> Option<Vec<String>> {
    let word = word.to_lowercase();
    if ["m", "miss", "missed", "out"].contains(&word.as_str()) {
        return Some(vec!["miss".to_owned()]);
    }
    let (row, column) = word.split_at(word.find(|letter: char| !letter.is_ascii_digit())?);
    let word = format!("{column}{row}");
    let is_a_box = (row.is_empty() || column.len() == 1) && Square::read(&word).is_some();
    if is_a_box { Some(vec![word]) } else { None }
}

impl Shorthands for GridGame {
    fn shorthand(&self, line: &[String], _: &Table) -> Option<Entry> {
        landing(&line.concat()).map(|words| Action::Throw.entry(&words))
    }

    fn split_entries(&self, line: &[String]) -> Option<Vec<Vec<String>>> {
        line.iter()
            .flat_map(|word| word.split(','))
            .filter(|word| !word.is_empty())
            .map(landing)
            .collect()
    }
}
