//! The answers of the commands that act on the whole file.

use std::path::Path;

use super::json::{self, json};
use crate::app::{Checked, HOW_TO_REVERT, Imported, Merged, Synced};
use crate::ids::SessionId;
use crate::store::Listing;
use crate::text;
use crate::text::counted;
use crate::view::Notice;
use crate::view::campers::notices::duplicate_advice;

pub fn deleted(listing: &Listing) -> Notice {
    let line = format!("Deleted. {}. {HOW_TO_REVERT}", listing.described());
    Notice::new(line, json!({ "deleted": listing.id }))
}

/// " (session 4)" or " (sessions 4 to 9)".
fn numbered(sessions: &[SessionId]) -> String {
    match sessions {
        [] => String::new(),
        [only] => format!(" (session {only})"),
        [first, .., last] if last.0 - first.0 + 1 == sessions.len() as i64 => {
            format!(" (sessions {first} to {last})")
        }
        _ => format!(" (sessions {})", text::some_of(sessions, 8)),
    }
}

fn named<'a>(sessions: impl IntoIterator<Item = &'a SessionId>) -> Vec<String> {
    sessions.into_iter().map(|id| format!("session {id}")).collect()
}

pub fn imported(done: &Imported) -> Notice {
    let games = counted(done.sessions.len(), "game") + &numbered(&done.sessions);
    let headline = match done.sessions.len() {
        0 => "Imported no new game.".to_owned(),
        _ => format!("Imported {games}, with {}.", counted(done.entries, "entry")),
    };
    let grown = done.grown.iter().filter(|ids| ids.0 == ids.1).map(|ids| &ids.0);
    let replaced = named(&done.replaced);
    let skipped = "Skipped {} already here. Add --again to bring those in too.";
    Notice::new(headline, json::imported(done))
        .count(done.skipped, "game", skipped)
        .lines(&done.remarks)
        .list("New on the roster", &done.new_campers)
        .list("Sessions still open", &done.left_open)
        .list("Brought up to date", named(grown))
        .list("Replaced by the file's corrected version", replaced)
}

pub fn backed_up(path: &Path) -> Notice {
    let path = path.display().to_string();
    Notice::new(format!("Backed up to {path}"), json!({ "backup": path }))
}

fn taken_in(notice: Notice, done: &Merged) -> Notice {
    let sentences = done.learned.iter().chain(&done.olympics);
    let sentences = sentences.map(|learned| format!("{learned}."));
    let added = counted(done.added.len(), "session") + &numbered(&done.added);
    notice
        .line(format!("Added {added}; {} already here.", done.unchanged))
        .list("Brought up to date", named(&done.continued))
        .list("Deleted on another laptop, and now here", named(&done.deleted))
        .count(done.removed, "camper", "Erased {} whom another laptop removed.")
        .count(done.notes, "note", "Added {}.")
        .count(done.notes_held_back, "note", "Left out {} naming a camper who was removed.")
        .list("Typed in on both laptops, so you may want to `delete`", named(&done.imported_twice))
        .list("These cannot be replayed, and keep their stored results", named(&done.not_replayed))
        .whole_list("Campers matched by name", done.matched_by_name.clone())
        .list("New campers", &done.new_campers)
        .lines(sentences)
        .lines(&done.conflicts)
        .lines(done.doubts.iter().map(duplicate_advice))
}

pub fn merged(done: &Merged) -> Notice {
    taken_in(Notice::of(json!(done)), done)
        .count(done.deleted_here, "session", "Left out {} deleted here.")
        .list(
            "The other file has an older name, nickname or group for",
            &done.described_differently,
        )
        .list("Removed in the other file, and still here", &done.removed_there)
        .count(
            done.held_back,
            "thing",
            "Kept {} that the other file deleted or removed. `sync` would take those too.",
        )
}

pub fn synced(done: &Synced) -> Notice {
    let file = done.file.display().to_string();
    let notice = Notice::of(json::joined(json!(done), json!({ "file": file })))
        .line_if(done.dry_run, "This is a dry run, which changes neither file. A sync would say:");

    match done.seen {
        None => notice.line(format!(
            "Made {file}, with all that this laptop has. Now sync each of the other laptops with it."
        )),
        Some(_) => taken_in(notice, &done.merged).line(format!("{file} now has all that this laptop has.")),
    }
}

pub fn checked(done: &Checked, path: &Path) -> Notice {
    let sessions = counted(done.sessions, "session");
    let entries = counted(done.entries, "entry");
    let json = json::checked(done, path);
    let file = path.display();
    if !path.exists() {
        let line = format!("There is nothing to check: there is no file yet at {file}");
        return Notice::new(line, json);
    }
    Notice::of(json)
        .line(format!("All is well: {sessions} and {entries} checked."))
        .list("Results worked out again, for sessions", &done.repaired)
        .line(format!("The file is {file}"))
}
