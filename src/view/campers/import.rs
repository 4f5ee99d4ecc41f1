//! What `players import` says: how the list was read, and what it changes.

use super::json;
use super::notices::duplicate_advice;
use crate::advice::Advice;
use crate::app::{CounselorsChange, RosterChanges};
use crate::input::roster::{PassedOver, Roster};
use crate::message::Message;
use crate::store::Camper;
use crate::text::{self, counted};
use crate::view::Notice;
use crate::view::changes::how_to_revert;

/// Whether a list's changes have been made.
#[derive(Clone, Copy, PartialEq)]
pub enum Stored {
    Yes,
    /// The counselor has seen them already.
    AsShown,
    /// The counselor is about to be asked.
    NotYet,
    No,
}

impl Stored {
    fn is_done(self) -> bool {
        matches!(self, Stored::Yes | Stored::AsShown)
    }
}

pub fn roster_imported(roster: &Roster, changes: &RosterChanges, stored: Stored) -> Notice {
    let mut notice = Notice::of(json::roster_imported(roster, changes, !stored.is_done()));
    if stored == Stored::AsShown {
        notice = notice
            .line(totals(changes, stored))
            .list("Not on the list, so archived", &changes.archived);
    } else {
        notice = how_it_was_read(notice, roster, changes, stored);
        notice = what_changes(notice, changes, stored);
    }
    if stored.is_done() && changes.changes_anything() {
        notice = notice.line(if changes.has_merged {
            let list = Advice::described("revert --list", "has each step to take back");
            Message::from("If that was a mistake,").and(list)
        } else {
            how_to_revert()
        });
    }
    notice.line_if(stored == Stored::No, "This was a dry run, so nothing was stored.")
}

fn how_it_was_read(
    mut notice: Notice,
    roster: &Roster,
    changes: &RosterChanges,
    stored: Stored,
) -> Notice {
    let mut sources = roster.names_from.clone();
    if let Some(source) = &roster.groups_from {
        sources += &format!(", and groups from {source}");
    }
    let counts = changes
        .groups
        .iter()
        .map(|(group, names)| format!("{} in {}", names.len(), in_words(group)));
    notice = notice
        .line(format!("Read names from {sources}. Nothing else was kept."))
        .whole_list("The list has", counts.collect());
    if !stored.is_done() {
        notice = notice.lines(changes.groups.iter().map(|(group, names)| {
            format!("{}: {}.", group.as_deref().unwrap_or("No group"), names.join(", "))
        }));
    }
    if !roster.unused_headings.is_empty() {
        let headings = roster.unused_headings.iter().map(|heading| text::quoted(heading));
        let headings = text::listed(headings, "or");
        let how = format!("If it is {headings}, name it with --group-column.");
        notice = notice
            .line(Message::from("No column of groups was found.").and(Message::about_typing(how)));
    }
    let rows = json::passed_over(roster, changes);
    let runs = rows.chunk_by(|one, next| one.sheet == next.sheet && one.reason == next.reason);
    notice
        .lines(runs.map(passed_over))
        .lines(roster.guesses.iter().map(|guess| Message::from("A guess:").and(guess)))
}

fn what_changes(mut notice: Notice, changes: &RosterChanges, stored: Stored) -> Notice {
    let moves = changes.moved.iter().map(|(camper, from)| {
        format!("{} from {} to {}", camper.name, in_words(from), in_words(&camper.group))
    });
    notice = notice
        .line(totals(changes, stored))
        .list(
            if stored.is_done() { "Added" } else { "To add" },
            changes.added.iter().map(with_nickname),
        )
        .whole_list(if stored.is_done() { "Moved" } else { "To move" }, moves.collect())
        .list("New nicknames", changes.nicknamed.iter().map(with_nickname))
        .list("Back on the roster", &changes.brought_back)
        .whole_list(
            "Your own changes are kept for",
            changes.left_alone.iter().map(left_alone).collect(),
        )
        .list(
            if stored.is_done() {
                "Not on the list, so archived"
            } else {
                "To archive, as last week's children"
            },
            &changes.archived,
        )
        .list(
            if changes.told_apart.len() > 1 {
                "Children who share a name"
            } else {
                "Given a label, since another child has the same name"
            },
            &changes.told_apart,
        );
    if changes.lacking > 0 {
        let campers = counted(changes.lacking, "camper");
        let lacks =
            format!("The list leaves out {campers} of these groups. They stay on the roster.");
        let how = Message::about_typing("If it is a new week, import it again with --replace.");
        notice = notice.line(Message::from(lacks).and(how));
    }
    if stored != Stored::NotYet {
        notice = notice.lines(changes.possible_duplicates.iter().map(duplicate_advice));
    }
    notice
}

fn totals(changes: &RosterChanges, stored: Stored) -> String {
    let added = counted(changes.added.len(), "camper");
    let would = if stored.is_done() { "" } else { "would be " };
    let moved = changes.moved.len();
    format!("{added} {would}added, {moved} moved, {} already here.", changes.unchanged)
}

fn in_words(group: &Option<String>) -> &str {
    group.as_deref().unwrap_or("no group")
}

/// "Ana (in Bears)".
fn left_alone((name, change): &(String, CounselorsChange)) -> String {
    match change {
        CounselorsChange::Group(group) => format!("{name} (in {group})"),
        CounselorsChange::GoneHome => format!("{name} (gone home)"),
    }
}

fn with_nickname(camper: &Camper) -> String {
    match &camper.nickname {
        Some(nickname) => format!("{} (called {nickname})", camper.name),
        None => camper.name.clone(),
    }
}

/// "Passed over rows 7, 8 and 9: staff.", for rows of one sheet that have one reason.
fn passed_over(run: &[PassedOver]) -> String {
    let sheet = match &run[0].sheet {
        Some(sheet) => format!(" of {}", text::quoted(sheet)),
        None => String::new(),
    };
    let rows = if run.len() == 1 { "row" } else { "rows" };
    let first = run[0].row;
    let last = run[run.len() - 1].row;
    let numbers = if run.len() > 8 && last.abs_diff(first) + 1 == run.len() {
        format!("{first} to {last}")
    } else {
        text::listed(run.iter().map(|row| row.row), "and")
    };
    format!("Skipped {rows} {numbers}{sheet}: {}.", run[0].reason)
}
