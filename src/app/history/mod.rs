//! Looking back: past games, statistics, records and reports.

pub mod breakdowns;
pub mod childrens_pages;
pub mod filter;
pub mod filter_words;
pub mod medals;
pub mod proud_moments;
pub mod records;
pub mod report;
pub mod sessions;
pub mod stats;
