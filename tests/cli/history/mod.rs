//! Past games, statistics and printed pages.

mod breakdowns;
mod highlights;
mod looking_back;
mod moments;
pub mod pages;
#[cfg(unix)]
mod pdf;
mod printing;
mod reports;
mod score_pads;
mod statistics;
mod stories;
mod summaries;
