//! A game's score pad, at the head of its log.

use crate::games::score_pad::{Row, ScorePad};
use crate::text;
use crate::view::render::document::{Block, Rows};

/// The space between two columns.
const GAP: usize = 2;

fn widest<'a>(heading: &'a str, cells: impl Iterator<Item = &'a String>) -> usize {
    cells.map(|cell| text::width(cell)).fold(text::width(heading), usize::max)
}

/// Splits the columns into runs that each fit beside the rows' labels.
fn bands(pad: &ScorePad, width: usize) -> Vec<Vec<usize>> {
    let labels = widest(pad.corner, pad.rows.iter().map(|row| &row.label));
    let mut bands: Vec<Vec<usize>> = Vec::new();
    let mut used = 0;
    for (column, heading) in pad.columns.iter().enumerate() {
        let needed = GAP + widest(heading, pad.rows.iter().map(|row| &row.boxes[column]));
        match bands.last_mut() {
            Some(band) if used + needed <= width => band.push(column),
            _ => {
                bands.push(vec![column]);
                used = labels;
            }
        }
        used += needed;
    }
    bands
}

/// Columns that do not fit go in another table underneath.
pub fn blocks(pad: &ScorePad, width: usize) -> Vec<Block> {
    let mut blocks = Vec::new();
    for band in bands(pad, width) {
        let is_used = |row: &&Row| band.iter().any(|&column| !row.boxes[column].is_empty());
        let mut rows =
            Rows::of(pad.rows.iter().filter(is_used)).label(pad.corner, 0, |row| &row.label);
        for &column in &band {
            rows = rows.label(&pad.columns[column], 0, |row| &row.boxes[column]);
        }
        blocks.push(Block::Table(rows.table()));
    }
    blocks.push(Block::detail(pad.key));
    blocks
}
