//! `log`.

use clap::Args;

use crate::app::Target;
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::cli::flags::{Destination, SESSION};
use crate::cli::pages::destination::show_or_save;
use crate::error::Result;
use crate::ids::SessionId;
use crate::view;

pub const LOG: Spec = Spec::of::<Log>(
    "log",
    Effect::Looks,
    &["log --undone", "log 12 --format transcript"],
);

/// List a session's entries and notes
#[derive(Debug, Args)]
pub struct Log {
    #[arg(help = SESSION)]
    pub id: Option<SessionId>,
    /// Also show what was undone or replaced
    #[arg(long)]
    undone: bool,
    #[command(flatten)]
    to: Destination,
}

impl Run for Log {
    fn run(&self, context: &mut Context, target: Target) -> Result<()> {
        let detail = context
            .app
            .detail(self.id.map_or(target, Target::session))?;
        show_or_save(
            context,
            &view::Log {
                detail: &detail,
                with_undone: self.undone,
            },
            &self.to,
        )
    }
}
