//! The foot of a table: the last roll, what is at stake, and the call.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::dice::DieSize;
use super::font::{Lettering, Size};
use super::paint::{self, GOLD, PLAIN, STRONG};
use super::panel::{Panel, Standing};
use crate::games::Call;
use crate::message::Message;
use crate::text;

/// Prose wider than this is hard to read.
const LONGEST_LINE: u16 = 100;

/// The call's lines, with who acts next in a style of its own.
fn lines(call: &Call, next_style: Style, width: u16) -> Vec<(String, Style)> {
    let paragraphs = [
        (call.news().to_string(), PLAIN),
        (call.next.to_string(), next_style),
        (text::joined(&call.remarks, " "), PLAIN),
    ];
    let room = usize::from(width.clamp(1, LONGEST_LINE));
    let mut lines = Vec::new();
    for (words, style) in paragraphs.into_iter().filter(|(words, _)| !words.is_empty()) {
        let wrapped = text::wrap(&text::printable(&words), room, "", "");
        lines.extend(wrapped.into_iter().map(|line| (line, style)));
    }
    lines
}

/// The same in fewer lines, for where they are scarce.
fn run_together(call: &Call, width: u16) -> Vec<String> {
    let whole = text::printable(&call.to_string());
    text::wrap(&whole, usize::from(width.max(1)), "", "")
}

/// The rows that the whole call needs, beside the smallest dice.
pub fn rows_needed(panel: &Panel, width: u16) -> u16 {
    let dice = DieSize::Numeral.row_width(panel.dice.len()) + 2;
    paint::cells(lines(&panel.call, PLAIN, width.saturating_sub(dice)).len())
}

pub fn draw(panel: &Panel, mut area: Rect, buffer: &mut Buffer) {
    let up = panel.standing(Standing::Up).next();
    let up_style = up.map_or(GOLD, |player| paint::tint(player.seat));
    let call_fits = |width: u16| run_together(&panel.call, width).len() <= usize::from(area.height);
    let narrowest_call = (20..area.width).find(|&width| call_fits(width)).unwrap_or(area.width);
    let mut spare = area.width - narrowest_call;

    let count = panel.dice.len();
    let size = DieSize::fitting(count, spare.saturating_sub(2), area.height)
        .or_else(|| DieSize::fitting(count, area.width / 3, 1));
    if let Some(size) = size.filter(|_| count > 0) {
        let own = paint::take_left(&mut area, size.row_width(count) + 2);
        size.draw_row(&panel.dice, STRONG, own, buffer);
        spare = spare.saturating_sub(own.width);
    }
    if let Some(points) = panel.scene.at_stake {
        let points = Lettering::of(&format!("+{points}"));
        let size = points.best_size(spare.saturating_sub(2 + area.height), area.height);
        if size != Size::Plain {
            let width = points.width(size).unwrap_or_default() + 2 + area.height;
            let own = paint::take_left(&mut area, width);
            points.draw_centered(size, up_style, own, buffer);
        }
    }
    draw_call(&panel.call, up_style, area, buffer);
}

fn draw_call(call: &Call, next_style: Style, mut area: Rect, buffer: &mut Buffer) {
    let next = Lettering::of(&text::printable(&call.next.to_string()));
    let without_next = Call { next: Message::default(), ..call.clone() };
    let the_rest = lines(&without_next, PLAIN, area.width);
    let room = area.height.saturating_sub(paint::cells(the_rest.len()) + 1);
    let size = next.best_size(area.width, room);
    let mut lines = lines(call, next_style, area.width);
    if size != Size::Plain {
        let own = paint::take_bottom(&mut area, size.height());
        next.draw(size, next_style, own, buffer);
        lines = the_rest;
    }
    let height = usize::from(area.height);
    if lines.len() > height {
        // The end is cut if need be, since the board also shows who is up.
        let mut wrapped = run_together(call, area.width);
        let rest = wrapped.split_off(height.saturating_sub(1).min(wrapped.len()));
        wrapped.push(rest.join(" "));
        lines = wrapped.into_iter().map(|line| (line, PLAIN)).collect();
    }
    area = paint::centered(area, area.width, paint::cells(lines.len()));
    for ((line, style), row) in lines.iter().zip(area.rows()) {
        paint::write(line, *style, row, buffer);
    }
}
