//! A line that is edited under the scoreboard, or under a list that it narrows.
//!
//! rustyline cannot serve here: it blocks until Enter, while the screen must go on being drawn.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use tui_input::backend::crossterm::to_input_request;
use tui_input::{Input, InputRequest};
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

#[derive(Clone, Copy, PartialEq)]
enum Recall {
    AnyLine,
    LineWithWhatWasTyped,
}

#[derive(Default)]
pub struct Editor {
    input: Input,
    history: Vec<String>,
    /// While an old line is shown: its place in the history, and what had been typed.
    recalled: Option<(usize, String)>,
}

/// Where tui-input's keys differ from the ordinary prompt's, the prompt's are kept.
fn edit_for(key: KeyEvent) -> Option<InputRequest> {
    match (key.modifiers, key.code) {
        (KeyModifiers::CONTROL, KeyCode::Char('d')) => Some(InputRequest::DeleteNextChar),
        (KeyModifiers::CONTROL, KeyCode::Char('u')) => Some(InputRequest::DeleteFromStart),
        (KeyModifiers::ALT, KeyCode::Char('b')) => Some(InputRequest::GoToPrevWord),
        (KeyModifiers::ALT, KeyCode::Char('f')) => Some(InputRequest::GoToNextWord),
        (KeyModifiers::ALT, KeyCode::Char('d')) => Some(InputRequest::DeleteNextWord),
        (_, KeyCode::Char(letter)) if letter.is_control() => None,
        _ => to_input_request(&Event::Key(key)),
    }
}

impl Editor {
    pub fn text(&self) -> &str {
        self.input.value()
    }

    pub fn set_text(&mut self, text: &str) {
        self.input = text.into();
    }

    pub fn remember(&mut self, line: &str) {
        if !line.is_empty() && self.history.last().is_none_or(|last| last != line) {
            self.history.push(line.to_owned());
        }
    }

    /// What shows of the prompt and the line in so many columns, and the cursor's column.
    pub fn view(&self, prompt: &str, width: usize) -> (String, usize) {
        let (before, after) = self.around_cursor();
        let whole = format!("{prompt}{before}");
        let mut graphemes = whole.graphemes(true);
        while text::width(graphemes.as_str()) >= width.saturating_sub(1).max(1) {
            graphemes.next();
        }
        let left = graphemes.as_str();
        (format!("{left}{after}"), text::width(left))
    }

    fn around_cursor(&self) -> (&str, &str) {
        let line = self.input.value();
        let cursor = line.char_indices().nth(self.input.cursor());
        line.split_at(cursor.map_or(line.len(), |(place, _)| place))
    }

    pub fn press(&mut self, key: KeyEvent, completer: &Completer) -> Outcome {
        use KeyCode::*;
        const CTRL: KeyModifiers = KeyModifiers::CONTROL;
        match (key.modifiers, key.code) {
            (_, Enter) | (CTRL, Char('j' | 'm')) => return Outcome::Entered(self.take()),
            (CTRL, Char(letter @ ('c' | 'd')))
                if letter == 'c' || self.input.value().is_empty() =>
            {
                self.take();
                return Outcome::BackedOut;
            }
            (_, Tab) => return self.complete(completer),
            (_, Up) | (CTRL, Char('p')) => self.recall_earlier(Recall::AnyLine),
            (CTRL, Char('r')) => self.recall_earlier(Recall::LineWithWhatWasTyped),
            (_, Down) | (CTRL, Char('n')) => self.recall_later(),
            _ => {
                if let Some(edit) = edit_for(key) {
                    self.input.handle(edit);
                }
            }
        }
        Outcome::Editing
    }

    fn take(&mut self) -> String {
        self.recalled = None;
        self.input.value_and_reset()
    }

    fn recall_earlier(&mut self, wanted: Recall) {
        let fresh = || (self.history.len(), self.input.to_string());
        let (from, typed) = self.recalled.clone().unwrap_or_else(fresh);
        let earlier = &self.history[..from];
        if let Some(place) =
            earlier.iter().rposition(|line| wanted == Recall::AnyLine || line.contains(&typed))
        {
            self.recall(place, typed);
        }
    }

    fn recall_later(&mut self) {
        match self.recalled.take() {
            Some((place, typed)) if place + 1 < self.history.len() => self.recall(place + 1, typed),
            Some((_, typed)) => self.input = typed.into(),
            None => {}
        }
    }

    fn recall(&mut self, place: usize, typed: String) {
        self.input = self.history[place].as_str().into();
        self.recalled = Some((place, typed));
    }

    fn complete(&mut self, completer: &Completer) -> Outcome {
        let (before, after) = self.around_cursor();
        let (start, choices) = completer.candidates(before);
        if let Some(shared) = rustyline::completion::longest_common_prefix(&choices)
            && (choices.len() == 1 || shared.len() >= before.len() - start)
        {
            let before = format!("{}{shared}", &before[..start]);
            self.input = Input::new(format!("{before}{after}")).with_cursor(before.chars().count());
        }
        if choices.len() > 1 { Outcome::Choices(choices) } else { Outcome::Editing }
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
            editor.press(KeyEvent::new(KeyCode::Char(letter), modifiers), &Completer::default());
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
        let editor = Editor { input: "note 李明 is here".into(), ..Editor::default() };
        assert_eq!(editor.view("Ana> ", 12), ("明 is here".to_owned(), 10));
    }
}
