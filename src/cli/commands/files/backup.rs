//! `backup`.

use std::path::PathBuf;

use clap::Args;

use crate::app::Target;
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::clock::Day;
use crate::error::Result;
use crate::ui::Ui;
use crate::view::files::notices;

pub const BACKUP: Spec =
    Spec::of::<Backup>("backup FILE", Effect::ShellOnly, &["backup week-2.db"]).asking();

/// Save a copy of everything
#[derive(Debug, Args)]
pub struct Backup {
    /// A name for the copy, or a folder to put it in
    file: PathBuf,
}

impl Run for Backup {
    fn run(&self, Context { app, output, .. }: &mut Context, ui: &Ui, _: Target) -> Result<()> {
        let mut file = self.file.clone();
        if file.is_dir() {
            file.push(format!("scorepad-{}.db", Day::today()));
        }
        app.back_up(ui, &file)?;
        output.show(&notices::backed_up(&file))
    }
}
