//! What a counselor would notice, comparing the camp at two moments.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::camp_state::{CampState, Game};
use super::olympics_news;
use crate::games::Status;
use crate::ids::Uid;
use crate::store::{Camper, Change, Listing, StandIns};

/// Each game is as it is afterwards, and they are in the order of their numbers.
#[derive(Default)]
pub struct News {
    pub new_games: Vec<Listing>,
    /// Those that were open, and have other entries now.
    pub played_on: Vec<Listing>,
    pub corrected: Vec<Corrected>,
    /// As they were.
    pub deleted_games: Vec<Listing>,
    pub new_campers: Vec<Camper>,
    /// To the camp's name, and to the campers and games that were there before.
    pub changes: Vec<Change>,
    pub olympics: Vec<Change>,
}

/// A game that was over, and has other entries now.
pub struct Corrected {
    pub listing: Listing,
    pub has_other_winners: bool,
}

impl News {
    /// `removed` has the campers who were erased, whose names must not be said.
    pub(super) fn between(before: &CampState, after: &CampState, removed: &[Uid]) -> News {
        let mut news = News { olympics: olympics_news::between(before, after), ..News::default() };
        if before.name != after.name {
            news.changes.push(Change::CampNamed(after.name.clone()));
        }
        news.compare_rosters(&before.campers, &after.campers, removed);
        news.compare_games(before, after);
        news
    }

    pub fn games_with_other_entries(&self) -> usize {
        self.played_on.len() + self.corrected.len()
    }

    /// All that is neither a game's entries nor a new camper.
    pub fn other_changes(&self) -> usize {
        self.deleted_games.len() + self.changes.len() + self.olympics.len()
    }

    fn compare_rosters(&mut self, before: &[Camper], after: &[Camper], removed: &[Uid]) {
        let by_any_uid: HashMap<&Uid, &Camper> =
            after.iter().flat_map(|camper| camper.uids().map(move |uid| (uid, camper))).collect();
        let mut known = HashSet::new();
        // The one who was kept comes first, so that it is the other who joins them.
        let mut before: Vec<&Camper> = before.iter().collect();
        before.sort_by_key(|old| by_any_uid.get(&old.uid).is_none_or(|new| new.uid != old.uid));
        for old in before {
            let mut parts = old.uids().filter_map(|uid| by_any_uid.get(uid).copied());
            let Some(new) = parts.next() else {
                if !removed.contains(&old.uid) {
                    self.changes.push(Change::TakenOffRoster(old.name.clone()));
                }
                continue;
            };
            if known.insert(new.id) {
                self.changes.extend(changes_to_a_camper(old, new));
            } else {
                self.changes.push(Change::MadeOneChild(old.name.clone(), new.name.clone()));
            }
            for parted in parts.filter(|part| known.insert(part.id)) {
                self.changes.push(Change::MadeTwoAgain(parted.name.clone(), new.name.clone()));
            }
        }
        self.new_campers = after.iter().filter(|new| !known.contains(&new.id)).cloned().collect();
    }

    fn compare_games(&mut self, before: &CampState, after: &CampState) {
        let mut earlier: HashMap<&Uid, &Game> =
            before.games.iter().map(|(uid, game)| (after.stand_ins.of(uid), game)).collect();
        let mut games: Vec<(&Uid, &Game)> = after.games.iter().collect();
        games.sort_by_key(|(_, game)| game.listing.id);
        for (uid, new) in games {
            match earlier.remove(uid) {
                Some(old) => {
                    // Another laptop's record of the same game may have its names in another order.
                    if before.games.contains_key(uid) {
                        self.compare_entries(old, new, &after.stand_ins);
                        self.changes.extend(reseatings(old, new, before, after));
                    } else if result(old, &after.stand_ins) != result(new, &after.stand_ins) {
                        self.note_a_correction(old, new, &after.stand_ins);
                    }
                    self.changes.extend(changes_around_a_game(old, new));
                }
                None => self.new_games.push(new.listing.clone()),
            }
        }
        self.deleted_games = earlier.into_values().map(|game| game.listing.clone()).collect();
        self.deleted_games.sort_by_key(|listing| listing.id);
    }

