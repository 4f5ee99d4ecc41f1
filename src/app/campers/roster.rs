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

/// Those who were marked as gone home, or as back.
pub struct Archiving {
    pub campers: Vec<Camper>,
    /// What to type for those who are still at an open table.
    pub remarks: Vec<String>,
}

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
                    let (state, otherwise) = if camper.archived {
                        (
                            ", as gone home",
                            "If they are back, use `players unarchive`.",
                        )
                    } else {
                        ("", "To change a group, use `players move`.")
                    };
                    return Err(Error::refused(format!(
                        "{} is already on the roster{state}.",
                        camper.name
                    ))
                    .hint(format!(
                        "For another child, add a last name or an initial. {otherwise}"
                    )));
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
            let (mut moved, mut corrected) = (Vec::new(), 0);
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
        let nickname = nickname
            .map(Name::new)
            .transpose()?
            .map(|name| name.to_string());
        self.store.operate("players nickname", |tx| {
            let camper = Camper {
                nickname: nickname.clone(),
                ..lookup::camper(tx, typed, None)?
            };
            tx.update_camper(&camper)?;
            Ok(camper)
        })
    }

    /// Marks the named campers, or else a whole group, as gone home or as back.
    pub fn set_archived(
        &mut self,
        typed: &[String],
        group: Option<&str>,
        archived: bool,
    ) -> Result<Archiving> {
        let command = if archived {
            "players archive"
        } else {
            "players unarchive"
        };
        self.store.operate(command, |tx| {
            let group = group.map(|group| known_group(tx, group)).transpose()?;
            let purpose = if archived {
                Purpose::Anything
            } else {
                Purpose::BringingBack
            };
            let mut chosen = Search::of(purpose, group.as_deref()).campers(tx, typed)?;
            chosen.retain(|camper| !typed.is_empty() || camper.archived != archived);
            if archived && !chosen.is_empty() {
                olympics::keep_medals(tx)?;
            }
            for camper in &mut chosen {
                camper.archived = archived;
                tx.update_camper(camper)?;
            }
            let mut remarks = Vec::new();
            if archived {
                remarks = olympics::still_seated(tx, &chosen)?;
            }
            Ok(Archiving {
                campers: chosen,
                remarks,
            })
        })
    }

    /// Gives the old name, and the camper as renamed.
    pub fn rename_player(&mut self, old: &str, new: &str) -> Result<(String, Camper)> {
        self.store.operate("players rename", |tx| {
            let (mut camper, name) = (lookup::camper(tx, old, None)?, Name::new(new)?);
            if let Some(other) = tx
                .camper_named(name.as_str())?
                .filter(|other| other.id != camper.id)
            {
                let merge = PossibleDuplicate(camper.name, other.name.clone()).merge_command();
                let hint = format!("If they are one child, type `{merge}`.");
                return Err(
                    Error::refused(format!("{} is already on the roster.", other.name)).hint(hint),
                );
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
            let (from, into) = (both[0].clone(), both[1].clone());
            check_mergeable(tx, &from, &into)?;
            let (one, other) = (with_games(tx, &from)?, with_games(tx, &into)?);
            let open_at = |camper: &Camper| {
                tx.listings(
                    &Filter {
                        player: Some(camper.id),
                        status: Some(Status::Open),
                        ..Filter::default()
                    },
                    Some(1),
                )
            };
            let warning = open_at(&from)?
                .pop()
                .zip(open_at(&into)?.pop())
                .map(|(one, other)| {
                    let way_out = match one.players.len() {
                        2 => CommandLine::new("abandon"),
                        _ => CommandLine::new("leave").word(&into.name),
                    };
                    let (name, way_out) = (&into.name, way_out.flag("--session", [one.id]));
                    format!(
                        "That puts {name} at two open tables, in sessions {} and {}. \
                     Type `{way_out}` if that seat is not theirs.",
                        one.id, other.id
                    )
                });
            let question = format!("Make {one} and {other} one child, called {}?", into.name);
            question::require_yes(&text::joined(warning.iter().chain([&question]), "\n"))?;
            tx.link_campers(&from, &into)?;
            Ok((from, into, warning))
        })
    }
}

/// "Ana [Otters, 3 games]".
fn with_games(tx: Tx, camper: &Camper) -> Result<String> {
    let games = tx.count_sessions(&Filter {
        player: Some(camper.id),
        ..Filter::default()
    })?;
    let group = camper.group.as_deref().unwrap_or("no group");
    Ok(format!(
        "{} [{group}, {}]",
        camper.name,
        text::counted(games, "game")
    ))
}

pub fn check_mergeable(tx: Tx, from: &Camper, into: &Camper) -> Result<()> {
    if from.id == into.id {
        return Err(Error::refused(format!("Both names mean {}.", into.name))
            .hint("`players` lists everyone's full name."));
    }
    if let Some(session) = tx.sessions_shared(from.id, into.id)?.first() {
        return Err(Error::refused(format!(
            "{} and {} both played in session {session}, so they are two children.",
            from.name, into.name
        ))
        .hint("To correct a name, use `players rename`."));
    }
    Ok(())
}
