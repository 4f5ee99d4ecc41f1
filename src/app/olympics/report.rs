//! Putting names to the standings.

use std::collections::{HashMap, HashSet};

use super::children::Entrants;
use super::loading::{Loaded, Stored, UNNUMBERED};
use super::standings::{
    Athlete, CamperMedals, Changed, EventFormat, EventStandings, LeaguePoints, Medallist, NextStep,
    Olympics, RoundResults, SeatResult, TableResults,
};
use super::tables;
use crate::app::{App, no_such_session};
use crate::error::Result;
use crate::ids::{OlympicsId, SessionId, Uid};
use crate::olympics::{
    self, CamperRow, Correction, EntrantId, Event, EventStanding, Format, Group, Medal, Place,
    RoundStanding, Standings, Winner,
};
use crate::store::Tx;
use crate::{names, text};

fn athlete(children: &Entrants, child: EntrantId, group: Option<&Group>) -> Athlete {
    Athlete {
        camper: children.camper(child).map(|camper| camper.id),
        name: children.name(child),
        group: group.map(|group| group.name().to_owned()),
    }
}

/// The children of one event.
struct Field<'a> {
    children: &'a Entrants,
    entered: HashMap<EntrantId, Option<&'a Group>>,
}

impl<'a> Field<'a> {
    fn of(children: &'a Entrants, event: &'a Event) -> Field<'a> {
        let mut entered: HashMap<EntrantId, Option<&Group>> = HashMap::new();
        for entrant in event.contest().iter().flat_map(|it| &it.entrants) {
            let group = entered.entry(entrant.child).or_default();
            *group = group.or(entrant.group.as_ref());
        }
        Field { children, entered }
    }

    fn athlete(&self, child: EntrantId) -> Athlete {
        let group = self.entered.get(&child).copied().flatten();
        athlete(self.children, child, group)
    }

    fn by_name(&self, is_wanted: impl Fn(&EntrantId) -> bool) -> Vec<Athlete> {
        let wanted = self.entered.keys().copied().filter(is_wanted);
        let mut athletes: Vec<Athlete> = wanted.map(|child| self.athlete(child)).collect();
        athletes.sort_by_cached_key(|athlete| names::sort_key(&athlete.name));
        athletes
    }

    fn round(&self, round: &RoundStanding) -> RoundResults {
        let seat = |child: EntrantId, place: Option<Place>| SeatResult {
            who: self.athlete(child),
            place: place.map(|place| place.0),
            went_through: round.through.contains(&child),
        };
        let mut tables = Vec::new();
        for table in &round.tables {
            let seats = table.seats.iter().map(|it| seat(it.child, it.place));
            tables.push(TableResults {
                session: (table.session != UNNUMBERED).then_some(table.session),
                status: table.status,
                verdict: table.verdict,
                seats: seats.collect(),
            });
        }
        RoundResults {
            tables,
            byes: round.byes.iter().map(|&bye| seat(bye, None)).collect(),
            counts: round.counts,
        }
    }

    fn points(&self, standing: &EventStanding) -> Vec<LeaguePoints> {
        let mut points = Vec::new();
        for row in &standing.points {
            points.push(LeaguePoints {
                who: self.athlete(row.child),
                points: row.points,
                rank: row.rank,
            });
        }
        points.sort_by_cached_key(|row| (row.rank, names::sort_key(&row.who.name)));
        points
    }

    fn medals(&self, standing: &EventStanding) -> Vec<(Medal, Medallist)> {
        let mut medals = Vec::new();
        for medal in Medal::ALL {
            for winner in standing.podium.winners(medal) {
                let medallist = match winner {
                    Winner::EntrantId(child, group) => {
                        Medallist::EntrantId(athlete(self.children, *child, group.as_ref()))
                    }
                    Winner::Group(group) => Medallist::Group(group.name().to_owned()),
                };
                medals.push((medal, medallist));
            }
        }
        medals.sort_by_cached_key(|(medal, winner)| (*medal, names::sort_key(winner.name())));
        medals
    }

    fn correction(&self, correction: &Correction) -> String {
        let listed = |children: &[EntrantId]| match children {
            [] => "nobody".to_owned(),
            _ => text::listed(self.children.names(children), "and"),
        };
        format!(
            "As session {} stands now, {} would have gone through from its table in round {}. \
             The next round was dealt with {}, and it stands.",
            correction.session,
            listed(&correction.would_go_through),
            correction.round + 1,
            listed(&correction.went_through)
        )
    }
}

