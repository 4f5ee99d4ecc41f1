//! `summary`.

use clap::Args;

use crate::app::Target;
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::cli::flags::{Destination, SESSION};
use crate::cli::pages::destination::show_or_save;
use crate::error::Result;
use crate::ids::SessionId;
use crate::ui::Ui;
use crate::view;

pub const SUMMARY: Spec =
    Spec::of::<Summary>("summary", Effect::Looks, &["summary", "summary 12 -o wall.html"])
        .on_a_session();

/// Tell the story of one game
#[derive(Debug, Args)]
pub struct Summary {
    #[arg(help = SESSION)]
    pub id: Option<SessionId>,
    #[command(flatten)]
    to: Destination,
}

impl Run for Summary {
    fn run(&self, context: &mut Context, ui: &Ui, target: Target) -> Result<()> {
        let target = self.id.map_or(target, Target::session);
        let detail = &context.app.detail(target)?;
        // A fault in another session's result should not hold back this one's story.
        let remarks = context.app.records_broken_by(&detail.listing);
        let remarks = remarks.unwrap_or_default();
        show_or_save(context, ui, &view::Summary { detail, remarks }, &self.to)
    }
}
