//! `players` and its changes.

use std::path::PathBuf;

use crate::app::{PossibleDuplicate, Removal, RosterChanges};
use crate::input::roster::{PassedOver, Roster};
use crate::store::Camper;
pub use crate::view::render::json::*;

pub const PLAYERS_COLUMNS: &str = "name,group,nickname,archived";

pub fn camper(camper: &Camper) -> Value {
    json!({ "name": camper.name, "group": camper.group })
}

pub fn on_roster(listed: &Camper) -> Value {
    let more = json!({ "nickname": listed.nickname, "archived": listed.archived });
    joined(camper(listed), more)
}

pub fn possible_duplicate(pair: &PossibleDuplicate) -> Value {
    json!([pair.from, pair.into])
}

pub fn removed(removal: &Removal, copies_left: &[PathBuf]) -> Value {
    json!({
        "removed": removal.name,
        "notes": list(&removal.notes_left, |note| json!({ "session": note.session, "text": note.text })),
        "erased_notes": list(&removal.erased_notes, |note| json!({ "session": note.session })),
        "safety_copies": paths(copies_left),
    })
}

pub fn passed_over(roster: &Roster, changes: &RosterChanges) -> Vec<PassedOver> {
    let by_the_roster =
        |&(row, reason): &(usize, &str)| PassedOver { sheet: None, row, reason: reason.into() };
    roster
        .passed_over
        .iter()
        .cloned()
        .chain(changes.passed_over.iter().map(by_the_roster))
        .collect()
}

pub fn roster_imported(roster: &Roster, changes: &RosterChanges, dry_run: bool) -> Value {
    let moved =
        list(&changes.moved, |(moved, from)| joined(camper(moved), json!({ "from": from })));
    let groups =
        list(&changes.groups, |(group, names)| json!({ "group": group, "campers": names.len() }));
    json!({
        "names_from": roster.names_from,
        "groups_from": roster.groups_from,
        "added": list(&changes.added, camper),
        "moved": moved,
        "unchanged": changes.unchanged,
        "told_apart": changes.told_apart,
        "skipped_rows": roster.skipped_rows,
        "groups": groups,
        "lacking": changes.lacking,
        "unused_headings": roster.unused_headings,
        "passed_over": list(&passed_over(roster, changes), |row| {
            json!({ "sheet": row.sheet, "row": row.row, "reason": row.reason })
        }),
        "guesses": roster.guesses,
        "doubts": list(&changes.possible_duplicates, possible_duplicate),
        "archived": changes.archived,
        "brought_back": changes.brought_back,
        "dry_run": dry_run, "left_alone": list(&changes.left_alone, |(name, _)| name.clone()),
    })
}
