//! Lines typed at a terminal. One editor serves every question, so nothing typed ahead is lost.

use std::collections::VecDeque;
use std::io::{self, IsTerminal};
use std::time::Duration;

use crossterm::{event, terminal};
use rustyline::error::ReadlineError;
use rustyline::history::MemHistory;
use rustyline::{Cmd, CompletionType, Config, Editor, KeyCode, KeyEvent, Modifiers};

use super::completion::Completer;
use super::output;
use super::output::Output;
use super::scoreboard::{BoardPrompt, Wanted};
use crate::error::{Error, Result};
use crate::question::{Answers, Question, Reply};
use crate::{names, text};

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

/// Asks for yes or no on standard error, for when the output is piped. Enter means no. Gives `None`
/// unless someone is at the terminal.
pub fn ask_beside_the_output(question: &str) -> Option<bool> {
    if !io::stdin().is_terminal() || !io::stderr().is_terminal() {
        return None;
    }
    output::print_aside(&format!("{} [y/N] ", text::printable(question)));
    let answer = io::stdin().lines().next().and_then(io::Result::ok).unwrap_or_default();
    Some(["y", "yes"].contains(&&*answer.trim().to_lowercase()))
}

/// Says how many lines the pager is holding back, if it is holding any.
fn note_what_is_held() -> bool {
    let held = output::lines_held();
    if held > 0 {
        output::print_note(&format!("-- {}: press Enter --\n", text::counted(held, "more line")));
    }
    held > 0
}

fn unusable(cause: ReadlineError) -> Error {
    Error::input(format!("The terminal cannot be read: {cause}."))
}

fn wrapped(words: &str) -> Vec<String> {
    text::wrap(&text::printable(words), output::width() - 5, "", "")
}

impl Keyboard {
    fn editor(&mut self) -> Result<&mut Editor<Completer, MemHistory>> {
        let editor = match self.editor.take() {
            Some(editor) => editor,
            None => {
                // Without bracketing, each pasted line is taken as it comes, with no Enter after
                // the last.
                let config = Config::builder()
                    .completion_type(CompletionType::List)
                    .bracketed_paste(false)
                    // With no limit, Esc waits for the next key and swallows it.
                    .keyseq_timeout(Some(50))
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
                None => board.line(prompt, &completer, Wanted::Command),
            };
        }
        loop {
            let is_more = note_what_is_held();
            let line = self.edited_line(prompt, "", completer.clone())?;
            if !is_more || line.as_ref().is_none_or(|line| !line.is_empty()) {
                output::start_paging();
                return Ok(line);
            }
            output::turn_the_page();
        }
    }

    /// Shows the rest of a long answer, a page for each Enter. Anything else prints all that is left.
    pub fn page_to_the_end(&mut self) -> Result<()> {
        while self.waiting.is_empty() && note_what_is_held() {
            match self.reply("", "")? {
                Some(line) if line.is_empty() => output::turn_the_page(),
                typed => {
                    self.waiting.extend(typed);
                    output::rub_out_the_note();
                    break;
                }
            }
        }
        if output::lines_held() > 0 {
            output::stop_paging();
        }
        Ok(())
    }

    /// Before a menu of so many rows is drawn, lets the counselor read whatever it would push away.
    pub fn make_room(&mut self, rows: usize) -> Result<()> {
        self.page_to_the_end()?;
        if output::would_scroll_away(rows) {
            self.drop_waiting_input();
            output::print_note("-- Press Enter to go on --\n");
            self.reply("", "")?;
            output::rub_out_the_note();
        }
        output::stop_paging();
        Ok(())
    }

    /// The answer to a question, or `None` after Esc, Ctrl-C or Ctrl-D.
    pub fn line(&mut self, prompt: &str) -> Result<Option<String>> {
        self.line_to_edit(prompt, "")
    }

    /// The same, with some text typed already, such as a line that was refused.
    pub fn line_to_edit(&mut self, prompt: &str, text: &str) -> Result<Option<String>> {
        if !text.is_empty() {
            // The next line of a paste would be added to it.
            self.drop_waiting_input();
        }
        if let Some(board) = &mut self.board {
            return board.line(prompt, &Completer::default(), Wanted::Reply);
        }
        self.page_to_the_end()?;
        let line = self.reply(prompt, text);
        if output::is_paging() {
            output::start_paging();
        }
        line
    }

