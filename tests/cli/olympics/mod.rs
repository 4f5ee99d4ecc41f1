//! Several tables at once, and the Olympics.

mod advice;
mod events;
mod merge_and_restore;
pub mod pages;
mod tables;

mod rounds;
