//! Tests of the real binary, in one test program so that it is linked once.

#[path = "../support/camp.rs"]
mod camp;
#[path = "../support/children.rs"]
mod children;
#[cfg(unix)]
#[path = "../support/terminal.rs"]
mod terminal;

mod campers;
mod cases;
mod contract;
mod corrections;
mod crashes;
mod docs;
#[cfg(unix)]
mod examples;
mod faults;
mod frozen_store;
mod highlights;
mod limits;
#[cfg(unix)]
mod menus;
mod merging;
mod printing;
#[cfg(unix)]
mod prompt;
mod reports;
mod rosters;
mod statistics;
mod summaries;
mod times;
mod transcripts;
