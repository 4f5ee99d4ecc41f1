//! What a column's heading says, and which row is the header.

use super::Options;
use super::grid::Row;
use super::signs::{self, Sign};
use super::vocabulary::*;
use crate::error::Error;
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
        let is_a_group = |kinds| {
            has(kinds)
                && phrase.is_only(&[&CABIN, &TEAM, &CHILD, &NAME, &FILLER, &GROUP_FILLER, &QUESTION])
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
        matches!(
            self,
            Heading::Child | Heading::Name | Heading::First | Heading::Last
        )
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
    let is_an_instruction = |note: &str| {
        let note = Phrase::of(note);
        note.0.iter().any(|word| {
            ["required", "optional", "print", "known", "badge"].contains(&word.as_str())
        })
    };
    match spaced.split_once('(') {
        Some((heading, note)) if is_an_instruction(note) => Phrase::of(heading),
        _ => Phrase::of(&spaced),
    }
}

pub fn has_a_name_heading(row: &Row) -> bool {
    row.filled()
        .filter_map(Heading::of)
        .any(Heading::names_someone)
}

fn is_heading_text(column: &str) -> bool {
    !is_number(column) && column.len() > 1
}

/// How much a row looks like the header. 0 is not at all.
pub fn score(row: &Row, options: &Options) -> usize {
    let is_asked_for = |cell: &&str| {
        let mut columns = options.name_columns.iter().chain(&options.group_column);
        columns.any(|column| is_heading_text(column) && names::key(column) == names::key(cell))
    };
    let known: Vec<Heading> = row.filled().filter_map(Heading::of).collect();
    let asked = row.filled().filter(is_asked_for).count();
    let width = row.filled().count();
    let is_a_group = |heading: &&Heading| matches!(heading, Heading::Cabin | Heading::Team);
    let groups = known.iter().filter(is_a_group).count();
    let names = known
        .iter()
        .filter(|heading| heading.names_someone())
        .count();
    let heads_only_groups = row
        .filled()
        .all(|cell| ["cabin", "bunk", "group"].contains(&&*cell.to_lowercase()));
    // "Ana, Child, 9" is a child, and "Cabin:, Otters" is a cabin.
    let is_data = names + groups == 1
        && row.filled().any(|cell| {
            let phrase = Phrase::of(cell);
            (phrase.starts_with(&GIVEN_NAME) && Heading::of(cell).is_none())
                || (known.len() == 1 && phrase.is(&CREATURES))
        });
    let is_header = names > 0 || (groups > 0 && (width > 1 || heads_only_groups));
    if asked > 0 || (is_header && !is_data) {
        10_000 * asked
            + 100 * (names + groups)
            + width.min(49)
            + 50 * usize::from(names > 0 && width > 1)
    } else {
        0
    }
}

/// The place of the row that looks most like the header, going by its words.
pub fn recognise(rows: &[Row], options: &Options) -> Option<usize> {
    if options.header == Some(false) {
        return None;
    }
    let (mut best, mut best_score, mut names_above) = (None, 0, 0);
    for (place, row) in rows.iter().enumerate().take(TITLE_ROWS) {
        let first = row.first();
        let sign = signs::read(first);
        if matches!(sign, Some(Sign::LeftOut(_))) && row.is_lone() && names_above > 1 {
            break;
        }
        let score = score(row, options);
        let follows_a_list = (names_above > 2 && (row.is_lone() || best.is_some()))
            || (names_above > 0 && row.is_lone() && sign == Some(Sign::Campers));
        let follows_a_table =
            names_above > 0 && best.is_some_and(|best| is_a_whole_header(&rows[best]));
        if score > best_score
            && !follows_a_list
            && !follows_a_table
            && !is_one_of_its_column(rows, place)
        {
            (best, best_score, names_above) = (Some(place), score, 0);
        } else if sign.is_none() && !signs::is_a_title(first) {
            names_above += 1;
        }
    }
    best
}

/// Whether a row could be nothing but a header.
fn is_a_whole_header(row: &Row) -> bool {
    let known = row
        .filled()
        .filter(|cell| Heading::of(cell).is_some())
        .count();
    known > 1
        && 2 * known >= row.filled().count()
        && has_a_name_heading(row)
        && !row.filled().any(|cell| Phrase::of(cell).is(&GIVEN_NAME))
}

/// "Camper" is a role, and no heading, if the rows round it say so too.
fn is_one_of_its_column(rows: &[Row], place: usize) -> bool {
    let row = &rows[place];
    let mut named = (0..row.cells.len())
        .filter(|&column| Heading::of(row.cell(column)).is_some_and(Heading::names_someone));
    let (Some(column), None, false) = (named.next(), named.next(), row.is_lone()) else {
        return false;
    };
    rows.iter().take(TITLE_ROWS).any(|other| {
        other.cell(column) == row.cell(column)
            && !other.is_lone()
            && other.cells != row.cells
            && !is_a_whole_header(other)
            && !is_a_whole_header(row)
    })
}

/// The first row that is no title, which `--header` makes the header.
pub fn first_of_the_table(rows: &[Row]) -> Option<usize> {
    let is_wide = rows
        .iter()
        .take(TITLE_ROWS)
        .filter(|row| !row.is_lone())
        .count()
        > 1;
    rows.iter().position(|row| {
        let first = row.first();
        !row.is_lone() || !(is_wide || signs::is_a_title(first) || signs::read(first).is_some())
    })
}

pub fn in_doubt(row: &Row) -> Error {
    row.fault(Error::input(
        "I cannot tell whether this is a header or a child.",
    ))
    .hint("Add --header if it is a header, or --no-header if it is a child.")
}

/// Whether a row is the first header again, as at the top of each printed page, or another one.
pub fn starts_another_table(row: &Row, first: Option<&Row>) -> bool {
    let mut start = row.filled().take(2);
    let is_the_same = |first: &Row| {
        first
            .filled()
            .map(names::key)
            .eq(row.filled().map(names::key))
    };
    if first
        .is_some_and(|first| first.first().eq_ignore_ascii_case(row.first()) && is_the_same(first))
    {
        return true;
    }
    if row.is_lone()
        || !(row.after_gap || start.all(|cell| !is_given(cell) && Heading::of(cell).is_some()))
    {
        return false;
    }
    let known = row.filled().filter_map(Heading::of).count();
    let width = row.filled().count();
    let is_data = |cell: &str| Phrase::of(cell).is(&GIVEN_NAME) || is_number(cell);
    let is_a_section = matches!(signs::read(row.first()), Some(Sign::LeftOut(_)));
    known > 1
        && !is_a_section
        && !row.filled().any(is_data)
        && if row.after_gap {
            2 * known >= width
        } else {
            3 * known > 2 * width
        }
}
