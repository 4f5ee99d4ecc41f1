//! Looking back: past games, statistics, records and reports.

pub mod bars;
pub mod breakdowns;
pub mod certificates;
pub mod json;
pub mod log;
pub mod period;
pub mod podium;
pub mod profile;
pub mod records;
pub mod report;
pub mod score_pad;
pub mod sessions;
pub mod stats;
pub mod summary;
pub mod transcript;
pub mod wall;
