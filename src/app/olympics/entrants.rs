//! `olympics withdraw` and `olympics enter`.

use std::collections::HashSet;

use super::changed::{Changed, Done, Moves};
use super::entrant_ids::{Entrants, entrant_id};
use super::loading;
use super::loading::LoadedOlympics;
use super::report::standings_with;
use crate::advice::Advice;
use crate::app::campers::groups::known_group;
use crate::app::campers::lookup;
use crate::app::campers::lookup::{Purpose, Search};
use crate::app::campers::seating::TypedCampers;
use crate::app::olympics::loading::StoredEvent;
use crate::app::{App, NextStep};
use crate::command_line::CommandLine;
use crate::error::{Cause, Result};
use crate::ids::{OlympicsId, Uid};
use crate::message::Message;
use crate::olympics::{self, Change, Contest, Entrant, EntrantId, EventKind, OpenTable, Stage};
use crate::store::{Camper, DecidingTx, Tx};
use crate::ui::Ui;

impl LoadedOlympics {
    /// Withdraws the children of a change or brings them back, and adds those who are new.
    fn set_withdrawn(&self, tx: DecidingTx, change: &Change, withdrawn: bool) -> Result<()> {
        let stored = &self.stored[change.event];
        let moving: HashSet<EntrantId> = change.children.iter().copied().collect();
        let mut entered = HashSet::new();
        for row in &stored.entrants {
            if let Some(camper) = self.entrants.camper_known_as(&row.child)
                && moving.contains(&entrant_id(camper.id))
            {
                entered.insert(entrant_id(camper.id));
                tx.set_withdrawn(&stored.row, row, withdrawn)?;
            }
        }
        let new = change.children.iter().filter(|child| !entered.contains(child));
        let new = new.filter_map(|&child| self.entrants.camper(child));
        tx.add_entrants(&stored.row.uid, new)
    }

