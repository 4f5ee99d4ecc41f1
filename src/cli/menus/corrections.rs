//! Correcting a game. Each correction shows the outcome before and after, and asks.

use super::campers::{
    AnyChildren, child_row, note_whole_names, pick_one, pick_several, rows_of_sides,
};
use super::choose::{Menu, agrees, ask, choose, find};
use super::results::{pick_sides, with_scores};
use super::run::run_command;
use super::step::{Step, Stop, carry_on_after};
use crate::app::{Detail, Target, Whom};
use crate::cli::command::{Context, FromTheMenus};
use crate::command_line::CommandLine;
use crate::error::Error;
use crate::games::Status;
use crate::games::scoreline::DID_NOT_PLAY;
use crate::ids::SessionId;
use crate::input::tokens;
use crate::session::Session;
use crate::view::operations;

/// Asks what a correction needs, and gives its command.
type Correction = fn(&mut Context, &Detail) -> Step<CommandLine>;

pub fn menu(context: &mut Context, id: SessionId) -> Step {
    let mut menu = Menu::default();
    // It ends when the game is deleted.
    while let Ok(game) = context.app.detail(Target::session(id)) {
        let outcome = &game.listing.outcome;
        let is_counted = outcome.status == Status::Finished;
        let is_open = outcome.status == Status::Open;
        let has_a_result =
            (is_counted || game.listing.has_an_absent_child()) && game.listing.has_winner();
        let corrections: [(bool, &str, Correction); 11] = [
            (has_a_result, "Change the winner", winner),
            (has_a_result, "Change a score", score),
            (is_counted && outcome.result_only, "A child did not play", did_not_play),
            (is_open && game.listing.players.len() > 2, "A child has left the game", has_left),
            (true, "Change a child", child),
            (true, "Change its day or time", |context, _| {
                let question = "When did it begin? For example yesterday, or July 6 14:05";
                Ok(CommandLine::new("redate").word(ask(context, question)?))
            }),
            (outcome.entries > 0, "Change, put in or take out an entry", entry),
            (!game.beaten.is_empty(), "Show the version that a sync replaced", replaced_versions),
            (is_open, "Abandon it, with no winner", |_, _| Ok(CommandLine::new("abandon"))),
            (!is_open, "Reopen it", |_, game| Ok(fix_the_last(game).word("--delete"))),
            (true, "Delete it", |_, game| Ok(CommandLine::new("delete").word(game.listing.id))),
        ];
        let offered = corrections.into_iter().filter(|(applies, ..)| *applies);
        let offered = offered.map(|(_, label, correction)| (label, correction));
        let correction = menu.choose_or_back(context, &game.listing.described(), offered)?;
        context.from_the_menus = FromTheMenus { is_a_correction: true, ..FromTheMenus::default() };
        let done = correction(context, &game).and_then(|line| {
            // `delete` has the session's number already.
            let line = if line.name() == "delete" { line } else { line.flag("--session", [id]) };
            run_command(context, line)
        });
        context.from_the_menus.is_a_correction = false;
        carry_on_after(context, done)?;
    }
    Ok(())
}

pub fn take_back(context: &mut Context, line: CommandLine) -> Step {
    let mut changes = context.app.operations()?;
    changes.retain(|change| !change.reverted);
    // One sync may have matched a whole camp's children by name.
    changes.sort_by_key(|change| change.was_unasked);
    if changes.is_empty() {
        return run_command(context, line);
    }
    let rows = changes.iter().map(|change| {
        (format!("{}. {}", change.number, operations::in_words(change)), change.number)
    });
    let number = find(context, "Which change? Your latest is first", rows)?;
    run_command(context, line.word(number))
}

fn fix_the_last(game: &Detail) -> CommandLine {
    CommandLine::new("fix").word(game.listing.outcome.entries)
}

fn winner(context: &mut Context, game: &Detail) -> Step<CommandLine> {
    let warning =
        "A new winner takes the place of the scores. To keep them, change a score instead.";
    context.output.say(warning);
    let sides = game.record.facts()?.sides(&game.listing.names());
    let winners = pick_sides(context, "Who won?", &sides)?;
    Ok(fix_the_last(game).flag("--winner", winners))
}

