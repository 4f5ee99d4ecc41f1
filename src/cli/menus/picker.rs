//! A list that typing narrows. dialoguer has none that ticks several, and its letters are commands.

use std::fmt::{self, Display, Write};
use std::io;

use console::{Key, Term};
use dialoguer::theme::Theme;

use crate::cli::terminal::output;
use crate::{names, text};

const MOST_ROWS: usize = 12;

#[derive(Clone, Copy, PartialEq)]
pub enum Takes {
    One,
    Several { all_ticked: bool },
}

pub struct Picker {
    labels: Vec<String>,
    takes: Takes,
    typed: String,
    /// The places of the labels that match what is typed.
    shown: Vec<usize>,
    /// An index into `shown`.
    cursor: usize,
    ticked: Vec<usize>,
}

#[derive(Debug, PartialEq)]
enum Then {
    GoOn,
    Done,
    Back,
}

/// A line that wrapped would not be rubbed out when the menu is redrawn.
pub fn fitted(label: impl Display) -> String {
    text::shorten(&text::printable(&label.to_string()), output::width() - 7)
}

impl Picker {
    pub fn new(labels: Vec<String>, takes: Takes) -> Picker {
        let all: Vec<usize> = (0..labels.len()).collect();
        let ticked = match takes {
            Takes::Several { all_ticked: true } => all.clone(),
            _ => Vec::new(),
        };
        Picker {
            labels,
            takes,
            typed: String::new(),
            shown: all,
            cursor: 0,
            ticked,
        }
    }

    /// The places chosen, or `None` after Esc.
    pub fn ask(mut self, question: &str, look: &dyn Theme) -> io::Result<Option<Vec<usize>>> {
        let terminal = Term::buffered_stderr();
        terminal.hide_cursor()?;
        let then = loop {
            let rows = usize::from(terminal.size().0)
                .saturating_sub(4)
                .clamp(1, MOST_ROWS);
            let drawing = self
                .drawing(question, look, rows)
                .map_err(io::Error::other)?;
            terminal.write_str(&drawing)?;
            terminal.flush()?;
            let then = self.press(terminal.read_key()?);
            terminal.clear_last_lines(drawing.lines().count())?;
            if then != Then::GoOn {
                break then;
            }
        };
        terminal.show_cursor()?;
        terminal.flush()?;
        Ok((then == Then::Done).then_some(self.ticked))
    }

    fn press(&mut self, key: Key) -> Then {
        let (is_narrowed, count) = (!self.typed.is_empty(), self.shown.len().max(1));
        match key {
            Key::ArrowDown | Key::Tab => self.cursor = (self.cursor + 1) % count,
            Key::ArrowUp | Key::BackTab => self.cursor = (self.cursor + count - 1) % count,
            Key::PageDown | Key::ArrowRight => {
                self.cursor = (self.cursor + MOST_ROWS).min(count - 1)
            }
            Key::PageUp | Key::ArrowLeft => self.cursor = self.cursor.saturating_sub(MOST_ROWS),
            Key::Escape if is_narrowed => self.narrow(String::clear),
            Key::Escape => return Then::Back,
            Key::Enter if self.takes == Takes::One => {
                self.tick();
                if !self.ticked.is_empty() {
                    return Then::Done;
                }
            }
            Key::Enter if is_narrowed => self.tick(),
            Key::Enter => return Then::Done,
            Key::Char(' ') if self.takes != Takes::One => self.tick(),
            Key::Char(letter) if !letter.is_control() => self.narrow(|typed| typed.push(letter)),
            Key::Backspace => self.narrow(|typed| _ = typed.pop()),
            _ => {}
        }
        Then::GoOn
    }

