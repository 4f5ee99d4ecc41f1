//! The camp's record book, from stored results. Nothing is replayed.

use std::collections::{HashMap, HashSet};

use crate::app::{App, TypedFilter};
use crate::error::Result;
use crate::games::{self, Best, Facts};
use crate::ids::{CamperId, SessionId};
use crate::session::{Outcome, Session};
use crate::store::{Filter, Finished, Listing, SeatTaken, Tx};
use crate::ui::Ui;
use crate::{names, text};

/// One record, and everyone who holds it.
pub struct CampRecord {
    pub game: &'static Facts,
    pub kind: &'static Best,
    pub figure: u32,
    /// Each with the session in which they first did it, in the order of that.
    pub holders: Vec<(String, SessionId)>,
}

/// When a session ended, for putting sessions in order.
type When = (i64, i64, SessionId);

struct Mark {
    figure: u32,
    holders: HashMap<CamperId, When>,
}

/// The best figure of each kind, by the game's id and the kind's key.
struct RecordBook {
    marks: HashMap<(&'static str, &'static str), Mark>,
    left_out: HashSet<SessionId>,
}

fn beats(kind: &Best, figure: u32, other: u32) -> bool {
    if kind.fewest { figure < other } else { figure > other }
}

impl RecordBook {
    fn of(tx: Tx) -> Result<RecordBook> {
        Ok(RecordBook { marks: HashMap::new(), left_out: tx.sessions_without_records()? })
    }

    fn consider(&mut self, session: &Finished, seat: &SeatTaken) {
        let facts = session.facts.filter(|_| !self.left_out.contains(&session.id));
        let (Some(game), Some(camper)) = (facts, seat.camper) else {
            return;
        };
        for (key, figure) in seat.bests().filter(|&(_, figure)| figure > 0) {
            let is_it = |kind: &&Best| kind.key == key && figure <= kind.most_believed;
            let Some(kind) = game.bests.iter().find(is_it) else {
                continue;
            };
            let holders = HashMap::new();
            let mark = self.marks.entry((game.id, kind.key));
            let mark = mark.or_insert(Mark { figure, holders });
            if beats(kind, figure, mark.figure) {
                mark.figure = figure;
                mark.holders.clear();
            }
            if figure == mark.figure {
                let when = (session.ended, session.position, session.id);
                let first = mark.holders.entry(camper).or_insert(when);
                *first = when.min(*first);
            }
        }
    }

    /// A sentence for each of these records that an outcome beats. `names` are in seat order.
    fn beaten_by(
        &self,
        id: SessionId,
        game: &Facts,
        outcome: &Outcome,
        names: &[&str],
    ) -> Vec<String> {
        let mut said = Vec::new();
        for kind in game.bests.iter().filter(|_| !self.left_out.contains(&id)) {
            let Some(old) = self.marks.get(&(game.id, kind.key)) else {
                continue;
            };
            let mut best = old.figure;
            let mut holders = Vec::new();
            for (placing, name) in outcome.placings.iter().zip(names) {
                let Some(&(_, figure)) = placing.bests.iter().find(|(key, figure)| {
                    key == kind.key && (1..=kind.most_believed).contains(figure)
                }) else {
                    continue;
                };
                if beats(kind, figure, best) {
                    best = figure;
                    holders = vec![name];
                } else if figure == best && !holders.is_empty() {
                    holders.push(name);
                }
            }
            if !holders.is_empty() {
                let holders = text::listed(holders, "and");
                let label = kind.label;
                let old = old.figure;
                said.push(format!("A camp record for {holders}! {label}: {best}, beating {old}."));
            }
        }
        said
    }
}

fn book_of(tx: Tx, game: &'static Facts, counts: impl Fn(&Finished) -> bool) -> Result<RecordBook> {
    let mut book = RecordBook::of(tx)?;
    tx.each_finished_seat(&Filter::of_game(game), |session, seat| {
        if counts(session) {
            book.consider(session, &seat);
        }
    })?;
    Ok(book)
}

/// What to say about the records that fell to a session that has just finished.
pub fn just_broken(tx: Tx, id: SessionId, session: &Session) -> Result<Vec<String>> {
    let game = session.game.facts();
    let table = session.game.table();
    let names: Vec<&str> = table.seats().map(|seat| table.name(seat)).collect();
    Ok(book_of(tx, game, |other| other.id != id)?.beaten_by(id, game, &session.outcome(), &names))
}

impl App {
    pub fn records(&mut self, ui: &Ui, criteria: &TypedFilter) -> Result<Vec<CampRecord>> {
        self.store.read(|tx| {
            let mut book = RecordBook::of(tx)?;
            criteria.each_seat(tx, ui, |session, seat| book.consider(session, &seat))?;
            let names = tx.campers()?.into_iter().map(|camper| (camper.id, camper.name));
            let names: HashMap<CamperId, String> = names.collect();
            let mut records = Vec::new();
            for &game in games::ALL {
                for kind in game.bests {
                    let Some(Mark { figure, holders }) = book.marks.remove(&(game.id, kind.key))
                    else {
                        continue;
                    };
                    let named = |(camper, when)| Some((when, names.get(&camper)?.clone()));
                    let mut holders: Vec<_> = holders.into_iter().filter_map(named).collect();
                    holders.sort_by_cached_key(|(when, name)| (*when, names::sort_key(name)));
                    let holders = holders.into_iter().map(|((.., id), name)| (name, id));
                    records.push(CampRecord { game, kind, figure, holders: holders.collect() });
                }
            }
            Ok(records)
        })
    }

    /// The records that a session broke when it ended, whatever has happened since.
    pub fn records_broken_by(&mut self, listing: &Listing) -> Result<Vec<String>> {
        let Some(game) = listing.facts() else {
            return Ok(Vec::new());
        };
        let length = listing.outcome.length.unwrap_or_default();
        let ended = listing.start.at.utc + i64::from(length.0);
        let book = self.store.read(|tx| {
            let when = (ended, tx.position(listing.id)?, listing.id);
            book_of(tx, game, |other| (other.ended, other.position, other.id) < when)
        })?;
        let names: Vec<_> = listing.players.iter().map(|player| &*player.name).collect();
        Ok(book.beaten_by(listing.id, game, &listing.outcome, &names))
    }
}
