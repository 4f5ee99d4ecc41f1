//! A list whose columns a header or a flag names. Each row with a name is a child.

use std::collections::HashSet;

use super::columns::{Columns, RosterTable};
use super::grid::Row;
use super::header::{self, Heading};
use super::name_cell::{self, NameCell, Source};
use super::reading::{Entry, Found, Group, Guess, Reading};
use super::signs::{self, A_COUNT, A_TITLE, Sign};
use super::vocabulary::*;
use super::{Options, export};
use crate::error::{Error, Result};
use crate::{names, text};

const DITTOS: [&str; 13] = [
    "\"",
    "\"\"",
    "''",
    "\" \"",
    "-\"-",
    ",,",
    "〃",
    "^",
    "↑",
    "ditto",
    "same",
    "same as above",
    "as above",
];
const NO_GROUP: [&str; 5] = ["none", "null", "unassigned", "not assigned", "no cabin"];

/// The rows under one header.
struct Table<'a> {
    rows: RosterTable<'a>,
    columns: Columns,
    separator: Option<char>,
    fills_down: bool,
    group_above: Group,
    /// Those named so far, in lower case.
    cabins: HashSet<String>,
}

/// `place` is that of the first header. A later one brings its own columns.
pub fn read(
    rows: &[Row],
    place: Option<usize>,
    separator: Option<char>,
    options: &Options,
    reading: &mut Reading,
) -> Result<()> {
    let (titles, rows) = rows.split_at(place.unwrap_or(0));
    let is_a_header = |row: &Row| header::starts_another_table(row, place.map(|_| &rows[0]));
    let parts = Vec::from_iter(rows.chunk_by(|_, next| !is_a_header(next)));
    let mut table = Table::new(
        RosterTable::at(parts[0], place.map(|_| 0)),
        separator,
        options,
    )?;
    table.describe(reading);
    if place.is_none() && options.header.is_none() {
        table.check_first_is_a_child()?;
    }
    // A cabin's name may stand above each of several headers.
    let heads_cabins = parts.len() > 1 && table.columns.group.is_none();
    let above = |row: &Row| Entry::Sign(above_a_header(row, heads_cabins));
    let mut entries = Vec::from_iter(titles.iter().map(|row| (row, above(row))));
    for (number, &part) in parts.iter().enumerate() {
        let has_a_header = number > 0 || place.is_some();
        if has_a_header {
            entries.push((
                &part[0],
                table
                    .go_on_under(part, options)
                    .map_or_else(Entry::Fault, |()| Entry::Header),
            ));
        }
        let body = &part[usize::from(has_a_header)..];
        if table.fills_down
            && let Some(row) = body.first()
        {
            reading.guess(Guess::FilledDown, row.number);
        }
        for (here, row) in body.iter().enumerate() {
            let is_above_the_next = here + 1 == body.len()
                && number + 1 < parts.len()
                && row.after_gap
                && row.is_lone();
            entries.push((
                row,
                if is_above_the_next {
                    above(row)
                } else {
                    table.entry(row, body.get(here + 1))
                },
            ));
        }
    }
    reading.follow(entries)
}

fn above_a_header(row: &Row, heads_cabins: bool) -> Sign {
    let first = row.first();
    let is_a_cabin = !signs::is_a_title(first)
        && ((heads_cabins && !is_given(first)) || signs::is_cabin_like(first));
    match row.filled().nth(1) {
        Some(name) if Heading::of(first) == Some(Heading::Cabin) => {
            signs::read(&format!("{}: {name}", first.trim_end_matches(':')))
        }
        Some(_) => signs::read(first)
            .filter(|sign| matches!(sign, Sign::Cabin { .. }) && !first.ends_with(':')),
        None => signs::read(first).or_else(|| is_a_cabin.then(|| Sign::guessed_cabin(first))),
    }
    .unwrap_or(Sign::Aside(A_TITLE))
}

fn is_blank(cell: &str) -> bool {
    ["n/a", "tbd", "tba", "(blank)"]
        .iter()
        .any(|blank| cell.eq_ignore_ascii_case(blank))
        || cell.chars().all(|mark| "-?_".contains(mark))
}

fn is_an_error_value(cell: &str) -> bool {
    cell == "#N/A"
        || cell == "#NV"
        || cell.starts_with("Err:")
        || (cell.starts_with('#') && cell.ends_with(['!', '?']))
}

fn fault(row: &Row, message: &str, hint: &str) -> Entry {
    Entry::Fault(row.fault(Error::input(message)).hint(hint))
}

