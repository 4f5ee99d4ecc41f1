//! What each row of a table is, judged by itself.

use super::Options;
use super::columns::{Columns, RosterTable};
use super::grid::Row;
use super::header::{self, Heading};
use super::name_cell::{self, NameCell, Setting};
use super::signs::{self, A_COUNT, A_TITLE, Sign};
use super::vocabulary::*;
use crate::error::Error;
use crate::names;

pub struct Entry<'a> {
    pub row: &'a Row,
    pub kind: Kind,
    /// The row's only words, if it has nothing else but numbers.
    pub lone_text: Option<&'a str>,
    pub group: GroupCell<'a>,
    /// Whether a role or a status is one that is not known.
    pub is_in_doubt: bool,
}

pub enum Kind {
    Header,
    Sign(Sign),
    NameCell(NameCell),
    /// It has a group and no name.
    OnlyGroup,
    /// Refuses the file, unless the row is left out anyway.
    Fault(Error),
}

#[derive(Clone, Copy, PartialEq)]
pub enum GroupCell<'a> {
    Empty,
    Named(&'a str),
    Ditto,
    /// "None", "TBD" or a dash.
    Unassigned,
    Error,
}

impl GroupCell<'_> {
    fn of(cell: &str) -> GroupCell<'_> {
        match cell.to_lowercase().as_str() {
            "" => GroupCell::Empty,
            "\"" | "\"\"" | "''" | "\" \"" | "-\"-" | "-||-" | ",," | "〃" | "^" | "^^" | "↑"
            | "ditto" | "do" | "idem" | "dito" | "same" | "same as above" | "as above" => {
                GroupCell::Ditto
            }
            plain if is_a_blank(plain) => GroupCell::Unassigned,
            _ if is_an_error_value(cell) => GroupCell::Error,
            _ => GroupCell::Named(cell),
        }
    }
}

fn is_a_blank(cell: &str) -> bool {
    let blanks = [
        "n/a",
        "none",
        "null",
        "tbd",
        "tba",
        "unassigned",
        "not assigned",
        "no cabin",
        "(blank)",
    ];
    blanks.iter().any(|blank| cell.eq_ignore_ascii_case(blank))
        || cell.chars().all(|mark| "-?_".contains(mark))
}

fn is_an_error_value(cell: &str) -> bool {
    cell == "#N/A"
        || cell == "#NV"
        || cell.starts_with("Err:")
        || (cell.starts_with('#') && cell.ends_with(['!', '?']))
}

/// One entry for each row. A later header brings its own columns.
pub fn read<'a>(
    rows: &'a [Row],
    place: Option<usize>,
    mut columns: Columns,
    can_slip: bool,
    options: &Options,
) -> Vec<Entry<'a>> {
    let mut header = place.map(|place| &rows[place]);
    let mut entries: Vec<Entry> = Vec::with_capacity(rows.len());
    for (here, row) in rows.iter().enumerate() {
        let mut worded = row.filled().filter(|cell| has_letters(cell));
        let lone_text = worded.next().filter(|_| worded.next().is_none());
        let mut entry = Entry {
            row,
            kind: Kind::Header,
            lone_text,
            group: GroupCell::Empty,
            is_in_doubt: false,
        };
        let may_start_a_table = row.after_gap
            || entries
                .last()
                .is_some_and(|last| !matches!(last.kind, Kind::NameCell(_)));
        if place.is_some_and(|place| here < place) {
            entry.kind = Kind::Sign(above_the_header(row));
        } else if place != Some(here)
            && row.is_lone()
            && lone_text.and_then(signs::read) == Some(Sign::Campers)
        {
            entry.kind = Kind::Sign(Sign::Campers);
        } else if place == Some(here) || header.is_some_and(|header| repeats(header, row, &columns))
        {
            entry.kind = Kind::Header;
        } else if may_start_a_table
            && header.is_some()
            && options.name_columns.is_empty()
            && header::is_a_whole_header(row)
        {
            let nearby = &rows[here..rows.len().min(here + header::TITLE_ROWS)];
            match RosterTable::at(nearby, Some(0)).columns(options) {
                Ok(own) => (header, columns) = (Some(row), own),
                Err(error) => entry.kind = Kind::Fault(error),
            }
        } else {
            entry.group = columns
                .group
                .map_or(GroupCell::Empty, |column| GroupCell::of(row.cell(column)));
            entry.kind = kind(&entry, &columns);
            entry.is_in_doubt = columns
                .standings
                .iter()
                .any(|(column, standing)| standing.is_unknown(row.cell(*column)));
            // An unquoted comma in a name pushes the cells after it along.
            if let Some(header) = header
                && can_slip
                && columns.group.is_some()
                && matches!(entry.kind, Kind::NameCell(_))
                && row
                    .cells
                    .iter()
                    .skip(header.cells.len())
                    .any(|cell| !cell.is_empty())
            {
                let error = Error::input(format!(
                    "It has more cells than the {} headings.",
                    header.cells.len()
                ));
                entry.kind = Kind::Fault(
                    row.fault(error)
                        .hint("Put double quotes around any cell that has a comma in it."),
                );
            }
        }
        entries.push(entry);
    }
    entries
}

