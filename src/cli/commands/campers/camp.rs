//! `camp`.

use clap::Args;

use crate::app::Target;
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::cli::flags;
use crate::error::Result;
use crate::ui::Ui;
use crate::view::campers::notices;

pub const CAMP: Spec =
    Spec::of::<Camp>("camp NAME", Effect::ShellOnly, &["camp Camp Wildwood", "camp"]);

/// Set the camp's name, for printed pages
///
/// With no name, this shows the name that is set.
#[derive(Debug, Args)]
pub struct Camp {
    /// The camp's name
    name: Vec<String>,
    /// Clear the camp's name
    #[arg(long, conflicts_with = "name")]
    none: bool,
}

impl Run for Camp {
    fn run(&self, Context { app, output, .. }: &mut Context, _: &Ui, _: Target) -> Result<()> {
        let name = match flags::phrase(&self.name) {
            None if !self.none => app.camp_name()?,
            name => app.name_the_camp(name.as_deref())?,
        };
        output.show(&notices::camp(name.as_deref()))
    }
}
