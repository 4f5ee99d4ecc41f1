//! Statistics, from the stored results of finished sessions.

use std::cmp::{Ordering, Reverse};
use std::collections::{BTreeMap, HashMap};

use crate::app::campers::lookup;
use crate::app::{App, TypedFilter};
use crate::clock::Day;
use crate::error::Result;
use crate::games::{self, Best, Facts, Status};
use crate::ids::CamperId;
use crate::store::{Camper, Filter, Listing, Tally, Tx};
use crate::ui::Ui;

#[derive(Clone, Debug)]
pub struct Standing {
    pub camper: Camper,
    pub tally: Tally,
    /// `None` for a camper who has played no game that has a winner.
    pub rank: Option<usize>,
}

/// One camper's summer.
pub struct Profile {
    pub camper: Camper,
    pub tally: Tally,
    pub games: Vec<GameRecord>,
    /// Wins in a row, in games that have a winner.
    pub current_streak: u32,
    pub longest_streak: u32,
    pub opponents: Vec<Opponent>,
    /// By each week's Monday.
    pub weeks: BTreeMap<Day, Tally>,
}

pub struct GameRecord {
    pub facts: &'static Facts,
    pub tally: Tally,
    pub bests: Vec<(&'static Best, u32)>,
}

/// The games against one other camper, by which of the two won.
#[derive(Default)]
pub struct Opponent {
    pub name: String,
    pub played: u32,
    pub won: u32,
    pub lost: u32,
    pub shared: u32,
}

/// More wins first, and then the better win rate.
pub fn better_first(one: &Tally, other: &Tally) -> Ordering {
    let rate = |tally: &Tally, against: &Tally| u64::from(tally.won) * u64::from(against.contested);
    (other.won, rate(other, one)).cmp(&(one.won, rate(one, other)))
}

pub fn standings(tx: Tx, filter: &Filter, campers: Vec<Camper>) -> Result<Vec<Standing>> {
    let mut tallies = tx.tallies(filter)?;
    let standing = |camper: Camper| Standing {
        tally: tallies.remove(&camper.id).unwrap_or_default(),
        camper,
        rank: None,
    };
    let mut standings: Vec<Standing> = campers.into_iter().map(standing).collect();
    standings.retain(|standing| !standing.camper.archived || standing.tally.played > 0);
    let idleness =
        |standing: &Standing| (standing.tally.contested == 0, standing.tally.played == 0);
    standings.sort_by(|one, other| better_first(&one.tally, &other.tally));
    standings.sort_by_key(idleness);
    let ranked = standings.partition_point(|standing| standing.tally.contested > 0);
    for place in 0..ranked {
        let is_level =
            place > 0 && better_first(&standings[place - 1].tally, &standings[place].tally).is_eq();
        standings[place].rank = if is_level { standings[place - 1].rank } else { Some(place + 1) };
    }
    Ok(standings)
}

impl Profile {
    /// `listings` are the camper's finished sessions, oldest first.
    pub fn of(camper: Camper, listings: &[&Listing]) -> Profile {
        let id = camper.id;
        let won = |listing: &Listing| listing.placing_of(id).is_some_and(|placing| placing.won);
        let count = |tally: &mut Tally, listing: &Listing| {
            tally.count(listing.has_winner(), won(listing), Some(listing.start.at.day()))
        };
        let tally = |listings: &[&Listing]| {
            let mut tally = Tally::default();
            for listing in listings {
                count(&mut tally, listing);
            }
            tally
        };
        let record = |&facts: &&'static Facts| {
            let mut played = listings.to_vec();
            played.retain(|listing| listing.game == facts.id);
            let bests = facts.bests.iter().map(|best| personal_best(best, id, &played));
            if played.is_empty() {
                return None;
            }
            Some(GameRecord { facts, tally: tally(&played), bests: bests.flatten().collect() })
        };
        let mut current_streak = 0;
        let mut longest_streak = 0;
        for listing in listings.iter().filter(|listing| listing.has_winner()) {
            current_streak = if won(listing) { current_streak + 1 } else { 0 };
            longest_streak = longest_streak.max(current_streak);
        }
        let mut weeks: BTreeMap<Day, Tally> = BTreeMap::new();
        for listing in listings {
            let monday = listing.start.at.day().monday();
            count(weeks.entry(monday).or_default(), listing);
        }
        let games = games::ALL.iter().filter_map(record).collect();
        Profile {
            camper,
            tally: tally(listings),
            games,
            current_streak,
            longest_streak,
            opponents: opponents(id, listings),
            weeks,
        }
    }
}

fn personal_best(
    best: &'static Best,
    camper: CamperId,
    listings: &[&Listing],
) -> Option<(&'static Best, u32)> {
    let placings = listings.iter().filter_map(|listing| listing.placing_of(camper));
    let all = placings.flat_map(|placing| &placing.bests);
    let own = all.filter(|(key, figure)| key == best.key && *figure > 0).map(|(_, figure)| *figure);
    Some((best, if best.fewest { own.min()? } else { own.max()? }))
}

fn opponents(camper: CamperId, listings: &[&Listing]) -> Vec<Opponent> {
    let mut met: HashMap<CamperId, Opponent> = HashMap::new();
    for listing in listings.iter().filter(|listing| listing.has_winner()) {
        let Some(own) = listing.placing_of(camper) else {
            continue;
        };
        for (rival, placing) in listing.seats().filter(|(_, placing)| placing.side != own.side) {
            let Some(id) = rival.camper else { continue };
            let record = met
                .entry(id)
                .or_insert_with(|| Opponent { name: rival.name.clone(), ..Opponent::default() });
            record.played += 1;
            record.won += u32::from(own.won && !placing.won);
            record.lost += u32::from(placing.won && !own.won);
            record.shared += u32::from(own.won && placing.won);
        }
    }
    let mut opponents: Vec<Opponent> = met.into_values().collect();
    opponents.sort_by_cached_key(|opponent| {
        (Reverse(opponent.played), crate::names::sort_key(&opponent.name))
    });
    opponents
}

impl App {
    pub fn standings(&mut self, ui: &Ui, criteria: &TypedFilter) -> Result<Vec<Standing>> {
        self.store.read(|tx| {
            let (filter, campers) = criteria.resolve(tx, ui)?;
            standings(tx, &filter, campers)
        })
    }

    /// A `--player` filter narrows it to the games that the two played together.
    pub fn profile(&mut self, ui: &Ui, name: &str, criteria: &TypedFilter) -> Result<Profile> {
        self.store.read(|tx| {
            let mut filter = criteria.filter(tx, ui)?.with(Status::Finished);
            let camper = lookup::camper(tx, ui, name, filter.group.as_deref())?;
            filter.player.get_or_insert(camper.id);
            let listings = tx.listings(&filter, None)?;
            let mut theirs: Vec<_> = listings.iter().rev().collect();
            theirs.retain(|listing| listing.placing_of(camper.id).is_some());
            Ok(Profile::of(camper, &theirs))
        })
    }
}
