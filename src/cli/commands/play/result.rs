//! `result`.

use clap::Args;

use crate::app::{self, FirstLine, ResultLine, Target, TranscriptLine, TypedEntry};
use crate::cli::command::{Context, Effect, Run, Spec, not_for_a_transcript};
use crate::cli::flags::{self, Start};
use crate::error::{Error, Result};
use crate::games::{CommonVerb, Verbs};
use crate::ui::Ui;

pub const RESULT: Spec = Spec::of::<Outcome>(
    "result GAME NAME SCORE...",
    Effect::Records,
    &[
        "result pig Ruby 104 Theo 67 Sam 12 --at \"yesterday 14:00\"",
        "result curling Mia and Noah 5 Wyatt and Yara 3",
        "result grid Ruby Theo Sam --winner Theo",
        "result tag Ana Ben Cy Dee",
        "result Ruby 104 Theo 67 --session 7",
        "result --table 2 Ruby",
    ],
);

/// Record a game by its outcome. With no game, finish the current session
#[derive(Debug, Args)]
#[command(mut_arg("names", as_the_game_and_its_scores))]
pub struct Outcome {
    #[command(flatten)]
    start: Start,
    /// Who won, where the scores are not known. Repeat it for a tie
    #[arg(long, value_name = "NAME")]
    winner: Vec<String>,
    /// This table of the latest deal. The scores alone will do, in seat order, or the winner's name
    #[arg(long, value_name = "N")]
    table: Option<usize>,
}

fn as_the_game_and_its_scores(names: clap::Arg) -> clap::Arg {
    names.value_name("WHAT").help("The game, and then each name with its score")
}

impl Outcome {
    fn result_line(&self) -> Result<ResultLine> {
        let mut start = self.start.clone();
        let words = std::mem::take(&mut start.seating.names);
        if let Some((game, rest)) = app::split_game(&words) {
            // The words have scores among them, so they cannot be seated yet.
            let mut opening = start.new_session(game.id)?;
            opening.campers.names = rest.to_vec();
            return ResultLine::new(opening, self.winner.clone());
        }
        let at = flags::time(start.at.take().as_deref())?;
        if start != Start::default() {
            return Err(Error::input("Those flags are for a game that is named.")
                .typing_hint("For example: `result pig Ruby 104, Theo 67 --rule target=100`"));
        }
        let mut typed = TypedEntry::of([CommonVerb::Result.name()]);
        typed.words.extend(words);
        typed.at = at;
        Ok(ResultLine::Rest(typed.with_winners(&self.winner)))
    }
}

impl Run for Outcome {
    fn run(&self, context: &mut Context, ui: &Ui, mut target: Target) -> Result<()> {
        let mut line = self.result_line()?;
        if let Some(number) = self.table {
            let table = context.app.table_numbered(number)?;
            if target.pinned && target.id != Some(table.id) {
                return Err(Error::input("That names both a table and a session.")
                    .typing_hint("Leave out --session."));
            }
            target = Target::session(table.id);
            let ResultLine::Rest(typed) = context.app.result_for_session(target, line)? else {
                let error = format!("Table {number} is not an open table of that game.");
                return Err(
                    Error::refused(error).typing_hint("Leave out the game, or leave out --table.")
                );
            };
            let in_full = app::result_for(&table, &typed.words[1..])?;
            line = ResultLine::Rest(TypedEntry { at: typed.at, ..in_full });
        }
        let answer = match context.app.result_for_session(target, line)? {
            ResultLine::Rest(typed) => context.app.enter(ui, target, &typed)?,
            ResultLine::NewGame(result) => context.app.record_result(ui, target, &result)?,
        };
        context.output.announce(answer)
    }

    fn statement(self: Box<Self>) -> Result<TranscriptLine> {
        if self.table.is_some() {
            return Err(not_for_a_transcript());
        }
        Ok(match self.result_line()? {
            ResultLine::NewGame(result) => TranscriptLine::Game(FirstLine::TypedResult(result)),
            ResultLine::Rest(typed) => TranscriptLine::Entry(typed),
        })
    }
}