    /// A label that starts with what is typed comes before one that only has it inside.
    fn narrow(&mut self, change: impl FnOnce(&mut String)) {
        change(&mut self.typed);
        let wanted = names::loose(&self.typed);
        let mut found: Vec<(bool, usize)> = (self.labels.iter().enumerate())
            .filter_map(|(place, label)| Some((names::loose(label).find(&wanted)? > 0, place)))
            .collect();
        found.sort_unstable();
        self.shown = found.into_iter().map(|(_, place)| place).collect();
        self.cursor = 0;
    }

    /// The whole list comes back, ready for the next name.
    fn tick(&mut self) {
        let Some(&place) = self.shown.get(self.cursor) else {
            return;
        };
        match self.ticked.iter().position(|&ticked| ticked == place) {
            Some(index) => _ = self.ticked.remove(index),
            None => self.ticked.push(place),
        }
        self.narrow(String::clear);
        self.cursor = place;
    }

    fn drawing(&self, question: &str, look: &dyn Theme, rows: usize) -> Result<String, fmt::Error> {
        let mut out = String::new();
        look.format_select_prompt(&mut out, &fitted(question))?;
        writeln!(out, "\n  {}", fitted(self.guidance()))?;
        let first = self.cursor / rows * rows;
        for (index, &place) in self.shown.iter().enumerate().skip(first).take(rows) {
            let mark = match self.takes {
                Takes::One => "",
                _ if self.ticked.contains(&place) => "[x] ",
                _ => "[ ] ",
            };
            let label = fitted(format!("{mark}{}", self.labels[place]));
            look.format_select_prompt_item(&mut out, &label, index == self.cursor)?;
            out.push('\n');
        }
        match self.shown.len().saturating_sub(first + rows) {
            _ if self.shown.is_empty() => writeln!(out, "  Nothing matches.")?,
            0 => {}
            more => writeln!(out, "  and {more} more")?,
        }
        Ok(out)
    }

    fn guidance(&self) -> String {
        match (self.takes, self.typed.as_str()) {
            (Takes::One, "") => "Type to narrow the list. Esc goes back.".to_owned(),
            (_, "") => format!(
                "{} ticked. Space ticks, Enter goes on. Type to narrow.",
                self.ticked.len()
            ),
            (_, typed) => format!("Find: {typed}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(keys: &str, takes: Takes) -> (Vec<usize>, Then) {
        let labels = ["Diana", "Ana", "Ben", "José", "Quinn"].map(String::from);
        let mut list = Picker::new(labels.into(), takes);
        let key = |letter| match letter {
            '\n' => Key::Enter,
            '<' => Key::Backspace,
            '!' => Key::Escape,
            letter => Key::Char(letter),
        };
        let last = keys
            .chars()
            .map(|letter| list.press(key(letter)))
            .reduce(|_, last| last);
        (list.ticked, last.unwrap())
    }

    const NONE_TICKED: Takes = Takes::Several { all_ticked: false };

    #[test]
    fn a_letter_narrows_and_ticks_nobody() {
        assert_eq!(after("a", NONE_TICKED), (vec![], Then::GoOn));
        assert_eq!(after("q", NONE_TICKED), (vec![], Then::GoOn));
    }

    #[test]
    fn names_are_ticked_in_the_order_typed_whatever_their_accents() {
        assert_eq!(
            after("jose\nana bx<\n\n", NONE_TICKED),
            (vec![3, 1, 2], Then::Done)
        );
    }

    #[test]
    fn whoever_is_missing_can_be_unticked() {
        let all = Takes::Several { all_ticked: true };
        assert_eq!(after("ben\n\n", all), (vec![0, 1, 3, 4], Then::Done));
    }

    #[test]
    fn enter_takes_nothing_when_nothing_matches_and_esc_clears_before_it_goes_back() {
        assert_eq!(after("zz\n", Takes::One), (vec![], Then::GoOn));
        assert_eq!(after("zz!\n", Takes::One), (vec![0], Then::Done));
        assert_eq!(after("zz!!", Takes::One), (vec![], Then::Back));
    }
}
