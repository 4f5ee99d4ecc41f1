//! Running an Olympics.

use super::campers::{child_row, groups_of, pick_any, pick_several, require_campers, rows_of};
use super::choose::{Menu, ask, choose, is_first, pick, until_right};
use super::picker::{Picker, Row, Takes};
use super::run::run_command;
use super::seating::{
    ask_table_size, choose_any_children, choose_game, choose_players, settle_house_rules,
    with_players,
};
use super::step::{Item, Step, Stop, carry_on_after};
use super::{pages, playing, roster};
use crate::advice::Advice;
use crate::app::{EventStandings, Olympics, Whom};
use crate::cli::command::Context;
use crate::cli::questions;
use crate::command_line::CommandLine;
use crate::error::Error;
use crate::ids::OlympicsId;
use crate::olympics::{Medal, USUAL_ROUNDS};
use crate::text;

pub const ITEMS: &[Item] = &[
    Item::new("Deal the next round", &["olympics next ..."], deal),
    Item::new("Keep score at the open tables", &[], playing::go_to_a_table),
    Item::new(
        "Record the round's results",
        &["results", "results --event ...", "result --table ..."],
        |context, line| {
            let event = choose_event(context, has_open_tables, "No table is open.")?;
            let line = line.flag("--event", [event]).flag("--olympics", context.chosen_olympics);
            run_command(context, line)
        },
    ),
    Item::new(
        "The medal table, and where everything stands",
        &["olympics", "olympics --open"],
        |context, _| pages::show(context, |_| Ok(CommandLine::new("olympics"))),
    ),
    Item::new("Put the medal table on the big screen", &["board --olympics"], |context, line| {
        run_command(context, line.words(context.chosen_olympics))
    }),
    Item::new("See or print who sits where", &["olympics seating ..."], |context, _| {
        pages::show(context, |context| {
            let is_dealt =
                |event: &EventStandings| !event.is_finished() && !event.standing.rounds.is_empty();
            let event = choose_event(context, is_dealt, "No round is being played.")?;
            Ok(CommandLine::new("olympics seating").word(event))
        })
    }),
    Item::new("Add an event", &["olympics add ..."], add_event),
    Item::new("Give medals for something else, like a sack race", &["olympics award ..."], award),
    Item::new(
        "Enter a late arrival",
        &["olympics enter ...", "olympics enter ... --event ..."],
        enter,
    ),
    Item::new(
        "Withdraw a child",
        &["olympics withdraw ...", "olympics withdraw ... --event ..."],
        withdraw,
    ),
    Item::new("Swap two children between tables", &[], playing::swap),
    Item::new("Give a league a final", &["olympics final ..."], run_command),
    Item::new("Deal a round again", &["olympics next --again ..."], deal),
    Item::new("Time is up: end an event", &["olympics end ..."], |context, line| {
        let event = choose_unfinished_event(context)?;
        run_command(context, line.word(event))
    }),
    Item::new("Drop an event", &["olympics drop ..."], |context, line| {
        let event = choose_event(context, |_| true, "There is no event.")?;
        run_command(context, line.word(event))
    }),
    Item::new("Start or switch to another Olympics", &["olympics new ..."], switch),
];

pub fn menu(context: &mut Context, _: CommandLine) -> Step {
    if context.app.every_olympics()?.is_empty() {
        start(context, CommandLine::new("olympics new"))?;
    }
    let mut menu = Menu::default();
    let stop = loop {
        let offered = title(context)
            .and_then(|title| menu.offer(context, &format!("The Olympics: {title}"), ITEMS));
        if let Err(stop) = offered {
            break stop;
        }
    };
    context.chosen_olympics = None;
    Err(stop)
}

/// The Olympics that the menu is about.
fn chosen(context: &mut Context) -> Step<Olympics> {
    Ok(context.app.olympics(context.chosen_olympics)?)
}

fn title(context: &mut Context) -> Step<String> {
    Ok(chosen(context)?.title)
}

/// "Week 2: 3 of 4 events finished", newest first, each with what `--olympics` needs for it.
fn every_olympics(context: &mut Context) -> Step<Vec<(String, Option<OlympicsId>)>> {
    let described = |olympics: Olympics| {
        let events = text::counted(olympics.events.len(), "event");
        (
            format!("{}: {} of {events} finished", olympics.title, olympics.finished_events()),
            olympics.id_if_older,
        )
    };
    Ok(context.app.every_olympics()?.into_iter().rev().map(described).collect())
}

/// `None` is the newest.
pub fn choose_an_olympics(context: &mut Context) -> Step<Option<OlympicsId>> {
    let all = every_olympics(context)?;
    if all.len() < 2 {
        return Ok(None);
    }
    choose(context, "Which Olympics?", all)
}

fn switch(context: &mut Context, line: CommandLine) -> Step {
    let known = every_olympics(context)?.into_iter().map(|(label, id)| (label, Some(id)));
    let choices = [("Start a new Olympics".to_owned(), None)].into_iter().chain(known);
    match choose(context, "Which Olympics?", choices)? {
        Some(id) => context.chosen_olympics = id,
        None => start(context, line)?,
    }
    Ok(())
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
        run_for_events(context, CommandLine::new("olympics enter").names(names), THEIR_OWN_EVENTS)?;
    }
    Ok(())
}

