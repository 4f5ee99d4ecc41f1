//! Looking after the campers: `players` and its changes.

use super::{lookup, merge};
use crate::advice::Advice;
use crate::app::campers::groups::{GroupSpellings, group_spelling, known_group};
use crate::app::campers::lookup::{Purpose, Search};
use crate::app::{App, NextStep, olympics};
use crate::clock::Day;
use crate::error::{Error, Result};
use crate::names::{self, Name};
use crate::store::Camper;
use crate::ui::Ui;

/// Which campers to list.
#[derive(Clone, Copy, PartialEq)]
pub enum Whom {
    AtCamp,
    /// Also those who have gone home.
    Everyone,
}

impl App {
    pub fn players(&mut self, group: Option<&str>, whom: Whom) -> Result<Vec<Camper>> {
        let mut campers = self.store.read(|tx| match group {
            Some(group) => tx.campers_in(&known_group(tx, group)?),
            None => tx.campers(),
        })?;
        if whom == Whom::AtCamp {
            campers.retain(|camper| !camper.archived);
        }
        Ok(campers)
    }

    pub fn add_players(&mut self, typed: &[String], group: Option<&str>) -> Result<Vec<Camper>> {
        self.store.operate("players add", |tx| {
            let group = GroupSpellings::of(*tx)?.spell_any(group)?;
            let mut added = Vec::new();
            let names = names::split_list(typed);
            if names.is_empty() {
                return Err(lookup::no_names());
            }
            for typed in names {
                let name = Name::new(&typed)?;
                if let Some(camper) = tx.camper_named(name.as_str())? {
                    return Err(already_there(&camper));
                }
                added.push(tx.add_camper(Camper::new(&name, group.as_deref()))?);
            }
            Ok(added)
        })
    }

    /// Gives the campers, and how many of their seats from `since` on were corrected.
    pub fn move_players(
        &mut self,
        ui: &Ui,
        typed: &[String],
        group: &str,
        since: Option<Day>,
    ) -> Result<(Vec<Camper>, usize)> {
        self.store.operate("players move", |tx| {
            let group = group_spelling(*tx, group)?;
            let mut moved = Vec::new();
            let mut corrected = 0;
            for mut camper in Search::of(ui, Purpose::Anything, None).campers(*tx, typed)? {
                tx.move_camper(&mut camper, &group)?;
                if let Some(since) = since {
                    corrected += tx.backdate_group(&camper, since)?;
                }
                moved.push(camper);
            }
            Ok((moved, corrected))
        })
    }

    pub fn nickname(&mut self, ui: &Ui, typed: &str, nickname: Option<&str>) -> Result<Camper> {
        let nickname = nickname.map(Name::new).transpose()?;
        self.store.operate("players nickname", |tx| {
            let mut camper = lookup::camper(*tx, ui, typed, None)?;
            tx.nickname_camper(&mut camper, nickname.as_ref())?;
            Ok(camper)
        })
    }

    /// Marks the named campers, or else a whole group, as gone home. Gives them, and what to type
    /// for any who are still at an open table.
    pub fn archive(
        &mut self,
        ui: &Ui,
        typed: &[String],
        group: Option<&str>,
    ) -> Result<(Vec<Camper>, Vec<NextStep>)> {
        self.store.operate("players archive", |tx| {
            let group = group.map(|group| known_group(*tx, group)).transpose()?;
            let mut chosen =
                Search::of(ui, Purpose::Anything, group.as_deref()).campers(*tx, typed)?;
            if typed.is_empty() {
                chosen.retain(|camper| !camper.archived);
            }
            if !chosen.is_empty() {
                olympics::keep_medals(tx)?;
            }
            for camper in &mut chosen {
                tx.archive_camper(camper)?;
            }
            let steps = olympics::still_seated(*tx, &chosen)?;
            Ok((chosen, steps))
        })
    }

    /// Marks the named campers, or else a whole group, as back at camp.
    pub fn unarchive(
        &mut self,
        ui: &Ui,
        typed: &[String],
        group: Option<&str>,
    ) -> Result<Vec<Camper>> {
        self.store.operate("players unarchive", |tx| {
            let group = group.map(|group| known_group(*tx, group)).transpose()?;
            let mut chosen =
                Search::of(ui, Purpose::BringingBack, group.as_deref()).campers(*tx, typed)?;
            if typed.is_empty() {
                chosen.retain(|camper| camper.archived);
            }
            for camper in &mut chosen {
                tx.unarchive_camper(camper)?;
            }
            Ok(chosen)
        })
    }

    /// Gives the old name, and the camper as renamed.
    pub fn rename_player(&mut self, ui: &Ui, old: &str, new: &str) -> Result<(String, Camper)> {
        self.store.operate("players rename", |tx| {
            let mut camper = lookup::camper(*tx, ui, old, None)?;
            let name = Name::new(new)?;
            let namesake = tx.camper_named(name.as_str())?;
            if let Some(other) = namesake.filter(|other| other.id != camper.id) {
                let error = Error::refused(format!("{} is already on the roster.", other.name));
                let merge = merge::command(&camper.name, &other.name);
                return Err(error.hint(Advice::goal("If they are one child", merge)));
            }
            let old = camper.name.clone();
            tx.rename_camper(&mut camper, &name)?;
            Ok((old, camper))
        })
    }
}

fn already_there(camper: &Camper) -> Error {
    let name = &camper.name;
    let for_another = "For another child, add a last name or an initial.";
    if camper.archived {
        Error::refused(format!("{name} is already on the roster, as gone home."))
            .hint(for_another)
            .and_hint(Advice::ending("If they are back, use", "players unarchive"))
    } else {
        Error::refused(format!("{name} is already on the roster."))
            .hint(for_another)
            .and_hint(Advice::ending("To change a group, use", "players move"))
    }
}
