//! Fitting a table to a width. It loses columns sooner than it breaks a number.

use comfy_table::{CellAlignment, LineStyle, TableStyle};

use super::document::{Content, DataTable};
use crate::text;

const GAP: usize = 2;
/// A column of words is squeezed no further than this while there is another column to drop.
const COMFORTABLE: usize = 14;
/// The same, where the only columns left to drop are the last that should go.
const CRAMPED: usize = 9;
const STYLE: TableStyle = TableStyle::new().header_separator(LineStyle::none().fill('─'));

pub fn draw(table: &DataTable, width: usize) -> Vec<String> {
    let widths = fit(table, width);
    let cell =
        |content: &str, &Fitted { column, room }: &Fitted| match table.columns[column].content {
            Content::Words if text::width(content) > room => {
                wrap_whole_words(&text::printable(content), room)
            }
            _ => text::printable(content),
        };
    let headings = widths.iter().map(|fitted| cell(&table.columns[fitted.column].heading, fitted));
    let cells =
        |row: &Vec<String>| widths.iter().map(|fitted| cell(&row[fitted.column], fitted)).collect();
    let rows: Vec<Vec<String>> = table.rows.iter().map(cells).collect();
    let mut drawn = comfy_table::Table::new();
    drawn.load_style(STYLE).set_header(headings).add_rows(&rows);
    for (drawn, &Fitted { column, .. }) in drawn.column_iter_mut().zip(&widths) {
        drawn.set_padding((if column == widths[0].column { 0 } else { GAP as u16 }, 0));
        if table.columns[column].content == Content::Number {
            drawn.set_cell_alignment(CellAlignment::Right);
        }
    }
    with_subheadings(table, &rows, drawn.lines().collect())
}

/// comfy-table has no cell that spans the columns, so these go in between the lines that it drew.
fn with_subheadings(
    table: &DataTable,
    rows: &[Vec<String>],
    mut drawn: Vec<String>,
) -> Vec<String> {
    let height =
        |row: &Vec<String>| row.iter().map(|cell| cell.lines().count()).fold(1, usize::max);
    let body: usize = rows.iter().map(height).sum();
    let mut body = drawn.split_off(drawn.len().saturating_sub(body)).into_iter();
    let mut lines = drawn;
    for (index, row) in rows.iter().enumerate() {
        if let Some(subheading) = table.subheadings.get(&index) {
            if index > 0 {
                lines.push(String::new());
            }
            lines.push(subheading.clone());
        }
        lines.extend(body.by_ref().take(height(row)));
    }
    lines
}

/// A word too long for its column ends in an ellipsis. A score stays on the line with its name.
fn wrap_whole_words(content: &str, room: usize) -> String {
    let is_a_number = |word: &str| word.trim_end_matches([',', '.']).parse::<u32>().is_ok();
    let words: Vec<&str> = content.split(' ').collect();
    let pieces = words.chunk_by(|word, next| !is_a_number(word) && is_a_number(next)).map(
        |piece| match piece {
            [word, number] => {
                format!("{} {number}", text::shorten(word, room.saturating_sub(number.len() + 1)))
            }
            _ => piece.concat(),
        },
    );
    text::flow(pieces, " ", room).join("\n")
}

/// A column that is drawn, and how wide it is.
#[derive(Clone, Copy)]
struct Fitted {
    column: usize,
    room: usize,
}

fn at_full_width(table: &DataTable, column: usize) -> Fitted {
    let cells = table.rows.iter().map(|row| row[column].as_str());
    let widest = cells.map(text::width).max().unwrap_or_default();
    Fitted { column, room: widest.max(text::width(&table.columns[column].heading)) }
}

/// The same columns, with each one that wraps no wider than `cap`.
fn capped(table: &DataTable, columns: &[Fitted], cap: usize) -> Vec<Fitted> {
    let narrowed = |&Fitted { column, room }: &Fitted| match table.columns[column].content {
        Content::Words => Fitted { column, room: room.min(cap) },
        Content::Number | Content::Label => Fitted { column, room },
    };
    columns.iter().map(narrowed).collect()
}

/// Drops columns until the rest are comfortable, and then wraps those as little as it can.
fn fit(table: &DataTable, width: usize) -> Vec<Fitted> {
    let fits = |columns: &[Fitted], cap: usize| {
        let rooms = capped(table, columns, cap).into_iter().map(|fitted| fitted.room);
        rooms.sum::<usize>() + GAP * columns.len().saturating_sub(1) <= width
    };
    let mut columns: Vec<Fitted> =
        (0..table.columns.len()).map(|column| at_full_width(table, column)).collect();
    while !fits(&columns, COMFORTABLE) {
        let expendable = |place: &usize| table.columns[columns[*place].column].expendable;
        let least_dropped = if fits(&columns, CRAMPED) { 2 } else { 1 };
        match (0..columns.len()).max_by_key(expendable) {
            Some(place) if expendable(&place) >= least_dropped => columns.remove(place),
            _ => break,
        };
    }
    let cap = (4..=width.min(1000)).rev().find(|&cap| fits(&columns, cap)).unwrap_or(4);
    capped(table, &columns, cap)
}
