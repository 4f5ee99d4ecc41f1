//! A round robin for tables of two, in which no pair meets twice and byes go round in turn.
//!
//! An odd number of children stand in a ring. In round `r` the child at `r` is left over, and the
//! others pair off across the ring, `r + k` with `r - k`. With an even number, one more stands in
//! the middle and plays whoever is left over. The first round was dealt at random, so the ring is
//! read back from it.

use std::collections::HashSet;

use super::seating::Deal;
use super::starts::Starts;
use super::stored::{EntrantId, Round};

pub(super) struct RoundRobin {
    ring: Vec<EntrantId>,
    /// `None` if whoever is left over sits out.
    middle: Option<EntrantId>,
}

impl RoundRobin {
    /// There is one if the first round was dealt in twos, and every round to just these children.
    pub(super) fn of(rounds: &[Round], children: &[EntrantId]) -> Option<RoundRobin> {
        let round_robin = RoundRobin::from_first(rounds.first()?)?;
        let everyone: HashSet<EntrantId> = children.iter().copied().collect();
        let is_unchanged = |round: &Round| round.children().collect::<HashSet<_>>() == everyone;
        let middle = usize::from(round_robin.middle.is_some());
        if round_robin.ring.len() + middle == everyone.len() && rounds.iter().all(is_unchanged) {
            return Some(round_robin);
        }
        None
    }

    fn from_first(round: &Round) -> Option<RoundRobin> {
        let mut pairs = Vec::new();
        for table in &round.tables {
            let [one, other] = table.first.seats[..] else {
                return None;
            };
            pairs.push((one.child, other.child));
        }
        let (start, middle) = match round.byes[..] {
            [] => pairs.pop().map(|(one, other)| (one, Some(other)))?,
            [bye] => (bye, None),
            _ => return None,
        };
        let mut ring = vec![start];
        ring.extend(pairs.iter().map(|pair| pair.0));
        ring.extend(pairs.iter().rev().map(|pair| pair.1));
        Some(RoundRobin { ring, middle })
    }

    /// As in Berger's tables, the sides of the ring take turns to start, so each child does too.
    pub(super) fn deal(&self, round: usize, starts: &Starts) -> Deal {
        let around = self.ring.len();
        let pair = |step: usize| {
            let mut pair = vec![self.at(round + step), self.at(round + around - step)];
            pair.rotate_left(1 - step % 2);
            pair
        };
        let mut deal = Deal { tables: (1..=around / 2).map(pair).collect(), byes: Vec::new() };
        match self.middle {
            Some(middle) => {
                let mut pair = vec![self.at(round), middle];
                starts.seat_first(&mut pair);
                pair.sort_by_key(|&child| starts.has_two_running(child));
                deal.tables.push(pair);
            }
            None => deal.byes.push(self.at(round)),
        }
        deal
    }

    fn at(&self, position: usize) -> EntrantId {
        self.ring[position % self.ring.len()]
    }
}
