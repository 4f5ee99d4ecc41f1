//! Lines typed at a terminal. One editor serves every question, so nothing typed ahead is lost.

use std::collections::VecDeque;
use std::io::{self, IsTerminal};

use rustyline::error::ReadlineError;
use rustyline::history::MemHistory;
use rustyline::{CompletionType, Config, Editor};

use super::completion::Completer;
use super::output;
use super::scoreboard::BoardPrompt;
use crate::error::{Error, Result};
use crate::question::Reply;
use crate::text;

#[derive(Default)]
pub struct Keyboard {
    editor: Option<Editor<Completer, MemHistory>>,
    /// While the scoreboard is up, lines are typed at its foot instead.
    board: Option<Box<BoardPrompt>>,
    /// The rest of a paste, or a line that turned out not to answer a question.
    waiting: VecDeque<String>,
}

/// Whether there is someone who can see a question and answer it.
pub fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

fn unusable(cause: ReadlineError) -> Error {
    Error::input(format!("The terminal cannot be read: {cause}."))
}

impl Keyboard {
    fn editor(&mut self) -> Result<&mut Editor<Completer, MemHistory>> {
        let editor = match self.editor.take() {
            Some(editor) => editor,
            None => {
                // Without bracketing, each pasted line is taken as it comes, with no Enter after the last.
                let config = Config::builder()
                    .completion_type(CompletionType::List)
                    .bracketed_paste(false)
                    .build();
                Editor::with_history(config, MemHistory::new()).map_err(unusable)?
            }
        };
        Ok(self.editor.insert(editor))
    }

    pub fn open_scoreboard(&mut self, has_color: bool) -> Result<()> {
        self.board = Some(Box::new(BoardPrompt::open(has_color)?));
        output::start_keeping();
        Ok(())
    }

    pub fn close_scoreboard(&mut self) {
        self.board = None;
        output::stop_keeping();
    }

    pub fn board(&mut self) -> Option<&mut BoardPrompt> {
        self.board.as_deref_mut()
    }

    pub fn has_board(&self) -> bool {
        self.board.is_some()
    }

    /// A line for the prompt, whose answer will be paged. The pager has no keys of its own: an
    /// empty line turns the page, and any other means what it always does, so none can be misread.
    pub fn command(&mut self, prompt: &str, completer: Completer) -> Result<Option<String>> {
        if let Some(board) = &mut self.board {
            return match self.waiting.pop_front() {
                Some(line) => Ok(Some(line)),
                None => board.line(prompt, &completer, false),
            };
        }
        loop {
            let held = output::lines_held();
            if held > 0 {
                let more = text::counted(held, "more line");
                output::print_note(&format!("-- {more}: press Enter --\n"));
            }
            let line = self.edited_line(prompt, completer.clone())?;
            if held == 0 || line.as_ref().is_none_or(|line| !line.is_empty()) {
                output::start_paging();
                return Ok(line);
            }
            output::turn_the_page();
        }
    }

    /// The answer to a question, or `None` after Ctrl-C or Ctrl-D.
    pub fn line(&mut self, prompt: &str, completer: Completer) -> Result<Option<String>> {
        output::stop_paging();
        let Some(board) = &mut self.board else {
            return self.edited_line(prompt, completer);
        };
        match self.waiting.pop_front() {
            Some(line) => Ok(Some(line)),
            None => board.line(prompt, &completer, true),
        }
    }

    fn edited_line(&mut self, prompt: &str, completer: Completer) -> Result<Option<String>> {
        if let Some(line) = self.waiting.pop_front() {
            output::print_note(&format!("{prompt}{}\n", text::printable(&line)));
            return Ok(Some(line));
        }
        let editor = self.editor()?;
        editor.set_helper(Some(completer));
        let typed = loop {
            match editor.readline(prompt) {
                Ok(typed) => break typed,
                Err(ReadlineError::Interrupted | ReadlineError::Eof) => return Ok(None),
                Err(ReadlineError::Io(cause)) if cause.kind() == io::ErrorKind::InvalidData => {
                    output::print_aside("That was not text. Type the line again.\n");
                }
                Err(cause) => return Err(unusable(cause)),
            }
        };
        self.waiting.extend(
            typed
                .split(['\n', '\r'])
                .filter(|line| !line.trim().is_empty())
                .map(String::from),
        );
        Ok(Some(self.waiting.pop_front().unwrap_or_default()))
    }

    /// Puts a line within reach of the up arrow.
    pub fn remember(&mut self, line: &str) {
        if let Some(board) = &mut self.board {
            board.remember(line);
        } else if let Some(editor) = &mut self.editor {
            editor.add_history_entry(line).ok();
        }
    }

    /// Like [`Keyboard::ask`], where backing out is as good as a no.
    pub fn confirm(&mut self, question: &str, by_default: bool) -> Result<bool> {
        Ok(self.ask(question, by_default)? == Reply::Yes)
    }

    /// Asks yes or no. Any other line is a no, and is kept for the prompt.
    pub fn ask(&mut self, question: &str, by_default: bool) -> Result<Reply> {
        let choices = if by_default { "[Y/n]" } else { "[y/N]" };
        let mut lines = text::wrap(
            &text::printable(&format!("{question} {choices}")),
            output::width() - 5,
            "",
            "",
        );
        let last = lines.pop().unwrap_or_default();
        for line in lines {
            output::print(line + "\n");
        }
        let Some(answer) = self.line(&format!("{last} "), Completer::default())? else {
            return Ok(Reply::BackedOut);
        };
        Ok(match answer.trim().to_lowercase().as_str() {
            "" if by_default => Reply::Yes,
            "y" | "yes" => Reply::Yes,
            "" | "n" | "no" => Reply::No,
            _ => {
                self.waiting.push_front(answer);
                Reply::No
            }
        })
    }
}
