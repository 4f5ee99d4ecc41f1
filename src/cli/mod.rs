//! The command line, the prompt and the menus.

mod command;
mod commands;
mod desk;
mod flags;
mod grammar;
mod menus;
mod pages;
mod prompt;
mod start;
mod terminal;

use desk::Desk;
pub use start::main;
