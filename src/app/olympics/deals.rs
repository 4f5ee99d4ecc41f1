//! Finding the deal that a command means, when several have open tables.

use std::collections::{HashMap, HashSet};
use std::fmt::{self, Display};

use super::loading::LoadedOlympics;
use super::tables::{self, how_to_deal};
use crate::advice::Advice;
use crate::app::{App, Target, no_such_session};
use crate::command_line::CommandLine;
use crate::error::{Error, Result};
use crate::ids::{OlympicsId, SessionId, Uid};
use crate::olympics;
use crate::store::{DealRow, Listing, Tx};
use crate::text;
use crate::ui::Ui;

/// `Display` writes "Week 3: Pig, round 2 of 3".
#[derive(Clone, Debug)]
pub struct RoundName {
    pub olympics: String,
    pub event: String,
    pub round: String,
}

/// What a table is called, on every laptop and on every page.
#[derive(Clone, Debug)]
pub struct TableName {
    /// From 1.
    pub number: usize,
    /// `None` outside an Olympics.
    pub round: Option<RoundName>,
}

/// Tables that were dealt together, as they stand now.
pub struct StoredDeal {
    /// `None` outside an Olympics.
    pub round: Option<RoundName>,
    /// Each with its number. It is never empty.
    pub tables: Vec<(usize, Listing)>,
}

/// What the counselor said of the deal that they mean.
pub struct WantedDeal<'a> {
    pub event: Option<&'a str>,
    pub olympics: Option<OlympicsId>,
    /// A session that is in the deal.
    pub session: Option<SessionId>,
}

impl Display for RoundName {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}: {}, {}", self.olympics, self.event, self.round)
    }
}

impl LoadedOlympics {
    /// `round` is counted from 0.
    pub(super) fn round_name(&self, event: usize, round: usize) -> RoundName {
        let mut words = self.events[event].round_in_words(round);
        if let Some(rounds) = self.stored[event].row.rounds.filter(|&rounds| round < rounds) {
            words += &format!(" of {rounds}");
        }
        RoundName {
            olympics: self.title.clone(),
            event: self.events[event].name.clone(),
            round: words,
        }
    }
}

/// `None` outside an Olympics, and for an event that was dropped.
fn round_of(tx: Tx, deal: &DealRow) -> Result<Option<RoundName>> {
    let Some(event) = &deal.event else { return Ok(None) };
    let found = LoadedOlympics::with_the_event(tx, event)?;
    Ok(found.map(|(loaded, event)| loaded.round_name(event, deal.round)))
}

impl StoredDeal {
    /// `None` if every one of its sessions has been deleted.
    fn of(tx: Tx, deal: &DealRow) -> Result<Option<StoredDeal>> {
        let tables = tables::tables_in(tx, &deal.uid)?;
        if tables.is_empty() {
            return Ok(None);
        }
        Ok(Some(StoredDeal { round: round_of(tx, deal)?, tables }))
    }

    pub fn open_tables(&self) -> Vec<(usize, Listing)> {
        let mut tables = self.tables.clone();
        tables.retain(|(_, table)| tables::is_open(table));
        tables
    }

    pub fn table(&self, number: usize) -> Result<&Listing> {
        let found = self.tables.iter().find(|(other, _)| *other == number);
        found.map(|(_, table)| table).ok_or_else(|| {
            let all = text::numbered("table", self.tables.iter().map(|(number, _)| number));
            Error::input(format!("There is no table {number}."))
                .hint(format!("The deal has {all}. It is {}.", self.described()))
        })
    }

    /// "Week 3: Pig, round 2 of 3", or "Pig with Ana, Ben, Cy and 5 more".
    pub fn described(&self) -> String {
        if let Some(round) = &self.round {
            return round.to_string();
        }
        let names = self.tables.iter().flat_map(|(_, table)| table.names());
        format!("{} with {}", self.tables[0].1.title(), text::some_of(names, 3))
    }

    /// Adds the flag that tells this deal from the others among `all`.
    fn named_in(&self, command: CommandLine, all: &[StoredDeal]) -> CommandLine {
        let events = all.iter().filter_map(|deal| Some(&deal.round.as_ref()?.event));
        match &self.round {
            Some(round) if events.filter(|event| **event == round.event).count() == 1 => {
                command.flag("--event", [&round.event])
            }
            _ => command.flag("--session", [self.tables[0].1.id]),
        }
    }
}

/// Those of `deals` that have an open table, in the same order.
pub(super) fn with_open_tables(
    tx: Tx,
    deals: impl Iterator<Item = DealRow>,
) -> Result<Vec<DealRow>> {
    let mut open = HashSet::new();
    for listing in tx.open_listings()? {
        open.extend(deal_of(tx, listing.id)?.map(|deal| deal.uid));
    }
    Ok(deals.filter(|deal| open.contains(&deal.uid)).collect())
}

/// Every deal that has an open table, the latest first.
pub fn open_deals(tx: Tx) -> Result<Vec<StoredDeal>> {
    let open = with_open_tables(tx, tx.latest_deals()?)?;
    open.iter().filter_map(|deal| StoredDeal::of(tx, deal).transpose()).collect()
}

fn deal_of(tx: Tx, id: SessionId) -> Result<Option<DealRow>> {
    let header = tx.header(id)?.ok_or_else(|| no_such_session(id))?;
    tx.deal_of(&header.uid)
}