fn above_the_header(row: &Row) -> Sign {
    let sign = match row.filled().collect::<Vec<_>>()[..] {
        [label, name, ..] if Heading::of(label) == Some(Heading::Cabin) => {
            signs::read(&format!("{}: {name}", label.trim_end_matches(':')))
        }
        [only] => signs::read(only),
        [first, ..] => signs::read(first)
            .filter(|sign| matches!(sign, Sign::Cabin { .. }) && !first.ends_with(':')),
        [] => None,
    };
    sign.unwrap_or(Sign::Aside(A_TITLE))
}

/// Whether a row is the header again, as at the top of each printed page.
fn repeats(header: &Row, row: &Row, columns: &Columns) -> bool {
    let is_the_same =
        |column: &usize| names::key(header.cell(*column)) == names::key(row.cell(*column));
    columns.names.iter().all(is_the_same)
        && (row.is_lone() || columns.group.iter().all(is_the_same))
}

fn kind(entry: &Entry, columns: &Columns) -> Kind {
    let row = entry.row;
    let parts: Vec<&str> = columns
        .names
        .iter()
        .map(|&column| row.cell(column))
        .filter(|part| !is_a_blank(part))
        .collect();
    if let Some(sign) = sign(entry, &parts) {
        return Kind::Sign(sign);
    }
    if parts.iter().any(|part| is_an_error_value(part)) {
        let error = Error::input("The name here is a spreadsheet's error.");
        return Kind::Fault(row.fault(error).hint("Fill in the name or delete the row."));
    }
    // Half a name is never wrapped, so its second line is a remark.
    let line_break = if parts.len() > 1 { " - " } else { "\n" };
    let mut player_names = parts
        .iter()
        .map(|part| NameCell::read(&part.replace('\n', line_break)));
    let Some(first) = player_names.next() else {
        return match entry.group {
            GroupCell::Named(_) => Kind::OnlyGroup,
            _ => Kind::Sign(Sign::Aside("no name")),
        };
    };
    let is_alone = entry
        .lone_text
        .filter(|_| !matches!(entry.group, GroupCell::Named(_)));
    match player_names.fold(first, |whole, part| Ok(whole?.followed_by(part?))) {
        Ok(person)
            if person.left_out.is_none()
                && is_alone.is_some_and(|text| is_a_title(text, &person)) =>
        {
            Kind::Sign(Sign::Aside(A_TITLE))
        }
        Ok(person) if person.name == "Test Student" => Kind::Sign(Sign::Aside("a test account")),
        Ok(person) => Kind::NameCell(with_other_cells(person, entry, columns)),
        Err(_) if is_alone.is_some_and(signs::is_a_title) => Kind::Sign(Sign::Aside(A_TITLE)),
        Err(error) => Kind::Fault(unreadable_name(row, error)),
    }
}

pub fn unreadable_name(row: &Row, error: Error) -> Error {
    row.fault(error)
        .hint("Put just one child's name there, or name another column with --name-column.")
}

