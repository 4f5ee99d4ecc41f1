//! Looking after the campers: `players` and its changes.

use super::lookup;
use super::possible_duplicates::PossibleDuplicate;
use crate::app::campers::groups::{GroupSpellings, group_spelling, known_group};
use crate::app::campers::lookup::{Purpose, Search};
use crate::app::{App, olympics};
use crate::clock::Day;
use crate::command_line::CommandLine;
use crate::error::{Error, Result};
use crate::games::Status;
use crate::names::{self, Name};
use crate::store::{Camper, Filter, Tx};
use crate::{question, text};

impl App {
    /// Those at camp, and with `all` those who have gone home too.
    pub fn players(&mut self, group: Option<&str>, all: bool) -> Result<Vec<Camper>> {
        let mut campers = self.store.read(|tx| match group {
            Some(group) => tx.campers_in(&known_group(tx, group)?),
            None => tx.campers(),
        })?;
        campers.retain(|camper| all || !camper.archived);
        Ok(campers)
    }

    pub fn add_players(&mut self, typed: &[String], group: Option<&str>) -> Result<Vec<Camper>> {
        self.store.operate("players add", |tx| {
            let group = GroupSpellings::of(tx)?.spell_any(group)?;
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
        typed: &[String],
        group: &str,
        since: Option<Day>,
    ) -> Result<(Vec<Camper>, usize)> {
        self.store.operate("players move", |tx| {
            let group = group_spelling(tx, group)?;
            let mut moved = Vec::new();
            let mut corrected = 0;
            for mut camper in Search::of(Purpose::Anything, None).campers(tx, typed)? {
                camper.group = Some(group.clone());
                tx.update_camper(&camper)?;
                if let Some(since) = since {
                    corrected += tx.backdate_group(&camper, since)?;
                }
                moved.push(camper);
            }
            Ok((moved, corrected))
        })
    }

    pub fn nickname(&mut self, typed: &str, nickname: Option<&str>) -> Result<Camper> {
        let nickname = nickname.map(Name::new).transpose()?;
        self.store.operate("players nickname", |tx| {
            let mut camper = lookup::camper(tx, typed, None)?;
            if camper.nickname.is_some() != nickname.is_some() {
                tx.set_nickname_cleared(&camper, nickname.is_none())?;
            }
            camper.nickname = nickname.as_ref().map(Name::to_string);
            tx.update_camper(&camper).map(|()| camper)
        })
    }

    /// Marks the named campers, or else a whole group, as gone home or as back. Gives them, and what
    /// to type for any who are still at an open table.
    pub fn set_archived(
        &mut self,
        typed: &[String],
        group: Option<&str>,
        archived: bool,
    ) -> Result<(Vec<Camper>, Vec<String>)> {
        let (command, purpose) = match archived {
            true => ("players archive", Purpose::Anything),
            false => ("players unarchive", Purpose::BringingBack),
        };
        self.store.operate(command, |tx| {
            let group = group.map(|group| known_group(tx, group)).transpose()?;
            let mut chosen = Search::of(purpose, group.as_deref()).campers(tx, typed)?;
            chosen.retain(|camper| !typed.is_empty() || camper.archived != archived);
            if archived && !chosen.is_empty() {
                olympics::keep_medals(tx)?;
            }
            for camper in &mut chosen {
                camper.archived = archived;
                tx.update_camper(camper)?;
            }
            let remarks = archived.then(|| olympics::still_seated(tx, &chosen));
            Ok((chosen, remarks.transpose()?.unwrap_or_default()))
        })
    }

    /// Gives the old name, and the camper as renamed.
    pub fn rename_player(&mut self, old: &str, new: &str) -> Result<(String, Camper)> {
        self.store.operate("players rename", |tx| {
            let mut camper = lookup::camper(tx, old, None)?;
            let name = Name::new(new)?;
            let namesake = tx.camper_named(name.as_str())?;
            if let Some(other) = namesake.filter(|other| other.id != camper.id) {
                let error = Error::refused(format!("{} is already on the roster.", other.name));
                let merge = PossibleDuplicate(camper.name, other.name).merge_command();
                return Err(error.hint(format!("If they are one child, type `{merge}`.")));
            }
            tx.remember_name(&camper)?;
            let old = std::mem::replace(&mut camper.name, name.to_string());
            tx.update_camper(&camper)?;
            Ok((old, camper))
        })
    }

    /// Gives the two as they were, and a warning if that leaves the child at two open tables.
    pub fn merge_players(
        &mut self,
        from: &str,
        into: &str,
    ) -> Result<(Camper, Camper, Option<String>)> {
        self.store.operate("players merge", |tx| {
            let both =
                Search::of(Purpose::Erasing, None).each(tx, &[from, into].map(String::from))?;
            let from = both[0].clone();
            let into = both[1].clone();
            check_mergeable(tx, &from, &into)?;
            let one = with_games(tx, &from)?;
            let other = with_games(tx, &into)?;
            let warning = at_two_tables(tx, &from, &into)?;
            let question = format!("Make {one} and {other} one child, called {}?", into.name);
            question::require_yes(&text::joined(warning.iter().chain([&question]), "\n"))?;
            tx.link_campers(&from, &into)?;
            Ok((from, into, warning))
        })
    }
}

fn at_two_tables(tx: Tx, from: &Camper, into: &Camper) -> Result<Option<String>> {
    let open_at =
        |camper: &Camper| tx.latest_listing(&Filter::of_player(camper.id).with(Status::Open));
    let (Some(one), Some(other)) = (open_at(from)?, open_at(into)?) else {
        return Ok(None);
    };
    let way_out = match one.players.len() {
        2 => CommandLine::new("abandon"),
        _ => CommandLine::new("leave").word(&into.name),
    };
    let name = &into.name;
    let one = one.id;
    let other = other.id;
    let way_out = way_out.flag("--session", [one]);
    Ok(Some(format!(
        "That puts {name} at two open tables, in sessions {one} and {other}. \
         Type `{way_out}` if that seat is not theirs."
    )))
}

/// "Ana [Otters, 3 games]".
fn with_games(tx: Tx, camper: &Camper) -> Result<String> {
    let games = text::counted(tx.count_sessions(&Filter::of_player(camper.id))?, "game");
    let group = camper.group.as_deref().unwrap_or("no group");
    Ok(format!("{} [{group}, {games}]", camper.name))
}

pub fn check_mergeable(tx: Tx, from: &Camper, into: &Camper) -> Result<()> {
    if from.id == into.id {
        return Err(Error::refused(format!("Both names mean {}.", into.name))
            .hint("`players` lists everyone's full name."));
    }
    if let Some(session) = tx.sessions_shared(from.id, into.id)?.first() {
        let both = format!("{} and {} both played in session {session}", from.name, into.name);
        return Err(Error::refused(format!("{both}, so they are two children."))
            .hint("To correct a name, use `players rename`."));
    }
    Ok(())
}

fn already_there(Camper { name, archived, .. }: &Camper) -> Error {
    let (state, otherwise) = match archived {
        true => (", as gone home", "If they are back, use `players unarchive`"),
        false => ("", "To change a group, use `players move`"),
    };
    let hint = format!("For another child, add a last name or an initial. {otherwise}.");
    Error::refused(format!("{name} is already on the roster{state}.")).hint(hint)
}
