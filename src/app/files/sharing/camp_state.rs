//! All that a counselor can see of the camp at one moment.

use std::collections::{BTreeMap, HashMap};

use crate::error::Result;
use crate::ids::{SessionId, Uid};
use crate::olympics::numbered_if_taken;
use crate::store::{
    Camper, EntrantRow, EventRow, Filter, Listing, MedalRow, OlympicsRow, SittingRow, StandIns, Tx,
};

#[derive(Default)]
pub struct CampState {
    pub name: Option<String>,
    pub campers: Vec<Camper>,
    pub games: BTreeMap<Uid, Game>,
    pub olympics: Vec<OlympicsRow>,
    pub events: Vec<Event>,
    pub stand_ins: StandIns,
}

pub struct Game {
    pub listing: Listing,
    /// How many changes its log has had.
    pub revision: usize,
    /// The child in each seat, unless they were removed.
    pub children: Vec<Option<Uid>>,
    pub notes: Vec<String>,
}

pub struct Event {
    pub row: EventRow,
    /// As it shows, which may be with a number.
    pub name: String,
    pub is_ended: bool,
    pub has_final: bool,
    pub entrants: Vec<EntrantRow>,
    pub medals: Vec<MedalRow>,
    pub rounds: Vec<Round>,
}

pub struct Round {
    pub deal: Uid,
    pub sittings: Vec<SittingRow>,
}

fn games(tx: Tx, campers: &[Camper]) -> Result<BTreeMap<Uid, Game>> {
    let children: HashMap<_, _> = campers.iter().map(|camper| (camper.id, &camper.uid)).collect();
    let mut notes: HashMap<SessionId, Vec<String>> = HashMap::new();
    for note in tx.undeleted_notes()? {
        notes.entry(note.session).or_default().push(note.text);
    }
    let mut uids: HashMap<SessionId, Uid> = tx.session_uids()?.into_iter().collect();
    let mut games = BTreeMap::new();
    for listing in tx.listings(&Filter::default(), None)? {
        let id = listing.id;
        let seats = listing.players.iter();
        let game = Game {
            revision: tx.revision(id)?,
            children: seats.map(|player| Some((*children.get(&player.camper?)?).clone())).collect(),
            notes: notes.remove(&id).unwrap_or_default(),
            listing,
        };
        games.extend(uids.remove(&id).map(|uid| (uid, game)));
    }
    Ok(games)
}

fn events(tx: Tx, olympics: &[OlympicsRow]) -> Result<Vec<Event>> {
    let mut deals = tx.rounds_by_event()?;
    let mut events: Vec<Event> = Vec::new();
    for olympics in olympics {
        let first = events.len();
        for row in tx.events(&olympics.uid)? {
            let mut rounds = Vec::new();
            for deal in deals.remove(&row.uid).unwrap_or_default() {
                rounds.push(Round { sittings: tx.sittings(&deal.uid)?, deal: deal.uid });
            }
            let taken = events[first..].iter().map(|event| event.name.as_str());
            events.push(Event {
                name: numbered_if_taken(&row.name, taken),
                is_ended: tx.rounds_counted(&row.uid)?.is_some(),
                has_final: tx.has_final(&row.uid)?,
                entrants: tx.entrants(&row.uid)?,
                medals: tx.medals(&row.uid)?,
                rounds,
                row,
            });
        }
    }
    Ok(events)
}

impl CampState {
    pub fn of(tx: Tx) -> Result<CampState> {
        let campers = tx.campers()?;
        let olympics: Vec<_> = tx.all_olympics()?.into_iter().map(|(_, row)| row).collect();
        Ok(CampState {
            name: tx.camp_name()?,
            games: games(tx, &campers)?,
            events: events(tx, &olympics)?,
            stand_ins: tx.stand_ins()?,
            campers,
            olympics,
        })
    }
}
