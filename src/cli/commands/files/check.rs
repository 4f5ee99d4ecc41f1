//! `check`.

use clap::Args;

use crate::app::Target;
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::cli::terminal::progress;
use crate::error::Result;
use crate::ui::Ui;
use crate::view::files::notices;

pub const CHECK: Spec = Spec::of::<Check>("check", Effect::ShellOnly, &["check"]);

/// Check that the file is sound, and say where it is
///
/// scorepad also replays every game, to see that its stored result is right.
#[derive(Debug, Args)]
pub struct Check {
    /// If a stored result is wrong, work it out again from the game's entries
    #[arg(long)]
    repair: bool,
}

impl Run for Check {
    fn run(&self, Context { app, output, .. }: &mut Context, _: &Ui, _: Target) -> Result<()> {
        let checked = progress::during("Checking", || app.check(self.repair))?;
        output.show(&notices::checked(&checked, app.store_path()))
    }
}
