//! Asking which game, who plays it and by what house rules.

use super::campers::{choices, groups_of, tick_children, type_names};
use super::choose::{ask_optional, choose, tick, until_right};
use super::step::Step;
use crate::app::NewSession;
use crate::cli::command::Context;
use crate::command_line::CommandLine;
use crate::games::{self, Facts, HouseRule};
use crate::text;

/// Who takes part, in the fewest words that a command needs.
#[derive(Default)]
pub struct ChosenCampers {
    pub names: Vec<String>,
    /// If it is not empty, `names` are its children, less those in `without`.
    groups: Vec<String>,
    without: Vec<String>,
}

impl ChosenCampers {
    fn of(names: Vec<String>) -> ChosenCampers {
        ChosenCampers {
            names,
            ..ChosenCampers::default()
        }
    }

    pub fn on(&self, line: CommandLine) -> CommandLine {
        if self.groups.is_empty() {
            return line.names(&self.names);
        }
        line.flag("--group", &self.groups)
            .flag("--without", &self.without)
    }
}

enum Source {
    Typed,
    Roster,
    Groups(Vec<String>),
    SeveralGroups,
}

pub fn choose_game(context: &Context) -> Step<&'static Facts> {
    let label = |game: &Facts| {
        format!(
            "{}: {} players; {}",
            game.title, game.players.in_words, game.needs
        )
    };
    choose(
        context,
        "Which game?",
        games::ALL.iter().map(|&game| (label(game), game)),
    )
}

/// The players of one table, as they sit. It asks until the names are good and the count fits.
pub fn seat_a_table(context: &mut Context, game: &'static Facts) -> Step<ChosenCampers> {
    let how = format!(
        "Type the names as they sit, {} of them, like this: Ana, Mary Ann, Ben",
        game.players.in_words
    );
    let chosen = loop {
        let chosen = until_right(context, |context| {
            let chosen = gather(context, game, &how, false)?;
            game.check_head_count(chosen.names.len(), true)?;
            Ok(chosen)
        })?;
        let count = chosen.names.len();
        let question = format!(
            "{} is for {} players. Play with {count} anyway?",
            game.title, game.players.in_words
        );
        if (game.players.fits)(count) || context.keyboard.confirm(&question, true)? {
            break chosen;
        }
    };
    match &chosen.names[..] {
        [first, left, opposite, right] if game.has_partners => {
            let seatings = [
                [left, opposite, right],
                [opposite, left, right],
                [left, right, opposite],
            ];
            let seatings = seatings.map(|[left, partner, right]| {
                let names = [first, left, partner, right].map(String::clone);
                (
                    format!("{first} and {partner}, against {left} and {right}"),
                    names,
                )
            });
            Ok(ChosenCampers::of(
                choose(context, "Who partners whom?", seatings)?.into(),
            ))
        }
        _ => Ok(chosen),
    }
}

/// Children to be dealt into tables.
pub fn choose_campers_to_deal(context: &mut Context, game: &'static Facts) -> Step<ChosenCampers> {
    let how = "Type everyone's names, like this: Ana, Mary Ann, Ben";
    until_right(context, |context| gather(context, game, how, true))
}

fn gather(
    context: &mut Context,
    game: &'static Facts,
    how_to_type: &str,
    is_for_a_deal: bool,
) -> Step<ChosenCampers> {
    let roster = context.app.players(None, false)?;
    let groups = groups_of(&roster);
    let mut sources = vec![
        ("Type their names".to_owned(), Source::Typed),
        ("Pick from the roster".to_owned(), Source::Roster),
    ];
    let one_each = groups.iter().map(|group| {
        (
            format!("The group {group}"),
            Source::Groups(vec![group.clone()]),
        )
    });
    sources.extend(one_each);
    if is_for_a_deal && groups.len() > 1 {
        sources.push(("Several groups".to_owned(), Source::SeveralGroups));
    }
    let source = if roster.is_empty() {
        Source::Typed
    } else {
        choose(context, "Who is playing?", sources)?
    };
    let groups = match source {
        Source::Typed => {
            context.output.say(how_to_type);
            let mut opening = NewSession::plain(game, type_names(context, "Players")?);
            opening.seat_partners_opposite(false);
            return Ok(ChosenCampers::of(context.app.names_of(&opening.campers)?));
        }
        Source::Roster => {
            return Ok(ChosenCampers::of(tick_children(
                context,
                "Who is playing?",
            )?));
        }
        Source::Groups(groups) => groups,
        Source::SeveralGroups => tick(
            context,
            "Which groups?",
            groups.into_iter().map(|group| (group.clone(), group)),
            false,
        )?,
    };
    let members = choices(roster.iter().filter(|camper| {
        camper
            .group
            .as_ref()
            .is_some_and(|group| groups.contains(group))
    }));
    let ticked = tick(
        context,
        "Untick anyone who is not playing",
        members.clone(),
        true,
    )?;
    let (names, without) = members
        .into_iter()
        .map(|(_, name)| name)
        .partition(|name| ticked.contains(name));
    Ok(ChosenCampers {
        names,
        groups,
        without,
    })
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
    for rule in game
        .house_rules
        .iter()
        .filter(|rule| !rule.named_numbers().is_empty())
    {
        let lengths = rule.named_numbers().iter().map(|(name, number)| {
            (
                format!("{} game: {number} {}", text::capitalized(name), rule.key()),
                number,
            )
        });
        settings.push(format!(
            "{}={}",
            rule.key(),
            choose(context, "How long a game?", lengths)?
        ));
    }
    loop {
        let house = game.house_rules_for(players, &settings)?;
        let ways = ways_to_go
            .iter()
            .map(|&(label, way)| (label.to_owned(), Ok(way)));
        let rules = house
            .values()
            .map(|(rule, value)| (rule_label(rule, value), Err((rule, value))));
        match choose(context, "Ready?", ways.chain(rules))? {
            Ok(way) => return Ok((way, house.changed(players))),
            Err((rule, value)) => {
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
        let typed = ask_optional(
            context,
            &format!("Change {value} to ({})", rule.in_words()),
            Vec::new(),
        )?;
        Ok(typed
            .map(|typed| rule.read(&typed.to_lowercase()))
            .transpose()?)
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
    choose(
        context,
        "How many to a table?",
        [(usual, None)].into_iter().chain(others),
    )
}