/// The table number of each of these sessions that was dealt, and of the rest of its deal.
pub fn table_numbers(tx: Tx, ids: &[SessionId]) -> Result<HashMap<SessionId, usize>> {
    let mut numbers = HashMap::new();
    for &id in ids {
        if !numbers.contains_key(&id)
            && let Some(deal) = deal_of(tx, id)?
        {
            for sitting in tx.sittings(&deal.uid)? {
                let session = tx.session_with_uid(&sitting.session.unwrap_or_default())?;
                numbers.extend(session.map(|session| (session, sitting.table + 1)));
            }
        }
    }
    Ok(numbers)
}

/// The deal that a session is in, and its table's number there.
fn place_in_its_deal(tx: Tx, id: SessionId) -> Result<Option<(DealRow, usize)>> {
    let uid = tx.header(id)?.ok_or_else(|| no_such_session(id))?.uid;
    let Some(deal) = tx.deal_of(&uid)? else { return Ok(None) };
    let sittings = tx.sittings(&deal.uid)?;
    let own = sittings.iter().find(|sitting| sitting.session.as_ref() == Some(&uid));
    Ok(own.map(|sitting| (deal, sitting.table + 1)))
}

/// The events that are meant, if the counselor named an event or an Olympics. A sheet names only its
/// event, since an Olympics has another number on each laptop. So that is looked for in each Olympics.
fn wanted_events(tx: Tx, wanted: &WantedDeal) -> Result<Option<HashSet<Uid>>> {
    if wanted.event.is_none() && wanted.olympics.is_none() {
        return Ok(None);
    }
    let Some(typed) = wanted.event else {
        let loaded = LoadedOlympics::of(tx, wanted.olympics)?;
        return Ok(Some(loaded.stored.into_iter().map(|event| event.row.uid).collect()));
    };
    let mut events = HashSet::new();
    for (id, _) in tx.all_olympics()? {
        if wanted.olympics.is_none_or(|wanted| wanted == id) {
            let loaded = LoadedOlympics::of(tx, Some(id))?;
            if let Ok(position) = olympics::find_event(&loaded.events, typed) {
                events.insert(loaded.stored[position].row.uid.clone());
            }
        }
    }
    if events.is_empty() {
        // This says why the name fits no event.
        olympics::find_event(&LoadedOlympics::of(tx, wanted.olympics)?.events, typed)?;
    }
    Ok(Some(events))
}

/// The deals that may be meant, the latest first: those with open tables, or else the last one.
fn candidates(tx: Tx, wanted: &WantedDeal) -> Result<Vec<StoredDeal>> {
    let mut deals: Vec<DealRow> = match wanted.session {
        Some(id) => deal_of(tx, id)?.into_iter().collect(),
        None => tx.latest_deals()?.collect(),
    };
    if let Some(events) = wanted_events(tx, wanted)? {
        deals.retain(|deal| deal.event.as_ref().is_some_and(|event| events.contains(event)));
    }
    let mut meant = with_open_tables(tx, deals.iter().cloned())?;
    if meant.is_empty() {
        meant.extend(deals.into_iter().next());
    }
    meant.iter().filter_map(|deal| StoredDeal::of(tx, deal).transpose()).collect()
}

fn nothing_is_dealt(wanted: &WantedDeal) -> Error {
    match (wanted.session, wanted.event) {
        (Some(id), Some(_)) => Error::input(format!("Session {id} is not a table of that event."))
            .typing_hint("Leave out --session, or leave out --event."),
        (Some(id), None) => {
            Error::input(format!("Session {id} was not dealt with other tables.")).hint(
                Advice::goal("To record its scores", CommandLine::new("result --session").word(id)),
            )
        }
        (None, Some(_)) => Error::input("That event has no tables yet.").hint(how_to_deal()),
        (None, None) => Error::input("No tables have been dealt.").hint(how_to_deal()),
    }
}

impl App {
    /// The deal that is meant. Among several, that is the only one that `fits` what was typed.
    /// Otherwise the counselor is asked, or told which flag to add to `command`.
    pub fn find_deal(
        &mut self,
        ui: &Ui,
        wanted: &WantedDeal,
        command: &CommandLine,
        fits: impl Fn(&StoredDeal) -> bool,
    ) -> Result<StoredDeal> {
        let mut deals = self.store.read(|tx| candidates(tx, wanted))?;
        if deals.iter().any(&fits) {
            deals.retain(fits);
        }
        if deals.len() < 2 {
            return deals.pop().ok_or_else(|| nothing_is_dealt(wanted));
        }
        let way = |deal: &StoredDeal| {
            Advice::step(
                deal.named_in(command.clone(), &deals),
                format!("for {}", deal.described()),
            )
        };
        let hint = Advice::any_of(deals.iter().map(way));
        let choices = deals.into_iter().map(|deal| (deal.described(), deal)).collect();
        ui.choose("More than one deal has open tables. Which one do you mean?", choices, hint)
    }

    pub fn open_deals(&mut self) -> Result<Vec<StoredDeal>> {
        self.store.read(open_deals)
    }

    pub fn has_an_open_deal(&mut self) -> Result<bool> {
        self.store.read(|tx| Ok(!with_open_tables(tx, tx.latest_deals()?)?.is_empty()))
    }

    pub fn table_number(&mut self, id: SessionId) -> Result<Option<usize>> {
        self.store.read(|tx| Ok(place_in_its_deal(tx, id)?.map(|(_, number)| number)))
    }

    /// `None` for a session that was not dealt.
    pub fn table_name(&mut self, target: Target) -> Result<Option<TableName>> {
        self.store.read(|tx| {
            let Some((deal, number)) = place_in_its_deal(tx, target.find(tx)?)? else {
                return Ok(None);
            };
            Ok(Some(TableName { number, round: round_of(tx, &deal)? }))
        })
    }
}
