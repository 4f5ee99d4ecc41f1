//! The roster, and the camp's name.

pub mod camp_name;
pub mod groups;
pub mod lookup;
mod merge;
pub mod possible_duplicates;
pub mod remove;
pub mod roster;
pub mod roster_import;
mod roster_matching;
pub mod seating;
