//! From the store's rows to the events that the rules take.

use std::collections::HashSet;

use super::entrant_ids::{Entrants, entrant_id};
use super::tables;
use crate::advice::Advice;
use crate::error::{Error, Result};
use crate::games::{self, Facts, Slot, Status};
use crate::ids::{OlympicsId, Uid};
use crate::olympics::{
    self, Award, Contest, End, Entrant, EntrantId, Event, EventKind, Format, Group, Placed, Round,
    RoundTable, SessionStatus, Sitting, UNNUMBERED, Walkover, Winner,
};
use crate::store::{Camper, DealRow, EntrantRow, EventRow, MedalRow, SittingRow, Tx};

pub(super) struct LoadedOlympics {
    pub id: OlympicsId,
    /// The same, unless this is the newest. A command needs `--olympics` for any other.
    pub id_if_older: Option<OlympicsId>,
    pub uid: Uid,
    pub title: String,

    pub entrants: Entrants,
    pub events: Vec<Event>,
    /// One for each event.
    pub stored: Vec<StoredEvent>,
}

pub(super) struct StoredEvent {
    pub row: EventRow,
    /// `None` for an award.
    pub game: Option<&'static Facts>,
    pub entrants: Vec<EntrantRow>,
    /// One for each round.
    pub deals: Vec<DealRow>,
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
                .hint(Advice::described("olympics list", "has their numbers")));
        };
        let mut loaded = LoadedOlympics {
            id,
            id_if_older: if id == newest { None } else { Some(id) },
            uid: row.uid,
            title: row.title,

            entrants: Entrants::of(tx)?,
            events: Vec::new(),
            stored: Vec::new(),
        };
        let mut rounds = tx.rounds_by_event()?;
        for row in tx.events(&loaded.uid)? {
            let deals = rounds.remove(&row.uid).unwrap_or_default();
            loaded.add(tx, row, deals)?;
        }
        Ok(loaded)
    }

    /// An event's Olympics and its position there, unless the event was dropped.
    pub fn with_the_event(tx: Tx, event: &Uid) -> Result<Option<(LoadedOlympics, usize)>> {
        for (id, row) in tx.all_olympics()? {
            if let Some(position) =
                tx.events(&row.uid)?.iter().position(|stored| stored.uid == *event)
            {
                return Ok(Some((LoadedOlympics::of(tx, Some(id))?, position)));
            }
        }
        Ok(None)
    }

    /// Does a job on one Olympics. If the job is refused, the advice is for that same Olympics.
    pub fn with<T>(
        tx: Tx,
        which: Option<OlympicsId>,
        job: impl FnOnce(LoadedOlympics) -> Result<T>,
    ) -> Result<T> {
        let loaded = LoadedOlympics::of(tx, which)?;
        let id = loaded.id_if_older;
        job(loaded).map_err(|error| error.with_commands(|command| command.name_the_olympics(id)))
    }

    fn add(&mut self, tx: Tx, row: EventRow, deals: Vec<DealRow>) -> Result<()> {
        let stored = StoredEvent {
            game: row.game.as_deref().map(known_game).transpose()?,
            entrants: tx.entrants(&row.uid)?,
            deals,
            row,
        };
        let kind = match stored.game {
            Some(game) => EventKind::Contest(contest(tx, &mut self.entrants, game, &stored)?),
            None => EventKind::Award(award(&mut self.entrants, &tx.medals(&stored.row.uid)?)),
        };
        let taken = self.events.iter().map(|event| event.name.as_str());
        let name = olympics::numbered_if_taken(&stored.row.name, taken);
        self.events.push(Event { name, kind });
        self.stored.push(stored);
        Ok(())
    }
}

/// A camper who is about to enter.
pub(super) fn entrant(camper: &Camper) -> Entrant {
    let group = camper.group.as_deref().map(Group::new);
    Entrant { child: entrant_id(camper.id), group, withdrawn: false }
}

pub(super) fn no_olympics() -> Error {
    Error::refused("There is no Olympics yet.")
        .hint(Advice::as_in("Start one", "olympics new Week 3"))
}

fn known_game(id: &str) -> Result<&'static Facts> {
    games::by_id(id).ok_or_else(|| {
        Error::refused(format!("This scorepad does not know the game {id}."))
            .hint("Upgrade scorepad.")
    })
}

