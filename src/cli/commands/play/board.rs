//! `board`.

use clap::Args;

use crate::app::{Subject, Target, Watcher};
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::cli::questions::require_a_screen;
use crate::cli::terminal::scoreboard;
use crate::error::{Kind, Result};
use crate::ids::OlympicsId;
use crate::ui::Ui;

pub const BOARD: Spec = Spec::of::<Board>(
    "board",
    Effect::ShellOnly,
    &["board", "board --session 12", "board --olympics"],
)
.on_a_session()
.without_json();

/// Show the scoreboard on a second screen
///
/// The scoreboard follows the game as you type in another window. Press q to leave it.
#[derive(Debug, Args)]
pub struct Board {
    /// Show the medal table and the round being played. For an earlier Olympics, add its number
    #[arg(long, value_name = "ID")]
    olympics: Option<Option<OlympicsId>>,
}

impl Run for Board {
    fn run(&self, context: &mut Context, _: &Ui, target: Target) -> Result<()> {
        require_a_screen(context)?;
        let subject = match self.olympics {
            Some(id) => Subject::Olympics(id),
            None => target.id.map_or(Subject::Current, Subject::Session),
        };
        let path = context.app.store_path();
        // A game may yet be started, but a wrong number will never come right.
        if matches!(subject, Subject::Session(_) | Subject::Olympics(Some(_)))
            && let Some(Err(error)) = Watcher::new(path, subject).next_snapshot()
            && error.kind == Kind::Input
        {
            return Err(error);
        }
        scoreboard::follow(Watcher::new(path, subject), context.output.screen().color)
    }
}
