//! The pictures that players share: a grid of boxes, a target, and a chase with its clock.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::dice::DieSize;
use super::font::{Lettering, Size};
use super::paint::{self, GOLD, QUIET, STRONG};
use super::panel::{Panel, Player};
use crate::clock::Moment;
use crate::games::scoreboard::{Boxes, Chase, Pile, PlayingArea};

const FREE_BOX: Style = paint::faint(237);
const OUTER_RING: Style = paint::faint(25);
const INNER_RING: Style = paint::faint(124);

/// How well it would read in the area, on the scale of [`Size::fitness`]. `None` if it does not
/// fit.
pub fn fitness(playing_area: &PlayingArea, panel: &Panel, area: Rect) -> Option<i32> {
    match playing_area {
        PlayingArea::Boxes(boxes) => {
            let (width, height) = box_size(boxes, panel, area)?;
            Some(i32::from((300 * height.min(8) * width.min(20)).isqrt()))
        }
        PlayingArea::Target(piles) => {
            let area = house(area);
            let size = die_size(piles, area)?;
            let rings = 2 * area.height.min(12) + area.height.min(30);
            Some(i32::from(8 * size.height().min(7) + rings))
        }
        PlayingArea::Chase(chase) => {
            if area.height < 2 || area.width < 14 {
                return None;
            }
            let (name_area, clock, _) = chase_parts(area);
            let it_size =
                who_is_it(chase, panel, name_area).best_size(name_area.width, name_area.height);
            let clock_size = Lettering::of("00:00").best_size(clock.width, clock.height);
            // Who is IT matters more than any score.
            Some(3 * (it_size.fitness() + clock_size.fitness()) / 2)
        }
    }
}

pub fn draw(
    playing_area: &PlayingArea,
    panel: &Panel,
    now: Moment,
    area: Rect,
    buffer: &mut Buffer,
) {
    match playing_area {
        PlayingArea::Boxes(boxes) => draw_boxes(boxes, panel, area, buffer),
        PlayingArea::Target(piles) => draw_target(piles, panel, house(area), buffer),
        PlayingArea::Chase(chase) => draw_chase(chase, panel, now, area, buffer),
    }
}

const ROW_LABEL: u16 = 3;

/// Of one box, with the gap after it.
fn box_size(boxes: &Boxes, panel: &Panel, area: Rect) -> Option<(u16, u16)> {
    let width = area.width.checked_sub(ROW_LABEL)? / paint::cells(boxes.column_labels.len());
    let height = area.height.checked_sub(1)? / paint::cells(boxes.owners.len());
    let marks = panel.players.iter().map(|player| paint::width(&player.mark));
    let widest_mark = marks.max()?;
    (height > 0 && width > widest_mark).then(|| (width.min(3 * height + 2), height.min(width / 2)))
}

fn draw_boxes(boxes: &Boxes, panel: &Panel, area: Rect, buffer: &mut Buffer) {
    let Some((width, height)) = box_size(boxes, panel, area) else {
        return;
    };
    let mut area = paint::centered(
        area,
        ROW_LABEL + width * paint::cells(boxes.column_labels.len()),
        1 + height * paint::cells(boxes.owners.len()),
    );
    let mut heading = paint::take_top(&mut area, 1);
    paint::take_left(&mut heading, ROW_LABEL);
    for label in &boxes.column_labels {
        let mut own = paint::take_left(&mut heading, width);
        paint::take_right(&mut own, 1);
        paint::write_centered(&label.to_string(), STRONG, own, buffer);
    }
    for (number, owners) in (1..).zip(&boxes.owners) {
        let mut row = paint::take_top(&mut area, height);
        let label = paint::take_left(&mut row, ROW_LABEL);
        paint::write_centered(&format!("{number:>2} "), STRONG, label, buffer);
        for owner in owners {
            let mut own = paint::take_left(&mut row, width);
            paint::take_right(&mut own, 1);
            draw_box(owner.and_then(|seat| panel.player(seat)), own, buffer);
        }
    }
}

fn draw_box(owner: Option<&Player>, mut area: Rect, buffer: &mut Buffer) {
    let style = owner.map_or(FREE_BOX, |owner| paint::tint(owner.seat));
    if area.height > 1 {
        let edge = paint::take_top(&mut area, 1);
        paint::fill('▄', style, edge, buffer);
    } else if owner.is_none() {
        return paint::write_centered("·", QUIET, area, buffer);
    }
    let Some(owner) = owner else {
        return paint::fill('█', style, area, buffer);
    };
    paint::fill(' ', paint::reversed(style), area, buffer);
    let mark = Lettering::of(&owner.mark);
    let size = mark.best_size(area.width.saturating_sub(2), area.height);
    if size == Size::Plain && paint::width(&owner.name) <= area.width {
        paint::write_centered(&owner.name, style, area, buffer);
    } else {
        mark.draw_centered(size, style, area, buffer);
    }
}

