//! Reading what is typed: verbs, their words, and results.

pub mod common_verbs;
pub mod entry;
pub mod scoreline;
pub mod verb;
pub mod words;
