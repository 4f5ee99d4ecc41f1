//! The line at the foot of the scoreboard, with the keys of the ordinary prompt.
//!
//! rustyline cannot serve here: it blocks until Enter, while the board must go on being drawn.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use unicode_segmentation::UnicodeSegmentation;

use crate::cli::terminal::completion::Completer;
use crate::text;

#[derive(Debug, PartialEq)]
pub enum Outcome {
    Editing,
    /// Tab found several words.
    Choices(Vec<String>),
    Entered(String),
    BackedOut,
}

#[derive(Default)]
pub struct Editor {
    /// What is on each side of the cursor.
    before: String,
    after: String,
    /// What was last cut, for Ctrl-Y.
    cut: String,
    history: Vec<String>,
    /// While an old line is shown: its place in the history, and what had been typed.
    recalled: Option<(usize, String)>,
}

impl Editor {
    pub fn remember(&mut self, line: &str) {
        if !line.is_empty() && self.history.last().is_none_or(|last| last != line) {
            self.history.push(line.to_owned());
        }
    }

    /// What shows of the prompt and the line in so many columns, and the cursor's column.
    pub fn view(&self, prompt: &str, width: usize) -> (String, usize) {
        let whole = format!("{prompt}{}", self.before);
        let mut graphemes = whole.graphemes(true);
        while text::width(graphemes.as_str()) >= width.saturating_sub(1).max(1) {
            graphemes.next();
        }
        let left = graphemes.as_str();
        (format!("{left}{}", self.after), text::width(left))
    }

    pub fn press(&mut self, key: KeyEvent, completer: &Completer) -> Outcome {
        use KeyCode::*;
        const NONE: KeyModifiers = KeyModifiers::NONE;
        const CTRL: KeyModifiers = KeyModifiers::CONTROL;
        const ALT: KeyModifiers = KeyModifiers::ALT;
        let is_empty = self.before.is_empty() && self.after.is_empty();
        match (key.modifiers - KeyModifiers::SHIFT, key.code) {
            (_, Enter) | (CTRL, Char('j' | 'm')) => return Outcome::Entered(self.take()),
            (CTRL, Char('c')) => {
                self.take();
                return Outcome::BackedOut;
            }
            (CTRL, Char('d')) if is_empty => return Outcome::BackedOut,
            (_, Tab) => return self.complete(completer),
            (NONE, Left) | (CTRL, Char('b')) => self.go_back_to(self.letter_before()),
            (NONE, Right) | (CTRL, Char('f')) => self.go_on_by(self.letter_after()),
            (_, Left) | (ALT, Char('b')) => self.go_back_to(self.word_before()),
            (_, Right) | (ALT, Char('f')) => self.go_on_by(self.word_after()),
            (_, Home) | (CTRL, Char('a')) => self.go_back_to(0),
            (_, End) | (CTRL, Char('e')) => self.go_on_by(self.after.len()),
            (NONE, Backspace) | (CTRL, Char('h')) => self.before.truncate(self.letter_before()),
            (_, Delete) | (CTRL, Char('d')) => self.after.replace_range(..self.letter_after(), ""),
            (_, Backspace) | (CTRL, Char('w')) => {
                self.cut = self.before.split_off(self.word_before())
            }
            (ALT, Char('d')) => self.cut = self.after.drain(..self.word_after()).collect(),
            (CTRL, Char('u')) => self.cut = std::mem::take(&mut self.before),
            (CTRL, Char('k')) => self.cut = std::mem::take(&mut self.after),
            (CTRL, Char('y')) => self.before.push_str(&self.cut),
            (_, Up) | (CTRL, Char('p')) => self.recall_earlier(false),
            (CTRL, Char('r')) => self.recall_earlier(true),
            (_, Down) | (CTRL, Char('n')) => self.recall_later(),
            (CTRL | ALT, _) => {}
            // Windows reports AltGr as Ctrl and Alt together.
            (_, Char(letter)) if !letter.is_control() => self.before.push(letter),
            _ => {}
        }
        Outcome::Editing
    }

