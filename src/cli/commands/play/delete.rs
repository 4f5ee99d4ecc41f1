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

/// Delete a session. `revert` brings it back
#[derive(Debug, Args)]
pub struct Delete {
    /// The session's number
    id: SessionId,
    #[arg(long, short, help = YES)]
    yes: bool,
}

impl Run for Delete {
    fn run(&self, context: &mut Context, _: Target) -> Result<()> {
        question::assume_yes(self.yes);
        let listing = context.app.delete(self.id)?;
        context.output.show(&notices::deleted(&listing))
    }
}