pub(super) fn award(entrants: &mut Entrants, rows: &[MedalRow]) -> Award {
    let mut medals = Vec::new();
    for row in rows {
        let group = row.group.as_deref().map(Group::new);
        let winner = match &row.child {
            Some(uid) => Some(Winner::Entrant(entrants.identify(uid), group)),
            None => group.map(Winner::Group),
        };
        medals.extend(winner.map(|winner| (row.medal, winner)));
    }
    Award { medals }
}

fn contest(tx: Tx, entrants: &mut Entrants, game: &Facts, stored: &StoredEvent) -> Result<Contest> {
    let mut entered = Vec::new();
    for row in &stored.entrants {
        let child = entrants.identify(&row.child);
        let camper = entrants.camper(child);
        let first_group = camper.and_then(|camper| camper.first_group.as_deref());
        let group = row.group.as_deref().or(first_group);
        entered.push(Entrant {
            child,
            group: group.map(Group::new),
            withdrawn: row.is_withdrawn || camper.is_none(),
        });
    }
    let mut rounds = Vec::new();
    for deal in &stored.deals {
        rounds.push(Round {
            tables: tables_of(tx, entrants, &deal.uid)?,
            byes: deal.byes.iter().map(|uid| entrants.identify(uid)).collect(),
        });
    }
    // Another laptop may have dealt a child whose entry was taken back here.
    let mut known: HashSet<EntrantId> = entered.iter().map(|entrant| entrant.child).collect();
    let dealt = rounds.iter().flat_map(Round::children);
    let unknown = dealt.filter(|&child| known.insert(child));
    entered.extend(unknown.map(|child| Entrant { child, group: None, withdrawn: true }));
    let row = &stored.row;
    let mut contest = Contest {
        has_final: tx.has_final(&row.uid)?,
        is_for_everyone: row.is_for_everyone == Some(true),
        shape: tables::shape(game),
        size: row.size,
        format: match row.rounds {
            Some(rounds) => Format::League { rounds },
            None => Format::Knockout,
        },
        entrants: entered,
        rounds,
        end: tx.rounds_counted(&row.uid)?.map(|rounds_counted| End { rounds_counted }),
    };
    // Everyone goes home in the end, and that must move no medal.
    let has_gone_home =
        |entrant: &Entrant| entrants.camper(entrant.child).is_some_and(|camper| camper.archived);
    if contest.entrants.iter().any(has_gone_home) && !olympics::is_finished(&contest) {
        for entrant in &mut contest.entrants {
            entrant.withdrawn |= has_gone_home(entrant);
        }
    }
    Ok(contest)
}

fn tables_of(tx: Tx, entrants: &mut Entrants, deal: &Uid) -> Result<Vec<RoundTable>> {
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
                let bye = row.bye.as_ref().map(|uid| entrants.identify(uid));
                table.walkover = Some(Walkover { bye });
            }
        }
        tables.push(table);
    }
    Ok(tables)
}

fn sitting(tx: Tx, entrants: &mut Entrants, row: &SittingRow) -> Result<Sitting> {
    let session = row.session.clone().unwrap_or_default();
    let unplaced = |uid: Option<Uid>| Placed {
        child: entrants.identify(&uid.unwrap_or_default()),
        place: None,
    };
    let mut seats: Vec<_> = tx.opening_seats(&session)?.into_iter().map(unplaced).collect();
    let Some(listing) = tables::listing_of(tx, row)? else {
        return Ok(Sitting {
            session: tx.session_number(&session)?.unwrap_or(UNNUMBERED),
            status: SessionStatus::Deleted,
            has_entry: false,
            has_winner: false,
            seats,
            absent: Vec::new(),
            winning_guests: Vec::new(),
        });
    };
    let outcome = &listing.outcome;
    let mut absent = Vec::new();
    let mut winning_guests = Vec::new();
    for (player, placing) in listing.seats() {
        let Slot(slot) = placing.slot;
        match seats.get_mut(slot) {
            Some(seat) if placing.is_absent() => absent.push(seat.child),
            Some(seat) => seat.place = placing.place,
            None if placing.won => winning_guests.extend(player.camper.map(entrant_id)),
            None => {}
        }
    }
    Ok(Sitting {
        session: listing.id,
        status: match outcome.status {
            Status::Open => SessionStatus::Open,
            Status::Finished => SessionStatus::Finished,
            Status::Abandoned => SessionStatus::Abandoned,
        },
        has_entry: listing.has_play() || !absent.is_empty(),
        has_winner: outcome.placings.iter().any(|placing| placing.won),
        seats,
        absent,
        winning_guests,
    })
}
