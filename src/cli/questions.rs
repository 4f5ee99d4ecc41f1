//! The questions that several commands ask at a terminal.

use super::command::Context;
use super::flags::Format;
use crate::app::{Olympics, PossibleDuplicate};
use crate::clock::Day;
use crate::error::{Cause, Error, Result};
use crate::ui::{Ui, YesOrNo};
use crate::view::campers::notices;

/// Asks whether each pair is one child, and leaves those that got no answer. Says whether any was.
pub fn ask_about(
    context: &mut Context,
    ui: &Ui,
    pairs: &mut Vec<PossibleDuplicate>,
) -> Result<bool> {
    let mut has_merged = false;
    while let Some(pair) = pairs.first() {
        let merged =
            match context.answering(ui, |context, ui| context.app.merge_if_one_child(ui, pair)) {
                Err(error) if error.is(Cause::Declined) => break,
                merged => merged?,
            };
        has_merged |= merged.is_some();
        context.output.say(notices::duplicate_settled(pair, merged.as_ref()));
        pairs.remove(0);
    }
    Ok(has_merged)
}

pub fn require_a_screen(context: &Context) -> Result<()> {
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    if !context.is_interactive || is_dumb {
        return Err(Error::input("The scoreboard needs a terminal.")
            .typing_hint("For a pipe or a file, use `status`, or `play` without --board."));
    }
    if !matches!(context.output.format, None | Some(Format::Text)) {
        return Err(Error::input("The scoreboard has no other format.")
            .typing_hint("Leave out --json and --format, or use `status --json`."));
    }
    Ok(())
}

/// Offers to start a new Olympics, if the newest one finished on an earlier day. Gives the finished
/// one, if it is still the newest afterwards.
pub fn offer_a_new_olympics(context: &mut Context, ui: &Ui) -> Result<Option<Olympics>> {
    let olympics = context.app.olympics(None)?;
    let today = Day::today();
    let Some(day) = context.app.day_finished(&olympics)?.filter(|&day| day < today) else {
        return Ok(None);
    };
    let title = &olympics.title;
    let question = format!(
        "{title} finished {}.\nStart a new Olympics for this? If not, it goes into {title}.",
        day.when(today)
    );
    if ui.ask(YesOrNo::new(question).enter_means_yes(true))? != Some(true) {
        return Ok(Some(olympics));
    }
    let typed = context.keyboard.line("A title for the new Olympics, like Week 3: ")?;
    let Some(title) = typed.filter(|title| !title.trim().is_empty()) else {
        return Err(Error::declined("Nothing was changed."));
    };
    let started = context.app.start_olympics(&title)?.olympics;
    context.output.say(format!("Started Olympics {}: {}.", started.id, started.title));
    Ok(None)
}
