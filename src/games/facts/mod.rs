//! What is known about a game before anyone plays it.

pub mod emblem;
pub mod form;
pub mod game_facts;
pub mod house_rules;
pub mod lesson;
