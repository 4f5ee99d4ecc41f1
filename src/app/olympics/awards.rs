//! `olympics award`: medals for what is not refereed here.

use super::changed::{Changed, Done};
use super::entrant_ids::Entrants;
use super::events::event_name;
use super::loading::{self, LoadedOlympics};
use crate::app::App;
use crate::app::campers::groups::known_group;
use crate::app::campers::lookup;
use crate::app::campers::lookup::{Purpose, Search};
use crate::app::campers::seating::{self, FoundCamper};
use crate::error::Result;
use crate::ids::OlympicsId;
use crate::names;
use crate::olympics::{self, Award, Medal};
use crate::store::{Camper, DecidingTx, MedalRow, Tx};
use crate::ui::Ui;

/// Marks a group that has a child's name. No child's name has a colon.
pub const GROUP: &str = "group:";

#[derive(Clone, Debug)]
pub struct Awarding<'a> {
    pub event: String,
    /// Each medal with the words that name its winners.
    pub medals: [(Medal, &'a [String]); 3],
}

#[derive(Default)]
struct Winners {
    children: Vec<(Medal, FoundCamper)>,
    groups: Vec<(Medal, String)>,
    /// Groups whose names were taken for a child's.
    groups_passed_over: Vec<(Medal, String)>,
}

impl Winners {
    fn of(tx: Tx, ui: &Ui, awarding: &Awarding) -> Result<Winners> {
        let mut winners = Winners::default();
        let groups = tx.groups()?;
        for (medal, words) in &awarding.medals {
            for typed in names_in(tx, ui, words, &groups)? {
                winners.add(tx, ui, *medal, &typed, &groups)?;
            }
        }
        Ok(winners)
    }

    fn add(&mut self, tx: Tx, ui: &Ui, medal: Medal, typed: &str, groups: &[String]) -> Result<()> {
        if let Some(group) = typed.strip_prefix(GROUP) {
            self.groups.push((medal, known_group(tx, group)?));
            return Ok(());
        }
        if let Some(group) = group_named(groups, typed) {
            if tx.camper_named(typed)?.is_none() {
                self.groups.push((medal, group.clone()));
                return Ok(());
            }
            self.groups_passed_over.push((medal, group.clone()));
        }
        let found = FoundCamper::named(tx, ui, typed)?;
        self.children.push((medal, found));
        Ok(())
    }
}

fn group_named<'a>(groups: &'a [String], typed: &str) -> Option<&'a String> {
    let key = names::key(typed);
    groups.iter().find(|group| names::key(group) == key)
}

/// The names in a list, where words that together name a group are one, as in `Cabin 3`.
fn names_in(tx: Tx, ui: &Ui, words: &[String], groups: &[String]) -> Result<Vec<String>> {
    let mut typed = Search::of(ui, Purpose::Seating, None).names_in(tx, words)?;
    let mut start = 0;
    while start < typed.len() && !names::has_commas(words) {
        let is_group = |&end: &usize| group_named(groups, &typed[start..end].join(" ")).is_some();
        let ends = start + 2..=typed.len().min(start + lookup::LONGEST_NAME);
        if let Some(end) = ends.rev().find(is_group) {
            let whole = typed[start..end].join(" ");
            typed.splice(start..end, [whole]);
        }
        start += 1;
    }
    Ok(typed)
}

/// Adds any newcomer to the roster. A medal may be given after its winner has gone home, and does
/// not bring them back.
fn medal_rows(tx: DecidingTx, winners: &Winners) -> Result<Vec<MedalRow>> {
    let mut rows = Vec::new();
    for (medal, found) in &winners.children {
        let camper = match found {
            FoundCamper::Known(camper) => camper.clone(),
            FoundCamper::New { name, .. } | FoundCamper::Removed(name) => {
                match tx.camper_named(name.as_str())? {
                    Some(named_twice) => named_twice,
                    None => tx.add_camper(Camper::new(name, None))?,
                }
            }
        };
        rows.push(MedalRow { child: Some(camper.uid), group: camper.group, medal: *medal });
    }
    for (medal, group) in &winners.groups {
        rows.push(MedalRow { child: None, group: Some(group.clone()), medal: *medal });
    }
    Ok(rows)
}

fn award(tx: DecidingTx, ui: &Ui, loaded: LoadedOlympics, awarding: &Awarding) -> Result<Changed> {
    let name = event_name(&awarding.event)?;
    let replaced = olympics::award_to_replace(&loaded.events, &name)?;
    let winners = Winners::of(*tx, ui, awarding)?;
    let children = winners.children.iter().map(|(_, found)| found);
    let new: Vec<FoundCamper> = children.filter(|found| found.is_new()).cloned().collect();
    let newcomers = seating::confirm_newcomers(*tx, ui, &new, None)?;

    let rows = medal_rows(tx, &winners)?;
    // This refuses anyone who is named twice.
    Award::new(loading::award(&mut Entrants::of(*tx)?, &rows).medals)?;
    let row = match replaced {
        Some(position) => loaded.stored[position].row.clone(),
        None => tx.add_event(loaded.next_row(name))?,
    };
    tx.give_medals(&row, rows)?;
    let done = Done::Awarded {
        event: replaced.unwrap_or(loaded.events.len()),
        replaces_medals: replaced.is_some(),
        groups_passed_over: winners.groups_passed_over,
    };
    Ok(Changed { newcomers, ..Changed::of(*tx, loaded.id, done)? })
}

impl App {
    pub fn award(
        &mut self,
        ui: &Ui,
        which: Option<OlympicsId>,
        awarding: &Awarding,
    ) -> Result<Changed> {
        self.store.operate("olympics award", |tx| {
            LoadedOlympics::with(*tx, which, |loaded| award(tx, ui, loaded, awarding))
        })
    }
}
