//! What a command did to an Olympics. `view/olympics/changed.rs` puts it into words.

use super::loading::LoadedOlympics;
use super::standings::Olympics;
use crate::error::Result;
use crate::games::Facts;
use crate::ids::OlympicsId;
use crate::message::Message;
use crate::olympics::{Change, EntrantId, Format, Medal};
use crate::store::Tx;

pub struct Changed {
    pub done: Done,
    /// What there is to say about children whom the command put on the roster.
    pub newcomers: Vec<Message>,
    /// As the command left it.
    pub olympics: Olympics,
}

/// An `event` is a position in [`Olympics::events`].
pub enum Done {
    Started,
    Added {
        name: String,
        game: &'static Facts,
        entrants: usize,
        format: Format,
        /// The format that was asked for, if the game cannot have it.
        ignored: Option<Format>,
    },
    Awarded {
        event: usize,
        replaces_medals: bool,
        /// Groups whose names were taken for a child's, each with the medal.
        groups_passed_over: Vec<(Medal, String)>,
    },
    Withdrawn(Moves),
    Entered(Moves),
    GivenAFinal {
        event: usize,
    },
    Ended(Vec<Ending>),
    Dropped {
        name: String,
        had_sessions: bool,
    },
}

/// Children who were entered in events, or withdrawn from them.
pub struct Moves {
    /// All who were named, whether or not anything changed for them.
    pub children: Vec<EntrantId>,
    pub changes: Vec<Change>,
}

/// An event that is ended early, and what that loses.
pub struct Ending {
    pub event: usize,
    pub name: String,
    /// It is a knockout, which gives no medals unless it is finished.
    pub gives_no_medals: bool,
    /// It is a league with a final and a finished round, and so the league's medals stand.
    pub loses_its_final: bool,
    /// The number of an unfinished round, which does not count.
    pub uncounted_round: Option<usize>,
}

impl Changed {
    pub(super) fn of(tx: Tx, id: OlympicsId, done: Done) -> Result<Changed> {
        let olympics = LoadedOlympics::of(tx, Some(id))?.standings(tx)?;
        Ok(Changed { done, newcomers: Vec::new(), olympics })
    }
}
