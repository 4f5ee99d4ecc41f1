//! Several children in one cell: "Otters: Ana Silva, Ben Ito".

use super::grid::Row;
use super::name_cell::{self, NameCell, Source};
use super::signs::{self, Sign};
use super::vocabulary::*;
use crate::error::Result;
use crate::limits;

/// The parts between separators, outside brackets, without any that are only an age.
pub fn items(text: &str) -> Vec<String> {
    let text = text.replace(" and ", ", ").replace(" & ", ", ");
    let text = text.replace(" / ", ", ");
    let separator = "\n;".chars().find(|&mark| text.contains(mark)).unwrap_or(',');
    let mut depth = 0;
    let parts = text.split(|letter| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        letter == separator && depth <= 0
    });
    let parts = parts.map(|part| part.trim_matches([' ', ',']));
    let worded = parts.filter(|part| has_letters(part) && !name_cell::is_an_age(part));
    worded.map(str::to_owned).collect()
}

/// The name in an item, if it has one.
fn name_in(item: &str) -> Option<String> {
    let name = NameCell::read(item, Source::Line).ok()?.name;
    let is_a_name = name_cell::is_name_like(&name) || is_given(&name);
    (is_a_name && !signs::is_a_title(&name) && !CREATURES.matches(&name)).then_some(name)
}

/// Whether an item has a name that no cabin would have.
pub fn names_a_child(item: &str) -> bool {
    name_in(item).is_some_and(|name| name.contains(' ') || is_given(&name))
}

fn names(items: &[String]) -> Option<Vec<String>> {
    items.iter().map(|item| name_in(item)).collect()
}

/// Whether some text is surely several names, and not "Silva, Ana".
pub fn is_a_run(text: &str) -> bool {
    let names = names(&items(text)).unwrap_or_default();
    let are_full = names.iter().all(|name| name.contains(' '));
    match names.len() {
        0 | 1 => false,
        2 => are_full && is_given(&names[0]),
        count => are_full || 2 * names.iter().filter(|name| is_given(name)).count() > count,
    }
}

/// What the other lines of a list are like.
#[derive(Clone, Copy, PartialEq)]
pub enum Among {
    AnyLines,
    /// They have several children each, so it takes less to show that this line has a heading.
    Runs,
}

/// The heading and the children of "Otters: Ana, Ben".
pub fn labeled(line: &str, among: Among) -> Option<(&str, Vec<String>)> {
    let (label, rest) = line.split_once(':').or_else(|| line.split_once(" - "))?;
    let label = name_cell::without_list_mark(label).unwrap_or(label).trim();
    let words = Phrase::of(signs::heading_text(label));
    let items = items(rest);
    let names: Vec<_> = items.iter().filter_map(|item| name_in(item)).collect();
    let has_children = names.len() > 1 || items.iter().any(|item| names_a_child(item));
    let is_known = signs::is_cabin_like(label) || signs::read(label) == Some(Sign::Campers);
    let is_something_else = (words.is_only(&[&CABIN, &TEAM, &NAME]) && !words.has_a_number())
        || is_given(label)
        || signs::is_a_field(line)
        || signs::mentions_leaving_out(&words).is_some()
        || signs::is_a_title(label);
    let is_by_shape = match &names[..] {
        [_] if among == Among::Runs && line.contains(':') => true,
        [only] => words.0.len() == 1 && is_given(only) && only.contains(' '),
        several => !several.is_empty() && (line.contains(':') || is_a_run(rest)),
    };
    let is_likely = is_by_shape && names.len() == items.len() && !is_something_else;
    let is_in_brackets = label.matches('(').count() > label.matches(')').count();
    let is_a_heading = ((has_children && is_known) || is_likely) && !is_in_brackets;
    if is_a_heading { Some((label, items)) } else { None }
}

/// Whether a list has several children to a line: under cabins' headings, or on its only line.
pub fn are_used(rows: &[Row]) -> bool {
    let lines = || rows.iter().take(200).map(Row::first);
    let is_a_cabin = |text| {
        labeled(text, Among::AnyLines).is_some()
            || signs::read(text).is_some_and(|sign| sign.is_a_cabin())
    };
    let has_runs = lines().any(|line| {
        labeled(line, Among::AnyLines).map_or_else(|| is_a_run(line), |(_, items)| items.len() > 1)
    });
    has_runs
        && (lines().any(is_a_cabin) || lines().filter(|line| !signs::is_a_title(line)).count() == 1)
}

/// A plain list, with each heading and each child in a row of its own.
pub fn unfold_lines(rows: Vec<Row>) -> Result<Vec<Row>> {
    let has_runs = are_used(&rows);
    let mut unfolded = Vec::new();
    for (place, row) in rows.iter().enumerate() {
        let text = row.first();
        let is_a_name =
            |line| labeled(line, Among::AnyLines).is_none() && signs::read(line).is_none();
        let has_a_colon = text.contains(':');
        let heads_names =
            || !has_a_colon && rows.get(place + 1).map(Row::first).is_some_and(is_a_name);
        let has_several = || names(&items(text)).is_some_and(|all| all.len() > 1);
        let cells = match labeled(text, if has_runs { Among::Runs } else { Among::AnyLines }) {
            // "Otters - Pat Quill" above a list of names gives the counselor.
            Some((label, items)) if items.len() == 1 && heads_names() => vec![label.to_owned()],
            Some((label, items)) => [vec![format!("{label}:")], items].concat(),
            None if has_runs && !has_a_colon && is_a_name(text) && has_several() => items(text),
            None => vec![text.to_owned()],
        };
        let line = |(place, cell)| Row {
            after_gap: row.after_gap && place == 0,
            ..row.with_cells(vec![cell])
        };
        unfolded.extend(cells.into_iter().enumerate().map(line));
        limits::check_roster(unfolded.len(), 0, 0)?;
    }
    Ok(unfolded)
}
