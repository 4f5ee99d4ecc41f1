//! From the store's rows to the events that the rules take.

use super::entrant_ids::Entrants;
use super::tables;
use crate::command_line;
use crate::error::{Error, Result};
use crate::games::{self, Facts, Slot, Status};
use crate::ids::OlympicsId;
use crate::olympics::{
    self, Award, Contest, End, Entrant, Event, EventKind, Format, Group, Placed, Round, RoundTable,
    SessionStatus, Sitting, UNNUMBERED, Walkover, Winner,
};
use crate::store::{DealId, EntrantRow, EventId, EventRow, SittingRow, Tx};

pub(super) struct LoadedOlympics {
    pub id: OlympicsId,
    pub title: String,

    pub entrants: Entrants,
    pub events: Vec<Event>,
    /// One for each event.
    pub stored: Vec<StoredEvent>,
}

pub(super) struct StoredEvent {
    pub id: EventId,
    pub row: EventRow,
    /// `None` for an award.
    pub game: Option<&'static Facts>,
    pub entrants: Vec<EntrantRow>,
    /// One for each round.
    pub deals: Vec<DealId>,
}

impl LoadedOlympics {
    /// `None` is the newest.
    pub fn of(tx: Tx, which: Option<OlympicsId>) -> Result<LoadedOlympics> {
        let all = tx.all_olympics()?;
        let Some(&(newest, _)) = all.last() else {
            return Err(no_olympics());
        };
        let id = which.unwrap_or(newest);
        let Some((_, row)) = all.into_iter().find(|(other, _)| *other == id) else {
            return Err(Error::input(format!("There is no Olympics {id}."))
                .hint("`olympics list` has their numbers."));
        };
        command_line::set_olympics((id != newest).then_some(id));
        let mut loaded = LoadedOlympics {
            id,
            title: row.title,

            entrants: Entrants::of(tx)?,
            events: Vec::new(),
            stored: Vec::new(),
        };
        for (id, row) in tx.events(id)? {
            loaded.add(tx, id, row)?;
        }
        Ok(loaded)
    }

    fn add(&mut self, tx: Tx, id: EventId, row: EventRow) -> Result<()> {
        let mut stored = StoredEvent {
            id,
            game: row.game.as_deref().map(known_game).transpose()?,
            row,
            entrants: tx.entrants(id)?,
            deals: Vec::new(),
        };
        let kind = match stored.game {
            Some(game) => EventKind::Contest(contest(tx, &mut self.entrants, game, &mut stored)?),
            None => EventKind::Award(award(&mut self.entrants, &stored.entrants)),
        };
        // Two laptops may each have added a "Pig".
        let (mut name, mut number) = (stored.row.name.clone(), 1);
        while olympics::check_name(&self.events, &name).is_err() {
            number += 1;
            name = format!("{} {number}", stored.row.name);
        }
        self.events.push(Event { name, kind });
        self.stored.push(stored);
        Ok(())
    }
}

pub(super) fn no_olympics() -> Error {
    Error::refused("There is no Olympics yet.").hint("Start one, as in `olympics new Week 3`.")
}

fn known_game(id: &str) -> Result<&'static Facts> {
    games::by_id(id).ok_or_else(|| {
        Error::refused(format!("This scorepad does not know the game {id}."))
            .hint("Upgrade scorepad.")
    })
}

pub(super) fn award(entrants: &mut Entrants, rows: &[EntrantRow]) -> Award {
    let mut medals = Vec::new();
    for row in rows {
        let group = row.group.as_deref().map(Group::new);
        let winner = match &row.child {
            Some(uid) => Some(Winner::Entrant(entrants.identify(uid), group)),
            None => group.map(Winner::Group),
        };
        medals.extend(row.medal.zip(winner));
    }
    Award { medals }
}

fn contest(
    tx: Tx,
    entrants: &mut Entrants,
    game: &Facts,
    stored: &mut StoredEvent,
) -> Result<Contest> {
    let mut entered = Vec::new();
    for row in &stored.entrants {
        if let Some(uid) = &row.child {
            let child = entrants.identify(uid);
            entered.push(Entrant {
                child,
                group: row.group.as_deref().map(Group::new),
                withdrawn: row.is_withdrawn() || entrants.camper(child).is_none(),
            });
        }
    }
    let mut rounds = Vec::new();
    for (id, deal) in tx.rounds_of(stored.id)? {
        stored.deals.push(id);
        rounds.push(Round {
            tables: tables_of(tx, entrants, id)?,
            byes: deal.byes.iter().map(|uid| entrants.identify(uid)).collect(),
        });
    }
    let row = &stored.row;
    Ok(Contest {
        shape: tables::shape(game),
        size: row.size,
        format: match row.rounds {
            Some(rounds) => Format::League { rounds },
            None => Format::Knockout,
        },
        entrants: entered,
        rounds,
        end: row.ended.map(|rounds_counted| End { rounds_counted }),
    })
}

fn tables_of(tx: Tx, entrants: &mut Entrants, deal: DealId) -> Result<Vec<RoundTable>> {
    let mut tables = Vec::new();
    for rows in tx.sittings(deal)?.chunk_by(|a, b| a.table == b.table) {
        let mut table = RoundTable {
            first: sitting(tx, entrants, &rows[0])?,
            replays: Vec::new(),
            walkover: None,
        };
        for row in &rows[1..] {
            if row.session.is_some() {
                table.replays.push(sitting(tx, entrants, row)?);
            } else {
                let bye = row.children.first().map(|uid| entrants.identify(uid));
                table.walkover = Some(Walkover { bye });
            }
        }
        tables.push(table);
    }
    Ok(tables)
}

fn sitting(tx: Tx, entrants: &mut Entrants, row: &SittingRow) -> Result<Sitting> {
    let unplaced = |uid| Placed {
        child: entrants.identify(uid),
        place: None,
    };
    let mut seats: Vec<Placed> = row.children.iter().map(unplaced).collect();
    let Some(listing) = tables::listing_of(tx, row)? else {
        return Ok(Sitting {
            session: row.number.unwrap_or(UNNUMBERED),
            status: SessionStatus::Deleted,
            has_entry: false,
            has_winner: false,
            seats,
        });
    };
    let outcome = &listing.outcome;
    for placing in &outcome.placings {
        let Slot(slot) = placing.slot;
        if let Some(seat) = seats.get_mut(slot) {
            seat.place = placing.place;
        }
    }
    Ok(Sitting {
        session: listing.id,
        status: match outcome.status {
            Status::Open => SessionStatus::Open,
            Status::Finished => SessionStatus::Finished,
            Status::Abandoned => SessionStatus::Abandoned,
        },
        has_entry: listing.has_play(),
        has_winner: outcome.placings.iter().any(|placing| placing.won),
        seats,
    })
}
