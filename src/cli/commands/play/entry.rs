//! An entry: one of the verbs that the games declare, or at the prompt a shorthand.

use crate::app::{Target, TranscriptLine, TypedEntry};
use crate::cli::command::{Context, Run};
use crate::cli::flags::Entry;
use crate::cli::questions::confirm_new_joiner;
use crate::error::Result;
use crate::games;

#[derive(Debug)]
pub struct Record(pub Entry);

impl Run for Record {
    fn run(self: Box<Self>, context: &mut Context, target: Target) -> Result<()> {
        let asks = context.is_interactive && !self.0.flags.yes;
        let typed = self.0.flags.typed(self.0.words)?;
        if asks && (typed.joiner().is_some() || stops_the_game(&typed)) {
            let table = context.app.session_for_entry(target, &typed)?;
            confirm_new_joiner(context, &typed, table)?;
            if context.output.at_prompt && !confirm_stopping(context, &typed, table)? {
                context.output.say("The game goes on.");
                return Ok(());
            }
        }
        context.output.announce(&context.app.enter(target, &typed)?)
    }

    fn statement(self: Box<Self>) -> Result<TranscriptLine> {
        self.0.flags.typed(self.0.words).map(TranscriptLine::Entry)
    }
}

fn stops_the_game(typed: &TypedEntry) -> bool {
    games::common_verbs::stops_the_game(&typed.words.join(" ").to_lowercase())
}

/// True, unless the entry would cut a game short and the counselor thinks better of it.
fn confirm_stopping(context: &mut Context, typed: &TypedEntry, target: Target) -> Result<bool> {
    let verb = typed.words.join(" ").to_lowercase();
    if !stops_the_game(typed) {
        return Ok(true);
    }
    let game = &context.app.status(target)?.session.game;
    match verb.as_str() {
        _ if !game.table().is_open() => Ok(true),
        "abandon" => context
            .keyboard
            .confirm("Abandon this game, with no winner?", false),
        _ if game.facts().has_winner => context
            .keyboard
            .confirm("End this game now, on these scores?", false),
        _ => Ok(true),
    }
}
