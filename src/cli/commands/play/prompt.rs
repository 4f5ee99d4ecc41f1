//! `play`.

use std::io::{self, IsTerminal};

use clap::Args;

use crate::app::Target;
use crate::cli::Context;
use crate::cli::command::{Effect, Run, Spec};
use crate::cli::flags::{GAME, Start};
use crate::cli::terminal::window;
use crate::error::{Error, Result};

pub const PLAY: Spec = Spec::of::<Play>(
    "play GAME NAME...",
    Effect::ShellOnly,
    &[
        "play pig Ana Ben Cy",
        "play curling --group Otters --without Ben --rule ends=full",
        "play --board",
        "play",
    ],
);

/// Keep score at a fast prompt: a new game, or the current one
#[derive(Debug, Args)]
pub struct Play {
    #[arg(help = GAME)]
    game: Option<String>,
    #[command(flatten)]
    start: Start,
    /// Fill the terminal with a scoreboard, and keep the prompt at its foot
    #[arg(long)]
    board: bool,
}

impl Run for Play {
    fn run(self: Box<Self>, context: &mut Context, target: Target) -> Result<()> {
        let is_typed = io::stdin().is_terminal();

        if self.board {
            context.require_a_screen()?;
        }
        if let Some(game) = self.game {
            let (yes, opening) = (self.start.yes, self.start.opening(&game)?);
            if self.board {
                return context
                    .prompt_with_board_after(|context| context.new_session(yes, &opening));
            }
            context.new_session(yes, &opening)?;
        } else if self.start != Start::default() {
            return Err(Error::input("Those flags need a game to start.")
                .hint("For example: `play pig --group Otters`"));
        } else if target.id.is_some() || context.app.has_current_session()? {
            let answer = context.app.status(target)?;
            if is_typed && !self.board {
                context.output.announce(&answer)?;
            }
        } else if context.has_menus() && !self.board {
            return context.menus();
        }
        if self.board {
            context.prompt_with_board()
        } else if is_typed {
            window::say_how_to_get_the_prompt(context.output);
            context.prompt()
        } else {
            context.follow_the_pipe()
        }
    }
}
