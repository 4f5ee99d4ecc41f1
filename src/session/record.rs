//! Everything that is stored about a session, before any rule is applied to it.

use super::change::{self, Change, Logged, Seq, TakenBack};
use crate::clock::EntryTime;
use crate::error::{Error, Result};
use crate::games::{self, Entry, Facts, PlayerName, Setup, Slot, Starter};
use crate::ids::{CamperId, Uid};
use crate::names::Named;
use crate::session::Moment;

#[derive(Clone, Debug, PartialEq)]
pub struct Header {
    pub uid: Uid,
    pub game: String,
    pub rules_version: u32,
    /// `KEY=VALUE` for every house rule.
    pub house_rules: Vec<String>,
    pub seats: usize,
    pub starter: Starter,
    pub start: EntryTime,
    /// The start before any `redate`. The file keeps the entries' times as they were then.
    pub first_start: Moment,
    /// Whether an entry with no `--at` takes its time from the clock.
    pub live: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Participant {
    /// `None` once the camper has been removed.
    pub camper: Option<CamperId>,
    pub name: String,
    pub nickname: Option<String>,
    /// Their group on the day.
    pub group: Option<String>,
}

impl Named for Participant {
    fn name(&self) -> &str {
        &self.name
    }

    fn nickname(&self) -> Option<&str> {
        self.nickname.as_deref()
    }

    fn group(&self) -> Option<&str> {
        self.group.as_deref()
    }
}

impl Participant {
    pub fn removed(slot: Slot) -> Participant {
        Participant {
            camper: None,
            name: format!("Player {}", slot.0.saturating_add(1)),
            nickname: None,
            group: None,
        }
    }

    pub fn player_name(&self) -> PlayerName {
        // "Player 3" has no first name to go by.
        let whole = self.camper.is_none().then(|| self.name.clone());
        PlayerName {
            name: self.name.clone(),
            nickname: whole.or_else(|| self.nickname.clone()),
            group: self.group.clone(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub header: Header,
    /// By slot.
    pub participants: Vec<Participant>,
    pub changes: Vec<Change>,
}

impl Record {
    pub fn facts(&self) -> Result<&'static Facts> {
        let game = &self.header.game;
        games::by_id(game)
            .ok_or_else(|| Error::refused(format!("This scorepad does not know the game {game}.")))
    }

    pub fn setup(&self, facts: &Facts) -> Result<Setup> {
        let header = &self.header;
        let version = header.rules_version;
        let seats = header.seats;
        let starter = header.starter;
        facts.check_version(version)?;
        facts.check_head_count_anyway(seats)?;
        if seats > self.participants.len()
            || matches!(starter, Starter::Chosen(seat) if seat.0 >= seats)
        {
            return Err(Error::refused("Some of its players are missing."));
        }
        let house = facts.house_rules_for(seats, &self.header.house_rules)?;
        Ok(Setup { version, house, seats, starter })
    }

    pub fn name(&self, slot: Slot) -> String {
        let known = self.participants.get(slot.0).cloned();
        known.unwrap_or_else(|| Participant::removed(slot)).name
    }

    /// An entry in full words, with names.
    pub fn spell(&self, entry: &Entry) -> String {
        entry.spelled(|slot| self.name(slot))
    }

    pub(super) fn next_seq(&self) -> Seq {
        Seq(self.changes.len() + 1)
    }

    pub(super) fn change(&self, seq: Seq) -> Option<&Change> {
        self.changes.get(seq.0.checked_sub(1)?)
    }

    pub(super) fn logged(&self, seq: Seq) -> Option<&Logged> {
        self.change(seq)?.logged()
    }

    pub fn in_force(&self) -> Vec<&Logged> {
        let in_force = change::fold(&self.changes).in_force;
        in_force.into_iter().map(|(_, logged)| logged).collect()
    }

    /// The entries that were once in force, in the order in which they were typed.
    pub fn taken_back(&self) -> Vec<(&Logged, TakenBack)> {
        let dropped = change::fold(&self.changes).dropped;
        let with_entry = |(seq, fate)| Some((self.logged(seq)?, fate));
        dropped.into_iter().filter_map(with_entry).collect()
    }

    /// The record as it was after that many changes.
    pub fn as_of(&self, revision: usize) -> Record {
        let mut earlier = self.clone();
        earlier.changes.truncate(revision);
        earlier
    }

    pub fn is_played_in_since(&self, revision: usize) -> bool {
        self.as_of(revision).in_force() != self.in_force()
    }
}
