//! Asking which game, who plays it and by what house rules.

use super::campers::{AnyChildren, groups_of, note_whole_names, rows_of};
use super::choose::{agrees, ask_optional, choose, is_first, until_right};
use super::step::Step;
use crate::app::{NewSession, Partners, Target, TypedCampers, Whom};
use crate::cli::command::Context;
use crate::command_line::CommandLine;
use crate::error::Result;
use crate::games::{self, Facts, HouseRule};
use crate::input::tokens;
use crate::text;

pub fn choose_game(context: &mut Context) -> Step<&'static Facts> {
    let label = |facts: &Facts| {
        format!("{}: {} players; {}", facts.title, facts.players.in_words, facts.needs)
    };
    let games = games::ALL.iter().map(|&game| (label(game), game));
    choose(context, "Which game?", games)
}

/// Who plays, in the order chosen. `check` is given their number.
pub fn choose_players(
    context: &mut Context,
    game: &'static Facts,
    question: &str,
    check: &dyn Fn(usize) -> Result<()>,
) -> Step<Vec<String>> {
    choose_any_children(context, Some(game), question, check)
}

/// Children from the roster, or new ones. With a `game`, partners can be typed as they sit.
pub fn choose_any_children(
    context: &mut Context,
    game: Option<&'static Facts>,
    question: &str,
    check: &dyn Fn(usize) -> Result<()>,
) -> Step<Vec<String>> {
    let roster = context.app.players(None, Whom::AtCamp)?;
    if roster.is_empty() {
        let help = "Type the names, like this: Ana, Mary Ann, Ben";
        context.output.say(help);
    }
    let children = AnyChildren {
        question,
        prompt: "Players: ",
        rows: rows_of(&roster),
        is_one_line: roster.is_empty(),
        may_be_several: true,
        read: &move |context, ui, typed| {
            let mut campers = TypedCampers::in_groups(tokens::split(typed), &[]);
            if let Some(game) = game {
                let mut opening = NewSession::plain(game, campers.names);
                opening.seat_partners_opposite(Partners::OnlyWithVersus);
                campers = opening.campers;
            }
            context.app.confirmed_names_of(ui, &campers)
        },
        check: &|names| check(names.len()),
    };
    let names = children.pick(context)?;
    context.from_the_menus.has_confirmed_newcomers = true;
    note_whole_names(context, names)
}

/// Adds the children to a command: as `--group`, if they are just one group as the roster has it.
pub fn with_players(
    context: &mut Context,
    line: CommandLine,
    names: &[String],
) -> Step<CommandLine> {
    let roster = context.app.players(None, Whom::AtCamp)?;
    let is_theirs = |group: &String| {
        let members = roster.iter().filter(|camper| camper.group.as_ref() == Some(group));
        members.map(|camper| &camper.name).eq(names)
    };
    Ok(match groups_of(&roster).into_iter().find(is_theirs) {
        None => line.names(names),
        group => line.flag("--group", group),
    })
}

/// The children of the last game, if there was one and the counselor chooses them.
pub fn choose_the_same_children(context: &mut Context) -> Step<Option<Vec<String>>> {
    // A game that cannot be read must not stand in the way of a new one.
    let Ok(Some(same)) = context.app.same_children(Target::default()) else { return Ok(None) };
    let label = format!("The same children: {}", text::listed(&same.names, "and"));
    if !is_first(context, "Who is playing?", &label, "Other children")? {
        return Ok(None);
    }
    note_whole_names(context, same.names).map(Some)
}

/// The players of one table, as they sit.
pub fn seat_a_table(context: &mut Context, game: &'static Facts) -> Step<Vec<String>> {
    let usual = game.players.in_words;
    let question = format!("Who is playing? {}, as they sit", text::capitalized(usual));
    let check = |count| game.check_head_count_anyway(count);
    let names = choose_players(context, game, &question, &check)?;
    seat(context, game, names)
}

