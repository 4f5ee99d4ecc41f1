//! Who goes through a knock-out, and its medals.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::medals::best_three;
use super::round::{RoundStanding, TableStanding, Verdict, finishers, place_order};
use super::stored::{EntrantId, Round, once_each};
use crate::ids::SessionId;

/// A table whose result has changed since the round after it was dealt. That round stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Correction {
    pub round: usize,
    pub session: SessionId,
    pub went_through: Vec<EntrantId>,
    /// Empty if the table is now open or undecided.
    pub would_go_through: Vec<EntrantId>,
}

fn best_placed(table: &TableStanding, is_present: impl Fn(&EntrantId) -> bool) -> Vec<EntrantId> {
    if table.verdict != Verdict::Decided {
        return Vec::new();
    }
    let present = || table.seats.iter().filter(|seat| is_present(&seat.child));
    let best = present().map(|seat| place_order(seat.place)).min();
    present()
        .filter(|seat| Some(place_order(seat.place)) == best)
        .map(|seat| seat.child)
        .collect()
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
    for (position, round) in earlier.iter().enumerate() {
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
pub(super) fn medallists(dealt: &[Round], rounds: &[RoundStanding]) -> Vec<Vec<EntrantId>> {
    let no_place = place_order(None);
    let mut furthest = HashMap::new();
    let mut reach = |child: EntrantId, round: usize, place: usize| {
        let mark = (Reverse(round), place);
        let best = furthest.entry(child).or_insert(mark);
        *best = mark.min(*best);
    };
    for (position, (dealt, round)) in dealt.iter().zip(rounds).enumerate() {
        for child in dealt.children() {
            reach(child, position, no_place);
        }
        for seat in round.tables.iter().flat_map(|table| &table.seats) {
            reach(seat.child, position, place_order(seat.place));
        }
        for &child in &round.through {
            reach(child, position + 1, no_place);
        }
    }
    let finishers = finishers(rounds);
    let children = once_each(dealt.iter().flat_map(Round::children));
    let marks = children
        .into_iter()
        .filter(|child| finishers.contains(child))
        .filter_map(|child| Some((child, *furthest.get(&child)?)));
    best_three(marks.collect())
}
