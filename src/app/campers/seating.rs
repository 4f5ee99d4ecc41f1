//! From typed names to the campers who sit down.

use std::collections::HashSet;

use super::possible_duplicates::PossibleDuplicate;
use crate::app::App;
use crate::app::campers::groups::{group_spelling, known_group};
use crate::app::campers::lookup::{Purpose, Search};
use crate::command_line::CommandLine;
use crate::error::{Error, Result};
use crate::games::Slot;
use crate::names::{self, Name, Named};
use crate::session::Participant;
use crate::store::{Camper, Tx};
use crate::{question, text};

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
#[derive(Clone, Debug)]
pub struct Exactness {
    /// Each name is a whole one.
    pub exact: bool,
    /// The names that stand for children who were removed.
    pub removed: Vec<String>,
}

impl Default for Exactness {
    fn default() -> Exactness {
        Exactness { exact: question::names_are_whole(), removed: Vec::new() }
    }
}

impl Exactness {
    pub fn search<'a>(&self, group: Option<&'a str>) -> Search<'a> {
        Search { exact: self.exact, ..Search::of(Purpose::Seating, group) }
    }

    /// The one child whom a name means.
    pub fn find(&self, tx: Tx, typed: &str) -> Result<FoundCamper> {
        FoundCamper::find(tx, typed, self.search(None), &self.removed)
    }
}

#[derive(Clone)]
pub enum FoundCamper {
    Known(Camper),
    New {
        name: Name,
        /// The counselor has said that this is a new child.
        is_confirmed: bool,
    },
    Removed(Name),
}

impl Named for FoundCamper {
    fn name(&self) -> &str {
        match self {
            FoundCamper::Known(camper) => &camper.name,
            FoundCamper::New { name, .. } | FoundCamper::Removed(name) => name.as_str(),
        }
    }

    fn nickname(&self) -> Option<&str> {
        self.known()?.nickname()
    }

    fn group(&self) -> Option<&str> {
        self.known()?.group()
    }
}

impl FoundCamper {
    /// The roster's camper for a typed name, or else a newcomer.
    pub fn find(tx: Tx, typed: &str, search: Search, removed: &[String]) -> Result<FoundCamper> {
        let name = Name::new(typed)?;
        if removed.iter().any(|removed| removed == typed) {
            return Ok(FoundCamper::Removed(name));
        }
        if let Some(camper) = search.find(tx, name.as_str())? {
            return Ok(FoundCamper::Known(camper));
        }
        let typed =
            if search.exact { name.as_str() } else { text::without_full_stop(name.as_str()) };
        let name = Name::new(&tx.free_name(typed, search.group)?)?;
        let is_confirmed = !search.readings(tx, typed)?.0.is_empty();
        Ok(FoundCamper::New { name, is_confirmed })
    }

    pub fn known(&self) -> Option<&Camper> {
        match self {
            FoundCamper::Known(camper) => Some(camper),
            _ => None,
        }
    }

