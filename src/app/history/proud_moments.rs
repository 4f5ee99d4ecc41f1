//! Choosing what to say of a child: true, kind, and with no other child's name.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::medals::MedalWon;
use crate::clock::Day;
use crate::games::{Achievement, Best, Facts, Seat, State};
use crate::olympics::Medal;
use crate::store::Listing;
use crate::text;

/// How many are kept for one child.
const KEPT: usize = 3;

#[derive(Clone, Debug)]
pub struct ProudMoment {
    /// `None` for a medal in something that scorepad does not referee.
    pub game: Option<&'static Facts>,
    pub day: Option<Day>,
    /// With a capital and no full stop: "Banked 34 points in one turn".
    pub words: String,
    pub worth: Worth,
    /// A child has at most one moment of a kind from each game.
    kind: &'static str,
    figure: u32,
    /// Its place in its game's own list of achievements, where the most impressive come first.
    place: usize,
}

/// The one order in which moments are chosen, the best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Worth {
    Medal(Medal),
    CampRecord,
    Win,
    BestAtTheTable,
    RealEffort,
    CabinsMedal(Medal),
    /// No moment at all, but only what the child played.
    Played,
}

impl ProudMoment {
    fn new(worth: Worth, kind: &'static str, words: &str) -> ProudMoment {
        let words = text::capitalized(words);
        ProudMoment { game: None, day: None, words, worth, kind, figure: 0, place: 0 }
    }

    pub fn of_a_medal(medal: &MedalWon) -> ProudMoment {
        let won = format!("won a {} medal in {}", medal.metal.name(), medal.event);
        let moment = match &medal.group {
            None => ProudMoment::new(Worth::Medal(medal.metal), "medal", &won),
            Some(group) => ProudMoment::new(
                Worth::CabinsMedal(medal.metal),
                "medal",
                &format!("{won}, with {group}"),
            ),
        };
        ProudMoment { game: medal.game, day: medal.day, ..moment }
    }

    pub fn of_a_record(
        game: &'static Facts,
        kind: &Best,
        figure: u32,
        day: Option<Day>,
    ) -> ProudMoment {
        let words = format!("set a camp record in {}, by {}", game.title, kind.in_words(figure));
        ProudMoment {
            game: Some(game),
            day,
            figure,
            ..ProudMoment::new(Worth::CampRecord, kind.key, &words)
        }
    }

    /// For a child who has no moment. `listings` are oldest first.
    pub fn of_playing(listings: &[&Listing]) -> Option<ProudMoment> {
        let mut titles: Vec<&str> = listings.iter().map(|listing| listing.title()).collect();
        let mut met = HashSet::new();
        titles.retain(|title| met.insert(*title));
        let words = format!("played {}", text::listed(titles, "and"));
        Some(ProudMoment::new(Worth::Played, "played", &words).during(listings.first()?))
    }

    fn during(self, listing: &Listing) -> ProudMoment {
        ProudMoment { game: listing.facts(), day: Some(listing.start.at.day()), ..self }
    }

    /// "Banked 34 points in one turn, in a game of Pig.", for where nothing else names the game.
    pub fn with_its_game(&self) -> String {
        match (self.game, self.worth) {
            (Some(game), Worth::BestAtTheTable | Worth::RealEffort) => {
                format!("{}, in {}.", self.words, game.a_game())
            }
            _ => format!("{}.", self.words),
        }
    }

    /// What makes two moments too alike.
    fn similarity(&self) -> (Option<&'static str>, &'static str) {
        (self.game.map(|game| game.id), self.kind)
    }
}

/// A win, or else a good score.
fn of_the_result(facts: &Facts, listing: &Listing, seat: Seat) -> Option<ProudMoment> {
    let own = &listing.outcome.placings[seat.0];
    let score = own.score.filter(|_| own.state != State::Out).unwrap_or_default();
    let good_score = facts.good_score.as_ref().filter(|good| score >= good.least);
    let scored = good_score.map(|good| (good.in_words)(score));
    let is_shared =
        listing.outcome.placings.iter().any(|other| other.won && other.side != own.side);
    let a_game = facts.a_game();
    let (worth, words) = match (own.won, scored) {
        (false, scored) => (Worth::RealEffort, scored?),
        (true, _) if is_shared => (Worth::Win, format!("shared the win in {a_game}")),
        (true, Some(scored)) => (Worth::Win, format!("{scored} to win {a_game}")),
        (true, None) => (Worth::Win, format!("won {a_game}")),
    };
    // A win of one's own is told before a shared one.
    let figure = if own.won && is_shared { 0 } else { score };
    Some(ProudMoment {
        figure,
        place: usize::MAX,
        ..ProudMoment::new(worth, good_score.map_or("result", |good| good.kind), &words)
    })
}

/// All that one seat could be proud of. `achievements` are that seat's.
pub fn of_a_game(
    facts: &Facts,
    listing: &Listing,
    seat: Seat,
    achievements: &[Achievement],
) -> Vec<ProudMoment> {
    let mut moments: Vec<_> = of_the_result(facts, listing, seat).into_iter().collect();
    for (place, achievement) in achievements.iter().enumerate() {
        if achievement.is_a_real_effort {
            let worth = if achievement.is_best { Worth::BestAtTheTable } else { Worth::RealEffort };
            let moment = ProudMoment::new(worth, achievement.kind, &achievement.text);
            moments.push(ProudMoment { figure: achievement.figure, place, ..moment });
        }
    }
    moments.into_iter().map(|moment| moment.during(listing)).collect()
}

/// A child's best few, the best first. Of two that are worth the same, one from another game wins.
pub fn best(mut candidates: Vec<ProudMoment>) -> Vec<ProudMoment> {
    candidates.sort_by_key(|moment| (moment.worth, Reverse(moment.figure)));
    let mut met = HashSet::new();
    candidates.retain(|moment| met.insert(moment.similarity()));
    let mut chosen: Vec<ProudMoment> = Vec::new();
    while chosen.len() < KEPT && !candidates.is_empty() {
        candidates.sort_by_key(|moment| {
            let is_same_game = |other: &&ProudMoment| other.similarity().0 == moment.similarity().0;
            (moment.worth, chosen.iter().filter(is_same_game).count(), moment.place)
        });
        chosen.push(candidates.remove(0));
    }
    chosen
}

/// Each child's best moment. Where a child has two that are worth the same, they get the one that
/// the wall has said less often.
pub fn one_each(children: Vec<Vec<ProudMoment>>) -> Vec<Option<ProudMoment>> {
    let mut used = HashMap::new();
    let mut chosen = Vec::new();
    for moments in children {
        let uses = |moment: &ProudMoment| used.get(&moment.similarity()).copied().unwrap_or(0);
        let best = moments.into_iter().min_by_key(|moment| (moment.worth, uses(moment)));
        if let Some(moment) = &best {
            *used.entry(moment.similarity()).or_insert(0) += 1;
        }
        chosen.push(best);
    }
    chosen
}
