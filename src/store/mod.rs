//! The SQLite file. All SQL is in this module.

mod decisions;
mod file;
mod restore;
mod tables;
mod take_in;
mod tx;

pub use decisions::facts::Field;
pub use decisions::operations::{Decision, Operation};
pub use decisions::roster::Seats;
pub use decisions::sessions::{Seated, Start};
pub use file::disk::{create_like, create_private_folder, is_held_open, rename, sync};
pub use file::file_state::FileState;
pub use file::format::SQLITE_MARK;
pub use file::other_file::OtherFile;
pub use file::own_file::Store;
pub use restore::{Condition, Found, Rebuilt};
pub use tables::campers::Camper;
pub use tables::deals::{DealRow, SittingRow};
pub use tables::digests::{Digests, digest};
pub use tables::events::{EntrantRow, EventRow, MedalRow, OlympicsRow};
pub use tables::history::{Filter, Finished, Listing, SeatTaken, Tally};
pub use tables::imports::{Fingerprint, Import};
pub use tables::notes::Note;
pub use take_in::{Diverged, Source, TakenIn};
pub use tx::{Tx, new_uid};
