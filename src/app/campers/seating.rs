//! From typed names to the campers who sit down.

use std::collections::HashSet;

use super::{lookup, merge};
use crate::advice::Advice;
use crate::app::App;
use crate::app::campers::groups::{group_spelling, known_group};
use crate::app::campers::lookup::{Purpose, Search};
use crate::command_line::CommandLine;
use crate::error::{Error, Result};
use crate::games::Slot;
use crate::message::Message;
use crate::names::{self, Name, Named};
use crate::session::Participant;
use crate::store::{Camper, DecidingTx, Tx};
use crate::text;
use crate::ui::{Ui, Unattended, YesOrNo};

/// Who is asked to play: the names, or else whole groups.
#[derive(Clone, Debug, Default)]
pub struct TypedCampers {
    pub names: Vec<String>,
    /// With names, the one to look them up in first, and for newcomers to join.
    pub groups: Vec<String>,
    pub without: Vec<String>,
    /// The names that stand for children who were removed, in a transcript that scorepad wrote.
    pub removed: Vec<String>,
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
    /// The roster's camper for one typed name, or else a newcomer.
    pub fn named(tx: Tx, ui: &Ui, typed: &str) -> Result<FoundCamper> {
        FoundCamper::find(tx, typed, Search::of(ui, Purpose::Seating, None), &[])
    }

