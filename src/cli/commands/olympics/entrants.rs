//! `olympics withdraw` and `olympics enter`.

use clap::Args;

use crate::app::{Target, TypedCampers};
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::cli::flags::{WhichOlympics, Who};
use crate::error::Result;
use crate::ui::Ui;

#[derive(Debug, Args)]
struct Entrants {
    #[command(flatten)]
    children: Who,
    /// Only this event
    #[arg(long)]
    event: Option<String>,
    #[command(flatten)]
    which: WhichOlympics,
}

pub const WITHDRAW: Spec = Spec::of::<Withdraw>(
    "withdraw",
    Effect::Changes,
    &["olympics withdraw Ana", "olympics withdraw Ben --event pig"],
)
.taking_names();

/// Take a child out of the later rounds
///
/// The child keeps their points and medals.
#[derive(Debug, Args)]
pub struct Withdraw {
    #[command(flatten)]
    who: Entrants,
}

impl Run for Withdraw {
    fn run(&self, Context { app, output, .. }: &mut Context, ui: &Ui, _: Target) -> Result<()> {
        let who = &self.who;
        let Who { names, group } = &self.who.children;
        let done = app.withdraw(ui, who.which.id, who.event.as_deref(), names, group.as_deref())?;
        output.show(&done)
    }
}

pub const ENTER: Spec = Spec::of::<Enter>(
    "enter",
    Effect::Changes,
    &["olympics enter Kim --group Foxes", "olympics enter Ana"],
)
.asking()
.taking_names();

/// Enter a late arrival, or a child who is back
///
/// The child is entered in each event that is for their cabin or for the whole camp. A league takes
/// them from its next round. A knockout takes them only if it has not been dealt yet.
///
/// If the child is not on the roster yet, add --group to give them a cabin.
#[derive(Debug, Args)]
pub struct Enter {
    #[command(flatten)]
    who: Entrants,
}

impl Run for Enter {
    fn run(&self, Context { app, output, .. }: &mut Context, ui: &Ui, _: Target) -> Result<()> {
        let who = &self.who;
        let Who { names, group } = &self.who.children;
        let campers = TypedCampers::in_groups(names.clone(), group.as_slice());
        output.show(&app.enter_late(ui, who.which.id, who.event.as_deref(), &campers)?)
    }
}
