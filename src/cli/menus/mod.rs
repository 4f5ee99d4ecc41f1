//! Bare `scorepad`: menus that lead someone who has read nothing through a week of camp.
//!
//! A menu only asks questions. What it does is a command line, which it runs and then shows.

mod campers;
mod choose;
mod file_browser;
mod files;
mod olympics;
mod pages;
mod picker;
mod playing;
mod results;
mod roster;
mod run;
mod seating;
mod sessions;
mod step;

use super::command::{Context, Menus};
use crate::command_line::CommandLine;
use crate::error::Result;
use crate::ids::SessionId;
use campers::choose_group;
use choose::submenu;
use run::run_command;
use sessions::{open_tables, table_label};
use step::{Action, Step, Stop, carry_on_after};

const OPEN_GAMES_OFFERED: u32 = 5;

const FIRST_SCREEN: [(&str, Action); 7] = [
    ("Start a new game", playing::new_game),
    (
        "Look back: history, statistics, records",
        pages::history_menu,
    ),
    (
        "Several tables, the Olympics, a result, the rules",
        more_ways_to_play,
    ),
    ("Print a page", pages::print),
    ("The roster, and the camp's name", roster::menu),
    ("Back up, merge, restore", files::menu),
    ("Quit", |_| Err(Stop::Quit)),
];

fn more_ways_to_play(context: &mut Context) -> Step {
    submenu(
        context,
        "More ways to play",
        &[
            ("Deal children into several tables", playing::deal),
            ("The Olympics", olympics::menu),
            (
                "Record the result of a game played without the laptop",
                results::record,
            ),
            ("Keep score at an open table", playing::go_to_a_table),
            (
                "Put the scoreboard on the big screen, to watch",
                |context| run_command(context, CommandLine::new("board")),
            ),
            ("How every open table stands", |context| {
                run_command(context, CommandLine::new("status --all"))
            }),
            ("Read a game's rules", |context| {
                pages::show(context, pages::rules)
            }),
            ("Which game suits my group?", |context| {
                let group = choose_group(context, "For which group?", "Any")?;
                run_command(context, CommandLine::new("games").flag("--group", group))
            }),
        ],
    )
}

pub fn run(context: &mut Context) -> Result<()> {
    choose::restore_the_cursor_on_interrupt();
    context.menus = Menus::Waiting;
    let ended = loop {
        if let Err(stop) = first_screen(context) {
            break stop;
        }
    };
    context.app.store.keep_latest_copy();
    match ended {
        Stop::Failed(error) => Err(error),
        Stop::Back | Stop::Quit => Ok(()),
    }
}

fn first_screen(context: &mut Context) -> Step {
    enum Choice {
        Resume(SessionId),
        Do(Action),
    }
    // A damaged file must not stand between the counselor and the menu that restores it.
    let open = open_tables(context, OPEN_GAMES_OFFERED).unwrap_or_else(|error| {
        context.output.fail(&error, false);
        Vec::new()
    });
    context.pass_on_warnings();
    let resumes = open.iter().map(|table| {
        (
            format!("Resume {}", table_label(table)),
            Choice::Resume(table.id),
        )
    });
    let always = FIRST_SCREEN.map(|(label, action)| (label.to_owned(), Choice::Do(action)));
    let done = match choose::choose(
        context,
        "scorepad (arrows, then Enter)",
        resumes.chain(always),
    )? {
        Choice::Resume(id) => playing::resume(context, id, false),
        Choice::Do(action) => action(context),
    };
    carry_on_after(context, done)
}
