//! Opening a game, recording it and correcting it.

pub mod board;
pub mod delete;
pub mod entry;
pub mod fix;
pub mod games;
pub mod new;
pub mod note;
pub mod prompt;
pub mod reseat;
pub mod result;
pub mod sheet;
pub mod status;
pub mod undo;
pub mod why;
