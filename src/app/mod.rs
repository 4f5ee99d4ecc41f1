//! What each command does, inside one transaction: read, judge, write.

mod campers;
mod files;
mod history;
mod olympics;
mod play;
mod revert;

pub use campers::lookup::LONGEST_NAME;
pub use campers::possible_duplicates::PossibleDuplicate;
pub use campers::remove::Removal;
pub use campers::roster::Whom;
pub use campers::roster_import::{CounselorsChange, OfficeList, RosterChanges};
pub use campers::seating::{TypedCampers, left_with_no_game};
pub use files::check::Checked;
pub use files::import::{FirstLine, ImportRemark, Imported, NumberedLine, Repeats, TranscriptLine};
pub use files::new_summer::NewSummer;
pub use files::restore::{Restored, SafetyCopy};
pub use files::sharing::merged::{Clash, MaybeOneGame, Merged};
pub use files::sharing::news::{Corrected, News};
pub use files::sharing::questions::Namesakes;
pub use files::sharing::sync::Synced;
pub use history::breakdowns::{GroupStandings, Interval, IntervalTotals};
pub use history::childrens_pages::{CamperPage, WallPage};
pub use history::filter::{Selection, TypedFilter};
pub use history::filter_words::Tie;
pub use history::medals::MedalWon;
pub use history::proud_moments::{ProudMoment, Worth};
pub use history::records::{CampRecord, Holder};
pub use history::report::{Report, Totals};
pub use history::sessions::{Detail, History};
pub use history::stats::{GameRecord, Opponent, PastResult, Profile, Standing};
pub use olympics::tables::{
    CalledNames, DealNews, Dealt, DealtTable, OpenTables, STILL_PLAYING, TablesWanted,
    can_be_dealt, how_to_deal,
};
pub use olympics::*;
pub use play::corrections::{Correction, Fix};
pub use play::new_session::{NewSession, Partners};
pub use play::result::{ResultLine, TypedResult, names_fit, result_for};
pub use play::same_children::SameChildren;
pub use play::suggestions::{Suggestion, Suggestions};
pub use play::typed_entry::{TypedEntry, split_game};
pub use play::watcher::{BoardSnapshot, MedalTable, Subject, Watcher};
pub use revert::{ListedOperation, Reverted};

use std::collections::BTreeMap;

use crate::advice::Advice;
use crate::command_line::CommandLine;
use crate::error::{Cause, Error, Result};
use crate::games::Call;
use crate::ids::SessionId;
use crate::session::{Record, Session};
use crate::store::{Listing, Store, Tx};

pub struct App {
    store: Store,
    /// The session last acted on, so that a prompt does not replay it for every line.
    held: Option<(SessionId, Session)>,
    /// The session that a command has just made the current one.
    switched_to: Option<SessionId>,
    /// Seats in a later round that this command has made wrong, by the game that it corrected.
    seats_to_mend: BTreeMap<SessionId, Vec<SeatToMend>>,
}

/// Which session a command is for.
#[derive(Clone, Copy, Debug, Default)]
pub struct Target {
    /// `None` is the current session.
    pub id: Option<SessionId>,
    /// The revision that a prompt last showed. Any other is refused.
    pub seen: Option<usize>,
    /// Whether the counselor named it, so that no other will do.
    pub pinned: bool,
}

/// A session as a command left it, and what to say about that.
pub struct Answer<'a> {
    pub id: SessionId,
    pub session: &'a Session,
    pub call: Call,
    pub event: Event,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Opened,
    /// The entries from number `first` on.
    Entered {
        first: usize,
        board_changed: bool,
    },
    Corrected,
    Noted,
    Looked,
}

impl App {
    pub fn new(store: Store) -> App {
        App { store, held: None, switched_to: None, seats_to_mend: BTreeMap::new() }
    }

    /// The session as the last command left it, unless that command failed.
    pub fn last_session(&self) -> Option<(SessionId, &Session)> {
        self.held.as_ref().map(|(id, session)| (*id, session))
    }

    /// For a prompt, which follows a command to another table.
    pub fn take_switch(&mut self) -> Option<SessionId> {
        self.switched_to.take()
    }

    fn answer(&mut self, id: SessionId, session: Session, call: Call, event: Event) -> Answer<'_> {
        let (_, session) = self.held.insert((id, session));
        Answer { id, session, call, event }
    }
}

impl Target {
    /// The session, if it was named and is not merely the current one.
    pub fn pinned_session(self) -> Option<SessionId> {
        self.id.filter(|_| self.pinned)
    }

    pub fn session(id: SessionId) -> Target {
        Target { id: Some(id), seen: None, pinned: true }
    }

    /// The same session, whatever has happened to it.
    pub fn as_it_is(self) -> Target {
        Target { seen: None, ..self }
    }

    fn find(self, tx: Tx) -> Result<SessionId> {
        if let Some(id) = self.id {
            return Ok(id);
        }
        tx.current_session()?.ok_or_else(|| {
            Error::refused("There is no current session.")
                .hint(Advice::as_in("Start one", "new pig Ana Ben"))
                .and_hint(Advice::goal("To carry on with an earlier one", "resume ID"))
        })
    }

    fn load(self, tx: Tx, held: Option<(SessionId, Session)>) -> Result<(SessionId, Session)> {
        let id = self.find(tx)?;
        let session = match held.filter(|(held, _)| *held == id) {
            Some((_, session)) if tx.still_holds(id, &session.record)? => session,
            _ => Session::replay(record(tx, id)?).map_err(|error| cannot_replay(id, error))?,
        };
        let revision = session.record.changes.len();
        if self.seen.is_some_and(|seen| seen != revision) {
            let hint =
                "Look at where it stands now, and type the line again if it is still needed.";
            return Err(
                Error::refused(format!("Someone else has changed session {id}.")).hint(hint)
            );
        }
        Ok((id, session))
    }
}

fn record(tx: Tx, id: SessionId) -> Result<Record> {
    tx.record(id)?.ok_or_else(|| no_such_session(id))
}

fn listing(tx: Tx, id: SessionId) -> Result<Listing> {
    tx.listing(id)?.ok_or_else(|| no_such_session(id))
}

fn no_such_session(id: SessionId) -> Error {
    Error::input(format!("There is no session {id}."))
        .hint(Advice::described("history", "lists the sessions with their numbers"))
        .because(Cause::NoSuchSession)
}

fn cannot_replay(id: SessionId, cause: Error) -> Error {
    let advice = Advice::step(CommandLine::new("log").word(id), "for its entries")
        .or(CommandLine::new("summary").word(id), "for its result");
    Error::refused(format!("Session {id} cannot be replayed. {cause}")).hint(advice)
}
