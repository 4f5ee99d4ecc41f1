//! Bar charts. A bar's solid part tells wins from other games, so that it needs no color.

use crate::games::picture::{Lane, Lanes, Picture, Shape, Stretch};
use crate::store::Tally;
use crate::text::{self, counted};
use crate::view::render::document::Block;

const LONGEST_BAR: usize = 36;

/// So many in all, of which some are solid.
pub struct Bar {
    name: String,
    /// Its figures, in words.
    note: String,
    solid: u32,
    all: u32,
    shows_wins: bool,
}

impl Bar {
    pub fn of_wins(name: String, tally: &Tally) -> Bar {
        if tally.contested == 0 {
            return Bar { solid: 0, ..Bar::of_games(name, tally.played) };
        }
        let note = format!("played {}, won {}", tally.played, tally.won);
        Bar { name, note, solid: tally.won, all: tally.played, shows_wins: true }
    }

    pub fn of_games(name: String, games: u32) -> Bar {
        Bar { name, note: counted(games, "game"), solid: games, all: games, shows_wins: false }
    }
}

fn caption(bars: &[Bar]) -> &'static str {
    if bars.iter().any(|bar| bar.shows_wins) {
        "Each bar is the games played. Its solid part is the games won."
    } else {
        "Each bar is the games played."
    }
}

fn longest(bars: &[Bar]) -> u32 {
    bars.iter().map(|bar| bar.all).fold(1, u32::max)
}

fn in_text(bars: &[Bar], width: usize) -> Vec<String> {
    let widest =
        |part: fn(&Bar) -> &str| bars.iter().map(|bar| text::width(part(bar))).fold(0, usize::max);
    let names = widest(|bar| &bar.name).min(width / 3);
    let track = width.saturating_sub(names + widest(|bar| &bar.note) + 4).clamp(8, LONGEST_BAR);
    let cells = |count: u32| (count as usize * track).div_ceil(longest(bars) as usize);
    let line = |bar: &Bar| {
        let solid = cells(bar.solid);
        let drawn = "█".repeat(solid) + &"░".repeat(cells(bar.all) - solid);
        format!("{}  {}  {}", text::pad(&bar.name, names), text::pad(&drawn, track), bar.note)
    };
    let mut lines: Vec<String> = bars.iter().map(line).collect();
    lines.extend(text::wrap(caption(bars), width, "", ""));
    lines
}

pub fn picture(bars: Vec<Bar>) -> Picture {
    let lane = |bar: Bar| {
        let parts = [(0, bar.solid, true), (bar.solid, bar.all, false)];
        let parts = parts.into_iter().filter(|(from, to, _)| from < to);
        let stretch = |(from, to, solid)| Stretch { from, to, text: String::new(), solid };
        Lane { name: bar.name, note: bar.note, stretches: parts.map(stretch).collect() }
    };
    let length = longest(&bars);
    let caption = caption(&bars).to_owned();
    let lanes = Lanes { length, line_at: None, lanes: bars.into_iter().map(lane).collect() };
    Picture { caption, shape: Shape::Lanes(lanes) }
}

pub fn chart(bars: Vec<Bar>, width: usize) -> Block {
    Block::Board(in_text(&bars, width), Some(picture(bars)))
}