fn score(context: &mut Context, game: &Detail) -> Step<CommandLine> {
    let facts = game.record.facts()?;
    let mut sides = facts.sides(&game.listing.names());
    // If only the winner is known, every score is needed.
    if game.listing.seats_played().all(|(_, placing)| placing.score.is_some()) {
        let outcome = game.replay.as_ref().map(Session::outcome_in_words);
        context.output.say(outcome.unwrap_or_default());
        let wrong = pick_sides(context, "Whose score is wrong?", &sides)?;
        sides.retain(|side| wrong.contains(&side[0]));
    }
    with_scores(context, fix_the_last(game).word("result"), facts, &sides)
}

fn did_not_play(context: &mut Context, game: &Detail) -> Step<CommandLine> {
    let played: Vec<String> =
        game.listing.seats_played().map(|(player, _)| player.name.clone()).collect();
    let rows = rows_of_sides(context, played.chunks(1))?;
    let absent = pick_several(context, "Who did not play?", rows)?;
    let line = fix_the_last(game).word("result");
    Ok(absent.iter().fold(line, |line, name| line.word(name).word(DID_NOT_PLAY)))
}

fn has_left(context: &mut Context, game: &Detail) -> Step<CommandLine> {
    let rows = rows_of_sides(context, game.listing.names().chunks(1))?;
    Ok(CommandLine::new("leave").word(pick_one(context, "Who has left?", rows)?))
}

fn replaced_versions(context: &mut Context, game: &Detail) -> Step<CommandLine> {
    let standing = game.replay.as_ref().map(Session::standing_in_words);
    context.output.say(format!("The version that counts: {}.", standing.unwrap_or_default()));
    for replaced in game.beaten.iter().cloned().flat_map(Session::replay) {
        context
            .output
            .say(format!("The version that it replaced: {}.", replaced.standing_in_words()));
    }
    let question = "Show every entry of both?".to_owned();
    if agrees(context, question)? { Ok(CommandLine::new("log --undone")) } else { Err(Stop::Back) }
}

fn child(context: &mut Context, game: &Detail) -> Step<CommandLine> {
    let seated = game.listing.names();
    let rows = rows_of_sides(context, seated.chunks(1))?;
    let old = pick_one(context, "Which child is wrong?", rows)?;
    let mut others = context.app.players(None, Whom::Everyone)?;
    others.retain(|camper| !seated.contains(&camper.name));
    let children = AnyChildren {
        question: &format!("Who played in place of {old}?"),
        prompt: "Name: ",
        rows: others.iter().map(child_row).collect(),
        is_one_line: true,
        may_be_several: false,
        read: &|context, _, typed| Ok(vec![context.app.free_name(typed.trim_end_matches(','))?]),
        check: &|names| match names {
            [_] => Ok(()),
            _ => Err(Error::input("Choose just one child for that seat.")),
        },
    };
    let new = children.pick(context)?;
    let new = note_whole_names(context, new)?;
    Ok(CommandLine::new("reseat").word(old).words(new))
}

fn entry(context: &mut Context, game: &Detail) -> Step<CommandLine> {
    let record = &game.record;
    let mut entries = Vec::new();
    for (number, logged) in (1..).zip(record.in_force()) {
        let ruling = game.replay.as_ref().map(|session| &session.lines[number - 1].ruling);
        let player = ruling.ok().filter(|ruling| ruling.personal);
        let player = player.map_or(String::new(), |ruling| record.name(ruling.player) + ": ");
        let label = format!("{number}. {player}{}", record.spell(&logged.entry));
        entries.push((label.clone(), (number, label)));
    }
    entries.reverse();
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
    let shorthands = record.facts()?.shorthand_help;
    context.output.say(format!("Type {shorthands}."));
    let words = tokens::split(&ask(context, "The right entry")?);
    if words.is_empty() {
        return Err(Stop::Back);
    }
    Ok(line.words(flag).words(words))
}
