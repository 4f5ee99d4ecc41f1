//! Cutting a text file into cells: separated values, lined-up columns, or whole lines.

use std::collections::HashSet;
use std::io::Read;

use super::grid::{Row, Sheet, tidy, without_entities};
use super::name_cell::{is_an_aside_after, without_list_mark};
use super::vocabulary::{GIVEN_NAME, HEALTH, Phrase, SUFFIX, SURNAME_TOO, is_number};
use super::{Options, header, runs, signs};
use crate::error::{Error, Result};
use crate::input::Lines;
use crate::limits;

/// Where two would do equally well, the later is taken.
const SEPARATORS: [u8; 4] = *b",|;\t";
/// How many lines are tried with each separator, in search of a header.
const LINES_TRIED: usize = 100;

type Line = (usize, String);

pub fn read(file: impl Read, options: &Options, guesses: &mut Vec<String>) -> Result<Sheet> {
    let mut source = Lines::new(file, options.encoding)?.detecting_other_encodings();
    let mut lines = filled_lines(&mut source)?;
    if let Some(encoding) = source.doubtful_encoding() {
        guesses.push(format!(
            "The file was read as {}: if a name looks wrong, name another encoding with --encoding.",
            encoding.name()
        ));
    }
    // Excel's own hint. The separator shows in the header just as well.
    if lines
        .first()
        .is_some_and(|(_, line)| line.len() <= 7 && line.to_lowercase().contains("sep="))
    {
        lines.remove(0);
    }
    spell_out_ditto_marks(&mut lines);
    Ok(Sheet {
        name: None,
        rows: rows(&lines, options)?,
    })
}

