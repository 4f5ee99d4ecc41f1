//! Rosters in text files: separated values, or a plain list.

use std::collections::HashSet;

use super::cells::{self, looks_like_a_title, without_list_mark};
use super::{Child, Options, Roster, Row, columns, table, tidy};
use crate::error::{Error, Result};

const SEPARATORS: [u8; 4] = *b"\t;|,";
/// Stands for "no separator", since no line of text has one.
const NO_SEPARATOR: u8 = 0;

pub fn read(mut lines: Vec<(usize, String)>, options: &Options) -> Result<Roster> {
    // Excel's own hint. The separator shows in the header just as well.
    if let Some((_, line)) =
        lines.first_mut().filter(|(_, line)| line.len() <= 7 && line.to_lowercase().contains("sep="))
    {
        line.clear();
    }
    let text: String = lines.iter().flat_map(|(_, line)| [line.as_str(), "\n"]).collect();
    let best_header = |separator: &u8| {
        let rows = rows(&text, *separator).take(40);
        rows.map(|row| columns::header_score(&row, options)).max().filter(|score| *score > 0)
    };
    let most_used =
        |separator: &u8| lines.iter().filter(|(_, line)| line.trim().as_bytes().contains(separator)).count();
    // The last of equals wins: a header with one cell means that commas are part of the names.
    let by_header = SEPARATORS
        .into_iter()
        .chain([NO_SEPARATOR])
        .max_by_key(best_header)
        .filter(|separator| best_header(separator).is_some());
    let by_use = SEPARATORS.into_iter().rev().max_by_key(most_used).unwrap_or(b',');
    let cells: Vec<Row> =
        rows(&text, by_header.filter(|&separator| separator != NO_SEPARATOR).unwrap_or(by_use)).collect();
    require_closed_quotes(&cells, &text)?;
    let has_columns = by_header.is_some_and(|separator| separator != NO_SEPARATOR);
    if let Some(rows) = lined_up(&lines, options).filter(|_| !has_columns) {
        return table::read(rows, options);
    }
    if has_columns || !options.name_columns.is_empty() && by_header.is_none() {
        return table::read(cells, options);
    }
    let as_one_cell =
        |row: &Row| Row { number: row.number, cells: vec![row.filled().collect::<Vec<_>>().join(", ")] };
    let is_single = cells.iter().all(|row| row.filled().count() <= 1);
    if by_header.is_some() {
        return table::read(
            if by_use == b',' { cells.iter().map(as_one_cell).collect() } else { cells },
            options,
        );
    }
    if is_single || (by_use == b',' && is_last_comma_first(&lines)) {
        return plain_list(cells.iter().map(as_one_cell).filter(|row| !row.cell(0).is_empty()).collect());
    }
    table::read(cells, options)
}

fn rows(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(separator).has_headers(false).flexible(true);
    // A space before an opening quote would make it part of the cell.
    let padded = format!("{} \"", char::from(separator));
    let snug = text.replace(&padded, &padded.replace(' ', ""));
    let records =
        reader.from_reader(std::io::Cursor::new(snug.clone())).into_records().map_while(|record| record.ok());
    records.map(move |record| {
        // A record's position is that of the blank lines before it.
        let (line, byte) =
            record.position().map_or((0, 0), |position| (position.line() as usize, position.byte() as usize));
        let blank = snug.as_bytes()[byte..].iter().take_while(|&&byte| byte == b'\n').count();
        Row { number: line + blank, cells: record.iter().map(tidy).collect() }
    })
}

/// A quote that is never closed would swallow every child after it.
fn require_closed_quotes(rows: &[Row], text: &str) -> Result<()> {
    let Some(last) = rows.last() else { return Ok(()) };
    let rest: Vec<&str> = text.lines().skip(last.number - 1).filter(|line| !line.trim().is_empty()).collect();
    if rest.len() > 1 && rest.iter().flat_map(|line| line.matches('"')).count() % 2 == 1 {
        return Err(last
            .fault(Error::input("A double quote is opened and never closed."))
            .hint("Close it or delete it."));
    }
    Ok(())
}

