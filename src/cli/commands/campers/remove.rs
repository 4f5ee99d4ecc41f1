//! `players remove`.

use clap::Args;

use crate::app::Target;
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::error::Result;
use crate::ui::Ui;
use crate::view::campers::notices;

pub const REMOVE: Spec = Spec::of::<Remove>(
    "remove",
    Effect::Changes,
    &["players remove Ana", "players remove \"Ana Silva, Ben\""],
)
.asking()
.taking_names();

/// Erase a child's name for good
///
/// The child's games stay, with a numbered player in their place. Notes that name the child are
/// erased, and so are the old safety copies. This cannot be undone. For a child who has only gone
/// home, use `players archive`.
#[derive(Debug, Args)]
pub struct Remove {
    /// The child. Put commas between several children
    #[arg(required = true)]
    name: Vec<String>,
}

impl Run for Remove {
    fn run(&self, context: &mut Context, ui: &Ui, _: Target) -> Result<()> {
        let removals = context.app.remove_players(ui, &self.name)?;
        let copies_left = context.erase_old_files();
        context.output.show(&notices::removed(&removals, &copies_left))
    }
}
