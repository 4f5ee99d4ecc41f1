//! Starting games and going back to them.

use super::campers::{pick_one, rows_of_sides};
use super::choose::{Menu, agrees, choose, is_first};
use super::pages;
use super::run::{play, run_command};
use super::seating::{
    ask_table_size, choose_game, choose_players, seat_a_table, settle_house_rules, with_players,
};
use super::seating::{choose_the_same_children, seat};
use super::sessions::{find_open_table, open_tables};
use super::step::{Step, Stop, refuse};
use crate::app::{self};
use crate::cli::command::Context;
use crate::command_line::CommandLine;
use crate::games::Facts;
use crate::ids::SessionId;
use crate::store::Listing;

/// What is on the screen while the score is kept.
#[derive(Clone, Copy, PartialEq)]
enum Showing {
    Prompt,
    Scoreboard,
}

const WAYS_TO_KEEP_SCORE: [(&str, Showing); 2] =
    [("Keep score", Showing::Prompt), ("Keep score with the big scoreboard", Showing::Scoreboard)];

pub fn new_game(context: &mut Context, line: CommandLine) -> Step {
    let game = choose_game(context)?;
    let names = match choose_the_same_children(context)? {
        None => seat_a_table(context, game)?,
        Some(same) if game.check_head_count_anyway(same.len()).is_ok() => {
            seat(context, game, same)?
        }
        Some(same) if !app::can_be_dealt(game, same.len()) => {
            let needs = game.players.in_words;
            context.output.say(format!(
                "{} needs {needs} players, and you have {}.",
                game.title,
                same.len()
            ));
            seat_a_table(context, game)?
        }
        Some(same) => {
            let question = format!(
                "{} needs {} players, and they are {}. Deal them into tables?",
                game.title,
                game.players.in_words,
                same.len()
            );
            if agrees(context, question)? {
                return deal_these(context, CommandLine::new("tables"), game, &same);
            }
            seat_a_table(context, game)?
        }
    };
    let mut starters: Vec<_> = names.iter().map(|name| (name.as_str(), Some(name))).collect();
    if game.has_roll_off {
        starters.insert(0, ("Everyone rolls for it (roll-off)", None));
    }
    let first = choose(context, game.who_starts, starters)?;
    let ways = [
        ("Start the game", Showing::Prompt),
        ("Start it with the big scoreboard", Showing::Scoreboard),
    ];
    let (showing, rules) = settle_house_rules(context, game, names.len(), &ways)?;
    let line = with_players(context, line.word(game.id), &names)?
        .flag("--first", first)
        .switch("--roll-off", first.is_none())
        .flag("--rule", rules)
        .switch("--anyway", !(game.players.fits)(names.len()))
        .switch("--board", showing == Showing::Scoreboard);
    play(context, line)
}

fn resume(context: &mut Context, id: SessionId, showing: Showing) -> Step {
    context.app.resume(Some(id))?;
    let line = CommandLine::new("play").flag("--session", [id]);
    play(context, line.switch("--board", showing == Showing::Scoreboard))
}

pub fn carry_on(context: &mut Context, _: CommandLine) -> Step {
    let id = match &open_tables(context, 2)?[..] {
        [only] => only.id,
        _ => find_open_table(context)?.id,
    };
    resume(context, id, Showing::Prompt)
}

pub fn go_to_a_table(context: &mut Context, _: CommandLine) -> Step {
    let table = find_open_table(context)?;
    let showing = choose(context, "How?", WAYS_TO_KEEP_SCORE)?;
    resume(context, table.id, showing)
}

pub fn deal(context: &mut Context, line: CommandLine) -> Step {
    let game = choose_game(context)?;
    let names = choose_players(context, game, "Who is playing?", &|_| Ok(()))?;
    deal_these(context, line, game, &names)
}

pub fn swap(context: &mut Context, _: CommandLine) -> Step {
    let mut deals = context.app.open_deals()?;
    for deal in &mut deals {
        deal.tables.retain(|(_, table)| table.outcome.entries == 0);
    }
    deals.retain(|deal| deal.tables.len() >= 2);
    let deal = match &deals[..] {
        [] => {
            return refuse(
                "A swap needs two tables that have not begun.",
                "Deal some tables first.",
            );
        }
        [only] => only,
        _ => choose(context, "In which deal?", deals.iter().map(|deal| (deal.described(), deal)))?,
    };
    let (table, first) = pick_a_seated_child(context, "Who is changing tables?", &deal.tables)?;
    let mut others = deal.tables.clone();
    others.retain(|(_, other)| other.id != table);
    let (_, second) = pick_a_seated_child(context, &format!("Who swaps with {first}?"), &others)?;
    let line = CommandLine::new("reseat").words([first, second]);
    run_command(context, line.flag("--session", [table]))
}

/// Gives the child's session, and their whole name.
fn pick_a_seated_child(
    context: &mut Context,
    question: &str,
    tables: &[(usize, Listing)],
) -> Step<(SessionId, String)> {
    let mut rows = Vec::new();
    for (number, table) in tables {
        for mut row in rows_of_sides(context, table.names().chunks(1))? {
            row.label += &format!(", at table {number}");
            rows.push(row);
        }
    }
    let name = pick_one(context, question, rows)?;
    let (_, table) =
        tables.iter().find(|(_, table)| table.names().contains(&name)).ok_or(Stop::Back)?;
    Ok((table.id, name))
}

fn deal_these(context: &mut Context, line: CommandLine, game: &Facts, names: &[String]) -> Step {
    let size = ask_table_size(context, game)?;
    let players = size.or(game.usual_table).unwrap_or(names.len());
    let ((), rules) = settle_house_rules(context, game, players, &[("Deal the tables", ())])?;
    let line = with_players(context, line.word(game.id), names)?;
    deal_by(context, line.flag("--size", size).flag("--rule", rules))
}

/// Runs a command that opens tables, and goes on to keep their score or to print their sheets.
pub fn deal_by(context: &mut Context, line: CommandLine) -> Step {
    let on_paper = "On paper: print who sits where, and each table's sheet";
    if !is_first(context, "Where will the score be kept?", "At the laptop", on_paper)? {
        return pages::print_or_save(context, line);
    }
    run_command(context, line)?;
    let showing = Menu::default().choose_or_back(context, "What next?", WAYS_TO_KEEP_SCORE)?;
    play(context, CommandLine::new("play").switch("--board", showing == Showing::Scoreboard))
}
