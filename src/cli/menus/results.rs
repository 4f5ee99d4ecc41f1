//! Asking how a game came out that was played without the laptop.

use super::campers::{pick_several, rows_of_sides};
use super::choose::{ask, ask_optional, is_first, until_right};
use super::run::run_command;
use super::seating::{choose_game, seat_a_table, settle_house_rules};
use super::sessions::{find_open_table, open_tables};
use super::step::Step;
use crate::app::Target;
use crate::cli::command::Context;
use crate::cli::flags;
use crate::command_line::CommandLine;
use crate::error::Error;
use crate::games::Facts;
use crate::text;

pub fn record(context: &mut Context, line: CommandLine) -> Step {
    let open = "A table that is open here";
    let new = "A game that is not in scorepad yet";
    if !open_tables(context, 1)?.is_empty() && is_first(context, "Which game was it?", open, new)? {
        let all = "Every table of the round, in order";
        let is_dealt = !context.app.open_deals()?.is_empty();
        if is_dealt && is_first(context, "Which tables?", all, "Just one")? {
            return run_command(context, CommandLine::new("results"));
        }
        return finish_a_table(context, line);
    }
    let game = choose_game(context)?;
    let names = seat_a_table(context, game)?;
    let ((), rules) =
        settle_house_rules(context, game, names.len(), &[("Go on to the result", ())])?;
    let at = until_right(context, |context| {
        let at = ask_optional(context, "When? Enter for now, or like yesterday 14:00")?;
        flags::time(at.as_deref())?;
        Ok(at)
    })?;
    until_right(context, |context| {
        let line = outcome(context, line.clone().word(game.id), game, &names)?;
        let needs_anyway = !(game.players.fits)(names.len());
        let line = line.flag("--rule", &rules).flag("--at", &at);
        run_command(context, line.switch("--anyway", needs_anyway))
    })
}

fn finish_a_table(context: &mut Context, line: CommandLine) -> Step {
    let id = find_open_table(context)?.id;
    let game = &context.app.status(Target::session(id))?.session.game;
    let facts = game.facts();
    let player_names = game.table().player_names();
    let names: Vec<_> = player_names.iter().map(|player| player.name.clone()).collect();
    until_right(context, |context| {
        let line = outcome(context, line.clone(), facts, &names)?;
        run_command(context, line.flag("--session", [id]))
    })
}

/// Adds who played, with their scores or with who won.
fn outcome(
    context: &mut Context,
    line: CommandLine,
    game: &Facts,
    seated: &[String],
) -> Step<CommandLine> {
    let sides = game.sides(seated);

    if !game.has_winner {
        return Ok(line.names(seated));
    }
    if !is_first(context, "What do you know?", "Everyone's score", "Only who won")? {
        let winners = pick_sides(context, "Who won?", &sides)?;
        return Ok(line.names(seated).flag("--winner", winners));
    }
    with_scores(context, line, game, &sides)
}

/// The first name of each side that is chosen.
pub fn pick_sides(
    context: &mut Context,
    question: &str,
    sides: &[Vec<String>],
) -> Step<Vec<String>> {
    let rows = rows_of_sides(context, sides.iter().map(Vec::as_slice))?;
    pick_several(context, question, rows)
}

/// Asks for the score of each of these sides.
pub fn with_scores(
    context: &mut Context,
    line: CommandLine,
    game: &Facts,
    sides: &[Vec<String>],
) -> Step<CommandLine> {
    let mut scores = Vec::new();
    for side in sides {
        let question = format!("{} for {}", game.score, text::listed(side, "and"));
        let score: u32 = until_right(context, |context| {
            let typed = ask(context, &question)?;
            let not_a_score = format!("{} is not a whole number.", text::quoted(&typed));
            Ok(typed.parse().map_err(|_| Error::input(not_a_score))?)
        })?;
        scores.push((side, Some(score)));
    }
    Ok(line.scores(scores))
}
