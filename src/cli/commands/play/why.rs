//! `why` and `odds`.

use clap::Args;

use crate::app::Target;
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::cli::pages::destination::show_answer;
use crate::error::Result;
use crate::ui::Ui;

pub const WHY: Spec = Spec::of::<Why>("why", Effect::Looks, &["why", "why 7"]).on_a_session();

/// Explain a call, in words for a child
#[derive(Debug, Args)]
pub struct Why {
    /// The entry's number, as `log` shows it. If you leave it out, the last entry, or the line that
    /// the prompt has just refused
    number: Option<usize>,
}

impl Run for Why {
    fn run(&self, context: &mut Context, _: &Ui, target: Target) -> Result<()> {
        let session = context.app.status(target.as_it_is())?.session;
        let explanation = match &context.last_refusal {
            Some(refusal) if self.number.is_none() && !target.pinned => {
                session.explain_refusal(refusal)
            }
            _ => session.explain(self.number)?,
        };
        show_answer(context, &explanation)
    }
}

pub const ODDS: Spec = Spec::of::<Odds>("odds", Effect::Looks, &["odds"]).on_a_session();

/// Give the exact chances for the next roll
#[derive(Debug, Args)]
pub struct Odds;

impl Run for Odds {
    fn run(&self, context: &mut Context, _: &Ui, target: Target) -> Result<()> {
        let session = context.app.status(target.as_it_is())?.session;
        let odds = session.game.odds();
        show_answer(context, &odds)
    }
}
