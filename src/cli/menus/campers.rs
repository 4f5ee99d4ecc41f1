//! Asking for children and for groups.

use super::{Step, Stop};
use crate::cli::Context;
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

impl Context {
    /// Refused if there is nobody.
    pub(super) fn campers(&mut self, with_those_gone_home: bool) -> Step<Vec<Camper>> {
        let campers = self.app.players(None, with_those_gone_home)?;
        if campers.is_empty() {
            let hint = "The roster's menu loads the office's list, or adds children by name.";
            return Err(Error::refused("Nobody is on the roster.").hint(hint).into());
        }
        Ok(campers)
    }

    /// Any child, at camp or gone home.
    pub(super) fn find_child(&mut self, question: &str) -> Step<String> {
        let campers = self.campers(true)?;
        self.find(question, choices(&campers))
    }

    /// Some of the children at camp.
    pub(super) fn tick_children(&mut self, question: &str) -> Step<Vec<String>> {
        let campers = self.campers(false)?;
        self.tick(question, choices(&campers), false)
    }

    /// The words of a typed list of names.
    pub(super) fn type_names(&mut self, question: &str) -> Step<Vec<String>> {
        let roster = self.app.players(None, false)?;
        let known = roster.into_iter().map(|camper| camper.name).collect();
        let typed = self.ask_optional(question, known)?.unwrap_or_default();
        Some(tokens::split(&typed))
            .filter(|words| !words.is_empty())
            .ok_or(Stop::Back)
    }

    /// One group, or `None` for `otherwise`. With no groups there is nothing to ask.
    pub(super) fn choose_group(&mut self, question: &str, otherwise: &str) -> Step<Option<String>> {
        let groups = groups_of(&self.app.players(None, false)?);
        if groups.is_empty() {
            return Ok(None);
        }
        let groups = groups.into_iter().map(|group| (group.clone(), Some(group)));
        self.choose(
            question,
            [(otherwise.to_owned(), None)].into_iter().chain(groups),
        )
    }
}
