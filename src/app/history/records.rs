//! The camp's record book, from stored results. Nothing is replayed.

use std::collections::{HashMap, HashSet};

use crate::app::{App, Selection};
use crate::clock::Day;
use crate::error::Result;
use crate::games::{self, Best, Facts};
use crate::ids::{CamperId, SessionId};
use crate::session::{Outcome, Session};
use crate::store::{Filter, Finished, Listing, SeatTaken, Tx};
use crate::{names, text};

/// One record, and everyone who holds it.
pub struct CampRecord {
    pub game: &'static Facts,
    pub kind: &'static Best,
    pub figure: u32,
    /// The best of the whole camp and summer. It differs from `figure` if a filter left it out.
    pub camps_figure: u32,
    /// In the order in which they first did it.
    pub holders: Vec<Holder>,
}

/// A child who holds a record, and the game in which they first reached it.
pub struct Holder {
    pub name: String,
    pub session: SessionId,
    pub day: Option<Day>,
}

/// When a session ended, for putting sessions in order.
type When = (i64, i64, SessionId);

#[derive(Clone)]
struct Mark {
    figure: u32,
    holders: HashMap<CamperId, (When, Option<Day>)>,
    /// The first game that had any figure of this kind.
    first_tried: When,
}

/// The best figure of each kind, by the game's id and the kind's key.
#[derive(Clone)]
struct RecordBook {
    marks: HashMap<(&'static str, &'static str), Mark>,
    left_out: HashSet<SessionId>,
}

impl Mark {
    fn holders_in_order(&self, names: &HashMap<CamperId, String>) -> Vec<Holder> {
        let mut holders = Vec::new();
        for (camper, &(when, day)) in &self.holders {
            let Some(name) = names.get(camper) else { continue };
            let (.., session) = when;
            holders.push((when, Holder { name: name.clone(), session, day }));
        }
        holders.sort_by_cached_key(|(when, holder)| (*when, names::sort_key(&holder.name)));
        holders.into_iter().map(|(_, holder)| holder).collect()
    }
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
            let is_it = |kind: &&Best| {
                kind.key == key && kind.makes_a_record && figure <= kind.most_believed
            };
            let Some(kind) = game.bests.iter().find(is_it) else {
                continue;
            };
            let holders = HashMap::new();
            let mark = self.marks.entry((game.id, kind.key));
            let ended = (session.ended, session.position, session.id);
            let mark = mark.or_insert(Mark { figure, holders, first_tried: ended });
            mark.first_tried = mark.first_tried.min(ended);
            if beats(kind, figure, mark.figure) {
                mark.figure = figure;
                mark.holders.clear();
            }
            if figure == mark.figure {
                let when = (ended, session.day);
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
                let best = kind.value(best);
                let old = kind.value(old.figure);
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

/// A record that a child took from an earlier game.
pub struct BrokenRecord {
    pub camper: CamperId,
    pub session: SessionId,
    pub day: Option<Day>,
    pub game: &'static Facts,
    pub kind: &'static Best,
    pub figure: u32,
}

/// The records that stood on the filter's last day, and who broke them. The first game of the
/// summer breaks none, and nor does a child who only equals one.
pub fn broken_and_still_held(tx: Tx, filter: &Filter) -> Result<Vec<BrokenRecord>> {
    let mut book = RecordBook::of(tx)?;
    let up_to_then = Filter { game: filter.game, until: filter.until, ..Filter::default() };
    tx.each_finished_seat(&up_to_then, |session, seat| book.consider(session, &seat))?;
    let mut broken = Vec::new();
    for &game in games::ALL {
        for kind in game.bests {
            let Some(mark) = book.marks.get(&(game.id, kind.key)) else { continue };
            let first_reached = mark.holders.values().map(|(when, _)| *when).min();
            for (&camper, &(when, day)) in &mark.holders {
                if Some(when) == first_reached && when > mark.first_tried {
                    let (.., session) = when;
                    broken.push(BrokenRecord {
                        camper,
                        session,
                        day,
                        game,
                        kind,
                        figure: mark.figure,
                    });
                }
            }
        }
    }
    Ok(broken)
}

/// What to say about the records that fell to a session that has just finished.
pub fn just_broken(tx: Tx, id: SessionId, session: &Session) -> Result<Vec<String>> {
    let game = session.game.facts();
    let table = session.game.table();
    let names: Vec<&str> = table.seats().map(|seat| table.name(seat)).collect();
    Ok(book_of(tx, game, |other| other.id != id)?.beaten_by(id, game, &session.outcome(), &names))
}

impl App {
    pub fn records(&mut self, selection: &Selection) -> Result<Vec<CampRecord>> {
        self.store.read(|tx| {
            let mut book = RecordBook::of(tx)?;
            let mut whole_camp = book.clone();
            selection.each_seat(tx, |session, seat| book.consider(session, &seat))?;
            if !selection.is_whole_camp_and_summer() {
                let filter = Filter { game: selection.filter.game, ..Filter::default() };
                tx.each_finished_seat(&filter, |session, seat| {
                    whole_camp.consider(session, &seat)
                })?;
            }
            let names = tx.campers()?.into_iter().map(|camper| (camper.id, camper.name));
            let names: HashMap<CamperId, String> = names.collect();
            let mut records = Vec::new();
            for &game in games::ALL {
                for kind in game.bests {
                    let key = (game.id, kind.key);
                    let Some(mark) = book.marks.get(&key) else { continue };
                    records.push(CampRecord {
                        game,
                        kind,
                        figure: mark.figure,
                        camps_figure: whole_camp.marks.get(&key).unwrap_or(mark).figure,
                        holders: mark.holders_in_order(&names),
                    });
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
