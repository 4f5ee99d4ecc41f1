//! The medal table, with the round in play beside it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::font::{self, Lettering, SIZES, Size};
use super::paint::{self, GOLD, PLAIN, QUIET, STRONG};
use super::panel::{Panel, Time};
use super::tiles;
use crate::app::MedalTable;
use crate::olympics::Tally;
use crate::text;

const NONE_YET: Style = paint::bold(242);
const MEDALS: [(&str, Style); 3] =
    [("Gold", GOLD), ("Silver", paint::bold(252)), ("Bronze", paint::bold(173))];

pub fn draw(table: &MedalTable, round: &[Panel], time: Time, mut area: Rect, buffer: &mut Buffer) {
    let title = paint::take_top(&mut area, 1);
    paint::title_bar(&[&table.title, &table.round], "", GOLD, title, buffer);
    if !round.is_empty() {
        let own = if area.width >= 110 {
            let width = area.width / 2;
            let mut own = paint::take_right(&mut area, width);
            paint::take_top(&mut own, 1);
            paint::take_right(&mut area, 2);
            own
        } else {
            let height = area.height * 3 / 5;
            paint::take_bottom(&mut area, height)
        };
        tiles::draw(round, time, own, buffer);
    }
    let margin = area.height / 25;
    paint::take_top(&mut area, margin);
    let mut medalists = table.campers.clone();
    medalists.retain(|(_, tally)| *tally != Tally::default());
    if table.groups.is_empty() && medalists.is_empty() {
        return paint::write_centered("No medals yet.", PLAIN, area, buffer);
    }
    if table.groups.is_empty() {
        return draw_rows("Campers", &medalists, time, area, buffer);
    }
    // The groups come first, and the campers get what they can spare.
    let groups = paint::cells(table.groups.len());
    let wanted = [4 * groups + 2, groups + 2].into_iter().find(|&rows| rows + 3 <= area.height);
    if let Some(wanted) = wanted.filter(|_| !medalists.is_empty()) {
        let height = (paint::cells(medalists.len()) + 2).max(area.height * 2 / 5);
        let height = height.min(area.height - wanted);
        let own = paint::take_bottom(&mut area, height);
        draw_rows("Campers", &medalists, time, own, buffer);
    }
    draw_rows("Groups", &table.groups, time, area, buffer);
}

/// The largest sizes for the names and the counts, and the width of a column of counts.
fn sizes(names: &[Lettering], counts: &[[Lettering; 3]], area: Rect) -> (Size, Size, u16) {
    let height = area.height / paint::cells(names.len()).max(1);
    let column = |size: Size| {
        let widest = font::widest(counts.iter().flatten(), size)?;
        Some((widest + 2 * size.gap()).max(7))
    };
    let plain_column = column(Size::Plain).unwrap_or_default();
    let mut best = (Size::Plain, Size::Plain, plain_column);
    for (place, &count_size) in SIZES.iter().enumerate() {
        let Some(column) = column(count_size).filter(|_| count_size.height() <= height) else {
            continue;
        };
        let room = area.width.saturating_sub(3 * column);
        // A name that the font cannot draw is plain anyway, and holds nobody back.
        let fits = |name: &Lettering, size| name.width(size).is_none_or(|width| width <= room);
        let all_fit =
            |&&size: &&Size| size != Size::Figures && names.iter().all(|name| fits(name, size));
        if let Some(&name_size) = SIZES[place..].iter().find(all_fit)
            && 2 * name_size.fitness() + count_size.fitness()
                > 2 * best.0.fitness() + best.1.fitness()
        {
            best = (name_size, count_size, column);
        }
    }
    best
}

fn draw_rows(heading: &str, rows: &[(String, Tally)], time: Time, area: Rect, buffer: &mut Buffer) {
    let mut area = paint::centered(area, area.width.saturating_sub(2), area.height);
    let headings = paint::take_top(&mut area, 1);
    let (rows, page) = tiles::page(rows, area.height.into(), time);
    let names: Vec<_> = rows.iter().map(|row| Lettering::of(&text::printable(&row.0))).collect();
    let figure = |count: usize| Lettering::of(&count.to_string());
    let counts: Vec<_> = rows.iter().map(|row| row.1.best_first().map(figure)).collect();
    let (name_size, count_size, column) = sizes(&names, &counts, area);
    let width_of = |name: &Lettering| name.width(name_size).or(name.width(Size::Plain));
    let widest = names.iter().map(width_of).max();
    let name_width = (widest.flatten().unwrap_or_default() + 4).max(24);
    let name_width = name_width.min(area.width.saturating_sub(3 * column));
    let width = name_width + 3 * column;

    let mut headings = paint::centered(headings, width, 1);
    let label = paint::take_left(&mut headings, name_width);
    let heading = format!("{heading}  {page}");
    paint::write(heading.trim_end(), QUIET, label, buffer);
    for (medal, style) in MEDALS {
        let own = paint::take_left(&mut headings, column);
        paint::write_centered(medal, style, own, buffer);
    }
    let height = (area.height / paint::cells(rows.len()).max(1)).min(count_size.height() * 5 / 4);
    let spare = area.height.saturating_sub(height * paint::cells(rows.len()));
    let mut area = paint::centered(area, width, area.height);
    if count_size != Size::Plain {
        paint::take_top(&mut area, spare.min(1));
    }
    for ((row, name), counts) in rows.iter().zip(&names).zip(&counts) {
        let mut own = paint::take_top(&mut area, height);
        let cell = paint::take_left(&mut own, name_width);
        name.draw(name_size, STRONG, cell, buffer);
        for ((count, lettering), (_, style)) in
            row.1.best_first().into_iter().zip(counts).zip(MEDALS)
        {
            let style = if count == 0 { NONE_YET } else { style };
            let cell = paint::take_left(&mut own, column);
            lettering.draw_centered(count_size, style, cell, buffer);
        }
    }
}
