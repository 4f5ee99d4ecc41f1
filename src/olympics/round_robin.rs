//! A round robin for tables of two, in which no pair meets twice and byes go round in turn.
//!
//! An odd number of children stand in a ring. In round `r` the child at `r` is left over, and the others
//! pair off across the ring, `r + k` with `r - k`. With an even number, one more stands in the middle and
//! plays whoever is left over. The first round was dealt at random, so the ring is read back from it.

use std::collections::HashSet;

use super::mixing::Meetings;
use super::seating::Deal;
use super::stored::{EntrantId, Round};

pub(super) struct RoundRobin {
    ring: Vec<EntrantId>,
    left_over: LeftOver,
}

enum LeftOver {
    Plays(EntrantId),
    SitsOut,
    /// The game allows a table of three.
    JoinsAPair,
}

impl RoundRobin {
    /// There is one if the first round was dealt in twos, and every round to just these children.
    pub(super) fn of(rounds: &[Round], children: &[EntrantId]) -> Option<RoundRobin> {
        let round_robin = RoundRobin::from_first(rounds.first()?)?;
        let everyone: HashSet<EntrantId> = children.iter().copied().collect();
        let is_unchanged = |round: &Round| round.children().collect::<HashSet<_>>() == everyone;
        let middle = usize::from(matches!(round_robin.left_over, LeftOver::Plays(_)));
        if round_robin.ring.len() + middle == everyone.len() && rounds.iter().all(is_unchanged) {
            return Some(round_robin);
        }
        None
    }

    fn from_first(round: &Round) -> Option<RoundRobin> {
        let (mut pairs, mut thirds) = (Vec::new(), Vec::new());
        for table in &round.tables {
            match table.first.seats[..] {
                [one, other] => pairs.push((one.child, other.child)),
                [one, other, third] => {
                    pairs.push((one.child, other.child));
                    thirds.push(third.child);
                }
                _ => return None,
            }
        }
        let (start, left_over) = match (&round.byes[..], &thirds[..]) {
            ([], []) => {
                let (one, other) = pairs.pop()?;
                (one, LeftOver::Plays(other))
            }
            (&[bye], []) => (bye, LeftOver::SitsOut),
            ([], &[third]) => (third, LeftOver::JoinsAPair),
            _ => return None,
        };
        let mut ring = vec![start];
        ring.extend(pairs.iter().map(|pair| pair.0));
        ring.extend(pairs.iter().rev().map(|pair| pair.1));
        Some(RoundRobin { ring, left_over })
    }

    pub(super) fn deal(&self, round: usize, rounds: usize, meetings: &Meetings) -> Deal {
        let around = self.ring.len();
        let mut tables: Vec<Vec<EntrantId>> = (1..=around / 2)
            .map(|step| vec![self.at(round + step), self.at(round + around - step)])
            .collect();
        let odd_one = self.at(round);
        let mut byes = Vec::new();
        match self.left_over {
            LeftOver::Plays(middle) => tables.push(vec![odd_one, middle]),
            LeftOver::SitsOut => byes.push(odd_one),
            LeftOver::JoinsAPair => {
                // In a later round, the child at `round` is paired with the one at `2 * later - round`.
                let to_come: HashSet<EntrantId> = (round + 1..rounds.min(round + around))
                    .map(|later| self.at(2 * later - round))
                    .collect();
                let familiar = |&other: &EntrantId| {
                    meetings.between(odd_one, other) + usize::from(to_come.contains(&other))
                };
                let pairs = tables.iter_mut();
                if let Some(pair) = pairs.min_by_key(|it| it.iter().map(familiar).sum::<usize>()) {
                    pair.push(odd_one);
                }
            }
        }
        Deal { tables, byes }
    }

    fn at(&self, position: usize) -> EntrantId {
        self.ring[position % self.ring.len()]
    }
}
