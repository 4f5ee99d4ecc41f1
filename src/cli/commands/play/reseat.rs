//! `reseat`.

use clap::Args;

use crate::app::{Target, TypedCampers};
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::cli::questions::confirm_new_players;
use crate::error::{Error, Result};

pub const RESEAT: Spec = Spec::of::<Reseat>(
    "reseat OLD NEW",
    Effect::Records,
    &["reseat \"Emma Lee\" \"Emma Tan\" --session 12"],
);

/// Give a seat in one session to another camper, when the wrong child was picked
#[derive(Debug, Args)]
pub struct Reseat {
    /// Who has the seat, and then who really sat there
    #[arg(required = true, value_name = "NAME")]
    words: Vec<String>,
    /// Add a new name to the roster without asking
    #[arg(long, short)]
    yes: bool,
}

impl Run for Reseat {
    fn run(self: Box<Self>, context: &mut Context, target: Target) -> Result<()> {
        let names = match self.words.len() {
            2 => self.words,
            _ => context.app.names_in(&self.words)?,
        };
        let Ok([old, new]) = <[String; 2]>::try_from(names) else {
            return Err(Error::input(
                "That needs two names: who has the seat, and who really sat there.",
            )
            .hint("For example: `reseat \"Emma Lee\" \"Emma Tan\"`"));
        };
        let campers = TypedCampers {
            names: vec![new.clone()],
            ..TypedCampers::default()
        };
        confirm_new_players(context, self.yes, &campers)?;
        context
            .output
            .announce(&context.app.reseat(target, &old, &new)?)
    }
}
