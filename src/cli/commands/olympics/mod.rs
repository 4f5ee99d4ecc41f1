//! `olympics`, and the commands that run one.

mod entrants;
mod events;
pub mod results;
mod rounds;
pub mod tables;

use clap::Args;

use crate::app::Target;
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::cli::flags::{Destination, Format, WhichOlympics};
use crate::cli::pages::destination::{format_for, show_answer, show_or_save};
use crate::error::Result;
use crate::ui::Ui;
use crate::view::{OlympicsList, OlympicsWall};

pub const OLYMPICS: Spec = Spec {
    subcommands: &[
        events::NEW,
        events::ADD,
        rounds::NEXT,
        rounds::SEATING,
        entrants::WITHDRAW,
        entrants::ENTER,
        events::AWARD,
        rounds::FINAL,
        rounds::END,
        events::DROP,
        LIST,
    ],
    ..Spec::of::<Standings>(
        "olympics",
        Effect::Looks,
        &[
            "olympics new Week 3",
            "olympics add pig",
            "olympics next",
            "olympics",
            "olympics --open",
        ],
    )
};

/// Run a tournament, with medals for cabins
///
/// With no command, this shows the medal table, where each event stands, and what to type next.
#[derive(Debug, Args)]
pub struct Standings {
    #[command(flatten)]
    which: WhichOlympics,
    #[command(flatten)]
    to: Destination,
}

impl Run for Standings {
    fn run(&self, context: &mut Context, ui: &Ui, _: Target) -> Result<()> {
        let olympics = context.app.olympics(self.which.id)?;
        if format_for(context, &self.to)? == Format::Html {
            return show_or_save(context, ui, &OlympicsWall(&olympics), &self.to);
        }
        show_or_save(context, ui, &olympics, &self.to)
    }
}

const LIST: Spec = Spec::of::<List>("list", Effect::Looks, &["olympics list"]);

/// List every Olympics, with its number
#[derive(Debug, Args)]
pub struct List;

impl Run for List {
    fn run(&self, context: &mut Context, _: &Ui, _: Target) -> Result<()> {
        let list = OlympicsList(context.app.every_olympics()?);
        show_answer(context, &list)
    }
}
