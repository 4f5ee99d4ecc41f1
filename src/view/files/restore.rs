//! What `restore` says.

use std::path::{Path, PathBuf};

use super::json::{self, json};
use crate::advice::{Advice, Interface};
use crate::app::{Restored, SafetyCopy};
use crate::command_line::CommandLine;
use crate::ids::SessionId;
use crate::message::Message;
use crate::store::{Condition, Listing};
use crate::text::{self, counted};
use crate::view::Notice;

fn name(file: &Path) -> String {
    file.file_name().unwrap_or_default().display().to_string()
}

fn numbered(sessions: &[SessionId]) -> String {
    text::numbered("session", sessions)
}

/// "what could be read of it and scorepad.db.latest.bak".
fn sources_in_words(done: &Restored) -> String {
    let mut parts = Vec::new();
    if !done.was_unreadable {
        parts.push("what can still be read".to_owned());
    }
    parts.extend(done.copies.first().map(|best| name(best)));
    if done.copies.len() > 1 {
        parts.push("the other copies".to_owned());
    }
    text::listed(&parts, "and")
}

fn losses(done: &Restored) -> Vec<String> {
    let mut lines = Vec::new();
    for (label, sessions) in [
        ("Cannot be brought back", &done.lost),
        ("Deleted, since a later copy shows that you deleted them", &done.deleted),
        ("The latest entries are lost from", &done.cut_short),
        ("A child's name may be lost, and shown as a numbered player, in", &done.nameless),
    ] {
        if !sessions.is_empty() {
            lines.push(format!("{label}: {}.", numbered(sessions)));
        }
    }
    if done.was_unreadable {
        lines.push("Anything done after that copy was made cannot be brought back.".to_owned());
    } else if !done.unreadable.is_empty() {
        let parts = text::listed(done.unreadable.iter().map(|table| in_words(table)), "and");
        lines.push(format!(
            "Part of {parts} could not be read. Anything there that is not in a safety copy is \
             lost."
        ));
    }
    lines
}

fn in_words(table: &str) -> String {
    match table {
        "changes" => "the entries".to_owned(),
        "participants" => "the seating".to_owned(),
        "tombstones" => "the list of what was deleted".to_owned(),
        "facts" => "the roster, the seats and the Olympics".to_owned(),
        "operations" | "decisions" => "the list of changes".to_owned(),
        _ => format!("the {}", table.replace('_', " ")),
    }
}

/// What a restore would do, for asking first.
pub fn proposal(plan: &Restored, interface: Interface) -> String {
    let from = sources_in_words(plan);
    let sessions = counted(plan.sessions, "session");
    let mut lines = vec![match plan.condition {
        Condition::Damaged => {
            format!("The file is damaged. It can be rebuilt from {from}, with {sessions}.")
        }
        Condition::Missing => {
            format!("The file is missing. It can be rebuilt from {from}, with {sessions}.")
        }
        Condition::Sound => "The file can be read in full.".to_owned(),
    }];
    if plan.condition == Condition::Sound && !plan.brought_back.is_empty() {
        let sessions =
            text::numbered("session", plan.brought_back.iter().map(|listing| listing.id));
        lines.push(format!("This brings back {sessions}."));
    }
    if plan.only_undeletes {
        let advice = Advice::ending("To bring back just one game, answer no and use", "revert");
        lines.push("All of that was deleted on purpose.".to_owned());
        lines.push(advice.worded_for(interface));
    } else if plan.condition == Condition::Sound
        && plan.brought_back.is_empty()
        && plan.mended.is_empty()
    {
        lines.push("This brings back notes, or changes to the roster or an Olympics.".to_owned());
    }
    if !plan.mended.is_empty() {
        lines.push(format!("It puts right {}.", numbered(&plan.mended)));
    }
    lines.extend(losses(plan));
    if plan.has_erased {
        lines.push(
            "A later copy shows that a child was removed, so that child's name will be erased \
             again."
                .to_owned(),
        );
    }
    if plan.condition != Condition::Missing {
        lines.push("The file as it is now will be kept under another name.".to_owned());
    }
    lines.join(" ")
}

fn headline(done: &Restored) -> String {
    let sessions = counted(done.sessions, "session");
    match done.condition {
        Condition::Sound if done.has_erased => {
            format!(
                "Restored. A child who had been removed is removed again. The file now has \
                 {sessions}."
            )
        }
        Condition::Sound if done.set_aside.is_empty() && done.copies.is_empty() => {
            "Nothing to restore: the file is sound, and has no safety copy yet.".to_owned()
        }
        Condition::Sound if done.set_aside.is_empty() => {
            "Nothing to restore: the file is sound, and no copy has anything that it lacks."
                .to_owned()
        }
        Condition::Sound => format!("Restored. The file now has {sessions}."),
        Condition::Damaged | Condition::Missing => {
            format!("Restored {sessions}, from {}.", sources_in_words(done))
        }
    }
}

pub fn restored(done: &Restored) -> Notice {
    let renumbered = done.renumbered.iter();
    let renumbered = renumbered.map(|(old, new)| format!("{old} is now {new}"));
    let losses = losses(done);
    let kept = done.set_aside.first().map(|path| path.display());
    let unsound = done.unsound_copies.iter().map(|copy| name(copy));
    Notice::new(headline(done), json::restored(done))
        .count(done.brought_back.len(), "session", "Brought back {}:")
        .lines(done.brought_back.iter().map(Listing::described))
        .line_if(!done.mended.is_empty(), format!("Put right: {}.", numbered(&done.mended)))
        .list(
            "Some sessions have new numbers, since their old numbers had been used again",
            renumbered,
        )
        .line_if(
            losses.is_empty() && done.condition == Condition::Damaged,
            "Every part that holds your games could be read.",
        )
        .lines(losses)
        .count(done.notes_held_back, "note", "Left out {} naming a camper who was removed.")
        .list("These copies are damaged, and were not used", unsound)
        .lines(kept.map(|kept| format!("The file that was there is kept as {kept}")))
}

pub fn safety_copies(copies: &[SafetyCopy]) -> Notice {
    let heading = match copies.first().and_then(|copy| copy.file.parent()) {
        Some(folder) => format!("Safety copies, the best first, in {}", folder.display()),
        None => "There is no safety copy yet. One is made with each day's first change.".to_owned(),
    };
    let state = |copy: &SafetyCopy| match copy.sessions.map(|count| counted(count, "session")) {
        Some(all) if copy.is_ahead => all + ", and it holds something that the file lacks",
        sessions => sessions.unwrap_or("not sound".to_owned()),
    };
    let line = |copy: &SafetyCopy| format!("{}: {}", name(&copy.file), state(copy));
    Notice::new(heading, json::list(copies, json::safety_copy)).lines(copies.iter().map(line))
}

/// Takes the new names of the copies that were given up.
pub fn afresh(set_aside: &[PathBuf]) -> Notice {
    let restore = CommandLine::new("restore FILE").in_shell();
    let heading = Message::from("Starting afresh. The old safety copies are set aside.")
        .and(Advice::goal("To get anything back from one", restore))
        .and("Delete them when you are sure:");
    Notice::new(heading, json!({ "set_aside": json::paths(set_aside) }))
        .lines(set_aside.iter().map(|file| file.display().to_string()))
}