fn event_standings(
    children: &Entrants,
    event: &Event,
    stored: &Stored,
    standing: &EventStanding,
) -> EventStandings {
    let (field, contest) = (Field::of(children, event), event.contest());
    let playing: HashSet<EntrantId> = contest.iter().flat_map(|it| it.playing()).collect();
    let corrections = standing.corrections.iter();
    EventStandings {
        name: event.name.clone(),
        game: stored.game,
        format: match contest.map(|contest| contest.format) {
            Some(Format::League { rounds }) => EventFormat::League { rounds },
            Some(Format::Knockout) => EventFormat::Knockout,
            None => EventFormat::Award,
        },
        is_finished: standing.is_finished(),
        ended_early: stored.row.ended.is_some(),
        entrants: field.by_name(|_| true),
        withdrawn: field.by_name(|child| !playing.contains(child)),
        rounds: standing.rounds.iter().map(|it| field.round(it)).collect(),
        points: field.points(standing),
        medals: field.medals(standing),
        corrections: corrections.map(|it| field.correction(it)).collect(),
        can_deal_again: standing.can_deal_again,
    }
}

impl Loaded {
    pub(super) fn report(&self, tx: Tx) -> Result<Olympics> {
        let standings = olympics::standings(&self.events);
        let mut events = Vec::new();
        for ((event, stored), standing) in
            self.events.iter().zip(&self.stored).zip(&standings.events)
        {
            events.push(event_standings(&self.children, event, stored, standing));
        }
        let mut groups = standings.groups.clone();
        groups.sort_by_cached_key(|row| (row.rank, names::sort_key(row.group.name())));
        Ok(Olympics {
            id: self.id,
            title: self.title.clone(),
            events,
            groups,
            campers: self.camper_medals(&standings),
            next: self.advice(tx, &standings)?,
        })
    }

    fn camper_medals(&self, standings: &Standings) -> Vec<CamperMedals> {
        let mut won: HashMap<EntrantId, Vec<(Medal, String)>> = HashMap::new();
        for medal in Medal::ALL {
            for (event, standing) in self.events.iter().zip(&standings.events) {
                for winner in standing.podium.winners(medal) {
                    if let Winner::EntrantId(child, _) = winner {
                        let theirs = won.entry(*child).or_default();
                        theirs.push((medal, event.name.clone()));
                    }
                }
            }
        }
        let named = |row: &CamperRow| CamperMedals {
            who: athlete(&self.children, row.child, row.group.as_ref()),
            tally: row.tally,
            rank: row.rank,
            medals: won.remove(&row.child).unwrap_or_default(),
        };
        let mut campers: Vec<CamperMedals> = standings.campers.iter().map(named).collect();
        campers.retain(|row| row.who.camper.is_some() || !row.medals.is_empty());
        campers.sort_by_cached_key(|row| (row.rank, names::sort_key(&row.who.name)));
        campers
    }
}

pub(super) fn changed(tx: Tx, id: OlympicsId, said: Vec<String>) -> Result<Changed> {
    let olympics = Loaded::of(tx, Some(id))?.report(tx)?;
    Ok(Changed { said, olympics })
}

/// Oldest first.
/// `None` is the newest.
pub(in crate::app) fn standings_of(tx: Tx, which: Option<OlympicsId>) -> Result<Olympics> {
    Loaded::of(tx, which)?.report(tx)
}

pub(in crate::app) fn every_olympics(tx: Tx) -> Result<Vec<Olympics>> {
    let all = tx.all_olympics()?.into_iter();
    all.map(|(id, _)| Loaded::of(tx, Some(id))?.report(tx))
        .collect()
}

/// What to say when a session is over: which tables are still playing, or else how its Olympics
/// goes on. There is nothing for one that was not dealt.
pub(in crate::app) fn afterwards(tx: Tx, session: &Uid) -> Result<Vec<String>> {
    let Some((_, deal)) = tx.deal_of(session)? else {
        return Ok(Vec::new());
    };
    if let Some(others) = tables::still_playing(&tables::dealt_with(tx, session)?) {
        return Ok(vec![others]);
    }
    let mut said = vec!["Every table has finished.".to_owned()];
    let Some(event) = deal.event else {
        return Ok(said);
    };
    // An Olympics that cannot be read must not cost the entry that ended the game.
    let Ok(loaded) = Loaded::of(tx, tx.olympics_of(event)?) else {
        return Ok(said);
    };
    let olympics = loaded.report(tx)?;
    for (stored, standings) in loaded.stored.iter().zip(&olympics.events) {
        if stored.id == event && standings.is_finished {
            said.push(format!(
                "{} is over. {}",
                standings.name,
                standings.podium()
            ));
        }
    }
    said.extend(olympics.next.first().map(NextStep::sentence));
    Ok(said)
}

impl App {
    /// `None` is the newest.
    pub fn olympics(&mut self, which: Option<OlympicsId>) -> Result<Olympics> {
        self.store.read(|tx| standings_of(tx, which))
    }

    /// Oldest first.
    pub fn every_olympics(&mut self) -> Result<Vec<Olympics>> {
        self.store.read(every_olympics)
    }

    /// What comes after a session that is over, if it was dealt with others.
    pub fn afterwards(&mut self, id: SessionId) -> Result<Vec<String>> {
        self.store.read(|tx| {
            let header = tx.header(id)?.ok_or_else(|| no_such_session(id))?;
            afterwards(tx, &header.uid)
        })
    }
}
