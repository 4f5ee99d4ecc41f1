//! `new-summer`.

use std::path::PathBuf;

use clap::Args;

use crate::app::Target;
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::cli::terminal::progress;
use crate::clock::Day;
use crate::error::Result;
use crate::ui::Ui;
use crate::view::files::notices;

pub const NEW_SUMMER: Spec =
    Spec::of::<NewSummer>("new-summer FILE", Effect::ShellOnly, &["new-summer summer-2026.db"])
        .asking();

/// Put this summer away, and start an empty one
///
/// scorepad saves everything in a backup first. Only the camp's name is kept for the new summer.
#[derive(Debug, Args)]
pub struct NewSummer {
    /// A new name for the backup, or a folder to put it in
    file: PathBuf,
}

impl Run for NewSummer {
    fn run(&self, context: &mut Context, ui: &Ui, _: Target) -> Result<()> {
        let mut file = self.file.clone();
        if file.is_dir() {
            file.push(format!("summer-until-{}.db", Day::today()));
        }
        let done = progress::during("Backing up", || context.app.new_summer(ui, &file))?;
        context.output.show(&notices::new_summer(&done))
    }
}
