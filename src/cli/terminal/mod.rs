//! The keyboard and the screen.

pub mod completion;
pub mod editor;
pub mod keyboard;
pub mod keys;
pub mod output;
pub mod progress;
pub mod route;
pub mod scoreboard;
pub mod signals;
pub mod window;
