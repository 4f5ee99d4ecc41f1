//! `restore`.

use std::path::PathBuf;

use clap::Args;

use crate::app::Target;
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::cli::flags::YES;
use crate::error::{Error, Result};
use crate::question;
use crate::view::files::restore;

pub const RESTORE: Spec = Spec::of::<Restore>(
    "restore",
    Effect::ShellOnly,
    &["restore", "restore --list", "restore week-2.db"],
);

/// Get games back after damage, a missing file or a mistaken delete
#[derive(Debug, Args)]
pub struct Restore {
    /// A backup to use in place of the safety copies. It is only read
    file: Option<PathBuf>,
    /// Show the safety copies, and change nothing
    #[arg(long, conflicts_with_all = ["file", "afresh"])]
    list: bool,
    /// Go on without the games of a file that went missing
    #[arg(long, conflicts_with = "file")]
    afresh: bool,
    #[arg(long, short, help = YES)]
    yes: bool,
}

impl Run for Restore {
    fn run(&self, context: &mut Context, _: Target) -> Result<()> {
        question::assume_yes(self.yes);
        if self.list {
            return context
                .output
                .show(&restore::safety_copies(&context.app.safety_copies()));
        }
        if self.afresh {
            return self.start_afresh(context);
        }
        let plan = context.app.plan_restore(self.file.as_deref())?;
        if plan.changes_anything {
            question::require_yes(&format!("{} Go ahead?", restore::proposal(&plan.outcome)))?;
        }
        let done = context.app.restore(plan)?;
        context.output.show(&restore::restored(&done))
    }
}

impl Restore {
    fn start_afresh(&self, context: &mut Context) -> Result<()> {
        if !context.app.store.went_missing() {
            return Err(Error::refused(
                "No file has gone missing, so there is nothing to give up.",
            )
            .hint("To start an empty one, name it with --db FILE or SCOREPAD_DB."));
        }
        question::require_yes(
            "The missing file's games will be left out, and its safety copies set aside. Go ahead?",
        )?;
        context
            .output
            .show(&restore::afresh(&context.app.store.start_afresh()?))
    }
}
