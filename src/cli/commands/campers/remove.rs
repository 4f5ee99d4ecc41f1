//! `players remove`.

use clap::Args;

use crate::app::Target;
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::cli::flags::YES;
use crate::cli::questions::require_consent;
use crate::command_line::CommandLine;
use crate::error::{Error, Result};
use crate::view::campers::notices;
use crate::{names, text};

pub const REMOVE: Spec = Spec::of::<Remove>(
    "remove",
    Effect::ShellOnly,
    &["players remove Ana", "players remove \"Ana Silva, Ben\""],
);

/// Take a name out of the file for good
#[derive(Debug, Args)]
pub struct Remove {
    /// Put commas between several. Their games keep a numbered player in their place
    #[arg(required = true)]
    name: Vec<String>,
    #[arg(long, short, help = YES)]
    yes: bool,
}

impl Run for Remove {
    fn run(self: Box<Self>, context: &mut Context, _: Target) -> Result<()> {
        let mut campers = Vec::new();
        for typed in names::split_list(&[self.name.join(" ")]) {
            let camper = match context.app.camper_strictly(&typed) {
                Ok(camper) => camper,
                Err(error) => return Err(self.advise_commas(context, error)),
            };
            if !campers.contains(&camper) {
                campers.push(camper);
            }
        }
        if campers.is_empty() {
            return Err(
                Error::input("That needs a name.").hint("For example: `players remove Ana`")
            );
        }
        let whose = text::listed(
            campers.iter().map(|camper| format!("{}'s", camper.name)),
            "and",
        );
        let names = if campers.len() == 1 { "name" } else { "names" };
        require_consent(
            context,
            self.yes,
            &format!("Take {whose} {names} out of the file?"),
        )?;
        context
            .output
            .show(&notices::removed(&context.app.remove_players(&campers)?))
    }
}

impl Remove {
    /// Words with no commas are one name, though each may be a camper's.
    fn advise_commas(&self, context: &mut Context, error: Error) -> Error {
        let is_a_camper = |word: &String| context.app.camper_strictly(word).is_ok();
        if self.name.len() < 2 || !self.name.iter().all(is_a_camper) {
            return error;
        }
        let command = CommandLine::new("players remove").word(self.name.join(", "));
        error.hint(format!(
            "For several children, put commas between them: `{command}`"
        ))
    }
}
