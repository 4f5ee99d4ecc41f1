//! Taking in another file, for `sync`, `merge` and `restore`.
//!
//! What stands is chosen by pure rules: `plan` for rows and facts, `logs` for a session that the
//! files have differently, `outliving` for a deal that one took back while the other played in it,
//! `campers` for children whom both added, and `removals` for a child whom one removed. `apply`,
//! `sessions` and `erasing` do the SQL.
//!
//! `same_games` and `same_olympics` find what both laptops made. `conflicts`, `seatings` and
//! `summers` find what the counselor should be asked about.

mod apply;
mod campers;
mod conflicts;
mod erasing;
mod holdings;
mod logs;
mod outliving;
mod plan;
#[cfg(test)]
mod plan_tests;
mod removals;
mod same_games;
mod same_olympics;
mod seatings;
mod sessions;
mod source;
mod summers;
mod taken_in;

pub use conflicts::Conflict;
pub use holdings::Holdings;
pub use source::{Source, Whose};
pub use summers::OtherSummer;
pub use taken_in::{Difference, TakenForOne, TakenIn};
