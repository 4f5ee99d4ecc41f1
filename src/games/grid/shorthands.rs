//! The quick ways to type this game's entries.

use super::rules::{GridGame, Square};
use super::verbs::Action;
use crate::games::entries::entry::Entry;
use crate::games::entries::verb::Verbs;
use crate::games::referee::rules::Shorthands;
use crate::games::referee::table::Table;

impl Shorthands for GridGame {
    fn shorthand(&self, line: &[String], _: &Table) -> Option<Entry> {
        let word = line.concat().to_lowercase();
        match word.as_str() {
            "m" | "miss" => Some(Action::Throw.entry(&["miss".to_owned()])),
            _ => Square::read(&word).map(|_| Action::Throw.entry(std::slice::from_ref(&word))),
        }
    }

    fn split_entries(&self, line: &[String]) -> Option<Vec<Vec<String>>> {
        let throws = line
            .iter()
            .flat_map(|word| word.split(','))
            .filter(|word| !word.is_empty());
        let entry = |word: &str| {
            let word = word.to_lowercase();
            let is_a_throw = matches!(word.as_str(), "m" | "miss") || Square::read(&word).is_some();
            is_a_throw.then(|| vec![word])
        };
        throws.map(entry).collect()
    }
}
