//! The quick ways to type this game's entries.

use super::rules::SpeedSkating;
use super::verbs::Action;
use crate::games::entries::entry::Entry;
use crate::games::entries::verb::Verbs;
use crate::games::entries::words::{self};
use crate::games::referee::rules::Shorthands;
use crate::games::referee::table::Table;

impl Shorthands for SpeedSkating {
    fn shorthand(&self, line: &[String], _: &Table) -> Option<Entry> {
        match line[0].to_lowercase().as_str() {
            first if words::is_a_roll(first) => Some(Action::Roll.entry(line)),
            _ => (self.die.is_some() && words::could_be_a_name(line))
                .then(|| Action::Give.entry(line)),
        }
    }
}
