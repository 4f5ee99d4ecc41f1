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
use crate::{limits, text};

pub fn read(sheet: &Sheet, options: &Options) -> Result<Reading> {
    let (rows, mut reading) = (&sheet.rows[..], Reading::default());
    let header = find_header(rows, options);
    let is_named = header.is_some_and(|place| header::has_a_name_heading(&rows[place]));
    let has_columns = options.names_a_column()
        || header.is_some_and(|place| !rows[place].is_lone() && !is_a_surname(sheet, place));
    if !options.names_a_column()
        && let Some(place) = header
        && let Some(lists) = side_by_side(rows, place)
    {
        for list in lists.into_iter().map(|columns| slice(rows, columns)) {
            let header = list.iter().position(|row| row.number == rows[place].number);
            table::read(&list, header, None, options, &mut reading)?;
        }
    } else if !options.names_a_column()
        && !is_named
        && options.header != Some(false)
        && let Some((place, cabins)) = cabin_columns(rows)
    {
        for (here, row) in rows.iter().enumerate() {
            if here < place || cabins.iter().all(|&column| row.cell(column).is_empty()) {
                reading.pass_over(row.number, A_TITLE);
            }
        }
        for column in cabins {
            let mut list = slice(&rows[place..], column..column + 1);
            list[0].cells[0].push(':');
            free_text::read(list, options, &mut reading)?;
        }
        reading.guess(Guess::Cabins, rows[place].number);
        reading.names_from = "a column for each cabin".to_owned();
    } else if !has_columns && let Some(lines) = cabin_rows(rows).or_else(|| as_lines(sheet)) {
        match find_header(&lines, options).filter(|&place| !is_a_title(&lines, place)) {
            Some(place) => table::read(&lines, Some(place), None, options, &mut reading)?,
            None => {
                reading.names_from = "the lines of a plain list".to_owned();
                free_text::read(lines, options, &mut reading)?;
            }
        }
    } else if let Some(place) = header.filter(|&place| has_columns || !is_a_title(rows, place)) {
        let unfolded = one_child_a_row(rows, place, options)?;
        table::read(
            unfolded.as_deref().unwrap_or(rows),
            header,
            sheet.separator,
            options,
            &mut reading,
        )?;
    } else if has_columns {
        table::read(rows, None, None, options, &mut reading)?;
    } else {
        let error = Error::input(
            "There is more than one column here, and no heading says which has the children's names.",
        );
        let row = rows.iter().find(|row| !row.is_lone()).unwrap_or(&rows[0]);
        let flags = if row.filled().count() > 2 && !row.first().contains(' ') {
            "--name-column 1 --name-column 2 --group-column 3"
        } else {
            "--name-column 1 --group-column 2"
        };
        return Err(row.fault(error).hint(format!(
            "Say which, as in {flags}. Give --name-column twice for first and last names."
        )));
    }
    Ok(reading)
}

fn find_header(rows: &[Row], options: &Options) -> Option<usize> {
    let recognised = header::recognise(rows, options);
    recognised.or_else(|| header::first_of_the_table(rows).filter(|_| options.header == Some(true)))
}

/// "Campers" alone is a title, and no header, above a gap, a cabin or several columns of words.
fn is_a_title(rows: &[Row], place: usize) -> bool {
    let is_no_child = |row: &Row| {
        row.after_gap
            || signs::is_cabin_like(row.first())
            || runs::labelled(row.first(), false).is_some()
            || (!row.is_lone() && row.lone_text().is_none())
    };
    signs::read(rows[place].first()) == Some(Sign::Campers)
        && rows.get(place + 1).is_some_and(is_no_child)
}

/// "Child, Zuri" at the top of a list of "Last, First" is no header.
fn is_a_surname(sheet: &Sheet, place: usize) -> bool {
    let row = &sheet.rows[place];
    sheet.is_prose
        && Phrase::of(row.cell(0)).is(&SURNAME_TOO)
        && row.filled().skip(1).all(|cell| Heading::of(cell).is_none())
}

/// Some of the columns, without the rows that are empty in them.
fn slice(rows: &[Row], columns: Range<usize>) -> Vec<Row> {
    let (mut sliced, mut after_gap) = (Vec::new(), false);
    for row in rows {
        let cells = row.cells.iter().take(columns.end).skip(columns.start);
        let part = row.with_cells(cells.cloned().collect());
        if part.filled().next().is_some() {
            sliced.push(Row {
                after_gap: after_gap || row.after_gap,
                ..part
            });
            after_gap = false;
        } else {
            after_gap = true;
        }
    }
    sliced
}

