//! `players` and its changes.

use serde::Serialize;

use crate::app::{PossibleDuplicate, Removal, RosterChanges};
use crate::ids::SessionId;
use crate::input::roster::Roster;
use crate::store::Camper;
pub use crate::view::render::json::*;

#[derive(Serialize)]
pub struct Listed<'a> {
    name: &'a str,
    group: Option<&'a str>,
}

impl Listed<'_> {
    pub fn of(camper: &Camper) -> Listed<'_> {
        Listed {
            name: &camper.name,
            group: camper.group.as_deref(),
        }
    }
}

#[derive(Serialize)]
pub struct OnRoster<'a> {
    #[serde(flatten)]
    camper: Listed<'a>,
    nickname: Option<&'a str>,
    archived: bool,
}

pub const PLAYERS_COLUMNS: &[&str] = &["name", "group", "nickname", "archived"];

impl OnRoster<'_> {
    pub fn of(camper: &Camper) -> OnRoster<'_> {
        OnRoster {
            camper: Listed::of(camper),
            nickname: camper.nickname.as_deref(),
            archived: camper.archived,
        }
    }
}

#[derive(Serialize)]
pub struct Renamed<'a> {
    pub from: &'a str,
    #[serde(flatten)]
    pub camper: Listed<'a>,
}

#[derive(Serialize)]
pub struct MergedCampers<'a> {
    pub from: &'a str,
    pub into: &'a str,
}

#[derive(Serialize)]
pub struct Removed<'a> {
    removed: &'a str,
    notes: Vec<Note<'a>>,
    safety_copies: Vec<String>,
}

#[derive(Serialize)]
struct Note<'a> {
    session: SessionId,
    number: usize,
    text: &'a str,
}

impl Removed<'_> {
    pub fn of(removal: &Removal) -> Removed<'_> {
        let notes = removal.notes.iter().map(|(number, note)| Note {
            session: note.session,
            number: *number,
            text: &note.text,
        });
        let copies = removal
            .safety_copies
            .iter()
            .map(|copy| copy.display().to_string());
        Removed {
            removed: &removal.name,
            notes: notes.collect(),
            safety_copies: copies.collect(),
        }
    }
}

#[derive(Serialize)]
pub struct RosterImported<'a> {
    names_from: &'a str,
    groups_from: Option<&'a str>,
    added: Vec<Listed<'a>>,
    moved: Vec<Moved<'a>>,
    unchanged: usize,
    told_apart: &'a [String],
    skipped_rows: &'a [usize],
    groups: Vec<GroupCount<'a>>,
    passed_over: Vec<PassedOver<'a>>,
    guesses: &'a [String],
    doubts: &'a [PossibleDuplicate],
    archived: &'a [String],
    brought_back: &'a [String],
    dry_run: bool,
}

#[derive(Serialize)]
struct Moved<'a> {
    #[serde(flatten)]
    camper: Listed<'a>,
    from: Option<&'a str>,
}

#[derive(Serialize)]
struct GroupCount<'a> {
    group: Option<&'a str>,
    campers: usize,
}

#[derive(Serialize)]
struct PassedOver<'a> {
    sheet: Option<&'a str>,
    row: usize,
    reason: &'a str,
}

impl<'a> RosterImported<'a> {
    pub fn of(roster: &'a Roster, changes: &'a RosterChanges, dry_run: bool) -> Self {
        let moved = changes.moved.iter().map(|(camper, from)| Moved {
            camper: Listed::of(camper),
            from: from.as_deref(),
        });
        let groups = changes.counts.iter().map(|(group, campers)| GroupCount {
            group: group.as_deref(),
            campers: *campers,
        });
        let passed_over = roster.passed_over.iter().map(|row| PassedOver {
            sheet: row.sheet.as_deref(),
            row: row.row,
            reason: &row.reason,
        });
        RosterImported {
            names_from: &roster.names_from,
            groups_from: roster.groups_from.as_deref(),
            added: changes.added.iter().map(Listed::of).collect(),
            moved: moved.collect(),
            unchanged: changes.unchanged,
            told_apart: &changes.told_apart,
            skipped_rows: &roster.skipped_rows,
            groups: groups.collect(),
            passed_over: passed_over.collect(),
            guesses: &roster.guesses,
            doubts: &changes.doubts,
            archived: &changes.archived,
            brought_back: &changes.brought_back,
            dry_run,
        }
    }
}

#[derive(Serialize)]
pub struct Camp<'a> {
    pub name: Option<&'a str>,
}
