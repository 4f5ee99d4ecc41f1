//! Correcting a game. Each correction shows the outcome before and after, and asks.

use super::campers::{AnyChildren, note_whole_names, pick_one, rows_of};
use super::choose::{ask, choose, find};
use super::picker::Row;
use super::results::{pick_sides, with_scores};
use super::run::run_command;
use super::step::{Step, Stop, carry_on_after};
use crate::app::{Detail, Target};
use crate::cli::command::Context;
use crate::command_line::CommandLine;
use crate::error::Error;
use crate::games::Status;
use crate::ids::SessionId;
use crate::input::tokens;
use crate::session::Session;

/// Asks what a correction needs, and gives its command.
type Correction = fn(&mut Context, &Detail) -> Step<CommandLine>;

pub fn menu(context: &mut Context, id: SessionId) -> Step {
    // It ends when the game is deleted.
    while let Ok(game) = context.app.detail(Target::session(id)) {
        let outcome = &game.listing.outcome;
        let has_a_result = outcome.status == Status::Finished && game.listing.has_winner();
        let corrections: [(bool, &str, Correction); 7] = [
            (has_a_result, "Change the winner", winner),
            (has_a_result, "Change a score", score),
            (true, "Change a child", child),
            (true, "Change its day or time", |context, _| {
                let when = ask(
                    context,
                    "When did it begin? For example yesterday, or July 6 14:05",
                )?;
                Ok(CommandLine::new("redate").word(when))
            }),
            (
                outcome.entries > 0,
                "Change, put in or take out an entry",
                entry,
            ),
            (outcome.status != Status::Open, "Reopen it", |_, game| {
                Ok(fix_the_last(game).word("--delete"))
            }),
            (true, "Delete it", |_, game| {
                Ok(CommandLine::new("delete").word(game.listing.id))
            }),
        ];
        let offered = corrections.into_iter().filter(|(applies, ..)| *applies);
        let offered = offered.map(|(_, label, correction)| (label, Some(correction)));
        let Some(correction) = choose(
            context,
            &game.listing.described(),
            offered.chain([("Back", None)]),
        )?
        else {
            break;
        };
        context.needs_exact = false;
        context.app.confirms_corrections = true;
        let done = correction(context, &game).and_then(|line| {
            let session = (line.name() != "delete").then_some(id);
            run_command(context, line.flag("--session", session))
        });
        context.app.confirms_corrections = false;
        carry_on_after(context, done)?;
    }
    Ok(())
}

pub fn take_back(context: &mut Context, line: CommandLine) -> Step {
    let mut changes = context.app.operations()?;
    changes.retain(|change| !change.reverted);
    if changes.is_empty() {
        return run_command(context, line);
    }
    let rows = changes
        .iter()
        .map(|change| (format!("{}. {}", change.number, change.text), change.number));
    let number = find(context, "Which change? The latest is first", rows)?;
    run_command(context, line.word(number))
}

fn fix_the_last(game: &Detail) -> CommandLine {
    CommandLine::new("fix").word(game.listing.outcome.entries)
}

fn names(game: &Detail) -> Vec<String> {
    game.listing
        .players
        .iter()
        .map(|player| player.name.clone())
        .collect()
}

fn winner(context: &mut Context, game: &Detail) -> Step<CommandLine> {
    context
        .output
        .say("A new winner takes the place of the scores. To keep them, change a score instead.");
    let winners = pick_sides(
        context,
        "Who won?",
        &game.record.facts()?.sides(&names(game)),
    )?;
    Ok(fix_the_last(game).flag("--winner", winners))
}

fn score(context: &mut Context, game: &Detail) -> Step<CommandLine> {
    let facts = game.record.facts()?;
    let mut sides = facts.sides(&names(game));
    // If only the winner is known, every score is needed.
    if game
        .listing
        .outcome
        .placings
        .iter()
        .all(|placing| placing.score.is_some())
    {
        context.output.say(
            game.replay
                .as_ref()
                .map(Session::outcome_in_words)
                .unwrap_or_default(),
        );
        let wrong = pick_sides(context, "Whose score is wrong?", &sides)?;
        sides.retain(|side| wrong.contains(&side[0]));
    }
    with_scores(context, fix_the_last(game).word("result"), facts, &sides)
}

fn child(context: &mut Context, game: &Detail) -> Step<CommandLine> {
    let seated = names(game);
    let old = pick_one(
        context,
        "Who did not play?",
        seated.iter().map(Row::plain).collect(),
    )?;
    let mut others = context.app.players(None, true)?;
    others.retain(|camper| !seated.contains(&camper.name));
    let children = AnyChildren {
        question: &format!("Who played in place of {old}?"),
        prompt: "Name: ",
        rows: rows_of(&others, false),
        is_one_line: true,
        read: &|context, typed| Ok(vec![context.app.free_name(typed.trim_end_matches(','))?]),
        check: &|names| {
            if names.len() == 1 {
                Ok(())
            } else {
                Err(Error::input("A seat is for one child."))
            }
        },
    };
    let new = children.pick(context)?;
    Ok(CommandLine::new("reseat")
        .word(old)
        .words(note_whole_names(context, new)?))
}

fn entry(context: &mut Context, game: &Detail) -> Step<CommandLine> {
    let record = &game.record;
    let entries = record
        .in_force()
        .into_iter()
        .enumerate()
        .rev()
        .map(|(place, logged)| {
            let ruling = game
                .replay
                .as_ref()
                .ok()
                .map(|session| &session.lines[place].ruling);
            let player = ruling
                .filter(|ruling| ruling.personal)
                .map(|ruling| format!("{}: ", record.name(ruling.player)));
            let label = format!(
                "{}. {}{}",
                place + 1,
                player.unwrap_or_default(),
                record.spell(&logged.entry)
            );
            (label.clone(), (place + 1, label))
        });
    let (number, label) = find(context, "Which entry? The latest is first", entries)?;
    let line = CommandLine::new("fix").word(number);
    let ways = [
        ("It was something else", None),
        ("An entry is missing before it", Some("--insert")),
        ("It never happened", Some("--delete")),
    ];
    let flag = choose(context, &format!("What is wrong with entry {label}?"), ways)?;
    if flag == Some("--delete") {
        return Ok(line.words(flag));
    }
    context
        .output
        .say(format!("Type {}.", record.facts()?.shorthand_help));
    let words = tokens::split(&ask(context, "The right entry")?);
    if words.is_empty() {
        return Err(Stop::Back);
    }
    Ok(line.words(flag).words(words))
}
