//! Looking back: past games, statistics, records and reports.

pub mod log;
pub mod report;
pub mod sessions;
pub mod stats;
pub mod summary;
