//! `undo` and `redo`.

use clap::Args;

use crate::app::Target;
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::error::Result;
use crate::ui::Ui;

pub const UNDO: Spec =
    Spec::of::<Undo>("undo", Effect::Records, &["undo", "undo 3"]).on_a_session();

/// Take back the last entry in a game
#[derive(Debug, Args)]
pub struct Undo {
    /// How many entries to take back
    #[arg(default_value_t = 1, value_parser = at_least_one)]
    count: usize,
}

impl Run for Undo {
    fn run(
        &self,
        Context { app, output, .. }: &mut Context,
        ui: &Ui,
        target: Target,
    ) -> Result<()> {
        output.announce(app.undo(ui, target, self.count)?)
    }
}

pub const REDO: Spec = Spec::of::<Redo>("redo", Effect::Records, &["redo"]).on_a_session();

/// Put back an entry that you took back
#[derive(Debug, Args)]
pub struct Redo {
    /// How many entries to put back
    #[arg(default_value_t = 1, value_parser = at_least_one)]
    count: usize,
}

impl Run for Redo {
    fn run(
        &self,
        Context { app, output, .. }: &mut Context,
        ui: &Ui,
        target: Target,
    ) -> Result<()> {
        output.announce(app.redo(ui, target, self.count)?)
    }
}

fn at_least_one(typed: &str) -> std::result::Result<usize, &'static str> {
    let count = typed.parse().ok().filter(|count| *count > 0);
    count.ok_or("type a whole number from 1 up")
}
