//! An Olympics in the store: loading it for the rules in `crate::olympics`, and storing what they decide.

mod entrant_ids;
mod loading;
mod standings;
pub mod tables;

mod advice;
mod report;

mod awards;
mod entrants;
mod events;
mod merging;
mod rounds;
mod seats;

pub use awards::Awarding;
pub use entrant_ids::Entrants;
pub use events::NewEvent;
pub use merging::OlympicsMerged;
pub use standings::{Changed, EventStandings, NextStep, Olympics};

pub(super) use entrants::still_entered;
pub(super) use merging::merge;
pub(super) use report::{afterwards, every_olympics, standings_of};
pub(super) use seats::{misseated, reseat};