    /// An event from before format 4 does not say whether it was for everyone. It is taken to be,
    /// if it has everyone who is at camp now, apart from those who are arriving.
    fn find_out_who_events_are_for(&mut self, tx: Tx, arriving: &[EntrantId]) -> Result<()> {
        let at_camp = tx.campers()?.into_iter().filter(|camper| !camper.archived);
        let mut at_camp: Vec<EntrantId> = at_camp.map(|camper| entrant_id(camper.id)).collect();
        at_camp.retain(|child| !arriving.contains(child));
        for (event, stored) in self.events.iter_mut().zip(&self.stored) {
            if let (EventKind::Contest(contest), None) =
                (&mut event.kind, stored.row.is_for_everyone)
            {
                let entered: HashSet<EntrantId> = contest.entered().into_iter().collect();
                contest.is_for_everyone = at_camp.iter().all(|child| entered.contains(child));
            }
        }
        Ok(())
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
}

/// Whether or not they have gone home.
fn on_the_roster(tx: Tx, ui: &Ui, names: &[String], group: Option<&str>) -> Result<Vec<EntrantId>> {
    let group = group.map(|typed| known_group(tx, typed)).transpose()?;
    let campers = Search::of(ui, Purpose::Anything, group.as_deref()).campers(tx, names)?;
    Ok(campers.iter().map(|camper| entrant_id(camper.id)).collect())
}

/// What to type at the open tables of the newest Olympics where these campers, who have gone home,
/// still sit.
pub(in crate::app) fn still_seated(tx: Tx, campers: &[Camper]) -> Result<Vec<NextStep>> {
    if tx.all_olympics()?.is_empty() {
        return Ok(Vec::new());
    }
    let loaded = LoadedOlympics::of(tx, None)?;
    let mut steps = Vec::new();
    let gone: HashSet<EntrantId> = campers.iter().map(|camper| entrant_id(camper.id)).collect();
    for (event, standing) in olympics::standings(&loaded.events).events.into_iter().enumerate() {
        let Stage::Playing(tables) = standing.stage else {
            continue;
        };
        let seats_one =
            |table: &&OpenTable| table.withdrawn.iter().any(|child| gone.contains(child));
        for table in tables.iter().filter(seats_one) {
            steps.extend(loaded.clearing(tx, event, table)?);
        }
    }
    Ok(steps)
}

/// Makes lasting the withdrawal of these entrants, who count as withdrawn only while they are at
/// home.
fn withdraw_for_good(
    tx: DecidingTx,
    contest: &Contest,
    stored: &StoredEvent,
    is_meant: impl Fn(&Entrant) -> bool,
) -> Result<()> {
    for (entrant, row) in contest.entrants.iter().zip(&stored.entrants) {
        if is_meant(entrant) {
            tx.set_withdrawn(&stored.row, row, true)?;
        }
    }
    Ok(())
}

/// Before more children go home: withdraws for good those whose going has finished an event, so
/// that its medals stay as they are.
pub(in crate::app) fn keep_medals(tx: DecidingTx) -> Result<()> {
    for (id, _) in tx.all_olympics()? {
        let loaded = LoadedOlympics::of(*tx, Some(id))?;
        for (event, stored) in loaded.events.iter().zip(&loaded.stored) {
            if let Some(contest) = event.contest().filter(|contest| olympics::is_finished(contest))
            {
                withdraw_for_good(tx, contest, stored, |entrant| entrant.withdrawn)?;
            }
        }
    }
    Ok(())
}

/// Before a deal: a winner who has gone home, and in whose place another goes through, is withdrawn
/// for good.
pub(super) fn keep_stand_ins(tx: DecidingTx, loaded: &LoadedOlympics, event: usize) -> Result<()> {
    let Some(contest) = loaded.events[event].contest() else {
        return Ok(());
    };
    let standings = olympics::standings(&loaded.events[event..=event]);
    let stand_ins = standings.events[0].stand_ins.iter();
    let gone: Vec<_> = stand_ins.flat_map(|stand_in| stand_in.withdrawn.clone()).collect();
    withdraw_for_good(tx, contest, &loaded.stored[event], |entrant| gone.contains(&entrant.child))
}

/// Enters the child who was given a dealt seat, and says what that means for the event. `was` had
/// the seat.
pub(in crate::app) fn reseat(
    tx: DecidingTx,
    session: &Uid,
    camper: &Camper,
    was: &str,
) -> Result<Option<Message>> {
    let is_theirs = |uid: &Uid| camper.uids().any(|theirs| theirs == uid);
    let event = tx.deal_of(session)?.and_then(|deal| deal.event);
    let was_dealt = tx.opening_seats(session)?.iter().flatten().any(is_theirs);
    let Some(event) = event.filter(|_| was_dealt) else {
        return Ok(None);
    };
    if !tx.entrants(&event)?.iter().any(|row| is_theirs(&row.child)) {
        tx.add_entrants(&event, [camper])?;
    }
    let Some((olympics, position)) = standings_with(*tx, &event)? else {
        return Ok(None);
    };
    let event = &olympics.events[position];
    let mut said = Message::from(format!("So is its place in {}.", event.name));
    // A child with no seat in a knockout is out of it anyway.
    let is_dealt_again = !event.is_finished() && event.knockout_rounds().is_empty();
    if is_dealt_again && !event.withdrawn().contains(&was) {
        let mut withdraw = CommandLine::new("olympics withdraw")
            .word(was)
            .flag("--event", [&event.name])
            .switch("--exact", lookup::would_be_misread(*tx, was)?);
        withdraw.name_the_olympics(olympics.id_if_older);
        said = said.and(Advice::step(withdraw, format!("if {was} is not playing in it")));
    }
    Ok(Some(said))
}

fn withdraw(
    tx: DecidingTx,
    mut loaded: LoadedOlympics,
    event: Option<&str>,
    children: Vec<EntrantId>,
) -> Result<Changed> {
    loaded.count_as_at_camp(&children);
    let changes = olympics::withdraw(&loaded.events, event, &children)?;
    for change in &changes {
        loaded.set_withdrawn(tx, change, true)?;
    }
    let mut steps = Vec::new();
    for change in &changes {
        for table in &change.open_tables {
            steps.extend(loaded.clearing(*tx, change.event, table)?);
        }
    }
    let mut changed = Changed::of(*tx, loaded.id, Done::Withdrawn(Moves { children, changes }))?;
    // The standings' own advice is for the first unfinished event alone.
    let next = &mut changed.olympics.next;
    steps.retain(|step| !next.contains(step));
    next.splice(..0, steps);
    Ok(changed)
}

/// `loaded` is as it stood while those who are back were still at home.
fn enter_late(
    tx: DecidingTx,
    ui: &Ui,
    mut loaded: LoadedOlympics,
    event: Option<&str>,
    typed: &TypedCampers,
) -> Result<Changed> {
    let (campers, newcomers) = typed.enroll(tx, ui)?;
    loaded.entrants = Entrants::of(*tx)?;
    let children: Vec<EntrantId> = campers.iter().map(|camper| entrant_id(camper.id)).collect();
    let arrivals: Vec<Entrant> = campers.iter().map(loading::entrant).collect();
    loaded.find_out_who_events_are_for(*tx, &children)?;
    let changes = olympics::enter(&loaded.events, event, &arrivals).map_err(|error| {
        if !error.is(Cause::ForOtherGroups) {
            return error;
        }

        let command = CommandLine::new("olympics enter")
            .words(&typed.names)
            .flag("--group", &typed.groups)
            .flag("--event", ["EVENT"]);
        error.hint(Advice::goal("To enter one of them anyway", command))
    })?;
    for change in &changes {
        loaded.set_withdrawn(tx, change, false)?;
    }
    let done = Done::Entered(Moves { children, changes });
    Ok(Changed { newcomers, ..Changed::of(*tx, loaded.id, done)? })
}

impl App {
    /// With no names, the whole group.
    pub fn withdraw(
        &mut self,
        ui: &Ui,
        which: Option<OlympicsId>,
        event: Option<&str>,
        names: &[String],
        group: Option<&str>,
    ) -> Result<Changed> {
        self.store.operate("olympics withdraw", |tx| {
            LoadedOlympics::with(*tx, which, |loaded| {
                withdraw(tx, loaded, event, on_the_roster(*tx, ui, names, group)?)
            })
        })
    }

    pub fn enter_late(
        &mut self,
        ui: &Ui,
        which: Option<OlympicsId>,
        event: Option<&str>,
        campers: &TypedCampers,
    ) -> Result<Changed> {
        self.store.operate("olympics enter", |tx| {
            LoadedOlympics::with(*tx, which, |loaded| enter_late(tx, ui, loaded, event, campers))
        })
    }
}
