//! Bare `scorepad`: menus that lead someone who has read nothing through a week of camp.
//!
//! A menu only asks questions. What it does is a command line, which it runs and then shows.

mod advice;
mod campers;
mod choose;
mod corrections;
mod file_browser;
mod files;
mod olympics;
mod pages;
mod picker;
mod picker_screen;
mod playing;
mod results;
mod roster;
mod run;
mod seating;
mod sessions;
mod step;

use campers::choose_group;
use choose::submenu;
use run::run_command;
use sessions::{open_tables, table_label};
use step::{Item, Step, Stop};

use super::command::{Context, Menus};
use crate::cli::terminal::signals;
use crate::error::Result;

/// The first is offered only while a game is open.
const FIRST_SCREEN: &[Item] = &[
    ("Carry on with a game", "resume", playing::carry_on),
    ("Start a new game", "play|new|rematch", playing::new_game),
    ("Look back: history, statistics, records", "", |context, _| {
        submenu(context, "Look back", pages::HISTORY)
    }),
    ("Several tables, the Olympics, a result, a lesson, the rules", "", |context, _| {
        submenu(context, "More ways to play", MORE_WAYS_TO_PLAY)
    }),
    ("Print a page", "sheet", pages::print),
    ("The roster, and the camp's name", "", |context, _| {
        submenu(context, "The roster, and the camp's name", roster::ITEMS)
    }),
    ("Share, back up, restore", "", |context, _| submenu(context, "The file", files::ITEMS)),
    ("Correct a game", "fix|undo|redo|reseat|redate|delete|log", |context, _| {
        let id = sessions::find_session(context)?;
        corrections::menu(context, id)
    }),
    ("Take back a change", "revert", corrections::take_back),
    ("Quit", "", |_, _| Err(Stop::Quit)),
];

const MORE_WAYS_TO_PLAY: &[Item] = &[
    ("Deal children into several tables", "tables", playing::deal),
    ("The Olympics", "", olympics::menu),
    ("Record the result of a game played without the laptop", "result", results::record),
    ("Keep score at an open table", "", playing::go_to_a_table),
    ("Put the scoreboard on the big screen, to watch", "board", run_command),
    ("How every open table stands", "status --all", run_command),
    ("Teach a game in two minutes", "teach", |context, _| pages::show(context, pages::lesson)),
    ("Read a game's rules", "rules", |context, _| pages::show(context, pages::rules)),
    ("Which game suits my group?", "games", |context, line| {
        let group = choose_group(context, "For which group?", "Any")?;
        run_command(context, line.flag("--group", group))
    }),
];

fn reworded(advice: &str) -> String {
    advice::reworded(
        advice,
        &[
            FIRST_SCREEN,
            MORE_WAYS_TO_PLAY,
            pages::HISTORY,
            roster::ITEMS,
            olympics::ITEMS,
            files::ITEMS,
        ],
    )
}

pub fn run(context: &mut Context) -> Result<()> {
    signals::leave_cleanly_on_any(&context.app.store);
    context.menus = Menus::Waiting;
    context.output.reword = Some(reworded);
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
    // A damaged file must not stand between the counselor and the menu that restores it.
    let open = open_tables(context, 2).unwrap_or_else(|error| {
        context.output.fail(&error, false);
        Vec::new()
    });
    context.pass_on_warnings();
    let mut items: Vec<_> = FIRST_SCREEN.iter().map(|item| (item.0.to_owned(), item)).collect();
    match &open[..] {
        [] => _ = items.remove(0),
        [only] => items[0].0 += &format!(" ({})", table_label(only)),
        _ => {}
    }
    let item = choose::choose(context, "scorepad (arrows, then Enter)", items)?;
    step::take(context, item)
}
