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
    let cell = |content: &str, &(column, room): &(usize, usize)| match table.columns[column].content
    {
        Content::Words if text::width(content) > room => {
            wrap_whole_words(&text::printable(content), room)
        }
        _ => text::printable(content),
    };
    let mut drawn = comfy_table::Table::new();
    drawn
        .load_style(STYLE)
        .set_header(widths.iter().map(|fitted| cell(table.columns[fitted.0].heading, fitted)));
    drawn.add_rows(
        table.rows.iter().map(|row| widths.iter().map(|fitted| cell(&row[fitted.0], fitted))),
    );
    for (drawn, &(column, _)) in drawn.column_iter_mut().zip(&widths) {
        drawn.set_padding((if column == widths[0].0 { 0 } else { GAP as u16 }, 0));
        if table.columns[column].content == Content::Number {
            drawn.set_cell_alignment(CellAlignment::Right);
        }
    }
    drawn.lines().collect()
}

/// A word too long for its column ends in an ellipsis. A score stays on the line with its name.
fn wrap_whole_words(content: &str, room: usize) -> String {
    let is_a_number = |word: &str| word.trim_end_matches(',').parse::<u32>().is_ok();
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

/// The columns that stay, each with its width.
fn fit(table: &DataTable, width: usize) -> Vec<(usize, usize)> {
    let natural = |column: usize| {
        let cells = table
            .rows
            .iter()
            .map(|row| row[column].as_str())
            .chain([table.columns[column].heading]);
        (column, cells.map(text::width).max().unwrap_or_default())
    };
    let mut widths: Vec<(usize, usize)> = (0..table.columns.len()).map(natural).collect();
    let wraps = |column: usize| table.columns[column].content == Content::Words;
    let total = |widths: &[(usize, usize)], cap: usize| {
        let capped = widths.iter().map(
            |&(column, natural)| {
                if wraps(column) { natural.min(cap) } else { natural }
            },
        );
        capped.sum::<usize>() + GAP * widths.len().saturating_sub(1)
    };
    while total(&widths, COMFORTABLE) > width {
        let expendable = |place: &usize| table.columns[widths[*place].0].expendable;
        let least_dropped = if total(&widths, CRAMPED) > width { 1 } else { 2 };
        let candidate = (0..widths.len()).max_by_key(expendable);
        let Some(place) = candidate.filter(|place| expendable(place) >= least_dropped) else {
            break;
        };
        widths.remove(place);
    }
    let cap = (4..=width.min(1000)).rev().find(|&cap| total(&widths, cap) <= width).unwrap_or(4);
    widths
        .into_iter()
        .map(|(column, natural)| (column, if wraps(column) { natural.min(cap) } else { natural }))
        .collect()
}
