//! The ways that a sheet is laid out. Each declines, or hands all of its rows on as plain tables.

use std::collections::HashSet;
use std::ops::Range;

use super::columns::{RosterTable, share_last_names};
use super::grid::{Row, Sheet};
use super::header::{self, Heading, TITLE_ROWS};
use super::reading::{Guess, Reading};
use super::signs::{self, A_TITLE};
use super::vocabulary::*;
use super::{Options, name_cell, runs, table};
use crate::error::Result;
use crate::limits;

pub fn read(sheet: Sheet, options: &Options) -> Result<Reading> {
    let mut reading = Reading::default();
    let (is_text, rows) = (sheet.name.is_none(), sheet.rows);
    let has_column_flags = !options.name_columns.is_empty() || options.group_column.is_some();
    let header = find_header(&rows, is_text, options);
    let names_a_column = header.is_some_and(|place| header::has_a_name_heading(&rows[place]));
    let is_free = !has_column_flags && options.header != Some(false);
    if is_free
        && let Some(place) = header
        && let Some(lists) = side_by_side(&rows, place)
    {
        reading.guess(Guess::SideBySide);
        for columns in lists {
            let list = slice(&rows, columns);
            let header = list.iter().position(|row| row.number == rows[place].number);
            table::read(&list, header, false, options, &mut reading)?;
        }
    } else if is_free
        && !names_a_column
        && let Some((place, cabins)) = cabin_columns(&rows)
    {
        for title in &rows[..place] {
            reading.pass_over(title.number, A_TITLE);
        }
        for row in rows.iter().filter(|row| {
            cabins.iter().all(|&column| row.cell(column).is_empty())
                && row.number > rows[place].number
        }) {
            reading.pass_over(row.number, "no name");
        }
        reading.guess(Guess::CabinColumns(rows[place].cell(cabins[0]).to_owned()));
        for column in cabins {
            let mut list = slice(&rows[place..], column..column + 1);
            list[0].cells[0].push(':');
            table::read(&list, None, false, &Options::default(), &mut reading)?;
        }
        reading.names_from = "a column for each cabin".to_owned();
        reading.groups_from = Some("the headings above them".to_owned());
    } else if !has_column_flags
        && header.is_none()
        && let Some(list) = cabin_rows(&rows)
    {
        reading.guess(Guess::SeveralOnALine(rows[0].number));
        table::read(&list, None, false, options, &mut reading)?;
        reading.names_from = "a row for each cabin".to_owned();
    } else if !has_column_flags && rows.iter().all(Row::is_lone) && (is_text || header.is_none()) {
        let is_turned = rows
            .iter()
            .any(|row| row.filled().any(|cell| cell.contains(", ")));
        let list = runs::unfold_lines(as_plain_list(rows), &mut reading);
        let header = find_header(&list, is_text, options);
        let is_turned = is_turned && list.iter().any(|row| row.cell(0).contains(", "));
        table::read(&list, header, false, options, &mut reading)?;
        if header.is_none() && is_text {
            let turned = if is_turned {
                ", as \"Last, First\""
            } else {
                ""
            };
            reading.names_from = format!("the lines of a plain list{turned}");
        }
    } else {
        let unfolded =
            header.and_then(|place| one_child_a_row(&rows, place, options, &mut reading));
        table::read(
            unfolded.as_deref().unwrap_or(&rows),
            header,
            is_text,
            options,
            &mut reading,
        )?;
    }
    Ok(reading)
}

