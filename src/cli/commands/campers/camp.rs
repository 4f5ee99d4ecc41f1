//! `camp`.

use clap::Args;

use crate::app::Target;
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::error::Result;
use crate::view::campers::notices;

pub const CAMP: Spec = Spec::of::<Camp>(
    "camp NAME",
    Effect::ShellOnly,
    &["camp Camp Wildwood", "camp"],
);

/// Set the camp's name, which heads every page, or show it
#[derive(Debug, Args)]
pub struct Camp {
    /// The new name
    name: Vec<String>,
    /// Clear it
    #[arg(long, conflicts_with = "name")]
    none: bool,
}

impl Run for Camp {
    fn run(&self, context: &mut Context, _: Target) -> Result<()> {
        let name = if self.none {
            context.app.name_the_camp(None)?
        } else if self.name.is_empty() {
            context.app.camp_name()?
        } else {
            context.app.name_the_camp(Some(&self.name.join(" ")))?
        };
        context.output.show(&notices::camp(name.as_deref()))
    }
}
