//! Past games, statistics and printed pages.

mod breakdowns;
mod highlights;
pub mod pages;
#[cfg(unix)]
mod pdf;
mod printing;
mod reports;
mod statistics;
mod summaries;
