//! The commands that act on the whole file.

use std::path::Path;

use crate::app::{Checked, Imported, Merged, Restored, SafetyCopy};
pub use crate::view::render::json::*;

pub fn checked(done: &Checked, file: &Path) -> Value {
    json!({
        "sessions": done.sessions,
        "entries": done.entries,
        "repaired": done.repaired,
        "file": file.display().to_string(),
    })
}

pub fn imported(done: &Imported) -> Value {
    json!({
        "imported": done.sessions.len(),
        "skipped": done.skipped,
        "entries": done.entries,
        "sessions": done.sessions,
        "left_open": done.left_open,
        "grown": list(&done.grown, |(earlier, id)| json!({ "session": id, "earlier": earlier })),
        "new_campers": done.new_campers,
        "remarks": done.remarks,
        "replaced": done.replaced,
    })
}

pub fn merged(done: &Merged) -> Value {
    json!({
        "added": done.added,
        "continued": done.continued,
        "diverged": done.diverged,
        "unchanged": done.unchanged,
        "deleted_here": done.deleted_here,
        "notes": done.notes,
        "notes_held_back": done.notes_held_back,
        "split_campers": done.split_campers,
        "not_replayed": done.not_replayed,
        "imported_twice": done.imported_twice,
        "described_differently": done.campers.described_differently,
        "matched_by_name": done.campers.matched_by_name,
        "new_campers": done.campers.new_campers,
        "learned": done.campers.learned,
        "removed_there": done.campers.removed_there,
        "doubts": done.campers.possible_duplicates,
        "seated_differently": done.seated_differently,
        "olympics": done.olympics.learned,
        "dealt_twice": done.olympics.dealt_twice,
        "awarded_twice": done.olympics.awarded_twice,
    })
}

pub fn restored(done: &Restored) -> Value {
    json!({
        "found": done.condition,
        "copies": paths(&done.copies),
        "unsound_copies": paths(&done.unsound_copies),
        "sessions": done.sessions,
        "restored": list(&done.brought_back, |listing| json!(listing.id)),
        "mended": done.mended,
        "renumbered": list(&done.renumbered, |(was, id)| json!({ "was": was, "session": id })),
        "lost": done.lost,
        "cut_short": done.cut_short,
        "nameless": done.nameless,
        "unreadable_tables": done.unreadable,
        "notes_held_back": done.notes_held_back,
        "set_aside": paths(&done.set_aside),
    })
}

pub fn safety_copy(copy: &SafetyCopy) -> Value {
    json!({
        "file": copy.file.display().to_string(),
        "sessions": copy.sessions,
        "sound": copy.sessions.is_some(),
    })
}
