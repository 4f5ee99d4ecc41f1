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
    signs::left_out(&words).or(is_other.then_some(NO_CAMPERS))
}

/// One sheet with a plain name is the list. Otherwise each sheet of children is a cabin.
fn read_several(sheets: &[Sheet], options: &Options) -> Result<Vec<Reading>> {
    let is_headed = |sheet: &Sheet| {
        let header = header::recognise(&sheet.rows, options).map(|place| &sheet.rows[place]);
        let is_named = |row| header::has_a_name_heading(row) || !options.name_columns.is_empty();
        header.is_some_and(is_named) && ruled_out(title(sheet)).is_none()
    };
    let has_a_header = sheets.iter().any(is_headed);
    let has_a_master = sheets.iter().any(|sheet| is_headed(sheet) && is_plain(title(sheet)));
    let read = |sheet: &Sheet| {
        let name = title(sheet);
        let mut left_out = Reading::default();
        let is_a_cabin =
            signs::is_cabin_like(name) && (!has_a_master || signs::read(name).is_some());
        let is_a_list = |reading: &Reading| {
            let is_a_child =
                |found: &&Found| !found.person.is_one_word() || is_given(&found.person.name);
            2 * reading.found.iter().filter(is_a_child).count() > reading.found.len()
                && !has_a_master
                && !is_plain(name)
        };
        for row in &sheet.rows {
            left_out.pass_over(row.number, ruled_out(name).unwrap_or(NO_CAMPERS));
        }
        if ruled_out(name).is_some() {
            return Ok(left_out);
        }
        let reading = layouts::read(sheet, options);
        if is_headed(sheet) || is_a_cabin || (!has_a_header && is_plain(name)) {
            return reading.map_err(|error| error.within(format!("Sheet {}", text::quoted(name))));
        }
        Ok(reading.ok().filter(is_a_list).unwrap_or(left_out))
    };
    let mut readings = sheets.iter().map(read).collect::<Result<Vec<_>>>()?;
    let mut used: Vec<_> = sheets.iter().map(title).zip(&mut readings).collect();
    used.retain(|(_, reading)| !reading.found.is_empty());
    let are_several = used.len() > 1;
    let mut seen = HashSet::new();
    // A sheet that lists mostly the same children as the others is no cabin of its own.
    let is_no_cabin = |(name, reading): &(&str, &mut Reading)| {
        let keys =
            reading.found.iter().map(|one| names::key(&one.person.name)).collect::<HashSet<_>>();
        let again = keys.intersection(&seen).count();
        let is_the_same = again > 1 && 2 * again > keys.len().min(seen.len());
        seen.extend(keys);
        is_the_same || is_plain(name)
    };
    if !sheets.is_empty() && (used.is_empty() || (are_several && used.iter().any(is_no_cabin))) {
        let all = text::listed(sheets.iter().map(|sheet| text::quoted(title(sheet))), "and");
        let error = format!("I cannot tell which sheet has the campers. The sheets are {all}.");
        let hint =
            "Name one with --sheet. If each sheet is a cabin, import them in turn with --group.";
        return Err(Error::input(error).typing_hint(hint));
    }
    for (name, reading) in used {
        if reading.groups_from.is_none() && (are_several || signs::is_cabin_like(name)) {
            for one in &mut reading.found {
                one.group = Group::InItsCell(name.to_owned());
            }
            reading.groups_from = Some("the sheets' names".to_owned());
        }
    }
    Ok(readings)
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
            (roster.names_from, roster.unused_headings) =
                (reading.names_from, reading.unused_headings);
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
