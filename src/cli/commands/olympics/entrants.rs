//! `olympics withdraw` and `olympics enter`.

use clap::Args;

use crate::app::{Target, TypedCampers};
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::cli::flags::WhichOlympics;
use crate::error::Result;
use crate::question;

#[derive(Debug, Args)]
struct Who {
    /// Use commas or quotes for names with spaces
    #[arg(required_unless_present = "group", value_name = "NAME")]
    names: Vec<String>,
    /// This whole group, or look the names up in it first
    #[arg(long, value_name = "G")]
    group: Option<String>,
    /// Only this event
    #[arg(long)]
    event: Option<String>,
    #[command(flatten)]
    which: WhichOlympics,
}

pub const WITHDRAW: Spec = Spec::of::<Withdraw>(
    "withdraw",
    Effect::SwitchesTables,
    &["olympics withdraw Ana", "olympics withdraw Ben --event pig"],
);

/// Withdraw a child. They keep their points and medals
#[derive(Debug, Args)]
pub struct Withdraw {
    #[command(flatten)]
    who: Who,
}

impl Run for Withdraw {
    fn run(&self, context: &mut Context, _: Target) -> Result<()> {
        let who = &self.who;
        let (event, group) = (who.event.as_deref(), who.group.as_deref());
        let done = context
            .app
            .withdraw(who.which.id, event, &who.names, group)?;
        context.output.show(&done)
    }
}

pub const ENTER: Spec = Spec::of::<Enter>(
    "enter",
    Effect::SwitchesTables,
    &["olympics enter Kim --group Foxes", "olympics enter Ana"],
);

/// Enter a late arrival, or one who is back, in every league and any knock-out not yet dealt
#[derive(Debug, Args)]
pub struct Enter {
    #[command(flatten)]
    who: Who,
    /// Add new names to the roster without asking
    #[arg(long, short)]
    yes: bool,
}

impl Run for Enter {
    fn run(&self, context: &mut Context, _: Target) -> Result<()> {
        question::assume_yes(self.yes);
        let who = &self.who;
        let campers = TypedCampers {
            groups: Vec::from_iter(who.group.clone()),
            ..TypedCampers::named(who.names.clone())
        };
        let done = context
            .app
            .enter_late(who.which.id, who.event.as_deref(), &campers)?;
        context.output.show(&done)
    }
}
