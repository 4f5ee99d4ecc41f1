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

/// The first is offered only while a game is open.
const FIRST_SCREEN: &[Item] = &[
    Item::new("Carry on with a game", &["resume ..."], playing::carry_on),
    Item::new("Start a new game", &["play ...", "new ..."], playing::new_game),
    Item::new("Look back: history, statistics, records", &[], |context, _| {
        submenu(context, "Look back", pages::HISTORY)
    }),
    Item::new("Several tables, the Olympics, a result, a lesson, the rules", &[], |context, _| {
        submenu(context, "More ways to play", MORE_WAYS_TO_PLAY)
    }),
    Item::new("Print a page", &["sheet ..."], pages::print),
    Item::new("The roster, and the camp's name", &[], |context, _| {
        submenu(context, "The roster, and the camp's name", roster::ITEMS)
    }),
    Item::new("Share, back up, restore", &[], |context, _| {
        submenu(context, "The file", files::ITEMS)
    }),
    Item::new(
        "Correct a game",
        &[
            "fix ...",
            "fix ... --session ...",
            "reseat ...",
            "redate ...",
            "redate ... --session ...",
            "delete ...",
        ],
        |context, _| {
            let id = sessions::find_session(context)?;
            corrections::menu(context, id)
        },
    ),
    Item::new("Take back a change", &["revert ...", "revert --list"], corrections::take_back),
    Item::new("Quit", &[], |_, _| Err(Stop::Quit)),
];

const MORE_WAYS_TO_PLAY: &[Item] = &[
    Item::new(
        "Deal children into several tables",
        &["tables ...", "tables ... --group ..."],
        playing::deal,
    ),
    Item::new("The Olympics", &[], olympics::menu),
    Item::new(
        "Record the result of a game played without the laptop",
        &["result ... --session ..."],
        results::record,
    ),
    Item::new("Keep score at an open table", &[], playing::go_to_a_table),
    Item::new("Put the scoreboard on the big screen, to watch", &["board"], run_command),
    Item::new("How every open table stands", &["status --all"], run_command),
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
        MORE_WAYS_TO_PLAY,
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
    let ended = loop {
        if let Err(stop) = first_screen(context) {
            break stop;
        }
    };
    context.app.keep_latest_copy();
    match ended {
        Stop::Failed(error) => Err(error),
        Stop::Back | Stop::Quit => Ok(()),
    }
}

fn first_screen(context: &mut Context) -> Step {
    // A damaged file must not stand between the counselor and the menu that restores it.
    let open = open_tables(context, 2).unwrap_or_else(|error| {
        context.output.fail(&error);
        Vec::new()
    });
    context.pass_on_warnings();
    let mut items: Vec<_> = FIRST_SCREEN.iter().map(|item| (item.label.to_owned(), item)).collect();
    match &open[..] {
        [] => {
            items.remove(0);
        }
        [only] => items[0].0 += &format!(" ({})", table_label(only)),
        _ => {}
    }
    let item = choose::choose(context, "scorepad (arrows, then Enter)", items)?;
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
