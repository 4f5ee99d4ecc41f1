//! Opening a game, recording it and correcting it.

pub mod json;
pub mod lesson;
mod poster;
pub mod rules;
pub mod sheet;
pub mod standings;
pub mod state;
pub mod suggestions;
pub mod why;
