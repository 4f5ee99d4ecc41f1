//! Taking in another file, for `sync`, `merge` and `restore`.
//!
//! What stands is chosen by pure rules: `plan` for rows and facts, `logs` for a session that the
//! files have differently, and `campers` for children whom both added. `apply` does the SQL.

mod apply;
mod campers;
mod holdings;
mod logs;
mod news;
mod plan;
#[cfg(test)]
mod plan_tests;
mod sessions;
mod source;
mod taken_in;

pub use holdings::Holdings;
pub use news::{Difference, News};
pub use source::Source;
pub use taken_in::{Diverged, TakenIn};
