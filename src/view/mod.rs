//! What is shown. Text and HTML come from one document; JSON and CSV are written apart from it,
//! so that a change of layout cannot break them.

mod csv;
mod document;
mod html;
mod svg;
mod terminal;
mod text_drawing;
mod text_table;

mod catalogue;
mod history;
mod log;
pub mod notices;
mod players;
mod report;
mod sheet;
mod standings;
mod state;
mod stats;
mod summary;
mod take_home;
mod transcript;

pub use catalogue::{GameList, RuleBook};
pub use csv::Csv;
pub use document::{Block, Document};
pub use history::{describe, result};
pub use html::html;
pub use log::Log;
pub use players::Players;
pub use report::{Period, Wall};
pub use sheet::Sheet;
pub use state::{AtThePrompt, what_can_be_typed};
pub use summary::Summary;
pub use take_home::TakeHome;
pub use terminal::{Screen, Tone};

/// A command's result, in each format that makes sense for it.
pub trait View {
    /// Boards are drawn to fit `width` columns.
    fn document(&self, width: usize) -> Document;

    fn json(&self) -> serde_json::Value;

    fn csv(&self) -> Option<Csv> {
        None
    }

    fn transcript(&self) -> Option<String> {
        None
    }
}
