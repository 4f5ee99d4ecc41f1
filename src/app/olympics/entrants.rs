//! `olympics withdraw` and `olympics enter`.

use std::collections::HashSet;

use super::advice::withdrawing;
use super::entrant_ids::{Entrants, entrant_id};
use super::loading::LoadedOlympics;
use super::report::{changed, standings_with};
use super::standings::Changed;
use crate::app::campers::groups::known_group;
use crate::app::campers::lookup::{Purpose, Search};
use crate::app::campers::seating::TypedCampers;
use crate::app::olympics::loading::StoredEvent;
use crate::app::{App, NextStep};
use crate::error::Result;
use crate::ids::{OlympicsId, Uid};
use crate::olympics::{self, Change, Contest, Entrant, EntrantId, EventKind, OpenTable, Stage};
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
                tx.withdraw(&stored.row, row, withdrawn)?;
            }
        }
        let new = change.children.iter().filter(|child| !entered.contains(child));
        let new = new.filter_map(|&child| self.entrants.camper(child));
        tx.add_entrants(&stored.row.uid, new)
    }

    /// One who has gone home can be withdrawn too, and is then not dealt if they come back.
    fn count_as_at_camp(&mut self, children: &[EntrantId]) {
        for (event, stored) in self.events.iter_mut().zip(&self.stored) {
            let EventKind::Contest(contest) = &mut event.kind else {
                continue;
            };
            let entrants = contest.entrants.iter_mut().zip(&stored.entrants);
            for (entrant, row) in entrants.filter(|(entrant, _)| children.contains(&entrant.child))
            {
                entrant.withdrawn = row.is_withdrawn;
            }
        }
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
        let moved: HashSet<&EntrantId> =
            changes.iter().flat_map(|change| &change.children).collect();
        let mut others = children.to_vec();
        others.retain(|child| !moved.contains(child));
        let names = text::listed(self.entrants.names(&others), "and");
        (!others.is_empty()).then(|| format!("Nothing changes for {names}."))
    }
}

/// Whether or not they have gone home.
fn on_the_roster(tx: Tx, names: &[String], group: Option<&str>) -> Result<Vec<EntrantId>> {
    let group = group.map(|typed| known_group(tx, typed)).transpose()?;
    let campers = Search::of(Purpose::Anything, group.as_deref()).campers(tx, names)?;
    Ok(campers.iter().map(|camper| entrant_id(camper.id)).collect())
}

/// What to type at the open tables of the newest Olympics where these campers, who have gone home, still sit.
pub(in crate::app) fn still_seated(tx: Tx, campers: &[Camper]) -> Result<Vec<String>> {
    if tx.all_olympics()?.is_empty() {
        return Ok(Vec::new());
    }
    let loaded = LoadedOlympics::of(tx, None)?;
    let mut steps = Vec::new();
    let gone: HashSet<EntrantId> = campers.iter().map(|camper| entrant_id(camper.id)).collect();
    for event in olympics::standings(&loaded.events).events {
        let Stage::Playing(tables) = event.stage else {
            continue;
        };
        let seats_one =
            |table: &&OpenTable| table.withdrawn.iter().any(|child| gone.contains(child));
        for table in tables.iter().filter(seats_one) {
            steps.extend(loaded.clearing(tx, table)?);
        }
    }
    Ok(steps.iter().map(NextStep::sentence).collect())
}

/// Makes lasting the withdrawal of these entrants, who count as withdrawn only while they are at home.
fn withdraw_for_good(
    tx: Tx,
    contest: &Contest,
    stored: &StoredEvent,
    is_meant: impl Fn(&Entrant) -> bool,
) -> Result<()> {
    for (entrant, row) in contest.entrants.iter().zip(&stored.entrants) {
        if is_meant(entrant) {
            tx.withdraw(&stored.row, row, true)?;
        }
    }
    Ok(())
}

/// Before more children go home: withdraws for good those whose going has finished an event, so that
/// its medals stay as they are.
pub(in crate::app) fn keep_medals(tx: Tx) -> Result<()> {
    for (id, _) in tx.all_olympics()? {
        let loaded = LoadedOlympics::of(tx, Some(id))?;
        for (event, stored) in loaded.events.iter().zip(&loaded.stored) {
            if let Some(contest) = event.contest().filter(|contest| olympics::is_finished(contest))
            {
                withdraw_for_good(tx, contest, stored, |entrant| entrant.withdrawn)?;
            }
        }
    }
    Ok(())
}

/// Before a deal: a winner who has gone home, and in whose place another goes through, is withdrawn for good.
pub(super) fn keep_stand_ins(tx: Tx, loaded: &LoadedOlympics, event: usize) -> Result<()> {
    let Some(contest) = loaded.events[event].contest() else {
        return Ok(());
    };
    let standings = olympics::standings(&loaded.events[event..=event]);
    let stand_ins = standings.events[0].stand_ins.iter();
    let gone: Vec<_> = stand_ins.flat_map(|stand_in| stand_in.withdrawn.clone()).collect();
    withdraw_for_good(tx, contest, &loaded.stored[event], |entrant| gone.contains(&entrant.child))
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
    let was_dealt = tx.opening_seats(session)?.iter().flatten().any(is_theirs);
    let Some(event) = event.filter(|_| was_dealt) else {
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
            let mut loaded = LoadedOlympics::of(tx, which)?;
            let children = on_the_roster(tx, names, group)?;
            loaded.count_as_at_camp(&children);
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
            // As it stood while those who are back were still at home.
            let mut loaded = LoadedOlympics::of(tx, which)?;
            let (campers, mut said) = campers.enrol(tx)?;
            loaded.entrants = Entrants::of(tx)?;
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
