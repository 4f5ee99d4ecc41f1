//! The ways that a sheet is laid out. Each hands all of its rows on, as tables or as free text.

use std::collections::HashSet;
use std::ops::Range;

use super::columns::{RosterTable, share_last_names};
use super::grid::{Row, Sheet};
use super::header::{self, Heading, TITLE_ROWS};
use super::name_cell::{is_an_aside_after, without_list_mark};
use super::reading::{Guess, Reading};
use super::signs::{self, A_TITLE, Sign};
use super::vocabulary::*;
use super::{Options, free_text, runs, table};
use crate::error::{Error, Result};
use crate::message::Message;
use crate::{limits, text};

pub fn read(sheet: &Sheet, options: &Options) -> Result<Reading> {
    let rows = &sheet.rows[..];
    let mut reading = Reading::default();
    let header = find_header(rows, options);
    let is_told = options.names_a_column();
    let is_named = header.is_some_and(|place| header::has_a_name_heading(&rows[place]));
    let has_columns = is_told
        || header.is_some_and(|place| !rows[place].is_lone() && !is_a_surname(sheet, place));
    let may_be_across = !is_told && !is_named && options.header != Some(false);
    if let Some(place) = header.filter(|_| !is_told)
        && let Some(lists) = side_by_side(rows, place)
    {
        for columns in lists {
            let list = slice(rows, columns);
            let header = list.iter().position(|row| row.number == rows[place].number);
            table::read(&list, header, None, options, &mut reading)?;
        }
    } else if may_be_across && let Some((place, cabins)) = cabin_columns(rows) {
        read_cabin_columns(rows, place, &cabins, options, &mut reading)?;
    } else if !has_columns && let Some(lines) = cabin_rows(rows).or_else(|| as_lines(sheet)) {
        reading.names_from = "the lines of a plain list".to_owned();
        match find_header(&lines, options).filter(|&place| !is_a_title(&lines, place)) {
            None => free_text::read(lines, options, &mut reading)?,
            header => table::read(&lines, header, None, options, &mut reading)?,
        }
    } else if has_columns || header.is_some_and(|place| !is_a_title(rows, place)) {
        let unfolded = one_child_a_row(rows, header, options)?;
        let rows = unfolded.as_deref().unwrap_or(rows);
        table::read(rows, header, sheet.separator, options, &mut reading)?;
    } else {
        return Err(unclear(rows.iter().find(|row| !row.is_lone()).unwrap_or(&rows[0])));
    }
    Ok(reading)
}

/// `place` is the row of the cabins' names, and each of `cabins` is a column of children.
fn read_cabin_columns(
    rows: &[Row],
    place: usize,
    cabins: &[usize],
    options: &Options,
    reading: &mut Reading,
) -> Result<()> {
    for (here, row) in rows.iter().enumerate() {
        if here < place || cabins.iter().all(|&column| row.cell(column).is_empty()) {
            reading.pass_over(row.number, A_TITLE);
        }
    }
    for &column in cabins {
        let mut list = slice(&rows[place..], column..column + 1);
        // The colon makes a heading of the top cell.
        list[0].cells[0].push(':');
        free_text::read(list, options, reading)?;
    }
    reading.guess(Guess::Cabins, rows[place].number);
    reading.names_from = "a column for each cabin".to_owned();
    Ok(())
}

/// The hint guesses no column of cabins, since a parent's name may be there.
fn unclear(row: &Row) -> Error {
    let message = "There is more than one column here, \
                   and no heading says which has the children's names.";
    let hint = "Give its number, as in --name-column 1. \
                If first and last names are apart, give --name-column for each, first names first. \
                If a column has cabins, add --group-column and its number.";
    row.refuse(message, Message::about_typing(hint))
}

fn find_header(rows: &[Row], options: &Options) -> Option<usize> {
    let recognized = header::recognize(rows, options);
    recognized.or_else(|| header::first_of_the_table(rows).filter(|_| options.header == Some(true)))
}

/// "Campers" alone is a title, and no header, above a gap, a cabin or several columns of words.
fn is_a_title(rows: &[Row], place: usize) -> bool {
    let is_no_child = |row: &Row| {
        row.after_gap
            || signs::is_cabin_like(row.first())
            || runs::labeled(row.first(), runs::Among::AnyLines).is_some()
            || (!row.is_lone() && row.lone_text().is_none())
    };
    signs::read(rows[place].first()) == Some(Sign::Campers)
        && rows.get(place + 1).is_some_and(is_no_child)
}

/// "Child, Zuri" at the top of a list of "Last, First" is no header.
fn is_a_surname(sheet: &Sheet, place: usize) -> bool {
    let row = &sheet.rows[place];
    sheet.is_prose
        && SURNAME_TOO.matches(row.cell(0))
        && row.filled().skip(1).all(|cell| Heading::of(cell).is_none())
}

