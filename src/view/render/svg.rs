//! The games' pictures. Color is never the only thing that tells two marks apart.

use maud::{Markup, html};

use super::race_chart;
use crate::games::Face;
use crate::games::picture::{Cell, Grid, Lanes, Picture, Shape, Stretch};
use crate::text;

const TINTS: [&str; 10] = [
    "#bfe3da", "#ffe2a8", "#cfdcf7", "#f7cfd6", "#dfeeb4", "#e3d3f0", "#ffd2b3", "#c4ebf5",
    "#e6e0cf", "#dddddd",
];

pub fn draw(picture: &Picture) -> Markup {
    match &picture.shape {
        Shape::Race(drawn) => race_chart::draw(drawn, &picture.caption),
        Shape::Lanes(drawn) => lanes(drawn, &picture.caption),
        Shape::Grid(drawn) => grid(drawn, &picture.caption),
    }
}

/// Drawn in percentages, so that the lanes stretch to any size and the text keeps its own.
fn lanes(lanes: &Lanes, caption: &str) -> Markup {
    let percent = |share: f64| format!("{:.2}%", 100.0 * share);
    let along = |at: u32| percent(f64::from(at) / f64::from(lanes.length.max(1)));
    let pitch = 1.0 / lanes.lanes.len() as f64;
    let bar = pitch * if lanes.lanes.len() > 6 { 0.45 } else { 0.55 };
    let stretch = |stretch: &Stretch, y: &str| {
        let stroke = if stretch.solid && !stretch.text.is_empty() { "#fff" } else { "#55524b" };
        html! {
            svg x=(along(stretch.from)) y=(y) width=(along(stretch.to - stretch.from))
                height=(percent(bar)) overflow="visible" {
                rect width="100%" height="100%" rx="2"
                    style=(if stretch.solid { "fill: var(--ink)" } else { "fill: var(--tint)" })
                    stroke=(stroke) {}
                text x="50%" y="50%" dy=".35em" text-anchor="middle" font-weight="700"
                    style=[stretch.solid.then_some("fill: #fff")] { (stretch.text) }
            }
        }
    };
    html! {
        div.frame.lanes style={ "--lanes: " (lanes.lanes.len()) } {
            svg role="img" aria-label=(caption) overflow="visible" {
                @for (place, lane) in (1..).zip(&lanes.lanes) {
                    @let y = percent(pitch * f64::from(place) - bar);
                    text y=(y) dy="-3" {
                        tspan font-weight="700" { (text::shorten(&lane.name, 30)) }
                        " · " (lane.note)
                    }
                    // A line, since a pale track could not be told from a pale bar on paper.
                    @let middle = percent(pitch * f64::from(place) - bar / 2.0);
                    line x2="100%" y1=(middle) y2=(middle) stroke="#8a877f" stroke-dasharray="1 4" {}
                    @for each in &lane.stretches { (stretch(each, &y)) }
                }
                @if let Some(at) = lanes.line_at {
                    line x1=(along(at)) x2=(along(at)) y1="14" y2="100%" stroke="#a3180f"
                        stroke-width="2" stroke-dasharray="5 3" {}
                    text x=(along(at)) y="11" text-anchor="middle" font-weight="700" { (at) }
                }
            }
        }
    }
}

fn die(face: Face, x: usize, y: usize) -> Markup {
    html! {
        g transform={ "translate(" (x) " " (y) ")" } role="img" aria-label=(face) {
            rect width="11" height="11" rx="2" fill="#fff" stroke="#22201c" stroke-width=".6" {}
            @for (across, down) in face.pip_places() {
                circle cx=(2.5 + 3.0 * across as f32) cy=(2.5 + 3.0 * down as f32) r="1.1" {}
            }
        }
    }
}

/// Dice that were rolled together, side by side.
pub fn roll(faces: &[Face]) -> Markup {
    html! {
        svg.roll viewBox={ "-1 -1 " (12 * faces.len() + 1) " 13" } style={ "--dice: " (faces.len()) } {
            @for (place, face) in faces.iter().enumerate() { (die(*face, 12 * place, 0)) }
        }
    }
}

fn grid(grid: &Grid, caption: &str) -> Markup {
    const SIDE: usize = 52;
    let label_room =
        grid.row_labels.iter().map(|label| 16 + 7 * text::width(label)).max().unwrap_or(1);
    let left = label_room;
    let top = if grid.column_labels.is_empty() { 1 } else { 22 };
    let columns = grid.rows.first().map_or(0, Vec::len);
    let width = left + SIDE * columns + 1;
    let height = top + SIDE * grid.rows.len() + 1;
    let has_dice = grid.rows.iter().flatten().flatten().any(|cell| !cell.dice.is_empty());
    let cell = |cell: &Cell, x: usize, y: usize| {
        let size = if text::width(&cell.text) > 3 { 15 } else { 20 };
        html! {
            rect x=(x) y=(y) width=(SIDE) height=(SIDE) stroke="#22201c"
                fill=(cell.tint.map_or("#fff", |tint| TINTS[tint % TINTS.len()])) {}
            @for (place, face) in cell.dice.iter().enumerate() {
                (die(*face, x + 2 + 12 * (place % 4), y + 3 + 12 * (place / 4)))
            }
            text x=(x + SIDE / 2) y=(y + SIDE / 2 + if has_dice { 19 } else { 9 })
                text-anchor="middle" font-size=(size) font-weight="700" { (cell.text) }
            text x=(x + 3) y=(y + 12)
                font-size=(if cell.small_text.len() > 6 { 9 } else { 11 }) { (cell.small_text) }
        }
    };
    html! {
        div.frame { svg viewBox={ "0 0 " (width) " " (height) } role="img" aria-label=(caption)
            font-size="12" {
            @for (column, label) in grid.column_labels.iter().enumerate() {
                text x=(left + SIDE * column + SIDE / 2) y="15" text-anchor="middle" { (label) }
            }
            @for (row, label) in grid.row_labels.iter().enumerate() {
                text x=(left - 7) y=(top + SIDE * row + SIDE / 2 + 5) text-anchor="end" { (label) }
            }
            @for (row, cells) in grid.rows.iter().enumerate() {
                @for (column, each) in cells.iter().enumerate() {
                    @if let Some(each) = each {
                        (cell(each, left + SIDE * column, top + SIDE * row))
                    }
                }
            }
        } }
        div.legend { @for mark in &grid.legend { span { (mark) } } }
    }
}
