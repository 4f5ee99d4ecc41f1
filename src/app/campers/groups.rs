//! Finding a group by what was typed.

use std::collections::HashMap;

use crate::advice::Advice;
use crate::error::{Error, Result};
use crate::message::Message;
use crate::store::Tx;
use crate::{names, text};

/// An existing group's own spelling, or else the typed one.
pub fn group_spelling(tx: Tx, typed: &str) -> Result<String> {
    GroupSpellings::of(tx)?.spell(typed)
}

pub fn known_group(tx: Tx, typed: &str) -> Result<String> {
    let group = group_spelling(tx, typed)?;
    let groups = tx.groups()?;
    if groups.contains(&group) {
        return Ok(group);
    }
    let hint = if groups.is_empty() {
        Message::from(Advice::ending(
            "Put campers in a group with",
            "players add Ana Ben --group Otters",
        ))
    } else {
        format!("The groups are {}.", text::listed(groups, "and")).into()
    };
    let typed = text::quoted(typed);
    Err(Error::input(format!("No camper is in a group called {typed}.")).hint(hint))
}

/// How this file spells each group. The first spelling of a new one stands.
pub struct GroupSpellings(HashMap<String, String>);

impl GroupSpellings {
    pub fn of(tx: Tx) -> Result<GroupSpellings> {
        let keyed = tx.groups()?.into_iter().map(|group| (names::key(&group), group));
        Ok(GroupSpellings(keyed.collect()))
    }

    pub fn spell(&mut self, typed: &str) -> Result<String> {
        let typed = names::group(typed)?;
        Ok(self.0.entry(names::key(&typed)).or_insert(typed).clone())
    }

    pub fn spell_any(&mut self, typed: Option<&str>) -> Result<Option<String>> {
        typed.map(|typed| self.spell(typed)).transpose()
    }
}
