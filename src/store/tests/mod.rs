//! Seeded tests of whole stores, in memory. A seed gives the clocks and the ids too, so it repeats
//! a failure exactly. `SCOREPAD_SEEDS` asks for a longer run.

mod any_command;
mod laptop;
mod reverting;
mod taking_in;

use rand::SeedableRng;
use rand::rngs::StdRng;

fn seeds(usual: u64) -> std::ops::Range<u64> {
    0..std::env::var("SCOREPAD_SEEDS").map_or(usual, |count| count.parse().unwrap())
}

fn random_from(seed: u64) -> StdRng {
    println!("Seed {seed}");
    StdRng::seed_from_u64(seed)
}
