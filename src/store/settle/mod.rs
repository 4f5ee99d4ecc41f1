//! Working out the rows that commands read from the facts, by rules that give every laptop the
//! same answer.

mod deals;
mod roster;
mod sessions;
mod versions;

pub use roster::{Clashes, Seats};
