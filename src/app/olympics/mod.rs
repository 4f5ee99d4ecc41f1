//! An Olympics in the store: loading it for the rules in `crate::olympics`, and storing what they decide.

mod entrant_ids;
mod explanations;
mod loading;
mod standings;
pub mod tables;

mod advice;
mod report;

mod awards;
mod entrants;
mod events;
mod rounds;

pub use awards::Awarding;
pub use entrant_ids::Entrants;
pub(super) use entrants::{keep_medals, reseat, still_seated};
pub use events::NewEvent;
pub(super) use report::{afterwards, every_olympics, standings_of};
pub use standings::{Changed, EventStandings, NextStep, Olympics};
