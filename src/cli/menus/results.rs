//! Asking how a game came out that was played without the laptop.

use super::campers::pick_several;
use super::choose::{ask, ask_optional, choose, until_right};
use super::picker::Row;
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
    let kinds = [
        ("A table that is open here", true),
        ("A game that is not in scorepad yet", false),
    ];
    if !open_tables(context, 1)?.is_empty() && choose(context, "Which game was it?", kinds)? {
        let kinds = [
            ("Every table of the round, in order", true),
            ("Just one", false),
        ];
        if !context.app.tables_in_play(false)?.is_empty()
            && choose(context, "Which tables?", kinds)?
        {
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
        run_command(
            context,
            line.flag("--rule", &rules)
                .flag("--at", &at)
                .switch("--anyway", needs_anyway),
        )
    })
}

fn finish_a_table(context: &mut Context, line: CommandLine) -> Step {
    let id = find_open_table(context)?.id;
    let game = &context.app.status(Target::session(id))?.session.game;
    let (facts, player_names) = (game.facts(), game.table().player_names());
    let names: Vec<String> = player_names
        .iter()
        .map(|player| player.name.clone())
        .collect();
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
    let known = [("Everyone's score", true), ("Only who won", false)];
    if !choose(context, "What do you know?", known)? {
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
    let row = |side: &Vec<String>| Row {
        label: text::listed(side, "and"),
        nickname: side.get(1).cloned(),
        ..Row::plain(&side[0])
    };
    pick_several(context, question, sides.iter().map(row).collect())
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
        let score: u32 = until_right(context, |context| {
            let typed = ask(
                context,
                &format!("{} for {}", game.score, text::listed(side, "and")),
            )?;
            let not_a_score =
                || Error::input(format!("{} is not a whole number.", text::quoted(&typed)));
            Ok(typed.parse().map_err(|_| not_a_score())?)
        })?;
        scores.push((side, Some(score)));
    }
    Ok(line.scores(scores))
}
