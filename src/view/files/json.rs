//! The commands that act on the whole file, or write another.

use std::path::PathBuf;

use serde::Serialize;

use crate::app;
use crate::ids::SessionId;
use crate::store::Condition;
pub use crate::view::render::json::*;

#[derive(Serialize)]
pub struct Wrote {
    pub wrote: String,
}

#[derive(Serialize)]
pub struct BackedUp {
    pub backup: String,
}

#[derive(Serialize)]
pub struct Deleted {
    pub deleted: SessionId,
}

#[derive(Serialize)]
pub struct Checked<'a> {
    pub sessions: usize,
    pub entries: usize,
    pub repaired: &'a [SessionId],
    pub file: String,
}

#[derive(Serialize)]
pub struct Imported<'a> {
    imported: usize,
    skipped: usize,
    entries: usize,
    sessions: &'a [SessionId],
    left_open: &'a [SessionId],
    grown: Vec<Grown>,
    new_campers: &'a [String],
    remarks: &'a [String],
    replaced: &'a [SessionId],
}

#[derive(Serialize)]
struct Grown {
    session: SessionId,
    earlier: SessionId,
}

impl Imported<'_> {
    pub fn of(done: &app::Imported) -> Imported<'_> {
        Imported {
            imported: done.sessions.len(),
            skipped: done.skipped,
            entries: done.entries,
            sessions: &done.sessions,
            left_open: &done.left_open,
            grown: done
                .grown
                .iter()
                .map(|&(earlier, session)| Grown { session, earlier })
                .collect(),
            new_campers: &done.new_campers,
            remarks: &done.remarks,
            replaced: &done.replaced,
        }
    }
}

#[derive(Serialize)]
pub struct Merged<'a> {
    added: &'a [SessionId],
    continued: &'a [SessionId],
    diverged: &'a [SessionId],
    unchanged: usize,
    deleted_here: usize,
    notes: usize,
    notes_held_back: usize,
    split_campers: &'a [SessionId],
    not_replayed: &'a [SessionId],
    imported_twice: &'a [SessionId],
    described_differently: &'a [String],
    matched_by_name: &'a [String],
    new_campers: &'a [String],
    learned: &'a [String],
    removed_there: &'a [String],
    doubts: &'a [app::PossibleDuplicate],
    seated_differently: &'a [SessionId],
    olympics: &'a [String],
    dealt_twice: &'a [String],
    awarded_twice: &'a [String],
}

impl Merged<'_> {
    pub fn of(done: &app::Merged) -> Merged<'_> {
        Merged {
            added: &done.added,
            continued: &done.continued,
            diverged: &done.diverged,
            unchanged: done.unchanged,
            deleted_here: done.deleted_here,
            notes: done.notes,
            notes_held_back: done.notes_held_back,
            split_campers: &done.split_campers,
            not_replayed: &done.not_replayed,
            imported_twice: &done.imported_twice,
            described_differently: &done.campers.described_differently,
            matched_by_name: &done.campers.matched_by_name,
            new_campers: &done.campers.new_campers,
            learned: &done.campers.learned,
            removed_there: &done.campers.removed_there,
            doubts: &done.campers.doubts,
            seated_differently: &done.seated_differently,
            olympics: &done.olympics.learned,
            dealt_twice: &done.olympics.dealt_twice,
            awarded_twice: &done.olympics.awarded_twice,
        }
    }
}

pub fn paths(files: &[PathBuf]) -> Vec<String> {
    files.iter().map(|it| it.display().to_string()).collect()
}

#[derive(Serialize)]
pub struct Restoration<'a> {
    found: Condition,
    copies: Vec<String>,
    unsound_copies: Vec<String>,
    sessions: usize,
    restored: Vec<SessionId>,
    mended: &'a [SessionId],
    renumbered: Vec<NewNumber>,
    lost: &'a [SessionId],
    cut_short: &'a [SessionId],
    nameless: &'a [SessionId],
    unreadable_tables: &'a [String],
    notes_held_back: usize,
    set_aside: Vec<String>,
}

#[derive(Serialize)]
struct NewNumber {
    was: SessionId,
    session: SessionId,
}

impl Restoration<'_> {
    pub fn of(done: &app::Restored) -> Restoration<'_> {
        let renumbered = |&(was, session)| NewNumber { was, session };
        Restoration {
            found: done.condition,
            copies: paths(&done.copies),
            unsound_copies: paths(&done.unsound_copies),
            sessions: done.sessions,
            restored: done.brought_back.iter().map(|listing| listing.id).collect(),
            mended: &done.mended,
            renumbered: done.renumbered.iter().map(renumbered).collect(),
            lost: &done.lost,
            cut_short: &done.cut_short,
            nameless: &done.nameless,
            unreadable_tables: &done.unreadable,
            notes_held_back: done.notes_held_back,
            set_aside: paths(&done.set_aside),
        }
    }
}

#[derive(Serialize)]
pub struct SafetyCopy {
    file: String,
    sessions: Option<usize>,
    sound: bool,
}

impl SafetyCopy {
    pub fn of(copy: &app::SafetyCopy) -> SafetyCopy {
        SafetyCopy {
            file: copy.file.display().to_string(),
            sessions: copy.sessions,
            sound: copy.sessions.is_some(),
        }
    }
}

#[derive(Serialize)]
pub struct Afresh {
    set_aside: Vec<String>,
}

impl Afresh {
    pub fn of(set_aside: &[PathBuf]) -> Afresh {
        Afresh {
            set_aside: paths(set_aside),
        }
    }
}