fn another_table(row: &Row) -> Error {
    let error = row.fault(Error::input(
        "Another table starts here, with other headings.",
    ));
    error.hint(format!(
        "Delete row {} and the rows under it, or save each table as a file of its own.",
        row.number
    ))
}

impl<'a> Table<'a> {
    fn new(rows: RosterTable<'a>, separator: Option<char>, options: &Options) -> Result<Self> {
        let columns = rows.columns(options)?;
        let fills_down = is_written_once(rows, &columns);
        Ok(Table {
            rows,
            columns,
            separator,
            fills_down,
            group_above: Group::Unstated,
            cabins: HashSet::new(),
        })
    }

    fn describe(&self, reading: &mut Reading) {
        let (rows, columns) = (self.rows, &self.columns);
        reading.names_from = text::listed(
            columns.names.iter().map(|&column| rows.describe(column)),
            "and",
        );
        reading.groups_from = columns.group.map(|column| rows.describe(column));
        let unused = columns
            .others
            .iter()
            .map(|&column| rows.heading(column).to_owned());
        reading.unused_headings = unused.filter(|heading| !heading.is_empty()).collect();
    }

    /// Takes the columns of a header that is not the one before again.
    fn go_on_under(&mut self, part: &'a [Row], options: &Options) -> Result<()> {
        let header = &part[0];
        if self
            .rows
            .header
            .is_none_or(|before| !before.filled().eq(header.filled()))
        {
            // A flag's number says nothing about another table.
            let table = Table::new(RosterTable::at(part, Some(0)), self.separator, options).ok();
            let is_named = |table: &Table| {
                table.columns.names.iter().all(|&column| {
                    Heading::of(header.cell(column)).is_some_and(Heading::names_someone)
                })
            };
            *self = table
                .filter(is_named)
                .ok_or_else(|| another_table(header))?;
        }
        Ok(())
    }