/// Asks only if the game is not usually played with this many.
pub fn agrees_to_the_head_count(context: &mut Context, game: &Facts, count: usize) -> Step<bool> {
    if (game.players.fits)(count) {
        return Ok(true);
    }
    game.check_head_count_anyway(count)?;
    let usual = game.players.in_words;
    agrees(context, format!("{} is for {usual} players. Play with {count} anyway?", game.title))
}

/// Asks what is left to ask of these players. If they will not do, asks for others.
pub fn seat(context: &mut Context, game: &'static Facts, names: Vec<String>) -> Step<Vec<String>> {
    if !agrees_to_the_head_count(context, game, names.len())? {
        return seat_a_table(context, game);
    }
    match &names[..] {
        [first, left, opposite, right] if game.has_partners => {
            let seatings =
                [[left, opposite, right], [opposite, left, right], [left, right, opposite]];
            let seatings = seatings.map(|[left, partner, right]| {
                let label = format!("{first} and {partner}, against {left} and {right}");
                (label, [first, left, partner, right].map(String::clone))
            });
            Ok(choose(context, "Who partners whom?", seatings)?.into())
        }
        _ => Ok(names),
    }
}

enum Choice<'a, T> {
    Go(T),
    /// A house rule, and the value that it has.
    Change(&'a HouseRule, &'a str),
}

/// Offers `ways_to_go` above the house rules, which can be changed until one is chosen. Gives
/// it with the settings that differ from the usual.
pub fn settle_house_rules<T: Copy>(
    context: &mut Context,
    game: &Facts,
    players: usize,
    ways_to_go: &[(&str, T)],
) -> Step<(T, Vec<String>)> {
    let mut settings = Vec::new();
    for rule in game.house_rules {
        let key = rule.key();
        let lengths = rule.named_numbers();
        if !lengths.is_empty() {
            let label = |name, number| format!("{} game: {number} {key}", text::capitalized(name));
            let lengths = lengths.iter().map(|(name, number)| (label(name, number), number));
            let length = choose(context, "How long a game?", lengths)?;
            settings.push(format!("{key}={length}"));
        }
    }
    loop {
        let house = game.house_rules_for(players, &settings)?;
        let ways = ways_to_go.iter().map(|&(label, way)| (label.to_owned(), Choice::Go(way)));
        let rules = house
            .values()
            .map(|(rule, value)| (rule_label(rule, value), Choice::Change(rule, value)));
        match choose(context, "Ready?", ways.chain(rules))? {
            Choice::Go(way) => return Ok((way, house.changed(players))),
            Choice::Change(rule, value) => {
                if let Some(changed) = change_house_rule(context, rule, value)? {
                    settings.push(format!("{}={changed}", rule.key()));
                }
            }
        }
    }
}

fn change_house_rule(context: &mut Context, rule: &HouseRule, value: &str) -> Step<Option<String>> {
    if let Some([usual, other]) = rule.choices() {
        return Ok(Some(if value == usual { other } else { usual }.to_owned()));
    }
    context.output.say(rule.effect());
    until_right(context, |context| {
        let typed = ask_optional(context, &format!("Change {value} to ({})", rule.in_words()))?;
        Ok(typed.map(|typed| rule.read(&typed.to_lowercase())).transpose()?)
    })
}

/// "[x] No tag-backs", or "First to 101: change it".
fn rule_label(rule: &HouseRule, value: &str) -> String {
    let words = rule.changed_to(value);
    match rule.choices() {
        Some([usual, _]) if value == usual => format!("[ ] {words}"),
        Some(_) => format!("[x] {words}"),
        None => format!("{words}: change it"),
    }
}

/// `None` is the game's usual size.
pub fn ask_table_size(context: &mut Context, game: &crate::games::Facts) -> Step<Option<usize>> {
    let usual = match game.usual_table {
        Some(size) => format!("As usual: about {size}"),
        None => "As usual: everyone together".to_owned(),
    };
    let others =
        (2..=12).filter(|&size| (game.players.fits)(size) && Some(size) != game.usual_table);
    let others = others.map(|size| (format!("About {size}"), Some(size)));
    let sizes = [(usual, None)].into_iter().chain(others);
    choose(context, "How many to a table?", sizes)
}
