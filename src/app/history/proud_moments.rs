//! Choosing what to say of a child: true, kind, and with no other child's name.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use crate::clock::Day;
use crate::games::{Achievement, Facts, Seat, State};
use crate::store::Listing;
use crate::text;

/// How many are kept for one child.
const KEPT: usize = 3;

#[derive(Clone, Debug)]
pub struct ProudMoment {
    pub facts: &'static Facts,
    pub day: Day,
    /// With a capital and no full stop: "Banked 34 points in one turn".
    pub words: String,
    worth: Worth,
    /// A child has at most one moment of a kind from each game.
    kind: &'static str,
    figure: u32,
}

/// The best sorts first. A number is an achievement's place in its game's own order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Worth {
    Win,
    BestAtTheTable(usize),
    Achievement(usize),
    Score,
    Effort,
    TookPart,
}

/// Everything that could be said of one seat. `achievements` has every seat's.
pub fn of_a_game(
    facts: &'static Facts,
    listing: &Listing,
    seat: Seat,
    achievements: &[Vec<Achievement>],
) -> Vec<ProudMoment> {
    let moment = |worth, kind, figure, text: &str| ProudMoment {
        facts,
        day: listing.start.at.day(),
        words: text::capitalized(text),
        worth,
        kind,
        figure,
    };
    let placing = &listing.outcome.placings[seat.0];
    let is_in = placing.state != State::Out;
    let score = placing.score.filter(|&score| score > 0 && is_in);
    let scored = score.zip(facts.score_in_words).map(|(score, text)| (score, text(score)));
    let mut moments = Vec::new();
    match (&scored, placing.won) {
        (Some((score, text)), true) => {
            moments.push(moment(Worth::Win, "result", *score, &format!("{text}, and won")))
        }
        (Some((score, text)), false) => moments.push(moment(Worth::Score, "result", *score, text)),
        (None, true) => {
            let text = format!("won a game of {}", facts.title);
            moments.push(moment(Worth::Win, "result", 0, &text));
        }
        (None, false) => {}
    }
    let own = achievements[seat.0].iter().enumerate();
    for (place, achievement) in
        own.filter(|(_, achievement)| achievement.figure > 1 || !achievement.is_count)
    {
        let worth = match achievement {
            Achievement { is_best: true, .. } => Worth::BestAtTheTable(place),
            Achievement { title: "", .. } | Achievement { figure: 1, .. } => Worth::Effort,
            _ => Worth::Achievement(place),
        };
        let kind = match &scored {
            Some((_, text)) if *text == achievement.text => "result",
            _ => achievement.kind,
        };
        moments.push(moment(worth, kind, achievement.figure, &achievement.text));
    }
    if moments.is_empty() {
        let text = format!("joined in a game of {}", facts.title);
        moments.push(moment(Worth::TookPart, "took_part", 0, &text));
    }
    moments
}

/// A child's best few, from as many games and of as many kinds as they can be.
pub fn best(mut moments: Vec<ProudMoment>) -> Vec<ProudMoment> {
    // Of one kind, the biggest figure is the best, whatever the others at that table did.
    moments
        .sort_by_key(|moment| (moment.worth != Worth::Win, Reverse(moment.figure), moment.worth));
    let mut candidates = moments;
    let mut met = HashSet::new();
    candidates.retain(|moment| met.insert(moment.similarity()));
    let mut chosen: Vec<ProudMoment> = Vec::new();
    while chosen.len() < KEPT && !candidates.is_empty() {
        candidates.sort_by_key(|moment| {
            let is_alike = |other: &&ProudMoment| {
                other.facts.id == moment.facts.id || other.kind == moment.kind
            };
            let repeats = chosen.iter().filter(is_alike).count();
            (moment.worth >= Worth::Effort, repeats, moment.worth)
        });
        chosen.push(candidates.remove(0));
    }
    // Joining in goes without saying, once there is more to say of that game.
    let told = chosen.iter().filter(|other| other.worth != Worth::TookPart);
    let has_more: Vec<_> = told.map(|moment| moment.facts.id).collect();
    chosen.retain(|moment| moment.worth != Worth::TookPart || !has_more.contains(&moment.facts.id));
    chosen
}

/// One of each child's best, so that a wall repeats itself as little as it can.
pub fn one_each(children: Vec<Vec<ProudMoment>>) -> Vec<ProudMoment> {
    let mut used: HashMap<(&str, &str), usize> = HashMap::new();
    let mut chosen = Vec::new();
    for moments in children {
        let uses = |moment: &ProudMoment| used.get(&moment.similarity()).copied();
        let freshest =
            moments.into_iter().min_by_key(|moment| (moment.worth >= Worth::Effort, uses(moment)));
        if let Some(moment) = freshest {
            *used.entry(moment.similarity()).or_default() += 1;
            chosen.push(moment);
        }
    }
    chosen
}

impl ProudMoment {
    /// "Banked 34 points in one turn, in a game of Pig.", for where nothing else names the game.
    pub fn with_its_game(&self) -> String {
        if self.words.contains(self.facts.title) {
            format!("{}.", self.words)
        } else {
            format!("{}, in a game of {}.", self.words, self.facts.title)
        }
    }

    /// What makes two moments too alike.
    fn similarity(&self) -> (&'static str, &'static str) {
        (self.facts.id, self.kind)
    }
}
