//! Cutting a text file into cells: separated values, or columns that are lined up.

use super::grid::{Row, Sheet, tidy, without_entities};
use super::{Options, header, signs};
use crate::error::{Error, Result};
use crate::input::Decoded;
use crate::{limits, text};

/// Where two would do equally well, the later is taken.
const SEPARATORS: [char; 4] = [',', '|', ';', '\t'];

/// How many lines are tried with each separator, in search of a header.
const LINES_TRIED: usize = 100;

type Line = (usize, String);

pub fn read(text: &Decoded, options: &Options) -> Result<Sheet> {
    let mut lines = filled_lines(text)?;
    let start = lines.first().map_or("", |(_, line)| line.trim()).to_lowercase();
    if start.starts_with('<') || start.starts_with("mime-version") {
        let hint = "Open it in a spreadsheet, and save it as an Excel Workbook (.xlsx) or as CSV.";
        return Err(Error::input("This is a web page or XML, whatever its name says.").hint(hint));
    }
    // Excel's own hint. The separator shows in the header just as well.
    if start.len() <= 7 && start.contains("sep=") {
        lines.remove(0);
    }
    spell_out_ditto_marks(&mut lines);
    let of_the_header = separator_of_the_header(&lines, options);
    if of_the_header.is_none()
        && let Some(rows) = lined_up(&lines, options)
    {
        return Ok(Sheet { rows, ..Sheet::default() });
    }
    let separator = of_the_header.unwrap_or_else(|| commonest_separator(&lines));
    let rows = split(&lines, separator);
    let gap = format!("{separator} ");
    check_quotes_are_closed(&lines, &rows)?;
    let is_prose = lines.iter().all(|(_, line)| {
        line.contains(&gap) || !line.trim_end_matches(separator).contains(separator)
    });
    Ok(Sheet { name: None, separator: Some(separator), is_prose, rows })
}

/// The lines that have more in them than separators, within the limits.
fn filled_lines(text: &Decoded) -> Result<Vec<Line>> {
    let mut lines = Vec::new();
    let mut cells = 0;
    let mut bytes = 0;
    for line in text.lines() {
        let (number, line) = line?;
        let filled = line.trim_end_matches([',', '|', ';', '\t', ' ']);
        if !filled.is_empty() {
            cells += filled.split(SEPARATORS).count();
            bytes += line.len();
            lines.push((number, line));
            limits::check_roster(lines.len(), cells, bytes)?;
        }
    }
    Ok(lines)
}

/// A bare ditto mark would open a quoted cell, and swallow the rows down to the next one.
fn spell_out_ditto_marks(lines: &mut [Line]) {
    let is_unpaired = |line: &str| line.matches('"').count() % 2 == 1;
    let is_a_ditto = |line: &str| {
        let mut cells = line.split(SEPARATORS);
        cells.all(|cell| cell.trim() == "\"" || !cell.contains('"'))
    };
    let opens_a_cell = |(_, line): &Line| is_unpaired(line) && !is_a_ditto(line);
    if !lines.iter().any(opens_a_cell) {
        for (_, line) in lines.iter_mut().filter(|(_, line)| is_a_ditto(line)) {
            *line = line.replace('"', "〃");
        }
    }
}

/// The one that is on the most lines. The end of an entity is no separator.
fn commonest_separator(lines: &[Line]) -> char {
    let plain: Vec<_> = lines.iter().map(|(_, line)| without_entities(line.trim())).collect();
    let uses = |&separator: &char| plain.iter().filter(|line| line.contains(separator)).count();
    SEPARATORS.into_iter().max_by_key(uses).unwrap_or(',')
}

/// The separator that gives the most convincing header of more than one cell.
fn separator_of_the_header(lines: &[Line], options: &Options) -> Option<char> {
    let score = |separator: char| {
        let rows = split(&lines[..lines.len().min(LINES_TRIED)], separator);
        let header = &rows[header::recognize(&rows, options)?];
        (!header.is_lone()).then(|| (header::score(header, options), separator))
    };
    let scores = SEPARATORS.into_iter().filter_map(score);
    Some(scores.max_by_key(|(score, _)| *score)?.1)
}

