//! `players add` and `players move`.

use clap::Args;

use crate::app::Target;
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::cli::flags;
use crate::error::Result;
use crate::ui::Ui;
use crate::view::campers::notices;

pub const ADD: Spec =
    Spec::of::<Add>("add", Effect::Changes, &["players add Ana \"Mary Ann\" Ben --group Otters"]);

/// Add campers
#[derive(Debug, Args)]
pub struct Add {
    /// Use commas or quotes for names with spaces
    #[arg(required = true, value_name = "NAME")]
    names: Vec<String>,
    /// Their group, or cabin
    #[arg(long, value_name = "G")]
    group: Option<String>,
}

impl Run for Add {
    fn run(&self, Context { app, output, .. }: &mut Context, _: &Ui, _: Target) -> Result<()> {
        let added = app.add_players(&self.names, self.group.as_deref())?;
        output.show(&notices::added(&added))
    }
}

pub const MOVE: Spec = Spec::of::<Move>(
    "move",
    Effect::Changes,
    &["players move Ana Ben --group Bears", "players move Ana --group Bears --since monday"],
);

/// Put campers in another group
#[derive(Debug, Args)]
pub struct Move {
    /// Use commas or quotes for names with spaces
    #[arg(required = true, value_name = "NAME")]
    names: Vec<String>,
    /// Their new group
    #[arg(long, value_name = "G")]
    group: String,
    /// Also correct their games from this day on, for a group that was mistyped
    #[arg(long, value_name = "DAY")]
    since: Option<String>,
}

impl Run for Move {
    fn run(&self, Context { app, output, .. }: &mut Context, ui: &Ui, _: Target) -> Result<()> {
        let since = flags::span(self.since.as_ref())?.map(|span| span.first);
        let (moved, corrected) = app.move_players(ui, &self.names, &self.group, since)?;
        output.show(&notices::moved(&moved, since.map(|_| corrected)))
    }
}
