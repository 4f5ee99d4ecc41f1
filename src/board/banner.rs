//! Celebrating a win: the winner's name, under falling confetti.

use std::time::Duration;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::Modifier;

use super::font::{Lettering, Size};
use super::paint::{self, GOLD};
use super::panel::{Panel, Standing, Time};
use crate::games::Seat;
use crate::text;

/// Then it hangs still, so that a finished game costs nothing to show.
const FALLS_FOR: Duration = Duration::from_secs(4);
const A_ROW_IN: Duration = Duration::from_millis(200);
const CONFETTI: [char; 6] = ['▀', '▄', '•', '*', '■', '♦'];
/// One cell in this many has a piece.
const SPARSENESS: usize = 13;

/// How many rows the confetti has fallen.
pub fn fallen(time: Time) -> u32 {
    time.since_change.min(FALLS_FOR).div_duration_f32(A_ROW_IN) as u32
}

/// The same for a cell every time, with no pattern that the eye can see.
fn scatter(x: u16, y: u32) -> usize {
    let mixed = u32::from(x).wrapping_mul(0x9e37_79b1) ^ y.wrapping_mul(0x85eb_ca6b);
    ((mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 12) as usize
}

/// It falls past the scores too, wherever there is nothing to hide, but stays only on the banner.
pub fn throw_confetti(time: Time, banner: Rect, scores: Rect, buffer: &mut Buffer) {
    let is_falling = time.since_change < FALLS_FOR;
    let area = banner.union(if is_falling { scores } else { banner });
    for Position { x, y } in area.positions() {
        let luck = scatter(x, u32::from(y).wrapping_sub(fallen(time)));
        let around = Rect::new(x.saturating_sub(1), y, 3, 1).intersection(area);
        let is_blank =
            |cell: &Cell| cell.symbol() == " " && !cell.modifier.contains(Modifier::REVERSED);
        let sparseness = SPARSENESS * if y < banner.bottom() { 1 } else { 5 };
        if luck.is_multiple_of(sparseness) && around.positions().all(|near| is_blank(&buffer[near]))
        {
            let piece = CONFETTI[luck / SPARSENESS % CONFETTI.len()];
            let style = paint::tint(Seat(luck / 100));
            paint::fill(piece, style, Rect::new(x, y, 1, 1), buffer);
        }
    }
}

pub fn draw(panel: &Panel, area: Rect, buffer: &mut Buffer) {
    let winners = panel.standing(Standing::Won);
    let names = text::listed(winners.map(|player| &player.name), "&");
    let wordings =
        [&panel.call.next.to_string(), &format!("{names}!"), "Hooray!"].map(Lettering::of);
    let size_of = |words: &Lettering| words.best_size(area.width - area.width / 10, area.height);
    let big = wordings.iter().find(|words| size_of(words) != Size::Plain);
    let words = big.unwrap_or(&wordings[0]);
    let size = size_of(words);
    words.draw_centered(size, GOLD, area, buffer);
}
