//! `olympics withdraw` and `olympics enter`.

use super::advice::withdrawing;
use super::report::standings_with;
use crate::app::NextStep;
use crate::app::campers::groups::known_group;
use crate::app::campers::lookup::{Purpose, Search};
use crate::ids::Uid;
use crate::store::Field;
use std::collections::HashSet;

use super::entrant_ids::entrant_id;
use super::loading::LoadedOlympics;
use super::report::changed;
use super::standings::{Changed, EventStandings};
use crate::app::App;
use crate::app::campers::seating::TypedCampers;
use crate::error::Result;
use crate::ids::OlympicsId;
use crate::olympics::{self, Change, EntrantId};
use crate::store::{Camper, Tx};
use crate::text;

impl LoadedOlympics {
    /// Withdraws the children of a change or brings them back, and adds those who are new.
    fn store(&self, tx: Tx, change: &Change, withdrawn: bool) -> Result<()> {
        let stored = &self.stored[change.event];
        let moving: HashSet<EntrantId> = change.children.iter().copied().collect();
        let mut entered = HashSet::new();
        for row in &stored.entrants {
            if let Some(camper) = self.entrants.camper_known_as(&row.child)
                && moving.contains(&entrant_id(camper.id))
            {
                entered.insert(entrant_id(camper.id));
                tx.decide(
                    Field::Withdrawn.of_item(&stored.row.uid, &row.child.0),
                    withdrawn,
                )?;
            }
        }
        let new = change.children.iter().filter(|it| !entered.contains(it));
        tx.add_entrants(
            &stored.row.uid,
            new.filter_map(|&it| self.entrants.camper(it)),
        )
    }

    /// "Entered in Pig and Curling: Ana.", for each set of children.
    fn describe(&self, changes: &[Change], verb: &str) -> Vec<String> {
        let sentence = |alike: &[Change]| {
            let events = alike.iter().map(|change| &self.events[change.event].name);
            let children = text::listed(self.entrants.names(&alike[0].children), "and");
            format!("{verb} {}: {children}.", text::listed(events, "and"))
        };
        let runs = changes.chunk_by(|one, other| one.children == other.children);
        runs.map(sentence).collect()
    }

    /// Names those whom no change is for.
    fn passed_over(&self, changes: &[Change], children: &[EntrantId]) -> Option<String> {
        let moved: HashSet<&EntrantId> = changes.iter().flat_map(|it| &it.children).collect();
        let mut others = children.to_vec();
        others.retain(|child| !moved.contains(child));
        let names = text::listed(self.entrants.names(&others), "and");
        (!others.is_empty()).then(|| format!("Nothing changes for {names}."))
    }
}

/// Whether or not they have gone home.
fn on_the_roster(tx: Tx, names: &[String], group: Option<&str>) -> Result<Vec<EntrantId>> {
    let group = group.map(|it| known_group(tx, it)).transpose()?;
    let campers = Search::of(Purpose::Anything, group.as_deref()).campers(tx, names)?;
    Ok(campers.iter().map(|camper| entrant_id(camper.id)).collect())
}

/// How to withdraw those of these campers whom the newest Olympics may still deal.
pub(in crate::app) fn still_entered(tx: Tx, campers: &[Camper]) -> Result<Vec<String>> {
    if tx.all_olympics()?.is_empty() {
        return Ok(Vec::new());
    }
    let loaded = LoadedOlympics::of(tx, None)?;
    let events = loaded.standings(tx)?.events;
    let unfinished = events.iter().filter(|event| !event.is_finished());
    let waiting: HashSet<&str> = unfinished.flat_map(EventStandings::playing).collect();
    let entered = campers.iter().filter(|it| waiting.contains(&*it.name));
    let remark = |camper: &Camper| {
        let step = withdrawing(tx, &camper.name, None)?.sentence();
        Ok(format!(
            "{} is still entered in {}. {step}",
            camper.name, loaded.title
        ))
    };
    entered.map(remark).collect()
}

/// Enters the child who was given a dealt seat, and says what that means for the event. `was` had the seat.
pub(in crate::app) fn reseat(
    tx: Tx,
    session: &Uid,
    camper: &Camper,
    was: &str,
) -> Result<Option<String>> {
    let is_theirs = |uid: &Uid| camper.uids().any(|theirs| theirs == uid);
    let event = tx.deal_of(session)?.and_then(|deal| deal.event);
    let Some(event) = event.filter(|_| {
        tx.opening_seats(session)
            .is_ok_and(|seats| seats.iter().flatten().any(is_theirs))
    }) else {
        return Ok(None);
    };
    if !tx.entrants(&event)?.iter().any(|row| is_theirs(&row.child)) {
        tx.add_entrants(&event, [camper])?;
    }
    let Some((olympics, position)) = standings_with(tx, &event)? else {
        return Ok(None);
    };
    let event = &olympics.events[position];
    let mut said = format!("So is its place in {}.", event.name);
    if !event.is_finished() && !event.withdrawn().contains(&was) {
        let step = NextStep {
            purpose: format!("if {was} is not playing in it"),
            ..withdrawing(tx, was, Some(&event.name))?
        };
        said = format!("{said} {}", step.sentence());
    }
    Ok(Some(said))
}

impl App {
    /// With no names, the whole group.
    pub fn withdraw(
        &mut self,
        which: Option<OlympicsId>,
        event: Option<&str>,
        names: &[String],
        group: Option<&str>,
    ) -> Result<Changed> {
        self.store.operate("olympics withdraw", |tx| {
            let loaded = LoadedOlympics::of(tx, which)?;
            let children = on_the_roster(tx, names, group)?;
            let changes = olympics::withdraw(&loaded.events, event, &children)?;
            for change in &changes {
                loaded.store(tx, change, true)?;
            }
            let mut said = loaded.describe(&changes, "Withdrawn from");
            said.extend(loaded.passed_over(&changes, &children));
            let mut done = changed(tx, loaded.id, said)?;
            // The standings' own advice is for the first unfinished event alone.
            for table in changes.iter().flat_map(|change| &change.open_tables).rev() {
                for step in loaded.clearing(tx, table)? {
                    if !done.olympics.next.contains(&step) {
                        done.olympics.next.insert(0, step);
                    }
                }
            }
            Ok(done)
        })
    }

    pub fn enter_late(
        &mut self,
        which: Option<OlympicsId>,
        event: Option<&str>,
        campers: &TypedCampers,
    ) -> Result<Changed> {
        self.store.operate("olympics enter", |tx| {
            let (campers, mut said) = campers.enrol(tx)?;
            let loaded = LoadedOlympics::of(tx, which)?;
            let children: Vec<EntrantId> =
                campers.iter().map(|camper| entrant_id(camper.id)).collect();
            let changes = olympics::enter(&loaded.events, event, &children)?;
            for change in &changes {
                loaded.store(tx, change, false)?;
            }
            said.extend(loaded.describe(&changes, "Entered in"));
            said.extend(loaded.passed_over(&changes, &children));
            changed(tx, loaded.id, said)
        })
    }
}
