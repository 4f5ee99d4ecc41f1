//! `players archive` and `players unarchive`.

use clap::Args;

use crate::app::Target;
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::error::Result;
use crate::view::campers::notices;

#[derive(Debug, Args)]
struct Who {
    /// Use commas or quotes for names with spaces
    #[arg(required_unless_present = "group", value_name = "NAME")]
    names: Vec<String>,
    /// This whole group, or look the names up in it first
    #[arg(long, value_name = "G")]
    group: Option<String>,
}

impl Who {
    fn mark(&self, context: &mut Context, archived: bool) -> Result<()> {
        let campers = context
            .app
            .set_archived(&self.names, self.group.as_deref(), archived)?;
        context.output.show(&notices::archived(&campers, archived))
    }
}

pub const ARCHIVE: Spec = Spec::of::<Archive>(
    "archive",
    Effect::ShellOnly,
    &["players archive Ana Ben", "players archive --group Otters"],
);

/// Mark children as gone home. They keep their history
#[derive(Debug, Args)]
pub struct Archive {
    #[command(flatten)]
    who: Who,
}

impl Run for Archive {
    fn run(&self, context: &mut Context, _: Target) -> Result<()> {
        self.who.mark(context, true)
    }
}

pub const UNARCHIVE: Spec =
    Spec::of::<Unarchive>("unarchive", Effect::ShellOnly, &["players unarchive Ana"]);

/// Bring back children who had gone home
#[derive(Debug, Args)]
pub struct Unarchive {
    #[command(flatten)]
    who: Who,
}

impl Run for Unarchive {
    fn run(&self, context: &mut Context, _: Target) -> Result<()> {
        self.who.mark(context, false)
    }
}
