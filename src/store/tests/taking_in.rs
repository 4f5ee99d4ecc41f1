//! The rules for taking in a file, together with their SQL.

use rand::rngs::StdRng;

use super::any_command::{Counselor, a_camp};
use super::laptop::Laptop;
use super::{random_from, seeds};

/// Three laptops that began with one file, and have not synced since. Each has names of its own
/// for newcomers, since a child whom two laptops add is matched with whoever is there by then.
fn three_laptops(random: &mut StdRng) -> [Laptop; 3] {
    let first = a_camp(random);
    for _ in 0..8 {
        Counselor { random, names: &["Fay"] }.anything(&first);
    }
    [["Gus", "Hal"], ["Ivy", "Jo"], ["Kit", "Lee"]].map(|names| {
        println!("Another laptop");
        let laptop = first.copy(random);
        for _ in 0..12 {
            Counselor { random, names: &names }.anything(&laptop);
        }
        laptop
    })
}

#[test]
fn the_order_of_two_files_makes_no_difference_to_the_camp() {
    for seed in seeds(20) {
        let random = &mut random_from(seed);
        let [ours, one, other] = three_laptops(random);
        let twin = ours.copy(random);

        ours.sync_from(&one);
        ours.sync_from(&other);
        twin.sync_from(&other);
        twin.sync_from(&one);

        twin.assert_shows(&ours.shows(), "In the other order");
    }
}

#[test]
fn taking_a_file_in_again_changes_no_row() {
    for seed in seeds(20) {
        let [ours, theirs, _] = three_laptops(&mut random_from(seed));
        ours.sync_from(&theirs);
        let once = ours.tx().hash_of_contents().unwrap();

        ours.sync_from(&theirs);

        assert_eq!(ours.tx().hash_of_contents().unwrap(), once);
    }
}

#[test]
fn a_seed_gives_the_same_rows_each_time() {
    let rows_from = |seed| {
        let [ours, theirs, _] = three_laptops(&mut random_from(seed));
        ours.sync_from(&theirs);
        ours.tx().hash_of_contents().unwrap()
    };
    for seed in seeds(3) {
        assert_eq!(rows_from(seed), rows_from(seed));
        assert_ne!(rows_from(seed), rows_from(seed + 1));
    }
}
