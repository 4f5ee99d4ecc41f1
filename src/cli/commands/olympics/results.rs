//! `results`: a whole round in one pass.

use std::io;

use clap::Args;
use serde_json::Value;

use crate::advice::{Advice, Interface};
use crate::app::{self, StoredDeal, Target};
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::cli::flags::WhichDeal;
use crate::command_line::CommandLine;
use crate::error::{Error, Kind, Result};
use crate::input::{self, tokens};
use crate::message::Message;
use crate::store::Listing;
use crate::ui::Ui;
use crate::view;
use crate::view::{Document, View};

pub const RESULTS: Spec =
    Spec::of::<Results>("results", Effect::Changes, &["results", "results --event pig"])
        .on_a_session()
        .taking_names();

/// Type in how each table of a round ended
///
/// scorepad asks for each open table in turn. Type the winner's name, or the scores in seat order,
/// or names with scores. For a child who did not play, type - in place of the score.
#[derive(Debug, Args)]
pub struct Results {
    #[command(flatten)]
    deal: WhichDeal,
}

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

/// Each line with its number. They are read first, since their names may say which deal is meant.
fn piped_lines(context: &Context) -> Result<Vec<(usize, String)>> {
    if context.is_reading_a_pipe {
        return Err(Error::input("`results` cannot be used among lines that are piped to `play`.")
            .hint(Advice::step("result --table N", "here, for each table")));
    }
    input::piped_lines(io::stdin().lock()).collect()
}

/// Whether some line has names, and every such line fits the table that it would go to.
fn names_fit(deal: &StoredDeal, lines: &[(usize, String)]) -> bool {
    let tables = deal.open_tables();
    let mut fitting = Vec::new();
    for (place, (_, line)) in lines.iter().enumerate() {
        let words = tokens::split(line);
        if words.iter().any(|word| word.contains(char::is_alphabetic)) {
            fitting.push(tables.get(place).is_some_and(|(_, table)| app::names_fit(table, &words)));
        }
    }
    !fitting.is_empty() && !fitting.contains(&false)
}

fn from_a_pipe(
    context: &mut Context,
    ui: &Ui,
    tables: &[(usize, Listing)],
    lines: Vec<(usize, String)>,
) -> Result<Vec<Value>> {
    let mut tables = tables.iter();
    let mut states = Vec::new();
    for (row, line) in lines {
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
        "the winner's name, or the scores in order, with - for a child who did not play"
    } else {
        "done if it was played"
    };
    context.output.say(format!(
        "For each table, type {what}. Press Enter to leave a table open. Type u to take back the \
         last table's result, or q to stop."
    ));
    let mut place = 0;
    let mut recorded = Vec::new();
    let mut refused = String::new();
    while let Some((number, table)) = tables.get(place) {
        let players = table.game_and_players();
        context.output.say(format!("Table {number}, {players}"));
        let line = context
            .keyboard
            .line_to_edit(&format!("Table {number}> "), &std::mem::take(&mut refused))?;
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
                    // The menus bring every refused line back. Elsewhere that is for the up arrow to do.
                    match ui.interface {
                        Interface::Menus(_) => refused = line.to_owned(),
                        Interface::Shell | Interface::Prompt => context.keyboard.remember(line),
                    }
                }
            },
        }
    }
    Ok(recorded.into_iter().map(|(_, state)| state).collect())
}

impl Run for Results {
    fn run(&self, context: &mut Context, ui: &Ui, target: Target) -> Result<()> {
        let wanted = self.deal.wanted(target);
        if !context.app.has_an_open_deal()? {
            return Err(Error::refused("No table is open.").hint(app::how_to_deal()));
        }
        let lines = if context.is_interactive { Vec::new() } else { piped_lines(context)? };
        let command = CommandLine::new("results");
        let deal = context.app.find_deal(ui, &wanted, &command, |deal| names_fit(deal, &lines))?;
        let mut tables = deal.open_tables();
        if tables.is_empty() {
            let error = Error::refused(format!("No table is open in {}.", deal.described()));
            return Err(error.hint(Advice::step("status --all", "to see the tables that are open")));
        }
        context.output.tell(&Document::titled(deal.described()));
        let states = if context.is_interactive {
            from_the_keyboard(context, ui, &tables)
        } else {
            from_a_pipe(context, ui, &tables, lines)
        }?;
        tables.retain(|(_, table)| states.iter().all(|state| state["session"] != table.id.0));
        let left_open: Vec<usize> = tables.iter().map(|(number, _)| *number).collect();
        context.output.show(&view::olympics::tables::results(states, &left_open))
    }
}
