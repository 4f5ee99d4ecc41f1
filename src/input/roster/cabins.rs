//! Taking remarks off the cabins, judged by the whole list. "Otters (nut allergy)" is Otters, but
//! "Cabin 3 (Girls)" and "Cabin 3 (Boys)" stay two.

use std::collections::{HashMap, HashSet};

use super::name_cell;
use super::reading::{Found, Group};
use super::vocabulary::{GIRLS_OR_BOYS, HEALTH, Phrase, REMARK, is_a_date};
use crate::error::{Error, Location, Result};
use crate::{names, text};

/// What may come between a cabin's name and something written after it.
const GAPS: [&str; 8] = ["\n", "(", "[", " - ", "*", ",", ";", " / "];

/// A remark is not looked for further into a cell than this many bytes.
const LONGEST_NAME: usize = 200;

/// Each child's cabin.
pub fn without_remarks(all_found: &mut [Found]) -> Result<Vec<Option<String>>> {
    let spellings = Spellings::of(all_found);
    let mut cabins = Vec::new();
    for found in all_found {
        let Some(cell) = found.group.cell() else {
            cabins.push(None);
            continue;
        };
        let end = spellings.start_of_remark(&found.group).unwrap_or(cell.len());
        found.person.had_a_remark |= end < cell.len();
        let cabin = checked(cell[..end].trim());
        cabins.push(Some(cabin.map_err(|error| error.at(Location::Row(found.row)))?));
    }
    Ok(cabins)
}

/// Every way in which the list writes a cabin, by its key.
#[derive(Default)]
struct Spellings {
    rows_with: HashMap<String, usize>,
    /// By what comes before any brackets.
    alike: HashMap<String, HashSet<String>>,
}

fn before_brackets(cell: &str) -> String {
    names::key(cell.split('(').next().unwrap_or(cell).trim())
}

impl Spellings {
    fn of(all_found: &[Found]) -> Spellings {
        let mut spellings = Spellings::default();
        for cell in all_found.iter().filter_map(|found| found.group.cell()) {
            *spellings.rows_with.entry(names::key(cell)).or_default() += 1;
            spellings.alike.entry(before_brackets(cell)).or_default().insert(names::key(cell));
        }
        spellings
    }

    fn start_of_remark(&self, group: &Group) -> Option<usize> {
        let cell = group.cell()?;
        let is_an_only_heading =
            matches!(group, Group::OfAHeading(_)) && self.alike[&before_brackets(cell)].len() == 1;
        let is_written_once = self.rows_with[&names::key(cell)] == 1;

        let gaps = name_cell::places_of(&GAPS, cell);
        let starts: Vec<usize> = gaps.filter(|start| (1..LONGEST_NAME).contains(start)).collect();
        for (place, &start) in starts.iter().enumerate() {
            let end = starts.get(place + 1).copied().unwrap_or(cell.len());
            let added = &cell[start..end];
            let is_a_cabin_without_it =
                self.rows_with.contains_key(&names::key(cell[..start].trim()));
            if is_a_cabin_without_it
                || Phrase::of(added).has(&HEALTH)
                || (is_written_once && is_prose(added))
                || (is_an_only_heading && added.starts_with('('))
            {
                return Some(start);
            }
        }
        None
    }
}

/// Whether some words read like a remark, and not like the rest of a cabin's name.
fn is_prose(added: &str) -> bool {
    let words = Phrase::of(added);
    let most_in_a_name = if added.contains(char::is_uppercase) { 2 } else { 1 };
    (words.has(&REMARK) || words.0.len() > most_in_a_name)
        && !words.has(&GIRLS_OR_BOYS)
        && !words.has_a_number()
}

fn checked(cell: &str) -> Result<String> {
    if is_a_date(cell) {
        return Err(name_cell::a_date("cabin"));
    }
    if name_cell::is_a_way_to_reach_someone(cell) {
        return Err(Error::input("The group here looks like a phone number or an address.")
            .hint("Correct that row.")
            .typing_hint("Or name another column with --group-column."));
    }
    names::group(&text::single_spaced(cell))
}
