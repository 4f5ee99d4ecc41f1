//! The one referee that runs every game, and what a game implements for it.

pub mod call;
pub mod dice;
pub mod game;
pub mod game_queries;
pub mod odds;
pub mod result;
pub mod rules;
pub mod seat;
pub mod setup;
pub mod table;
