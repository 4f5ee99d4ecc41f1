//! Bringing the office's list into the roster.

use std::collections::{HashMap, HashSet};

use super::App;
use crate::error::Result;
use crate::input::roster::{self, Child};
use crate::names;
use crate::store::{self, Camper, Tx};

#[derive(Debug, Default)]
pub struct RosterChanges {
    pub added: Vec<Camper>,
    /// Each with the group that they were in before.
    pub moved: Vec<(Camper, Option<String>)>,
    pub unchanged: usize,
    /// Each added name that differs only by accents from one that was there.
    pub lookalikes: Vec<(String, String)>,
}

/// The camper that a listed child already is. A shared name may have gained or lost its
/// label since the last list: Emma of the Otters is Emma (Otters).
fn already_here(tx: Tx, child: &Child, listed: &HashSet<String>) -> Result<Option<Camper>> {
    if let Some(camper) = tx.camper_named(child.name.as_str())? {
        return Ok(Some(camper));
    }
    let Some(group) = child.group.as_deref() else { return Ok(None) };
    let other_name =
        child.shared_name.clone().or_else(|| roster::labelled(&child.name, Some(group), None).ok());
    let Some(other_name) = other_name.filter(|name| !listed.contains(&names::key(name.as_str()))) else {
        return Ok(None);
    };
    let in_that_group = |camper: &Camper| camper.group.as_deref().map(names::key) == Some(names::key(group));
    Ok(tx.camper_named(other_name.as_str())?.filter(in_that_group))
}

/// Where two Emmas are listed and just one is not where she was, that one has changed cabins.
fn namesake_who_moved(
    tx: Tx,
    child: &Child,
    children: &[Child],
    listed: &HashSet<String>,
) -> Result<Option<Camper>> {
    let Some(shared) = &child.shared_name else { return Ok(None) };
    let (alike, labelled) = (tx.campers_like(shared.as_str())?, format!("{} (", names::key(shared.as_str())));
    let is_unlisted = |camper: &&Camper| {
        Some(names::key(&camper.name)).is_some_and(|key| key.starts_with(&labelled) && !listed.contains(&key))
    };
    let [moved] = alike.iter().filter(is_unlisted).collect::<Vec<_>>()[..] else { return Ok(None) };
    let is_unknown = |other: &&Child| {
        other.shared_name == child.shared_name
            && !alike.iter().any(|camper| camper.name == other.name.as_str())
    };
    if children.iter().filter(is_unknown).count() > 1 {
        return Ok(None);
    }
    tx.rename_camper(moved.id, &child.name)?;
    Ok(Some(Camper { name: child.name.to_string(), ..moved.clone() }))
}

impl App {
    /// `group` overrides the groups that the list gives.
    pub fn import_roster(&mut self, children: &[Child], group: Option<&str>) -> Result<RosterChanges> {
        let group = group.map(names::group).transpose()?;
        self.store.write_once(|tx| {
            let mut spellings: HashMap<String, String> =
                tx.groups()?.into_iter().map(|group| (names::key(&group), group)).collect();
            let listed: HashSet<String> =
                children.iter().map(|child| names::key(child.name.as_str())).collect();
            let mut changes = RosterChanges::default();
            let mut matched = HashSet::new();
            for child in children {
                let group = group.as_ref().or(child.group.as_ref());
                let group = group
                    .map(|group| spellings.entry(names::key(group)).or_insert_with(|| group.clone()).clone());
                let known = already_here(tx, child, &listed)?.filter(|camper| matched.insert(camper.id));
                match (
                    known.map_or_else(
                        || namesake_who_moved(tx, child, children, &listed),
                        |known| Ok(Some(known)),
                    )?,
                    group,
                ) {
                    (None, group) => {
                        let name = child.name.as_str();
                        let alike = tx
                            .campers_like(name)?
                            .into_iter()
                            .find(|camper| names::loose(&camper.name) == names::loose(name));
                        changes.lookalikes.extend(alike.map(|camper| (name.to_owned(), camper.name)));
                        changes.added.push(tx.add_camper(store::new_uid(), &child.name, group.as_deref())?);
                    }
                    (Some(camper), Some(group)) if camper.group.as_ref() != Some(&group) => {
                        tx.move_camper(camper.id, &group)?;
                        changes.moved.push((Camper { group: Some(group), ..camper.clone() }, camper.group));
                    }
                    (Some(_), _) => changes.unchanged += 1,
                }
            }
            Ok(changes)
        })
    }
}
