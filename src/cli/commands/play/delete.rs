//! `delete`.

use clap::Args;

use crate::app::Target;
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::cli::flags::YES;
use crate::error::Result;
use crate::ids::SessionId;
use crate::question;
use crate::view::files::notices;

pub const DELETE: Spec = Spec::of::<Delete>("delete ID", Effect::ShellOnly, &["delete 12"]);

/// Delete a session. `restore` brings it back while a safety copy has it
#[derive(Debug, Args)]
pub struct Delete {
    /// The session's number
    id: SessionId,
    #[arg(long, short, help = YES)]
    yes: bool,
}

impl Run for Delete {
    fn run(&self, context: &mut Context, _: Target) -> Result<()> {
        let listing = context.app.listing(self.id)?;
        question::assume_yes(self.yes);
        question::require_yes(&format!("{}. Delete it?", listing.described()))?;
        context.app.store.keep_copy_before_deleting(listing.id);
        context.app.delete(listing.id)?;
        context.output.show(&notices::deleted(&listing))
    }
}
