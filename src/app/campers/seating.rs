//! From typed names to the campers who sit down.

use std::collections::HashSet;

use super::lookup;
use super::possible_duplicates::PossibleDuplicate;
use crate::app::App;
use crate::command_line::CommandLine;
use crate::error::{Error, Result};
use crate::games::Slot;
use crate::names::{self, Name, Named};
use crate::question::{self, Reply};
use crate::session::Participant;
use crate::store::{self, Camper, Tx};
use crate::text;

/// Who is asked to play: the names, or else whole groups.
#[derive(Clone, Debug, Default)]
pub struct TypedCampers {
    pub names: Vec<String>,
    /// With names, the one to look them up in first, and for newcomers to join.
    pub groups: Vec<String>,
    pub without: Vec<String>,
    pub exactness: Exactness,
}

/// How a transcript that scorepad wrote keeps who played, in any store.
#[derive(Clone, Debug, Default)]
pub struct Exactness {
    /// Each name is a whole one.
    pub exact: bool,
    /// The names that stand for children who were removed.
    pub removed: Vec<String>,
}

#[derive(Clone)]
pub enum FoundCamper {
    Known(Camper),
    New(Name),
    Removed(Name),
}

impl Named for FoundCamper {
    fn name(&self) -> &str {
        match self {
            FoundCamper::Known(camper) => &camper.name,
            FoundCamper::New(name) | FoundCamper::Removed(name) => name.as_str(),
        }
    }

    fn nickname(&self) -> Option<&str> {
        match self {
            FoundCamper::Known(camper) => camper.nickname(),
            FoundCamper::New(_) | FoundCamper::Removed(_) => None,
        }
    }
}

impl FoundCamper {
    /// The roster's camper for a typed name, looking in one group first, or else a newcomer.
    pub fn find(tx: Tx, typed: &str, group: Option<&str>, how: &Exactness) -> Result<FoundCamper> {
        let name = Name::new(typed)?;
        if how.removed.iter().any(|removed| removed == typed) {
            return Ok(FoundCamper::Removed(name));
        }
        if how.exact {
            return Ok(tx
                .camper_named(typed)?
                .map_or(FoundCamper::New(name), FoundCamper::Known));
        }
        Ok(match lookup::to_seat(tx, name.as_str(), group)? {
            Some(camper) => FoundCamper::Known(camper),
            None => FoundCamper::New(Name::new(text::without_full_stop(name.as_str()))?),
        })
    }

    pub fn is_new(&self) -> bool {
        matches!(self, FoundCamper::New(_))
    }

    /// Adds a newcomer to the roster, or brings back someone who had gone home.
    fn camper(self, tx: Tx, group: Option<&str>) -> Result<Option<Camper>> {
        Ok(match self {
            FoundCamper::Known(mut camper) => {
                if camper.archived {
                    camper.archived = false;
                    tx.update_camper(&camper)?;
                }
                Some(camper)
            }
            FoundCamper::New(name) => Some(tx.add_camper(store::new_uid(), &name, group)?),
            FoundCamper::Removed(_) => None,
        })
    }

    pub fn enrol(self, tx: Tx, group: Option<&str>, slot: Slot) -> Result<Participant> {
        Ok(match self.camper(tx, group)? {
            Some(camper) => camper.participant(),
            None => Participant::removed(slot),
        })
    }
}

impl TypedCampers {
    pub fn named(names: Vec<String>) -> TypedCampers {
        TypedCampers {
            names,
            ..TypedCampers::default()
        }
    }

    /// The group that goes with the names, as the roster spells it. It may be a new one.
    pub fn group(&self, tx: Tx) -> Result<Option<String>> {
        match &self.groups[..] {
            [group] => lookup::group_spelling(tx, group).map(Some),
            [_, _, ..] if !self.names.is_empty() => {
                Err(Error::input("Names go with one --group at most.")
                    .hint("Name every child, or only groups. --without leaves a child out."))
            }
            _ => Ok(None),
        }
    }

    /// Everyone is looked up before anyone is added, so that Ana and Ana Silva can start together.
    pub fn find(&self, tx: Tx) -> Result<Vec<FoundCamper>> {
        if !names::split_list(&self.names).is_empty() {
            let campers = named(tx, &self.names, self.group(tx)?.as_deref(), &self.exactness)?;
            return leave_out(campers, &self.without);
        }
        let mut groups = HashSet::new();
        for typed in &self.groups {
            groups.insert(names::key(&lookup::known_group(tx, typed)?));
        }
        let mut campers = tx.campers()?;
        campers.retain(|camper| {
            camper
                .group
                .as_deref()
                .is_some_and(|it| groups.contains(&names::key(it)))
        });
        leave_out(at_camp(campers), &self.without)
    }

    /// For several tables, where naming nobody means everyone at camp. Adds any newcomers to the
    /// roster, and gives what to say about those.
    pub fn enrol(&self, tx: Tx) -> Result<(Vec<Camper>, Vec<String>)> {
        let campers = if self.names.is_empty() && self.groups.is_empty() {
            leave_out(at_camp(tx.campers()?), &self.without)?
        } else {
            self.find(tx)?
        };
        let group = self.group(tx)?;
        let remarks = confirm_newcomers(tx, &campers, group.as_deref())?;
        let mut enrolled = Vec::new();
        for found in campers {
            enrolled.extend(found.camper(tx, group.as_deref())?);
        }
        Ok((enrolled, remarks))
    }

