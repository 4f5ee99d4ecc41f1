//! `status`.

use clap::Args;

use crate::app::Target;
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::cli::pages::destination::{page_heading, show_answer};
use crate::error::Result;

pub const STATUS: Spec =
    Spec::of::<Status>("status", Effect::Looks, &["status", "status --session 12", "status --all"]);

/// Show the board, the standings and who is next
#[derive(Debug, Args)]
pub struct Status {
    /// Every open table, in two lines each
    #[arg(long)]
    all: bool,
}

impl Run for Status {
    fn run(&self, context: &mut Context, target: Target) -> Result<()> {
        if self.all {
            let open = context.app.open_tables(target)?;
            return show_answer(context, &open);
        }
        let camp = page_heading(context);
        context.output.show_under(camp, &context.app.status(target.as_it_is())?)
    }
}
