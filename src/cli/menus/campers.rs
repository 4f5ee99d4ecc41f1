//! Asking for children and for groups.

use super::choose::{choose, pick};
use super::picker::{Picked, Picker, Row, Takes};
use super::step::{Step, Stop};
use crate::cli::command::Context;
use crate::error::{Error, Kind, Result};
use crate::names;
use crate::store::Camper;

pub fn groups_of(campers: &[Camper]) -> Vec<String> {
    let mut groups: Vec<String> = campers
        .iter()
        .filter_map(|camper| camper.group.clone())
        .collect();
    groups.sort_by_cached_key(|group| names::sort_key(group));
    groups.dedup();
    groups
}

/// Refused if there is nobody.
pub fn require_campers(context: &mut Context, with_those_gone_home: bool) -> Step<Vec<Camper>> {
    let campers = context.app.players(None, with_those_gone_home)?;
    if campers.is_empty() {
        let hint = "The roster's menu loads the office's list, or adds children by name.";
        return Err(Error::refused("Nobody is on the roster.").hint(hint).into());
    }
    Ok(campers)
}

/// One group, or `None` for `otherwise`. With no groups there is nothing to ask.
pub fn choose_group(
    context: &mut Context,
    question: &str,
    otherwise: &str,
) -> Step<Option<String>> {
    let groups = groups_of(&context.app.players(None, false)?);
    if groups.is_empty() {
        return Ok(None);
    }
    let groups = groups.into_iter().map(|group| (group.clone(), Some(group)));
    choose(
        context,
        question,
        [(otherwise.to_owned(), None)].into_iter().chain(groups),
    )
}

/// A row for each child, and with `with_groups` one for each of their groups, which come first.
pub fn rows_of(campers: &[Camper], with_groups: bool) -> Vec<Row> {
    let groups = if with_groups {
        groups_of(campers)
    } else {
        Vec::new()
    };
    let whole_group = |group: &String| {
        let is_in_it = |&place: &usize| campers[place].group.as_ref() == Some(group);
        let members = Vec::from_iter(
            (0..campers.len())
                .filter(is_in_it)
                .map(|place| groups.len() + place),
        );
        Row {
            label: format!("All of {group} ({})", members.len()),
            members,
            ..Row::plain(group)
        }
    };
    let child = |camper: &Camper| {
        let called = camper
            .nickname
            .as_ref()
            .map(|nickname| format!(", called {nickname}"));
        Row {
            label: camper.described() + &called.unwrap_or_default(),
            nickname: camper.nickname.clone(),
            group: camper.group.clone(),
            has_gone_home: camper.archived,
            ..Row::plain(&camper.name)
        }
    };
    groups
        .iter()
        .map(whole_group)
        .chain(campers.iter().map(child))
        .collect()
}

/// Notes whether a command will need `--exact` to mean these very children.
pub fn note_whole_names(context: &mut Context, names: Vec<String>) -> Step<Vec<String>> {
    for name in &names {
        context.needs_exact = context.needs_exact || context.app.needs_exact(name)?;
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
    pick(context, &mut picker, question, "Name: ", false)?;
    note_whole_names(context, picker.chosen_names())
}

/// Choosing nobody backs out.
pub fn pick_several(context: &mut Context, question: &str, rows: Vec<Row>) -> Step<Vec<String>> {
    Some(pick_any(context, question, rows, Takes::Children)?)
        .filter(|names| !names.is_empty())
        .ok_or(Stop::Back)
}

pub fn pick_one(context: &mut Context, question: &str, rows: Vec<Row>) -> Step<String> {
    pick_any(context, question, rows, Takes::OneChild)?
        .pop()
        .ok_or(Stop::Back)
}

/// Any child, at camp or gone home.
pub fn find_child(context: &mut Context, question: &str) -> Step<String> {
    let mut campers = require_campers(context, true)?;
    campers.sort_by_key(|camper| camper.archived);
    pick_one(context, question, rows_of(&campers, false))
}

/// Some of the children at camp.
pub fn pick_children(context: &mut Context, question: &str) -> Step<Vec<String>> {
    let campers = require_campers(context, false)?;
    pick_several(context, question, rows_of(&campers, true))
}

/// Children who may be new.
pub struct AnyChildren<'a> {
    pub question: &'a str,
    pub prompt: &'a str,
    pub rows: Vec<Row>,
    /// Whether the first line of names is all of them.
    pub is_one_line: bool,
    /// The names that some words mean, when they fit no row.
    pub read: &'a dyn Fn(&mut Context, &str) -> Result<Vec<String>>,
    /// Whether the names will do. If not, they stay chosen and can be mended.
    pub check: &'a dyn Fn(&[String]) -> Result<()>,
}

impl AnyChildren<'_> {
    pub fn pick(self, context: &mut Context) -> Step<Vec<String>> {
        let mut picker = Picker::new(self.rows, Takes::AnyChildren);
        let mut has_read_a_line = false;
        loop {
            let picked = match picker.go_on() {
                Some(picked) => picked,
                None if self.is_one_line && has_read_a_line && picker.remark.is_none() => {
                    Picked::Done
                }
                None => pick(
                    context,
                    &mut picker,
                    self.question,
                    self.prompt,
                    self.is_one_line,
                )?,
            };
            let (typed, read) = match picked {
                Picked::Unknown(typed) => {
                    let read = context.answering(|context| (self.read)(context, &typed));
                    (typed, read)
                }
                Picked::New(typed) => {
                    let read = context.app.free_name(&typed).map(|name| vec![name]);
                    (typed, read)
                }
                Picked::Done if !picker.chosen.is_empty() => {
                    match (self.check)(&picker.chosen_names()) {
                        Ok(()) => return Ok(picker.chosen_names()),
                        Err(error) => (String::new(), Err(error)),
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
