//! A list whose columns a header or a flag names. Each row with a name is a child.

use std::collections::HashSet;

use super::below_the_list::{Cabin, ChildrenSoFar};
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

/// With `|` between them.
const DITTOS: &str = r#""|""|''|" "|-"-|,,|〃|^|↑|ditto|same|same as above|as above"#;
const FILL_IN: &str = "Fill in the name or delete the row.";

/// The rows under one header.
struct Table<'a> {
    rows: RosterTable<'a>,
    columns: Columns,
    separator: Option<char>,
    fills_down: bool,
    group_above: Group,
    /// Those named so far, in lower case.
    cabins: HashSet<String>,
    so_far: ChildrenSoFar,
    /// Whether a flag says which column has the names.
    is_named_by_a_flag: bool,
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
    let parts: Vec<_> = rows.chunk_by(|_, next| !is_a_header(next)).collect();
    let first = RosterTable::at(parts[0], place.map(|_| 0));
    let mut table = Table::new(first, separator, options)?;
    table.describe(reading);
    if place.is_none() && options.header.is_none() {
        table.check_first_is_a_child()?;
    }
    // A cabin's name may stand above each of several headers.
    let heads_cabins = parts.len() > 1 && table.columns.group.is_none();
    let tables = if heads_cabins { Tables::OneForEachCabin } else { Tables::Unknown };
    let above = |row: &Row| Entry::Sign(above_a_header(row, tables));
    let mut entries: Vec<_> = titles.iter().map(|row| (row, above(row))).collect();
    for (number, &part) in parts.iter().enumerate() {
        let has_a_header = number > 0 || place.is_some();
        if has_a_header {
            let entry = table.go_on_under(part, options);
            entries.push((&part[0], entry.unwrap_or_else(Entry::Fault)));
        }
        let body = &part[usize::from(has_a_header)..];
        if let Some(row) = body.first().filter(|_| table.fills_down) {
            reading.guess(Guess::FilledDown, row.number);
        }
        for (here, row) in body.iter().enumerate() {
            let is_last = here + 1 == body.len() && number + 1 < parts.len();
            let entry = if is_last && row.after_gap && row.is_lone() {
                Ok(above(row))
            } else {
                table.entry(row, body.get(here + 1))
            };
            entries.push((row, entry.unwrap_or_else(Entry::Fault)));
        }
    }
    reading.follow(entries)
}

/// What is known about the tables on a sheet.
#[derive(Clone, Copy, PartialEq)]
enum Tables {
    /// So a line above one is likely to be a cabin's name.
    OneForEachCabin,
    Unknown,
}

fn above_a_header(row: &Row, tables: Tables) -> Sign {
    let heads_cabins = tables == Tables::OneForEachCabin;
    let first = row.first();
    let is_a_cabin = !signs::is_a_title(first)
        && ((heads_cabins && !is_given(first)) || signs::is_cabin_like(first));
    match row.filled().nth(1) {
        Some(name) if Heading::of(first) == Some(Heading::Cabin) => {
            signs::read(&format!("{}: {name}", first.trim_end_matches(':')))
        }
        Some(_) => signs::read(first).filter(|sign| sign.is_a_cabin() && !first.ends_with(':')),
        None => signs::read(first).or_else(|| is_a_cabin.then(|| Sign::guessed_cabin(first))),
    }
    .unwrap_or(Sign::Aside(A_TITLE))
}

fn is_one_of(words: &str, cell: &str) -> bool {
    words.split('|').any(|word| cell.eq_ignore_ascii_case(word))
}

fn is_blank(cell: &str) -> bool {
    is_one_of("n/a|tbd|tba|(blank)", cell) || cell.chars().all(|mark| "-?_".contains(mark))
}

/// For a group or a nickname. A child may be called Null.
fn says_none(cell: &str) -> bool {
    let is_unassigned = signs::NO_CABIN.contains(&&*cell.to_lowercase());
    is_blank(cell) || is_an_error_value(cell) || is_one_of("none|null", cell) || is_unassigned
}

fn is_an_error_value(cell: &str) -> bool {
    let is_excels = cell.starts_with('#') && cell.ends_with(['!', '?']);
    is_excels || is_one_of("#N/A|#NV", cell) || cell.starts_with("Err:")
}