    pub fn is_new(&self) -> bool {
        matches!(self, FoundCamper::New { .. })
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
            FoundCamper::New { name, .. } => {
                if stays_removed(tx, &name, true)? {
                    let add = CommandLine::new("players add").word(&name);
                    let hint = format!("For a new child of that name, type `{add}` first.");
                    return Err(Error::refused(was_removed(&name)).hint(hint));
                }
                Some(tx.add_camper(Camper::new(&name, group))?)
            }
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
    pub fn in_groups(names: Vec<String>, groups: &[String]) -> TypedCampers {
        TypedCampers { names, groups: groups.to_vec(), ..TypedCampers::default() }
    }

    /// The group that goes with the names, as the roster spells it. It may be a new one.
    pub fn group(&self, tx: Tx) -> Result<Option<String>> {
        match &self.groups[..] {
            [group] => group_spelling(tx, group).map(Some),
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
            groups.insert(names::key(&known_group(tx, typed)?));
        }
        let mut campers = tx.campers()?;
        campers
            .retain(|camper| camper.group.iter().any(|group| groups.contains(&names::key(group))));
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
        confirm_newcomers(tx, found, self.group(tx)?.as_deref())
    }
}

fn at_camp(mut campers: Vec<Camper>) -> Vec<FoundCamper> {
    campers.retain(|camper| !camper.archived);
    campers.into_iter().map(FoundCamper::Known).collect()
}

fn was_removed(name: &Name) -> String {
    format!("A child called {name} was removed from this file for good.")
}

/// Whether the name is a removed child's, and nobody says that this is a new one.
pub fn stays_removed(tx: Tx, name: &Name, asks: bool) -> Result<bool> {
    let question = || format!("{} Add {name} as a new child?", was_removed(name));
    Ok(tx.was_removed(name.as_str())? && !(asks && question::is_so(&question())?))
}

fn named(
    tx: Tx,
    words: &[String],
    group: Option<&str>,
    how: &Exactness,
) -> Result<Vec<FoundCamper>> {
    let mut campers = Vec::new();
    let mut keys = HashSet::new();
    let search = how.search(group);
    let names = search.names_in(tx, words)?;
    let mut taken = search.sure_ids(tx, &names)?;
    for typed in names {
        let found = FoundCamper::find(tx, &typed, search.besides(&taken), &how.removed)?;
        taken.extend(found.known().map(|camper| camper.id));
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
    let present = (0..).zip(campers).filter(|numbered| !absent.contains(&numbered.0));
    Ok(present.map(|(_, found)| found).collect())
}

/// Asks before a name joins a roster, since it may be mistyped. Gives what to say about those who
/// are added, or brought back.
pub fn confirm_newcomers(
    tx: Tx,
    campers: &[FoundCamper],
    group: Option<&str>,
) -> Result<Vec<String>> {
    let new: Vec<_> = campers.iter().filter(|camper| camper.is_new()).map(Named::name).collect();
    let mut remarks = Vec::new();
    let mut described = Vec::new();
    let mut roster = Vec::new();
    if !new.is_empty() {
        let group = group.map_or(String::new(), |group| format!(", in the group {group}"));
        let new = text::listed(&new, "and");
        remarks.push(format!("New on the roster{group}: {new}."));
        roster = tx.campers()?;
    }
    let is_the_first_game = roster.is_empty();
    // Two who sit at one table are two children.
    roster.retain(|camper| campers.iter().all(|found| found.name() != camper.name));
    let mut is_any_close = false;
    for found in campers {
        let name = found.name();
        if found.known().is_some_and(|camper| camper.archived) {
            remarks.push(format!("{name} had gone home, and is back on the roster."));
        }
        if !matches!(found, FoundCamper::New { is_confirmed, .. } if !is_confirmed) {
            continue;
        }
        let close = names::close_to(name, roster.iter().map(Named::name));
        let Some(&likeliest) = close.first() else {
            described.push(name.to_owned());
            continue;
        };
        is_any_close = true;
        described.push(format!("{name} (close to {})", text::listed(&close, "and")));
        let merge = PossibleDuplicate(name.to_owned(), likeliest.to_owned()).merge_command();
        let close = text::listed(close, "or");
        remarks.push(format!("If {name} is really {close}, type `{merge}`."));
    }
    let described = text::listed(described, "and");
    let question = format!("Not on the roster: {described}. Add as new?");
    // Enter must not split a child in two.
    let is_in_doubt = !is_the_first_game && !described.is_empty();
    if is_in_doubt
        && !question::has_confirmed_names()
        && question::confirm(&question, !is_any_close)?.is_against()
    {
        return Err(question::declined("Nobody was added.")
            .hint("Type it again with the roster's spelling. `players` lists everyone."));
    }
    Ok(remarks)
}

impl App {
    /// The players' names as the roster has them, without adding anybody.
    pub fn names_of(
        &mut self,
        campers: &TypedCampers,
        asks_about_newcomers: bool,
    ) -> Result<Vec<String>> {
        self.store.read(|tx| {
            let found = campers.find(tx)?;
            if asks_about_newcomers {
                campers.remarks(tx, &found)?;
            }
            Ok(found.iter().map(|found| found.name().to_owned()).collect())
        })
    }
}
