//! Statistics, from the stored results of finished sessions.

use std::cmp::{Ordering, Reverse};
use std::collections::{BTreeMap, HashMap};

use crate::app::{App, Selection};
use crate::clock::Day;
use crate::error::Result;
use crate::games::{self, Best, Counts, Facts, Status};
use crate::ids::CamperId;
use crate::store::{Camper, Filter, Listing, Tally, Tx};

#[derive(Clone, Debug)]
pub struct Standing {
    pub camper: Camper,
    pub tally: Tally,
    /// What they did in the one game that was asked about. Otherwise it is empty.
    pub counts: Counts,
    pub longest_streak: u32,
    /// `None` for a camper who has played no game that has a winner.
    pub rank: Option<usize>,
}

/// One camper's summer.
pub struct Profile {
    pub camper: Camper,
    pub tally: Tally,
    pub games: Vec<GameRecord>,
    /// Oldest first.
    pub results: Vec<PastResult>,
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
    pub counts: Counts,
}

/// How one game went for a camper.
#[derive(Clone, Copy, PartialEq)]
pub enum PastResult {
    Won,
    DidNotWin,
    /// In a game that nobody can win.
    Played,
}

/// The games against one other camper, by which of the two won.
#[derive(Default)]
pub struct Opponent {
    pub name: String,
    pub played: u32,
    pub won: u32,
    pub lost: u32,
    pub shared: u32,
    pub won_by_others: u32,
    pub won_by_nobody: u32,
}

/// More wins first, and then the better win rate.
pub fn better_first(one: &Tally, other: &Tally) -> Ordering {
    let rate = |tally: &Tally, against: &Tally| u64::from(tally.won) * u64::from(against.contested);
    (other.won, rate(other, one)).cmp(&(one.won, rate(one, other)))
}

/// One camper's seats, as they are read.
#[derive(Default)]
struct SoFar {
    tally: Tally,
    counts: Counts,
    /// When each game that has a winner began, and whether the camper won it.
    results: Vec<((i64, i64), bool)>,
}

/// The run of wins that the results end with, and the longest run.
fn streaks(oldest_first: impl Iterator<Item = bool>) -> (u32, u32) {
    let mut current = 0;
    let mut longest = 0;
    for won in oldest_first {
        current = if won { current + 1 } else { 0 };
        longest = longest.max(current);
    }
    (current, longest)
}

pub fn standings(tx: Tx, selection: &Selection) -> Result<Vec<Standing>> {
    let is_one_game = selection.filter.game.is_some();
    let mut so_far: HashMap<CamperId, SoFar> = HashMap::new();
    tx.each_finished_seat(&selection.filter, |session, seat| {
        let Some(camper) = seat.camper else { return };
        let SoFar { tally, counts, results } = so_far.entry(camper).or_default();
        if session.has_winner() {
            results.push(((session.started, session.position), seat.won));
        }
        tally.count(session.has_winner(), seat.won, session.day);
        if is_one_game {
            counts.add_game(seat.counts());
        }
    })?;
    let standing = |camper: Camper| {
        let SoFar { tally, counts, mut results } = so_far.remove(&camper.id).unwrap_or_default();
        results.sort_unstable();
        let (_, longest_streak) = streaks(results.into_iter().map(|(_, won)| won));
        Standing { camper, tally, counts, longest_streak, rank: None }
    };
    let mut standings: Vec<Standing> = selection.campers(tx)?.into_iter().map(standing).collect();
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
            let bests = bests.flatten().collect();
            Some(GameRecord { facts, tally: tally(&played), bests, counts: counts(id, &played) })
        };
        let contested = listings.iter().filter(|listing| listing.has_winner());
        let (current_streak, longest_streak) = streaks(contested.map(|listing| won(listing)));
        let mut weeks: BTreeMap<Day, Tally> = BTreeMap::new();
        for listing in listings {
            let monday = listing.start.at.day().monday();
            count(weeks.entry(monday).or_default(), listing);
        }
        let games = games::ALL.iter().filter_map(record).collect();
        let result = |listing: &&Listing| match (listing.has_winner(), won(listing)) {
            (false, _) => PastResult::Played,
            (true, true) => PastResult::Won,
            (true, false) => PastResult::DidNotWin,
        };
        Profile {
            camper,
            tally: tally(listings),
            games,
            results: listings.iter().map(result).collect(),
            current_streak,
            longest_streak,
            opponents: opponents(id, listings),
            weeks,
        }
    }
}

fn counts(camper: CamperId, listings: &[&Listing]) -> Counts {
    let mut counts = Counts::default();
    for placing in listings.iter().filter_map(|listing| listing.placing_of(camper)) {
        counts.add_game(placing.counts.iter().map(|(key, count)| (key.as_str(), *count)));
    }
    counts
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
        for (rival, placing) in
            listing.seats_played().filter(|(_, placing)| placing.side != own.side)
        {
            let Some(id) = rival.camper else { continue };
            let record = met
                .entry(id)
                .or_insert_with(|| Opponent { name: rival.name.clone(), ..Opponent::default() });
            record.played += 1;
            match (own.won, placing.won) {
                (true, true) => record.shared += 1,
                (true, false) => record.won += 1,
                (false, true) => record.lost += 1,
                (false, false) if listing.winners().is_empty() => record.won_by_nobody += 1,
                (false, false) => record.won_by_others += 1,
            }
        }
    }
    let mut opponents: Vec<Opponent> = met.into_values().collect();
    opponents.sort_by_cached_key(|opponent| {
        (Reverse(opponent.played), crate::names::sort_key(&opponent.name))
    });
    opponents
}

impl App {
    pub fn standings(&mut self, selection: &Selection) -> Result<Vec<Standing>> {
        self.store.read(|tx| standings(tx, selection))
    }

    /// `filter` picks games that the camper played in.
    pub fn profile(&mut self, camper: &Camper, filter: &Filter) -> Result<Profile> {
        self.store.read(|tx| {
            let listings = tx.listings(&filter.clone().with(Status::Finished), None)?;
            let oldest_first: Vec<_> = listings.iter().rev().collect();
            Ok(Profile::of(camper.clone(), &oldest_first))
        })
    }
}
