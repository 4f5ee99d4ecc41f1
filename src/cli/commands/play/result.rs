//! `result`.

use clap::Args;

use crate::app::{
    self, FirstLine, ResultLine, StoredDeal, Target, TranscriptLine, TypedEntry, TypedResult,
};
use crate::cli::command::{Context, Effect, Run, Spec, not_for_a_transcript};
use crate::cli::flags::{self, Start, WhichDeal};
use crate::command_line::CommandLine;
use crate::error::{Error, Result};
use crate::games::{CommonVerb, Verbs};
use crate::store::Listing;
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
        "result --event pig --table 2 104 - 30",
    ],
)
.on_a_session()
.asking()
.taking_names();

/// Record a game that was played without the laptop
///
/// Type the game, and then each name and its score. For a child who did not play, type - in place
/// of the score. To finish a game that is already open, leave out the name of the game.
#[derive(Debug, Args)]
#[command(mut_arg("names", as_the_game_and_its_scores))]
#[command(mut_args(hidden_if_it_orders_the_play))]
pub struct Outcome {
    #[command(flatten)]
    start: Start,
    /// Who won, if you do not know the scores. Repeat the option for a tie
    #[arg(long, value_name = "NAME")]
    winner: Vec<String>,
    /// Finish the table with this number. Then you can type just the winner's name, or just the
    /// scores in seat order
    #[arg(long, value_name = "N")]
    table: Option<usize>,
    #[command(flatten)]
    deal: WhichDeal,
}

/// The play is over, so its order no longer matters.
fn hidden_if_it_orders_the_play(flag: clap::Arg) -> clap::Arg {
    if ["first", "roll_off", "shuffle"].contains(&flag.get_id().as_str()) {
        return flag.hide(true);
    }
    flag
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
            return Ok(ResultLine::NewGame(Box::new(TypedResult::new(
                opening,
                self.winner.clone(),
            )?)));
        }
        let at = flags::time(start.at.take().as_deref())?;
        if start != Start::default() {
            return Err(Error::input("Those options need the name of a game.")
                .typing_hint("For example: `result pig Ruby 104, Theo 67 --rule target=100`"));
        }
        let mut typed = TypedEntry::of([CommonVerb::Result.name()]);
        typed.words.extend(words);
        typed.at = at;
        Ok(ResultLine::Rest(typed.with_winners(&self.winner)))
    }

    /// The table that is meant, found by the flags or else by the game and the names on the line.
    fn find_table(
        &self,
        context: &mut Context,
        ui: &Ui,
        target: Target,
        number: usize,
        line: &ResultLine,
    ) -> Result<Listing> {
        let (game, words) = match line {
            ResultLine::NewGame(result) => (Some(result.opening.game.id), result.words()),
            ResultLine::Rest(typed) => (None, typed.words[1..].to_vec()),
        };
        let fits = |deal: &StoredDeal| {
            deal.table(number).is_ok_and(|table| {
                game.is_none_or(|game| game == table.game) && app::names_fit(table, &words)
            })
        };
        let command = CommandLine::new("result --table")
            .word(number)
            .words(&self.start.seating.names)
            .flag("--winner", &self.winner);
        let deal = context.app.find_deal(ui, &self.deal.wanted(target), &command, fits)?;
        deal.table(number).cloned()
    }

    fn names_a_deal(&self) -> bool {
        self.deal.event.is_some() || self.deal.olympics.is_some()
    }
}

impl Run for Outcome {
    fn run(&self, context: &mut Context, ui: &Ui, mut target: Target) -> Result<()> {
        let mut line = self.result_line()?;
        if let Some(number) = self.table {
            let table = self.find_table(context, ui, target, number, &line)?;
            target = Target::session(table.id);
            let ResultLine::Rest(typed) = context.app.result_for_session(target, line)? else {
                let error = format!("Table {number} is not an open table of that game.");
                return Err(
                    Error::refused(error).typing_hint("Leave out the game, or leave out --table.")
                );
            };
            let in_full = app::result_for(&table, &typed.words[1..])?;
            line = ResultLine::Rest(TypedEntry { at: typed.at, ..in_full });
        } else if self.names_a_deal() {
            return Err(Error::input("That does not say which table.")
                .typing_hint("Add its number, as in `result --event pig --table 2 Ruby`."));
        }
        let answer = match context.app.result_for_session(target, line)? {
            ResultLine::Rest(typed) => context.app.enter(ui, target, &typed).map_err(|error| {
                // With `--table`, advice must say which game, since it may not be the current one.
                let mut output = context.output;
                output.named_session = target.pinned_session();
                error.with_commands(|command| output.name_the_session(command))
            })?,
            ResultLine::NewGame(result) => context.app.record_result(ui, target, &result)?,
        };
        context.output.announce(answer)
    }

    fn statement(self: Box<Self>) -> Result<TranscriptLine> {
        if self.table.is_some() || self.names_a_deal() {
            return Err(not_for_a_transcript());
        }
        Ok(match self.result_line()? {
            ResultLine::NewGame(result) => TranscriptLine::Game(FirstLine::TypedResult(result)),
            ResultLine::Rest(typed) => TranscriptLine::Entry(typed),
        })
    }
}
