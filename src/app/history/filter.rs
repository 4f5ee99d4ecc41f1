//! Which games a command looks back at.

use std::collections::HashSet;

use super::filter_words::{self, Tie};
use crate::app::App;
use crate::app::campers::groups::known_group;
use crate::app::campers::lookup;
use crate::clock::Day;
use crate::error::{Error, Result};
use crate::games::Facts;
use crate::ids::CamperId;
use crate::store::{Camper, Filter, Finished, SeatTaken, Tx};
use crate::ui::Ui;

/// The filters as they were typed.
#[derive(Clone, Debug, Default)]
pub struct TypedFilter {
    /// Each is a child, a game, a cabin, or a day or span.
    pub words: Vec<String>,
    pub game: Option<&'static Facts>,
    pub players: Vec<String>,
    pub group: Option<String>,
    pub since: Option<Day>,
    pub until: Option<Day>,
    /// Whether a group that is empty now may be named, for those who were once in it.
    pub takes_former_groups: bool,
}

/// The same, with every name looked up.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    pub filter: Filter,
    /// The games are those that they all played in. The answer is about the first.
    pub children: Vec<Camper>,
    has_a_child_among_its_words: bool,
}

impl Selection {
    /// The campers whom it is about.
    pub fn campers(&self, tx: Tx) -> Result<Vec<Camper>> {
        let mut campers = match &self.filter.group {
            Some(group) => tx.campers_in(group)?,
            None => tx.campers()?,
        };
        if let Some(child) = self.children.first() {
            campers.retain(|camper| camper.id == child.id);
        }
        Ok(campers)
    }

    /// `stats Ana` is Ana's page, and `stats --player Ana` is her row of the table.
    pub fn child_named_by_a_word(&self) -> Option<&Camper> {
        self.children.first().filter(|_| self.has_a_child_among_its_words)
    }

    pub fn is_about_everyone(&self) -> bool {
        self.children.is_empty() && self.filter.group.is_none()
    }

    pub fn is_whole_camp_and_summer(&self) -> bool {
        self.is_about_everyone() && self.filter.since.is_none() && self.filter.until.is_none()
    }

    /// Shows `visit` each seat that the campers whom it is about took in a finished session.
    pub fn each_seat(&self, tx: Tx, mut visit: impl FnMut(&Finished, SeatTaken)) -> Result<()> {
        let is_everyone = self.is_about_everyone();
        let chosen: HashSet<CamperId> = self.campers(tx)?.iter().map(|camper| camper.id).collect();
        tx.each_finished_seat(&self.filter, |session, seat| {
            if is_everyone || seat.camper.is_some_and(|camper| chosen.contains(&camper)) {
                visit(session, seat);
            }
        })
    }
}

impl App {
    pub fn select(&mut self, ui: &Ui, typed: &TypedFilter, tie: Tie) -> Result<Selection> {
        self.store.read(|tx| {
            let named_by_a_flag = typed.players.len();
            let mut groups = tx.groups()?;
            if typed.takes_former_groups {
                groups.extend(tx.groups_in_games()?);
            }
            let reader = filter_words::Reader { tx, ui, groups: &groups, tie };
            let typed = reader.read(typed.clone())?;
            if let (Some(since), Some(until)) = (typed.since, typed.until)
                && since > until
            {
                let error = Error::input(format!("--since {since} is after --until {until}."));
                return Err(error.hint("Put the earlier day first."));
            }
            let group = match &typed.group {
                Some(typed) => match reader.group_called(typed) {
                    Some(group) => Some(group.to_owned()),
                    None => Some(known_group(tx, typed)?),
                },
                None => None,
            };
            let mut children = Vec::new();
            for name in &typed.players {
                let child = lookup::camper(tx, ui, name, group.as_deref())?;
                if !children.contains(&child) {
                    children.push(child);
                }
            }
            let filter = Filter {
                game: typed.game,
                players: children.iter().map(|child| child.id).collect(),
                group,
                since: typed.since,
                until: typed.until,
                ..Filter::default()
            };
            let has_a_child_among_its_words = typed.players.len() > named_by_a_flag;
            Ok(Selection { filter, children, has_a_child_among_its_words })
        })
    }
}
