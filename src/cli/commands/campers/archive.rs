//! `players archive` and `players unarchive`.

use clap::Args;

use crate::app::Target;
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::cli::flags::Who;
use crate::error::Result;
use crate::ui::Ui;
use crate::view::campers::notices;

pub const ARCHIVE: Spec = Spec::of::<Archive>(
    "archive",
    Effect::Changes,
    &["players archive Ana Ben", "players archive --group Otters"],
)
.taking_names();

/// Mark children as gone home
///
/// They keep their games and medals. They are no longer seated with their cabin.
#[derive(Debug, Args)]
pub struct Archive {
    #[command(flatten)]
    who: Who,
}

impl Run for Archive {
    fn run(&self, context: &mut Context, ui: &Ui, _: Target) -> Result<()> {
        let (campers, steps) =
            context.app.archive(ui, &self.who.names, self.who.group.as_deref())?;
        context.output.show(&notices::archived(&campers, &steps))
    }
}

pub const UNARCHIVE: Spec =
    Spec::of::<Unarchive>("unarchive", Effect::Changes, &["players unarchive Ana"]).taking_names();

/// Bring back children who had gone home
#[derive(Debug, Args)]
pub struct Unarchive {
    #[command(flatten)]
    who: Who,
}

impl Run for Unarchive {
    fn run(&self, context: &mut Context, ui: &Ui, _: Target) -> Result<()> {
        let campers = context.app.unarchive(ui, &self.who.names, self.who.group.as_deref())?;
        context.output.show(&notices::unarchived(&campers))
    }
}
