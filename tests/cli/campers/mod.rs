//! The roster.

mod names;
mod roster;
mod roster_import;

mod list_again;
