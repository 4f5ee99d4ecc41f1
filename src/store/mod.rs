//! The SQLite file. All SQL is in this module.
//!
//! Its parts build on each other in the order of the table in `docs/architecture.md`.

mod decisions;
mod digests;
mod errors;
mod facts;
mod file;
mod log;
mod restore;
mod row_hash;
mod settings;
mod settle;
mod tables;
mod take_in;
#[cfg(test)]
mod tests;
mod tx;
mod world;

pub use decisions::changes::{Change, Describer};
pub use decisions::deciding::DecidingTx;
pub use decisions::operations::Operation;
pub use decisions::removal::Erased;
pub use digests::{Digests, digest};
pub use facts::{
    DealRow, EntrantRow, EventRow, Fingerprint, Import, ListedAs, MedalRow, OlympicsRow,
    SittingRow, Start,
};
pub use file::backups::{clear_drafts_of, drafted_name, require_a_new_name};
pub use file::disk::{create_like, create_private_folder, is_held_open, rename, sync};
pub use file::file_state::FileState;
pub use file::format::{SQLITE_MARK, starts_like_a_store};
pub use file::other_file::OtherFile;
pub use file::own_file::Store;
pub use file::shared_file::{Laptops, SharedFile};
pub use restore::{Condition, Found, Rebuilt};
pub use tables::campers::Camper;
pub use tables::history::{Filter, Finished, Listing, SeatTaken, Tally};
pub use tables::last_list::LastList;
pub use tables::notes::Note;
pub use tables::stand_ins::StandIns;
pub use take_in::{Conflict, Difference, OtherSummer, Source, TakenForOne, TakenIn, Whose};
pub use tx::Tx;
pub use world::RealWorld;
