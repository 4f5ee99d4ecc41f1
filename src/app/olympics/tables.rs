//! Several tables at once: dealing them, and finding one's way among them.

use super::deals::{self, RoundName};
use crate::advice::Advice;
use crate::app::campers::seating::{FoundCamper, TypedCampers};
use crate::app::play::new_session::NewSession;
use crate::app::{App, Target, record};
use crate::clock::EntryTime;
use crate::error::Result;
use crate::games::{Facts, Status};
use crate::ids::{SessionId, Uid};
use crate::message::Message;
use crate::names::{self, Reach};
use crate::olympics::{self, Shape};
use crate::session::{Participant, Session};
use crate::store::{Camper, DealRow, DecidingTx, Listing, SittingRow, Tx};
use crate::ui::Ui;
use crate::{limits, text};
use std::collections::HashMap;

/// A game, and who is to play it at how many tables.
#[derive(Clone, Debug)]
pub struct TablesWanted {
    pub game: &'static Facts,
    pub campers: TypedCampers,
    pub size: Option<usize>,
    pub house_rules: Vec<String>,
}

/// The tables that a command has just opened, or those of a round that is printed again.
pub struct Dealt {
    pub game: &'static Facts,
    /// `None` outside an Olympics.
    pub round: Option<RoundName>,
    pub tables: Vec<DealtTable>,
    /// Those who sit out.
    pub byes: Vec<Camper>,
    pub called: CalledNames,
    /// What there is to say about children whom the deal put on the roster.
    pub newcomers: Vec<Message>,
    pub news: Vec<DealNews>,
}

/// What each child at camp goes by, so that two Emmas are told apart wherever they sit.
pub struct CalledNames(HashMap<String, String>);

impl CalledNames {
    pub(super) fn of(tx: Tx) -> Result<CalledNames> {
        let mut campers = tx.campers()?;
        campers.retain(|camper| !camper.archived);
        let children: Vec<Participant> = campers.iter().map(Camper::participant).collect();
        let called = names::called(&children);
        Ok(CalledNames(children.into_iter().map(|child| child.name).zip(called).collect()))
    }

    pub fn get<'a>(&'a self, whole_name: &'a str) -> &'a str {
        self.0.get(whole_name).map_or(whole_name, String::as_str)
    }
}

/// What else happened when a round was dealt.
pub enum DealNews {
    /// The deal before this one was taken back.
    TakenBack { sessions: usize },
    /// Too few are left to play this table again.
    TableGivenUp { table: usize, bye: Option<String> },
    /// Too few are left to deal this event.
    EventFinished(String),
}

pub struct DealtTable {
    /// From 1.
    pub number: usize,
    pub id: SessionId,
    pub session: Session,
}

/// Every open session, lowest number first.
pub struct OpenTables {
    pub sessions: Vec<(SessionId, Session)>,
    pub not_replayed: Vec<SessionId>,
    pub current: Option<SessionId>,
    /// The number of each table that was dealt.
    pub table_numbers: HashMap<SessionId, usize>,
}

/// Whether this many children make tables that the game takes, at their usual size.
pub fn can_be_dealt(game: &Facts, children: usize) -> bool {
    shape(game).table_sizes(children, None).iter().all(|&size| (game.players.fits)(size))
}

pub fn shape(game: &Facts) -> Shape {
    let counts = || (2..=limits::PLAYERS).filter(|&count| (game.players.fits)(count));
    Shape {
        fewest: counts().next().unwrap_or(2),
        most: counts().next_back().unwrap_or(limits::PLAYERS),
        exact: game.has_partners,
        usual_size: game.usual_table,
        has_winner: game.has_winner,
    }
}

/// Where in a deal a table is opened.
#[derive(Clone)]
pub struct TablePosition {
    pub deal: Uid,
    pub table: usize,
    pub replay: usize,
}

impl TablePosition {
    pub fn first(deal: &DealRow, table: usize) -> TablePosition {
        TablePosition { deal: deal.uid.clone(), table, replay: 0 }
    }
}

