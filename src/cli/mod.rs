//! The command line, the prompt and the menus.

mod command;
mod commands;
mod flags;
mod grammar;
mod menus;
mod pages;
mod prompt;
mod questions;
mod start;
mod terminal;

pub use start::main;
