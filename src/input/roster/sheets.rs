//! Which sheets have the campers, and one roster from their readings.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::grid::Sheet;
use super::reading::{Found, Group, Reading};
use super::vocabulary::*;
use super::{Options, PassedOver, Roster, children, header, layouts, signs};
use crate::error::{Error, Result};
use crate::{names, text};

const NO_CAMPERS: &str = "not a list of campers";

pub fn read(mut sheets: Vec<Sheet>, options: &Options) -> Result<Roster> {
    sheets.iter_mut().for_each(Sheet::tidy);
    sheets.retain(|sheet| !sheet.rows.is_empty());
    let readings = match &sheets[..] {
        [only] => vec![layouts::read(only, options)?],
        several => read_several(several, options)?,
    };
    combine(&sheets, readings)
}

fn title(sheet: &Sheet) -> &str {
    sheet.name.as_deref().unwrap_or_default()
}

/// "Sheet1", "Campers" or "Week 2", as against a name that a cabin could have.
fn is_plain(name: &str) -> bool {
    let words = Phrase::of(&name.replace(char::is_numeric, " "));
    !signs::is_cabin_like(name)
        && (words.has(&PLAIN_SHEET)
            || words.has(&CHILD)
            || words.has(&NAME)
            || words.has(&CALENDAR)
            || words.is(&CABIN) && words.0[0].ends_with('s'))
}

/// Why a sheet of this name has no campers.
fn ruled_out(name: &str) -> Option<&'static str> {
    let words = Phrase::of(name);
    let is_other = (words.has(&OTHER_SHEET) || words.has(&NOTES))
        && !words.has(&CHILD)
        && !words.has(&CREATURES);
    match signs::left_out(&words) {
        None if is_other => Some(NO_CAMPERS),
        reason => reason,
    }
}

/// One sheet with a plain name is the list. Otherwise each sheet of children is a cabin.
fn read_several(sheets: &[Sheet], options: &Options) -> Result<Vec<Reading>> {
    let headed: Vec<&Sheet> = sheets.iter().filter(|sheet| is_headed(sheet, options)).collect();
    let workbook = Workbook {
        has_a_header: !headed.is_empty(),
        has_a_master: headed.iter().any(|sheet| is_plain(title(sheet))),
    };
    let mut readings = Vec::new();
    for sheet in sheets {
        readings.push(workbook.read(sheet, options)?);
    }

    let mut used: Vec<(&str, &mut Reading)> = sheets.iter().map(title).zip(&mut readings).collect();
    used.retain(|(_, reading)| !reading.found.is_empty());
    let are_several = used.len() > 1;
    if !sheets.is_empty() && (used.is_empty() || (are_several && !are_all_cabins(&used))) {
        return Err(which_sheet(sheets));
    }
    for (name, reading) in used {
        if reading.groups_from.is_none() && (are_several || signs::is_cabin_like(name)) {
            for found in &mut reading.found {
                found.group = Group::InItsCell(name.to_owned());
            }
            reading.groups_from = Some("the sheets' names".to_owned());
        }
    }
    Ok(readings)
}

/// Whether a sheet may have campers, and has a header that says where their names are.
fn is_headed(sheet: &Sheet, options: &Options) -> bool {
    let Some(place) = header::recognize(&sheet.rows, options) else { return false };
    let has_names =
        header::has_a_name_heading(&sheet.rows[place]) || !options.name_columns.is_empty();
    has_names && ruled_out(title(sheet)).is_none()
}

/// What the other sheets mean for reading one.
struct Workbook {
    /// Some sheet has a header.
    has_a_header: bool,
    /// Such a sheet has a plain name, and so is likely to list everyone.
    has_a_master: bool,
}

impl Workbook {
    fn read(&self, sheet: &Sheet, options: &Options) -> Result<Reading> {
        let name = title(sheet);
        if let Some(reason) = ruled_out(name) {
            return Ok(all_passed_over(sheet, reason));
        }
        let reading = layouts::read(sheet, options);
        let is_a_cabin =
            signs::is_cabin_like(name) && (!self.has_a_master || signs::read(name).is_some());
        if is_headed(sheet, options) || is_a_cabin || (!self.has_a_header && is_plain(name)) {
            return reading.map_err(|error| error.within(format!("Sheet {}", text::quoted(name))));
        }
        // Nothing says what this sheet is, so it counts only if it reads as a cabin's list.
        match reading {
            Ok(reading)
                if !self.has_a_master && !is_plain(name) && is_mostly_children(&reading) =>
            {
                Ok(reading)
            }
            _ => Ok(all_passed_over(sheet, NO_CAMPERS)),
        }
    }
}

fn all_passed_over(sheet: &Sheet, reason: &str) -> Reading {
    let mut reading = Reading::default();
    for row in &sheet.rows {
        reading.pass_over(row.number, reason);
    }
    reading
}

fn is_mostly_children(reading: &Reading) -> bool {
    let is_a_child = |found: &&Found| !found.person.is_one_word() || is_given(&found.person.name);
    2 * reading.found.iter().filter(is_a_child).count() > reading.found.len()
}

/// A sheet with a plain name is no cabin. Nor is one that lists mostly the same children as others.
fn are_all_cabins(sheets: &[(&str, &mut Reading)]) -> bool {
    let mut seen = HashSet::new();
    for (name, reading) in sheets {
        let children: HashSet<String> =
            reading.found.iter().map(|found| names::key(&found.person.name)).collect();
        let again = children.intersection(&seen).count();
        let is_a_repeat = again > 1 && 2 * again > children.len().min(seen.len());
        if is_a_repeat || is_plain(name) {
            return false;
        }
        seen.extend(children);
    }
    true
}

fn which_sheet(sheets: &[Sheet]) -> Error {
    let all = text::listed(sheets.iter().map(|sheet| text::quoted(title(sheet))), "and");
    let hint = "Name one with --sheet. If each sheet is a cabin, import them in turn with --group.";
    Error::input(format!("I cannot tell which sheet has the campers. The sheets are {all}."))
        .typing_hint(hint)
}

fn combine(sheets: &[Sheet], readings: Vec<Reading>) -> Result<Roster> {
    let mut roster = Roster::default();
    let mut used = Vec::new();
    let mut skipped = BTreeSet::new();
    let mut guesses = BTreeMap::new();
    for (sheet, mut reading) in sheets.iter().zip(readings) {
        let children = children::of(&mut reading)?;
        reading.passed_over.sort();
        reading.passed_over.dedup();
        if !children.is_empty() {
            used.extend(sheet.name.as_deref().map(text::quoted));
            skipped.extend(reading.passed_over.iter().map(|(row, _)| *row));
            roster.names_from = reading.names_from;
            roster.unused_headings = reading.unused_headings;
            roster.groups_from = roster.groups_from.or(reading.groups_from);
        }
        for (row, reason) in reading.passed_over {
            let sheet = sheet.name.clone();
            roster.passed_over.push(PassedOver { sheet, row, reason });
        }
        roster.children.extend(children);
        guesses.append(&mut reading.guesses);
    }
    match &used[..] {
        [] => {}
        [only] => roster.names_from += &format!(" of the sheet {only}"),
        several => roster.names_from = format!("the sheets {}", text::listed(several, "and")),
    }
    roster.skipped_rows = skipped.into_iter().collect();
    roster.guesses = guesses.iter().map(|(guess, &row)| guess.sentence(row).into()).collect();
    Ok(roster)
}
