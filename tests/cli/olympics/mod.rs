//! Several tables at once, and the Olympics.

mod advice;
mod changes_of_plan;
mod events;
mod merge_and_restore;
pub mod pages;
mod several_deals;
mod tables;

mod rounds;
