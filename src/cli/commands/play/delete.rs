//! `delete`.

use clap::Args;

use crate::app::Target;
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::cli::flags::YES;
use crate::cli::questions::require_yes;
use crate::error::Result;
use crate::ids::SessionId;
use crate::view;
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
    fn run(self: Box<Self>, context: &mut Context, _: Target) -> Result<()> {
        let listing = context.app.listing(self.id)?;
        require_yes(
            context,
            self.yes,
            &format!("{}. Delete it?", view::describe(&listing)),
        )?;
        context.app.store.keep_copy_before_deleting(listing.id);
        context.app.delete(listing.id)?;
        context.output.show(&notices::deleted(&listing))
    }
}
