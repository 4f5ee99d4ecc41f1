//! Seeded tests of whole stores, in memory. A seed gives the clocks and the ids too, so it repeats
//! a failure exactly. `SCOREPAD_SEEDS` asks for a longer run.

mod any_command;
mod laptop;
mod taking_in;

fn seeds(usual: u64) -> std::ops::Range<u64> {
    0..std::env::var("SCOREPAD_SEEDS").map_or(usual, |count| count.parse().unwrap())
}
