//! Loading the roster and mending it.

use super::campers::choices;
use super::line::Line;
use super::{Step, Stop, pages};
use crate::cli::Context;
use crate::error::{Error, Kind};

const LISTS: &[&str] = &["csv", "tsv", "txt", "xlsx", "xls", "ods"];

pub fn menu(context: &mut Context) -> Step {
    context.submenu(
        "The roster, and the camp's name",
        &[
            ("Load the office's list", load),
            ("Name the camp", |context| {
                context.run_quietly(Line::new("camp"))?;
                let name = context.ask("The camp's name")?;
                context.run_command(Line::new("camp").word(name))
            }),
            ("See who is here", |context| {
                pages::show(context, pages::roster)
            }),
            ("Add children", |context| {
                let names = context.type_names("Their names, with commas")?;
                let group = group_to_join(context)?;
                context.run_command(Line::new("players add").words(names).flag("--group", group))
            }),
            ("Move children to another group", |context| {
                let names = context.tick_children("Who is moving?")?;
                let group = group_to_join(context)?.ok_or(Stop::Back)?;
                context.run_command(
                    Line::new("players move")
                        .names(&names)
                        .flag("--group", [group]),
                )
            }),
            ("Correct a name", |context| {
                let old = context.find_child("Whose name is wrong?")?;
                let new = context.ask(&format!("Change {old} to"))?;
                context.run_command(Line::new("players rename").words([old, new]))
            }),
            ("Give a nickname", |context| {
                let name = context.find_child("Whose?")?;
                let nickname = context.ask(&format!("{name} likes to be called"))?;
                context.run_command(Line::new("players nickname").words([name, nickname]))
            }),
            ("Children have gone home", gone_home),
            ("Children have come back", come_back),
            ("Two names are one child", |context| {
                let from = context.find_child("Which name should go?")?;
                let into = context.find_child(&format!("{from} is the same child as"))?;
                context.run_command(Line::new("players merge").words([from, into]))
            }),
            ("Take a child's name out of the file for good", |context| {
                let name = context.find_child("Whose?")?;
                context.run_command(Line::new("players remove").word(name))
            }),
        ],
    )
}

fn group_to_join(context: &mut Context) -> Step<Option<String>> {
    match context.choose_group("Into which group?", "A new group")? {
        None => context.ask_optional("The group's name, or Enter for none", Vec::new()),
        known => Ok(known),
    }
}

fn gone_home(context: &mut Context) -> Step {
    let line = Line::new("players archive");
    let line = match context.choose_group("Who has gone home?", "Some children")? {
        None => line.names(&context.tick_children("Who has gone home?")?),
        group => line.flag("--group", group),
    };
    context.run_command(line)
}

fn come_back(context: &mut Context) -> Step {
    let campers = context.campers(true)?;
    let away = choices(campers.iter().filter(|camper| camper.archived));
    if away.is_empty() {
        return Err(Error::refused("Nobody has gone home.")
            .hint("Add whoever is new.")
            .into());
    }
    let names = context.tick("Who is back?", away, false)?;
    context.run_command(Line::new("players unarchive").names(&names))
}

fn load(context: &mut Context) -> Step {
    enum Verdict {
        Load,
        Replace,
        Misread,
        No,
    }
    let file = context.find_file("Which file is the list?", LISTS)?;
    let plain = Line::new("players import").path(&file);
    let has_a_roster = !context.app.players(None, false)?.is_empty();
    let (mut line, mut may_replace) = (plain.clone(), has_a_roster);
    loop {
        let is_readable = match context.run_quietly(line.clone().word("--dry-run")) {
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
        match context.choose("Is that right?", verdicts.into_iter().flatten())? {
            Verdict::Load => return context.run_command(line),
            Verdict::Replace => (line, may_replace) = (line.word("--replace"), false),
            Verdict::Misread => {
                (line, may_replace) = (how_to_read(context, plain.clone())?, has_a_roster)
            }
            Verdict::No => return Ok(()),
        }
    }
}

fn how_to_read(context: &mut Context, mut line: Line) -> Step<Line> {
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
        line = line.flag(flag, context.ask_optional(question, Vec::new())?);
    }
    let first_rows = [
        ("Leave it to scorepad", None),
        ("Headings", Some("--header")),
        ("A child", Some("--no-header")),
    ];
    Ok(line.words(context.choose("What is the first row?", first_rows)?))
}
