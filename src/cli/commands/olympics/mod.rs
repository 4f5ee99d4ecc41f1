//! `olympics`, and the commands that run one.

mod entrants;
mod events;
mod rounds;
pub mod tables;

use clap::Args;

use crate::app::Target;
use crate::cli::Context;
use crate::cli::command::{Effect, Run, Spec};
use crate::cli::flags::{Destination, Format};
use crate::error::Result;
use crate::store::OlympicsId;
use crate::view::{OlympicsList, OlympicsWall};

/// Like `new`, they work at the prompt and change the file, but no session's log.
const CHANGES: Effect = Effect::SwitchesTables;

pub const OLYMPICS: Spec = Spec {
    subcommands: &[
        events::NEW,
        events::ADD,
        rounds::NEXT,
        entrants::WITHDRAW,
        entrants::ENTER,
        events::AWARD,
        rounds::END,
        events::DROP,
        LIST,
    ],
    ..Spec::of::<Standings>(
        "olympics",
        Effect::Looks,
        &["olympics new Week 3", "olympics", "olympics --open"],
    )
};

#[derive(Debug, Args)]
struct Which {
    /// Act on this Olympics, not the newest
    #[arg(long, value_name = "ID")]
    olympics: Option<u32>,
}

impl Which {
    fn id(&self) -> Option<OlympicsId> {
        self.olympics.map(|number| OlympicsId(number.into()))
    }
}

/// Show the medal table, where each event stands, and what to type next
#[derive(Debug, Args)]
pub struct Standings {
    #[command(flatten)]
    which: Which,
    #[command(flatten)]
    to: Destination,
}

impl Run for Standings {
    fn run(self: Box<Self>, context: &mut Context, _: Target) -> Result<()> {
        let olympics = context.app.olympics(self.which.id())?;
        if context.format_for(&self.to)? == Format::Html {
            return context.show_or_save(&OlympicsWall(&olympics), self.to);
        }
        context.show_or_save(&olympics, self.to)
    }
}

const LIST: Spec = Spec::of::<List>("list", Effect::Looks, &["olympics list"]);

/// List every Olympics, with its number
#[derive(Debug, Args)]
pub struct List;

impl Run for List {
    fn run(self: Box<Self>, context: &mut Context, _: Target) -> Result<()> {
        let list = OlympicsList(context.app.every_olympics()?);
        context.answer(&list)
    }
}
