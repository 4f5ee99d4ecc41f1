//! What a column's heading says, and which row is the header.

use super::Options;
use super::grid::Row;
use super::signs::{self, Sign};
use super::vocabulary::*;
use crate::error::Error;
use crate::message::Message;
use crate::names;

/// How far down a header is looked for.
pub const TITLE_ROWS: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Heading {
    /// "Camper name": certainly the child's.
    Child,
    /// Just "Name".
    Name,
    First,
    Last,
    Nickname,
    Cabin,
    /// A group, where there is no cabin.
    Team,
    /// A role or a status.
    Role,
    Notes,
    /// Known to be of no use here, as "Age" and "Parent name" are.
    Other,
}

impl Heading {
    /// A heading is of use only if every word of it is known, so "Age group" is not a group.
    pub fn of(cell: &str) -> Option<Heading> {
        let phrase = words(cell);
        let has = |known| phrase.has(known);
        let is_numbered = phrase.has_a_number();
        let of_a_group = [&CABIN, &TEAM, &CHILD, &NAME, &FILLER, &GROUP_FILLER, &QUESTION];
        let is_a_group = |kinds| {
            has(kinds)
                && phrase.is_only(&of_a_group)
                // "Cabin week 2" heads a column, and "Cabin 2" is a cabin.
                && (!is_numbered || has(&GROUP_FILLER))
                && phrase.0.last().is_some_and(|word| word.len() > 1 || is_numbered)
        };
        // "Your name" on a form is the parent's.
        let asked = if has(&CHILD) { &QUESTION } else { &FILLER };
        let is_a_name = !is_numbered
            && phrase.0 != ["family"]
            && phrase.is_only(&[&CHILD, &NAME, &FILLER, &FIRST, &LAST, asked]);
        let is_a_nickname = has(&NICKNAME)
            && phrase.is_only(&[&NICKNAME, &NAME, &FIRST, &CHILD, &FILLER, &QUESTION]);
        Some(match (has(&FIRST), has(&LAST)) {
            _ if phrase.is(&GIVEN_NAME_TOO) => return None,
            _ if is_a_group(&CABIN) => Heading::Cabin,
            _ if is_a_group(&TEAM) => Heading::Team,
            _ if is_a_nickname => Heading::Nickname,
            (true, false) if is_a_name => Heading::First,
            (false, true) if is_a_name => Heading::Last,
            _ if is_a_name && has(&CHILD) => Heading::Child,
            (both, _) if is_a_name && (both || has(&NAME)) => Heading::Name,
            _ if has(&ROLE) && phrase.is_only(&[&ROLE, &CHILD, &FILLER]) => Heading::Role,
            _ if has(&NOTES) => Heading::Notes,
            _ if [&OTHER, &AGE, &STAFF, &FAMILY].into_iter().any(has) => Heading::Other,
            _ => return None,
        })
    }

    pub fn names_someone(self) -> bool {
        matches!(self, Heading::Child | Heading::Name | Heading::First | Heading::Last)
    }
}

/// The words of "Cabin #", "firstName" or "Name (as on the badge)".
pub fn words(cell: &str) -> Phrase {
    let mut spaced = String::new();
    for letter in cell.chars() {
        if letter.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(letter);
    }
    let spaced = spaced.replace('#', " number ");
    match spaced.split_once('(') {
        Some((heading, note)) if Phrase::of(note).has(&INSTRUCTION) => Phrase::of(heading),
        _ => Phrase::of(&spaced),
    }
}

pub fn heads_names(cell: &str) -> bool {
    Heading::of(cell).is_some_and(Heading::names_someone)
}

pub fn has_a_name_heading(row: &Row) -> bool {
    row.filled().any(heads_names)
}

fn known_headings(row: &Row) -> usize {
    row.filled().filter_map(Heading::of).count()
}

