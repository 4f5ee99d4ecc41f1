//! A league's points and medals.

use std::collections::{HashMap, HashSet};

use super::medals::{Steps, Withheld, best_three, ranked};
use super::round::{RoundStanding, Verdict, finishers};
use super::stored::{Contest, EntrantId, Round, once_each};
use crate::games::Place;

const FOR_FIRST: u32 = 3;
const FOR_SECOND: u32 = 2;
const FOR_PLAYING: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Points {
    pub child: EntrantId,
    pub points: u32,
    /// Shared by those who are level, and after two firsts comes third.
    pub rank: usize,
}

/// Best first, and then in the order entered.
pub(super) fn points(contest: &Contest, rounds: &[RoundStanding]) -> Vec<Points> {
    let mut totals: HashMap<EntrantId, u32> = HashMap::new();
    for round in rounds.iter().filter(|round| round.counts && !round.is_knockout) {
        for (child, earned) in earned_in(round) {
            *totals.entry(child).or_default() += earned;
        }
    }
    let dealt = contest.rounds.iter().flat_map(Round::children);
    let children = once_each(contest.entered().into_iter().chain(dealt));
    let total = |child| (child, totals.get(&child).copied().unwrap_or(0));
    let row = |(child, points, rank)| Points { child, points, rank };
    ranked(children.into_iter().map(total)).map(row).collect()
}

/// A child who turns out to have had two seats earns the better of them.
fn earned_in(round: &RoundStanding) -> HashMap<EntrantId, u32> {
    let mut earned: HashMap<_, _> = round.byes.iter().map(|&bye| (bye, FOR_FIRST)).collect();
    for table in round.tables_that_are(Verdict::Decided) {
        for seat in table.seats_played() {
            let points = match seat.place {
                Some(Place(1)) => FOR_FIRST,
                Some(Place(2)) if table.seats.len() >= 3 => FOR_SECOND,
                _ => FOR_PLAYING,
            };
            let best = earned.entry(seat.child).or_default();
            *best = points.max(*best);
        }
    }
    earned
}

/// Who has gold, silver and bronze, as far as they are given.
pub(super) fn medalists(points: &[Points], rounds: &[RoundStanding]) -> Steps {
    let finishers = finishers(rounds);
    let eligible = points.iter().filter(|row| finishers.contains(&row.child));
    let mut steps = best_three(eligible.map(|row| (row.child, row.rank)).collect());
    let most_medalists = (points.len() / 2).max(3);
    let mut why = Withheld::NobodyLeft;
    while steps.len() > 1 && steps.iter().map(Vec::len).sum::<usize>() > most_medalists {
        why = Withheld::TooMany(steps.pop().unwrap_or_default().len());
    }
    (steps, why)
}

/// Those who would play a final: the best, a whole score at a time, until there are at least three.
pub(super) fn leaders(
    contest: &Contest,
    rounds: &[RoundStanding],
    playing: &HashSet<EntrantId>,
) -> Vec<EntrantId> {
    let mut rows = points(contest, rounds);
    let finishers = finishers(rounds);
    rows.retain(|row| finishers.contains(&row.child) && playing.contains(&row.child));
    let least = rows.get(2).map_or(0, |third| third.points);
    rows.retain(|row| row.points >= least);
    rows.iter().map(|row| row.child).collect()
}
