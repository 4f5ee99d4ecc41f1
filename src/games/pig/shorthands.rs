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

impl Pig {
    /// In `36 45 bank 18` the number is what is banked, and never the next child's roll. A wrong
    /// number stays with its stop, so that the line is refused.
    fn rolls_and_a_bank(
        &self,
        rolls: &[String],
        stop: &str,
        number: &str,
    ) -> Option<Vec<Vec<String>>> {
        let mut entries = self.split_entries(rolls)?;
        let faces = entries.iter().flatten().flat_map(|roll| roll.chars());
        let rolled: u32 = faces.filter_map(|face| face.to_digit(10)).sum();
        let mut last = vec![stop.to_owned()];
        if number.parse() != Ok(self.turn.points + rolled) {
            last.push(number.to_owned());
        }
        entries.push(last);
        Some(entries)
    }
}

impl Shorthands for Pig {
    fn shorthand(&self, line: &[String], _: &Table) -> Option<Entry> {
        words::is_a_roll(&line[0]).then(|| Action::Roll.entry(line))
    }

    fn split_entries(&self, line: &[String]) -> Option<Vec<Vec<String>>> {
        if let [rolls @ .., stop, number] = line
            && is_stop(stop)
            && words::is_numeric(number)
        {
            return self.rolls_and_a_bank(rolls, stop, number);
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
