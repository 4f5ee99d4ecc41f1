//! Opening a game, recording it and correcting it.

mod change;
pub mod corrections;
pub mod entries;
pub mod new_session;
pub mod notes;
mod plain_words;
#[cfg(test)]
mod property_tests;
pub mod reseating;
pub mod result;
pub mod same_children;
pub mod status;
pub mod suggestions;
pub mod typed_entry;
pub mod watcher;
mod whole_session;
