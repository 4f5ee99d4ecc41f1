//! Tests of the real binary, in one test program so that it is linked once.

#[path = "../support/camp.rs"]
mod camp;
mod campers;
#[path = "../support/children.rs"]
mod children;
mod files;
mod history;
mod olympics;
mod play;
#[cfg(unix)]
#[path = "../support/terminal.rs"]
mod terminal;

mod advice;
mod beyond_ascii;
mod contract;
mod docs;
#[cfg(unix)]
mod examples;
mod layers;
mod limits;
#[cfg(unix)]
mod menus;
#[cfg(unix)]
mod shells;
