//! The questions that several commands ask at a terminal.

use super::command::Context;
use super::flags::Format;
use crate::app::{NewCamper, PossibleDuplicate, Target, TypedCampers, TypedEntry};
use crate::error::{Error, Result};
use crate::store::Camper;
use crate::text;

/// Asks at a terminal, and needs `--yes` elsewhere.
pub fn require_yes(context: &mut Context, yes: bool, question: &str) -> Result<()> {
    if yes {
        return Ok(());
    }
    if !context.is_interactive {
        return Err(Error::refused(format!("{question} Nothing was changed."))
            .hint("Add --yes to go ahead."));
    }
    if context.keyboard.confirm(question, false)? {
        Ok(())
    } else {
        Err(Error::refused("You said no, so nothing was changed."))
    }
}

/// The same, for what cannot be undone.
pub fn require_consent(context: &mut Context, yes: bool, question: &str) -> Result<()> {
    require_yes(context, yes, &format!("{question} This cannot be undone."))
}

/// A mistyped name would otherwise become a new camper.
pub fn confirm_new_campers(context: &mut Context, new_campers: &[NewCamper]) -> Result<()> {
    let described = |new_camper: &NewCamper| match new_camper.close[..] {
        [] => new_camper.name.clone(),
        _ => format!(
            "{} (close to {})",
            new_camper.name,
            text::listed(&new_camper.close, "and")
        ),
    };
    let question = format!(
        "Not on the roster: {}. Add as new?",
        text::listed(new_campers.iter().map(described), "and")
    );
    // Enter must not split a child in two.
    let is_likely = new_campers
        .iter()
        .all(|new_camper| new_camper.close.is_empty());
    if new_campers.is_empty() || context.keyboard.confirm(&question, is_likely)? {
        return Ok(());
    }
    Err(Error::refused("Nobody was added.")
        .hint("Type it again with the roster's spelling. `players` lists everyone."))
}

/// Asks whether each pair is one child, and leaves those that got no answer.
pub fn ask_about(context: &mut Context, doubts: &mut Vec<PossibleDuplicate>) -> Result<()> {
    let described = |camper: &Camper| {
        let mut about: Vec<&str> = camper.group.as_deref().into_iter().collect();
        if camper.archived {
            about.push("gone home");
        }
        if about.is_empty() {
            camper.name.clone()
        } else {
            format!("{} [{}]", camper.name, about.join(", "))
        }
    };
    while let Some(doubt) = doubts.first() {
        if let Some((from, into)) = context.app.still_two_campers(doubt)? {
            let question = format!(
                "Is {} the same child as {}?",
                described(&from),
                described(&into)
            );
            match context.keyboard.ask(&question, false)? {
                None => break,
                Some(false) => context.output.say("They stay two children."),
                Some(true) => {
                    let one = context.app.merge_duplicates(&from, &into)?;
                    context
                        .output
                        .say(format!("They are one child, called {}.", one.name));
                }
            }
        }
        doubts.remove(0);
    }
    Ok(())
}

pub fn confirm_new_players(context: &mut Context, yes: bool, campers: &TypedCampers) -> Result<()> {
    if yes || !context.is_interactive {
        return Ok(());
    }
    let new_campers = context.app.new_campers(campers)?;
    confirm_new_campers(context, &new_campers)
}

pub fn confirm_new_joiner(context: &mut Context, typed: &TypedEntry, target: Target) -> Result<()> {
    let new_campers = context.app.new_campers_in(target, typed)?;
    confirm_new_campers(context, &new_campers)
}

pub fn require_a_screen(context: &Context) -> Result<()> {
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    if !context.is_interactive || is_dumb {
        return Err(Error::input("The scoreboard needs a terminal.")
            .hint("For a pipe or a file, use `status`, or `play` without --board."));
    }
    if context
        .output
        .format
        .is_some_and(|format| format != Format::Text)
    {
        return Err(Error::input("The scoreboard has no other format.")
            .hint("Leave out --json and --format, or use `status --json`."));
    }
    Ok(())
}
