//! The answers of the commands that act on the whole file.

use std::path::Path;

use super::json::{self, json};
use crate::app::{Checked, Imported, Merged};
use crate::ids::SessionId;
use crate::store::Listing;
use crate::text::counted;
use crate::view::Notice;
use crate::view::campers::notices::duplicate_advice;

pub fn deleted(listing: &Listing) -> Notice {
    Notice::new(
        format!("Deleted. {}.", listing.described()),
        json!({ "deleted": listing.id }),
    )
}

/// " (session 4)" or " (sessions 4 to 9)". New sessions are numbered in a row.
fn numbered(sessions: &[SessionId]) -> String {
    match sessions {
        [] => String::new(),
        [only] => format!(" (session {only})"),
        [first, .., last] => format!(" (sessions {first} to {last})"),
    }
}

fn named<'a>(sessions: impl IntoIterator<Item = &'a SessionId>) -> Vec<String> {
    Vec::from_iter(sessions.into_iter().map(|id| format!("session {id}")))
}

pub fn imported(done: &Imported) -> Notice {
    let headline = format!(
        "Imported {}{}, with {}.",
        counted(done.sessions.len(), "game"),
        numbered(&done.sessions),
        counted(done.entries, "entry")
    );
    let grown = done
        .grown
        .iter()
        .filter(|(old, new)| old == new)
        .map(|(id, _)| id);
    let skipped = counted(done.skipped, "game");
    Notice::new(headline, json::imported(done))
        .line_if(
            done.skipped > 0,
            format!("Skipped {skipped} already here. Add --again to bring those in too."),
        )
        .lines(&done.remarks)
        .list("New on the roster", &done.new_campers)
        .list("Sessions still open", &done.left_open)
        .list("Brought up to date", named(grown))
        .list(
            "Replaced by the file's corrected version",
            named(&done.replaced),
        )
}

pub fn backed_up(path: &Path) -> Notice {
    Notice::new(
        format!("Backed up to {}", path.display()),
        json!({ "backup": path.display().to_string() }),
    )
}

pub fn merged(done: &Merged) -> Notice {
    let headline = format!(
        "Added {}{}; {} already here.",
        counted(done.added.len(), "session"),
        numbered(&done.added),
        done.unchanged
    );

    Notice::new(headline, json::merged(done))
        .list("Brought up to date", named(&done.continued))
        .whole_list(
            "The two copies went different ways, so this file's was kept",
            named(&done.diverged),
        )
        .line_if(
            done.deleted_here > 0,
            format!(
                "Left out {} deleted here.",
                counted(done.deleted_here, "session")
            ),
        )
        .line_if(
            done.notes > 0,
            format!("Added {}.", counted(done.notes, "note")),
        )
        .line_if(
            done.notes_held_back > 0,
            format!(
                "Left out {} naming a camper who was removed here.",
                counted(done.notes_held_back, "note")
            ),
        )
        .list(
            "Two campers who are one here played together there, so one is a numbered player in",
            named(&done.split_campers),
        )
        .list(
            "Typed in on both laptops, so you may want to `delete`",
            named(&done.imported_twice),
        )
        .list(
            "These cannot be replayed, and keep their stored results",
            named(&done.not_replayed),
        )
        .list(
            "The other file has another name or group, and this file's was kept",
            &done.campers.described_differently,
        )
        .whole_list(
            "Campers matched by name",
            done.campers.matched_by_name.clone(),
        )
        .list("New campers", &done.campers.new_campers)
        .list("Learned from the other file", &done.campers.learned)
        .list(
            "Removed in the other file, and still here until you type `players remove`",
            &done.campers.removed_there,
        )
        .list(
            "Another child has a seat in the other file, which `reseat` would follow, in",
            named(&done.seated_differently),
        )
        .list(
            "For the Olympics, from the other file",
            &done.olympics.learned,
        )
        .list(
            "Dealt on both laptops, so this file's deal stands \
             and the other's sessions are ordinary games",
            &done.olympics.dealt_twice,
        )
        .list(
            "Awarded differently on each laptop, so this file's medals stand \
             until you award it again",
            &done.olympics.awarded_twice,
        )
        .lines(
            done.campers
                .possible_duplicates
                .iter()
                .map(duplicate_advice),
        )
}

pub fn checked(done: &Checked, path: &Path) -> Notice {
    let (sessions, entries) = (
        counted(done.sessions, "session"),
        counted(done.entries, "entry"),
    );
    let json = json::checked(done, path);
    if !path.exists() {
        return Notice::new(
            format!(
                "There is nothing to check: there is no file yet at {}",
                path.display()
            ),
            json,
        );
    }
    Notice::new(
        format!("All is well: {sessions} and {entries} checked."),
        json,
    )
    .list("Results worked out again, for sessions", &done.repaired)
    .line(format!("The file is {}", path.display()))
}
