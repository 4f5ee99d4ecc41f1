//! The roster, and the camp's name.

pub mod import;
pub mod json;
pub mod notices;
pub mod roster;
