//! Who goes through a knockout, and its medals.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::medals::{Steps, Withheld, best_three};
use super::round::{RoundStanding, TableStanding, Verdict, finishers, place_order};
use super::stored::{EntrantId, Round, once_each};
use crate::ids::SessionId;
use crate::olympics::Placed;

/// A table whose result has changed since the round after it was dealt. That round stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Correction {
    pub round: usize,
    pub session: SessionId,
    pub went_through: Vec<EntrantId>,
    /// Empty if the table is now open or undecided.
    pub would_go_through: Vec<EntrantId>,
}

/// Children who go through only because those who beat them are withdrawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StandIn {
    pub round: usize,
    pub went_through: Vec<EntrantId>,
    pub withdrawn: Vec<EntrantId>,
}

pub(super) fn stand_ins(rounds: &[RoundStanding], playing: &HashSet<EntrantId>) -> Vec<StandIn> {
    let mut found = Vec::new();
    for (position, round) in rounds.iter().enumerate() {
        for table in &round.tables {
            let went_through = table.among(&round.through);
            let withdrawn = best_placed(table, |_| true);
            let is_gone =
                |child: &EntrantId| !playing.contains(child) && !went_through.contains(child);
            if !went_through.is_empty() && !withdrawn.is_empty() && withdrawn.iter().all(is_gone) {
                found.push(StandIn { round: position, went_through, withdrawn });
            }
        }
    }
    found
}

fn best_placed(table: &TableStanding, is_present: impl Fn(&EntrantId) -> bool) -> Vec<EntrantId> {
    if table.verdict != Verdict::Decided {
        return Vec::new();
    }
    let present = || table.seats_played().filter(|seat| is_present(&seat.child));
    let best = present().map(|seat| place_order(seat.place)).min();
    let level = present().filter(|seat| Some(place_order(seat.place)) == best);
    level.map(|seat| seat.child).collect()
}

/// Who goes through from the latest round. Nobody does from a final, whose places are the result.
pub(super) fn through(round: &RoundStanding, playing: &HashSet<EntrantId>) -> HashSet<EntrantId> {
    if round.tables.len() == 1 && round.byes.is_empty() {
        return HashSet::new();
    }
    let is_present = |child: &EntrantId| playing.contains(child);
    let tables = round.tables.iter();
    tables
        .flat_map(|table| best_placed(table, is_present))
        .chain(round.byes.iter().copied().filter(is_present))
        .collect()
}

/// Holds each round but the latest against who was dealt the next.
pub(super) fn corrections(
    rounds: &[RoundStanding],
    playing: &HashSet<EntrantId>,
) -> Vec<Correction> {
    let mut corrections = Vec::new();
    let earlier = &rounds[..rounds.len().saturating_sub(1)];
    for (position, round) in earlier.iter().enumerate().filter(|numbered| numbered.1.is_knockout) {
        // Someone who was dealt the next round had not been withdrawn by then.
        let was_present =
            |child: &EntrantId| playing.contains(child) || round.through.contains(child);
        for table in &round.tables {
            let went_through = table.among(&round.through);
            let would_go_through = best_placed(table, was_present);
            if went_through != would_go_through {
                corrections.push(Correction {
                    round: position,
                    session: table.session,
                    went_through,
                    would_go_through,
                });
            }
        }
    }
    corrections
}

/// Who has gold, silver and bronze, once it is over.
pub(super) fn medalists(dealt: &[Round], rounds: &[RoundStanding]) -> Steps {
    let no_place = place_order(None);
    let last = rounds.len().saturating_sub(1);
    // From the last round back, so that a child who is met already was dealt a later one.
    let mut marks = HashMap::new();
    let backwards = rounds.iter().enumerate().rev();
    for (position, round) in backwards.filter(|(_, round)| round.is_knockout) {
        let children = dealt[position].children();
        let mut here: HashMap<_, _> = children.map(|child| (child, no_place)).collect();
        for table in round.tables_that_are(Verdict::Decided) {
            let mut left = table.seats.clone();
            left.retain(|seat| !marks.contains_key(&seat.child));
            for seat in &left {
                let is_ahead = |other: &&Placed| place_order(other.place) < place_order(seat.place);
                if seat.place.is_some() || left.len() == 1 {
                    here.insert(seat.child, 1 + left.iter().filter(is_ahead).count());
                }
            }
        }
        for (child, place) in here {
            marks.entry(child).or_insert((Reverse(position), place));
        }
    }
    for &child in rounds.last().iter().flat_map(|round| &round.through) {
        marks.insert(child, (Reverse(last + 1), 1));
    }
    let finishers = finishers(rounds);
    let mut children = once_each(dealt.iter().flat_map(Round::children));
    children.retain(|child| finishers.contains(child));
    let marked = |child| Some((child, *marks.get(&child)?));
    let mut steps = best_three(children.into_iter().filter_map(marked).collect());
    let has_no_place = |step: &Vec<EntrantId>| {
        let (Reverse(round), place) = marks[&step[0]];
        round < last && place == no_place
    };
    match steps.iter().position(has_no_place) {
        Some(first) => {
            steps.truncate(first);
            (steps, Withheld::NoPlaces)
        }
        None => (steps, Withheld::NobodyLeft),
    }
}
