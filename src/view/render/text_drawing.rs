//! Dice, the blank form and its playing area, in plain text.

use super::score_form::{Panel, ScoreForm};
use crate::games::Face;
use crate::games::picture::{Cell, Grid, Picture, Shape};
use crate::text;

const NARROWEST_BOX: usize = 8;

/// Dice with their pips, and a wider gap between one roll and the next. On a screen that is too
/// narrow for that, each die is its number in brackets.
pub fn rolls(rolls: &[Vec<Face>], width: usize) -> Vec<String> {
    if rolls.is_empty() {
        return Vec::new();
    }
    let across = |part: &dyn Fn(Face) -> String| {
        let roll = |faces: &Vec<Face>| faces.iter().map(|&face| part(face)).collect::<String>();
        text::joined(rolls.iter().map(roll), "   ")
    };
    let pips = |face: Face, row: usize| {
        let pip =
            |column| if face.pip_places().any(|pip| pip == (column, row)) { '●' } else { ' ' };
        format!("│ {} │", text::joined((0..3).map(pip), " "))
    };
    let mut lines = vec![across(&|_| "┌───────┐".to_owned())];
    lines.extend((0..3).map(|row| across(&|face| pips(face, row))));
    lines.push(across(&|_| "└───────┘".to_owned()));
    if text::width(&lines[0]) > width {
        return vec![across(&|face| format!("[{face}]"))];
    }
    lines
}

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
        let drawn: Vec<Vec<String>> =
            abreast.iter().map(|each| panel(each, blank.has_running_totals, room - 1)).collect();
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
fn panel(panel: &Panel, has_running_totals: bool, width: usize) -> Vec<String> {
    let labels = panel.rows.iter().map(|row| row.label.len()).fold(panel.corner.len(), usize::max);
    let room = width.saturating_sub(labels);
    let mut lines = Vec::new();
    let total = if has_running_totals { " =___" } else { "" };
    for band in panel.columns.chunks((room / (NARROWEST_BOX + total.len() + 1)).max(1)) {
        let each = (room / band.len()).saturating_sub(1).max(1);
        let headings =
            band.iter().map(|name| text::pad(if name.is_empty() { "Name:" } else { name }, each));
        lines.push(format!("{:>labels$} {}", panel.corner, text::joined(headings, " ")));
        let boxes =
            vec!["_".repeat(each.saturating_sub(total.len())) + total; band.len()].join(" ");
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
