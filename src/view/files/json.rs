//! The commands that act on the whole file.

use std::path::Path;

use crate::app::{Checked, Imported, Restored, SafetyCopy};
pub use crate::view::render::json::*;

pub fn checked(done: &Checked, file: &Path) -> Value {
    json!({
        "sessions": done.sessions,
        "entries": done.entries,
        "repaired": done.repaired,
        "file": file.display().to_string(),
    })
}

pub fn imported(done: &Imported, remarks: Value) -> Value {
    json!({
        "imported": done.sessions.len(),
        "skipped": done.skipped,
        "entries": done.entries,
        "sessions": done.sessions,
        "left_open": done.left_open,
        "grown": list(&done.grown, |(earlier, id)| json!({ "session": id, "earlier": earlier })),
        "new_campers": done.new_campers,
        "remarks": remarks,
        "replaced": done.replaced, "left_the_roster": done.left_the_roster,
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
