//! The values of facts, where they are more than a flag, a number or a text.
//!
//! Each is stored as JSON, so the names of its fields are part of the file's format.

use serde::{Deserialize, Serialize};

use super::stamp::Stamp;
use crate::clock::EntryTime;
use crate::ids::Uid;
use crate::names;
use crate::olympics::Medal;
use crate::store::digests::Digests;

/// What is known of a pair of campers. The fact's subject is the one who goes, if either does.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Link {
    One,
    /// Two laptops each added the child. Neither name was chosen, so a later rename of either
    /// shows.
    Alike,
    Two,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ListedAs {
    pub group: Option<String>,
    pub nickname: Option<String>,
    /// It is false once a new week's list has lacked them.
    pub is_on_the_list: bool,
}

#[derive(Serialize, Deserialize)]
pub struct FirstSeat {
    /// What `--group` gave them then.
    pub group: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Start {
    pub time: EntryTime,
    /// Whether the game is being recorded as it is played.
    pub live: bool,
}

/// The child who has a seat, and their group on the day. It is stored as a list of the two.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(from = "(Option<Uid>, Option<String>)", into = "(Option<Uid>, Option<String>)")]
pub struct Seated {
    pub child: Option<Uid>,
    pub group: Option<String>,
}

impl From<(Option<Uid>, Option<String>)> for Seated {
    fn from((child, group): (Option<Uid>, Option<String>)) -> Seated {
        Seated { child, group }
    }
}

impl From<Seated> for (Option<Uid>, Option<String>) {
    fn from(seated: Seated) -> Self {
        (seated.child, seated.group)
    }
}

/// The SHA-256 of one game's lines in a transcript, in hexadecimal.
pub type Fingerprint = String;

/// The session that was kept of two that are one game.
#[derive(Serialize, Deserialize)]
pub struct KeptGame {
    pub session: Uid,
    /// As it was then, to tell whether it has been corrected since.
    pub version: String,
}

/// What was imported, so that a later version of the same file can be told from a new one.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Import {
    #[serde(skip)]
    pub fingerprint: Fingerprint,
    #[serde(skip)]
    pub session: Uid,
    /// The game's `new` line. Empty for an import into format 1.
    pub opening: Digests,
    /// How many changes the session had afterwards. Unknown for an import into format 1.
    pub revision: Option<usize>,
    /// The notes that came from the file.
    pub notes: Digests,
    /// The names of the files that had it. Empty for an import into format 1 or 2.
    #[serde(default)]
    pub files: Digests,
    /// Those files' whole paths. Empty for an import before format 4.
    #[serde(default)]
    pub paths: Digests,
    /// What its `--at` meant then, which for "monday" changes from week to week.
    #[serde(default)]
    pub day: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OlympicsRow {
    #[serde(skip)]
    pub uid: Uid,
    pub title: String,
    /// When it was started, which says which is the newest.
    pub utc: i64,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct EventRow {
    #[serde(skip)]
    pub uid: Uid,
    pub olympics: Uid,
    pub position: usize,
    pub name: String,
    /// `None` for an award.
    pub game: Option<String>,
    /// Only those that were set, since a default may depend on the size of the table.
    pub house_rules: String,
    pub size: Option<usize>,
    /// `None` unless it is a league.
    pub rounds: Option<usize>,
    /// Whether the whole camp was entered, so that a late arrival belongs in it. `None` for an
    /// award, and for an event from before format 4.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub is_for_everyone: Option<bool>,
}

impl EventRow {
    /// Two laptops that each gave medals for a sack race mean one race.
    pub fn is_same_award(&self, other: &EventRow) -> bool {
        self.game.is_none()
            && other.game.is_none()
            && self.olympics == other.olympics
            && names::key(&self.name) == names::key(&other.name)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct EntrantRow {
    #[serde(skip)]
    pub child: Uid,
    pub position: usize,
    pub group: Option<String>,
    #[serde(skip)]
    pub is_withdrawn: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MedalRow {
    /// `None` for a group's own medal.
    pub child: Option<Uid>,
    pub group: Option<String>,
    pub medal: Medal,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct DealRow {
    #[serde(skip)]
    pub uid: Uid,
    /// `None` for `tables`.
    pub event: Option<Uid>,
    /// The deal of the round before.
    pub after: Option<Uid>,
    /// From 0.
    pub round: usize,
    pub byes: Vec<Uid>,
    #[serde(skip)]
    pub(in crate::store) stamp: Stamp,
}

/// One go at a table. Its children are those in its session's opening seats.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SittingRow {
    /// From 0.
    pub table: usize,
    /// How many goes came before it.
    pub replay: usize,
    /// `None` if too few were left to play.
    pub session: Option<Uid>,
    /// With no session, whoever has a bye.
    pub bye: Option<Uid>,
}