fn find_header(rows: &[Row], is_text: bool, options: &Options) -> Option<usize> {
    // In a text file, "Campers" alone above several columns is a title.
    let is_a_title = |&place: &usize| {
        let is_wide = |row: &Row| {
            row.filled()
                .filter(|cell| has_letters(cell))
                .nth(1)
                .is_some()
        };
        is_text
            && rows[place].is_lone()
            && rows[place..].iter().any(is_wide)
            && !options
                .name_columns
                .iter()
                .any(|column| column.eq_ignore_ascii_case(rows[place].cell(0)))
    };
    let recognised = header::recognise(rows, options).filter(|place| !is_a_title(place));
    match options.header {
        Some(true) => recognised.or_else(|| header::first_of_the_table(rows)),
        _ => recognised,
    }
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

/// Moves every line to the first column. Where indenting sets children under headings, it is a bullet.
fn as_plain_list(mut rows: Vec<Row>) -> Vec<Row> {
    let column = |row: &Row| row.cells.iter().take_while(|cell| cell.is_empty()).count();
    let margin = rows.iter().map(column).min().unwrap_or_default();
    let indented = rows.iter().filter(|row| column(row) > margin).count();
    let is_outer_a_child =
        |row: &Row| column(row) == margin && Phrase::of(row.cell(margin)).starts_with(&GIVEN_NAME);
    let is_an_outline = 2 * indented >= rows.len() && !rows.iter().any(is_outer_a_child);
    for row in &mut rows {
        let place = column(row);
        let line = row.cell(place);
        let needs_a_bullet = is_an_outline
            && place > margin
            && name_cell::without_list_mark(line).is_none()
            && !line.ends_with(':');
        row.cells = vec![if needs_a_bullet {
            format!("• {line}")
        } else {
            line.to_owned()
        }];
    }
    rows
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
    let width = rows.iter().map(|row| row.cells.len()).max()?;
    let below = |column: usize| {
        body.iter()
            .map(move |row| row.cell(column))
            .filter(|cell| has_letters(cell))
    };
    let is_used = |&column: &usize| {
        let heading = top.cell(column);
        let is_beside_the_names =
            Heading::of(heading) == Some(Heading::Notes) || Phrase::of(heading).is(&AGE);
        let is_an_empty_cabin = has_letters(heading) && Heading::of(heading).is_none();
        !is_beside_the_names && (below(column).next().is_some() || is_an_empty_cabin)
    };
    let columns: Vec<usize> = (0..width).filter(is_used).collect();
    let headings = || columns.iter().map(|&column| top.cell(column));
    let is_left_out = |heading: &str| signs::left_out(&Phrase::of(heading)).is_some();
    let could_be_a_cabin = |heading: &str| {
        is_left_out(heading)
            || signs::is_cabin_like(heading)
            || (!heading.is_empty()
                && Heading::of(heading).is_none()
                && !Phrase::of(heading).has(&GIVEN_NAME))
    };
    let cabins = headings()
        .filter(|heading| signs::is_cabin_like(heading))
        .count();
    // In a column of each child's cabin, the top cell is only the first of several.
    let holds_cabins = |&column: &usize| {
        below(column).next().is_some_and(|cell| {
            cell == top.cell(column)
                || (signs::is_cabin_like(cell) && !Phrase::of(cell).is(&NATURE))
        })
    };
    let is_unlike_a_full_name = |heading: &str| {
        !heading.contains(' ') || signs::is_cabin_like(heading) || is_left_out(heading)
    };
    let heads_full_names = headings().all(is_unlike_a_full_name)
        && columns
            .iter()
            .all(|&column| below(column).all(|cell| cell.contains(' ')));
    let lists_children = |&column: &usize| {
        let mut seen = HashSet::new();
        below(column).all(|cell| seen.insert(cell))
            && seen.len() > 1
            && seen
                .iter()
                .any(|cell| Phrase::of(cell).starts_with(&GIVEN_NAME))
    };
    if columns.len() < 2
        || body.is_empty()
        || !headings().all(could_be_a_cabin)
        || columns.iter().any(holds_cabins)
    {
        return None;
    }
    let are_peers =
        columns.iter().all(lists_children) && !share_last_names(body, columns[0], columns[1]);
    let fits = cabins > 1 || (heads_full_names && (cabins == 1 || are_peers));
    fits.then_some((place, columns))
}

/// A plain list, from rows that each have a cabin and then its children.
fn cabin_rows(rows: &[Row]) -> Option<Vec<Row>> {
    let wide: Vec<&Row> = rows.iter().filter(|row| !row.is_lone()).collect();

    let is_a_label =
        |cell: &str| signs::is_cabin_like(cell) || signs::left_out(&Phrase::of(cell)).is_some();
    if wide.is_empty() || !wide.iter().all(|row| is_a_label(row.cell(0))) {
        return None;
    }
    let all: Vec<&str> = wide.iter().flat_map(|row| row.filled().skip(1)).collect();
    if all.len() > limits::ROSTER_ROWS {
        return None;
    }
    let given = all
        .iter()
        .filter(|cell| Phrase::of(cell).starts_with(&GIVEN_NAME))
        .count();
    let are_names = all.iter().all(|cell| {
        name_cell::NameCell::read(cell).is_ok_and(|person| name_cell::is_name_like(&person.name))
    });
    let are_children = all.iter().all(|cell| cell.contains(' ')) || 3 * given > 2 * all.len();
    let cabins: HashSet<&str> = wide.iter().map(|row| row.cell(0)).collect();
    // "Rivers, Ana" and "Brooks, Ben" are not cabins.
    let is_sure =
        all.len() > wide.len() || wide.iter().all(|row| signs::read(row.cell(0)).is_some());
    if !are_names
        || !are_children
        || !is_sure
        || (cabins.len() < wide.len() && all.len() > wide.len())
    {
        return None;
    }
    let mut list = Vec::new();
    for row in rows {
        for (place, cell) in row.filled().enumerate() {
            let colon = if place == 0 && !row.is_lone() {
                ":"
            } else {
                ""
            };
            list.push(row.with_cells(vec![format!("{cell}{colon}")]));
        }
    }
    Some(list)
}

/// The rows again, if a column such as "Campers" has a whole cabin in each cell.
fn one_child_a_row(
    rows: &[Row],
    place: usize,
    options: &Options,
    reading: &mut Reading,
) -> Option<Vec<Row>> {
    let (header, body) = (&rows[place], &rows[place + 1..]);
    let columns = RosterTable::at(rows, Some(place)).columns(options).ok()?;
    let [names] = columns.names[..] else {
        return None;
    };
    let heading = header.cell(names).to_lowercase();
    if !heading.ends_with('s') && heading != "children" {
        return None;
    }
    let unfolded = runs::unfold_cells(body, names, columns.group?, reading)?;
    Some([&rows[..=place], &unfolded[..]].concat())
}
