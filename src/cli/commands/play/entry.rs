//! An entry: one of the verbs that the games declare, or at the prompt a shorthand.

use clap::Args;

use crate::app::{Says, Target, Typed};
use crate::cli::Desk;
use crate::cli::command::Run;
use crate::cli::flags::EntryFlags;
use crate::error::Result;
use crate::games;

#[derive(Debug, Default, Args)]
pub struct Entry {
    /// What happened, as in the examples
    #[arg(value_name = "WHAT", allow_negative_numbers = true)]
    pub words: Vec<String>,
    #[command(flatten)]
    pub flags: EntryFlags,
}

impl Run for Entry {
    fn run(self: Box<Self>, desk: &mut Desk, target: Target) -> Result<()> {
        let asks = desk.attended && !self.flags.yes;
        let typed = self.flags.typed(self.words)?;
        if asks && (typed.joiner().is_some() || stops_the_game(&typed)) {
            let table = desk.app.aim_entry(target, &typed)?;
            desk.admit_whoever_joins(&typed, table)?;
            if desk.output.at_prompt && !confirm_stopping(desk, &typed, table)? {
                desk.output.say("The game goes on.");
                return Ok(());
            }
        }
        desk.output.announce(&desk.app.enter(target, &typed)?)
    }

    fn statement(self: Box<Self>) -> Result<Says> {
        self.flags.typed(self.words).map(Says::Entry)
    }
}

fn stops_the_game(typed: &Typed) -> bool {
    games::common_verbs::stops_the_game(&typed.words.join(" ").to_lowercase())
}

/// True, unless the entry would cut a game short and the counselor thinks better of it.
fn confirm_stopping(desk: &mut Desk, typed: &Typed, target: Target) -> Result<bool> {
    let verb = typed.words.join(" ").to_lowercase();
    if !stops_the_game(typed) {
        return Ok(true);
    }
    let game = &desk.app.status(target)?.session.game;
    match verb.as_str() {
        _ if !game.table().is_open() => Ok(true),
        "abandon" => desk
            .keyboard
            .confirm("Abandon this game, with no winner?", false),
        _ if game.facts().has_winner => desk
            .keyboard
            .confirm("End this game now, on these scores?", false),
        _ => Ok(true),
    }
}
