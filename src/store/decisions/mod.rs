//! Every change outside a session's log is a decision about one fact. The rows that commands read
//! are worked out from the facts, so files that hold the same facts show the same camp.

pub mod facts;
pub mod operations;
pub mod removal;
pub mod roster;
pub mod sessions;