/// The lines that have more in them than separators, within the limits.
fn filled_lines(source: &mut Lines<impl Read>) -> Result<Vec<Line>> {
    let (mut lines, mut cells, mut bytes) = (Vec::new(), 0, 0);
    for line in source {
        let (number, line) = line?;
        let filled = line.trim_end_matches([',', '|', ';', '\t', ' ']);
        if !filled.is_empty() {
            cells += 1 + filled
                .bytes()
                .filter(|byte| SEPARATORS.contains(byte))
                .count();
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
        let mut cells = line.split(SEPARATORS.map(char::from));
        cells.all(|cell| cell.trim() == "\"" || !cell.contains('"'))
    };
    if lines
        .iter()
        .all(|(_, line)| !is_unpaired(line) || is_a_ditto(line))
    {
        for (_, line) in lines
            .iter_mut()
            .filter(|(_, line)| line.contains('"') && is_a_ditto(line))
        {
            *line = line.replace('"', "〃");
        }
    }
}

fn rows(lines: &[Line], options: &Options) -> Result<Vec<Row>> {
    if let Some(separator) = separator_of_the_header(lines, options) {
        return separated(lines, separator);
    }
    if let Some(rows) = lined_up(lines, options) {
        return Ok(rows);
    }
    let separator = commonest_separator(lines);
    let mut rows = separated(lines, separator)?;
    if !options.name_columns.is_empty() || options.group_column.is_some() {
        return Ok(rows);
    }
    let line_of = |row: &Row| {
        let place = lines.partition_point(|(number, _)| *number < row.number);
        lines.get(place).map_or("", |(_, line)| line.as_str())
    };
    let gap = if separator == b';' { "; " } else { ", " };
    let whole = |row: &Row| crate::text::joined(row.filled(), gap);
    let wide: Vec<&Row> = rows.iter().filter(|row| !row.is_lone()).collect();
    if wide.first().is_some_and(|top| {
        top.filled().all(signs::is_cabin_like) && !runs::is_labelled(&whole(top))
    }) {
        return Ok(rows);
    }
    let is_prose = wide.iter().all(|row| line_of(row).contains(gap));
    let is_a_list = wide
        .iter()
        .all(|row| is_one_name(row) || runs::is_labelled(&tidy(&whole(row))))
        && (is_prose
            || wide.len() < rows.len()
            || wide
                .iter()
                .any(|row| row.cell(0).contains(':') || Phrase::of(row.cell(1)).has(&HEALTH)))
        && !wide
            .iter()
            .any(|row| row.cell(0).is_empty() || is_number(row.cell(0)));
    let is_in_runs = || is_prose && runs::are_used(rows.iter().map(|row| tidy(&whole(row))));
    if wide.is_empty() || is_a_list || (is_prose && is_last_comma_first(&wide)) || is_in_runs() {
        for row in &mut rows {
            let line = line_of(row);
            let is_indented = line.starts_with("  ") || line.starts_with('\t');
            row.cells = if is_indented {
                vec![String::new(), whole(row)]
            } else {
                vec![whole(row)]
            };
        }
    }
    Ok(rows)
}

/// The one that is on the most lines. The end of an entity is no separator.
fn commonest_separator(lines: &[Line]) -> u8 {
    let mut uses = SEPARATORS.map(|separator| (separator, 0));
    for (_, line) in lines {
        let plain = without_entities(line);
        for (separator, count) in &mut uses {
            *count += usize::from(plain.trim().as_bytes().contains(separator));
        }
    }
    let commonest = uses.into_iter().max_by_key(|&(_, count)| count);
    commonest.map_or(b',', |(separator, _)| separator)
}

/// The separator that gives the most convincing header of more than one cell.
fn separator_of_the_header(lines: &[Line], options: &Options) -> Option<u8> {
    let lines = &lines[..lines.len().min(LINES_TRIED)];
    let score = |separator: u8| {
        let rows = split(lines, separator);
        let header = &rows[header::recognise(&rows, options)?];
        let wide: Vec<&Row> = rows.iter().filter(|row| !row.is_lone()).collect();
        let is_a_surname = Phrase::of(header.cell(0)).is(&SURNAME_TOO)
            && !header::is_a_whole_header(header)
            && lines
                .iter()
                .all(|(_, line)| !line.contains(',') || line.contains(", "))
            && is_last_comma_first(&wide);
        (!header.is_lone() && !is_a_surname).then(|| (header::score(header, options), separator))
    };
    let best = SEPARATORS
        .into_iter()
        .filter_map(score)
        .max_by_key(|(score, _)| *score);
    best.map(|(_, separator)| separator)
}

fn split(lines: &[Line], separator: u8) -> Vec<Row> {
    // A space before an opening quote would make it part of the cell.
    let padded = format!("{} \"", char::from(separator));
    let text: String = lines
        .iter()
        .flat_map(|(_, line)| [line.as_str(), "\n"])
        .collect();
    let text = text.replace(&padded, &padded.replace(' ', ""));
    let reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let row = |record: csv::StringRecord| {
        // A record's position is that of the blank lines before it.
        let (line, byte) = record.position().map_or((1, 0), |position| {
            (position.line() as usize, position.byte() as usize)
        });
        let blank = text.as_bytes()[byte..]
            .iter()
            .take_while(|&&byte| byte == b'\n')
            .count();
        let number = lines.get(line + blank - 1).map_or(0, |(number, _)| *number);
        let mut row = Row::new(number, record.iter().map(|cell| cell.trim().to_owned()));
        // A header's empty cells show how wide the rows below it may be.
        if line <= LINES_TRIED {
            row.cells.resize(record.len(), String::new());
        }
        row
    };
    reader
        .into_records()
        .map_while(|record| record.ok())
        .map(row)
        .collect()
}

/// Refuses a quote that is never closed, which would swallow every child after it.
fn separated(lines: &[Line], separator: u8) -> Result<Vec<Row>> {
    let rows = split(lines, separator);
    let Some(last) = rows.last() else {
        return Ok(rows);
    };
    let rest = lines
        .iter()
        .filter(|(number, line)| *number >= last.number && !line.trim().is_empty());
    if rest.clone().count() > 1 && rest.flat_map(|(_, line)| line.matches('"')).count() % 2 == 1 {
        return Err(last
            .fault(Error::input("A double quote is opened and never closed."))
            .hint("Close it or delete it."));
    }
    Ok(rows)
}

/// Rows whose columns are lined up with spaces, or set off by dashes, if a header shows that they are.
fn lined_up(lines: &[Line], options: &Options) -> Option<Vec<Row>> {
    let row = |(number, line): &Line| {
        let cells = line
            .split("  ")
            .flat_map(|part| part.split(" - "))
            .map(tidy);
        Row::new(*number, cells.filter(|cell| !cell.is_empty()))
    };
    let top: Vec<Row> = lines.iter().take(LINES_TRIED).map(row).collect();
    let is_of_cabins = |row: &Row| row.filled().all(signs::is_cabin_like);
    let place = header::recognise(&top, options).or_else(|| {
        top.iter()
            .position(|row| !row.is_lone())
            .filter(|&place| is_of_cabins(&top[place]) && !lines[place].1.contains(" - "))
    })?;
    if top[place].is_lone() {
        return None;
    }
    let starts = cell_starts(&lines[place].1);
    let placed = |line: &Line| {
        let (cells, own_starts) = (row(line).cells, cell_starts(&line.1));
        let columns: Option<Vec<usize>> = own_starts
            .iter()
            .map(|start| starts.binary_search(start).ok())
            .collect();
        // Where a cell is left empty, those after it are still under their headings.
        match columns.filter(|columns| columns.len() == cells.len()) {
            Some(columns) => {
                let mut spread = vec![String::new(); columns.last().map_or(0, |last| last + 1)];
                for (column, cell) in columns.into_iter().zip(cells) {
                    spread[column] = cell;
                }
                Row::new(line.0, spread)
            }
            None => Row::new(line.0, cells),
        }
    };
    Some(lines.iter().map(placed).collect())
}

/// How many characters come before each of the cells that two spaces set apart.
fn cell_starts(line: &str) -> Vec<usize> {
    let (mut starts, mut spaces) = (Vec::new(), 2);
    for (place, letter) in line.chars().enumerate() {
        if letter != ' ' && spaces >= 2 {
            starts.push(place);
        }
        spaces = if letter == ' ' { spaces + 1 } else { 0 };
    }
    starts
}

/// Whether what the separators cut up is a title, or one name with things said of it.
fn is_one_name(row: &Row) -> bool {
    let first = row.filled().next().unwrap_or_default();
    let whole = crate::text::joined(row.filled(), ", ");
    let is_an_aside = |cell: &str| is_an_aside_after(first, cell) || Phrase::of(cell).is(&SUFFIX);
    let is_cut_in_a_remark =
        first.matches('(').count() > first.matches(')').count() || first.contains(" - ");
    row.filled().skip(1).all(is_an_aside)
        || is_cut_in_a_remark
        || first
            .split_once(':')
            .is_some_and(|(label, _)| signs::left_out(&Phrase::of(label)).is_some())
        || (signs::is_a_title(&whole) && !row.filled().any(signs::is_cabin_like))
}

/// "Silva, Ana" on every line, as against "Ana, Otters": groups repeat, or are plurals or numbered.
fn is_last_comma_first(rows: &[&Row]) -> bool {
    let (mut seconds, mut given_firsts, mut full_firsts) = (Vec::new(), 0, 0);
    for row in rows.iter().filter(|row| !is_one_name(row)) {
        let (first, second) = (row.cell(0), row.cell(1));
        let is_an_aside =
            |cell: &str| is_an_aside_after(second, cell) || Phrase::of(cell).is(&SUFFIX);
        if !row.filled().skip(2).all(is_an_aside) {
            return false;
        }
        let first = without_list_mark(first).unwrap_or(first);
        if Phrase::of(first).starts_with(&GIVEN_NAME) {
            given_firsts += 1;
            full_firsts += usize::from(first.contains(' '));
        }
        seconds.push(second.split(" (").next().unwrap_or(second));
    }
    let count = seconds.len();
    let given = seconds
        .iter()
        .filter(|part| Phrase::of(part).starts_with(&GIVEN_NAME))
        .count();
    let distinct = seconds.iter().collect::<HashSet<_>>().len();
    let is_group_like = |part: &&&str| {
        signs::is_cabin_like(part) || part.contains(|letter: char| letter.is_ascii_digit())
    };
    let groups = seconds.iter().filter(is_group_like).count();
    let are_in_order =
        2 * full_firsts > count || (count > 1 && given_firsts == count && given == 0);
    !are_in_order && (2 * given > count || (3 * distinct > 2 * count && 2 * groups <= count))
}