    fn reply(&mut self, prompt: &str, text: &str) -> Result<Option<String>> {
        let escape = KeyEvent(KeyCode::Esc, Modifiers::NONE);
        self.editor()?.bind_sequence(escape, Cmd::Interrupt);
        let line = self.edited_line(prompt, text, Completer::default());
        self.editor()?.unbind_sequence(escape);
        line
    }

    fn edited_line(
        &mut self,
        prompt: &str,
        text: &str,
        completer: Completer,
    ) -> Result<Option<String>> {
        if let Some(line) = self.waiting.pop_front() {
            output::print_note(&format!("{prompt}{}\n", text::printable(&line)));
            return Ok(Some(line));
        }
        let editor = self.editor()?;
        editor.set_helper(Some(completer));
        let typed = loop {
            match editor.readline_with_initial(prompt, (text, "")) {
                Ok(typed) => break typed,
                Err(ReadlineError::Interrupted | ReadlineError::Eof) => return Ok(None),
                Err(ReadlineError::Io(cause)) if cause.kind() == io::ErrorKind::InvalidData => {
                    output::print_aside("That was not text. Type the line again.\n");
                }
                #[cfg(windows)]
                Err(ReadlineError::SystemError(_)) => {
                    output::print_aside("There is no text to paste.\n")
                }
                Err(cause) => return Err(unusable(cause)),
            }
        };
        let lines = typed.split(['\n', '\r']).filter(|line| !line.trim().is_empty());
        self.waiting.extend(lines.map(String::from));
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

    /// Puts a question to the counselor. This is the only place where a command's question is read.
    pub fn ask(&mut self, question: &Question, output: Output) -> Result<Reply> {
        let (said_first, asked) = question.text.rsplit_once('\n').unwrap_or(("", &question.text));
        for line in said_first.lines() {
            output.say(line);
        }
        match &question.answers {
            Answers::YesOrNo { enter_means_yes } => self.yes_or_no(asked, *enter_means_yes, output),
            Answers::OneOf(options) => self.choose(asked, options),
        }
    }

    /// At the prompt any other line is a no, and is then taken as typed.
    fn yes_or_no(
        &mut self,
        question: &str,
        enter_means_yes: bool,
        output: Output,
    ) -> Result<Reply> {
        let choices = if enter_means_yes { "[Y/n]" } else { "[y/N]" };
        let mut lines = wrapped(&format!("{question} {choices}"));
        let mut last = lines.pop().unwrap_or_default();
        for line in lines {
            output::print(line + "\n");
        }
        while let Some(answer) = self.line(&format!("{last} "))? {
            match answer.trim().to_lowercase().as_str() {
                "" if enter_means_yes => return Ok(Reply::Yes),
                "y" | "yes" => return Ok(Reply::Yes),
                "" | "n" | "no" => return Ok(Reply::No),
                _ if output.at_prompt => {
                    self.waiting.push_front(answer);
                    return Ok(Reply::No);
                }
                _ => last = format!("Type y or n. {choices}"),
            }
        }
        Ok(Reply::BackedOut)
    }

    /// Asks for an option's number, or for words that only one option has.
    fn choose(&mut self, question: &str, options: &[String]) -> Result<Reply> {
        let numbered = (1..).zip(options).map(|(at, option)| format!("{at}. {option}"));
        for line in [question.to_owned()].into_iter().chain(numbered) {
            output::print(wrapped(&line).join("\n") + "\n");
        }
        while let Some(answer) = self.line("Which? Type its number: ")? {
            let is_meant = |&place: &usize| match answer.trim().parse::<usize>() {
                Ok(number) => number == place + 1,
                Err(_) => {
                    answer.trim().len() > 2 && names::has_every_word(&options[place], &answer)
                }
            };
            if let [only] = (0..options.len()).filter(is_meant).collect::<Vec<_>>()[..] {
                return Ok(Reply::Chose(only));
            }
            output::print("That is not one of the numbers. Ctrl-C chooses none.\n");
        }
        Ok(Reply::BackedOut)
    }

    /// Forgets what has been typed and not yet read, so that it answers no later question.
    pub fn drop_waiting_input(&mut self) {
        self.waiting.clear();
        // The editor holds the rest of a paste, and the prompt's history goes with it.
        self.editor = None;
        if terminal::enable_raw_mode().is_ok() {
            while event::poll(Duration::from_millis(1)).unwrap_or(false) && event::read().is_ok() {}
            terminal::disable_raw_mode().ok();
        }
    }
}
