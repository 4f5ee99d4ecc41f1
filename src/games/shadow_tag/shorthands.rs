//! The quick ways to type this game's entries.

use super::rules::ShadowTag;
use super::verbs::Action;
use crate::games::entries::entry::Entry;
use crate::games::entries::verb::Verbs;
use crate::games::entries::words::{self};
use crate::games::referee::rules::Shorthands;
use crate::games::referee::table::Table;

impl Shorthands for ShadowTag {
    fn shorthand(&self, line: &[String], _: &Table) -> Option<Entry> {
        let is_name = words::could_be_a_name(line) && !words::is_a_roll(&line.join(" "));
        is_name.then(|| Action::Tag.entry(line))
    }
}