    /// The same, where `removed` has the names that stand for children who were removed.
    pub fn find(tx: Tx, typed: &str, search: Search, removed: &[String]) -> Result<FoundCamper> {
        let name = Name::new(typed)?;
        if removed.iter().any(|removed| removed == typed) {
            return Ok(FoundCamper::Removed(name));
        }
        if let Some(camper) = search.find(tx, name.as_str())? {
            return Ok(FoundCamper::Known(camper));
        }
        let typed =
            if search.is_exact() { name.as_str() } else { text::without_full_stop(name.as_str()) };
        let name = Name::new(&tx.free_name(typed, search.group)?)?;
        // With a camper to choose from, the counselor chose a new child instead.
        let is_confirmed = !search.readings(tx, typed)?.campers.is_empty();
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
    fn camper(self, tx: DecidingTx, ui: &Ui, group: Option<&str>) -> Result<Option<Camper>> {
        Ok(match self {
            FoundCamper::Known(mut camper) => {
                if camper.archived {
                    tx.unarchive_camper(&mut camper)?;
                }
                Some(camper)
            }
            FoundCamper::New { name, .. } => {
                // Any later Emma may play.
                let is_a_removed_name = !names::is_one_word(name.as_str())
                    && !tx.removed_namesakes(name.as_str())?.is_empty();
                if is_a_removed_name && stays_removed(ui, &name)? {
                    let add = CommandLine::new("players add").word(&name);
                    let hint = Advice::goal("For a new child of that name", add);
                    return Err(Error::refused(was_removed(&name)).hint(hint));
                }
                // Nothing says that Ann is Mary Ann's last name, so she is called what was typed.
                let typed = names::unlabeled(name.as_str());
                let first_name = (!names::is_one_word(typed)).then(|| typed.to_owned());
                Some(tx.add_camper_for_a_game(Camper { first_name, ..Camper::new(&name, group) })?)
            }
            FoundCamper::Removed(_) => None,
        })
    }

    pub fn enroll(
        self,
        tx: DecidingTx,
        ui: &Ui,
        group: Option<&str>,
        slot: Slot,
    ) -> Result<Participant> {
        Ok(match self.camper(tx, ui, group)? {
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
                Err(Error::input("If you type names, you can give only one --group.").typing_hint(
                    "Type all the children's names, or type only groups. To leave a child out of a \
                     group, add --without and the name.",
                ))
            }
            _ => Ok(None),
        }
    }

    /// Everyone is looked up before anyone is added, so that Ana and Ana Silva can start together.
    pub fn find(&self, tx: Tx, ui: &Ui) -> Result<Vec<FoundCamper>> {
        if !names::split_list(&self.names).is_empty() {
            let campers = self.find_by_name(tx, ui)?;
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

    fn find_by_name(&self, tx: Tx, ui: &Ui) -> Result<Vec<FoundCamper>> {
        let group = self.group(tx)?;
        let search = Search::of(ui, Purpose::Seating, group.as_deref());
        let names = search.names_in(tx, &self.names)?;
        let mut taken = search.sure_ids(tx, &names)?;
        let mut keys = HashSet::new();
        let mut campers = Vec::new();
        for typed in names {
            let found = FoundCamper::find(tx, &typed, search.besides(&taken), &self.removed)?;
            if let Some(camper) = found.known() {
                taken.push(camper.id);
            }
            if !keys.insert(names::key(found.name())) {
                return Err(Error::input(format!("{} is listed twice.", found.name())).hint(
                    "Tell two children apart with a last name or an initial: Emma T, Emma L",
                ));
            }
            campers.push(found);
        }
        Ok(campers)
    }

    /// For several tables, where naming nobody means everyone at camp. Adds any newcomers to the
    /// roster, and gives what to say about those.
    pub fn enroll(&self, tx: DecidingTx, ui: &Ui) -> Result<(Vec<Camper>, Vec<Message>)> {
        let campers = if self.names.is_empty() && self.groups.is_empty() {
            leave_out(at_camp(tx.campers()?), &self.without)?
        } else {
            self.find(*tx, ui)?
        };
        let group = self.group(*tx)?;
        let remarks = confirm_newcomers(*tx, ui, &campers, group.as_deref())?;
        let mut enrolled = Vec::new();
        for found in campers {
            enrolled.extend(found.camper(tx, ui, group.as_deref())?);
        }
        Ok((enrolled, remarks))
    }

    /// What to say about those who were found.
    pub fn remarks(&self, tx: Tx, ui: &Ui, found: &[FoundCamper]) -> Result<Vec<Message>> {
        confirm_newcomers(tx, ui, found, self.group(tx)?.as_deref())
    }
}

fn at_camp(mut campers: Vec<Camper>) -> Vec<FoundCamper> {
    campers.retain(|camper| !camper.archived);
    campers.into_iter().map(FoundCamper::Known).collect()
}

/// What to say of those who were on the roster only for games that they no longer have.
pub fn left_with_no_game(names: &[String]) -> Option<Message> {
    let names = text::some_of(names, 40);
    (!names.is_empty()).then(|| format!("Taken off the roster, with no game left: {names}.").into())
}

fn was_removed(name: &Name) -> String {
    format!("A child called {name} was removed from this file for good.")
}

/// For a removed child's name: whether nobody says that this is a new child.
pub fn stays_removed(ui: &Ui, name: &Name) -> Result<bool> {
    let question = format!("{} Add {name} as a new child?", was_removed(name));
    Ok(ui.ask(YesOrNo::new(question))? != Some(true))
}

fn leave_out(campers: Vec<FoundCamper>, without: &[String]) -> Result<Vec<FoundCamper>> {
    let mut absent = Vec::new();
    for list in without {
        for typed in names::split_list(std::slice::from_ref(list)) {
            absent.push(names::one_player(&typed, &campers)?);
        }
    }
    let present = (0..).zip(campers).filter(|(place, _)| !absent.contains(place));
    Ok(present.map(|(_, found)| found).collect())
}

/// Asks before a name joins a roster, since it may be mistyped. Gives what to say about those who
/// are added, or brought back.
pub fn confirm_newcomers(
    tx: Tx,
    ui: &Ui,
    campers: &[FoundCamper],
    group: Option<&str>,
) -> Result<Vec<Message>> {
    let new: Vec<&str> = campers.iter().filter(|camper| camper.is_new()).map(Named::name).collect();
    let mut remarks: Vec<Message> = Vec::new();
    let mut roster = Vec::new();
    if !new.is_empty() {
        let group = group.map_or(String::new(), |group| format!(", in the group {group}"));
        remarks.push(format!("New on the roster{group}: {}.", text::listed(&new, "and")).into());
        roster = tx.campers()?;
    }
    let is_the_first_game = roster.is_empty();
    // Two who sit at one table are two children.
    roster.retain(|camper| campers.iter().all(|found| found.name() != camper.name));

    let mut in_doubt = Vec::new();
    for found in campers {
        let name = found.name();
        match found {
            FoundCamper::Known(camper) if camper.archived => {
                remarks.push(format!("{name} had gone home, and is back on the roster.").into());
            }
            FoundCamper::New { is_confirmed: false, .. } => {
                let close = names::close_to(name, roster.iter().map(Named::name));
                if let Some(likeliest) = close.first() {
                    let purpose = format!("If {name} is really {}", text::listed(&close, "or"));
                    remarks.push(Advice::goal(purpose, merge::command(name, likeliest)).into());
                }
                in_doubt.push(Newcomer { name, close });
            }
            _ => {}
        }
    }
    if !in_doubt.is_empty() && !is_the_first_game && !ui.has_confirmed_newcomers {
        ask_to_add(ui, &in_doubt)?;
    }
    Ok(remarks)
}

struct Newcomer<'a> {
    name: &'a str,
    /// The campers whose names it may be a misspelling of.
    close: Vec<&'a str>,
}

fn ask_to_add(ui: &Ui, newcomers: &[Newcomer]) -> Result<()> {
    let described = newcomers.iter().map(|new| match &new.close[..] {
        [] => new.name.to_owned(),
        close => format!("{} (close to {})", new.name, text::listed(close, "and")),
    });
    let question = format!("Not on the roster: {}. Add as new?", text::listed(described, "and"));
    // Enter must not split a child in two.
    let is_none_close = newcomers.iter().all(|new| new.close.is_empty());
    let hint =
        Message::from("Type it again with the roster's spelling.").and(lookup::see_the_roster());
    let question = YesOrNo::new(question)
        .enter_means_yes(is_none_close)
        .if_stopped("Nobody was added.")
        .hint(hint);
    ui.confirm(question, Unattended::GoAhead)
}

impl App {
    /// The players' names as the roster has them, without adding anybody.
    pub fn names_of(&mut self, ui: &Ui, campers: &TypedCampers) -> Result<Vec<String>> {
        let found = self.store.read(|tx| campers.find(tx, ui))?;
        Ok(found.iter().map(|found| found.name().to_owned()).collect())
    }

    /// The same, after asking about any who are not on the roster.
    pub fn confirmed_names_of(&mut self, ui: &Ui, campers: &TypedCampers) -> Result<Vec<String>> {
        self.store.read(|tx| {
            let found = campers.find(tx, ui)?;
            campers.remarks(tx, ui, &found)?;
            Ok(found.iter().map(|found| found.name().to_owned()).collect())
        })
    }
}
