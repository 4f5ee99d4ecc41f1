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
            (count, _) if is_the_word_hits(&line[1..]) => {
                return Some(Action::Roll.entry(&["hits".to_owned(), count.to_owned()]));
            }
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
        let mut line = line.to_vec();
        if let Some((last, before)) = line.split_last_mut()
            && is_two_piles(last, before)
        {
            *last = last.replace('/', "-");
        }
        Some(form::split_at_slashes(&line).unwrap_or_else(|| vec![line]))
    }
}

/// `5/3` is two piles, unless its slash ends a move, as in `h 2/6 2`.
fn is_two_piles(word: &str, before: &[String]) -> bool {
    let has_the_shape = matches!(word.as_bytes(), [b'0'..=b'9', b'/', b'0'..=b'9']);
    let takes_piles =
        |word: &str| Action::named(&word.to_lowercase()).is_some_and(|verb| verb != Action::Roll);
    has_the_shape && before.last().is_none_or(|word| word == "/" || takes_piles(word))
}

fn is_the_word_hits(words: &[String]) -> bool {
    matches!(words, [word] if ["hit", "hits"].contains(&word.to_lowercase().as_str()))
}
