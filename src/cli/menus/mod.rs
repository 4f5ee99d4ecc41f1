//! Bare `scorepad`: menus that lead someone who has read nothing through a week of camp.
//!
//! A menu only asks questions. What it does is a command line, which it runs and then shows.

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
mod readings;
mod results;
mod roster;
mod run;
mod seating;
mod sessions;
mod step;

use campers::choose_group;
use choose::Menu;
use choose::submenu;
use run::run_command;
use sessions::{open_tables, table_label};
use step::{Item, Step, Stop};

use super::command::{Context, Menus};
use crate::advice::{Interface, Offered};
use crate::cli::terminal::signals;
use crate::command_line::{CommandLine, Reader};
use crate::error::Result;
use crate::games;

/// Each line is one job, and never moves. The rare jobs come last.
const FIRST_SCREEN: &[Item] = &[
    Item::new("Start a new game", &["play ...", "new ..."], playing::new_game),
    Item::new("Carry on with a game", &["resume ..."], playing::carry_on),
    Item::new("Record results from paper", &["result ... --session ..."], results::record),
    Item::new("Play at several tables", &[], |context, _| {
        submenu(context, "Play at several tables", TABLES)
    }),
    Item::new("The Olympics", &[], olympics::menu),
    Item::new("Learn a game", &[], |context, _| submenu(context, "Learn a game", LEARNING)),
    Item::new("Look back at past games", &[], |context, _| {
        submenu(context, "Look back", pages::HISTORY)
    }),
    Item::new("Print a page", &["sheet ..."], pages::print),
    Item::new(
        "Correct a game",
        &[
            "fix ...",
            "fix ... --session ...",
            "reseat ...",
            "reseat ... --session ...",
            "redate ...",
            "redate ... --session ...",
            "leave ... --session ...",
            "abandon --session ...",
            "delete ...",
            "log ... --undone",
        ],
        |context, _| {
            let id = sessions::find_session(context)?;
            corrections::menu(context, id)
        },
    ),
    Item::new("The roster", &[], |context, _| submenu(context, "The roster", roster::ITEMS)),
    Item::new("Share with other laptops", &["sync ..."], files::share),
    Item::new("Take back a change", &["revert ...", "revert --list"], corrections::take_back),
    Item::new("Backups", &[], |context, _| submenu(context, "Backups", files::ITEMS)),
    Item::new("Quit", &[], |_, _| Err(Stop::Quit)),
];

/// The place of "Carry on with a game" on the first screen.
const CARRY_ON: usize = 1;

const TABLES: &[Item] = &[
    Item::new(
        "Deal children into tables",
        &["tables ...", "tables ... --group ..."],
        playing::deal,
    ),
    Item::new("Keep score at an open table", &[], playing::go_to_a_table),
    Item::new("Record the tables' results", &[], |context, _| {
        run_command(context, CommandLine::new("results"))
    }),
    Item::new("Swap two children between tables", &[], playing::swap),
    Item::new("Put the scoreboard on the big screen, to watch", &["board"], run_command),
    Item::new("How every open table stands", &["status --all"], run_command),
];

const LEARNING: &[Item] = &[
    Item::new("Teach a game in two minutes", &["teach ..."], |context, _| {
        pages::show(context, pages::lesson)
    }),
    Item::new("Read a game's rules", &["rules ..."], |context, _| {
        pages::show(context, pages::rules)
    }),
    Item::new("Which game suits my group?", &["games", "games --group ..."], |context, line| {
        let group = choose_group(context, "For which group?", "Any")?;
        run_command(context, line.flag("--group", group))
    }),
];

/// The item that does just what a command does, or else the command.
fn offer(command: &CommandLine) -> Offered {
    let menus = [
        FIRST_SCREEN,
        TABLES,
        LEARNING,
        pages::HISTORY,
        roster::ITEMS,
        olympics::ITEMS,
        files::ITEMS,
    ];
    if let Some(item) = menus.into_iter().flatten().find(|item| item.does(command)) {
        return Offered::Item(item.label);
    }
    // An entry with no session is typed where the menus ask for it, or at the prompt.
    if games::is_verb(command.name()) && !command.has_word("--session") {
        return Offered::Typed(command.written_for(Reader::Prompt));
    }
    Offered::Typed(command.clone().in_shell().to_string())
}

pub fn run(context: &mut Context) -> Result<()> {
    signals::leave_cleanly_on_any(&context.app);
    context.menus = Menus::Waiting;
    context.output.interface = Interface::Menus(offer);
    let has_an_open_game = open_tables(context, 1).is_ok_and(|open| !open.is_empty());
    let mut menu = Menu { pointer: if has_an_open_game { CARRY_ON } else { 0 } };
    let ended = loop {
        if let Err(stop) = first_screen(context, &mut menu) {
            break stop;
        }
    };
    context.app.keep_latest_copy();
    match ended {
        Stop::Failed(error) => Err(error),
        Stop::Back | Stop::Quit => Ok(()),
    }
}

fn first_screen(context: &mut Context, menu: &mut Menu) -> Step {
    // A damaged file must not stand between the counselor and the menu that restores it.
    let open = open_tables(context, 2).unwrap_or_else(|error| {
        context.output.fail(&error);
        Vec::new()
    });
    context.pass_on_warnings();
    let mut items: Vec<_> = FIRST_SCREEN.iter().map(|item| (item.label.to_owned(), item)).collect();
    match &open[..] {
        [] => items[CARRY_ON].0 += " (none is open)",
        [only] => items[CARRY_ON].0 += &format!(" ({})", table_label(only)),
        _ => {}
    }
    let item = menu.choose(context, "scorepad (arrows, then Enter)", items)?;
    step::take(context, item)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::advice::Advice;
    use crate::message::Message;

    fn in_the_menus(advice: Advice) -> String {
        advice.worded_for(Interface::Menus(offer))
    }

    #[test]
    fn advice_names_the_item_that_does_just_that() {
        let merge = CommandLine::new("players merge").in_shell().words(["A", "B"]);
        assert_eq!(
            in_the_menus(Advice::goal("If so", merge)),
            "If so, choose \"Two names are one child\"."
        );
        let again = CommandLine::new("olympics next --again").word("Pig");
        assert_eq!(
            in_the_menus(Advice::step(again, "to mend it")),
            "Choose \"Deal a round again\" to mend it."
        );
        assert_eq!(
            in_the_menus(Advice::step("restore week-1.db", "")),
            "Choose \"Restore from a backup\"."
        );
    }

    #[test]
    fn advice_shows_the_command_where_no_item_does_just_that() {
        let advice =
            Advice::step("restore", "to get it back").or("restore --afresh", "to go on without it");
        assert_eq!(
            in_the_menus(advice),
            "Choose \"Restore from the safety copies\" to get it back, \
             or type `scorepad restore --afresh` to go on without it."
        );
        assert_eq!(
            in_the_menus(Advice::step("olympics list", "")),
            "Type `scorepad olympics list`."
        );
        assert_eq!(in_the_menus(Advice::step("roll 4 4", "")), "Type `roll 4 4`.");
    }

    #[test]
    fn words_about_a_flag_are_left_out_and_all_others_are_kept() {
        let message = Message::from("Took back `undo --x`.")
            .and(Message::about_typing("If not, add --since DAY."))
            .and("Done.");
        assert_eq!(message.worded_for(Interface::Menus(offer)), "Took back `undo --x`. Done.");
    }
}
