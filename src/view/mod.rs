//! What is shown. Text and HTML come from one document; JSON and CSV are written apart from it,
//! so that a change of layout cannot break them.

pub mod campers;
mod changes;
pub mod files;
mod history;
mod notice;
pub mod olympics;
pub mod operations;
pub mod play;
pub mod render;

pub use campers::roster::Players;
pub use history::breakdowns::{CabinsPage, IntervalsPage};
pub use history::certificates::Certificates;
pub use history::log::Log;
pub use history::period::Period;
pub use history::profile::ProfilePage;
pub use history::records::RecordsPage;
pub use history::report::DayReport;
pub use history::sessions::{HistoryPage, result};
pub use history::stats::CampersPage;
pub use history::summary::Summary;
pub use history::wall::Wall;
pub use notice::{Notice, wrote};
pub use olympics::standings::OlympicsList;
pub use olympics::tables::SeatingPlan;
pub use olympics::wall::OlympicsWall;
pub use play::lesson::Lesson;
pub use play::rules::{GameList, RuleBook};
pub use play::sheet::Sheet;
pub use play::state::{AtThePrompt, what_can_be_typed};
pub use render::csv::Csv;
pub use render::document::{Block, Document};
pub use render::html::html;
pub use render::terminal::{Screen, Tone};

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
