//! `sync` and `merge`.

use std::fs::File;
use std::path::PathBuf;

use clap::Args;

use super::file_kind::FileKind;
use crate::app::{Merged, Target};
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::cli::questions::ask_about;
use crate::cli::terminal::progress;
use crate::error::{Error, Result};
use crate::ui::Ui;
use crate::view::files::merge;

pub const MERGE: Spec =
    Spec::of::<Merge>("merge FILE", Effect::ShellOnly, &["merge sams-laptop.db"]);

/// Bring in another counselor's file, or a backup
#[derive(Debug, Args)]
pub struct Merge {
    /// It is only read
    file: PathBuf,
}

impl Merge {
    fn explain(&self, error: Error) -> Error {
        // Opening a pipe again would wait for ever.
        if self.file.is_file()
            && let Ok(file) = File::open(&self.file)
        {
            return FileKind::Store.explain(error, &file, &self.file);
        }
        error
    }
}

impl Run for Merge {
    fn run(&self, context: &mut Context, ui: &Ui, _: Target) -> Result<()> {
        let merged = progress::during("Merging", || context.app.merge(ui, &self.file));
        let mut merged = merged.map_err(|error| self.explain(error).nothing_stored())?;
        follow_up(context, ui, &mut merged)?;
        context.output.show(&merge::merged(&merged))
    }
}

pub const SYNC: Spec =
    Spec::of::<Sync>("sync FILE", Effect::ShellOnly, &["sync camp.db", "sync", "sync --dry-run"]);

/// Share everything with the other laptops, through a file on a USB stick
#[derive(Debug, Args)]
pub struct Sync {
    /// The shared file, or its folder. It is made if it is missing, and remembered for next time
    file: Option<PathBuf>,
    /// Show what would happen, and change neither file
    #[arg(long)]
    dry_run: bool,
}

impl Run for Sync {
    fn run(&self, context: &mut Context, ui: &Ui, _: Target) -> Result<()> {
        let mut synced = progress::during("Reading", || {
            context.app.start_sync(ui, self.file.as_deref(), self.dry_run)
        })?;
        if !self.dry_run {
            follow_up(context, ui, &mut synced.merged)?;
            progress::during("Writing", || context.app.finish_sync(&synced))?;
        }
        context.output.show(&merge::synced(&synced))
    }
}

fn follow_up(context: &mut Context, ui: &Ui, merged: &mut Merged) -> Result<()> {
    if context.asks(ui) {
        ask_about(context, ui, &mut merged.doubts)?;
    }
    if merged.has_erased {
        context.erase_old_files();
    }
    if !merged.added.is_empty() {
        progress::during("Making a safety copy", || context.app.keep_latest_copy_if_old());
    }
    Ok(())
}
