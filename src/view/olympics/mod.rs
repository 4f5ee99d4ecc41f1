//! Several tables at once, and the Olympics.

pub mod bracket;
pub mod bracket_drawing;
pub mod changed;
pub mod explanations;
pub mod json;
pub mod standings;
pub mod tables;
pub mod wall;
