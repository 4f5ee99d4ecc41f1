//! Lines in plain words, such as `ben rolled a 4`, which are tried once the usual reading fails.
//!
//! This is no grammar of English. Each word is looked up in a short list, where it may have
//! several senses. Every way of choosing among the senses is spelled out as an entry, and tried on
//! a copy of the game. The entries that the rules accept are the line's meanings. One meaning is
//! recorded, two are asked about, and a word that is on no list refuses the line.

mod clause;
mod interruptions;
mod meanings;
mod parts;
mod senses;
mod tokens;
mod vocabulary;

pub use interruptions::{asks_to_undo, newcomer_in};
pub use meanings::{Meaning, Misreading};
pub use parts::{Part, faces};
pub use vocabulary::{Sense, Vocabulary};

use super::referee::table::Table;

/// What is particular to one game about its plain words.
pub trait PlainWords {
    /// The words for its verbs, beside their own names and other words, and for their details.
    fn vocabulary(&self) -> Vocabulary;

    /// Each way in which these parts could be the words after one of its verbs. The rules will
    /// judge them, so this only puts them in order, and checks what they say twice.
    fn arguments(&self, verb: &str, parts: &[Part], table: &Table) -> Vec<Vec<String>>;

    /// Whether a line that the usual reading takes may have a second meaning.
    fn is_in_doubt(&self, _line: &[String]) -> bool {
        false
    }
}
