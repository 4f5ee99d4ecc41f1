//! What a command printed, shown above the prompt: under the scoreboard, or over it if it is long.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::board::{self, ALARM, GOLD, PLAIN, QUIET};
use crate::text;
use crate::text::counted;

/// With fewer rows than this left, the scoreboard gives way to the answer.
const SMALLEST_BOARD: u16 = 7;

#[derive(Default)]
pub struct Answer {
    lines: Vec<(String, Style)>,
    /// The first row shown, when it covers the scoreboard. `None` until a page is turned.
    top: Option<usize>,
    /// Then it opens at its end, and Enter does not turn the page.
    pub leads_to_a_question: bool,
}

/// Each printed line has one style, whose codes come first.
fn style_of(line: &str) -> Style {
    match line.strip_prefix("\x1b[").and_then(|rest| rest.split_once('m')) {
        Some(("31", _)) => ALARM,
        Some(("33" | "36", _)) => GOLD,
        Some(("2", _)) => QUIET,
        Some(_) => PLAIN.bold(),
        None => PLAIN,
    }
}

/// The rows of an answer that show at once, above the line that says how to go on.
fn page_height(area: Rect) -> usize {
    usize::from(area.height.saturating_sub(1)).max(1)
}

impl Answer {
    pub fn add(&mut self, printed: &str) {
        for line in printed.lines() {
            let words = console::strip_ansi_codes(line).into_owned();
            if !(words.is_empty() && self.lines.is_empty()) {
                self.lines.push((words, style_of(line)));
            }
        }
    }

    /// Wrapped again only where the window has shrunk since it was printed.
    fn rows(&self, area: Rect) -> Vec<(String, Style)> {
        let wrapped = |(line, style): &(String, Style)| {
            let rows = text::wrap(line, usize::from(area.width.max(1)), "", "");
            let style = *style;
            rows.into_iter().map(move |row| (row, style))
        };
        self.lines.iter().flat_map(wrapped).collect()
    }

    pub fn covers(&self, area: Rect) -> bool {
        let room = (area.height / 2).min(area.height.saturating_sub(SMALLEST_BOARD));
        self.rows(area).len() > usize::from(room.max(2))
    }

    fn top(&self, area: Rect) -> usize {
        let rows = self.rows(area).len();
        match self.top {
            Some(top) => top.min(rows.saturating_sub(1)),
            None if self.leads_to_a_question => rows.saturating_sub(page_height(area)),
            None => 0,
        }
    }

    /// Says whether there was another page.
    pub fn turn_on(&mut self, area: Rect) -> bool {
        let next = self.top(area) + page_height(area);
        let has_more = next < self.rows(area).len();
        if has_more {
            self.top = Some(next);
        }
        has_more
    }

    pub fn turn_back(&mut self, area: Rect) {
        self.top = Some(self.top(area).saturating_sub(page_height(area)));
    }

    /// Gives the area that is left for the scoreboard.
    pub fn draw(&self, area: Rect, buffer: &mut Buffer) -> Rect {
        let rows = self.rows(area);
        if !self.covers(area) {
            // One row is kept where it can be spared, so that a short answer does not move the
            // board.
            let height = (rows.len() as u16).max(u16::from(area.height >= 20)).min(area.height);
            let height = area.height - height;
            let left = Rect { height, ..area };
            for ((words, style), row) in rows.iter().zip(area.rows().skip(left.height.into())) {
                board::write(words, *style, row, buffer);
            }
            return left;
        }
        let rest = &rows[self.top(area)..];
        for ((words, style), row) in rest.iter().take(page_height(area)).zip(area.rows()) {
            board::write(words, *style, row, buffer);
        }
        let usage_hint = match rest.len().saturating_sub(page_height(area)) {
            _ if self.leads_to_a_question => " PgUp and PgDn turn the page ".to_owned(),
            0 => " Enter: back to the board ".to_owned(),
            more => format!(" {} more. Enter: next. Esc: board ", counted(more, "line")),
        };
        if let Some(row) = area.rows().next_back() {
            board::write(&usage_hint, PLAIN.reversed(), row, buffer);
        }
        Rect::ZERO
    }
}