/// Some of the columns, without the rows that are empty in them.
fn slice(rows: &[Row], columns: Range<usize>) -> Vec<Row> {
    let mut sliced = Vec::new();
    let mut after_gap = false;
    for row in rows {
        let cells = row.cells.iter().take(columns.end).skip(columns.start);
        let mut part = row.with_cells(cells.cloned().collect());
        if part.width() == 0 {
            after_gap = true;
            continue;
        }
        part.after_gap |= after_gap;
        after_gap = false;
        sliced.push(part);
    }
    sliced
}

/// Each row as one cell, unless the sheet has several columns that could hold the names.
fn as_lines(sheet: &Sheet) -> Option<Vec<Row>> {
    let gap = format!("{} ", sheet.separator.filter(|separator| *separator == ';').unwrap_or(','));
    let mut lines = Vec::new();
    let mut unclear = Vec::new();
    let mut is_left_out = false;
    for row in &sheet.rows {
        // A number before the name is the list's own.
        let start = row.cells.iter().position(|text| has_letters(text)).unwrap_or(0);
        let filled = row.cells[start..].iter().filter(|cell| !cell.is_empty());
        let cells = Row::new(0, filled.cloned());
        let mut line = row.with_cells(vec![cells.cells.join(&gap)]);
        line.is_indented |= start > 0;
        is_left_out |= row.after_gap && signs::starts_a_section(row.first());
        if !is_left_out && !is_one_name(&cells, line.first()) {
            unclear.push(cells);
        }
        lines.push(line);
    }
    let is_prose = || sheet.is_prose && (is_last_comma_first(&unclear) || runs::are_used(&lines));
    if unclear.is_empty() || is_prose() { Some(lines) } else { None }
}

/// Whether the cells after this one only say things of the name in it.
fn ends_the_name(row: &Row, column: usize) -> bool {
    let mut rest = row.filled().skip(column + 1);
    rest.all(|cell| is_an_aside_after(row.cell(column), cell) || SUFFIX.matches(cell))
}

/// Whether what the separators cut up is a title, a cabin's line, or one name with things said of
/// it.
fn is_one_name(row: &Row, line: &str) -> bool {
    let first = row.first();
    ends_the_name(row, 0)
        || first.matches('(').count() > first.matches(')').count()
        || first.contains(" - ")
        || first.contains(':')
        || signs::read(line).is_some()
        || (signs::is_a_title(line) && !row.filled().any(signs::is_cabin_like))
}

/// "Silva, Ana" on every line, as against "Ana, Otters": groups repeat, or are plurals or numbered.
fn is_last_comma_first(rows: &[Row]) -> bool {
    let count = |test: &dyn Fn(&Row) -> bool| rows.iter().filter(|row| test(row)).count();
    let starts_given = |row: &Row| is_given(without_list_mark(row.cell(0)).unwrap_or(row.cell(0)));
    let seconds: Vec<_> = rows.iter().flat_map(|row| row.cell(1).split(" (").next()).collect();
    let is_a_group = |cell: &&&str| signs::is_cabin_like(cell) || cell.contains(char::is_numeric);
    let groups = seconds.iter().filter(is_a_group).count();
    let given = seconds.iter().filter(|cell| is_given(cell)).count();
    let all = rows.len();
    let distinct = seconds.iter().collect::<HashSet<_>>().len();
    let are_in_order = 2 * count(&|row| starts_given(row) && row.cell(0).contains(' ')) > all
        || (all > 1 && count(&starts_given) == all && given == 0);
    let are_first_names = 2 * given > all || (3 * distinct > 2 * all && 2 * groups <= all);
    are_first_names && !are_in_order && rows.iter().all(|row| ends_the_name(row, 1))
}

/// The columns of each list, where the same headings come again along the header.
fn side_by_side(rows: &[Row], place: usize) -> Option<Vec<Range<usize>>> {
    let header = &rows[place];
    let places = |heading: &str| {
        let is_it = |&column: &usize| header.cell(column).eq_ignore_ascii_case(heading);
        (0..header.cells.len()).filter(is_it).collect()
    };
    let starts = header.filled().map(places).find(|all: &Vec<usize>| all.len() > 1)?;
    let mut lists: Vec<Range<usize>> = starts.windows(2).map(|pair| pair[0]..pair[1]).collect();
    lists.push(*starts.last()?..usize::MAX);
    lists[0].start = 0;
    let headings = |list: &Range<usize>| -> Vec<Heading> {
        let cells = header.cells.iter().take(list.end).skip(list.start);
        let is_needed = |heading: &Heading| !matches!(heading, Heading::Other | Heading::Notes);
        cells.filter_map(|text| Heading::of(text)).filter(is_needed).collect()
    };
    let shared = headings(&lists[0]);
    let are_cabins = |row: &Row| !row.is_lone() && row.filled().all(signs::is_cabin_like);
    // A child's name and then a parent's have the same headings too, but none of these signs.
    let is_a_second_list = header.cell(starts[1] - 1).is_empty()
        || shared.contains(&Heading::Cabin)
        || shared.contains(&Heading::Team)
        || header.filled().any(|cell| AGE.matches(cell))
        || rows[..place].last().is_some_and(are_cabins);
    let has_names = shared.iter().any(|heading| heading.names_someone());
    let are_alike = lists.iter().all(|list| headings(list) == shared);
    if has_names && is_a_second_list && are_alike { Some(lists) } else { None }
}

