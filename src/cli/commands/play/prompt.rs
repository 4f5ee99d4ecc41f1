//! `play`.

use std::io::{self, IsTerminal};

use clap::Args;

use crate::app::Target;
use crate::cli::Desk;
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
    fn run(self: Box<Self>, desk: &mut Desk, target: Target) -> Result<()> {
        let is_typed = io::stdin().is_terminal();

        if self.board {
            desk.require_a_screen()?;
        }
        if let Some(game) = self.game {
            let (yes, opening) = (self.start.yes, self.start.opening(&game)?);
            if self.board {
                return desk.prompt_with_board_after(|desk| desk.new_session(yes, &opening));
            }
            desk.new_session(yes, &opening)?;
        } else if self.start != Start::default() {
            return Err(Error::input("Those flags need a game to start.")
                .hint("For example: `play pig --group Otters`"));
        } else if target.id.is_some() || desk.app.has_current_session()? {
            let answer = desk.app.status(target)?;
            if is_typed && !self.board {
                desk.output.announce(&answer)?;
            }
        } else if desk.has_menus() && !self.board {
            return desk.menus();
        }
        if self.board {
            desk.prompt_with_board()
        } else if is_typed {
            window::say_how_to_get_the_prompt(desk.output);
            desk.prompt()
        } else {
            desk.follow_the_pipe()
        }
    }
}
