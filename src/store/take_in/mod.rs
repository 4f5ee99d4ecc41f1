//! Taking in another file, for `sync`, `merge` and `restore`.
//!
//! What stands is chosen by pure rules: `plan` for rows and facts, `logs` for a session that the
//! files have differently, `outliving` for a deal that one took back while the other played in it,
//! and `campers` for children whom both added. `apply` and `sessions` do the SQL.

mod apply;
mod campers;
mod holdings;
mod logs;
mod news;
mod outliving;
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
