//! The scoreboard at a terminal: with the prompt at its foot, or following from another window.

mod answer;

mod follow;
mod screen;
mod with_prompt;

pub use follow::follow;
pub use with_prompt::{BoardPrompt, Wanted};
