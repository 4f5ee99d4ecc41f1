//! Taking the children out of rows of cells.

use super::columns::{self, Columns};
use super::{Child, Options, Roster, Row};
use crate::error::{Error, Result};
use crate::names::{self, Name};
use crate::text;

/// Words that mark a title or a total, and that no child is called.
const NOT_A_CHILD: &[&str] = &[
    "list",
    "roster",
    "week",
    "cabin",
    "cabins",
    "campers",
    "printed",
    "total",
    "totals",
    "subtotal",
    "session",
    "exported",
    "export",
    "generated",
    "updated",
    "report",
    "count",
    "children",
    "names",
    "sheet",
    "attendance",
];
const NAME_SUFFIXES: &[&str] = &["jr", "jr.", "sr", "sr.", "ii", "iii", "iv"];

pub fn looks_like_a_title(cell: &str) -> bool {
    let plain = cell.to_lowercase();
    let mut words = plain.split(|letter: char| !letter.is_alphanumeric());
    let is_year = |word: &str| word.len() == 4 && word.starts_with("20") && word.parse::<u32>().is_ok();
    let is_page = plain
        .strip_prefix("page ")
        .is_some_and(|rest| rest.starts_with(|letter: char| letter.is_ascii_digit()));
    let is_a_rule = !plain.contains(char::is_alphanumeric);
    is_page
        || is_a_rule
        || plain.starts_with('#')
        || words.any(|word| NOT_A_CHILD.contains(&word) || is_year(word))
}

pub fn read(mut rows: Vec<Row>, options: &Options) -> Result<Roster> {
    rows.retain(|row| row.filled().next().is_some());
    let place = columns::find_header(&rows, options);
    let header = place.map(|place| &rows[place]);
    let (above, body) = place.map_or((&[][..], &rows[..]), |place| (&rows[..place], &rows[place + 1..]));
    let columns = Columns::choose(header, body, options)?;
    let mut roster = Roster {
        names_from: text::listed(
            columns.names.iter().map(|&column| columns::describe(column, header)),
            "and",
        ),
        groups_from: columns.group.map(|column| columns::describe(column, header)),
        skipped_rows: above.iter().map(|row| row.number).collect(),
        children: Vec::new(),
    };
    for row in body {
        match child(row, &columns, header).map_err(|error| row.fault(error))? {
            Some(child) => roster.children.push(child),
            None => roster.skipped_rows.push(row.number),
        }
    }
    Ok(roster)
}

/// The child in a row, or `None` for a title, a total or a repeated header.
fn child(row: &Row, columns: &Columns, header: Option<&Row>) -> Result<Option<Child>> {
    let parts: Vec<&str> =
        columns.names.iter().map(|&column| row.cell(column)).filter(|part| !part.is_empty()).collect();
    let group = columns.group.map(|column| row.cell(column)).filter(|group| !group.is_empty());
    let first_cell = row.filled().next().unwrap_or_default();
    let is_total = first_cell.to_lowercase().starts_with("total");
    let stands_alone = row.filled().skip(1).all(|cell| !cell.contains(char::is_alphabetic));
    let is_aside = (group.is_none() || parts.is_empty())
        && stands_alone
        && looks_like_a_title(first_cell)
        && group != Some(first_cell);
    if is_total
        || is_aside
        || columns.names.iter().all(|&column| columns::repeats_a_heading(row.cell(column), header, column))
    {
        return Ok(None);
    }
    if parts.is_empty() {
        let hint = "Fill in the name or delete the row. If the names are in another column, name it with --name-column.";
        return if group.is_some() {
            Err(Error::input("There is a group here, but no name.").hint(hint))
        } else {
            Ok(None)
        };
    }
    // An unquoted comma in a name pushes the cells after it along.
    if let Some(header) = header.filter(|header| {
        columns.group.is_some() && row.cells.iter().skip(header.cells.len()).any(|cell| !cell.is_empty())
    }) {
        return Err(Error::input(format!("It has more cells than the {} headings.", header.cells.len()))
            .hint("Put double quotes around any cell that has a comma in it."));
    }
    let written = match parts[..] {
        [whole] if columns.names.len() == 1 => first_name_first(whole),
        _ => parts.join(" ").replace(',', " "),
    };
    let name = Name::new(&written)
        .map_err(|error| error.hint("Mend that row, or name another column with --name-column."))?;
    Ok(Some(Child { name, group: group.map(names::group).transpose()?, shared_name: None }))
}

/// Turns "Silva, Ana" round, and drops a list's number or bullet.
pub fn first_name_first(cell: &str) -> String {
    let cell = without_list_mark(cell).unwrap_or(cell);
    let (suffixes, parts): (Vec<&str>, Vec<&str>) = cell
        .split(',')
        .map(str::trim)
        .filter(|part| !part.is_empty())
        .partition(|part| NAME_SUFFIXES.contains(&&*part.to_lowercase()));
    match parts[..] {
        [whole] => [&[whole], &suffixes[..]].concat().join(" "),
        [last, first] => [&[first, last], &suffixes[..]].concat().join(" "),
        _ => cell.to_owned(),
    }
}

/// What follows "12." or a bullet.
pub fn without_list_mark(line: &str) -> Option<&str> {
    let unnumbered = line.trim_start_matches(['(', '#']);
    let after_number = unnumbered.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let marks = ['.', ')', ':', '-', ' '];
    let rest = match after_number.len() < unnumbered.len() {
        true => after_number.strip_prefix(marks)?.trim_start_matches(marks),
        false => line.strip_prefix(['-', '*', '•', '·', '◦', '▪', '☐'])?.trim_start(),
    };
    rest.contains(char::is_alphabetic).then_some(rest)
}
