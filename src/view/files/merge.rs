//! What `merge` and `sync` say.

use super::json::{self, Value, json};
use super::notices::{named, numbered};
use crate::advice::Advice;
use crate::app::{Conflict, Merged, OlderValue, Synced};
use crate::command_line::CommandLine;
use crate::message::Message;
use crate::store::Diverged;
use crate::text::counted;
use crate::view::Notice;
use crate::view::campers::json::possible_duplicate;
use crate::view::campers::notices::duplicate_advice;
use crate::view::changes::{self, Origin};

fn conflict_in_words(conflict: &Conflict) -> Message {
    let sentence = match conflict {
        Conflict::BothPlayedOn(Diverged { session, theirs_stands }) => {
            let whose = if *theirs_stands { "the other" } else { "this" };
            let sentence = format!(
                "Two laptops played on in session {session}, and {whose} laptop's version stands."
            );
            let log = CommandLine::new("log").word(session).word("--undone");
            return Message::from(sentence).and(Advice::described(log, "shows both"));
        }
        Conflict::DeletedAndPlayedOn(session) => format!(
            "Session {session} was deleted on one laptop and carried on with on another, \
             so it stays."
        ),
        Conflict::LinkedButBothPlayed(session) => format!(
            "Two campers who were made one child both played in session {session}, \
             so they stay two."
        ),
        Conflict::SameName { name, with_a_label } => {
            format!("Two children are called {name}, so one is now {with_a_label}.")
        }
        Conflict::Tie(subject) => format!(
            "The two files differ on {subject}, and neither change is the later, \
             so this laptop's stands."
        ),
        Conflict::DealtTwice(round) => format!(
            "Two laptops dealt {round}. The deal that was played in stands, or else the later, \
             and the other's games are ordinary ones."
        ),
    };
    sentence.into()
}

/// "Ana (Otters there)".
fn older_value(older: &OlderValue) -> String {
    format!("{} ({} there)", older.camper, older.value.as_deref().unwrap_or("none"))
}

fn merged_json(done: &Merged) -> Value {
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
        "described_differently": json::list(&done.described_differently, older_value),
        "matched_by_name": done.matched_by_name,
        "new_campers": done.new_campers,
        "learned": changes::in_words(&done.learned, Origin::Command),
        "removed_there": done.removed_there,
        "doubts": json::list(&done.doubts, possible_duplicate),
        "seated_differently": done.seated_differently,
        "olympics": changes::in_words(&done.olympics, Origin::Command),
        "dealt_twice": done.dealt_twice,
        "awarded_twice": done.awarded_twice,
        "held_back": done.held_back,
        "deleted": done.deleted,
        "removed": done.removed_names.len(),
        "conflicts": json::list(&done.conflicts, conflict_in_words),
    })
}

fn taken_in(notice: Notice, done: &Merged) -> Notice {
    let mut learned = changes::in_words(&done.learned, Origin::Command);
    learned.extend(changes::in_words(&done.olympics, Origin::Command));
    let added = counted(done.added.len(), "session") + &numbered(&done.added);
    notice
        .line(format!("Added {added}; {} already here.", done.unchanged))
        .list("Brought up to date", named(&done.continued))
        .list("Deleted on another laptop, and now here", named(&done.deleted))
        .count(done.removed_names.len(), "camper", "Erased {} whom another laptop removed.")
        .count(done.notes, "note", "Added {}.")
        .count(done.notes_held_back, "note", "Left out {} naming a camper who was removed.")
        .list("Typed in on both laptops, so you may want to `delete`", named(&done.imported_twice))
        .list("These cannot be replayed, and keep their stored results", named(&done.not_replayed))
        .whole_list("Campers matched by name", done.matched_by_name.clone())
        .list("New campers", &done.new_campers)
        .lines(learned.iter().map(|sentence| format!("{sentence}.")))
        .lines(done.conflicts.iter().map(conflict_in_words))
        .lines(done.doubts.iter().map(duplicate_advice))
}

pub fn merged(done: &Merged) -> Notice {
    let older = done.described_differently.iter().map(older_value);
    let things = counted(done.held_back, "thing");
    let kept = Message::from(format!("Kept {things} that the other file deleted or removed."))
        .and(Advice::described("sync", "would take those too"));
    taken_in(Notice::of(merged_json(done)), done)
        .count(done.deleted_here, "session", "Left out {} deleted here.")
        .list("The other file has an older name, nickname or group for", older)
        .list("Removed in the other file, and still here", &done.removed_there)
        .line_if(done.held_back > 0, kept)
}

pub fn synced(done: &Synced) -> Notice {
    let file = done.file.display().to_string();
    let more = json!({ "dry_run": done.dry_run, "file": file });
    let notice = Notice::of(json::joined(merged_json(&done.merged), more))
        .line_if(done.dry_run, "This is a dry run, which changes neither file. A sync would say:");
    match done.seen {
        None => notice.line(format!(
            "Made {file}, with all that this laptop has. \
             Now sync each of the other laptops with it."
        )),
        Some(_) => {
            taken_in(notice, &done.merged).line(format!("{file} now has all that this laptop has."))
        }
    }
}