fn start(context: &mut Context, line: CommandLine) -> Step {
    until_right(context, |context| {
        let title = ask(context, "A title for this Olympics, like Week 3")?;
        run_command(context, line.clone().word(title))
    })?;
    context.chosen_olympics = None;
    let added = add_event(context, CommandLine::new("olympics add"));
    carry_on_after(context, added)
}

fn event_names(
    context: &mut Context,
    is_offered: fn(&EventStandings) -> bool,
) -> Step<Vec<String>> {
    Ok(chosen(context)?.events.into_iter().filter(is_offered).map(|event| event.name).collect())
}

/// `otherwise` says why there is none to choose from.
fn choose_event(
    context: &mut Context,
    is_offered: fn(&EventStandings) -> bool,
    otherwise: &str,
) -> Step<String> {
    let names = event_names(context, is_offered)?;
    match &names[..] {
        [] => Err(Error::refused(otherwise)
            .hint(Advice::step("olympics", "to see what comes next"))
            .into()),
        [only] => Ok(only.clone()),
        _ => {
            let question = format!("Which event of {}?", title(context)?);
            choose(context, &question, names.iter().zip(names.clone()))
        }
    }
}

fn choose_unfinished_event(context: &mut Context) -> Step<String> {
    choose_event(context, |event| !event.is_finished(), "No event is waiting to be played.")
}

fn has_open_tables(event: &EventStandings) -> bool {
    !event.open_sessions().is_empty() || !event.reopened_tables().is_empty()
}

/// Which events a child is to enter or leave.
enum Events {
    /// Those that the command means with no `--event`.
    Usual,
    Only(String),
    Several,
}

/// Asks which unfinished events the command is for, and runs it for each. `usual` says what it
/// does with no `--event`.
fn run_for_events(context: &mut Context, line: CommandLine, usual: &str) -> Step {
    let names = event_names(context, |event| !event.is_finished())?;
    let mut choices = vec![(usual.to_owned(), Events::Usual)];
    choices.extend(names.iter().map(|name| (format!("Only {name}"), Events::Only(name.clone()))));
    if names.len() > 1 {
        choices.push(("Several events, which I will choose".to_owned(), Events::Several));
    }
    let question = format!("Which events of {}?", title(context)?);
    let events = match choose(context, &question, choices)? {
        Events::Usual => return run_command(context, line),
        Events::Only(name) => vec![name],
        Events::Several => {
            let mut picker = Picker::new(names.iter().map(Row::plain).collect(), Takes::Children);
            pick(context, &mut picker, &question, "Event: ")?;
            picker.chosen_names()
        }
    };
    let mut outcomes = Vec::new();
    for event in events {
        outcomes.push(run_command(context, line.clone().flag("--event", [event])));
    }
    // Refusals come last, so that the other events' answers do not push them off the screen.
    outcomes.into_iter().try_for_each(|done| carry_on_after(context, done))
}

const THEIR_OWN_EVENTS: &str = "Every event that is for their cabin, or for the whole camp";

fn enter(context: &mut Context, line: CommandLine) -> Step {
    let question = format!("Who is entering {}? They can be new", title(context)?);
    let names = choose_any_children(context, None, &question, &|_| Ok(()))?;
    let roster = context.app.players(None, Whom::Everyone)?;
    let is_new = |name: &String| roster.iter().all(|camper| camper.name != *name);
    let group = if names.iter().any(is_new) { roster::group_to_join(context)? } else { None };
    run_for_events(context, line.names(&names).flag("--group", group), THEIR_OWN_EVENTS)
}

fn withdraw(context: &mut Context, line: CommandLine) -> Step {
    let campers = require_campers(context, Whom::Everyone)?;
    let question = format!("Who is withdrawing from {}?", title(context)?);
    let names = pick_several(context, &question, rows_of(&campers))?;
    run_for_events(context, line.names(&names), "Every event that is not finished")
}

/// Asks at once whether to start a new Olympics, if this one finished on an earlier day. The command
/// would ask only after every other question.
fn for_the_right_olympics(context: &mut Context, line: CommandLine) -> Step<CommandLine> {
    if context.chosen_olympics.is_some() {
        return Ok(line);
    }
    let ui = context.ui();
    let kept = context.answering(&ui, questions::offer_a_new_olympics)?;
    Ok(line.flag("--olympics", kept.map(|olympics| olympics.id)))
}

fn add_event(context: &mut Context, line: CommandLine) -> Step {
    let line = for_the_right_olympics(context, line)?;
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
            let length = text::counted(rounds, "round");
            (format!("A league of {length}: nobody is ever out"), Some(rounds))
        };
        let mut formats = vec![league(USUAL_ROUNDS), ("A knockout".to_owned(), None)];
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
    let events = chosen(context)?.events;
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
    let event = choose_unfinished_event(context)?;
    playing::deal_by(context, line.word(event))
}

fn award(context: &mut Context, line: CommandLine) -> Step {
    let line = for_the_right_olympics(context, line)?;
    let question = format!("In {}, the medals are for", title(context)?);
    let mut line = line.word(ask(context, &question)?);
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
