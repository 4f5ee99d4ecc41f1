//! What was played over a day or a week, for the wall and to take home.

use std::collections::{HashMap, HashSet};

use super::proud_moments::{self, ProudMoment};
use super::stats::{self, Profile, Standing};
use crate::app::{App, Olympics, Selection, record};
use crate::clock::{Day, Seconds};
use crate::error::Result;
use crate::games::{self, Facts, Seat, Status};
use crate::ids::{CamperId, SessionId};
use crate::olympics::{EntrantId, Group, Medal, Winner};
use crate::session::Session;
use crate::store::{Camper, Filter, Listing, Tx};

pub struct Report {
    /// Every session that passes the filter, oldest first.
    pub listings: Vec<Listing>,
    pub standings: Vec<Standing>,
}

/// Finished sessions, added up.
#[derive(Default)]
pub struct Totals {
    pub sessions: usize,
    pub length: Seconds,
    /// Those whose length is unknown, and so not in the total.
    pub untimed: usize,
}

impl Totals {
    /// `None` if no session's length is known.
    pub fn minutes(&self) -> Option<u32> {
        (self.untimed < self.sessions || self.sessions == 0).then(|| self.length.minutes())
    }
}

/// One child's page. Nothing in it names another child.
pub struct CamperPage {
    pub profile: Profile,
    /// Oldest first.
    pub games: Vec<PlayedGame>,
    /// The best first. Whoever has played has at least one.
    pub moments: Vec<ProudMoment>,
    pub medals: Vec<MedalWon>,
}

#[derive(Clone, Debug)]
pub struct MedalWon {
    pub event: String,
    /// The title of the Olympics.
    pub olympics: String,
    pub metal: Medal,
    /// Only for a medal that their whole group was given.
    pub group: Option<String>,
}

/// The day as the children see it.
pub struct WallPage {
    pub games: Vec<(&'static Facts, usize)>,
    /// Everyone who played, in the roster's order, with something that they did.
    pub campers: Vec<(Camper, ProudMoment)>,
}

pub struct PlayedGame {
    pub session: SessionId,
    pub facts: &'static Facts,
    pub day: Day,
    pub score: Option<u32>,
    pub won: bool,
    pub highlight: Option<String>,
}

impl Report {
    pub fn with_status(&self, status: Status) -> impl Iterator<Item = &Listing> {
        let listings = self.listings.iter();
        listings.filter(move |listing| listing.outcome.status == status)
    }

    /// For one game, or for all.
    pub fn totals(&self, game: Option<&Facts>) -> Totals {
        let mut totals = Totals::default();
        let finished = self.with_status(Status::Finished);
        for listing in finished.filter(|listing| game.is_none_or(|game| game.id == listing.game)) {
            let length = listing.outcome.length;
            totals.sessions += 1;
            totals.length = totals.length.plus(length.unwrap_or_default());
            totals.untimed += usize::from(length.is_none());
        }
        totals
    }

    pub fn games_played(&self) -> Vec<(&'static Facts, Totals)> {
        let played = games::ALL.iter().map(|&facts| (facts, self.totals(Some(facts))));
        played.filter(|(_, totals)| totals.sessions > 0).collect()
    }
}

/// What one camper did in some sessions, oldest first.
#[derive(Default)]
struct Activity<'a> {
    listings: Vec<&'a Listing>,
    games: Vec<PlayedGame>,
    moments: Vec<ProudMoment>,
}

/// `listings` are newest first.
fn activities<'a>(tx: Tx, listings: &'a [Listing]) -> Result<HashMap<CamperId, Activity<'a>>> {
    let mut all: HashMap<CamperId, Activity> = HashMap::new();
    for listing in listings.iter().rev() {
        let Some(facts) = listing.facts() else {
            continue;
        };
        let session = Session::replay(record(tx, listing.id)?);
        let mut achievements = session.map_or(Vec::new(), |session| session.game.achievements());
        achievements.resize(listing.players.len(), Vec::new());
        let highlights = games::share_out(&achievements);
        for (seat, (player, placing)) in listing.seats().enumerate() {
            let Some(camper) = player.camper else {
                continue;
            };
            let highlight = highlights.iter().find(|highlight| highlight.seat.0 == seat);
            let own = all.entry(camper).or_default();
            own.listings.push(listing);
            let moments = proud_moments::of_a_game(facts, listing, Seat(seat), &achievements);
            own.moments.extend(moments);
            own.games.push(PlayedGame {
                session: listing.id,
                facts,
                day: listing.start.at.day(),
                score: placing.score,
                won: placing.won,
                highlight: highlight.map(|highlight| highlight.text.clone()),
            });
        }
    }
    Ok(all)
}