/// Each row as one cell, unless the sheet has several columns that could hold the names.
fn as_lines(sheet: &Sheet) -> Option<Vec<Row>> {
    let gap = if sheet.separator == Some(';') {
        "; "
    } else {
        ", "
    };
    // A number before the name is the list's own.
    let start = |row: &Row| {
        row.cells
            .iter()
            .position(|cell| has_letters(cell))
            .unwrap_or(0)
    };
    let cells = |row: &Row| {
        Row::new(
            0,
            row.cells[start(row)..]
                .iter()
                .filter(|cell| !cell.is_empty())
                .cloned(),
        )
    };
    let line = |row: &Row| Row {
        is_indented: row.is_indented || start(row) > 0,
        ..row.with_cells(vec![text::joined(cells(row).cells, gap)])
    };
    let lines = Vec::from_iter(sheet.rows.iter().map(line));
    let is_left_out =
        |row: &Row| row.after_gap && matches!(signs::read(row.first()), Some(Sign::LeftOut(_)));
    let listed = sheet
        .rows
        .iter()
        .zip(&lines)
        .take_while(|(row, _)| !is_left_out(row));
    let unclear = listed
        .filter(|(row, line)| !is_one_name(&cells(row), line.first()))
        .map(|(row, _)| cells(row));
    let unclear = Vec::from_iter(unclear);
    (unclear.is_empty()
        || (sheet.is_prose && (is_last_comma_first(&unclear) || runs::are_used(&lines))))
    .then_some(lines)
}

/// Whether what the separators cut up is a title, a cabin's line, or one name with things said of it.
fn is_one_name(row: &Row, line: &str) -> bool {
    let first = row.first();
    row.filled()
        .skip(1)
        .all(|cell| is_an_aside_after(first, cell) || Phrase::of(cell).is(&SUFFIX))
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
    let second = |row: &Row| {
        row.cell(1)
            .split(" (")
            .next()
            .unwrap_or_default()
            .to_owned()
    };
    let has_more = |row: &Row| {
        !row.filled()
            .skip(2)
            .all(|cell| is_an_aside_after(row.cell(1), cell) || Phrase::of(cell).is(&SUFFIX))
    };
    let given = count(&|row| is_given(&second(row)));
    let groups =
        count(&|row| signs::is_cabin_like(&second(row)) || second(row).contains(char::is_numeric));
    let all = rows.len();
    let distinct = HashSet::<_>::from_iter(rows.iter().map(second)).len();
    let are_in_order = 2 * count(&|row| starts_given(row) && row.cell(0).contains(' ')) > all
        || (all > 1 && count(&starts_given) == all && given == 0);
    count(&has_more) == 0
        && !are_in_order
        && (2 * given > all || (3 * distinct > 2 * all && 2 * groups <= all))
}

/// The columns of each list, where the same headings come again along the header.
fn side_by_side(rows: &[Row], place: usize) -> Option<Vec<Range<usize>>> {
    let header = &rows[place];
    let comes_again = |cell: &&str| {
        header
            .filled()
            .filter(|other| other.eq_ignore_ascii_case(cell))
            .count()
            > 1
    };
    let first = header.filled().find(comes_again)?;
    let starts: Vec<usize> = (0..header.cells.len())
        .filter(|&column| header.cell(column).eq_ignore_ascii_case(first))
        .collect();
    if starts.len() < 2 {
        return None;
    }
    let mut lists: Vec<Range<usize>> = starts.windows(2).map(|pair| pair[0]..pair[1]).collect();
    lists.push(*starts.last()?..usize::MAX);
    lists[0].start = 0;
    let headings = |list: &Range<usize>| -> Vec<Heading> {
        let cells = header.cells.iter().take(list.end).skip(list.start);
        let is_needed = |heading: &Heading| !matches!(heading, Heading::Other | Heading::Notes);
        cells
            .filter_map(|cell| Heading::of(cell))
            .filter(is_needed)
            .collect()
    };
    let shared = headings(&lists[0]);
    // A child's name and then a parent's have the same headings too, but none of these signs.
    let is_a_second_list = header.cell(starts[1] - 1).is_empty()
        || shared.contains(&Heading::Cabin)
        || shared.contains(&Heading::Team)
        || header.filled().any(|cell| Phrase::of(cell).is(&AGE))
        || rows[..place]
            .last()
            .is_some_and(|above| !above.is_lone() && above.filled().all(signs::is_cabin_like));
    let has_names = shared.iter().any(|heading| heading.names_someone());
    (has_names && is_a_second_list && lists.iter().all(|list| headings(list) == shared))
        .then_some(lists)
}

