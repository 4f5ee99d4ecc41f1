//! From typed names to the campers who sit down.

use std::collections::HashSet;

use super::lookup;
use super::possible_duplicates::PossibleDuplicate;
use crate::app::App;
use crate::command_line::CommandLine;
use crate::error::{Error, Result};
use crate::games::Slot;
use crate::names::{self, Name, Named};
use crate::session::Participant;
use crate::store::{self, Camper, Tx};
use crate::{limits, text};

/// Who is asked to the table.
#[derive(Clone, Debug, Default)]
pub struct TypedCampers {
    pub names: Vec<String>,
    pub group: Option<String>,
    pub without: Vec<String>,
    pub exactness: Exactness,
}

/// Who is asked to several tables. With no names and no groups, it is everyone at camp.
#[derive(Clone, Debug, Default)]
pub struct Crowd {
    pub names: Vec<String>,
    pub groups: Vec<String>,
    pub without: Vec<String>,
}

/// How a transcript that scorepad wrote keeps who played, in any store.
#[derive(Clone, Debug, Default)]
pub struct Exactness {
    /// Each name is a whole one.
    pub exact: bool,
    /// The names that stand for children who were removed.
    pub removed: Vec<String>,
}

/// A typed name that is not on the roster.
pub struct NewCamper {
    pub name: String,
    pub close: Vec<String>,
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
    /// The group as the roster spells it. With names to seat, it may be a new one.
    pub fn group(&self, tx: Tx) -> Result<Option<String>> {
        let spell = if self.names.is_empty() {
            lookup::known_group
        } else {
            lookup::group_spelling
        };
        self.group
            .as_deref()
            .map(|group| spell(tx, group))
            .transpose()
    }

    /// Everyone is looked up before anyone is added, so that Ana and Ana Silva can start together.
    pub fn find(&self, tx: Tx) -> Result<Vec<FoundCamper>> {
        limits::check_players(names::split_list(&self.names).len())?;
        let group = self.group(tx)?;
        let campers = match &group {
            Some(group) if names::split_list(&self.names).is_empty() => {
                at_camp(tx.campers_in(group)?)
            }
            _ => named(tx, &self.names, group.as_deref(), &self.exactness)?,
        };
        leave_out(campers, &self.without)
    }

    /// What to say about those who were found.
    pub fn remarks(&self, tx: Tx, found: &[FoundCamper]) -> Result<Vec<String>> {
        let mut said = remarks(tx, found, self.group.as_deref())?;
        if self.group.is_none() && !self.exactness.exact {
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

impl Crowd {
    /// The group in which names are looked up first, and which newcomers join.
    fn home_group(&self, tx: Tx) -> Result<Option<String>> {
        match &self.groups[..] {
            _ if self.names.is_empty() => Ok(None),
            [] => Ok(None),
            [group] => lookup::group_spelling(tx, group).map(Some),
            _ => Err(Error::input("Names go with one --group at most.")
                .hint("Name every child, or only groups. --without leaves a child out.")),
        }
    }

    pub fn find(&self, tx: Tx) -> Result<Vec<FoundCamper>> {
        if !self.names.is_empty() {
            let group = self.home_group(tx)?;
            let campers = named(tx, &self.names, group.as_deref(), &Exactness::default())?;
            return leave_out(campers, &self.without);
        }
        let mut groups = HashSet::new();
        for typed in &self.groups {
            groups.insert(names::key(&lookup::known_group(tx, typed)?));
        }
        let mut campers = tx.campers()?;
        if !groups.is_empty() {
            let is_asked = |group: &str| groups.contains(&names::key(group));
            campers.retain(|camper| camper.group.as_deref().is_some_and(is_asked));
        }
        leave_out(at_camp(campers), &self.without)
    }

    /// Everyone, with any newcomers added to the roster, and what to say about those.
    pub fn enrol(&self, tx: Tx) -> Result<(Vec<Camper>, Vec<String>)> {
        let (campers, group) = (self.find(tx)?, self.home_group(tx)?);
        let remarks = remarks(tx, &campers, group.as_deref())?;
        let mut enrolled = Vec::new();
        for found in campers {
            enrolled.extend(found.camper(tx, group.as_deref())?);
        }
        Ok((enrolled, remarks))
    }
}

pub fn at_camp(campers: Vec<Camper>) -> Vec<FoundCamper> {
    campers
        .into_iter()
        .filter(|camper| !camper.archived)
        .map(FoundCamper::Known)
        .collect()
}

pub fn named(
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

pub fn leave_out(campers: Vec<FoundCamper>, without: &[String]) -> Result<Vec<FoundCamper>> {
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

/// The newcomers among the guests, each with the roster names that theirs is close to.
pub fn new_campers(tx: Tx, campers: &[FoundCamper]) -> Result<Vec<NewCamper>> {
    if !campers.iter().any(FoundCamper::is_new) {
        return Ok(Vec::new());
    }
    let mut roster = tx.campers()?;
    // Two who sit at one table are two children.
    roster.retain(|camper| campers.iter().all(|found| found.name() != camper.name));
    let new_camper = |found: &FoundCamper| {
        let close = names::close_to(found.name(), roster.iter().map(Named::name));
        NewCamper {
            name: found.name().to_owned(),
            close: close.into_iter().map(Into::into).collect(),
        }
    };
    Ok(campers
        .iter()
        .filter(|found| found.is_new())
        .map(new_camper)
        .collect())
}

/// What to say about those whom seating these guests adds to the roster, or brings back.
pub fn remarks(tx: Tx, campers: &[FoundCamper], group: Option<&str>) -> Result<Vec<String>> {
    let (new_campers, mut remarks) = (new_campers(tx, campers)?, Vec::new());
    if !new_campers.is_empty() {
        let names = text::listed(new_campers.iter().map(|new_camper| &new_camper.name), "and");
        let group = group
            .map(|group| format!(", in the group {group}"))
            .unwrap_or_default();
        remarks.push(format!("New on the roster{group}: {names}."));
    }
    for NewCamper { name, close } in &new_campers {
        if let Some(likeliest) = close.first() {
            let close = text::listed(close, "or");
            let merge = PossibleDuplicate(name.clone(), likeliest.clone()).merge_command();
            remarks.push(format!("If {name} is really {close}, type `{merge}`."));
        }
    }
    for found in campers {
        if let FoundCamper::Known(Camper {
            name,
            archived: true,
            ..
        }) = found
        {
            remarks.push(format!("{name} had gone home, and is back on the roster. If this is another child, `reseat` gives them the seat."));
        }
    }
    Ok(remarks)
}

impl App {
    /// The names to ask about before they are added. There are none until there is a roster.
    pub fn new_campers(&mut self, campers: &TypedCampers) -> Result<Vec<NewCamper>> {
        self.store.read(|tx| {
            if tx.campers()?.is_empty() {
                Ok(Vec::new())
            } else {
                new_campers(tx, &campers.find(tx)?)
            }
        })
    }

    /// The names in a list of words, of which two or more may be one camper's.
    pub fn names_in(&mut self, words: &[String]) -> Result<Vec<String>> {
        self.store.read(|tx| lookup::names_in(tx, words))
    }

    /// The guests' names as the roster has them, without adding anybody.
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
