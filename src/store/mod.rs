//! The SQLite file. All SQL is in this module.

mod file;
mod restore;
mod tables;
mod tx;

pub use file::disk::{create_like, sync};
pub use file::other_file::OtherFile;
pub use file::own_file::Store;
pub use restore::{Condition, Found, Rebuilt};
pub use tables::campers::Camper;
pub use tables::deals::{DealId, DealRow, SittingRow};
pub use tables::digests::Digests;
pub use tables::events::{EntrantRow, EventId, EventRow, OlympicsRow};
pub use tables::history::{Filter, Finished, Listing, SeatTaken, Tally};
pub use tables::imports::{Fingerprint, Import};
pub use tables::notes::Note;
pub use tx::{Tx, new_uid};