fn another_table(row: &Row) -> Error {
    let number = row.number;
    let hint = format!(
        "Delete row {number} and the rows under it, or save each table as a file of its own."
    );
    row.refuse("Another table starts here, with other headings.", &hint)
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
            so_far: ChildrenSoFar::default(),
            is_named_by_a_flag: !options.name_columns.is_empty(),
        })
    }

    fn describe(&self, reading: &mut Reading) {
        let describe = |&column: &usize| self.rows.describe(column);
        reading.names_from = text::listed(self.columns.names.iter().map(describe), "and");
        reading.groups_from = self.columns.group.as_ref().map(describe);
        let unused = self.columns.others.iter().map(|&column| self.rows.heading(column));
        reading.unused_headings =
            unused.filter(|heading| !heading.is_empty()).map(Into::into).collect();
    }

    /// Takes the columns of a header that is not the one before again.
    fn go_on_under(&mut self, part: &'a [Row], options: &Options) -> Result<Entry> {
        let header = &part[0];
        let before = self.rows.header;
        if before.is_none_or(|before| !before.filled().eq(header.filled())) {
            // A flag's number says nothing about another table.
            let table = Table::new(RosterTable::at(part, Some(0)), self.separator, options).ok();
            let is_headed = |column: &usize| header::heads_names(header.cell(*column));
            let named = table.filter(|table| table.columns.names.iter().all(is_headed));
            *self = named.ok_or_else(|| another_table(header))?;
        }
        Ok(Entry::Header)
    }

    fn name_parts(&self, row: &'a Row) -> Vec<&'a str> {
        let cells = self.columns.names.iter().map(|&column| row.cell(column));
        cells.filter(|cell| !is_blank(cell)).collect()
    }

    fn group_cell(&self, row: &'a Row) -> &'a str {
        self.columns.group.map_or("", |column| row.cell(column))
    }

    /// Whether a row has words where the rest have numbers, or a yes or a no.
    fn is_unlike_the_rest(&self, row: &Row) -> bool {
        let is_a_code = |cell: &str| !has_letters(cell) || Phrase::of(cell).is_only(&[&YES, &NO]);
        let is_another = |other: &&Row| other.number != row.number && !other.is_lone();
        let is_unlike = |&column: &usize| {
            let others = self.rows.sample().iter().filter(is_another);
            let mut cells = others.map(|other| other.cell(column)).filter(|text| !text.is_empty());
            let own = row.cell(column);
            !is_a_code(own)
                && !is_blank(own)
                && cells.next().is_some_and(is_a_code)
                && cells.all(is_a_code)
        };
        let mut columns = self.columns.others.iter().chain(&self.columns.group);
        !Phrase::of(&self.name_parts(row).join(" ")).has(&GIVEN_NAME) && columns.any(is_unlike)
    }

    /// With no header in words that are known, the first row must be like those below it.
    fn check_first_is_a_child(&self) -> Result<()> {
        let rows = self.rows.sample().iter();
        let rows: Vec<_> = rows.filter(|row| self.sign(row).is_none()).collect();
        let [first, below @ ..] = &rows[..] else {
            return Ok(());
        };
        let name = self.name_parts(first).join(" ");
        let is_like_its_column = |column: usize| {
            let cell = first.cell(column);
            let is_alike =
                |other: &str| other == cell || !(has_letters(cell) || has_letters(other));
            let is_a_cabin = self.columns.group == Some(column) && signs::is_cabin_like(cell);
            !cell.is_empty() && (is_a_cabin || below.iter().any(|row| is_alike(row.cell(column))))
        };
        let is_full = |row: &&Row| row.cell(self.columns.names[0]).contains(' ');
        let is_like_the_names = if is_full(first) {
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

    /// "Total campers, 12" is one, and "Total Kamara, Otters" is a child.
    fn is_a_total(&self, row: &'a Row, name: &str) -> bool {
        let words = Phrase::of(name);
        if !signs::is_a_count(&words) && !Phrase::of(row.first()).starts_with(&TOTAL) {
            return false;
        }
        let is_known = |word: &str| {
            is_number(word)
                || self.cabins.contains(word)
                || [
                    &COUNT,
                    &COUNT_FILLER,
                    &TOTAL,
                    &CHILD,
                    &CREATURES,
                    &STAFF,
                    &CALENDAR,
                    &ENROLLED,
                    &PERHAPS_TITLE,
                ]
                .iter()
                .any(|words| words.has(word))
        };
        let may_be_a_name = name_cell::is_name_like(name) && words.has_word(|word| !is_known(word));
        !(may_be_a_name && (self.is_named_by_a_flag || has_letters(self.group_cell(row))))
    }

    /// What a row says, if it is plainly a heading, a note or a count.
    fn sign(&self, row: &'a Row) -> Option<Sign> {
        let first = row.first();
        let parts = self.name_parts(row);
        let group = self.group_cell(row);
        let name = parts.join(" ");
        let is_a_comment = first.starts_with("//")
            || (first.starts_with('#') && has_letters(first) && !is_an_error_value(first));
        let is_a_cabin = |cell: &str| self.cabins.contains(&cell.to_lowercase());
        // "Vegetarians, 3" has a number where the children have a cabin.
        let is_a_full_name = || name.contains(' ') && name_cell::is_name_like(&name);
        let is_a_child = || is_a_full_name() || Phrase::of(&name).has(&GIVEN_NAME);
        let are_named =
            || !self.cabins.is_empty() && !self.cabins.iter().any(|cabin| is_number(cabin));
        let is_a_tally = is_number(group)
            && are_named()
            && !is_a_child()
            && (!self.is_named_by_a_flag || is_a_cabin(&name));
        if !row.is_lone() {
            let is_a_count = is_a_tally
                || self.is_a_total(row, &name)
                || (is_a_cabin(&name) && row.lone_text().is_some());
            let heads_a_cabin = group.is_empty()
                && parts.first() == Some(&first)
                && Phrase::of(first).starts_with(&CABIN);
            // "Staff, Phone" heads another table.
            let are_headings = || row.filled().skip(1).all(|cell| Heading::of(cell).is_some());
            let is_a_remark = is_a_comment && name_cell::without_list_mark(first).is_none();
            return match signs::read(first) {
                _ if is_a_remark => Some(Sign::Aside(A_TITLE)),
                _ if is_a_count => Some(Sign::Aside(A_COUNT)),
                Some(sign @ Sign::LeftOut(_)) if row.after_gap && are_headings() => Some(sign),
                _ if heads_a_cabin => {
                    Some(above_a_header(row, Tables::Unknown)).filter(Sign::is_a_cabin)
                }
                _ => None,
            };
        }
        let is_no_name = |name: &str| !name_cell::is_name_like(name) && signs::is_a_title(name);
        if self.is_named_by_a_flag && Phrase::of(first).has(&TOTAL) && !self.is_a_total(row, &name)
        {
            return None;
        }
        let is_a_title = is_a_comment
            || signs::is_a_field(first)
            || signs::is_a_remark_in_capitals(first)
            || (Phrase::of(first).has(&TITLE) && first != group)
            || !NameCell::read(first, Source::Column).is_ok_and(|person| !is_no_name(&person.name));
        match signs::read(first) {
            _ if is_a_tally => Some(Sign::Aside(A_COUNT)),
            Some(Sign::Cabin { .. } | Sign::Aside(_)) if first == group => None,
            sign => sign.or(is_a_title.then_some(Sign::Aside(A_TITLE))),
        }
    }

    fn entry(&mut self, row: &'a Row, next: Option<&'a Row>) -> Result<Entry> {
        self.so_far.note_a_row(row);
        let parts = self.name_parts(row);
        let cell = self.group_cell(row);
        if parts.iter().any(|part| is_a_date(part)) && !row.is_lone() && !row.hidden {
            return Err(row.fault(name_cell::a_date("name")));
        }
        let is_under_it = |next: &'a Row| match self.group_cell(next) {
            _ if self.name_parts(next).is_empty() => false,
            "" => true,
            theirs => theirs == cell && !self.cabins.contains(&cell.to_lowercase()),
        };
        let heads_the_next = parts.is_empty() && !cell.is_empty() && next.is_some_and(is_under_it);
        let heading = heads_the_next.then(|| Sign::guessed_cabin(cell));
        if let Some(sign) = self.sign(row).or(heading) {
            if let Sign::Cabin { name, .. } = &sign {
                self.cabins.insert(name.to_lowercase());
                self.group_above = Group::Unstated;
            }
            return Ok(Entry::Sign(sign));
        }
        let is_in_a_known_cabin = self.cabins.contains(&cell.to_lowercase());
        self.read_group(cell);
        let mut standings = self.columns.standings.iter();
        let reason = match &self.group_above {
            _ if row.hidden => Some("hidden row"),
            _ if let Some(reason) =
                standings.find_map(|(column, standing)| standing.left_out(row.cell(*column))) =>
            {
                Some(reason)
            }
            Group::InItsCell(name) => signs::section_named(name),
            _ => None,
        };
        match reason {
            Some(reason) => Ok(Entry::Sign(Sign::Aside(reason))),
            None if row.after_gap && self.is_unlike_the_rest(row) => Err(another_table(row)),
            None => {
                let entry = self.child(row, &parts)?;
                if let Entry::Child(found) = &entry {
                    let cabin = match &self.group_above {
                        Group::InItsCell(_) if is_in_a_known_cabin => Cabin::Known,
                        Group::InItsCell(name) if name == cell => Cabin::New(cell),
                        _ => Cabin::None,
                    };
                    self.so_far.take(row, &found.person.name, cabin)?;
                }
                Ok(entry)
            }
        }
    }

    fn read_group(&mut self, cell: &str) {
        self.group_above = match cell {
            "" if self.fills_down => return,
            "" => Group::Unstated,
            _ if says_none(cell) => Group::Unassigned,
            _ if is_one_of(DITTOS, cell) => return,
            _ => {
                self.cabins.insert(cell.to_lowercase());
                Group::InItsCell(cell.to_owned())
            }
        };
    }

    /// A cell with a separator in it, and no quotes, would move a remark into the column of groups.
    fn check_width(&self, row: &Row) -> Result<()> {
        let header = self.rows.header.filter(|header| !header.is_lone());
        let width = header.map_or(usize::MAX, |header| header.cells.len());
        let is_wider = row.cells.iter().skip(width).any(|cell| !cell.is_empty());
        let separator = match self.separator.filter(|_| is_wider && self.columns.group.is_some()) {
            None => return Ok(()),
            Some(',') => "a comma",
            Some(';') => "a semicolon",
            Some('\t') => "a tab",
            Some(_) => "a |",
        };
        let hint = format!("Put double quotes around any cell that has {separator} in it.");
        Err(row.refuse(&format!("It has more cells than the {width} headings."), &hint))
    }

    fn child(&self, row: &Row, parts: &[&str]) -> Result<Entry> {
        self.check_width(row)?;
        if parts.iter().any(|part| is_an_error_value(part)) {
            return Err(row.refuse("The name here is a spreadsheet's error.", FILL_IN));
        }
        let source = match self.columns.names[..] {
            [_] => Source::Column,
            _ => Source::PartColumn,
        };
        let read =
            if self.is_named_by_a_flag { NameCell::read_in_a_named_column } else { NameCell::read };
        let read = parts.iter().map(|part| read(part, source));
        let mut person = match read.reduce(|whole, part| Ok(whole?.followed_by(part?))) {
            Some(person) => person.map_err(|error| row.fault(error))?,
            None if self.group_cell(row).is_empty() => {
                return Ok(Entry::Sign(Sign::Aside("no name")));
            }
            None => return Err(row.refuse("There is a group here, but no name.", FILL_IN)),
        };
        if let Some(reason) = person.left_out {
            return Ok(Entry::Sign(Sign::Aside(reason)));
        }
        let name = &person.name;
        let is_prose = name.starts_with(char::is_uppercase) || name.split(' ').count() > 2;
        let stands_out = row.is_lone() && !self.rows.header.is_some_and(Row::is_lone);
        if stands_out && is_prose && signs::is_a_phrase(name) {
            let hint = "Delete the row, or write the name with its capitals.";
            return Err(row.refuse("This looks like a note, not a name.", hint));
        }
        let nickname = self.columns.nickname.map_or("", |column| row.cell(column));
        if !says_none(nickname) && !is_one_of(DITTOS, nickname) && !NO.matches(nickname) {
            let given = NameCell::read(nickname, Source::Column).map(|read| read.name);
            person.given_nickname =
                given.ok().filter(|name| name_cell::is_name_like(&text::capitalized(name)));
        }
        let particulars = self.columns.particulars.iter();
        Ok(Entry::Child(Found {
            row: row.number,
            person,
            group: self.group_above.clone(),
            particulars: particulars.map(|&column| row.cell(column).to_owned()).collect(),
        }))
    }
}

/// Whether an empty cell in the group column means the cabin above it.
fn is_written_once(table: RosterTable, columns: &Columns) -> bool {
    let is_our_own = table.header.is_some_and(export::has_our_header);
    let Some(group) = columns.group.filter(|_| !is_our_own) else {
        return false;
    };
    let is_listed = |row: &&Row| match row.cell(columns.names[0]) {
        "" => has_letters(row.cell(group)),
        name => has_letters(name) && signs::read(name).is_none(),
    };
    let listed = table.body.iter().filter(is_listed);
    let cells: Vec<_> = listed.map(|row| names::key(row.cell(group))).collect();
    let written: Vec<_> = cells.iter().filter(|cell| !cell.is_empty()).collect();
    let empty = cells.len() - written.len();
    let is_followed = |pair: &&[String]| !pair[0].is_empty() && pair[1].is_empty();
    let followed = cells.windows(2).filter(is_followed).count();
    if empty == 0 || cells[0].is_empty() {
        false
    } else if written.iter().collect::<HashSet<_>>().len() < written.len() {
        // A cabin may be written again at the top of a page.
        followed == written.len() && empty >= 2 * written.len()
    } else {
        (group < columns.names[0] && 2 * followed >= written.len())
            || (2 * followed > written.len() && empty > 1)
    }
}
