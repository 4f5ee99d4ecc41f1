//! A scorekeeper and referee for six camp games. `docs/architecture.md` is the map.

mod advice;
mod app;
mod board;
mod cli;
mod clock;
mod command_line;
mod error;
mod games;
mod ids;
mod input;
mod limits;
mod message;
mod names;
mod olympics;
mod question;
mod session;
mod store;
mod text;
mod ui;
mod view;

fn main() -> std::process::ExitCode {
    cli::main()
}
