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

/// Add children to the roster
#[derive(Debug, Args)]
pub struct Add {
    /// The children. Put double quotes around a name with a space
    #[arg(required = true, value_name = "NAME")]
    names: Vec<String>,
    /// Their cabin
    #[arg(long, value_name = "CABIN")]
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
)
.taking_names();

/// Move children to another cabin
///
/// Their past games still count for the old cabin, unless you add --since.
#[derive(Debug, Args)]
pub struct Move {
    /// The children. Put double quotes around a name with a space
    #[arg(required = true, value_name = "NAME")]
    names: Vec<String>,
    /// Their new cabin
    #[arg(long, value_name = "CABIN")]
    group: String,
    /// Also count their games from this day on for the new cabin. Use this if the old cabin was a
    /// mistake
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