pub fn open_table(
    tx: DecidingTx,
    opening: &NewSession,
    position: TablePosition,
    seated: Vec<Camper>,
) -> Result<DealtTable> {
    let first = seated.first().map(|camper| camper.name.clone());
    let campers = seated.into_iter().map(FoundCamper::Known).collect();
    // The deal has drawn who starts, so the call need not say who ought to.
    let opening = NewSession { first, ..opening.clone() };
    // They are all on the roster, so there is nothing to ask.
    let session = opening.seat(tx, &Ui::default(), campers, EntryTime::timed(tx.now()))?;
    let id = tx.add_session(&session.record, &session.outcome())?;
    let sitting = SittingRow {
        table: position.table,
        replay: position.replay,
        session: Some(session.record.header.uid.clone()),
        bye: None,
    };
    tx.add_sitting(&position.deal, &sitting)?;
    Ok(DealtTable { number: position.table + 1, id, session })
}

fn deal(tx: DecidingTx, ui: &Ui, wanted: &TablesWanted, anyway: bool) -> Result<Dealt> {
    let game = wanted.game;
    let (campers, newcomers) = wanted.campers.enroll(tx, ui)?;
    let seats = olympics::deal_tables(campers, shape(game), wanted.size, &mut tx.chance())?;
    let byes = seats.byes.iter().map(|bye| bye.uid.clone());
    let deal = tx.add_deal(None, None, byes.collect())?;
    let opening = NewSession {
        house_rules: wanted.house_rules.clone(),
        anyway,
        ..NewSession::plain(game, Vec::new())
    };
    let mut tables = Vec::new();
    for (table, campers) in seats.tables.into_iter().enumerate() {
        let position = TablePosition::first(&deal, table);
        tables.push(open_table(tx, &opening, position, campers)?);
    }
    Ok(Dealt {
        game,
        round: None,
        tables,
        byes: seats.byes,
        called: CalledNames::of(*tx)?,
        newcomers,
        news: Vec::new(),
    })
}

/// A sitting's session, unless it was deleted or never opened.
pub fn listing_of(tx: Tx, sitting: &SittingRow) -> Result<Option<Listing>> {
    let Some(uid) = &sitting.session else {
        return Ok(None);
    };
    match tx.session_with_uid(uid)? {
        Some(id) => tx.listing(id),
        None => Ok(None),
    }
}

/// Each table's number from 1, and its latest session unless that is deleted.
pub fn tables_in(tx: Tx, deal: &Uid) -> Result<Vec<(usize, Listing)>> {
    let mut listings = Vec::new();
    for table in tx.sittings(deal)?.chunk_by(|a, b| a.table == b.table) {
        let latest = listing_of(tx, &table[table.len() - 1])?;
        listings.extend(latest.map(|listing| (table[0].table + 1, listing)));
    }
    Ok(listings)
}

/// The latest session of each table that was dealt with this one, which is among them.
pub fn dealt_with(tx: Tx, session: &Uid) -> Result<Vec<Listing>> {
    let Some(deal) = tx.deal_of(session)? else {
        return Ok(Vec::new());
    };
    Ok(tables_in(tx, &deal.uid)?.into_iter().map(|(_, listing)| listing).collect())
}

/// As [`dealt_with`], by the session's number.
pub fn dealt_with_number(tx: Tx, id: SessionId) -> Result<Vec<Listing>> {
    match tx.header(id)? {
        Some(header) => dealt_with(tx, &header.uid),
        None => Ok(Vec::new()),
    }
}

pub(super) fn is_open(listing: &Listing) -> bool {
    listing.outcome.status == Status::Open
}