/// The rings are never taller than they are wide.
fn house(area: Rect) -> Rect {
    paint::centered(area, area.width, area.width * 2 / 5)
}

/// Each side has a row, with its name above. Room is kept for four dice, so that few ends outgrow
/// it.
fn die_size(piles: &[Pile], area: Rect) -> Option<DieSize> {
    let most = piles.iter().map(|pile| pile.dice.len()).max()?;
    let height = (area.height / paint::cells(piles.len())).checked_sub(1)?;
    // Small enough for the rings to show.
    DieSize::fitting(most.max(4), area.width, height.min(area.height / 4 + 1))
}

fn draw_target(piles: &[Pile], panel: &Panel, area: Rect, buffer: &mut Buffer) {
    let Some(size) = die_size(piles, area) else {
        return;
    };
    if area.height >= 6 {
        draw_rings(area, buffer);
    }
    let band_height = size.height() + 1;
    let height = band_height * paint::cells(piles.len());
    let gap = u16::from(height < area.height && size.height() > 1);
    let mut bands = paint::centered(area, area.width, height + gap);
    for (place, pile) in piles.iter().enumerate() {
        let mut band = paint::take_top(&mut bands, band_height);
        paint::take_top(&mut bands, gap);
        let label = if place == 0 {
            paint::take_top(&mut band, 1)
        } else {
            paint::take_bottom(&mut band, 1)
        };
        let style = paint::tint(pile.side);
        if let Some(player) = panel.player(pile.side).filter(|_| !pile.dice.is_empty()) {
            paint::write_centered(&format!(" {} ", player.name), style, label, buffer);
        }
        let row = paint::centered(band, size.row_width(pile.dice.len()), band.height);
        size.draw_row(&pile.dice, style, row, buffer);
    }
}

/// A curling house, seen from the end of the sheet.
fn draw_rings(area: Rect, buffer: &mut Buffer) {
    let area = paint::centered(area, 4 * area.height, area.height);
    let from_center = |x: u16, y: u16| {
        let share = |dot: u16, cells: u16| (f32::from(dot) + 0.5) / f32::from(cells) - 1.0;
        share(x, area.width).hypot(share(y, area.height))
    };
    for (ring, style) in [(0.72..1.0, OUTER_RING), (0.16..0.44, INNER_RING)] {
        let is_set = |x, y| ring.contains(&from_center(x, y));
        paint::dots(is_set, style, area, buffer);
    }
}

/// The areas for who is IT, the clock and its caption.
fn chase_parts(mut area: Rect) -> (Rect, Rect, Rect) {
    let caption_height = u16::from(area.height > 2 && area.height != 4 && area.height != 8);
    if area.width >= 9 * area.height && area.height < 9 {
        let clock_width = area.width / 3;
        let mut clock = paint::take_right(&mut area, clock_width);
        paint::take_right(&mut area, 4);
        let caption = paint::take_bottom(&mut clock, caption_height);
        return (area, clock, caption);
    }
    let caption = paint::take_bottom(&mut area, caption_height);
    let it_height = match area.height {
        12..16 => 4,
        height => height / 2,
    };
    (paint::take_top(&mut area, it_height), area, caption)
}

/// In whichever wording can be drawn the larger.
fn who_is_it(chase: &Chase, panel: &Panel, area: Rect) -> Lettering {
    let Some(chaser) = chase.it.and_then(|seat| panel.player(seat)) else {
        return Lettering::of("Well played!");
    };
    let full = Lettering::of(&format!("{} is IT", chaser.name));
    let short = Lettering::of(&format!("IT: {}", chaser.name));
    if short.best_size(area.width, area.height) == full.best_size(area.width, area.height) {
        full
    } else {
        short
    }
}

fn draw_chase(chase: &Chase, panel: &Panel, now: Moment, area: Rect, buffer: &mut Buffer) {
    let (name_area, clock, caption) = chase_parts(area);
    who_is_it(chase, panel, name_area).fill(chase.it.map_or(GOLD, paint::tint), name_area, buffer);
    if let Some(time) = chase.clock(now) {
        let style = chase.running_since.map_or(QUIET, |_| STRONG);
        let time = time.stopwatch();
        // Measured in noughts, so that it neither jumps nor changes size as it runs.
        let noughts = Lettering::of(&time.replace(|letter| letter != ':', "0"));
        let size = noughts.best_size(clock.width.saturating_sub(2), clock.height);
        let mut own = clock;
        let width = noughts.width(size).unwrap_or_default();
        paint::take_left(&mut own, clock.width.saturating_sub(width) / 2);
        Lettering::of(&time).draw(size, style, own, buffer);
    }
    paint::write_centered(chase.caption, QUIET, caption, buffer);
}
