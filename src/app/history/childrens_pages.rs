//! What goes on the wall, and on each child's certificate.

use std::collections::HashMap;

use super::medals::{self, MedalWon, Medals};
use super::proud_moments::{self, ProudMoment};
use super::records;
use super::stats::Profile;
use crate::app::{App, Selection, record};
use crate::clock::Day;
use crate::error::Result;
use crate::games::{self, Facts, Seat, Status};
use crate::ids::{CamperId, SessionId};
use crate::names;
use crate::session::Session;
use crate::store::{Camper, Filter, Listing, Tx};

/// One child's page. Nothing in it names another child.
pub struct CamperPage {
    /// Its camper's group is the one that they were in on those days.
    pub profile: Profile,
    /// Oldest first.
    pub games: Vec<PlayedGame>,
    /// The best first. A child with no moment has one that says what they played.
    pub moments: Vec<ProudMoment>,
    pub medals: Vec<MedalWon>,
}

/// The day as the children see it.
pub struct WallPage {
    pub games: Vec<(&'static Facts, usize)>,
    /// Everyone who played or won a medal, in the roster's order, with their best moment.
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

/// What one camper did in some sessions, oldest first.
#[derive(Default)]
struct Activity<'a> {
    listings: Vec<&'a Listing>,
    games: Vec<PlayedGame>,
    moments: Vec<ProudMoment>,
    medals: Vec<MedalWon>,
}

/// `listings` are newest first.
fn activities<'a>(tx: Tx, listings: &[&'a Listing]) -> Result<HashMap<CamperId, Activity<'a>>> {
    let mut all: HashMap<CamperId, Activity> = HashMap::new();
    for &listing in listings.iter().rev() {
        let Some(facts) = listing.facts() else {
            continue;
        };
        let session = Session::replay(record(tx, listing.id)?);
        let mut achievements = session.map_or(Vec::new(), |session| session.game.achievements());
        achievements.resize(listing.players.len(), Vec::new());
        let highlights = games::share_out(&achievements);
        for (seat, (player, placing)) in listing.seats().enumerate() {
            let Some(camper) = player.camper.filter(|_| !placing.is_absent()) else {
                continue;
            };
            let highlight = highlights.iter().find(|highlight| highlight.seat.0 == seat);
            let own = all.entry(camper).or_default();
            own.listings.push(listing);
            own.moments.extend(proud_moments::of_a_game(
                facts,
                listing,
                Seat(seat),
                &achievements[seat],
            ));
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

/// The campers who are asked for, each in the group that they were in for their last game of
/// `listings`. A group picks everyone who played for it, since last week's Otter may be a Fox now.
fn campers_as_they_were(
    tx: Tx,
    selection: &Selection,
    listings: &[Listing],
) -> Result<Vec<Camper>> {
    let wanted = selection.filter.group.as_deref().map(names::key);
    let is_wanted =
        |group: &Option<String>| wanted.is_none() || group.as_deref().map(names::key) == wanted;
    let mut groups = HashMap::new();
    for player in listings.iter().flat_map(|listing| &listing.players) {
        let group = groups.entry(player.camper).or_insert(&player.group);
        if !is_wanted(group) && is_wanted(&player.group) {
            *group = &player.group;
        }
    }
    let mut campers = tx.campers()?;
    for camper in &mut campers {
        if let Some(Some(group)) = groups.get(&Some(camper.id)) {
            camper.group = Some(group.clone());
        }
    }
    if let Some(child) = selection.children.first() {
        campers.retain(|camper| camper.id == child.id);
    }
    campers.retain(|camper| is_wanted(&camper.group));
    Ok(campers)
}

/// The selection's games, whichever group their children are in today.
fn listings_of(tx: Tx, selection: &Selection) -> Result<Vec<Listing>> {
    tx.listings(&Filter { group: None, ..selection.filter.clone() }, None)
}

/// Each camper who played in one of the games or won a medal of their own, and their best moments.
fn with_their_moments<'a>(
    tx: Tx,
    selection: &Selection,
    listings: &'a [Listing],
    which: Medals,
) -> Result<Vec<(Camper, Activity<'a>)>> {
    let filter = &selection.filter;
    let campers = campers_as_they_were(tx, selection, listings)?;
    let has_one_of_them =
        |listing: &&Listing| campers.iter().any(|camper| listing.placing_of(camper.id).is_some());
    let theirs: Vec<&Listing> = listings.iter().filter(has_one_of_them).collect();
    let mut activities = activities(tx, &theirs)?;
    for broken in records::broken_and_still_held(tx, filter)? {
        if let Some(own) = activities.get_mut(&broken.camper)
            && own.listings.iter().any(|listing| listing.id == broken.session)
        {
            own.moments.push(ProudMoment::of_a_record(
                broken.game,
                broken.kind,
                broken.figure,
                broken.day,
            ));
        }
    }
    let mut medals = medals::won(tx, filter, &campers, which)?;
    let mut all = Vec::new();
    for camper in campers {
        let mut own = activities.remove(&camper.id).unwrap_or_default();
        own.medals = medals.remove(&camper.id).unwrap_or_default();
        let is_in_the_game = |medal: &&MedalWon| {
            filter.game.is_none_or(|game| medal.game.is_some_and(|own| own.id == game.id))
        };
        let medals: Vec<&MedalWon> = own.medals.iter().filter(is_in_the_game).collect();
        if own.listings.is_empty() && medals.iter().all(|medal| medal.group.is_some()) {
            continue;
        }
        own.moments.extend(medals.into_iter().map(ProudMoment::of_a_medal));
        own.moments = proud_moments::best(own.moments);
        if own.moments.is_empty() {
            own.moments.extend(ProudMoment::of_playing(&own.listings));
        }
        all.push((camper, own));
    }
    Ok(all)
}

impl App {
    /// A page for each camper who finished a game or won a medal.
    pub fn camper_pages(&mut self, selection: &Selection) -> Result<Vec<CamperPage>> {
        self.store.read(|tx| {
            let mut listings = listings_of(tx, selection)?;
            listings.retain(|listing| listing.outcome.status == Status::Finished);
            let page = |(camper, own): (Camper, Activity)| CamperPage {
                profile: Profile { opponents: Vec::new(), ..Profile::of(camper, &own.listings) },
                games: own.games,
                moments: own.moments,
                medals: own.medals,
            };
            let children = with_their_moments(tx, selection, &listings, Medals::OfTheirOlympics)?;
            Ok(children.into_iter().map(page).collect())
        })
    }

    /// A child has played once their game has begun, whether or not it was finished.
    pub fn wall_page(&mut self, selection: &Selection) -> Result<WallPage> {
        self.store.read(|tx| {
            let mut listings = listings_of(tx, selection)?;
            listings.retain(Listing::has_play);
            let children = with_their_moments(tx, selection, &listings, Medals::OfThoseDays)?;
            let is_theirs = |listing: &&Listing| {
                selection.is_about_everyone()
                    || children.iter().any(|(camper, _)| listing.placing_of(camper.id).is_some())
            };
            let count = |facts: &Facts| {
                listings.iter().filter(|listing| listing.game == facts.id).filter(is_theirs).count()
            };
            let games = games::ALL.iter().map(|&facts| (facts, count(facts)));
            let games = games.filter(|(_, count)| *count > 0).collect();
            let (campers, choices): (Vec<_>, _) =
                children.into_iter().map(|(camper, own)| (camper, own.moments)).unzip();
            let chosen = campers.into_iter().zip(proud_moments::one_each(choices));
            let campers = chosen.filter_map(|(camper, moment)| Some((camper, moment?))).collect();
            Ok(WallPage { games, campers })
        })
    }
}
