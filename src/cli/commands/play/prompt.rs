//! `play`.

use std::io::{self, IsTerminal};

use clap::Args;

use super::new;
use crate::app::Target;
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::cli::flags::{GAME, Start};
use crate::cli::questions::require_a_screen;
use crate::cli::terminal::window;
use crate::cli::{menus, prompt};
use crate::error::{Error, Result};
use crate::ui::Ui;

pub const PLAY: Spec = Spec::of::<Play>(
    "play GAME NAME...",
    Effect::ShellOnly,
    &[
        "play pig Ana Ben Cy",
        "play curling --group Otters --without Ben --rule ends=full",
        "play --board",
        "play",
    ],
)
.on_a_session()
.asking()
.taking_names();

/// Keep score as the children play
///
/// This opens a prompt, where you type each roll. With no game and no names, it continues the
/// current game.
#[derive(Debug, Args)]
pub struct Play {
    #[arg(help = GAME)]
    game: Option<String>,
    #[command(flatten)]
    start: Start,
    /// Fill the window with a big scoreboard, and type underneath it
    #[arg(long)]
    board: bool,
}

impl Run for Play {
    fn run(&self, context: &mut Context, ui: &Ui, target: Target) -> Result<()> {
        let is_typed = io::stdin().is_terminal();

        if self.board {
            require_a_screen(context)?;
        }
        if let Some(game) = &self.game {
            if self.board {
                return prompt::run_with_board(context, ui, |context, ui| {
                    new::open(context, ui, target, game, &self.start)
                });
            }
            new::open(context, ui, target, game, &self.start)?;
        } else if self.start != Start::default() {
            return Err(Error::input("Those options need the name of a game to start.")
                .typing_hint("For example: `play pig --group Otters`"));
        } else if target.id.is_some() || context.app.has_current_session()? {
            let answer = context.app.status(target)?;
            if is_typed && !self.board {
                context.output.announce(answer)?;
            }
        } else if context.has_menus() && !self.board {
            return menus::run(context);
        }
        if self.board {
            prompt::run_with_board(context, ui, |_, _| Ok(()))
        } else if is_typed {
            window::say_how_to_get_the_prompt(context.output);
            prompt::run(context)
        } else {
            prompt::run_from_stdin(context)
        }
    }
}
