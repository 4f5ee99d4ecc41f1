//! Sharing out the first seat, which starts.

use std::collections::HashMap;

use super::stored::{EntrantId, Round};

/// The rounds in which each child has started.
pub(super) struct Starts {
    rounds: usize,
    started: HashMap<EntrantId, Vec<usize>>,
}

impl Starts {
    pub(super) fn of(rounds: &[Round]) -> Starts {
        let mut started: HashMap<EntrantId, Vec<usize>> = HashMap::new();
        for (position, round) in rounds.iter().enumerate() {
            for first in round.sittings().filter_map(|sitting| sitting.children().next()) {
                started.entry(first).or_default().push(position);
            }
        }
        Starts { rounds: rounds.len(), started }
    }

    /// How many times, and then how lately.
    fn had(&self, child: EntrantId) -> (usize, Option<usize>) {
        self.started.get(&child).map_or((0, None), |rounds| (rounds.len(), rounds.last().copied()))
    }

    /// Puts first whoever has started least.
    pub(super) fn seat_first(&self, table: &mut [EntrantId]) {
        let least = (0..table.len()).min_by_key(|&seat| self.had(table[seat]));
        table.rotate_left(least.unwrap_or(0));
    }

    pub(super) fn has_two_running(&self, child: EntrantId) -> bool {
        let rounds = self.started.get(&child).map_or(&[][..], Vec::as_slice);
        self.rounds >= 2 && (self.rounds - 2..self.rounds).all(|round| rounds.contains(&round))
    }
}
