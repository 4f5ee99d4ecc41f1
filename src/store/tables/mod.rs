//! Reading what the camp shows, and the SQL for each table.

pub mod campers;
pub mod deals;
pub mod events;
pub mod history;
pub mod imports;
pub mod last_list;
pub mod notes;
pub mod sessions;
pub mod stand_ins;
pub mod tombstones;
