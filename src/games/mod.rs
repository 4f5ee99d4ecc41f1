//! The rules of every game. Nothing here touches a disk, a clock or a terminal.

mod biathlon;
mod curling;
mod grid;
mod pig;
mod shadow_tag;
mod speed_skating;

mod catalog;
mod entries;
mod facts;
mod plain_words;
mod referee;
mod summaries;

pub use catalog::{ALL, by_id, is_verb, named, skills, verbs};
pub use entries::common_verbs::{self, CommonVerb};
pub use entries::entry::{Entry, Slot, Word};
pub use entries::scoreline;
pub use entries::verb::{Verb, Verbs};
pub use entries::words::AUTO;
pub use facts::emblem::{Emblem, Mark};
pub use facts::form::Layout;
pub use facts::game_facts::Facts;
pub use facts::house_rules::{HouseRule, HouseRules};
pub use plain_words::{Meaning, Misreading, asks_to_undo, newcomer_in};
pub use referee::call::{Call, Reason, Voice};
pub use referee::dice::{Face, Roller};
pub use referee::game::{Game, Ruling};
pub use referee::odds::Odds;
pub use referee::seat::{Place, Seat};
pub use referee::setup::{Setup, Starter};
pub use referee::table::{PlayerName, State, Status};
pub use summaries::highlights::{Highlight, share_out};
pub use summaries::statistics::{Best, Counts, Figure, Statistic, Value};
pub use summaries::summary::Achievement;
pub use summaries::{picture, score_pad, scoreboard};
