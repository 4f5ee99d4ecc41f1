//! The quick ways to type this game's entries.

use super::position::Pig;
use super::verbs::Action;
use crate::games::entries::entry::Entry;
use crate::games::entries::verb::Verbs;
use crate::games::entries::words::{self};
use crate::games::referee::rules::Shorthands;
use crate::games::referee::table::Table;

fn is_stop(word: &str) -> bool {
    let word = word.to_lowercase();
    let stop = &Action::ALL[Action::Stop as usize];
    word == stop.name || stop.other_words.contains(&word.as_str())
}

impl Shorthands for Pig {
    fn shorthand(&self, line: &[String], _: &Table) -> Option<Entry> {
        words::is_a_roll(&line[0]).then(|| Action::Roll.entry(line))
    }

    fn split_entries(&self, line: &[String]) -> Option<Vec<Vec<String>>> {
        // In `bank 23` the number is what is banked, and not the next child's 2 and 3.
        if matches!(line, [.., stop, number] if is_stop(stop) && words::is_numeric(number)) {
            return None;
        }
        let mut entries = Vec::new();
        let mut faces = String::new();
        let mut times = 1;
        for word in line {
            let word = word.trim_matches(',').to_lowercase();
            // In `45s` the s is a stop, and in `double 4s` it is not.
            let number = word.strip_suffix('s').filter(|digits| words::is_numeric(digits));
            match number.unwrap_or(&word) {
                "" | "and" => {}
                "double" | "doubles" if faces.is_empty() => times = 2,
                word if is_stop(word) && faces.is_empty() => entries.push(vec![word.to_owned()]),
                digits if words::is_numeric(digits) => {
                    faces.extend(digits.repeat(times).matches(char::is_numeric));
                    if faces.len() == 2 {
                        entries.push(vec![std::mem::take(&mut faces)]);
                    }
                    if std::mem::replace(&mut times, 1) == 1 && number.is_some() {
                        entries.push(vec!["s".to_owned()]);
                    }
                }
                _ => return None,
            }
        }
        (faces.is_empty() && times == 1).then_some(entries)
    }

    fn is_needless_after_win(&self, line: &[String]) -> bool {
        matches!(line, [word] if is_stop(word))
    }
}