    /// What to say about those who were found.
    pub fn remarks(&self, tx: Tx, found: &[FoundCamper]) -> Result<Vec<String>> {
        let mut said = confirm_newcomers(tx, found, self.group(tx)?.as_deref())?;
        if self.groups.is_empty() && !self.exactness.exact {
            for one in found {
                said.extend(remark_on_namesakes(tx, one, found)?);
            }
        }
        Ok(said)
    }
}

/// A plain "Tilda" is one child's whole name, even with a Tilda (Bears) at camp.
fn remark_on_namesakes(
    tx: Tx,
    found: &FoundCamper,
    table: &[FoundCamper],
) -> Result<Option<String>> {
    let FoundCamper::Known(Camper { name, group, .. }) = found else {
        return Ok(None);
    };
    let is_a_namesake_elsewhere = |other: &Camper| {
        !other.archived
            && names::key(names::unlabelled(&other.name)) == names::key(name)
            && table.iter().all(|seated| seated.name() != other.name)
    };
    let namesake = tx
        .campers_like(name)?
        .into_iter()
        .find(is_a_namesake_elsewhere);
    Ok(namesake.map(|Camper { name: other, .. }| {
        let which = group
            .as_ref()
            .map_or("with no group".to_owned(), |group| format!("in {group}"));
        let reseat = CommandLine::new("reseat").words([name, &other]);
        format!("{name} is the one {which}. If it was {other}, type `{reseat}`.")
    }))
}

fn at_camp(campers: Vec<Camper>) -> Vec<FoundCamper> {
    campers
        .into_iter()
        .filter(|camper| !camper.archived)
        .map(FoundCamper::Known)
        .collect()
}

fn named(
    tx: Tx,
    words: &[String],
    group: Option<&str>,
    how: &Exactness,
) -> Result<Vec<FoundCamper>> {
    let mut campers = Vec::new();
    let mut keys = HashSet::new();
    for typed in lookup::names_in(tx, words)? {
        let found = FoundCamper::find(tx, &typed, group, how)?;
        if !keys.insert(names::key(found.name())) {
            return Err(Error::input(format!("{} is listed twice.", found.name()))
                .hint("Tell two children apart with a last name or an initial: Emma T, Emma L"));
        }
        campers.push(found);
    }
    Ok(campers)
}

fn leave_out(campers: Vec<FoundCamper>, without: &[String]) -> Result<Vec<FoundCamper>> {
    let mut absent = Vec::new();
    for list in without {
        for typed in names::split_list(std::slice::from_ref(list)) {
            absent.push(names::one_player(&typed, &campers)?);
        }
    }
    let present = campers
        .into_iter()
        .enumerate()
        .filter(|(place, _)| !absent.contains(place));
    Ok(present.map(|(_, found)| found).collect())
}

/// Asks before a name joins a roster, since it may be mistyped. Gives what to say about those who
/// are added, or brought back.
pub fn confirm_newcomers(
    tx: Tx,
    campers: &[FoundCamper],
    group: Option<&str>,
) -> Result<Vec<String>> {
    let new = Vec::from_iter(campers.iter().filter(|it| it.is_new()).map(Named::name));
    let mut remarks = Vec::new();
    if !new.is_empty() {
        let group = group
            .map(|group| format!(", in the group {group}"))
            .unwrap_or_default();
        remarks.push(format!(
            "New on the roster{group}: {}.",
            text::listed(&new, "and")
        ));
        // Two who sit at one table are two children.
        let roster = tx.campers()?;
        let others = || {
            roster
                .iter()
                .map(Named::name)
                .filter(|&name| campers.iter().all(|found| found.name() != name))
        };
        let mut described = Vec::new();
        for name in new {
            let close = names::close_to(name, others());
            let Some(&likeliest) = close.first() else {
                described.push(name.to_owned());
                continue;
            };
            described.push(format!("{name} (close to {})", text::listed(&close, "and")));
            let merge = PossibleDuplicate(name.to_owned(), likeliest.to_owned()).merge_command();
            remarks.push(format!(
                "If {name} is really {}, type `{merge}`.",
                text::listed(close, "or")
            ));
        }
        let question = format!(
            "Not on the roster: {}. Add as new?",
            text::listed(described, "and")
        );
        // Enter must not split a child in two.
        if !roster.is_empty()
            && matches!(
                question::confirm(&question, remarks.len() == 1)?,
                Reply::No | Reply::BackedOut
            )
        {
            return Err(question::declined("Nobody was added.")
                .hint("Type it again with the roster's spelling. `players` lists everyone."));
        }
    }
    for found in campers {
        if let FoundCamper::Known(camper) = found
            && camper.archived
        {
            remarks.push(format!(
                "{} had gone home, and is back on the roster. If this is another child, \
                 `reseat` gives them the seat.",
                camper.name
            ));
        }
    }
    Ok(remarks)
}

impl App {
    /// The names in a list of words, of which two or more may be one camper's.
    pub fn names_in(&mut self, words: &[String]) -> Result<Vec<String>> {
        self.store.read(|tx| lookup::names_in(tx, words))
    }

    /// The players' names as the roster has them, without adding anybody.
    pub fn names_of(&mut self, campers: &TypedCampers) -> Result<Vec<String>> {
        self.store.read(|tx| {
            Ok(campers
                .find(tx)?
                .iter()
                .map(|found| found.name().to_owned())
                .collect())
        })
    }
}
