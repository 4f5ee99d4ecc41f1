//! The SQL for each table.

pub mod campers;
pub mod deals;
pub mod digests;
pub mod events;
pub mod history;
pub mod imports;
pub mod logs;
pub mod notes;
pub mod sessions;
pub mod settings;
