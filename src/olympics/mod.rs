//! Dealing tables, and the rules of an Olympics. Nothing here touches a disk or a clock, or knows
//! one game from another, and chance is passed in.
//!
//! The caller loads an Olympics as a list of [`Event`]s, in the order added. They hold only what a
//! person or chance decided, and how each table's session stands now. The rest is worked out on
//! every call, so `undo`, `fix` and `delete` flow through. No function changes its input: each
//! returns what to store. An event, a round and a table are named by their position in their list,
//! from 0.
//!
//! | Command | Call | Then store |
//! | --- | --- | --- |
//! | `tables` | [`deal_tables`] | a session for each table |
//! | `olympics add` | [`check_name`], [`Contest::new`] | the event and its entrants |
//! | `olympics next` | [`next`], or [`next_again`] | the [`Plan`], in the order of its fields |
//! | `olympics withdraw` | [`withdraw`] | each [`Change`] |
//! | `olympics enter` | [`enter`] | each [`Change`] |
//! | `olympics award` | [`award_to_replace`], [`Award::new`] | the award |
//! | `olympics final` | [`leagues_for_a_final`] | that it has one |
//! | `olympics end` | [`end`] | each [`End`] |
//! | `olympics drop` | [`find_event`] | that it is gone |
//! | `olympics` | [`standings`] | nothing |
//!
//! Odd data is tolerated. A child who is listed twice, as after `players merge`, counts once. One
//! who was dealt but is no entrant keeps their results and is dealt no more. One who is removed
//! from the roster should keep their [`EntrantId`] and be loaded as withdrawn, so that nobody
//! else's place or medal moves.

mod changes;
mod dealing;
mod knockout;
mod league;
mod medals;
mod mixing;
mod naming;
mod plan;
mod round;
mod round_robin;
mod seating;
mod standing;
mod starts;
mod stored;
#[cfg(test)]
mod tests;

pub use changes::{Change, end, enter, leagues_for_a_final, withdraw};
pub use knockout::{Correction, StandIn};
pub use medals::{CamperRow, GroupRow, Tally, Withheld};
pub use naming::{award_to_replace, check_name, find_event, numbered_if_taken};
pub use plan::{Plan, Replay, Step, next, next_again};
pub use round::{OpenTable, RoundStanding, TableStanding, Verdict};
pub use seating::{Deal, deal_tables};
pub use standing::{EventStanding, NextUp, Stage, Standings, is_finished, standings};
pub use stored::{
    Award, Contest, End, Entrant, EntrantId, Event, EventKind, Format, Group, Medal, Placed, Round,
    RoundTable, SessionStatus, Shape, Sitting, UNNUMBERED, USUAL_ROUNDS, Walkover, Winner,
};
