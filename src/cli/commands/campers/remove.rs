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
);

/// Take a name out of the file, its notes and its safety copies, for good
#[derive(Debug, Args)]
pub struct Remove {
    /// Put commas between several. Their games keep a numbered player in their place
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
