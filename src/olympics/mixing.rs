//! Seating children with those they have met least.

use std::collections::HashMap;

use rand::{Rng, RngExt};

use super::round::{RoundStanding, Verdict};
use super::stored::EntrantId;

/// The search stops after trying this many seats, and this many more for each child, which keeps it
/// linear.
const EFFORT: usize = 4000;
const EFFORT_PER_CHILD: usize = 200;

/// A child's table in each round so far.
type Path = [Option<u32>];

/// Kept by child, since a count for every pair would grow with the square of the entrants.
pub(super) struct Meetings {
    paths: HashMap<EntrantId, Box<Path>>,
}

#[derive(Clone, Copy)]
struct Chair {
    table: usize,
    seat: usize,
}

impl Meetings {
    pub(super) fn of(rounds: &[RoundStanding]) -> Meetings {
        let mut paths: HashMap<EntrantId, Box<Path>> = HashMap::new();
        for (position, round) in rounds.iter().enumerate() {
            for (table, number) in round.tables.iter().zip(0..) {
                if matches!(table.verdict, Verdict::NotPlayed(_)) {
                    continue;
                }
                for child in table.children() {
                    let path = paths.entry(child);
                    path.or_insert_with(|| vec![None; rounds.len()].into())[position] =
                        Some(number);
                }
            }
        }
        Meetings { paths }
    }

    fn path(&self, child: EntrantId) -> &Path {
        self.paths.get(&child).map_or(&[], |path| path)
    }

    pub(super) fn tables_sat_at(&self, child: EntrantId) -> usize {
        self.path(child).iter().flatten().count()
    }

    /// Swaps children between tables until none has met another at theirs, or the effort is spent.
    /// A swap that makes things no worse is kept, which is how the search gets out of a corner.
    /// Only two who have had as many turns at a smaller table may swap between sizes.
    pub(super) fn mix(
        &self,
        tables: &mut [Vec<EntrantId>],
        small_turns: impl Fn(EntrantId) -> usize,
        random: &mut impl Rng,
    ) {
        if tables.len() < 2 {
            return;
        }
        let mut paths: Vec<Vec<&Path>> = Vec::new();
        // Of any two at a table who have met, at least one sits in a chair on this list.
        let mut doubtful = Vec::new();
        for (table, children) in tables.iter().enumerate() {
            paths.push(children.iter().map(|&child| self.path(child)).collect());
            doubtful.extend((0..children.len()).map(|seat| Chair { table, seat }));
        }
        let mut effort = EFFORT + EFFORT_PER_CHILD * doubtful.len();
        while effort > 0 && !doubtful.is_empty() {
            let pick = random.random_range(0..doubtful.len());
            let here = doubtful[pick];
            let mover = paths[here.table][here.seat];
            let staying = repetition(&paths, mover, here);
            if staying == 0 {
                doubtful.swap_remove(pick);
                continue;
            }
            effort = effort.saturating_sub(tables[here.table].len());
            let table = (here.table + random.random_range(1..tables.len())) % tables.len();
            let seat = random.random_range(0..tables[table].len());
            let there = Chair { table, seat };
            let other = paths[table][seat];
            let before = staying + repetition(&paths, other, there);
            let is_fair = tables[table].len() == tables[here.table].len()
                || small_turns(tables[table][seat]) == small_turns(tables[here.table][here.seat]);
            if is_fair
                && repetition(&paths, mover, there) + repetition(&paths, other, here) <= before
            {
                swap(&mut paths, here, there);
                swap(tables, here, there);
                doubtful.push(there);
            }
        }
    }
}

fn crossings(one: &Path, other: &Path) -> usize {
    let rounds = one.iter().zip(other);
    rounds.filter(|(a, b)| a.is_some() && a == b).count()
}

/// How well a child would know the others from this chair. Squared, so that a third meeting is
/// worse than two second ones.
fn repetition(tables: &[Vec<&Path>], child: &Path, chair: Chair) -> usize {
    let others = tables[chair.table].iter().enumerate();
    others
        .filter(|&(seat, _)| seat != chair.seat)
        .map(|(_, other)| crossings(child, other).pow(2))
        .sum()
}

fn swap<T: Copy>(tables: &mut [Vec<T>], one: Chair, other: Chair) {
    let held = tables[one.table][one.seat];
    tables[one.table][one.seat] = tables[other.table][other.seat];
    tables[other.table][other.seat] = held;
}
