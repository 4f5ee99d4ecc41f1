//! `delete`.

use clap::Args;

use crate::app::Target;
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::error::Result;
use crate::ids::SessionId;
use crate::ui::Ui;
use crate::view::files::notices;

pub const DELETE: Spec =
    Spec::of::<Delete>("delete ID", Effect::ShellOnly, &["delete 12"]).asking();

/// Delete a game
///
/// If that was a mistake, `revert` brings the game back.
#[derive(Debug, Args)]
pub struct Delete {
    /// The session's number, as `history` shows it
    id: SessionId,
}

impl Run for Delete {
    fn run(&self, Context { app, output, .. }: &mut Context, ui: &Ui, _: Target) -> Result<()> {
        let (listing, left_the_roster) = app.delete(ui, self.id)?;
        output.show(&notices::deleted(&listing, &left_the_roster))
    }
}
