//! Asking how a game came out that was played without the laptop.

use super::campers::{note_whole_names, pick_several, rows_of_sides};
use super::choose::{ask, ask_optional, is_first, until_right};
use super::run::run_command;
use super::seating::{agrees_to_the_head_count, choose_game, settle_house_rules};
use super::sessions::{find_open_table, open_tables};
use super::step::{Step, Stop, carry_on_after, refuse};
use crate::app::{self, NewSession, TypedResult};
use crate::cli::command::{Context, FromTheMenus};
use crate::cli::flags;
use crate::cli::grammar::parser;
use crate::command_line::CommandLine;
use crate::error::{Error, Kind};
use crate::games::Facts;
use crate::games::scoreline;
use crate::ids::SessionId;
use crate::text;

pub fn record(context: &mut Context, line: CommandLine) -> Step {
    let open = "A table that is open here";
    let new = "A game that is not in scorepad yet";
    if open_tables(context, 1)?.is_empty() || !is_first(context, "Which game was it?", open, new)? {
        return record_a_stack(context, line);
    }
    let all = "Every table of the round, in order";
    let is_dealt = context.app.has_an_open_deal()?;
    if is_dealt && is_first(context, "Which tables?", all, "Just one")? {
        return run_command(context, CommandLine::new("results"));
    }
    finish_a_table(context, line)
}

/// Asks for a line until `take` takes it. A line that is refused comes back to be edited. An empty
/// line backs out, and so does `q`.
fn take_a_line(
    context: &mut Context,
    prompt: &str,
    mut take: impl FnMut(&mut Context, Vec<String>) -> Step,
) -> Step {
    let mut refused = String::new();
    loop {
        let typed = context.keyboard.line_to_edit(prompt, &refused)?.ok_or(Stop::Back)?;
        let words = parser::words_of(&typed)?;
        if words.is_empty() || words == ["q"] {
            return Err(Stop::Back);
        }
        context.from_the_menus = FromTheMenus::default();
        match take(context, words) {
            Err(Stop::Failed(error)) if error.kind != Kind::Store => {
                context.output.fail_to_record(&error)
            }
            Err(Stop::Back) => {}
            done => return done,
        }
        refused = typed;
    }
}

/// Several results of one game, played on one day.
struct Stack {
    game: &'static Facts,
    day: Option<String>,
    /// The settings that differ from the usual ones.
    house_rules: Vec<String>,
    /// The games recorded so far, in order.
    recorded: Vec<SessionId>,
}

fn record_a_stack(context: &mut Context, line: CommandLine) -> Step {
    let game = choose_game(context)?;
    let day = until_right(context, |context| {
        let day = ask_optional(context, "Which day? Enter for today, or like yesterday or July 6")?;
        flags::time(day.as_deref())?;
        Ok(day)
    })?;
    let mut stack = Stack { game, day, house_rules: Vec::new(), recorded: Vec::new() };
    context.output.say(stack.instructions());
    let prompt = format!("{}, {}> ", game.title, stack.day.as_deref().unwrap_or("today"));
    loop {
        take_a_line(context, &prompt, |context, words| stack.take(context, line.clone(), words))?;
        context.output.say("Type the next result, or press Enter to finish.");
    }
}

impl Stack {
    fn instructions(&self) -> String {
        let how = if self.game.has_winner {
            "Type each game on one line, with each name and its score, like `Ana 9 Ben 6`. \
             For a child who did not play, type - for the score. \
             If you only know who won, type just the names."
        } else {
            "Type each game on one line, with the names of those who played, like `Ana, Ben, Cy, Dee`."
        };
        format!(
            "{how} If the games had house rules, type `rules` first. To take a result back, type `u`."
        )
    }

    fn take(&mut self, context: &mut Context, line: CommandLine, words: Vec<String>) -> Step {
        let game = self.game;
        match words.join(" ").to_lowercase().as_str() {
            "rules" => {
                let players = game.usual_table.unwrap_or(4);
                let go_on = [("Go on to the results", ())];
                ((), self.house_rules) = settle_house_rules(context, game, players, &go_on)?;
            }
            "u" | "undo" => {
                let deleted = self.take_one_back(context);
                carry_on_after(context, deleted)?;
            }

            _ => {
                self.record(context, line, words)?;
                self.recorded.extend(context.app.last_session().map(|(id, _)| id));
            }
        }
        Ok(())
    }

    fn take_one_back(&mut self, context: &mut Context) -> Step {
        let Some(&id) = self.recorded.last() else {
            return refuse(
                "No result has been typed here yet.",
                "Type one, or press Enter to finish.",
            );
        };
        run_command(context, CommandLine::new("delete").word(id))?;
        self.recorded.pop();
        Ok(())
    }

    fn record(&self, context: &mut Context, line: CommandLine, words: Vec<String>) -> Step {
        let game = self.game;
        if !words.iter().any(|word| word.contains(char::is_alphabetic)) {
            return refuse(
                "That line has no names.",
                "Type each name and then its score, like `Ana 9 Ben 6`.",
            );
        }
        let mut line = line.word(game.id);
        let result = TypedResult::new(NewSession::plain(game, words.clone()), Vec::new())?;
        let mut players = result.scores_given();
        if players == 1 {
            return refuse(
                "That line has only one child.",
                "Type everyone who played, on one line.",
            );
        } else if players > 0 {
            line = line.words(words);
        } else {
            let ui = context.ui();
            let names = context
                .answering(&ui, |context, ui| context.app.names_of(ui, &result.opening.campers))?;
            players = names.len();
            game.check_head_count_anyway(players)?;
            let has_a_dash =
                words.iter().any(|word| scoreline::is_a_dash(word.trim_end_matches(',')));
            line = if has_a_dash {
                line.words(words)
            } else {
                line.names(&note_whole_names(context, names.clone())?)
            };
            if game.has_winner {
                line = line.flag("--winner", pick_sides(context, "Who won?", &game.sides(&names))?);
            }
        }
        if !agrees_to_the_head_count(context, game, players)? {
            return Err(Stop::Back);
        }
        let line = line.flag("--rule", &self.house_rules).flag("--at", &self.day);
        run_command(context, line.switch("--anyway", !(game.players.fits)(players)))
    }
}

fn finish_a_table(context: &mut Context, line: CommandLine) -> Step {
    let table = find_open_table(context)?;
    if !table.has_winner() {
        return run_command(context, line.flag("--session", [table.id]));
    }
    context.output.say(format!(
        "{}. Type the winner's name, or the scores in that order, with - for a child who did not play.",
        table.game_and_players()
    ));
    take_a_line(context, "Result> ", |context, words| {
        let typed = app::result_for(&table, &words)?;
        run_command(context, line.clone().words(&typed.words[1..]).flag("--session", [table.id]))
    })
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
