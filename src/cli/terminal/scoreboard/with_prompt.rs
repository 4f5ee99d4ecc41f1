//! `play --board`: reading lines at the foot of the scoreboard.

use std::collections::VecDeque;
use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use ratatui::layout::Rect;

use super::answer::Answer;
use super::screen::FullScreen;
use crate::board::{self, PLAIN, Show};
use crate::cli::terminal::completion::Completer;
use crate::cli::terminal::editor::{Editor, Outcome};
use crate::cli::terminal::output;
use crate::error::Result;
use crate::text;

/// How often to see whether the clock has moved on.
const TICK: Duration = Duration::from_millis(100);
/// Keys that come faster than this are a paste, and the board is drawn once they have stopped.
const BURST: Duration = Duration::from_millis(1);

pub struct BoardPrompt {
    screen: FullScreen,
    editor: Editor,
    answer: Answer,
    /// The words that Tab found, until the next key.
    choices: Option<Answer>,
    /// Where the answer was last drawn.
    above_the_prompt: Rect,
    pasted: VecDeque<KeyEvent>,
    /// Whether the last line had others hard on its heels, so that nobody saw what it answered.
    is_unseen: bool,
}

/// What a line is being read for.
#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    /// An empty line turns the page of a long answer.
    Command,
    /// An empty line answers the question.
    Reply,
}

fn key_for(pasted: char) -> KeyEvent {
    match pasted {
        '\r' | '\n' => KeyCode::Enter.into(),
        '\t' => KeyCode::Char(' ').into(),
        letter => KeyCode::Char(letter).into(),
    }
}

impl BoardPrompt {
    pub fn open(has_color: bool) -> Result<BoardPrompt> {
        Ok(BoardPrompt {
            screen: FullScreen::open(has_color)?,
            editor: Editor::default(),
            answer: Answer::default(),
            choices: None,
            above_the_prompt: Rect::ZERO,
            pasted: VecDeque::new(),
            is_unseen: false,
        })
    }

    pub fn show(&mut self, show: Show) {
        self.screen.show(show);
    }

    pub fn remember(&mut self, line: &str) {
        self.editor.remember(line);
    }

    /// The next line, or `None` after Ctrl-C or Ctrl-D.
    pub fn line(
        &mut self,
        prompt: &str,
        completer: &Completer,
        wanted: Wanted,
    ) -> Result<Option<String>> {
        let is_a_question = wanted == Wanted::Reply;
        self.answer.add(&output::take_kept());
        self.answer.leads_to_a_question = is_a_question;
        self.screen.touch();
        self.is_unseen = true;
        loop {
            let key = self.next_key(prompt)?;
            self.choices = None;
            let area = self.above_the_prompt;
            match (key.code, key.modifiers) {
                (KeyCode::Esc, _) => {
                    self.answer = Answer::default();
                    if is_a_question {
                        return Ok(None);
                    }
                }
                (KeyCode::PageUp, _) => self.answer.turn_back(area),
                (KeyCode::PageDown, _) => {
                    self.answer.turn_on(area);
                }
                (KeyCode::Char('l'), KeyModifiers::CONTROL) => self.screen.wipe()?,
                _ => match self.editor.press(key, completer) {
                    Outcome::Editing => {}
                    Outcome::Choices(words) => self.offer(words),
                    Outcome::Entered(line) if line.trim().is_empty() && !is_a_question => {
                        if !self.is_unseen && !self.answer.turn_on(area) {
                            self.answer = Answer::default();
                        }
                    }
                    Outcome::Entered(line) => {
                        // A refusal in the middle of a paste must still be there at its end.
                        if !self.is_unseen {
                            self.answer = Answer::default();
                        }
                        return Ok(Some(line));
                    }
                    Outcome::BackedOut => {
                        self.answer = Answer::default();
                        return Ok(None);
                    }
                },
            }
        }
    }

    fn offer(&mut self, words: Vec<String>) {
        let mut choices = Answer::default();
        choices.add(&text::flow(words, " ", self.above_the_prompt.width.into()).join("\n"));
        self.choices = Some(choices);
    }

    /// Keeps the board drawn until there is a key.
    fn next_key(&mut self, prompt: &str) -> Result<KeyEvent> {
        let mut timeout = BURST;
        loop {
            if let Some(key) = self.pasted.pop_front() {
                self.screen.touch();
                return Ok(key);
            }
            match self.screen.event(timeout)? {
                Some(Event::Key(key)) => self.pasted.push_back(key),
                Some(Event::Paste(words)) => self.pasted.extend(words.chars().map(key_for)),
                _ => {
                    self.draw(prompt)?;
                    timeout = TICK;
                }
            }
        }
    }

    fn draw(&mut self, prompt: &str) -> Result<()> {
        self.is_unseen = false;
        self.screen.draw(|frame| {
            let area = frame.area();
            let Some(foot) = area.rows().next_back() else {
                return area;
            };
            let (line, cursor) = self.editor.view(prompt, area.width.into());
            board::write(&line, PLAIN, foot, frame.buffer_mut());
            frame.set_cursor_position((cursor as u16, foot.y));
            self.above_the_prompt = Rect { height: area.height - 1, ..area };
            let answer = self.choices.as_ref().unwrap_or(&self.answer);
            answer.draw(self.above_the_prompt, frame.buffer_mut())
        })
    }
}
