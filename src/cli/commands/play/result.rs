//! `result`.

use clap::Args;

use crate::app::{self, FirstLine, ResultLine, Target, TranscriptLine, TypedEntry};
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::cli::flags::{self, Start};
use crate::cli::questions::confirm_new_players;
use crate::error::{Error, Result};
use crate::games::{CommonVerb, Verbs};

pub const RESULT: Spec = Spec::of::<Outcome>(
    "result GAME NAME SCORE...",
    Effect::Records,
    &[
        "result pig Ruby 104 Theo 67 Sam 12 --at \"yesterday 14:00\"",
        "result curling Mia and Noah 5 Wyatt and Yara 3",
        "result grid Ruby Theo Sam --winner Theo",
        "result tag Ana Ben Cy Dee",
        "result Ruby 104 Theo 67 --session 7",
    ],
);

/// Record a game by its outcome. With no game, finish the current session
#[derive(Debug, Args)]
#[command(mut_arg("names", |names| names.value_name("WHAT").help("The game, and then each name with its score")))]
pub struct Outcome {
    #[command(flatten)]
    start: Start,
    /// Who won, where the scores are not known. Repeat it for a tie
    #[arg(long, value_name = "NAME")]
    winner: Vec<String>,
}

impl Outcome {
    fn result_line(mut self) -> Result<ResultLine> {
        let words = std::mem::take(&mut self.start.seating.names);
        if let Some((game, rest)) = app::split_game(&words) {
            // The words have scores among them, so they cannot be seated yet.
            let mut opening = self.start.new_session(game.id)?;
            opening.campers.names = rest.to_vec();
            return ResultLine::new(opening, self.winner);
        }
        let at = self.start.at.take();
        if (Start {
            yes: false,
            ..self.start
        }) != Start::default()
        {
            return Err(Error::input("Those flags are for a game that is named.")
                .hint("For example: `result pig Ruby 104, Theo 67 --rule target=100`"));
        }
        let words = [vec![CommonVerb::Result.name().to_owned()], words].concat();
        let typed = TypedEntry {
            words,
            at: flags::time(at.as_deref())?,
            ..TypedEntry::default()
        };
        Ok(ResultLine::Rest(typed.with_winners(&self.winner)))
    }
}

impl Run for Outcome {
    fn run(self: Box<Self>, context: &mut Context, target: Target) -> Result<()> {
        let yes = self.start.yes;
        match context
            .app
            .result_for_session(target, self.result_line()?)?
        {
            ResultLine::Rest(typed) => context.output.announce(&context.app.enter(target, &typed)?),
            ResultLine::NewGame(result) => {
                confirm_new_players(context, yes, &result.opening.campers)?;
                context
                    .output
                    .announce(&context.app.record_result(target, &result)?)
            }
        }
    }

    fn statement(self: Box<Self>) -> Result<TranscriptLine> {
        Ok(match self.result_line()? {
            ResultLine::NewGame(result) => TranscriptLine::Game(FirstLine::TypedResult(result)),
            ResultLine::Rest(typed) => TranscriptLine::Entry(typed),
        })
    }
}
