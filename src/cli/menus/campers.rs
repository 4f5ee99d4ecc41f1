//! Asking for children and for groups.

use super::choose::{choose, pick};
use super::picker::{Picked, Picker, Row, Takes};
use super::readings::{Reading, choose_a_reading};
use super::step::{Step, Stop, refuse};
use crate::app::Whom;
use crate::cli::command::Context;
use crate::error::{Kind, Result};
use crate::store::Camper;
use crate::ui::Ui;
use crate::{names, text};

pub fn groups_of(campers: &[Camper]) -> Vec<String> {
    let mut groups: Vec<_> = campers.iter().flat_map(|camper| camper.group.clone()).collect();
    groups.sort_by_cached_key(|group| names::sort_key(group));
    groups.dedup();
    groups
}

/// Refused if there is nobody.
pub fn require_campers(context: &mut Context, whom: Whom) -> Step<Vec<Camper>> {
    let campers = context.app.players(None, whom)?;
    if campers.is_empty() {
        let hint = "The roster's menu loads the office's list, or adds children by name.";
        return refuse("Nobody is on the roster.", hint);
    }
    Ok(campers)
}

/// One group, or `None` for `otherwise`. With no groups there is nothing to ask.
pub fn choose_group(
    context: &mut Context,
    question: &str,
    otherwise: &str,
) -> Step<Option<String>> {
    let groups = groups_of(&context.app.players(None, Whom::AtCamp)?);
    if groups.is_empty() {
        return Ok(None);
    }
    let groups = groups.into_iter().map(|group| (group.clone(), Some(group)));
    let choices = [(otherwise.to_owned(), None)].into_iter().chain(groups);
    choose(context, question, choices)
}

pub fn child_row(camper: &Camper) -> Row {
    let called = camper.nickname.as_ref().map(|nickname| format!(", called {nickname}"));
    Row {
        label: camper.described() + &called.unwrap_or_default(),
        nickname: camper.nickname.clone(),
        group: camper.group.clone(),
        has_gone_home: camper.archived,
        ..Row::plain(&camper.name)
    }
}

/// A row for each side of a game, from its children's whole names.
pub fn rows_of_sides<'a>(
    context: &mut Context,
    sides: impl Iterator<Item = &'a [String]>,
) -> Step<Vec<Row>> {
    let roster = context.app.players(None, Whom::Everyone)?;
    let nickname =
        |name: &String| roster.iter().find(|camper| camper.name == *name)?.nickname.clone();
    let described = |name: &String| match nickname(name) {
        Some(nickname) => format!("{name} ({nickname})"),
        None => name.clone(),
    };
    let row = |side: &[String]| Row {
        label: text::listed(side.iter().map(described), "and"),
        nickname: nickname(&side[0]),
        partner: side.get(1).map(described),
        ..Row::plain(&side[0])
    };
    Ok(sides.map(row).collect())
}

/// A row for each of their groups, and then for each child.
pub fn rows_of(campers: &[Camper]) -> Vec<Row> {
    let groups = groups_of(campers);
    let whole_group = |group: &String| {
        let theirs =
            (0..campers.len()).filter(|&place| campers[place].group.as_ref() == Some(group));
        let members: Vec<_> = theirs.map(|place| groups.len() + place).collect();
        Row { label: format!("All of {group} ({})", members.len()), members, ..Row::plain(group) }
    };
    let children = campers.iter().map(child_row);
    groups.iter().map(whole_group).chain(children).collect()
}

/// Notes whether a command will need `--exact` to mean these very children.
pub fn note_whole_names(context: &mut Context, names: Vec<String>) -> Step<Vec<String>> {
    for name in &names {
        context.from_the_menus.needs_exact |= context.app.needs_exact(name)?;
    }
    Ok(names)
}

/// The names of any number of these rows.
pub fn pick_any(
    context: &mut Context,
    question: &str,
    rows: Vec<Row>,
    takes: Takes,
) -> Step<Vec<String>> {
    let mut picker = Picker::new(rows, takes);
    pick(context, &mut picker, question, "Name: ")?;
    note_whole_names(context, picker.chosen_names())
}

