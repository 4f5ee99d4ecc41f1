//! The quick ways to type this game's entries.

use super::position::{Choice, Curling};
use super::verbs::Action;
use crate::games::entries::entry::Entry;
use crate::games::entries::verb::Verbs;
use crate::games::entries::words::{self};
use crate::games::facts::form;
use crate::games::referee::rules::Shorthands;
use crate::games::referee::table::Table;

/// Two or three bare faces. One alone might be either kind of shot.
fn is_a_skill_shot(line: &[String]) -> bool {
    let faces = line.iter().take_while(|word| words::is_numeric(word));
    let digits = faces.flat_map(|word| word.matches(char::is_numeric));
    (2..=3).contains(&digits.count())
}

impl Shorthands for Curling {
    fn shorthand(&self, line: &[String], _: &Table) -> Option<Entry> {
        let first = line[0].to_lowercase();
        for (letter, verb) in [('s', Action::Skill), ('p', Action::Power)] {
            match first.strip_prefix(letter) {
                Some("") => return Some(verb.entry(&line[1..])),
                Some(faces) if words::is_numeric(faces) => {
                    return Some(verb.entry(&[&[faces.to_owned()], &line[1..]].concat()));
                }
                _ => {}
            }
        }
        let verb = match (first.as_str(), &self.choice) {
            ("auto", _) => Action::Skill,
            ("up" | "down", _) => Action::Shift,
            (_, Some(Choice::Save(_))) if words::could_be_a_name(line) => Action::Save,
            (value, Some(_)) if words::is_numeric(value) => Action::Keep,
            (_, None) if is_a_skill_shot(line) => Action::Skill,
            _ => return None,
        };
        Some(verb.entry(line))
    }

    fn split_entries(&self, line: &[String]) -> Option<Vec<Vec<String>>> {
        form::split_at_slashes(line)
    }
}
