//! An Olympics in the store: loading it for the rules in `crate::olympics`, and storing what they
//! decide.

mod entrant_ids;
mod loading;
mod standings;
pub mod tables;

mod changed;
pub(super) mod deals;
mod next_steps;
mod report;

mod awards;
pub(super) mod corrected_winners;
mod entrants;
mod events;
pub(super) mod guests;
mod rounds;
mod seating;

pub use awards::{Awarding, GROUP as GROUP_PREFIX};
pub use changed::{Changed, Done, Ending, Moves};
pub use corrected_winners::SeatToMend;
pub use deals::{RoundName, StoredDeal, TableName, WantedDeal};
pub(super) use entrants::{keep_medals, reseat, still_seated};
pub use events::NewEvent;
pub(super) use report::{afterwards, day_of_the_medals, every_olympics, standings_of};
pub use seating::Seating;
pub use standings::{EventStandings, NextStep, Olympics};
