//! One player's lane of a race.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::font::{Lettering, Size};
use super::paint::{self, PLAIN, QUIET, STRONG};
use crate::games::Face;
use crate::games::scoreboard::Lane;

const TRACK: Style = paint::faint(238);

pub fn draw(lane: &Lane, style: Style, mut area: Rect, buffer: &mut Buffer) {
    // Lanes of one row would run into each other if they were solid.
    let is_thin = area.height == 1;
    let (solid, shaded) = if is_thin { ('■', '□') } else { ('█', '▒') };
    let flag_width = if is_thin { 1 } else { 2 };
    let flag = paint::take_right(&mut area, flag_width);
    if is_thin {
        paint::fill('▚', PLAIN, flag, buffer);
    } else {
        paint::dots(|x, y| (x / 2 + y) % 2 == 0, PLAIN, flag, buffer);
    }
    // Rounded up, so that the first point shows, but only the goal itself touches the flag.
    let column = |step: u32| {
        if step >= lane.length {
            return area.width;
        }
        let along = (step * u32::from(area.width)).div_ceil(lane.length) as u16;
        along.min(area.width.saturating_sub(1))
    };
    let stretch = |from: u32, to: u32| {
        let from = column(from);
        let to = column(to);
        paint::part(area, from, 0, to - from, area.height)
    };
    if is_thin {
        paint::fill('·', QUIET, area, buffer);
    } else {
        paint::fill(solid, TRACK, area, buffer);
    }
    paint::fill(solid, style, stretch(0, lane.reached), buffer);
    let at_stake = stretch(lane.reached, lane.reached + lane.at_stake);
    paint::fill(shaded, style, at_stake, buffer);
    for &(first, last) in lane.crosses {
        let crossed = lane.reached.clamp(first - 1, last);
        let behind = if is_thin { style } else { paint::reversed(style) };
        paint::fill('X', behind, stretch(first - 1, crossed), buffer);
        paint::fill('x', STRONG, stretch(crossed, last), buffer);
    }
    let mut end = lane.reached;
    for &face in lane.dice.iter().rev() {
        let start = end.saturating_sub(face.pips());
        let mut block = stretch(start, end);
        if block.width > 1 && end < lane.length {
            paint::fill(' ', style, paint::take_right(&mut block, 1), buffer);
        }
        draw_die(face, style, block, buffer);
        end = start;
    }
}

/// A die as a block of the lane, with its number on it.
fn draw_die(face: Face, style: Style, mut block: Rect, buffer: &mut Buffer) {
    paint::fill(' ', paint::reversed(style), block, buffer);
    let numeral = Lettering::of(&face.to_string());
    let size = numeral.best_size(block.width.saturating_sub(2), block.height.saturating_sub(1));
    if size != Size::Plain {
        paint::take_top(&mut block, 1);
    }
    numeral.draw_centered(size, style, block, buffer);
}
