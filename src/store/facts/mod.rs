//! Everything that a person can change outside a session's log is a fact. The rows that commands
//! read are worked out from the facts, so files that hold the same facts show the same camp.

pub mod fields;
mod rows;
mod stamp;
mod values;

pub use fields::{Field, FieldOf, Key, KeyOf};
pub use rows::{Fact, is_intact, json, key, read, written};
pub use stamp::Stamp;
pub use values::*;
