//! Running an Olympics.

use super::campers::{choices, groups_of, require_campers, tick_children};
use super::choose::{ask, choose, submenu, tick_any, until_right};
use super::run::run_command;
use super::seating::{ask_table_size, choose_campers_to_deal, choose_game, settle_house_rules};
use super::step::{Step, Stop, carry_on_after};
use super::{pages, playing, results};
use crate::app::{EventStandings, Olympics};
use crate::cli::command::Context;
use crate::command_line::CommandLine;
use crate::error::Error;
use crate::olympics::{Medal, USUAL_ROUNDS};

pub fn menu(context: &mut Context) -> Step {
    if context.app.every_olympics()?.is_empty() {
        start(context)?;
    }
    submenu(
        context,
        "The Olympics",
        &[
            ("Deal the next round", deal),
            ("Keep score at the open tables", playing::go_to_a_table),
            ("Record a table's result", results::finish_a_table),
            ("The medal table, and where everything stands", |context| {
                pages::show(context, |_| Ok(CommandLine::new("olympics")))
            }),
            ("Put the medal table on the big screen", |context| {
                run_command(context, CommandLine::new("board --olympics"))
            }),
            ("Add an event", add_event),
            ("Give medals for something else, like a sack race", award),
            ("Enter a late arrival", |context| {
                let names = tick_children(context, "Who is entering?")?;
                run_command(context, CommandLine::new("olympics enter").names(&names))
            }),
            ("Withdraw a child", |context| {
                let names = tick_children(context, "Who is withdrawing?")?;
                run_command(context, CommandLine::new("olympics withdraw").names(&names))
            }),
            ("Time is up: end an event", |context| {
                let event = choose_event(context, |event| !event.is_finished())?;
                run_command(context, CommandLine::new("olympics end").word(event))
            }),
            ("Drop an event", |context| {
                let event = choose_event(context, |_| true)?;
                run_command(context, CommandLine::new("olympics drop").word(event))
            }),
            ("Start another Olympics", start),
        ],
    )
}

fn start(context: &mut Context) -> Step {
    until_right(context, |context| {
        let title = ask(context, "A title for this Olympics, like Week 3")?;
        run_command(context, CommandLine::new("olympics new").word(title))
    })?;
    let added = add_event(context);
    carry_on_after(context, added)
}

fn choose_event(context: &mut Context, is_offered: fn(&EventStandings) -> bool) -> Step<String> {
    let Olympics { mut events, .. } = context.app.olympics(None)?;
    events.retain(is_offered);
    match &events[..] {
        [] => Err(Error::refused("No event is left for that.")
            .hint("Add one.")
            .into()),
        [only] => Ok(only.name.clone()),
        _ => choose(
            context,
            "Which event?",
            events.iter().map(|event| (&event.name, event.name.clone())),
        ),
    }
}

fn add_event(context: &mut Context) -> Step {
    let game = choose_game(context)?;
    let mut line = CommandLine::new("olympics add").word(game.id);
    let entrants = [("Everyone at camp", true), ("Only some", false)];
    let everyone = context.app.players(None, false)?.len();
    let mut count = everyone;
    if everyone == 0 || !choose(context, "Who enters?", entrants)? {
        let chosen = choose_campers_to_deal(context, game)?;
        (line, count) = (chosen.on(line), chosen.names.len());
    }
    if game.has_winner {
        let league = |rounds: usize| {
            (
                format!(
                    "A league of {}: nobody is ever out",
                    crate::text::counted(rounds, "round")
                ),
                Some(rounds),
            )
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
    let size = if game.has_partners {
        None
    } else {
        ask_table_size(context, game)?
    };
    let players = size.or(game.usual_table).unwrap_or(count);
    let ((), rules) = settle_house_rules(context, game, players, &[("Add the event", ())])?;
    let line = line.flag("--size", size).flag("--rule", rules);
    if context
        .app
        .olympics(None)?
        .events
        .iter()
        .all(|event| event.name != game.title)
    {
        return run_command(context, line);
    }
    until_right(context, |context| {
        let name = ask(
            context,
            &format!("There is an event called {}. Call this one", game.title),
        )?;
        run_command(context, line.clone().flag("--name", [name]))
    })
}

fn deal(context: &mut Context) -> Step {
    let event = choose_event(context, |event| !event.is_finished())?;
    playing::deal_by(context, CommandLine::new("olympics next").word(event))
}

fn award(context: &mut Context) -> Step {
    let mut line = CommandLine::new("olympics award").word(ask(context, "The medals are for")?);
    let campers = require_campers(context, false)?;
    let mut candidates = choices(&campers);
    candidates.extend(
        groups_of(&campers)
            .into_iter()
            .map(|group| (format!("All of {group}"), group)),
    );
    for medal in Medal::ALL {
        let question = format!("Who wins {}?", medal.name());
        let winners = tick_any(context, &question, candidates.clone())?;
        if winners.is_empty() && medal == Medal::Gold {
            return Err(Stop::Back);
        }
        candidates.retain(|(_, name)| !winners.contains(name));
        line = line
            .switch(&format!("--{}", medal.name()), !winners.is_empty())
            .names(&winners);
    }
    run_command(context, line)
}