/// The other table at which a named child sits, unless the name means someone at this one.
pub fn table_of(
    tx: Tx,
    (id, session): (SessionId, &Session),
    typed: &str,
) -> Result<Option<SessionId>> {
    let table = session.game.table();
    let means_someone_here =
        |reach| !names::on_roster(typed, table.player_names(), reach).is_empty();
    if means_someone_here(Reach::Everyday) {
        return Ok(None);
    }
    // "Ana" is a start of Anabel, who is here. It still means Ana, if she is at the next table.
    let is_a_start_here = means_someone_here(Reach::InGame) || table.find(typed).is_ok();
    let reach = if is_a_start_here { Reach::Everyday } else { Reach::InGame };
    let mut others = dealt_with(tx, &session.record.header.uid)?;
    others.retain(|listing| listing.id != id);
    let (open, over): (Vec<Listing>, Vec<Listing>) = others.into_iter().partition(is_open);
    // A sure name at a finished table comes before a mere start at an open one.
    for (listings, reach) in [(&open, Reach::Everyday), (&over, Reach::Everyday), (&open, reach)] {
        let seated: Vec<Seated> = listings.iter().flat_map(Seated::at).collect();
        match names::on_roster(typed, &seated, reach)[..] {
            [] => {}
            [only] => return Ok(Some(only.session)),
            ref several => {
                let candidates = several.iter().map(|seated| seated.player.name.as_str());
                return Err(names::unclear(typed, candidates));
            }
        }
    }
    Ok(None)
}

struct Seated<'a> {
    session: SessionId,
    player: &'a Participant,
}

impl Seated<'_> {
    fn at(listing: &Listing) -> impl Iterator<Item = Seated<'_>> {
        listing.players.iter().map(|player| Seated { session: listing.id, player })
    }
}

impl names::Named for Seated<'_> {
    fn name(&self) -> &str {
        &self.player.name
    }

    fn nickname(&self) -> Option<&str> {
        self.player.nickname.as_deref()
    }
}

pub const STILL_PLAYING: &str = "Still playing";

/// One line for those of these tables that are still playing.
pub fn still_playing(mut tables: Vec<(usize, Listing)>) -> Option<String> {
    tables.retain(|(_, table)| is_open(table));
    Some(match &tables[..] {
        [] => return None,
        [(number, only)] => {
            let players = text::shorten(&text::listed(only.names(), "and"), 48);
            format!("{STILL_PLAYING}: table {number} ({players}).")
        }
        _ => {
            let numbers = text::some_of(tables.iter().map(|(number, _)| number), 8);
            format!("{STILL_PLAYING}: tables {numbers}.")
        }
    })
}

pub fn how_to_deal() -> Advice {
    Advice::ending("Deal some with", "tables").or("olympics next", "")
}

impl App {
    /// With `anyway`, too few for the game make one short table.
    pub fn deal_tables(&mut self, ui: &Ui, wanted: &TablesWanted, anyway: bool) -> Result<Dealt> {
        self.open_tables_by("tables", |tx| deal(tx, ui, wanted, anyway))
    }

    /// Makes the first of the tables the current session.
    pub fn open_tables_by(
        &mut self,
        command: &str,
        deal: impl Fn(DecidingTx) -> Result<Dealt>,
    ) -> Result<Dealt> {
        let dealt = self.store.operate(command, |tx| {
            let dealt = deal(tx)?;
            if let Some(first) = dealt.tables.first() {
                tx.make_current(first.id)?;
            }
            Ok(dealt)
        })?;
        self.held = None;
        self.switched_to = dealt.tables.first().map(|first| first.id);
        Ok(dealt)
    }

    /// The tables dealt together with a session, itself included. There are none if it was not
    /// dealt.
    pub fn tables_dealt_with(&mut self, id: SessionId) -> Result<Vec<Listing>> {
        self.store.read(|tx| dealt_with_number(tx, id))
    }

    pub fn open_tables(&mut self, target: Target) -> Result<OpenTables> {
        self.store.read(|tx| {
            let mut ids: Vec<SessionId> =
                tx.open_listings()?.iter().map(|listing| listing.id).collect();
            ids.sort();
            let mut open = OpenTables {
                sessions: Vec::new(),
                not_replayed: Vec::new(),
                table_numbers: deals::table_numbers(tx, &ids)?,
                current: target.id.or(tx.current_session()?),
            };
            for id in ids {
                match Session::replay(record(tx, id)?) {
                    Ok(session) => open.sessions.push((id, session)),
                    Err(_) => open.not_replayed.push(id),
                }
            }
            Ok(open)
        })
    }
}
