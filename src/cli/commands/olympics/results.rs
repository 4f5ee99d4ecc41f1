//! `results`: a whole round in one pass.

use std::io;

use clap::Args;
use serde_json::Value;

use crate::advice::Advice;
use crate::app::{self, Target};
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::command_line::CommandLine;
use crate::error::{Error, Kind, Result};
use crate::input::{self, tokens};
use crate::message::Message;
use crate::store::Listing;
use crate::ui::Ui;
use crate::view;
use crate::view::View;

pub const RESULTS: Spec = Spec::of::<Results>("results", Effect::SwitchesTables, &["results"]);

/// Record the open tables of the latest deal, a line for each: the scores in seat order, names with
/// scores, or the winner
#[derive(Debug, Args)]
pub struct Results;

/// Gives the session's state. An empty line leaves the table open.
fn record(
    context: &mut Context,
    ui: &Ui,
    number: usize,
    table: &Listing,
    line: &str,
) -> Result<Option<Value>> {
    let words = tokens::split(line);
    if words.is_empty() {
        return Ok(None);
    }
    let typed = app::result_for(table, &words)?;
    context.answering(ui, |context, ui| {
        let target = Target::session(table.id);
        let output = context.output;
        let answer = context.app.enter(ui, target, &typed)?;
        // The next table's question says which are still playing.
        let said = answer
            .call
            .sentences()
            .filter(|sentence| !sentence.to_string().starts_with(app::STILL_PLAYING));
        output.say(Message::from(format!("Table {number}:")).and(said.collect::<Message>()));
        Ok(Some(answer.json()))
    })
}

fn from_a_pipe(context: &mut Context, ui: &Ui, tables: &[(usize, Listing)]) -> Result<Vec<Value>> {
    if context.is_reading_a_pipe {
        return Err(Error::input("`results` reads its own lines.")
            .hint(Advice::step("result --table N", "here, for each table")));
    }
    let mut tables = tables.iter();
    let mut states = Vec::new();
    for line in input::piped_lines(io::stdin().lock()) {
        let (row, line) = line?;
        let recorded = match tables.next() {
            Some((number, table)) => record(context, ui, *number, table, &line)
                .map_err(|error| error.within(format!("Table {number}"))),
            None if line.trim().is_empty() => Ok(None),
            None => Err(Error::input("There are more lines than open tables.")),
        };
        let stop = |error: Error| error.on_line(row).and("The tables before it are kept.");
        states.extend(recorded.map_err(stop)?);
    }
    Ok(states)
}

fn from_the_keyboard(
    context: &mut Context,
    ui: &Ui,
    tables: &[(usize, Listing)],
) -> Result<Vec<Value>> {
    let what = if tables[0].1.has_winner() {
        "the winner's name, or the scores in order"
    } else {
        "done if it was played"
    };
    context.output.say(format!(
        "For each table, type {what}. Enter leaves it open, u takes back \
                                the one before, and q stops."
    ));
    let mut place = 0;
    let mut recorded = Vec::new();
    while let Some((number, table)) = tables.get(place) {
        let players = table.game_and_players();
        context.output.say(format!("Table {number}, {players}"));
        let line = context.keyboard.line(&format!("Table {number}> "))?;
        let line = line.as_deref().unwrap_or("q");
        match line.trim().to_lowercase().as_str() {
            "q" | "quit" => break,
            "u" | "undo" => {
                if let Some((before, _)) = recorded.pop() {
                    place = before;
                    context.app.undo(ui, Target::session(tables[place].1.id), 1)?;
                }
            }
            _ => match record(context, ui, *number, table, line) {
                Ok(state) => {
                    recorded.extend(state.map(|state| (place, state)));
                    place += 1;
                }
                Err(error) if error.kind == Kind::Store => return Err(error),
                Err(mut error) => {
                    error.locations.clear();
                    context.output.fail_to_record(&error);
                }
            },
        }
    }
    Ok(recorded.into_iter().map(|(_, state)| state).collect())
}

impl Run for Results {
    fn run(&self, context: &mut Context, ui: &Ui, _: Target) -> Result<()> {
        // A person sees whose table each is, so an earlier deal will do.
        let mut tables = if context.is_interactive {
            context.app.latest_tables_still_open()?
        } else {
            context.app.tables_in_play()?
        };
        if tables.is_empty() {
            let hint = match context.app.latest_tables_still_open()?.first() {
                Some((_, table)) => Advice::goal(
                    "To record an earlier one, with its scores",
                    CommandLine::new("result --session").word(table.id),
                ),
                None => app::how_to_deal(),
            };
            return Err(Error::refused("No table of the latest deal is open.").hint(hint));
        }
        let states = if context.is_interactive {
            from_the_keyboard(context, ui, &tables)
        } else {
            from_a_pipe(context, ui, &tables)
        }?;
        tables.retain(|(_, table)| states.iter().all(|state| state["session"] != table.id.0));
        let left_open: Vec<usize> = tables.iter().map(|(number, _)| *number).collect();
        context.output.show(&view::olympics::tables::results(states, &left_open))
    }
}
