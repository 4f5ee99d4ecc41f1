//! Several children in one cell: "Otters: Ana Silva, Ben Ito".

use std::collections::HashSet;

use super::grid::Row;
use super::name_cell::{self, NameCell};
use super::reading::{Guess, Reading};
use super::signs::{self, Sign};
use super::vocabulary::*;
use crate::limits;

/// The parts between separators, outside brackets, without any that are only an age.
fn items(text: &str) -> Vec<String> {
    let text = text
        .replace(" and ", ", ")
        .replace(" & ", ", ")
        .replace(" / ", ", ");
    let separator = ['\n', ';']
        .into_iter()
        .find(|&mark| text.contains(mark))
        .unwrap_or(',');
    let mut depth = 0;
    let parts = text.split(|letter| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        letter == separator && depth <= 0
    });
    let parts = parts.map(|part| part.trim_matches([' ', ',']));
    parts
        .filter(|part| has_letters(part) && !name_cell::is_an_age(part))
        .map(str::to_owned)
        .collect()
}

/// The names in some items, if each has one.
fn names(items: &[String]) -> Option<Vec<String>> {
    let name = |item: &String| {
        let name = NameCell::read(item).ok()?.name;
        let is_a_name =
            name_cell::is_name_like(&name) || Phrase::of(&name).starts_with(&GIVEN_NAME);
        (is_a_name && !signs::is_a_title(&name) && !Phrase::of(&name).is(&CREATURES))
            .then_some(name)
    };
    items.iter().map(name).collect()
}

fn is_given(name: &str) -> bool {
    Phrase::of(name).starts_with(&GIVEN_NAME)
}

/// Whether some text is surely several names, and not "Silva, Ana".
fn is_a_run(text: &str) -> bool {
    let items = items(text);
    if items.len() < 2 {
        return false;
    }
    let Some(names) = names(&items) else {
        return false;
    };
    let given = names.iter().filter(|name| is_given(name)).count();
    let are_full = names.iter().all(|name| name.contains(' '));
    if names.len() == 2 {
        are_full && is_given(&names[0])
    } else {
        are_full || 2 * given > names.len()
    }
}

/// The heading and the children of "Otters: Ana, Ben". Less shows it among lines of its kind.
fn labelled(line: &str, is_expected: bool) -> Option<(&str, Vec<String>)> {
    let (label, rest) = line.split_once(':').or_else(|| line.split_once(" - "))?;
    if label.matches('(').count() > label.matches(')').count() {
        return None;
    }
    let label = name_cell::without_list_mark(label).unwrap_or(label).trim();
    let (words, items) = (Phrase::of(signs::heading_text(label)), items(rest));
    let has_several_children = items
        .iter()
        .filter(|item| name_cell::is_name_like(item))
        .count()
        > 1;
    if has_several_children && signs::is_cabin_like(label) {
        return Some((label, items));
    }
    let names = names(&items).filter(|names| !names.is_empty())?;
    let is_a_child = names.len() > 1 || names[0].contains(' ') || is_given(&names[0]);
    let is_known = signs::is_cabin_like(label) || signs::read(label) == Some(Sign::Campers);
    let is_something_else = words.is_only(&[&CABIN, &TEAM, &NAME]) && !words.has_a_number()
        || [&GIVEN_NAME, &NOTES, &OTHER]
            .iter()
            .any(|list| words.starts_with(list))
        || !has_letters(label)
        || signs::mentions_leaving_out(&words).is_some()
        || signs::is_a_title(label);
    let is_by_shape = if names.len() > 1 {
        is_a_run(rest) || line.contains(':')
    } else {
        words.0.len() == 1 && is_given(&names[0]) && names[0].contains(' ')
    };
    let is_likely = (is_a_child && is_by_shape) || (is_expected && line.contains(':'));
    ((is_a_child && is_known) || (is_likely && !is_something_else)).then_some((label, items))
}

pub fn is_labelled(line: &str) -> bool {
    labelled(line, false).is_some()
}

/// Whether a list has several children to a line: under cabins' headings, or on its only line.
pub fn are_used(lines: impl Iterator<Item = String>) -> bool {
    let (mut has_cabins, mut runs, mut others) = (false, 0, 0);
    for line in lines.take(200) {
        if let Some((_, items)) = labelled(&line, false) {
            has_cabins = true;
            runs += usize::from(items.len() > 1);
        } else if is_a_run(&line) {
            runs += 1;
        } else if matches!(signs::read(&line), Some(Sign::Cabin { .. })) {
            has_cabins = true;
        } else if !signs::is_a_title(&line) {
            others += 1;
        }
    }
    (has_cabins && runs > 0) || (runs == 1 && others == 0)
}

/// A plain list, with each heading and each child in a row of its own.
pub fn unfold_lines(rows: Vec<Row>, reading: &mut Reading) -> Vec<Row> {
    let line = |row: &Row| row.filled().next().unwrap_or_default().to_owned();
    let has_runs = are_used(rows.iter().map(line));
    let mut unfolded = Vec::with_capacity(rows.len());
    let mut rows = rows.into_iter().peekable();
    // Past the limit, the list is refused anyway.
    while let Some(row) = rows
        .next()
        .filter(|_| unfolded.len() <= limits::ROSTER_ROWS)
    {
        let text = line(&row);
        let mut cells = Vec::new();
        if let Some((label, items)) = labelled(&text, has_runs) {
            cells.push(format!("{label}:"));
            // "Otters - Pat Quill" above a list of names gives the counselor.
            let heads_a_list = items.len() == 1
                && !text.contains(':')
                && rows
                    .peek()
                    .map(line)
                    .is_some_and(|next| !is_labelled(&next) && signs::read(&next).is_none());
            if heads_a_list {
                reading.guess(Guess::NotACamper(row.number));
            } else {
                cells.extend(items);
            }
        } else if has_runs && signs::read(&text).is_none() && !text.contains(':') {
            let items = items(&text);
            if items.len() > 1 && names(&items).is_some() {
                cells = items;
            }
        }
        if cells.is_empty() {
            unfolded.push(row);
            continue;
        }
        if cells.len() > 1 {
            reading.guess(Guess::SeveralOnALine(row.number));
        }
        for (place, cell) in cells.into_iter().enumerate() {
            unfolded.push(Row {
                after_gap: row.after_gap && place == 0,
                ..row.with_cells(vec![cell])
            });
        }
    }
    unfolded
}

/// A table's rows with one child in each, if it has a row for each cabin.
pub fn unfold_cells(
    rows: &[Row],
    names: usize,
    group: usize,
    reading: &mut Reading,
) -> Option<Vec<Row>> {
    let first = rows
        .iter()
        .take(200)
        .find(|row| is_a_run(row.cell(names)))?;
    let mut cabins = HashSet::new();
    if !rows.iter().all(|row| cabins.insert(row.cell(group))) {
        return None;
    }
    reading.guess(Guess::SeveralOnALine(first.number));
    let mut unfolded = Vec::new();
    for row in rows {
        if unfolded.len() > limits::ROSTER_ROWS {
            break;
        }
        let items = items(row.cell(names));
        if items.is_empty() {
            unfolded.push(row.clone());
        }
        for item in items {
            let mut cells = vec![String::new(); names.max(group) + 1];
            (cells[names], cells[group]) = (item, row.cell(group).to_owned());
            unfolded.push(row.with_cells(cells));
        }
    }
    Some(unfolded)
}
