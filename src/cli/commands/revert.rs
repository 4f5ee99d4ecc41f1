//! `revert`.

use clap::Args;

use crate::app::{Reverted, Target};
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::error::Result;
use crate::ids::OperationNumber;
use crate::ui::{Ui, Unattended, YesOrNo};
use crate::view::operations;

pub const REVERT: Spec =
    Spec::of::<Revert>("revert", Effect::Changes, &["revert", "revert --list", "revert 7"])
        .asking();

/// Take back a change made outside a game
///
/// This is for a change to the roster or an Olympics, an import, a deal or a deleted game. scorepad
/// says what the change was, and asks first. To take back a roll, use `undo`.
#[derive(Debug, Args)]
pub struct Revert {
    /// The change's number, as --list shows it. If you leave it out, your latest change
    number: Option<OperationNumber>,
    /// List the changes, newest first
    #[arg(long, conflicts_with = "number")]
    list: bool,
}

impl Run for Revert {
    fn run(&self, Context { app, output, .. }: &mut Context, ui: &Ui, _: Target) -> Result<()> {
        let notice = if self.list {
            operations::list(&app.operations()?)
        } else {
            let confirm = |plan: &Reverted| {
                let question = format!("{}\nTake it back?", operations::proposal(plan));
                ui.confirm(YesOrNo::new(question), Unattended::Refuse)
            };
            operations::reverted(&app.revert(self.number, confirm)?)
        };
        output.show(&notice)
    }
}