/// "Silva, Ana" on every line, as against "Ana, Otters": groups repeat, or are plurals or numbered.
fn is_last_comma_first(lines: &[(usize, String)]) -> bool {
    let listed =
        lines.iter().map(|(_, line)| tidy(line)).filter(|line| !line.is_empty() && !looks_like_a_title(line));
    let after_comma =
        |line: String| Some(line.split_once(", ").filter(|(_, rest)| !rest.contains(','))?.1.to_owned());
    let Some(seconds) = listed.map(after_comma).collect::<Option<Vec<String>>>() else { return false };
    let distinct = seconds.iter().collect::<HashSet<_>>().len();
    let group_like = seconds
        .iter()
        .filter(|part| part.ends_with('s') || part.contains(|letter: char| letter.is_ascii_digit()));
    3 * distinct > 2 * seconds.len() && 2 * group_like.count() <= seconds.len()
}

/// Rows whose columns are lined up with spaces, or set off by dashes, if a header shows that they are.
fn lined_up(lines: &[(usize, String)], options: &Options) -> Option<Vec<Row>> {
    let row = |(number, line): &(usize, String)| {
        let cells =
            line.split("  ").flat_map(|part| part.split(" - ")).map(tidy).filter(|cell| !cell.is_empty());
        Row { number: *number, cells: cells.collect() }
    };
    let rows: Vec<Row> = lines.iter().map(row).collect();
    columns::find_header(&rows, options).is_some_and(|header| rows[header].cells.len() > 1).then_some(rows)
}

/// The rows that head blocks of full names with one word each, as "Otters" would.
fn block_headings(rows: &[Row]) -> Vec<usize> {
    let blocks: Vec<&[Row]> = rows.chunk_by(|row, next| next.number == row.number + 1).collect();
    let is_one_word = |row: &Row| !row.cell(0).contains([' ', ':']);
    let is_headed =
        |block: &&[Row]| block.len() > 1 && is_one_word(&block[0]) && !block[1..].iter().any(is_one_word);
    if blocks.len() > 1 && blocks.iter().all(is_headed) {
        blocks.iter().map(|block| block[0].number).collect()
    } else {
        Vec::new()
    }
}

/// One child a line. A line such as "Otters:" starts a group.
fn plain_list(rows: Vec<Row>) -> Result<Roster> {
    let (rows, staff) = rows.split_at(super::before_the_staff(&rows));
    let block_headings = block_headings(rows);
    let is_marked = |row: &Row| without_list_mark(row.cell(0)).is_some();
    let first_marked = rows
        .iter()
        .position(is_marked)
        .filter(|_| 2 * rows.iter().filter(|row| is_marked(row)).count() > rows.len());
    let turned = if rows.iter().any(|row| row.cell(0).contains(',')) { ", as \"Last, First\"" } else { "" };
    let mut roster = Roster { names_from: format!("the lines of a plain list{turned}"), ..Roster::default() };
    let mut group = None;
    for (place, row) in rows.iter().enumerate() {
        let line = row.cell(0);
        let names_a_group =
            |heading: &&str| !looks_like_a_title(heading) || heading.to_lowercase().starts_with("cabin ");
        let heading = line.strip_suffix(':').or(block_headings.contains(&row.number).then_some(line));
        if let Some(heading) =
            heading.filter(names_a_group).filter(|heading| !heading.to_lowercase().contains("list"))
        {
            group = Some(cells::group(heading).map_err(|error| row.fault(error))?);
            roster.groups_from = Some("the headings between them".to_owned());
        } else if !is_marked(row)
            && (looks_like_a_title(line) || first_marked.is_some_and(|first| place < first))
        {
            roster.skipped_rows.push(row.number);
        } else {
            let hint =
                "Put just one child's name on each line, or use columns and name one with --name-column.";
            let name = cells::name(line).map_err(|error| row.fault(error).hint(hint))?;
            roster.children.push(Child { name, group: group.clone(), shared_name: None });
        }
    }
    roster.skipped_rows.extend(staff.iter().map(|row| row.number));
    Ok(roster)
}
