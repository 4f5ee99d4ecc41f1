//! What a game can tell about itself: its board, figures, achievements and picture.

use super::picture::Picture;
use super::score_pad::ScorePad;
use super::statistics::{Best, Figure};
use crate::games::referee::seat::Seat;
use crate::games::referee::table::{State, Table};
use crate::text;

pub trait GameSummary {
    /// The game as it looks on the ground, in lines of at most `width` columns.
    fn board(&self, table: &Table, width: usize) -> Vec<String>;

    /// The `board` of the JSON state.
    fn board_json(&self, table: &Table) -> serde_json::Value;

    /// The keys of the figures that the JSON state adds to each player.
    fn state_figures(&self) -> &'static [&'static str] {
        &[]
    }

    /// What a player has done, by key. The game's `statistics` are worked out from these. A count
    /// that is not known is left out.
    fn counts(&self, seat: Seat, table: &Table) -> Vec<(&'static str, u32)>;

    /// Figures that only say how the game stands now, such as the dice in a player's hand.
    fn position_figures(&self, _seat: Seat) -> Vec<Figure> {
        Vec::new()
    }

    /// What a player did well, the most impressive kind first. None names another child.
    fn achievements(&self, seat: Seat, table: &Table) -> Vec<Achievement>;

    fn bests(&self, seat: Seat, table: &Table) -> Vec<(&'static Best, u32)>;

    fn picture(&self, table: &Table) -> Picture;

    /// `None` for a game with no turns, or before the first turn has ended.
    fn score_pad(&self, _table: &Table) -> Option<ScorePad> {
        None
    }
}

/// Something true and kind to say about a player. A figure of 0 is never said.
#[derive(Clone, Debug, Default)]
pub struct Achievement {
    pub kind: &'static str,
    /// "Biggest turn". It goes to whoever did best at the table.
    pub title: &'static str,
    pub figure: u32,
    /// With no subject and no full stop: "banked 34 points in one turn".
    pub text: String,
    /// Whether it stays true whatever else happened, as a count does and a rate does not.
    pub is_count: bool,
    /// If not, it still keeps the title from anyone with a lower figure.
    pub is_worth_saying: bool,
    /// Whether the child would be proud of it. If not, it only says what they did.
    pub is_a_real_effort: bool,
    /// Whether the title is earned: it is a real effort, and better than everyone else's.
    pub is_best: bool,
}

impl Achievement {
    /// An achievement that takes the whole game to tell.
    pub fn overall(kind: &'static str, figure: u32) -> Achievement {
        Achievement { kind, figure, is_worth_saying: figure > 0, ..Achievement::default() }
    }

    pub fn count(kind: &'static str, figure: u32) -> Achievement {
        Achievement { is_count: true, ..Achievement::overall(kind, figure) }
    }

    /// A noun in braces is counted by the figure: "banked {point}" is "banked 34 points".
    pub fn said(mut self, text: &str) -> Achievement {
        self.text = match text.split(['{', '}']).collect::<Vec<_>>()[..] {
            [before, noun, after] => [before, &text::counted(self.figure, noun), after].concat(),
            _ => text.to_owned(),
        };
        if self.figure == 1 {
            self.text = self.text.replace(" in a row", "");
        }
        self
    }

    pub fn titled(self, title: &'static str, text: &str) -> Achievement {
        Achievement { title, ..self }.said(text)
    }

    /// It is a real effort if its figure is at least this.
    pub fn proud_from(self, least: u32) -> Achievement {
        Achievement { is_a_real_effort: self.figure >= least, ..self }
    }

    pub fn only_if(mut self, is_worth_saying: bool) -> Achievement {
        self.is_worth_saying &= is_worth_saying;
        self
    }
}

/// The width of a column of names on a board, leaving most of the line for the drawing.
pub fn name_column(table: &Table, most: usize) -> usize {
    let widths = table.seats().map(|seat| text::width(table.name(seat)));
    widths.max().unwrap_or_default().min(most)
}

/// A name at the start of a board's line, with an arrow for whoever must act.
pub fn board_label(table: &Table, seat: Seat, actor: Seat, column: usize) -> String {
    let is_up = table.is_open() && seat == actor;
    let arrow = if is_up { '>' } else { ' ' };
    format!("{arrow} {}", text::pad(table.name(seat), column))
}

/// " passed", " out" or " left", for the end of a board's line.
pub fn state_note(table: &Table, seat: Seat) -> String {
    match table.state(seat) {
        State::In => String::new(),
        state => format!(" {}", state.name()),
    }
}