    fn name_parts(&self, row: &'a Row) -> Vec<&'a str> {
        let cells = self.columns.names.iter().map(|&column| row.cell(column));
        cells.filter(|cell| !is_blank(cell)).collect()
    }

    fn group_cell(&self, row: &'a Row) -> &'a str {
        self.columns.group.map_or("", |column| row.cell(column))
    }

    /// Whether a row has words where the rest have numbers, or the only other value of a column of a few.
    fn is_unlike_the_rest(&self, row: &Row) -> bool {
        let is_unlike = |column: &usize| {
            let cell = row.cell(*column);
            let others = self
                .rows
                .sample()
                .iter()
                .filter(|other| other.number != row.number && !other.is_lone());
            let others = Vec::from_iter(
                others
                    .map(|other| other.cell(*column))
                    .filter(|cell| !cell.is_empty()),
            );
            let is_a_code =
                |cell: &&str| !has_letters(cell) || Phrase::of(cell).is_only(&[&YES, &NO]);
            !others.is_empty()
                && others.iter().all(is_a_code)
                && !is_a_code(&cell)
                && !is_blank(cell)
        };
        let name = Phrase::of(&self.name_parts(row).join(" "));
        !name.has(&GIVEN_NAME)
            && self
                .columns
                .others
                .iter()
                .chain(&self.columns.group)
                .any(is_unlike)
    }

    /// With no header in words that are known, the first row must be like those below it.
    fn check_first_is_a_child(&self) -> Result<()> {
        let mut rows = self
            .rows
            .sample()
            .iter()
            .filter(|row| self.sign(row).is_none());
        let (Some(first), below) = (rows.next(), Vec::from_iter(rows)) else {
            return Ok(());
        };
        let name = self.name_parts(first).join(" ");
        let is_like_its_column = |column: usize| {
            let cell = first.cell(column);
            let is_alike = |row: &&Row| {
                row.cell(column) == cell || !(has_letters(cell) || has_letters(row.cell(column)))
            };
            !cell.is_empty()
                && (below.iter().any(is_alike)
                    || (self.columns.group == Some(column) && signs::is_cabin_like(cell)))
        };
        let is_full = |row: &&Row| row.cell(self.columns.names[0]).contains(' ');
        let is_like_the_names = if is_full(&first) {
            name_cell::is_name_like(&name.replace(',', ""))
        } else {
            first.is_lone() && !below.iter().all(is_full)
        };
        let is_alike = Phrase::of(&name).has(&GIVEN_NAME)
            || is_like_the_names
            || (0..first.cells.len()).any(is_like_its_column);
        if below.is_empty() || (is_alike && !self.is_unlike_the_rest(first)) {
            return Ok(());
        }
        Err(header::in_doubt(first))
    }

    /// What a row says, if it is plainly a heading, a note or a count.
    fn sign(&self, row: &'a Row) -> Option<Sign> {
        let (first, parts, group) = (row.first(), self.name_parts(row), self.group_cell(row));
        let name = parts.join(" ");
        let is_a_comment = first.starts_with("//")
            || (first.starts_with('#') && has_letters(first) && !is_an_error_value(first));
        let is_a_cabin = |cell: &str| self.cabins.contains(&cell.to_lowercase());
        // "Vegetarians, 3" has a number where the children have a cabin.
        let is_a_child = || {
            (name.contains(' ') && name_cell::is_name_like(&name))
                || Phrase::of(&name).has(&GIVEN_NAME)
        };
        let are_named =
            || !self.cabins.is_empty() && !self.cabins.iter().any(|cabin| is_number(cabin));
        let is_a_tally = is_number(group) && are_named() && !is_a_child();
        if !row.is_lone() {
            let is_a_count = is_a_tally
                || signs::is_a_count(&Phrase::of(&name))
                || first.to_lowercase().starts_with("total")
                || (is_a_cabin(&name) && row.lone_text().is_some());
            let heads_a_cabin = group.is_empty()
                && parts.first() == Some(&first)
                && Phrase::of(first).starts_with(&CABIN);
            return match signs::read(first) {
                _ if is_a_comment && name_cell::without_list_mark(first).is_none() => {
                    Some(Sign::Aside(A_TITLE))
                }
                _ if is_a_count => Some(Sign::Aside(A_COUNT)),
                // "Staff, Phone" heads another table.
                Some(sign @ Sign::LeftOut(_))
                    if row.after_gap
                        && row.filled().skip(1).all(|cell| Heading::of(cell).is_some()) =>
                {
                    Some(sign)
                }
                _ if heads_a_cabin => Some(above_a_header(row, false))
                    .filter(|sign| matches!(sign, Sign::Cabin { .. })),
                _ => None,
            };
        }
        let is_a_title = |person: NameCell| {
            !name_cell::is_name_like(&person.name) && signs::is_a_title(&person.name)
        };
        match signs::read(first) {
            _ if is_a_tally => Some(Sign::Aside(A_COUNT)),
            Some(Sign::Cabin { .. } | Sign::Aside(_)) if first == group => None,
            None if is_a_comment
                || signs::is_a_field(first)
                || Phrase::of(first).has(&TITLE) && first != group =>
            {
                Some(Sign::Aside(A_TITLE))
            }
            None => NameCell::read(first, Source::Column)
                .map_or(true, is_a_title)
                .then_some(Sign::Aside(A_TITLE)),
            sign => sign,
        }
    }

    fn entry(&mut self, row: &'a Row, next: Option<&'a Row>) -> Entry {
        let (parts, cell) = (self.name_parts(row), self.group_cell(row));
        if parts.iter().any(|part| is_a_date(part)) && !row.is_lone() && !row.hidden {
            return Entry::Fault(row.fault(name_cell::a_date("name")));
        }
        let heads_the_next = parts.is_empty()
            && !cell.is_empty()
            && next.is_some_and(|next| {
                !self.name_parts(next).is_empty()
                    && (self.group_cell(next).is_empty()
                        || (self.group_cell(next) == cell
                            && !self.cabins.contains(&cell.to_lowercase())))
            });
        if let Some(sign) = self
            .sign(row)
            .or_else(|| heads_the_next.then(|| Sign::guessed_cabin(cell)))
        {
            if let Sign::Cabin { name, .. } = &sign {
                self.cabins.insert(name.to_lowercase());
                self.group_above = Group::Unstated;
            }
            return Entry::Sign(sign);
        }
        let group = self.group(cell);
        let by_column = self
            .columns
            .standings
            .iter()
            .find_map(|(column, standing)| standing.left_out(row.cell(*column)));
        let by_group = match &group {
            Group::InItsCell(name) => signs::section_named(name),
            _ => None,
        };
        if let Some(reason) = row
            .hidden
            .then_some("hidden row")
            .or(by_column)
            .or(by_group)
        {
            return Entry::Sign(Sign::Aside(reason));
        }
        if row.after_gap && self.is_unlike_the_rest(row) {
            return Entry::Fault(another_table(row));
        }
        self.child(row, &parts, group)
    }

    fn group(&mut self, cell: &str) -> Group {
        let plain = cell.to_lowercase();
        if cell.is_empty() && !self.fills_down {
            self.group_above = Group::Unstated;
        } else if !cell.is_empty()
            && (is_blank(cell) || is_an_error_value(cell) || NO_GROUP.contains(&&*plain))
        {
            self.group_above = Group::Unassigned;
        } else if !cell.is_empty() && !DITTOS.contains(&&*plain) {
            self.cabins.insert(plain);
            self.group_above = Group::InItsCell(cell.to_owned());
        }
        self.group_above.clone()
    }

    fn child(&self, row: &Row, parts: &[&str], group: Group) -> Entry {
        let width = self
            .rows
            .header
            .filter(|header| !header.is_lone())
            .map_or(usize::MAX, |header| header.cells.len());
        if let Some(separator) = self.separator.filter(|_| {
            self.columns.group.is_some()
                && row.cells.iter().skip(width).any(|cell| !cell.is_empty())
        }) {
            let separator = match separator {
                ',' => "a comma",
                ';' => "a semicolon",
                '\t' => "a tab",
                _ => "a |",
            };
            let message = format!("It has more cells than the {width} headings.");
            return fault(
                row,
                &message,
                &format!("Put double quotes around any cell that has {separator} in it."),
            );
        }
        if parts.iter().any(|part| is_an_error_value(part)) {
            return fault(
                row,
                "The name here is a spreadsheet's error.",
                "Fill in the name or delete the row.",
            );
        }
        let source = if self.columns.names.len() > 1 {
            Source::PartColumn
        } else {
            Source::Column
        };
        let read = parts.iter().map(|part| NameCell::read(part, source));
        let mut person = match read.reduce(|whole, part| Ok(whole?.followed_by(part?))) {
            Some(Ok(person)) => person,
            Some(Err(error)) => return Entry::Fault(row.fault(error)),
            None if self.group_cell(row).is_empty() => return Entry::Sign(Sign::Aside("no name")),
            None => {
                return fault(
                    row,
                    "There is a group here, but no name.",
                    "Fill in the name or delete the row.",
                );
            }
        };
        let is_prose =
            person.name.starts_with(char::is_uppercase) || person.name.split(' ').count() > 2;
        if row.is_lone()
            && self.rows.header.is_none_or(|header| !header.is_lone())
            && is_prose
            && signs::is_a_phrase(&person.name)
        {
            return fault(
                row,
                "This looks like a note, not a name.",
                "Delete the row, or write the name with its capitals.",
            );
        }
        let nickname = self
            .columns
            .nickname
            .map(|column| row.cell(column))
            .filter(|cell| {
                !is_blank(cell)
                    && ![&NO_GROUP[..], &DITTOS]
                        .concat()
                        .contains(&&*cell.to_lowercase())
            });
        if let Some(Ok(given)) = nickname.map(|cell| NameCell::read(cell, Source::Column))
            && name_cell::is_name_like(&text::capitalized(&given.name))
            && !Phrase::of(&given.name).is(&NO)
        {
            person.given_nickname = Some(given.name);
        }
        let particulars = self
            .columns
            .particulars
            .iter()
            .map(|&column| row.cell(column).to_owned())
            .collect();
        Entry::Child(Found {
            row: row.number,
            person,
            group,
            particulars,
        })
    }
}

/// Whether an empty cell in the group column means the cabin above it.
fn is_written_once(table: RosterTable, columns: &Columns) -> bool {
    let Some(group) = columns
        .group
        .filter(|_| !table.header.is_some_and(export::has_our_header))
    else {
        return false;
    };
    let is_listed = |row: &&Row| {
        let name = row.cell(columns.names[0]);
        if name.is_empty() {
            has_letters(row.cell(group))
        } else {
            has_letters(name) && signs::read(name).is_none()
        }
    };
    let cells = Vec::from_iter(
        table
            .body
            .iter()
            .filter(is_listed)
            .map(|row| row.cell(group)),
    );
    let written = Vec::from_iter(
        cells
            .iter()
            .filter(|cell| !cell.is_empty())
            .map(|cell| names::key(cell)),
    );
    let empty = cells.len() - written.len();
    let followed = cells
        .windows(2)
        .filter(|pair| !pair[0].is_empty() && pair[1].is_empty())
        .count();
    if empty == 0 || cells[0].is_empty() {
        false
    } else if HashSet::<_>::from_iter(&written).len() < written.len() {
        // A cabin may be written again at the top of a page.
        followed == written.len() && empty >= 2 * written.len()
    } else {
        (group < columns.names[0] && 2 * followed >= written.len())
            || (2 * followed > written.len() && empty > 1)
    }
}
