//! The blank form, and its playing area, in plain text.

use super::score_form::{Panel, ScoreForm};
use crate::games::picture::{Cell, Grid, Picture, Shape};
use crate::text;

const NARROWEST_BOX: usize = 8;

pub fn playing_area(picture: &Picture, width: usize) -> Vec<String> {
    let mut lines = text::wrap(&picture.caption, width, "", "");
    if let Shape::Grid(drawn) = &picture.shape {
        lines.extend(grid(drawn, width));
    }
    lines
}

pub fn form(blank: &ScoreForm, width: usize) -> Vec<String> {
    let across = blank.across.min(width / 20).max(1);
    let mut lines: Vec<String> = Vec::new();
    for abreast in blank.panels.chunks(across) {
        let room = width / across;
        let drawn: Vec<Vec<String>> = abreast.iter().map(|each| panel(each, room - 1)).collect();
        if !lines.is_empty() {
            lines.push(String::new());
        }
        for row in 0..drawn.iter().map(Vec::len).max().unwrap_or_default() {
            let part =
                |panel: &Vec<String>| text::pad(panel.get(row).map_or("", String::as_str), room);
            lines.push(drawn.iter().map(part).collect());
        }
    }
    lines
}

/// Columns that do not fit go in a band underneath.
fn panel(panel: &Panel, width: usize) -> Vec<String> {
    let labels = panel.rows.iter().map(|row| row.label.len()).fold(panel.corner.len(), usize::max);
    let room = width.saturating_sub(labels);
    let mut lines = Vec::new();
    for band in panel.columns.chunks((room / (NARROWEST_BOX + 1)).max(1)) {
        let each = (room / band.len()).saturating_sub(1).max(1);
        let headings =
            band.iter().map(|name| text::pad(if name.is_empty() { "Name:" } else { name }, each));
        lines.push(format!("{:>labels$} {}", panel.corner, text::joined(headings, " ")));
        let boxes = vec!["_".repeat(each); band.len()].join(" ");
        lines.extend(panel.rows.iter().map(|row| format!("{:>labels$} {boxes}", row.label)));
    }
    lines
}

fn grid(grid: &Grid, width: usize) -> Vec<String> {
    let columns = grid.rows.first().map_or(1, Vec::len);
    let least = if grid.playable { 2 } else { 3 };
    let cell = (width.saturating_sub(1) / columns).saturating_sub(1).clamp(least, 6);
    let mut lines = Vec::new();
    let all: Vec<usize> = (0..columns).collect();
    for band in all.chunks((width.saturating_sub(1) / (cell + 1)).max(1)) {
        let edge = format!("+{}", format!("{}+", "-".repeat(cell)).repeat(band.len()));
        lines.push(edge.clone());
        for row in &grid.rows {
            let across = |part: fn(&Cell) -> &str| {
                let cut = |cell_text: &str| {
                    text::pad(&cell_text.chars().take(cell).collect::<String>(), cell)
                };
                format!(
                    "|{}|",
                    text::joined(
                        band.iter().map(|&column| cut(row[column].as_ref().map_or("", part))),
                        "|"
                    )
                )
            };
            lines.push(across(|cell| &cell.small_text));
            if grid.playable {
                lines.push(across(|cell| &cell.text));
            }
            if grid.rows.len() <= 10 {
                lines.push(edge.clone());
            }
        }
        if grid.rows.len() > 10 {
            lines.push(edge);
        }
    }
    lines
}