    fn compare_entries(&mut self, old: &Game, new: &Game, stand_ins: &StandIns) {
        if old.revision == new.revision && old.listing.outcome == new.listing.outcome {
            return;
        }
        match old.listing.outcome.status {
            Status::Open => self.played_on.push(new.listing.clone()),
            _ => self.note_a_correction(old, new, stand_ins),
        }
    }

    fn note_a_correction(&mut self, old: &Game, new: &Game, stand_ins: &StandIns) {
        let listing = new.listing.clone();
        let has_other_winners = winners(old, stand_ins) != winners(new, stand_ins);
        self.corrected.push(Corrected { listing, has_other_winners });
    }
}

/// Each child, their score and whether they won.
fn result<'a>(game: &'a Game, stand_ins: &'a StandIns) -> BTreeSet<(&'a Uid, Option<u32>, bool)> {
    let seats = game.children.iter().zip(&game.listing.outcome.placings);
    seats
        .filter_map(|(child, placing)| {
            Some((stand_ins.of(child.as_ref()?), placing.score, placing.won))
        })
        .collect()
}

fn winners<'a>(game: &'a Game, stand_ins: &'a StandIns) -> Vec<&'a Uid> {
    result(game, stand_ins).into_iter().filter(|(.., won)| *won).map(|(child, ..)| child).collect()
}

fn changes_to_a_camper(old: &Camper, new: &Camper) -> Vec<Change> {
    let camper = || new.name.clone();
    let mut changes = Vec::new();
    if old.name != new.name {
        changes.push(Change::Renamed { old: old.name.clone(), new: camper() });
    }
    if old.nickname != new.nickname {
        changes.push(Change::Nicknamed { camper: camper(), nickname: new.nickname.clone() });
    }
    if old.group != new.group {
        changes.push(Change::Moved { camper: camper(), group: new.group.clone() });
    }
    match (old.archived, new.archived) {
        (false, true) => changes.push(Change::GoneHome(camper())),
        (true, false) => changes.push(Change::BackAtCamp(camper())),
        _ => {}
    }
    changes
}

/// Two campers who became one child, or two again, are the roster's news and no game's.
fn reseatings(old: &Game, new: &Game, before: &CampState, after: &CampState) -> Vec<Change> {
    let mut changes = Vec::new();
    for (seat, (was, placing)) in old.children.iter().zip(&old.listing.outcome.placings).enumerate()
    {
        let placings = &new.listing.outcome.placings;
        if let Some(seat_now) = placings.iter().position(|other| other.slot == placing.slot)
            && let (Some(was), Some(is)) = (was, &new.children[seat_now])
            && after.stand_ins.of(was) != is
            && before.stand_ins.of(is) != was
        {
            changes.push(Change::Reseated {
                session: new.listing.by_its_day_and_number(),
                old: old.listing.players[seat].name.clone(),
                new: new.listing.players[seat_now].name.clone(),
            });
        }
    }
    changes
}

/// To its date and its notes. A note's words are not said, since an erased one may have a name.
fn changes_around_a_game(old: &Game, new: &Game) -> Vec<Change> {
    let game = || new.listing.by_its_day_and_number();
    let mut changes = Vec::new();
    let on_the_wall = |game: &Game| game.listing.start.in_words();
    if old.listing.start != new.listing.start && on_the_wall(old) != on_the_wall(new) {
        // It is named by the day that the counselor knew.
        let session =
            Listing { start: old.listing.start, ..new.listing.clone() }.by_its_day_and_number();
        changes.push(Change::Redated { session, start: Some(new.listing.start) });
    }
    if new.notes.iter().any(|note| !old.notes.contains(note)) {
        changes.push(Change::NoteAdded(game()));
    }
    if old.notes.iter().any(|note| !new.notes.contains(note)) {
        changes.push(Change::NoteErased(game()));
    }
    changes
}