/// Choosing nobody backs out.
pub fn pick_several(context: &mut Context, question: &str, rows: Vec<Row>) -> Step<Vec<String>> {
    let names = pick_any(context, question, rows, Takes::Children)?;
    Some(names).filter(|names| !names.is_empty()).ok_or(Stop::Back)
}

pub fn pick_one(context: &mut Context, question: &str, rows: Vec<Row>) -> Step<String> {
    let mut names = pick_any(context, question, rows, Takes::OneChild)?;
    names.pop().ok_or(Stop::Back)
}

/// Any child, at camp or gone home.
pub fn find_child(context: &mut Context, question: &str) -> Step<String> {
    let mut campers = require_campers(context, Whom::Everyone)?;
    campers.sort_by_key(|camper| camper.archived);
    pick_one(context, question, campers.iter().map(child_row).collect::<Vec<_>>())
}

/// Some of the children at camp.
pub fn pick_children(context: &mut Context, question: &str) -> Step<Vec<String>> {
    let campers = require_campers(context, Whom::AtCamp)?;
    pick_several(context, question, rows_of(&campers))
}

type ReadNames = dyn Fn(&mut Context, &Ui, &str) -> Result<Vec<String>>;

/// Children who may be new.
pub struct AnyChildren<'a> {
    pub question: &'a str,
    pub prompt: &'a str,
    pub rows: Vec<Row>,
    /// Whether the first line of names is all of them, if they will do.
    pub is_one_line: bool,
    /// Whether words with no commas may be several children.
    pub may_be_several: bool,
    /// The names that some words mean, when they fit no row.
    pub read: &'a ReadNames,
    /// Whether the names will do. If not, they stay chosen and can be mended.
    pub check: &'a dyn Fn(&[String]) -> Result<()>,
}

impl AnyChildren<'_> {
    pub fn pick(self, context: &mut Context) -> Step<Vec<String>> {
        let roster: Vec<_> =
            self.rows.iter().filter(|row| row.members.is_empty()).cloned().collect();
        let mut picker = Picker::new(self.rows, Takes::AnyChildren);
        picker.is_one_line = self.is_one_line;
        let question = self.question;
        let prompt = self.prompt;
        let mut has_read_a_line = false;
        loop {
            let is_done = picker.is_one_line && has_read_a_line;
            let picked = match picker.go_on() {
                Some(picked) => picked,
                None if is_done && picker.remark.is_none() => Picked::Done,
                None => pick(context, &mut picker, question, prompt)?,
            };
            let picked = match picked {
                Picked::Unknown(typed) => {
                    match choose_a_reading(context, &typed, &roster, self.may_be_several) {
                        Ok(Reading::AsTyped) => Picked::Unknown(typed),
                        Ok(Reading::NewChild) => Picked::New(typed),
                        Ok(Reading::Camper(name)) => {
                            has_read_a_line = true;
                            picker.add(vec![name]);
                            continue;
                        }
                        Err(Stop::Back) => {
                            picker.retype(&typed);
                            continue;
                        }
                        Err(stop) => return Err(stop),
                    }
                }
                other => other,
            };
            let (read, typed) = match picked {
                Picked::Unknown(typed) => {
                    let ui = context.ui();
                    (context.answering(&ui, |context, ui| (self.read)(context, ui, &typed)), typed)
                }
                Picked::New(typed) => (context.app.free_name(&typed).map(|name| vec![name]), typed),
                Picked::Done if !picker.chosen.is_empty() => {
                    picker.is_one_line = false;
                    match (self.check)(&picker.chosen_names()) {
                        Ok(()) => return Ok(picker.chosen_names()),
                        Err(error) => (Err(error), String::new()),
                    }
                }
                Picked::Done | Picked::Back => return Err(Stop::Back),
            };
            has_read_a_line = true;
            match read {
                Ok(names) => picker.add(names),
                Err(error) if error.kind == Kind::Store => return Err(error.into()),
                Err(error) => {
                    picker.retype(&typed);
                    picker.remark = Some(error.to_string());
                }
            }
        }
    }
}
