//! `players rename`, `players nickname` and `players merge`.

use clap::Args;

use crate::app::Target;
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::error::{Error, Result};
use crate::ui::Ui;
use crate::view::campers::notices;

pub const RENAME: Spec =
    Spec::of::<Rename>("rename", Effect::Changes, &["players rename Ana \"Ana Silva\""])
        .taking_names();

/// Correct a child's name, in every game
#[derive(Debug, Args)]
pub struct Rename {
    /// The name that is on the roster now
    old: String,
    /// The right name
    new: String,
}

impl Run for Rename {
    fn run(&self, Context { app, output, .. }: &mut Context, ui: &Ui, _: Target) -> Result<()> {
        let (old, camper) = app.rename_player(ui, &self.old, &self.new)?;
        output.show(&notices::renamed(&old, &camper))
    }
}

pub const NICKNAME: Spec = Spec::of::<Nickname>(
    "nickname",
    Effect::Changes,
    &["players nickname \"Robert Nutter\" Bob", "players nickname Bob --none"],
)
.taking_names();

/// Say what a child likes to be called
#[derive(Debug, Args)]
pub struct Nickname {
    /// The child's name, and then the nickname
    #[arg(required = true, value_names = ["NAME"])]
    words: Vec<String>,
    /// Clear the child's nickname
    #[arg(long)]
    none: bool,
}

impl Run for Nickname {
    fn run(&self, Context { app, output, .. }: &mut Context, ui: &Ui, _: Target) -> Result<()> {
        let mut words = self.words.clone();
        let nickname = if self.none { None } else { words.pop() };
        if words.is_empty() {
            return Err(Error::input("That needs a name and a nickname.").typing_hint(
                "For example: `players nickname Robert Bob`, or `players nickname Robert --none`.",
            ));
        }
        let camper = app.nickname(ui, &words.join(" "), nickname.as_deref())?;
        output.show(&notices::nicknamed(&camper))
    }
}

pub const MERGE: Spec = Spec::of::<Merge>("merge", Effect::Changes, &["players merge Anna Ana"])
    .asking()
    .taking_names();

/// Join two names that are really one child
///
/// The child keeps the games of both names.
#[derive(Debug, Args)]
pub struct Merge {
    /// The name to drop
    from: String,
    /// The name to keep
    into: String,
}

impl Run for Merge {
    fn run(&self, Context { app, output, .. }: &mut Context, ui: &Ui, _: Target) -> Result<()> {
        let (from, into, warning) = app.merge_players(ui, &self.from, &self.into)?;
        output.show(&notices::merged_campers(&from, &into).lines(warning))
    }
}
