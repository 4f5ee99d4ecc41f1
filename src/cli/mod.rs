//! The command line, the prompt and the menus.

mod command;
mod commands;
mod context;
mod flags;
mod grammar;
mod menus;
mod pages;
mod prompt;
mod start;
mod terminal;

use context::Context;
pub use start::main;
