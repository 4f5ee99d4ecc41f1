//! Looking back: past games, statistics, records and reports.

pub mod breakdowns;
pub mod proud_moments;
pub mod records;
pub mod report;
pub mod sessions;
pub mod stats;
