//! `status`.

use clap::Args;

use crate::app::Target;
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::cli::pages::destination::{page_heading, show_answer};
use crate::error::Result;
use crate::ui::Ui;

pub const STATUS: Spec =
    Spec::of::<Status>("status", Effect::Looks, &["status", "status --session 12", "status --all"])
        .on_a_session();

/// Show the scores, and whose turn it is
#[derive(Debug, Args)]
pub struct Status {
    /// Show every game that is open
    #[arg(long)]
    all: bool,
}

impl Run for Status {
    fn run(&self, context: &mut Context, _: &Ui, target: Target) -> Result<()> {
        if self.all {
            let open = context.app.open_tables(target)?;
            return show_answer(context, &open);
        }
        let camp = page_heading(context);
        let mut answer = context.app.status(target.as_it_is())?;
        context.output.name_the_session_in(&mut answer.call);
        context.output.show_under(camp, &answer)
    }
}
