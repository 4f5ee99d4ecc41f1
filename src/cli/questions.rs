//! The questions that several commands ask at a terminal.

use super::command::Context;
use super::flags::Format;
use crate::app::PossibleDuplicate;
use crate::error::{Cause, Error, Result};

/// Asks whether each pair is one child, and leaves those that got no answer. Says whether any was.
pub fn ask_about(context: &mut Context, pairs: &mut Vec<PossibleDuplicate>) -> Result<bool> {
    let mut has_merged = false;
    while let Some(pair) = pairs.first() {
        let said = match context.answering(|context| context.app.merge_if_one_child(pair)) {
            Ok(Some(one)) => {
                has_merged = true;
                format!("They are one child, called {}.", one.name)
            }
            Ok(None) => format!("{} and {} stay as they are.", pair.0, pair.1),
            Err(error) if error.is(Cause::Declined) => break,
            Err(error) => return Err(error),
        };
        context.output.say(said);
        pairs.remove(0);
    }
    Ok(has_merged)
}

pub fn require_a_screen(context: &Context) -> Result<()> {
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    if !context.is_interactive || is_dumb {
        return Err(Error::input("The scoreboard needs a terminal.")
            .hint("For a pipe or a file, use `status`, or `play` without --board."));
    }
    if !matches!(context.output.format, None | Some(Format::Text)) {
        return Err(Error::input("The scoreboard has no other format.")
            .hint("Leave out --json and --format, or use `status --json`."));
    }
    Ok(())
}
