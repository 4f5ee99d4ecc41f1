//! `sync` and `merge`: taking in another laptop's file, and saying what that did.

mod camp_state;
mod merge;
pub mod merged;
pub mod news;
mod olympics_news;
pub mod questions;
mod shared_folder;
pub mod sync;
