//! `revert` puts everything back, whatever merges and syncs came before.

use std::collections::BTreeSet;

use rand::RngExt;
use rand::rngs::StdRng;

use super::any_command::{Counselor, a_camp};
use super::laptop::Laptop;
use super::{random_from, seeds};
use crate::store::Operation;

/// Both laptops use these, so that they come to have namesakes and children matched by name.
const NAMES: [&str; 4] = ["Ana", "Emma", "Fay", "Gus"];

/// Two laptops that have each done a little, and synced, several times.
fn a_laptop_with_a_past(random: &mut StdRng) -> Laptop {
    let ours = a_camp(random);
    let theirs = ours.copy(random);
    for _ in 0..random.random_range(1..4) {
        for laptop in [&ours, &theirs] {
            println!("At the other laptop");
            for _ in 0..10 {
                Counselor { random, names: &NAMES }.anything(laptop);
            }
        }
        println!("Sync");
        ours.sync_from(&theirs);
        theirs.sync_from(&ours);
    }
    ours
}

fn latest(laptop: &Laptop) -> Operation {
    laptop.tx().latest_operation().unwrap().unwrap()
}

#[track_caller]
fn revert(laptop: &Laptop, operation: &Operation) {
    println!("revert {}", operation.command);
    laptop.write(|tx| tx.revert(operation)).unwrap();
}

#[test]
fn straight_after_any_operation_a_revert_puts_everything_back() {
    let mut reverted = BTreeSet::new();
    for seed in seeds(12) {
        let random = &mut random_from(seed);
        let laptop = a_laptop_with_a_past(random);
        for _ in 0..15 {
            let before = laptop.shows();
            let Some(command) = (Counselor { random, names: &NAMES }).any_operation(&laptop) else {
                continue;
            };
            let after = laptop.shows();

            revert(&laptop, &latest(&laptop));
            laptop.assert_shows(&before, "After the revert");
            revert(&laptop, &latest(&laptop));
            laptop.assert_shows(&after, "After a revert of the revert");
            reverted.insert(command);
        }
    }
    assert!(reverted.len() >= 14, "{reverted:?}");
}

#[test]
fn one_revert_after_another_goes_back_through_each_camp_that_there_was() {
    for seed in seeds(12) {
        let random = &mut random_from(seed);
        let laptop = a_laptop_with_a_past(random);
        let mut history = Vec::new();
        for _ in 0..12 {
            let before = laptop.shows();
            if (Counselor { random, names: &NAMES }).any_operation(&laptop).is_some() {
                history.push((latest(&laptop), before));
            }
        }
        for (operation, before) in history.iter().rev() {
            revert(&laptop, operation);
            laptop.assert_shows(before, "After the revert");
        }
    }
}