/// The row of cabins' names, and the columns that have children under them.
fn cabin_columns(rows: &[Row]) -> Option<(usize, Vec<usize>)> {
    let place = rows.iter().take(TITLE_ROWS).position(|row| !row.is_lone())?;
    let top = &rows[place];
    let body = &rows[place + 1..];
    let below = |column: usize| {
        let cells = body.iter().map(move |row| row.cell(column));
        cells.filter(|cell| has_letters(cell))
    };
    let is_used = |&column: &usize| match Heading::of(top.cell(column)) {
        Some(Heading::Notes) => false,
        None if has_letters(top.cell(column)) => true,
        _ => below(column).next().is_some(),
    };
    let columns: Vec<_> =
        (0..rows.iter().map(|row| row.cells.len()).max()?).filter(is_used).collect();
    let heads_children = |&column: &usize| {
        is_a_cabins_column(top, top.cell(column), &below(column).collect::<Vec<_>>())
    };
    let fits = columns.len() > 1
        && !body.is_empty()
        && columns.iter().all(heads_children)
        && (top.filled().any(heads_a_known_list)
            || !share_last_names(body, columns[0], columns[1]));
    if fits { Some((place, columns)) } else { None }
}

/// A cabin, or a list such as "Staff" that is left out.
fn heads_a_known_list(heading: &str) -> bool {
    signs::is_cabin_like(heading) || signs::left_out(&Phrase::of(heading)).is_some()
}

/// Whether `heading`, in the row `top`, names a cabin whose children are `below`.
fn is_a_cabins_column(top: &Row, heading: &str, below: &[&str]) -> bool {
    // In a column of each child's cabin, the top cell is only the first of several.
    let holds_cabins = below.first().is_some_and(|&cell| {
        cell == heading || (signs::is_cabin_like(cell) && !NATURE.matches(cell))
    });
    if holds_cabins {
        return false;
    }
    if heads_a_known_list(heading) {
        return true;
    }
    let is_unknown = !heading.is_empty() && Heading::of(heading).is_none() && !is_given(heading);
    let is_among_cabins = top.filled().filter(|cell| heads_a_known_list(cell)).count() > 1;
    let mut seen = HashSet::new();
    let is_above_full_names = !heading.contains(' ')
        && below.iter().all(|cell| cell.contains(' ') && seen.insert(cell))
        && below.iter().any(|cell| is_given(cell));
    is_unknown && (is_among_cabins || is_above_full_names)
}

/// "Otters: Ana, Ben" for each row that has a cabin and then its children.
fn cabin_rows(rows: &[Row]) -> Option<Vec<Row>> {
    let wide: Vec<_> = rows.iter().filter(|row| !row.is_lone()).collect();
    let rest = |row: &Row| text::joined(row.filled().skip(1), "\n");
    let has_children = |row: &&Row| {
        // "Rivers, Ana" is no cabin.
        let is_sure = row.width() > 2 || (signs::read(row.first()).is_some() && wide.len() > 1);
        signs::is_cabin_like(row.first())
            && (runs::is_a_run(&rest(row))
                || (is_sure && row.filled().skip(1).all(runs::names_a_child)))
    };
    let line = |row: &Row| match rest(row).as_str() {
        "" => row.with_cells(vec![row.first().to_owned()]),
        rest => row.with_cells(vec![format!("{}: {rest}", row.first())]),
    };
    if wide.is_empty() || !wide.iter().all(has_children) {
        return None;
    }
    Some(rows.iter().map(line).collect())
}

/// The rows again, if a column such as "Campers" has a whole cabin in each cell.
fn one_child_a_row(rows: &[Row], at: Option<usize>, options: &Options) -> Result<Option<Vec<Row>>> {
    let table = RosterTable::at(rows, at);
    let mut cabins = HashSet::new();
    let columns = table.columns(options).ok();
    let found = columns.as_ref().map(|columns| (&columns.names[..], columns.group, at));
    let Some((&[names], Some(group), Some(place))) = found else {
        return Ok(None);
    };
    let heading = table.heading(names).to_lowercase();
    let is_plural = heading.ends_with('s') || heading == "children";
    let has_runs = table.sample().iter().any(|row| runs::is_a_run(row.cell(names)));
    if !is_plural || !has_runs || !table.body.iter().all(|row| cabins.insert(row.cell(group))) {
        return Ok(None);
    }
    let mut unfolded = rows[..=place].to_vec();
    for row in table.body {
        for item in runs::items(row.cell(names)) {
            let mut cells = vec![String::new(); names.max(group) + 1];
            cells[names] = item;
            cells[group] = row.cell(group).to_owned();
            unfolded.push(row.with_cells(cells));
        }
        limits::check_roster(unfolded.len(), 0, 0)?;
    }
    Ok(Some(unfolded))
}