fn split(lines: &[Line], separator: char) -> Vec<Row> {
    let text = text::joined(lines.iter().map(|(_, line)| line), "\n") + "\n";
    // A space before an opening quote would make it part of the cell.
    let text = text.replace(&format!("{separator} \""), &format!("{separator}\""));
    let mut format = csv::ReaderBuilder::new();
    format.delimiter(separator as u8).has_headers(false).flexible(true);
    let row = |record: csv::StringRecord| {
        let (number, line) = lines.get(record.position()?.line() as usize - 1)?;
        let mut row = Row::new(*number, record.iter().map(|cell| cell.trim().to_owned()));
        // A header's empty cells show how wide the rows below it may be.
        if *number <= LINES_TRIED {
            row.cells.resize(record.len(), String::new());
        }
        row.is_indented = line.starts_with("  ") || line.starts_with('\t');
        Some(row)
    };
    let records = format.from_reader(text.as_bytes()).into_records();
    records.map_while(|record| row(record.ok()?)).collect()
}

/// A quote that is never closed would swallow every child after it.
fn check_quotes_are_closed(lines: &[Line], rows: &[Row]) -> Result<()> {
    let Some(last) = rows.last() else {
        return Ok(());
    };
    let rest = lines.iter().filter(|(number, _)| *number >= last.number);
    if rest.clone().count() > 1 && rest.flat_map(|(_, line)| line.matches('"')).count() % 2 == 1 {
        let error = Error::input("A double quote is opened and never closed.");
        return Err(last.fault(error).hint("Close it or delete it."));
    }
    Ok(())
}

/// Whether a separator gives the first line several cells, and most other lines as many.
fn is_separated(lines: &[Line]) -> bool {
    let lines = &lines[..lines.len().min(LINES_TRIED)];
    let rows = split(lines, commonest_separator(lines));
    let Some(first) = rows.first().filter(|first| !first.is_lone()) else { return false };
    2 * rows.iter().filter(|row| row.cells.len() == first.cells.len()).count() > rows.len()
}

/// Rows whose columns are lined up with spaces, or set off by dashes, if a header shows that they
/// are.
fn lined_up(lines: &[Line], options: &Options) -> Option<Vec<Row>> {
    let row = |(number, line): &Line| {
        let cells = line.split("  ").flat_map(|part| part.split(" - "));
        Row::new(*number, cells.map(tidy).filter(|cell| !cell.is_empty()))
    };
    let top: Vec<Row> = lines.iter().take(LINES_TRIED).map(row).collect();
    let is_of_cabins = |row: &Row| row.filled().all(signs::is_cabin_like);
    let place = header::recognize(&top, options).or_else(|| {
        let place = top.iter().position(|row| !row.is_lone())?;
        (is_of_cabins(&top[place]) && !lines[place].1.contains(" - ")).then_some(place)
    })?;
    if top[place].is_lone() || is_separated(&lines[place..]) {
        return None;
    }
    let starts = cell_starts(&lines[place].1);
    let placed = |line: &Line| {
        let mut placed = row(line);
        let own_starts = cell_starts(&line.1);
        // Where a cell is left empty, those after it are still under their headings.
        let are_lined_up = own_starts.iter().all(|start| starts.contains(start));
        if are_lined_up && own_starts.len() == placed.cells.len() {
            let under = |start| own_starts.iter().position(|own| own == start);
            let cell = |start| under(start).map_or("", |column| placed.cell(column)).to_owned();
            placed.cells = starts.iter().map(cell).collect();
        }
        placed
    };
    Some(lines.iter().map(placed).collect())
}

/// How many characters come before each of the cells that two spaces set apart.
fn cell_starts(line: &str) -> Vec<usize> {
    let mut starts = Vec::new();
    let mut spaces = 2;
    for (place, letter) in line.chars().enumerate() {
        if letter != ' ' && spaces >= 2 {
            starts.push(place);
        }
        spaces = if letter == ' ' { spaces + 1 } else { 0 };
    }
    starts
}
