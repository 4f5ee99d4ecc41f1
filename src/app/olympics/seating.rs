//! `olympics seating`: who sits where in an event's latest round.

use super::loading::LoadedOlympics;
use super::standings::Olympics;
use super::tables::{self, Dealt, DealtTable};
use crate::advice::Advice;
use crate::app::{App, record};
use crate::error::{Error, Result};
use crate::ids::OlympicsId;
use crate::olympics;
use crate::session::Session;
use crate::store::Tx;

pub struct Seating {
    pub dealt: Dealt,
    pub olympics: Olympics,
}

/// The event that was dealt last, of those with open tables if there are any.
fn likeliest_event(tx: Tx, loaded: &LoadedOlympics, olympics: &Olympics) -> Result<Option<usize>> {
    let position = |event| loaded.stored.iter().position(|stored| stored.row.uid == event);
    let dealt: Vec<usize> = tx.latest_deals()?.filter_map(|deal| position(deal.event?)).collect();
    let in_play = dealt.iter().find(|&&event| !olympics.events[event].open_sessions().is_empty());
    Ok(in_play.or(dealt.first()).copied())
}

fn seating(tx: Tx, loaded: LoadedOlympics, named: Option<&str>) -> Result<Seating> {
    let olympics = loaded.standings(tx)?;
    let not_dealt = |what: &str| {
        Error::refused(format!("{what} has no tables yet."))
            .hint(Advice::step("olympics next", "to deal a round"))
    };
    let event = match named {
        Some(typed) => olympics::find_event(&loaded.events, typed)?,
        None => likeliest_event(tx, &loaded, &olympics)?.ok_or_else(|| not_dealt(&loaded.title))?,
    };
    let name = &loaded.events[event].name;
    let stored = &loaded.stored[event];
    let Some(game) = stored.game else {
        return Err(Error::refused(format!("{name} is an award, and has no tables."))
            .hint(Advice::step("olympics", "to see its medals")));
    };
    let deal = stored.deals.last().ok_or_else(|| not_dealt(name))?;
    let mut dealt = Dealt {
        game,
        round: Some(loaded.round_name(event, stored.deals.len() - 1)),
        tables: Vec::new(),
        byes: deal
            .byes
            .iter()
            .filter_map(|uid| loaded.entrants.camper_known_as(uid))
            .cloned()
            .collect(),
        called: tables::CalledNames::of(tx)?,
        newcomers: Vec::new(),
        news: Vec::new(),
    };
    for (number, listing) in tables::tables_in(tx, &deal.uid)? {
        let session = Session::replay(record(tx, listing.id)?)?;
        dealt.tables.push(DealtTable { number, id: listing.id, session });
    }
    Ok(Seating { dealt, olympics })
}

impl App {
    pub fn seating(&mut self, which: Option<OlympicsId>, named: Option<&str>) -> Result<Seating> {
        self.store.read(|tx| LoadedOlympics::with(tx, which, |loaded| seating(tx, loaded, named)))
    }
}
