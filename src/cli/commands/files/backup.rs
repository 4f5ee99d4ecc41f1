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
}

impl Run for Backup {
    fn run(&self, Context { app, output, .. }: &mut Context, _: Target) -> Result<()> {
        let mut file = self.file.clone();
        if file.is_dir() {
            file.push(format!("scorepad-{}.db", Day::today()));
        }
        let shown = file.display();
        if app.store.is_at(&file) || (file.exists() && !file.is_file()) {
            let error = Error::input(format!("A backup cannot go over {shown}."));
            return Err(error.hint("Choose a new name, such as week-2.db."));
        }
        if file.exists() {
            question::require_consent(&format!("{shown} already exists. Overwrite it?"))?;
        }
        app.store.back_up(&file)?;
        output.show(&notices::backed_up(&file))
    }
}
