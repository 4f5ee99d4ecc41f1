//! Running an Olympics.

use super::campers::{
    child_row, groups_of, pick_any, pick_children, pick_several, require_campers, rows_of,
};
use super::choose::{ask, choose, is_first, submenu, until_right};
use super::picker::{Row, Takes};
use super::run::run_command;
use super::seating::{
    ask_table_size, choose_game, choose_players, settle_house_rules, with_players,
};
use super::step::{Item, Step, Stop, carry_on_after, refuse};
use super::{pages, playing};
use crate::app::{EventStandings, Whom};
use crate::cli::command::Context;
use crate::command_line::CommandLine;
use crate::olympics::{Medal, USUAL_ROUNDS};

pub const ITEMS: &[Item] = &[
    Item::new("Deal the next round", &["olympics next ..."], deal),
    Item::new("Keep score at the open tables", &[], playing::go_to_a_table),
    Item::new("Record the round's results", &["results", "result --table ..."], run_command),
    Item::new(
        "The medal table, and where everything stands",
        &["olympics", "olympics --open"],
        |context, _| pages::show(context, |_| Ok(CommandLine::new("olympics"))),
    ),
    Item::new("Put the medal table on the big screen", &["board --olympics"], run_command),
    Item::new("Add an event", &["olympics add ..."], add_event),
    Item::new("Give medals for something else, like a sack race", &["olympics award ..."], award),
    Item::new("Enter a late arrival", &["olympics enter ..."], |context, line| {
        let names = pick_children(context, "Who is entering?")?;
        run_command(context, line.names(&names))
    }),
    Item::new("Withdraw a child", &["olympics withdraw ..."], |context, line| {
        let campers = require_campers(context, Whom::Everyone)?;
        let names = pick_several(context, "Who is withdrawing?", rows_of(&campers))?;
        run_command(context, line.names(&names))
    }),
    Item::new("Give a league a final", &["olympics final ..."], run_command),
    Item::new("Deal a round again", &["olympics next --again ..."], deal),
    Item::new("Time is up: end an event", &["olympics end ..."], |context, line| {
        let event = choose_event(context, |event| !event.is_finished())?;
        run_command(context, line.word(event))
    }),
    Item::new("Drop an event", &["olympics drop ..."], |context, line| {
        let event = choose_event(context, |_| true)?;
        run_command(context, line.word(event))
    }),
    Item::new("Start another Olympics", &["olympics new ..."], start),
];

pub fn menu(context: &mut Context, _: CommandLine) -> Step {
    if context.app.every_olympics()?.is_empty() {
        start(context, CommandLine::new("olympics new"))?;
    }
    submenu(context, "The Olympics", ITEMS)
}

/// Asks whether children who have just arrived are to be in the Olympics, if one is going on.
pub fn offer_to_enter(context: &mut Context, names: &[String]) -> Step {
    let Some(olympics) = context.app.every_olympics()?.pop() else {
        return Ok(());
    };
    let question = format!("Enter them in {} too?", olympics.title);
    if olympics.finished_events() < olympics.events.len()
        && is_first(context, &question, "Yes", "No")?
    {
        run_command(context, CommandLine::new("olympics enter").names(names))?;
    }
    Ok(())
}

fn start(context: &mut Context, line: CommandLine) -> Step {
    until_right(context, |context| {
        let title = ask(context, "A title for this Olympics, like Week 3")?;
        run_command(context, line.clone().word(title))
    })?;
    let added = add_event(context, CommandLine::new("olympics add"));
    carry_on_after(context, added)
}

fn choose_event(context: &mut Context, is_offered: fn(&EventStandings) -> bool) -> Step<String> {
    let events = context.app.olympics(None)?.events.into_iter();
    let names: Vec<_> = events.filter(is_offered).map(|event| event.name).collect();
    match &names[..] {
        [] => refuse("No event is left for that.", "Add one."),
        [only] => Ok(only.clone()),
        _ => choose(context, "Which event?", names.iter().zip(names.clone())),
    }
}

fn add_event(context: &mut Context, line: CommandLine) -> Step {
    let game = choose_game(context)?;
    let mut line = line.word(game.id);

    let everyone = context.app.players(None, Whom::AtCamp)?.len();
    let mut count = everyone;
    if everyone == 0 || !is_first(context, "Who enters?", "Everyone at camp", "Only some")? {
        let names = choose_players(context, game, "Who enters?", &|_| Ok(()))?;
        line = with_players(context, line, &names)?;
        count = names.len();
    }
    if game.has_winner {
        let league = |rounds: usize| {
            let length = crate::text::counted(rounds, "round");
            (format!("A league of {length}: nobody is ever out"), Some(rounds))
        };
        let mut formats = vec![league(USUAL_ROUNDS), ("A knock-out".to_owned(), None)];
        formats.extend((1..=6).filter(|&rounds| rounds != USUAL_ROUNDS).map(league));
        line = match choose(context, "What kind of event?", formats)? {
            None => line.word("--knockout"),
            Some(USUAL_ROUNDS) => line,
            rounds => line.flag("--rounds", rounds),
        };
    }
    // Partners share a place, so an event plays singles.
    let size = if game.has_partners { None } else { ask_table_size(context, game)? };
    let players = size.or(game.usual_table).unwrap_or(count);
    let ((), rules) = settle_house_rules(context, game, players, &[("Add the event", ())])?;
    let line = line.flag("--size", size).flag("--rule", rules);
    let events = context.app.olympics(None)?.events;
    if events.iter().all(|event| event.name != game.title) {
        return run_command(context, line);
    }
    let question = format!("There is an event called {}. Call this one", game.title);
    until_right(context, |context| {
        let name = ask(context, &question)?;
        run_command(context, line.clone().flag("--name", [name]))
    })
}

fn deal(context: &mut Context, line: CommandLine) -> Step {
    let event = choose_event(context, |event| !event.is_finished())?;
    playing::deal_by(context, line.word(event))
}

fn award(context: &mut Context, line: CommandLine) -> Step {
    let mut line = line.word(ask(context, "The medals are for")?);
    let campers = require_campers(context, Whom::AtCamp)?;
    let mut candidates: Vec<_> = campers.iter().map(child_row).collect();
    candidates.extend(groups_of(&campers).into_iter().map(|group| Row {
        label: format!("The group {group}"),
        nickname: Some(group.clone()),
        ..Row::plain(format!("group:{group}"))
    }));
    for medal in Medal::ALL {
        let question = format!("Who wins {}?", medal.name());
        let winners = pick_any(context, &question, candidates.clone(), Takes::Children)?;
        if winners.is_empty() && medal == Medal::Gold {
            return Err(Stop::Back);
        }
        candidates.retain(|row| !winners.contains(&row.name));
        line = line.switch(&format!("--{}", medal.name()), !winners.is_empty()).names(&winners);
    }
    run_command(context, line)
}
