//! Loading the roster and mending it.

use super::campers::{
    AnyChildren, choose_group, find_child, note_whole_names, pick_children, pick_several,
    require_campers, rows_of,
};
use super::choose::{ask, ask_optional, choose};
use super::file_browser::find_file;
use super::run::{run_command, run_quietly};
use super::seating::with_players;
use super::step::{Item, Step, Stop, refuse};
use super::{olympics, pages};
use crate::app::Whom;
use crate::cli::command::Context;
use crate::command_line::CommandLine;
use crate::error::{Error, Kind};
use crate::input::extension;
use crate::names;
use crate::names::Name;
use crate::ui::Ui;

const LISTS: &[&str] = &["csv", "tsv", "txt", "xlsx", "xls", "ods"];

pub const ITEMS: &[Item] = &[
    Item::new("Load the office's list", &["players import ..."], load),
    Item::new("Name the camp", &["camp ..."], |context, line| {
        run_quietly(context, line.clone())?;
        let name = ask(context, "The camp's name")?;
        run_command(context, line.word(name))
    }),
    Item::new("See who is here", &["players"], |context, _| pages::show(context, pages::roster)),
    Item::new("Add children", &["players add ...", "players add ... --group ..."], add),
    Item::new(
        "Move children to another group",
        &["players move ... --group ..."],
        |context, line| {
            let names = pick_children(context, "Who is moving?")?;
            let group = group_to_join(context)?.ok_or(Stop::Back)?;
            run_command(context, line.names(&names).flag("--group", [group]))
        },
    ),
    Item::new("Correct a name", &["players rename ..."], |context, line| {
        let old = find_child(context, "Whose name is wrong?")?;
        let new = ask(context, &format!("Change {old} to"))?;
        run_command(context, line.words([old, new]))
    }),
    Item::new("Give a nickname", &["players nickname ..."], |context, line| {
        let name = find_child(context, "Whose?")?;
        let question = format!("{name} likes to be called (Enter for no nickname)");
        let nickname = ask_optional(context, &question)?;
        let line = line.word(name).switch("--none", nickname.is_none());
        run_command(context, line.words(nickname))
    }),
    Item::new("Children have gone home", &["players archive ..."], |context, line| {
        let names = pick_children(context, "Who has gone home?")?;
        let line = with_players(context, line, &names)?;
        run_command(context, line)
    }),
    Item::new("Children have come back", &["players unarchive ..."], come_back),
    Item::new("Two names are one child", &["players merge ..."], |context, line| {
        let from = find_child(context, "Which name should go?")?;
        let into = find_child(context, &format!("{from} is the same child as"))?;
        run_command(context, line.words([from, into]))
    }),
    Item::new(
        "Take a child's name out of the file for good",
        &["players remove ..."],
        |context, line| {
            let name = find_child(context, "Whose?")?;
            run_command(context, line.word(name))
        },
    ),
];

fn add(context: &mut Context, line: CommandLine) -> Step {
    let one_child = |context: &mut Context, _: &Ui, typed: &str| {
        let name = Name::new(typed.trim_end_matches(','))?.to_string();
        if context.app.free_name(&name)? != name
            || names::is_one_word(&name) && context.app.needs_exact(&name)?
        {
            return Err(Error::input(format!(
                "A camper is already called {name}. For another child, add a last name."
            )));
        }
        Ok(vec![name])
    };
    let children = AnyChildren {
        question: "Who has arrived? One child on each line",
        prompt: "Their names: ",
        rows: Vec::new(),
        is_one_line: false,
        may_be_several: false,
        read: &one_child,
        check: &|_| Ok(()),
    };
    let names = children.pick(context)?;
    let group = group_to_join(context)?;
    run_command(context, line.names(&names).flag("--group", group))?;
    let names = note_whole_names(context, names)?;
    olympics::offer_to_enter(context, &names)
}

pub fn group_to_join(context: &mut Context) -> Step<Option<String>> {
    match choose_group(context, "Into which group?", "A new group")? {
        None => ask_optional(context, "The group's name, or Enter for none"),
        known => Ok(known),
    }
}

fn come_back(context: &mut Context, line: CommandLine) -> Step {
    let mut away = require_campers(context, Whom::Everyone)?;
    away.retain(|camper| camper.archived);
    if away.is_empty() {
        return refuse("Nobody has gone home.", "Add whoever is new.");
    }
    let names = pick_several(context, "Who is back?", rows_of(&away))?;
    run_command(context, line.names(&names))?;
    olympics::offer_to_enter(context, &names)
}

fn load(context: &mut Context, line: CommandLine) -> Step {
    enum Verdict {
        Load,
        Replace,
        Misread,
        No,
    }
    let file = find_file(context, "Which file is the list?", LISTS)?;
    let is_a_workbook = matches!(&*extension(&file), "xlsx" | "xls" | "ods");
    let plain = line.path(&file);
    let has_a_roster = !context.app.players(None, Whom::AtCamp)?.is_empty();
    let mut line = plain.clone();
    loop {
        let is_readable = match run_quietly(context, line.clone().word("--dry-run")) {
            Err(Stop::Failed(error)) if error.kind != Kind::Store => {
                context.output.fail(&error);
                false
            }
            Err(stop) => return Err(stop),
            Ok(()) => true,
        };
        let mut verdicts = Vec::new();
        if is_readable {
            verdicts.push(("Yes, load it", Verdict::Load));
        }
        if is_readable && has_a_roster {
            let place =
                if context.from_the_menus.is_likely_a_new_week { 0 } else { verdicts.len() };
            verdicts.insert(
                place,
                ("It is a new week: children not on the list have gone home", Verdict::Replace),
            );
        }
        verdicts.push(("It was misread: let me say how to read it", Verdict::Misread));
        verdicts.push(("No, go back", Verdict::No));
        let question = if is_readable { "Is that right?" } else { "What now?" };
        match choose(context, question, verdicts)? {
            Verdict::Load => return run_command(context, line),
            Verdict::Replace => return run_command(context, line.word("--replace")),
            Verdict::Misread => line = how_to_read(context, plain.clone(), is_a_workbook)?,
            Verdict::No => return Ok(()),
        }
    }
}

fn how_to_read(
    context: &mut Context,
    mut line: CommandLine,
    is_a_workbook: bool,
) -> Step<CommandLine> {
    let help = "Type a column's heading or its number. Or press Enter to let scorepad choose.";
    context.output.say(help);
    if is_a_workbook {
        line = line.flag("--sheet", ask_optional(context, "The workbook's sheet")?);
    }
    let questions = [
        ("--name-column", "The column of names, or of first names"),
        ("--name-column", "The column of last names"),
        ("--group-column", "The column of groups"),
        ("--group", "Or one group for everyone"),
    ];
    for (flag, question) in questions {
        line = line.flag(flag, ask_optional(context, question)?);
    }
    let first_rows = [
        ("Leave it to scorepad", None),
        ("Headings", Some("--header")),
        ("A child", Some("--no-header")),
    ];
    Ok(line.words(choose(context, "What is the first row?", first_rows)?))
}
