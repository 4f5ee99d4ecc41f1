//! Reading an Olympics, and what comes after one of its games.

use super::loading::LoadedOlympics;
use super::standings::{EventStandings, NextStep, Olympics};
use super::tables;
use crate::app::{App, listing, no_such_session};
use crate::clock::Day;
use crate::command_line::CommandLine;
use crate::error::Result;
use crate::ids::{OlympicsId, SessionId, Uid};
use crate::message::Message;
use crate::store::{Listing, Tx};

/// `None` is the newest.
pub(in crate::app) fn standings_of(tx: Tx, which: Option<OlympicsId>) -> Result<Olympics> {
    LoadedOlympics::of(tx, which)?.standings(tx)
}

pub(in crate::app) fn every_olympics(tx: Tx) -> Result<Vec<Olympics>> {
    let all = tx.all_olympics()?.into_iter();
    all.map(|(id, _)| LoadedOlympics::of(tx, Some(id))?.standings(tx)).collect()
}

/// An event's Olympics and its position there, unless it was dropped.
pub(super) fn standings_with(tx: Tx, event: &Uid) -> Result<Option<(Olympics, usize)>> {
    match LoadedOlympics::with_the_event(tx, event)? {
        Some((loaded, position)) => Ok(Some((loaded.standings(tx)?, position))),
        None => Ok(None),
    }
}

/// The day of an event's last game, or the day on which an award was given.
pub(in crate::app) fn day_of_the_medals(tx: Tx, event: &EventStandings) -> Result<Option<Day>> {
    let mut last = tx.day_awarded(&event.uid)?;
    for id in event.sessions() {
        last = last.max(tx.header(id)?.map(|header| header.start.at.day()));
    }
    Ok(last)
}

/// Where the event will not count a table as its call might suggest. `dealt` is how many children
/// were dealt to it.
fn what_counts(table: &Listing, dealt: usize) -> Option<String> {
    let played: Vec<_> = table.seats_played().collect();
    if let [(only, _)] = played[..] {
        return Some(format!("{} has a bye.", only.name));
    }
    let (guest, _) = played.iter().find(|(_, placing)| placing.won && placing.slot.0 >= dealt)?;
    Some(format!(
        "{} is a guest, so the Olympics goes by the places of the other children.",
        guest.name
    ))
}

/// What to say when a session is over: which tables are still playing, or else how its Olympics
/// goes on. There is nothing for one that was not dealt.
pub(in crate::app) fn afterwards(tx: Tx, session: &Uid) -> Result<Vec<Message>> {
    let Some(deal) = tx.deal_of(session)? else {
        return Ok(Vec::new());
    };
    let mut said = Vec::new();
    if deal.event.is_some()
        && let Some(id) = tx.session_with_uid(session)?
    {
        said.extend(
            what_counts(&listing(tx, id)?, tx.opening_seats(session)?.len()).map(Message::from),
        );
    }
    if let Some(others) = tables::still_playing(tables::tables_in(tx, &deal.uid)?) {
        said.push(others.into());
        return Ok(said);
    }
    said.push("Every table has finished.".into());
    // An Olympics that cannot be read must not cost the entry that ended the game.
    let Some(Ok(Some((olympics, position)))) = deal.event.map(|event| standings_with(tx, &event))
    else {
        return Ok(said);
    };
    let event = &olympics.events[position];
    if event.is_finished() {
        said.push(format!("{} is over. {}", event.name, event.podium()).into());
    }
    let mut its_final = CommandLine::new("olympics final").word(&event.name);
    its_final.name_the_olympics(olympics.id_if_older);
    let offered = olympics.next.iter().filter(|step| step.command == its_final);
    let steps = olympics.next.iter().take(1).chain(offered);
    said.extend(steps.map(NextStep::message));
    Ok(said)
}

impl App {
    /// `None` is the newest.
    pub fn olympics(&mut self, which: Option<OlympicsId>) -> Result<Olympics> {
        self.store.read(|tx| standings_of(tx, which))
    }

    /// The day on which an Olympics was last played or given a medal, once every event is finished.
    pub fn day_finished(&mut self, olympics: &Olympics) -> Result<Option<Day>> {
        if olympics.finished_events() < olympics.events.len() {
            return Ok(None);
        }
        self.store.read(|tx| {
            let mut days = Vec::new();
            for event in &olympics.events {
                days.extend(day_of_the_medals(tx, event)?);
            }
            Ok(days.into_iter().max())
        })
    }

    /// Oldest first.
    pub fn every_olympics(&mut self) -> Result<Vec<Olympics>> {
        self.store.read(every_olympics)
    }

    /// What comes after a session that is over, if it was dealt with others.
    pub fn afterwards(&mut self, id: SessionId) -> Result<Vec<Message>> {
        self.store.read(|tx| {
            let header = tx.header(id)?.ok_or_else(|| no_such_session(id))?;
            afterwards(tx, &header.uid)
        })
    }
}
