//! `backup`.

use std::path::PathBuf;

use clap::Args;

use crate::app::Target;
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::clock::Day;
use crate::error::{Error, Result};
use crate::question;
use crate::view::files::notices;

pub const BACKUP: Spec =
    Spec::of::<Backup>("backup FILE", Effect::ShellOnly, &["backup week-2.db"]);

/// Write a copy of the whole file
#[derive(Debug, Args)]
pub struct Backup {
    /// The copy's name, or a folder to put it in
    file: PathBuf,
    /// Overwrite an existing file without asking
    #[arg(long, short)]
    yes: bool,
}

impl Run for Backup {
    fn run(&self, context: &mut Context, _: Target) -> Result<()> {
        question::assume_yes(self.yes);
        let mut file = self.file.clone();
        if file.is_dir() {
            file.push(format!("scorepad-{}.db", Day::today()));
        }
        if context.app.store.is_at(&file) || (file.exists() && !file.is_file()) {
            return Err(
                Error::input(format!("A backup cannot go over {}.", file.display()))
                    .hint("Choose a new name, such as week-2.db."),
            );
        }
        if file.exists() {
            question::require_consent(&format!(
                "{} already exists. Overwrite it?",
                file.display()
            ))?;
        }
        context.app.store.back_up(&file)?;
        context.output.show(&notices::backed_up(&file))
    }
}
