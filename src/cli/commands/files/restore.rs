//! `restore`.

use std::path::PathBuf;

use clap::Args;

use crate::app::Target;
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::cli::terminal::progress;
use crate::error::Result;
use crate::ui::{Ui, Unattended, YesOrNo};
use crate::view::files::restore;

pub const RESTORE: Spec = Spec::of::<Restore>(
    "restore",
    Effect::ShellOnly,
    &["restore", "restore --list", "restore week-2.db"],
)
.asking();

/// Get games back from the safety copies
///
/// Use this if scorepad's file is damaged or missing, or if an old file was put in its place.
#[derive(Debug, Args)]
pub struct Restore {
    /// A backup to use as well as the safety copies. The backup is not changed
    file: Option<PathBuf>,
    /// List the safety copies, but change nothing
    #[arg(long, conflicts_with_all = ["file", "afresh"])]
    list: bool,
    /// Restore nothing, and stop warning about the safety copies. Use this if you emptied the file
    /// on purpose
    #[arg(long, conflicts_with = "file")]
    afresh: bool,
}

impl Run for Restore {
    fn run(&self, context: &mut Context, ui: &Ui, _: Target) -> Result<()> {
        let app = &mut context.app;
        let output = context.output;
        if self.list {
            let copies = progress::during("Reading the copies", || app.safety_copies());
            return output.show(&restore::safety_copies(&copies));
        }
        if self.afresh {
            return output.show(&restore::afresh(&app.start_afresh(ui)?));
        }
        let backup = self.file.as_deref();
        let plan = progress::during("Comparing the copies", || app.plan_restore(backup))?;
        if plan.changes_anything {
            let proposal = restore::proposal(&plan.outcome, ui.interface);
            ui.confirm(YesOrNo::new(format!("{proposal} Go ahead?")), Unattended::Refuse)?;
        }
        let mut done = progress::during("Restoring", || context.app.restore(plan))?;
        if done.has_erased {
            context.erase_old_files();
            done.set_aside.retain(|file| file.exists());
        }
        context.output.show(&restore::restored(&done))
    }
}