/// The row of cabins' names, and the columns that have children under them.
fn cabin_columns(rows: &[Row]) -> Option<(usize, Vec<usize>)> {
    let place = rows
        .iter()
        .take(TITLE_ROWS)
        .position(|row| !row.is_lone())?;
    let (top, body) = (&rows[place], &rows[place + 1..]);
    let below = |column: usize| {
        body.iter()
            .map(move |row| row.cell(column))
            .filter(|cell| has_letters(cell))
    };
    let is_used = |&column: &usize| match Heading::of(top.cell(column)) {
        Some(Heading::Notes) => false,
        None if has_letters(top.cell(column)) => true,
        _ => below(column).next().is_some(),
    };
    let columns =
        Vec::from_iter((0..rows.iter().map(|row| row.cells.len()).max()?).filter(is_used));
    let is_known = |heading: &str| {
        signs::is_cabin_like(heading) || signs::left_out(&Phrase::of(heading)).is_some()
    };
    let heads_children = |&column: &usize| {
        let (heading, mut seen) = (top.cell(column), HashSet::new());
        // In a column of each child's cabin, the top cell is only the first of several.
        let holds_cabins = below(column).next().is_some_and(|cell| {
            cell == heading || (signs::is_cabin_like(cell) && !Phrase::of(cell).is(&NATURE))
        });
        let is_above_full_names = !heading.contains(' ')
            && below(column).all(|cell| cell.contains(' ') && seen.insert(cell))
            && below(column).any(is_given);
        !holds_cabins
            && (is_known(heading)
                || (!heading.is_empty()
                    && Heading::of(heading).is_none()
                    && !is_given(heading)
                    && (top.filled().filter(|cell| is_known(cell)).count() > 1
                        || is_above_full_names)))
    };
    let fits = columns.len() > 1
        && !body.is_empty()
        && columns.iter().all(heads_children)
        && (top.filled().any(is_known) || !share_last_names(body, columns[0], columns[1]));
    fits.then_some((place, columns))
}

/// "Otters: Ana, Ben" for each row that has a cabin and then its children.
fn cabin_rows(rows: &[Row]) -> Option<Vec<Row>> {
    let wide = Vec::from_iter(rows.iter().filter(|row| !row.is_lone()));
    let rest = |row: &Row| text::joined(row.filled().skip(1), "\n");
    let has_children = |row: &&Row| {
        let is_a_child = |cell: &str| {
            runs::name_in(cell).is_some_and(|name| name.contains(' ') || is_given(&name))
        };
        // "Rivers, Ana" is no cabin.
        let is_sure =
            row.filled().count() > 2 || (signs::read(row.first()).is_some() && wide.len() > 1);
        signs::is_cabin_like(row.first())
            && (runs::is_a_run(&rest(row)) || (is_sure && row.filled().skip(1).all(is_a_child)))
    };
    let line = |row: &Row| {
        row.with_cells(vec![if row.is_lone() {
            row.first().to_owned()
        } else {
            format!("{}: {}", row.first(), rest(row))
        }])
    };
    (!wide.is_empty() && wide.iter().all(has_children)).then(|| rows.iter().map(line).collect())
}

/// The rows again, if a column such as "Campers" has a whole cabin in each cell.
fn one_child_a_row(rows: &[Row], place: usize, options: &Options) -> Result<Option<Vec<Row>>> {
    let (table, mut cabins) = (RosterTable::at(rows, Some(place)), HashSet::new());
    let Ok(columns) = table.columns(options) else {
        return Ok(None);
    };
    let (&[names], Some(group)) = (&columns.names[..], columns.group) else {
        return Ok(None);
    };
    let heading = table.heading(names).to_lowercase();
    if !(heading.ends_with('s') || heading == "children")
        || !table
            .sample()
            .iter()
            .any(|row| runs::is_a_run(row.cell(names)))
        || !table.body.iter().all(|row| cabins.insert(row.cell(group)))
    {
        return Ok(None);
    }
    let mut unfolded = rows[..=place].to_vec();
    for row in table.body {
        for item in runs::items(row.cell(names)) {
            let mut cells = vec![String::new(); names.max(group) + 1];
            (cells[names], cells[group]) = (item, row.cell(group).to_owned());
            unfolded.push(row.with_cells(cells));
        }
        limits::check_roster(unfolded.len(), 0, 0)?;
    }
    Ok(Some(unfolded))
}