    fn take(&mut self) -> String {
        self.recalled = None;
        std::mem::take(&mut self.before) + &std::mem::take(&mut self.after)
    }

    fn letter_before(&self) -> usize {
        self.before
            .grapheme_indices(true)
            .next_back()
            .map_or(0, |(start, _)| start)
    }

    fn letter_after(&self) -> usize {
        self.after.graphemes(true).next().map_or(0, str::len)
    }

    fn word_before(&self) -> usize {
        self.before
            .trim_end()
            .rfind(' ')
            .map_or(0, |space| space + 1)
    }

    fn word_after(&self) -> usize {
        let word = self.after.trim_start();
        self.after.len() - word.len() + word.find(' ').unwrap_or(word.len())
    }

    fn go_back_to(&mut self, place: usize) {
        self.after.insert_str(0, &self.before.split_off(place));
    }

    fn go_on_by(&mut self, bytes: usize) {
        self.before.extend(self.after.drain(..bytes));
    }

    /// A search passes over the lines that lack what had been typed.
    fn recall_earlier(&mut self, is_a_search: bool) {
        let fresh = || (self.history.len(), format!("{}{}", self.before, self.after));
        let (from, typed) = self.recalled.clone().unwrap_or_else(fresh);
        let earlier = &self.history[..from];
        if let Some(place) = earlier
            .iter()
            .rposition(|line| !is_a_search || line.contains(&typed))
        {
            self.recall(place, typed);
        }
    }

    fn recall_later(&mut self) {
        match self.recalled.take() {
            Some((place, typed)) if place + 1 < self.history.len() => self.recall(place + 1, typed),
            Some((_, typed)) => (self.before, self.after) = (typed, String::new()),
            None => {}
        }
    }

    fn recall(&mut self, place: usize, typed: String) {
        (self.before, self.after) = (self.history[place].clone(), String::new());
        self.recalled = Some((place, typed));
    }

    fn complete(&mut self, completer: &Completer) -> Outcome {
        let (start, choices) = completer.candidates(&self.before);
        if let Some(shared) = rustyline::completion::longest_common_prefix(&choices)
            && (choices.len() == 1 || shared.len() >= self.before.len() - start)
        {
            self.before.replace_range(start.., shared);
        }
        if choices.len() > 1 {
            Outcome::Choices(choices)
        } else {
            Outcome::Editing
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `^` holds Ctrl for the next letter.
    fn typed(editor: &mut Editor, keys: &str) -> String {
        let mut modifiers = KeyModifiers::NONE;
        for letter in keys.chars() {
            if letter == '^' {
                modifiers = KeyModifiers::CONTROL;
                continue;
            }
            editor.press(
                KeyEvent::new(KeyCode::Char(letter), modifiers),
                &Completer::default(),
            );
            modifiers = KeyModifiers::NONE;
        }
        editor.take()
    }

    #[test]
    fn the_usual_keys_edit_by_letter_and_by_word() {
        for (keys, line) in [
            ("rol 3^b^bl^e 6", "roll 3 6"),
            ("tag Jose\u{301}^h^h^h^h李明^b^d", "tag 李"),
            ("give Mary Ann ^w^wBen", "give Ben"),
            ("36^ufix 2 ^y", "fix 2 36"),
            ("note late^a^f^f^f^f^k", "note"),
        ] {
            assert_eq!(typed(&mut Editor::default(), keys), line);
        }
    }

    #[test]
    fn the_history_is_walked_and_searched_without_losing_what_was_typed() {
        let mut editor = Editor::default();
        for line in ["note rain", "36", "36", "s"] {
            editor.remember(line);
        }
        assert_eq!(typed(&mut editor, "^p^p^p^p"), "note rain");
        assert_eq!(typed(&mut editor, "4^p^p^n^n5"), "45");
        assert_eq!(typed(&mut editor, "rai^r"), "note rain");
    }

    #[test]
    fn a_long_line_scrolls_to_keep_the_cursor_in_sight() {
        let editor = Editor {
            before: "note 李明 is here".to_owned(),
            ..Editor::default()
        };
        assert_eq!(editor.view("Ana> ", 12), ("明 is here".to_owned(), 10));
    }
}
