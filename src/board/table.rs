//! One table: sharing an area out between its title, players, picture and call.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::paint::{self, GOLD, TITLE};
use super::panel::{Panel, Time};
use super::sizes::Lineup;
use super::{banner, footer, playing_areas};

/// What having the game's picture at all is worth, on the scale of a font's fitness.
const A_PICTURE: i32 = 150;

#[derive(Clone, Copy, Default)]
struct Layout {
    banner: Rect,
    players: Rect,
    playing_area: Rect,
    strip: Rect,
    fitness: i32,
}

/// The ways to part an area between the players and a picture.
fn splits(area: Rect) -> Vec<(Rect, Rect)> {
    let mut splits = Vec::new();
    for tenths in 3..=7 {
        let mut players = area;
        let playing_area = paint::take_right(&mut players, area.width / 10 * tenths);
        paint::take_right(&mut players, 1);
        splits.push((players, playing_area));
    }
    for rows in [1, 2, 3, 4, 5, 8, 9, 12, 16, 18, 24, 32] {
        if rows < area.height {
            let mut playing_area = area;
            splits.push((paint::take_top(&mut playing_area, rows), playing_area));
        }
    }
    splits
}

/// The best use of what the banner and the call have left.
fn share_out(panel: &Panel, lineup: &Lineup, area: Rect) -> Option<Layout> {
    let mut best =
        Layout { players: area, fitness: lineup.plan(area)?.fitness, ..Layout::default() };
    let Some(picture) = &panel.scene.playing_area else {
        return Some(best);
    };
    for (players, playing_area) in splits(area) {
        if let Some(picture_fitness) = playing_areas::fitness(picture, panel, playing_area)
            && let Some(plan) = lineup.plan(players)
        {
            let fitness = plan.fitness + picture_fitness + A_PICTURE;
            if fitness > best.fitness {
                best = Layout { players, playing_area, fitness, ..best };
            }
        }
    }
    Some(best)
}

/// Heights to try for the call, each with what it is worth.
fn strip_heights(panel: &Panel, area: Rect) -> Vec<(u16, i32)> {
    let usual = match area.height {
        0..8 => 1,
        _ if !panel.has_dice && area.height < 40 => 2,
        8..19 => 3,
        19..28 => 4,
        28..40 => 5,
        _ => 7,
    };
    let needed = footer::rows_needed(panel, area.width).min(area.height / 2);
    let worth = |rows: u16| {
        let whole_call = if rows >= needed { 60 } else { 0 };
        let pips = if rows >= 3 && panel.has_dice { 50 } else { 0 };
        whole_call + pips + 4 * i32::from(rows.min(usual)) + 200 * i32::from(rows.min(1))
    };
    let mut heights = vec![usual.max(needed), usual.min(3).max(needed), needed, usual.min(2), 1, 0];
    heights.dedup();
    heights.into_iter().map(|rows| (rows, worth(rows))).collect()
}

fn lay_out(panel: &Panel, lineup: &Lineup, area: Rect) -> Option<Layout> {
    let banner_heights = match area.height {
        _ if !panel.is_won() => vec![0],
        0..7 => vec![0],
        7..18 => vec![4, 1, 0],
        18..30 => vec![6, 4, 1, 0],
        30..48 => vec![10, 4, 0],
        _ => vec![16, 4, 0],
    };
    let margin = u16::from(area.height >= 28);
    banner_heights.into_iter().find_map(|banner_height| {
        let layouts = strip_heights(panel, area).into_iter().filter_map(|(rows, worth)| {
            let mut rest = area;
            paint::take_top(&mut rest, margin);
            let banner = paint::take_top(&mut rest, banner_height);
            let strip = paint::take_bottom(&mut rest, rows);
            paint::take_bottom(&mut rest, margin);
            let layout = share_out(panel, lineup, rest)?;
            Some(Layout { banner, strip, fitness: layout.fitness + worth, ..layout })
        });
        layouts.rev().max_by_key(|layout| layout.fitness)
    })
}

/// What is under the title bar, less a margin where there is room for one.
fn body(mut area: Rect) -> Rect {
    paint::take_top(&mut area, 1);
    let margin = (area.width / 60).min(2);
    paint::centered(area, area.width - 2 * margin, area.height)
}

/// How well the players would read in the area. `None` if some would be left out.
pub fn fitness(panel: &Panel, area: Rect) -> Option<i32> {
    Some(Lineup::of(&panel.players).plan(body(area))?.fitness)
}

pub fn draw(panel: &Panel, time: Time, area: Rect, buffer: &mut Buffer) {
    let (noun, number) = match panel.table_number {
        Some(number) => ("Table", number.to_string()),
        None => ("Session", panel.id.to_string()),
    };
    let label = if area.width >= 36 { format!("{noun} {number}") } else { number };
    paint::title_bar(
        &[panel.title, &panel.scene.headline],
        &label,
        if panel.is_won() { GOLD } else { TITLE },
        paint::part(area, 0, 0, area.width, 1),
        buffer,
    );
    let area = body(area);
    let lineup = Lineup::of(&panel.players);
    let Some(layout) = lay_out(panel, &lineup, area) else {
        return lineup.draw(area, buffer);
    };

    lineup.draw(layout.players, buffer);
    if let Some(playing_area) = &panel.scene.playing_area {
        playing_areas::draw(playing_area, panel, time.now, layout.playing_area, buffer);
    }
    footer::draw(panel, layout.strip, buffer);
    if !layout.banner.is_empty() {
        banner::draw(panel, layout.banner, buffer);
        banner::throw_confetti(time, layout.banner, layout.players, buffer);
    }
}
