//! Telling where a table of children ends, if no heading says so. Offices type remarks and other
//! tables under the list, in the same columns.

use std::collections::HashSet;

use super::grid::Row;
use super::header::Heading;
use super::reading::{Found, Group, Reading};
use super::signs;
use super::vocabulary::*;
use crate::error::Result;
use crate::names;

/// What a row has in the column of cabins.
#[derive(Clone, Copy)]
pub enum Cabin<'a> {
    None,
    /// A row above has it too.
    Known,
    New(&'a str),
}

/// What the children above a row were like.
#[derive(Default)]
pub struct ChildrenSoFar {
    /// The keys of their whole names, and of their first names.
    names: HashSet<String>,
    count: usize,
    with_one_word: usize,
    has_a_cabin_in_lower_case: bool,
    /// Whether there has been an empty row, and no child since who was surely one.
    is_below_a_gap: bool,
}

impl ChildrenSoFar {
    pub fn note_a_row(&mut self, row: &Row) {
        self.is_below_a_gap |= row.after_gap;
    }

    /// Refuses a row that is too unlike those above it to be enrolled unasked.
    pub fn take(&mut self, row: &Row, name: &str, cabin: Cabin) -> Result<()> {
        if self.count > 0 && self.is_something_else(row, name, cabin) {
            let number = row.number;
            let hint = format!(
                "If it is not a child, delete row {number} and any like it. If it is a child, move it up among the others in its cabin."
            );
            return Err(
                row.refuse("This may be a remark or another table, and not one more child.", hint)
            );
        }
        let key = names::key(name);
        self.names.extend(key.split(' ').next().map(str::to_owned));
        self.names.insert(key);
        self.count += 1;
        self.with_one_word += usize::from(!name.contains(' '));
        self.has_a_cabin_in_lower_case |=
            matches!(cabin, Cabin::New(cabin) if cabin.starts_with(char::is_lowercase));
        self.is_below_a_gap = false;
        Ok(())
    }

    fn is_something_else(&self, row: &Row, name: &str, cabin: Cabin) -> bool {
        let is_named_above = self.names.contains(&names::key(name));
        match cabin {
            Cabin::Known => false,
            Cabin::New(cabin) if signs::is_cabin_like(cabin) && !self.is_a_remark(cabin) => false,
            Cabin::New(cabin) if self.is_a_remark(cabin) => is_named_above || self.is_below_a_gap,
            // Two children may share a first name, and seldom a whole one.
            Cabin::New(_) if is_named_above && name.contains(' ') => self.is_below_a_gap,
            Cabin::None if row.is_lone() => self.speaks_of_a_child_above(name),
            Cabin::New(_) | Cabin::None => self.is_below_a_gap && self.is_a_heading(name),
        }
    }

    /// "sleepwalks", where the cabins have capitals.
    fn is_a_remark(&self, cabin: &str) -> bool {
        let words = Phrase::of(cabin);
        let is_odd = cabin.starts_with(char::is_lowercase) && !self.has_a_cabin_in_lower_case;
        (is_odd && !words.has(&CREATURES) && !words.has(&CABIN))
            || (words.has(&HEALTH) && words.0.len() > 1)
    }

    /// "Activity", where the children have two names each.
    fn is_a_heading(&self, name: &str) -> bool {
        let is_odd = !name.contains(' ') && self.with_one_word == 0 && self.count > 1;
        !is_given(name) && (is_odd || Heading::of(name).is_some())
    }

    /// "Keep Ben Ito Indoors".
    fn speaks_of_a_child_above(&self, name: &str) -> bool {
        let key = names::key(name);
        let words: Vec<&str> = key.split(' ').collect();
        words.len() > 3 && words.windows(2).any(|pair| self.names.contains(&pair.join(" ")))
    }
}

/// Passes over the rows that only say more of a child above: a name again with a remark, or under a
/// heading such as "Vegetarians:" that has nobody new under it.
pub fn pass_over_second_mentions(reading: &mut Reading) {
    let mut whole_names = HashSet::new();
    let mut first_names = HashSet::new();
    let mut has_cabins_in_cells = false;
    let mut all_found = std::mem::take(&mut reading.found).into_iter().peekable();
    while let Some(first) = all_found.next() {
        // The rows under one heading are judged together.
        let mut block = vec![first];
        while let Some(next) = all_found.next_if(|next| {
            matches!(next.group, Group::OfAHeading(_)) && next.group == block[0].group
        }) {
            block.push(next);
        }
        let is_named_above = |found: &Found| {
            let key = names::key(&found.person.name);
            whole_names.contains(&key) || (has_cabins_in_cells && first_names.contains(&key))
        };
        let has_nobody_new = matches!(&block[0].group, Group::OfAHeading(heading) if !Phrase::of(heading).has(&CREATURES) && !Phrase::of(heading).has(&CABIN))
            && block.iter().all(is_named_above);
        for found in block {
            let key = names::key(&found.person.name);
            let has_no_cabin_of_its_own = !matches!(found.group, Group::InItsCell(_));
            let says_more =
                found.person.had_a_remark && found.particulars.iter().all(String::is_empty);
            if has_nobody_new
                || (whole_names.contains(&key)
                    && has_no_cabin_of_its_own
                    && (says_more || has_cabins_in_cells))
            {
                reading.pass_over(found.row, "more about a child above");
                continue;
            }
            has_cabins_in_cells |= !has_no_cabin_of_its_own;
            if let Some((first_name, _)) = key.split_once(' ') {
                first_names.insert(first_name.to_owned());
                whole_names.insert(key);
            }
            reading.found.push(found);
        }
    }
}
