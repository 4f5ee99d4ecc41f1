//! What `restore` says.

use std::path::{Path, PathBuf};

use serde_json::Value;

use super::json::{self, paths};
use crate::app::{Restored, SafetyCopy};
use crate::ids::SessionId;
use crate::store::Condition;
use crate::text::{self, counted};
use crate::view::View;
use crate::view::render::document::{Block, Document};

/// A longer list is cut short in text. The JSON has all of it.
const LISTED: usize = 20;

pub struct Restoration<'a>(pub &'a Restored);

pub struct CopyList(pub Vec<SafetyCopy>);

/// The new names of the copies that were given up.
pub struct Afresh(pub Vec<PathBuf>);

fn name(file: &Path) -> String {
    file.file_name().unwrap_or_default().display().to_string()
}

fn some_of(items: impl IntoIterator<Item = impl ToString>) -> String {
    let mut items: Vec<String> = items.into_iter().map(|it| it.to_string()).collect();
    if items.len() > LISTED + 1 {
        let more = items.drain(LISTED..).count();
        items.push(format!("{more} more"));
    }
    text::listed(&items, "and")
}

/// "session 4" or "sessions 4 and 6".
fn numbered(sessions: &[SessionId]) -> String {
    let plural = if sessions.len() == 1 { "" } else { "s" };
    format!("session{plural} {}", some_of(sessions))
}

fn brought_back(done: &Restored) -> Vec<SessionId> {
    done.brought_back.iter().map(|listing| listing.id).collect()
}

/// "what could be read of it and scorepad.db.latest.bak".
fn sources_in_words(done: &Restored) -> String {
    let mut parts = Vec::new();
    if !done.was_unreadable {
        parts.push("what can still be read".to_owned());
    }
    parts.extend(done.copies.first().map(|best| name(best)));
    if done.copies.len() > 1 {
        parts.push("the older copies".to_owned());
    }
    text::listed(&parts, "and")
}

fn losses(done: &Restored) -> Vec<String> {
    let mut lines = Vec::new();
    for (label, sessions) in [
        ("Cannot be brought back", &done.lost),
        ("The latest entries are lost from", &done.cut_short),
        (
            "A name may be lost, leaving a numbered player, in",
            &done.nameless,
        ),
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
            "Part of {parts} could not be read, so what no copy has of that is lost."
        ));
    }
    lines
}

fn in_words(table: &str) -> String {
    match table {
        "changes" => "the entries".to_owned(),
        "participants" => "the seating".to_owned(),
        "tombstones" => "the list of what was deleted".to_owned(),
        "imports" => "the list of what was imported".to_owned(),
        _ => format!("the {}", table.replace('_', " ")),
    }
}

/// What a restore would do, for asking first.
pub fn proposal(plan: &Restored) -> String {
    let (from, sessions) = (sources_in_words(plan), counted(plan.sessions, "session"));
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
        lines.push(format!(
            "This brings back {}.",
            numbered(&brought_back(plan))
        ));
    }
    if !plan.mended.is_empty() {
        lines.push(format!("It puts right {}.", numbered(&plan.mended)));
    }
    lines.extend(losses(plan));
    if plan.condition != Condition::Missing {
        lines.push("The file as it is now will be kept under another name.".to_owned());
    }
    lines.join(" ")
}

impl Restoration<'_> {
    fn headline(&self) -> String {
        let done = self.0;
        let sessions = counted(done.sessions, "session");
        match done.condition {
            Condition::Sound if done.set_aside.is_empty() && done.copies.is_empty() => {
                "Nothing to restore: the file is sound, and has no safety copy yet.".to_owned()
            }
            Condition::Sound if done.set_aside.is_empty() => {
                "Nothing to restore: the file is sound, and no copy has a session that it lacks."
                    .to_owned()
            }
            Condition::Sound => format!("Restored. The file now has {sessions}."),
            Condition::Damaged | Condition::Missing => {
                format!("Restored {sessions}, from {}.", sources_in_words(done))
            }
        }
    }
}

impl View for Restoration<'_> {
    fn document(&self, _: usize) -> Document {
        let done = self.0;
        let mut blocks = vec![Block::Strong(self.headline())];
        if !done.brought_back.is_empty() {
            blocks.push(Block::Text(format!(
                "Brought back {}:",
                counted(done.brought_back.len(), "session")
            )));
            for listing in done.brought_back.iter().take(LISTED) {
                blocks.push(Block::Aside(listing.described()));
            }
            if done.brought_back.len() > LISTED {
                let more = done.brought_back.len() - LISTED;
                blocks.push(Block::Aside(format!(
                    "and {more} more, which `history --all` lists"
                )));
            }
        }
        let mut lines = Vec::new();
        if !done.mended.is_empty() {
            lines.push(format!("Put right: {}.", numbered(&done.mended)));
        }
        if !done.renumbered.is_empty() {
            let changes = done
                .renumbered
                .iter()
                .map(|(old, new)| format!("{old} is now {new}"));
            lines.push(format!(
                "Some numbers had been used again, so {}.",
                some_of(changes)
            ));
        }
        let losses = losses(done);
        if losses.is_empty() && done.condition == Condition::Damaged {
            lines.push("Every part that holds your games could be read.".to_owned());
        }
        lines.extend(losses);
        if done.notes_held_back > 0 {
            let notes = counted(done.notes_held_back, "note");
            lines.push(format!("Left out {notes} naming a camper who was removed."));
        }
        if !done.unsound_copies.is_empty() {
            let names = some_of(done.unsound_copies.iter().map(|copy| name(copy)));
            lines.push(format!("Passed over as not sound: {names}."));
        }
        if let Some(kept) = done.set_aside.first() {
            lines.push(format!(
                "The file that was there is kept as {}",
                kept.display()
            ));
        }
        blocks
            .into_iter()
            .chain(lines.into_iter().map(Block::Text))
            .collect()
    }

    fn json(&self) -> Value {
        json::value(json::Restoration::of(self.0))
    }
}

impl View for CopyList {
    fn document(&self, _: usize) -> Document {
        let Some(folder) = self.0.first().and_then(|copy| copy.file.parent()) else {
            let none = "There is no safety copy yet. One is made with each day's first change.";
            return [Block::Text(none.to_owned())].into_iter().collect();
        };
        let heading = format!("Safety copies, the best first, in {}", folder.display());
        let line = |copy: &SafetyCopy| {
            let holds = copy
                .sessions
                .map_or("not sound".to_owned(), |count| counted(count, "session"));
            Block::Aside(format!("{}: {holds}", name(&copy.file)))
        };
        [Block::Text(heading)]
            .into_iter()
            .chain(self.0.iter().map(line))
            .collect()
    }

    fn json(&self) -> Value {
        json::list(self.0.iter().map(json::SafetyCopy::of))
    }
}

impl View for Afresh {
    fn document(&self, _: usize) -> Document {
        let heading = "Starting afresh. The old safety copies are set aside. \
                       Delete them when you are sure, or name one to `scorepad restore`:";
        let files = paths(&self.0).into_iter().map(Block::Aside);
        [Block::Text(heading.to_owned())]
            .into_iter()
            .chain(files)
            .collect()
    }

    fn json(&self) -> Value {
        json::value(json::Afresh::of(&self.0))
    }
}
