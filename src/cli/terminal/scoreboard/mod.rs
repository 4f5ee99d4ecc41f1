//! The scoreboard at a terminal: with the prompt at its foot, or following from another window.

mod answer;
mod editor;
mod follow;
mod screen;
mod with_prompt;

pub use follow::follow;
pub use with_prompt::BoardPrompt;

use super::completion::Completer;
use super::output;
use crate::board::{Panel, Show};
use crate::cli::Context;
use crate::cli::flags::Format;
use crate::error::{Error, Result};

impl Context {
    pub fn require_a_screen(&self) -> Result<()> {
        let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
        if !self.is_interactive || is_dumb {
            return Err(Error::input("The scoreboard needs a terminal.")
                .hint("For a pipe or a file, use `status`, or `play` without --board."));
        }
        if self
            .output
            .format
            .is_some_and(|format| format != Format::Text)
        {
            return Err(Error::input("The scoreboard has no other format.")
                .hint("Leave out --json and --format, or use `status --json`."));
        }
        Ok(())
    }

    /// Like [`Context::prompt`], under the scoreboard.
    pub fn prompt_with_board(&mut self) -> Result<()> {
        self.prompt_with_board_after(|_| Ok(()))
    }

    /// The board is up before `opening` runs, so that it shows that call and asks those questions.
    pub fn prompt_with_board_after(
        &mut self,
        opening: impl FnOnce(&mut Context) -> Result<()>,
    ) -> Result<()> {
        self.require_a_screen()?;
        self.keyboard.put_up_board(self.output.screen().color)?;
        self.output.at_prompt = true;
        let done = opening(self).and_then(|()| self.prompt());
        self.keyboard.take_down_board();
        done
    }

    /// The prompt's next line. Its answer goes under the scoreboard, or else is paged.
    pub fn command_line(&mut self, prompt: &str, completer: Completer) -> Result<Option<String>> {
        if let Some(board) = self.keyboard.board() {
            let call = output::take_call();
            board.show(match self.app.last_session() {
                Some((id, session)) => {
                    let mut panel = Panel::of(id, session);
                    if let Some((_, call)) = call.filter(|(of, _)| *of == id) {
                        panel.call = call;
                    }
                    Show::Tables(vec![panel])
                }
                None => {
                    Show::Notice("No game is open. Start one, as in `new pig Ana Ben`.".to_owned())
                }
            });
        }
        self.keyboard.command(prompt, completer)
    }
}
