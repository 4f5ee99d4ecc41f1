//! Finding campers and groups on the roster by what was typed.

use std::collections::HashMap;

use crate::error::{Error, Result};
use crate::names::{self, Name, Reach};
use crate::store::{Camper, Tx};
use crate::text;

/// The most words that a name typed without quotes or commas can have.
pub const LONGEST_NAME: usize = 4;

fn only(typed: &str, found: &[&Camper]) -> Result<Option<Camper>> {
    match found {
        [] => Ok(None),
        [camper] => Ok(Some((*camper).clone())),
        several => Err(names::unclear(
            typed,
            several.iter().map(|camper| camper.name.as_str()),
        )),
    }
}

/// The camper to seat for a typed name, looking in one group first. Someone who has gone home is
/// found only by their whole name, and only if it means nobody who is here.
pub fn to_seat(tx: Tx, typed: &str, group: Option<&str>) -> Result<Option<Camper>> {
    let is_in_group = |camper: &Camper| group.is_none() || camper.group.as_deref() == group;
    if let Some(camper) = tx
        .camper_named(typed)?
        .filter(|camper| !camper.archived && is_in_group(camper))
    {
        return Ok(Some(camper));
    }
    let (gone, here): (Vec<Camper>, Vec<Camper>) = tx
        .campers_like(typed)?
        .into_iter()
        .partition(|camper| camper.archived);
    let in_group: Vec<Camper> = here
        .iter()
        .filter(|camper| is_in_group(camper))
        .cloned()
        .collect();
    // A first name may be anyone's, but two words that are someone's whole name are theirs.
    let surely_gone = if names::is_one_word(typed) {
        &[][..]
    } else {
        &gone
    };
    let searches = [
        (&in_group[..], Reach::WholeName),
        (surely_gone, Reach::WholeName),
        (&in_group, Reach::Everyday),
        (&here, Reach::Everyday),
        (&gone, Reach::WholeName),
    ];
    for (campers, reach) in searches {
        if let Some(camper) = only(typed, &names::on_roster(typed, campers, reach))? {
            return Ok(Some(camper));
        }
    }
    // The first of two namesakes may have no label, though it is natural to type one.
    let has_that_label = |camper: &&Camper| {
        let name = Name::new(&camper.name)
            .ok()
            .filter(|_| camper.group.is_some());
        let labelled = name.and_then(|name| name.labelled(camper.group.as_deref(), false).next());
        labelled.is_some_and(|labelled| names::key(labelled.as_str()) == names::key(typed))
    };
    if let Some(camper) = here.iter().find(has_that_label) {
        return Ok(Some(camper.clone()));
    }
    match text::without_full_stop(typed) {
        shorter if shorter.len() < typed.len() => to_seat(tx, shorter, group),
        _ => Ok(None),
    }
}

/// The one camper whom a typed name means, whether or not they have gone home.
pub fn camper(tx: Tx, typed: &str, group: Option<&str>) -> Result<Camper> {
    let whole = tx
        .camper_named(typed)?
        .filter(|camper| camper.archived && group.is_none());
    if let Some(camper) = whole {
        return Ok(camper);
    }
    match to_seat(tx, Name::new(typed)?.as_str(), group)? {
        Some(camper) => Ok(camper),
        None => among(tx, typed, &tx.campers_like(typed)?, Reach::Everyday),
    }
}

/// For what is hard to take back, so a nickname or an initial will not do.
pub fn strictly(tx: Tx, typed: &str) -> Result<Camper> {
    among(tx, typed, &tx.campers_like(typed)?, Reach::FirstName)
}

/// The one out of these campers whom a typed name means.
pub fn among(tx: Tx, typed: &str, campers: &[Camper], reach: Reach) -> Result<Camper> {
    if let Some(camper) = only(typed, &names::on_roster(typed, campers, reach))? {
        return Ok(camper);
    }
    let roster = tx.campers()?;
    let mut close: Vec<&str> = names::on_roster(typed, &roster, Reach::Everyday)
        .iter()
        .map(|camper| camper.name.as_str())
        .collect();
    if close.is_empty() {
        close = names::close_to(typed, roster.iter().map(|camper| camper.name.as_str()));
    }
    let hint = if close.is_empty() {
        "`players` lists everyone.".to_owned()
    } else {
        format!("Did you mean {}?", text::listed(close, "or"))
    };
    Err(Error::input(format!(
        "Nobody on the roster is called {}.",
        text::quoted(typed)
    ))
    .hint(hint))
}

/// The names in a list. With no commas each word is one, but for words that together mean a camper,
/// so that `Ana Ruiz` and `Liam W` make no children called Ruiz and W.
pub fn names_in(tx: Tx, words: &[String]) -> Result<Vec<String>> {
    let mut typed = names::split_list(words);
    if names::has_commas(words) {
        return Ok(typed);
    }
    let mut start = 0;
    while start < typed.len() {
        for end in (start + 2..=typed.len().min(start + LONGEST_NAME)).rev() {
            if is_one_name(tx, &typed[start..end])? {
                let whole = typed[start..end].join(" ");
                typed.splice(start..end, [whole]);
                break;
            }
        }
        start += 1;
    }
    Ok(typed)
}

fn is_one_name(tx: Tx, words: &[String]) -> Result<bool> {
    let means_someone = |typed: &str| -> Result<bool> {
        let mut alike = tx.campers_like(typed)?;
        let is_whole = !names::on_roster(typed, &alike, Reach::WholeName).is_empty();
        alike.retain(|camper| !camper.archived);
        Ok(is_whole || !names::on_roster(typed, &alike, Reach::Everyday).is_empty())
    };
    let (whole, last) = (words.join(" "), &words[words.len() - 1]);
    let is_known = means_someone(&whole)?
        || (whole.ends_with('.') && means_someone(text::without_full_stop(&whole))?);
    Ok(is_known && !means_someone(text::without_full_stop(last))?)
}

/// An existing group's own spelling, or else the typed one.
pub fn group_spelling(tx: Tx, typed: &str) -> Result<String> {
    GroupSpellings::of(tx)?.spell(typed)
}

pub fn known_group(tx: Tx, typed: &str) -> Result<String> {
    let (group, groups) = (group_spelling(tx, typed)?, tx.groups()?);
    if groups.contains(&group) {
        return Ok(group);
    }
    let hint = if groups.is_empty() {
        "Put campers in a group with `players add Ana Ben --group Otters`.".to_owned()
    } else {
        format!("The groups are {}.", text::listed(groups, "and"))
    };
    Err(Error::input(format!(
        "No camper is in a group called {}.",
        text::quoted(typed)
    ))
    .hint(hint))
}

/// How this file spells each group. The first spelling of a new one stands.
pub struct GroupSpellings(HashMap<String, String>);

impl GroupSpellings {
    pub fn of(tx: Tx) -> Result<GroupSpellings> {
        Ok(GroupSpellings(
            tx.groups()?
                .into_iter()
                .map(|group| (names::key(&group), group))
                .collect(),
        ))
    }

    pub fn spell(&mut self, typed: &str) -> Result<String> {
        let typed = names::group(typed)?;
        Ok(self.0.entry(names::key(&typed)).or_insert(typed).clone())
    }

    pub fn spell_any(&mut self, typed: Option<&str>) -> Result<Option<String>> {
        typed.map(|typed| self.spell(typed)).transpose()
    }
}
