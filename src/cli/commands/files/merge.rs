//! `merge`.

use std::path::PathBuf;

use clap::Args;

use super::file_kind::FileKind;
use crate::app::Target;
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::cli::questions::ask_about;
use crate::error::{Kind, Result};
use crate::view::files::notices;

pub const MERGE: Spec =
    Spec::of::<Merge>("merge FILE", Effect::ShellOnly, &["merge sams-laptop.db"]);

/// Bring in another counselor's file, or a backup
#[derive(Debug, Args)]
pub struct Merge {
    /// It is only read
    file: PathBuf,
    /// Ask no questions, and keep apart children who may be one
    #[arg(long, short)]
    yes: bool,
}

impl Run for Merge {
    fn run(&self, context: &mut Context, _: Target) -> Result<()> {
        let mut merged = context.app.merge(&self.file).map_err(|error| {
            let file = std::fs::File::open(&self.file)
                .ok()
                .filter(|_| error.kind == Kind::Input && self.file.is_file());
            let wrong_kind = file.and_then(|file| FileKind::Store.refuse_other(&file, &self.file));
            wrong_kind.unwrap_or(error).nothing_stored()
        })?;
        if context.asks(self.yes) {
            ask_about(context, &mut merged.campers.possible_duplicates)?;
        }
        context.output.show(&notices::merged(&merged))
    }
}
