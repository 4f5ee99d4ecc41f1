//! `sync` and `merge`.

use std::fs::File;
use std::path::PathBuf;

use clap::Args;

use super::file_kind::FileKind;
use crate::advice::Advice;
use crate::app::{Merged, Namesakes, Synced, Target};
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::cli::terminal::progress;
use crate::command_line::CommandLine;
use crate::error::{Cause, Error, Result};
use crate::ui::Ui;
use crate::view::files::sharing;

// A doc comment here would take the place of each command's own help.
#[derive(Debug, Args)]
struct NamesakeFlags {
    /// If a camper has the name of a removed child, they are that child: erase the name
    #[arg(long)]
    same_child: bool,
    /// If a camper has the name of a removed child, they are a different child: keep the name
    #[arg(long, conflicts_with = "same_child")]
    another_child: bool,
}

impl NamesakeFlags {
    fn read(&self) -> Namesakes {
        if self.same_child {
            Namesakes::AreTheRemovedChild
        } else if self.another_child {
            Namesakes::AreOtherChildren
        } else {
            Namesakes::Ask
        }
    }
}

pub const MERGE: Spec =
    Spec::of::<Merge>("merge FILE", Effect::ShellOnly, &["merge sams-laptop.db"]).asking();

/// Add the games from a backup or another laptop
///
/// The other file is not changed, and nothing is deleted here. To keep several laptops the same,
/// use `sync`.
///
/// If two names might be the same child, scorepad asks you. With --yes, they stay two children.
#[derive(Debug, Args)]
pub struct Merge {
    /// The backup, or the other laptop's own file
    file: PathBuf,
    #[command(flatten)]
    namesakes: NamesakeFlags,
}

impl Merge {
    fn explain(&self, error: Error) -> Error {
        // Opening a pipe again would wait forever.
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
        let merged = progress::during("Merging", || {
            context.app.merge(ui, &self.file, self.namesakes.read())
        });
        let merged = merged.map_err(|error| {
            if error.is(Cause::Declined) { error } else { self.explain(error).nothing_stored() }
        })?;
        look_after_the_copies(context, &merged);
        context.output.show(&sharing::merged(&merged))
    }
}

pub const SYNC: Spec =
    Spec::of::<Sync>("sync FILE", Effect::ShellOnly, &["sync camp.db", "sync", "sync --dry-run"])
        .asking();

/// Share games between laptops, with a USB stick
///
/// Pass the stick around, and type this on each laptop. The answer says what has changed, and which
/// laptops still need the stick.
///
/// If two names might be the same child, scorepad asks you. With --yes, they stay two children.
#[derive(Debug, Args)]
pub struct Sync {
    /// A file on the stick, or its folder. scorepad makes the file if it is missing, and remembers
    /// it for next time
    file: Option<PathBuf>,
    /// Show what would happen, but change nothing
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    namesakes: NamesakeFlags,
}

impl Run for Sync {
    fn run(&self, context: &mut Context, ui: &Ui, _: Target) -> Result<()> {
        let mut synced = progress::during("Reading", || {
            context.app.start_sync(ui, self.file.as_deref(), self.dry_run, self.namesakes.read())
        })?;
        if !self.dry_run {
            look_after_the_copies(context, &synced.merged);
            let written = progress::during("Writing", || context.app.finish_sync(&mut synced));
            if let Err(fault) = written {
                return Err(not_sent(context, &synced, fault));
            }
        }
        context.output.show(&sharing::synced(&synced))
    }
}

/// This laptop has changed even though the shared file has not, so the counselor is told both.
fn not_sent(context: &mut Context, synced: &Synced, fault: Error) -> Error {
    let fault = fault.and("Nothing was sent.");
    if synced.is_a_new_file() {
        return fault;
    }
    let got = sharing::got_but_not_sent(synced);
    let again = Advice::step(
        CommandLine::new("sync").path(&synced.file),
        "again once the file can be written",
    );
    if context.output.is_json() {
        // A program expects one answer, and that is the error.
        return fault.and(&got.worded_for(context.output.interface)).hint(again);
    }
    context.output.show(&got).ok();
    fault.hint(again)
}

fn look_after_the_copies(context: &mut Context, merged: &Merged) {
    if merged.has_erased {
        context.erase_old_files();
    }
    if !merged.got.new_games.is_empty() {
        progress::during("Making a safety copy", || context.app.keep_latest_copy_if_old());
    }
}
