//! Loading the roster and mending it.

use super::campers::{
    choices, choose_group, find_child, require_campers, tick_children, type_names,
};
use super::choose::{ask, ask_optional, choose, submenu, tick};
use super::file_browser::find_file;
use super::pages;
use super::run::{run_command, run_quietly};
use super::step::{Step, Stop};
use crate::cli::command::Context;
use crate::command_line::CommandLine;
use crate::error::{Error, Kind};

const LISTS: &[&str] = &["csv", "tsv", "txt", "xlsx", "xls", "ods"];

pub fn menu(context: &mut Context) -> Step {
    submenu(
        context,
        "The roster, and the camp's name",
        &[
            ("Load the office's list", load),
            ("Name the camp", |context| {
                run_quietly(context, CommandLine::new("camp"))?;
                let name = ask(context, "The camp's name")?;
                run_command(context, CommandLine::new("camp").word(name))
            }),
            ("See who is here", |context| {
                pages::show(context, pages::roster)
            }),
            ("Add children", |context| {
                let names = type_names(context, "Their names, with commas")?;
                let group = group_to_join(context)?;
                run_command(
                    context,
                    CommandLine::new("players add")
                        .words(names)
                        .flag("--group", group),
                )
            }),
            ("Move children to another group", |context| {
                let names = tick_children(context, "Who is moving?")?;
                let group = group_to_join(context)?.ok_or(Stop::Back)?;
                run_command(
                    context,
                    CommandLine::new("players move")
                        .names(&names)
                        .flag("--group", [group]),
                )
            }),
            ("Correct a name", |context| {
                let old = find_child(context, "Whose name is wrong?")?;
                let new = ask(context, &format!("Change {old} to"))?;
                run_command(
                    context,
                    CommandLine::new("players rename").words([old, new]),
                )
            }),
            ("Give a nickname", |context| {
                let name = find_child(context, "Whose?")?;
                let nickname = ask(context, &format!("{name} likes to be called"))?;
                run_command(
                    context,
                    CommandLine::new("players nickname").words([name, nickname]),
                )
            }),
            ("Children have gone home", gone_home),
            ("Children have come back", come_back),
            ("Two names are one child", |context| {
                let from = find_child(context, "Which name should go?")?;
                let into = find_child(context, &format!("{from} is the same child as"))?;
                run_command(
                    context,
                    CommandLine::new("players merge").words([from, into]),
                )
            }),
            ("Take a child's name out of the file for good", |context| {
                let name = find_child(context, "Whose?")?;
                run_command(context, CommandLine::new("players remove").word(name))
            }),
        ],
    )
}

fn group_to_join(context: &mut Context) -> Step<Option<String>> {
    match choose_group(context, "Into which group?", "A new group")? {
        None => ask_optional(context, "The group's name, or Enter for none", Vec::new()),
        known => Ok(known),
    }
}

fn gone_home(context: &mut Context) -> Step {
    let line = CommandLine::new("players archive");
    let line = match choose_group(context, "Who has gone home?", "Some children")? {
        None => line.names(&tick_children(context, "Who has gone home?")?),
        group => line.flag("--group", group),
    };
    run_command(context, line)
}

fn come_back(context: &mut Context) -> Step {
    let campers = require_campers(context, true)?;
    let away = choices(campers.iter().filter(|camper| camper.archived));
    if away.is_empty() {
        return Err(Error::refused("Nobody has gone home.")
            .hint("Add whoever is new.")
            .into());
    }
    let names = tick(context, "Who is back?", away, false)?;
    run_command(context, CommandLine::new("players unarchive").names(&names))
}

fn load(context: &mut Context) -> Step {
    enum Verdict {
        Load,
        Replace,
        Misread,
        No,
    }
    let file = find_file(context, "Which file is the list?", LISTS)?;
    let plain = CommandLine::new("players import").path(&file);
    let has_a_roster = !context.app.players(None, false)?.is_empty();
    let (mut line, mut may_replace) = (plain.clone(), has_a_roster);
    loop {
        let is_readable = match run_quietly(context, line.clone().word("--dry-run")) {
            Err(Stop::Failed(error)) if error.kind != Kind::Store => {
                context.output.fail(&error, false);
                false
            }
            previewed => previewed.map(|()| true)?,
        };
        let verdicts = [
            is_readable.then_some(("Yes, load it", Verdict::Load)),
            (is_readable && may_replace).then_some((
                "It is a new week: whoever it lacks has gone home",
                Verdict::Replace,
            )),
            Some((
                "It was misread: let me say how to read it",
                Verdict::Misread,
            )),
            Some(("No, go back", Verdict::No)),
        ];
        match choose(context, "Is that right?", verdicts.into_iter().flatten())? {
            Verdict::Load => return run_command(context, line),
            Verdict::Replace => (line, may_replace) = (line.word("--replace"), false),
            Verdict::Misread => {
                (line, may_replace) = (how_to_read(context, plain.clone())?, has_a_roster)
            }
            Verdict::No => return Ok(()),
        }
    }
}

fn how_to_read(context: &mut Context, mut line: CommandLine) -> Step<CommandLine> {
    context
        .output
        .say("Give a column's heading or its number. Enter leaves it to scorepad.");
    let questions = [
        ("--sheet", "The workbook's sheet"),
        ("--name-column", "The column of names, or of first names"),
        ("--name-column", "The column of last names"),
        ("--group-column", "The column of groups"),
        ("--group", "Or one group for everyone"),
    ];
    for (flag, question) in questions {
        line = line.flag(flag, ask_optional(context, question, Vec::new())?);
    }
    let first_rows = [
        ("Leave it to scorepad", None),
        ("Headings", Some("--header")),
        ("A child", Some("--no-header")),
    ];
    Ok(line.words(choose(context, "What is the first row?", first_rows)?))
}
