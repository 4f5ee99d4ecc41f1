//! Asking for children and for groups.

use super::choose::{ask_optional, choose, find, tick};
use super::step::{Step, Stop};
use crate::cli::command::Context;
use crate::error::Error;
use crate::input::tokens;
use crate::names;
use crate::store::Camper;

/// "Robert Nutter (Bob), Otters", so that any of the three finds him.
pub fn label(camper: &Camper) -> String {
    let nickname = camper
        .nickname
        .iter()
        .map(|nickname| format!(" ({nickname})"));
    let group = camper.group.iter().map(|group| format!(", {group}"));
    [camper.name.clone()]
        .into_iter()
        .chain(nickname)
        .chain(group)
        .collect()
}

pub fn choices<'a>(campers: impl IntoIterator<Item = &'a Camper>) -> Vec<(String, String)> {
    campers
        .into_iter()
        .map(|camper| (label(camper), camper.name.clone()))
        .collect()
}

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

/// Any child, at camp or gone home.
pub fn find_child(context: &mut Context, question: &str) -> Step<String> {
    let campers = require_campers(context, true)?;
    find(context, question, choices(&campers))
}

/// Some of the children at camp.
pub fn tick_children(context: &mut Context, question: &str) -> Step<Vec<String>> {
    let campers = require_campers(context, false)?;
    tick(context, question, choices(&campers), false)
}

/// The words of a typed list of names.
pub fn type_names(context: &mut Context, question: &str) -> Step<Vec<String>> {
    let roster = context.app.players(None, false)?;
    let known = roster.into_iter().map(|camper| camper.name).collect();
    let typed = ask_optional(context, question, known)?.unwrap_or_default();
    Some(tokens::split(&typed))
        .filter(|words| !words.is_empty())
        .ok_or(Stop::Back)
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
