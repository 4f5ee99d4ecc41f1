//! Tables side by side. If they cannot all be shown whole, they take turns, a page at a time.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::paint::{self, QUIET};
use super::panel::{Panel, Time};
use super::table;

const SECONDS_A_PAGE: u64 = 6;
const NARROWEST: u16 = 12;
/// The columns for each row at which a tile looks best.
const BEST_SHAPE: f32 = 2.2;

pub fn pages_turned(time: Time) -> u32 {
    (time.since_start.as_secs() / SECONDS_A_PAGE) as u32
}

/// The items on the page whose turn it is, and what to call that page.
pub fn page<T>(items: &[T], to_a_page: usize, time: Time) -> (&[T], String) {
    let pages: Vec<&[T]> = items.chunks(to_a_page.max(1)).collect();
    if pages.len() < 2 {
        return (items, String::new());
    }
    let shown = pages_turned(time) as usize % pages.len();
    let label = format!("Page {} of {}", shown + 1, pages.len());
    (pages[shown], label)
}

fn tile(area: Rect, count: u16, columns: u16, place: u16) -> Rect {
    let gap = if area.width >= 80 { 2 } else { 1 };
    let width = (area.width + gap) / columns;
    let height = area.height / count.div_ceil(columns);
    let across = place % columns * width;
    let down = place / columns * height;
    paint::part(area, across, down, width.saturating_sub(gap), height)
}

/// How many columns suit so many tiles, if each can hold its players.
fn columns_for(count: u16, fullest: &Panel, area: Rect) -> Option<u16> {
    let fitness = |columns: u16| {
        let tile = tile(area, count, columns, 0);
        let misshape =
            (f32::from(tile.width) / f32::from(tile.height.max(1)) / BEST_SHAPE).ln().abs();
        let waste = i32::from(count.next_multiple_of(columns) - count) * 120 / i32::from(count);
        let fitness = table::fitness(fullest, tile)? - (40.0 * misshape) as i32 - waste;
        Some((fitness, columns))
    };
    let best = (1..=count.min(area.width / NARROWEST)).filter_map(fitness).max();
    best.map(|(_, columns)| columns)
}

pub fn draw(panels: &[Panel], time: Time, mut area: Rect, buffer: &mut Buffer) {
    let need = |panel: &&Panel| {
        let scores = panel.players.iter().map(|player| player.score);
        let names = panel.players.iter().map(|player| paint::width(&player.name));
        let figures = scores.max().flatten().map(|top| top.max(10).ilog10());
        (panel.players.len(), figures, names.max())
    };
    let Some(fullest) = panels.iter().max_by_key(need) else {
        return;
    };
    let mut count = paint::cells(panels.len());
    let mut shown = panels;
    let mut columns = 1;
    if let Some(fitting) = columns_for(count, fullest, area) {
        columns = fitting;
    } else if count > 1 {
        let foot = paint::take_bottom(&mut area, 1);
        let most = count.min(area.width / NARROWEST * (area.height / 2));
        let fewer = |count| Some((count, columns_for(count, fullest, area)?));
        (count, columns) = (1..=most).rev().find_map(fewer).unwrap_or((1, 1));
        let (own, label) = page(panels, count.into(), time);
        paint::write_centered(&label, QUIET, foot, buffer);
        shown = own;
    }
    for (place, panel) in (0..).zip(shown) {
        let own = if count == 1 { area } else { tile(area, count, columns, place) };
        table::draw(panel, time, own, buffer);
    }
}
