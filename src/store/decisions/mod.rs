//! Changing facts: a typed function for each thing that a command can decide, and taking it back.

mod campers;
pub mod changes;
pub mod deciding;
mod obstacles;
mod olympics;
pub mod operations;
pub mod removal;
mod revert;
mod sessions;
mod traces;
