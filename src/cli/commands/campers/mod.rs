//! `players`, and the changes to the roster.

mod add;
mod archive;
pub mod camp;
mod import;
mod remove;
mod rename;

use clap::Args;

use crate::app::{Target, Whom};
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::cli::flags::Destination;
use crate::cli::pages::destination::show_or_save;
use crate::error::Result;
use crate::ui::Ui;
use crate::view;

pub const PLAYERS: Spec = Spec {
    subcommands: &[
        add::ADD,
        add::MOVE,
        import::IMPORT,
        rename::RENAME,
        rename::NICKNAME,
        archive::ARCHIVE,
        archive::UNARCHIVE,
        rename::MERGE,
        remove::REMOVE,
    ],
    ..Spec::of::<Players>(
        "players",
        Effect::Looks,
        &[
            "players",
            "players --group Otters",
            "players import cabins.xlsx",
            "players add Kim --group Foxes",
        ],
    )
};

/// List the children, or load and change the roster
#[derive(Debug, Args)]
pub struct Players {
    /// List only this cabin
    #[arg(long, value_name = "CABIN")]
    group: Option<String>,
    /// Also list the children who have gone home
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    to: Destination,
}

impl Run for Players {
    fn run(&self, context: &mut Context, ui: &Ui, _: Target) -> Result<()> {
        let whom = if self.all { Whom::Everyone } else { Whom::AtCamp };
        let campers = context.app.players(self.group.as_deref(), whom)?;
        show_or_save(context, ui, &view::Players(campers), &self.to)
    }
}