/// A medal that a whole group was given is each of its children's.
fn medallists(olympics: &Olympics, campers: &[Camper]) -> Vec<(CamperId, MedalWon)> {
    let medal = |event: &str, metal, group: Option<&Group>| MedalWon {
        event: event.to_owned(),
        olympics: olympics.title.clone(),
        metal,
        group: group.map(|group| group.name().to_owned()),
    };
    let entered = olympics.campers.iter().map(|row| (row.child, &row.group));
    let entered: HashMap<EntrantId, &Option<Group>> = entered.collect();
    let group_of = |camper: &Camper| {
        let then = entered.get(&EntrantId(camper.id.0)).copied().cloned();
        then.flatten().or(camper.group.as_deref().map(Group::new))
    };
    let mut won = Vec::new();
    for event in &olympics.events {
        for (metal, winner) in &event.standing.podium.medals {
            if let Winner::Group(group) = winner {
                let members =
                    campers.iter().filter(|camper| group_of(camper).as_ref() == Some(group));
                won.extend(
                    members.map(|camper| (camper.id, medal(&event.name, *metal, Some(group)))),
                );
            }
        }
    }
    for row in &olympics.campers {
        for (metal, event) in &row.medals {
            let camper = olympics.entrants.camper(row.child);
            won.extend(camper.map(|camper| (camper.id, medal(event, *metal, None))));
        }
    }
    won
}

/// From each Olympics that was played on one of the filter's days. One of awards alone has no
/// day, and counts while it is the newest.
fn medals_won(tx: Tx, filter: &Filter) -> Result<HashMap<CamperId, Vec<MedalWon>>> {
    let all = crate::app::olympics::every_olympics(tx)?;
    let mut won: HashMap<CamperId, Vec<MedalWon>> = HashMap::new();
    let Some(newest) = all.last().map(|olympics| olympics.id) else {
        return Ok(won);
    };
    let days = Filter { since: filter.since, until: filter.until, ..Filter::default() };
    let played: HashSet<SessionId> =
        tx.listings(&days, None)?.iter().map(|listing| listing.id).collect();
    for olympics in all {
        let sessions = olympics.sessions();
        let is_undated = sessions.is_empty() && olympics.id == newest;
        if is_undated || sessions.iter().any(|id| played.contains(id)) {
            for (camper, medal) in medallists(&olympics, &tx.campers()?) {
                won.entry(camper).or_default().push(medal);
            }
        }
    }
    Ok(won)
}

impl App {
    pub fn report(&mut self, selection: &Selection) -> Result<Report> {
        self.store.read(|tx| {
            let mut listings = tx.listings(&selection.filter, None)?;
            listings.reverse();
            Ok(Report { listings, standings: stats::standings(tx, selection)? })
        })
    }

    /// A page for each camper who finished a game or, unless one game is asked for, has a medal.
    pub fn camper_pages(&mut self, selection: &Selection) -> Result<Vec<CamperPage>> {
        self.store.read(|tx| {
            let campers = selection.campers(tx)?;
            let filter = selection.filter.clone().with(Status::Finished);
            let listings = tx.listings(&filter, None)?;
            let mut activities = activities(tx, &listings)?;
            let mut medals = medals_won(tx, &filter)?;
            let page = |camper: Camper| {
                let medals = medals.remove(&camper.id).unwrap_or_default();
                let has_a_medal =
                    filter.game.is_none() && medals.iter().any(|medal| medal.group.is_none());
                let own = activities.remove(&camper.id);
                let own = own.or(has_a_medal.then(Activity::default))?;
                Some(CamperPage {
                    medals,
                    profile: Profile {
                        opponents: Vec::new(),
                        ..Profile::of(camper, &own.listings)
                    },
                    games: own.games,
                    moments: proud_moments::best(own.moments),
                })
            };
            Ok(campers.into_iter().filter_map(page).collect())
        })
    }

    /// A child has played once their game has begun, whether or not it was finished.
    pub fn wall_page(&mut self, selection: &Selection) -> Result<WallPage> {
        self.store.read(|tx| {
            let campers = selection.campers(tx)?;
            let mut listings = tx.listings(&selection.filter, None)?;
            listings.retain(Listing::has_play);
            let mut activities = activities(tx, &listings)?;
            let choices = |camper: Camper| {
                let own = activities.remove(&camper.id)?;
                Some((camper, proud_moments::best(own.moments)))
            };
            let (players, choices): (Vec<_>, _) = campers.into_iter().filter_map(choices).unzip();
            let count =
                |facts: &Facts| listings.iter().filter(|listing| listing.game == facts.id).count();
            let games = games::ALL.iter().map(|&facts| (facts, count(facts)));
            Ok(WallPage {
                games: games.filter(|(_, count)| *count > 0).collect(),
                campers: std::iter::zip(players, proud_moments::one_each(choices)).collect(),
            })
        })
    }
}