/// How much a row looks like the header. 0 is not at all.
pub fn score(row: &Row, options: &Options) -> usize {
    let count = |test: &dyn Fn(&str) -> bool| row.filled().filter(|cell| test(cell)).count();
    let asked = count(&|cell| {
        let mut columns = options.name_columns.iter().chain(&options.group_column);
        !is_number(cell)
            && cell.len() > 1
            && columns.any(|heading| names::key(heading) == names::key(cell))
    });
    let groups = count(&|cell| matches!(Heading::of(cell), Some(Heading::Cabin | Heading::Team)));
    let names = count(&heads_names);
    let width = row.width();
    let heads_a_group = ["cabin", "bunk", "group"].contains(&&*row.first().to_lowercase());
    // "Ana, Child, 9" is a child, and "Cabin:, Otters" is a cabin.
    let is_a_child = |cell| is_given(cell) && Heading::of(cell).is_none();
    let is_a_cabin = |cell| CREATURES.matches(cell) && known_headings(row) == 1;
    let is_data =
        names + groups == 1 && row.filled().any(|text| is_a_child(text) || is_a_cabin(text));
    let is_header = names > 0 || (groups > 0 && (width > 1 || heads_a_group));
    if asked == 0 && (!is_header || is_data) {
        return 0;
    }
    10_000 * asked
        + 100 * (names + groups)
        + width.min(49)
        + 50 * usize::from(names > 0 && width > 1)
}

/// The place of the row that looks most like the header, going by its words.
pub fn recognize(rows: &[Row], options: &Options) -> Option<usize> {
    if options.header == Some(false) {
        return None;
    }
    let mut best = None;
    let mut best_score = 0;
    let mut names_above = 0;
    for (place, row) in rows.iter().enumerate().take(TITLE_ROWS) {
        let first = row.first();
        let sign = signs::read(first);
        if signs::starts_a_section(first) && row.is_lone() && names_above > 1 {
            break;
        }
        let score = score(row, options);
        let follows_a_list = (names_above > 2 && (row.is_lone() || best.is_some()))
            || (names_above > 0 && row.is_lone() && sign == Some(Sign::Campers));
        let follows_a_table =
            names_above > 0 && best.is_some_and(|best| is_a_whole_header(&rows[best]));
        let comes_too_late = follows_a_list || follows_a_table;
        if score > best_score && !comes_too_late && !is_one_of_its_column(rows, row) {
            best = Some(place);
            best_score = score;
            names_above = 0;
        } else if sign.is_none() && !signs::is_a_title(first) {
            names_above += 1;
        }
    }
    best
}

/// Whether a row could be nothing but a header.
fn is_a_whole_header(row: &Row) -> bool {
    let has_a_child = row.filled().any(|cell| GIVEN_NAME.matches(cell));
    let known = known_headings(row);
    known > 1 && 2 * known >= row.width() && has_a_name_heading(row) && !has_a_child
}

/// "Camper" is a role, and no heading, if the rows round it say so too.
fn is_one_of_its_column(rows: &[Row], row: &Row) -> bool {
    let named: Vec<_> =
        (0..row.cells.len()).filter(|&column| heads_names(row.cell(column))).collect();
    let is_data = |row: &Row| !row.is_lone() && !is_a_whole_header(row);
    let says_so =
        |other: &Row| other.cell(named[0]) == row.cell(named[0]) && other.cells != row.cells;
    let mut others = rows.iter().take(TITLE_ROWS);
    named.len() == 1 && is_data(row) && others.any(|other| says_so(other) && is_data(other))
}

/// The first row that is no title, which `--header` makes the header.
pub fn first_of_the_table(rows: &[Row]) -> Option<usize> {
    let wide = rows.iter().take(TITLE_ROWS).filter(|row| !row.is_lone());
    let is_wide = wide.count() > 1;
    let is_a_title = |text| is_wide || signs::is_a_title(text) || signs::read(text).is_some();
    rows.iter().position(|row| !row.is_lone() || !is_a_title(row.first()))
}

pub fn in_doubt(row: &Row) -> Error {
    let hint =
        Message::about_typing("Add --header if it is a header, or --no-header if it is a child.");
    row.refuse("I cannot tell whether this is a header or a child.", hint)
}

/// Whether a row is the first header again, as at the top of each printed page, or another one.
pub fn starts_another_table(row: &Row, first: Option<&Row>) -> bool {
    let keys = |row: &Row| row.filled().map(names::key).collect::<Vec<_>>();
    if first.is_some_and(|first| {
        first.first().eq_ignore_ascii_case(row.first()) && keys(first) == keys(row)
    }) {
        return true;
    }
    let is_a_heading = |cell| !is_given(cell) && Heading::of(cell).is_some();
    if row.is_lone() || !(row.after_gap || row.filled().take(2).all(is_a_heading)) {
        return false;
    }
    let known = known_headings(row);
    let width = row.width();
    let is_mostly_known = 3 * known > 2 * width || (row.after_gap && 2 * known >= width);
    let has_data = row.filled().any(|text| GIVEN_NAME.matches(text) || is_number(text));
    known > 1 && is_mostly_known && !has_data && !signs::starts_a_section(row.first())
}