fn sign(entry: &Entry, parts: &[&str]) -> Option<Sign> {
    let row = entry.row;
    let first = row.filled().next()?;
    let group = match entry.group {
        GroupCell::Named(group) => Some(group),
        _ => None,
    };
    let is_a_total = Phrase::of(first)
        .0
        .first()
        .is_some_and(|word| word.starts_with("total"));
    let counts = |text: &str| has_letters(text) && signs::is_a_count(&Phrase::of(text));
    if is_a_total
        || matches!(parts, [only] if counts(only) && !row.is_lone())
        || (!parts.iter().any(|part| has_letters(part))
            && group.is_some_and(|group| counts(group) && group.contains(' ')))
    {
        return Some(Sign::Aside(A_COUNT));
    }
    let Some(text) = entry.lone_text else {
        if row.filled().all(|cell| !has_letters(cell)) {
            return signs::read(first).filter(|_| {
                row.is_lone()
                    || parts
                        .iter()
                        .all(|part| part.len() < 4 || !part.contains(char::is_numeric))
            });
        }
        // "Staff, Phone" heads another table.
        let are_headings = || row.filled().skip(1).all(|cell| Heading::of(cell).is_some());
        return match signs::read(first) {
            Some(sign @ Sign::LeftOut(_)) if row.after_gap && are_headings() => Some(sign),
            // "Cabin 2, Counselor: Pat" heads a cabin.
            Some(sign @ Sign::Cabin { .. })
                if parts.first() == Some(&first)
                    && group.is_none()
                    && (parts.len() == 1 || first.contains(' ')) =>
            {
                Some(sign)
            }
            _ if Heading::of(first) == Some(Heading::Cabin) && parts.first() == Some(&first) => {
                Some(above_the_header(row))
            }
            _ => None,
        };
    };
    let is_the_group = group == Some(text);
    match signs::read(text) {
        Some(Sign::LeftOut(_) | Sign::Cabin { .. })
            if group.is_some() && !row.is_lone() && !is_the_group =>
        {
            Some(Sign::Aside(A_COUNT))
        }
        Some(Sign::LeftOut(_)) if !row.is_lone() && !row.after_gap => Some(Sign::Aside(A_COUNT)),
        Some(Sign::Cabin { .. } | Sign::Aside(_)) if is_the_group => None,
        None if parts.is_empty() && !is_the_group && signs::is_a_title(text) => {
            Some(Sign::Aside(A_TITLE))
        }
        // A list's number or bullet marks a child, whatever the name.
        Some(Sign::Cabin {
            is_a_guess: true, ..
        }) if name_cell::without_list_mark(text).is_some() && !text.starts_with('#') => None,
        sign => sign,
    }
}

/// What is said beside a name does not make a title of it, unless that is a title's other half.
fn is_a_title(text: &str, person: &NameCell) -> bool {
    if text.matches(char::is_numeric).count() > 2 && Phrase::of(text).is_only(&[&CALENDAR]) {
        return true;
    }
    if name_cell::without_list_mark(text).is_some() {
        return false;
    }
    let name = Phrase::of(&person.name);
    let is_a_field = text.contains(':')
        && name.0.len() < 3
        && (name.starts_with(&NOTES) || name.starts_with(&OTHER));
    if text.starts_with('#') || is_a_field || signs::is_a_title(&person.name) {
        return true;
    }
    if name.starts_with(&GIVEN_NAME) {
        return false;
    }
    match &person.label {
        Some(label) if label.setting == Setting::Space => return name.ends_with(&PERHAPS_TITLE),
        Some(label) if is_number(&label.text) || signs::is_cabin_like(&label.text) => return false,
        Some(label) if label.setting == Setting::Dash && signs::is_a_title(&label.text) => {
            return true;
        }
        _ => {}
    }
    let is_a_full_name = !person.is_one_word() && name_cell::is_name_like(&person.name);
    let is_dated = name.has(&PERHAPS_TITLE) && text.contains(" 20");
    let is_long_for_its_remark = person.had_a_remark && !text.contains(':') && !is_dated;
    !is_a_full_name && !is_long_for_its_remark && signs::is_a_title(text)
}

fn with_other_cells(mut person: NameCell, entry: &Entry, columns: &Columns) -> NameCell {
    let row = entry.row;
    let stated = columns
        .standings
        .iter()
        .find_map(|(column, standing)| standing.left_out(row.cell(*column)));
    let by_group = match entry.group {
        GroupCell::Named(group) => {
            signs::left_out(&Phrase::of(group)).filter(|_| !Phrase::of(group).is(&TRAINEES))
        }
        _ => None,
    };
    person.ruled_out = stated.or(by_group);
    let nickname = columns
        .nickname
        .map(|column| row.cell(column))
        .filter(|cell| !is_a_blank(cell));
    if let Some(Ok(given)) = nickname.map(NameCell::read)
        && name_cell::is_name_like(&crate::text::capitalized(&given.name))
        && !Phrase::of(&given.name).is(&NO)
    {
        person.given_nickname = Some(given.name);
    }
    person
}
