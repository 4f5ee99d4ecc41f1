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
);

/// Withdraw a child. They keep their points and medals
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
);

/// Enter a late arrival, or a child who is back, in the events for their group or for the whole
/// camp. A knock-out must not be dealt yet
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
