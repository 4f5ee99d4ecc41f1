//! Looking back: past games, statistics, records and reports.

pub mod breakdowns;
pub mod certificates;
pub mod json;
pub mod log;
pub mod podium;
pub mod records;
pub mod report;
pub mod sessions;
pub mod stats;
pub mod summary;
pub mod transcript;
pub mod wall;
