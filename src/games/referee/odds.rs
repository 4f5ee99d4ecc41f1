//! The chances of the next roll, found by trying every roll on a copy of the position.

use super::call::Voice;
use super::table::Table;

#[derive(Debug, Default)]
pub struct Odds {
    pub chances: Vec<Chance>,
    /// The same in words, or why there are none.
    pub said: Vec<String>,
}

#[derive(Clone, Copy, Debug, serde::Serialize)]
pub struct Chance {
    pub event: &'static str,
    pub chances: u32,
    pub of: u32,
}

impl Odds {
    pub fn none(why: impl Into<String>) -> Odds {
        Odds::new(0, &[], vec![why.into()])
    }

    pub fn new(of: u32, events: &[(&'static str, u32)], said: Vec<String>) -> Odds {
        let chance = |&(event, chances)| Chance { event, chances, of };
        let chances = events.iter().map(chance).collect();
        Odds { chances, said }
    }
}

/// The position after `play`, which makes no sentences and leaves this one as it is.
pub fn tried<G: Clone>(
    game: &G,
    table: &Table,
    play: impl FnOnce(&mut G, &mut Table),
) -> (G, Table) {
    let mut game = game.clone();
    let mut table = table.clone();
    table.voice = Voice::Silent;
    play(&mut game, &mut table);
    (game, table)
}

/// For each total from 0 up, the ways in which so many dice make it, if each face has this worth.
pub fn ways_to_total(dice: u32, worths: [u32; 6]) -> impl Iterator<Item = (u32, u32)> {
    let mut ways = vec![1];
    for _ in 0..dice {
        let mut next = vec![0; ways.len() + 6];
        for (total, count) in ways.iter().enumerate() {
            for worth in worths {
                next[total + worth as usize] += count;
            }
        }
        ways = next;
    }
    (0..).zip(ways).filter(|&(_, count)| count > 0)
}
