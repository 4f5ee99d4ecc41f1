//! The JSON of `sync` and `merge`.

use super::json::{self, Value, json};
use super::sharing_sentences as sentences;
use crate::app::{Clash, Merged, Synced};
use crate::ids::SessionId;
use crate::store::{Difference, Listing};
use crate::view::campers::json::possible_duplicate;
use crate::view::changes::{self, Origin};

fn numbers(games: &[Listing]) -> Vec<SessionId> {
    games.iter().map(|game| game.id).collect()
}

pub fn merged(done: &Merged) -> Value {
    let mut split_campers = Vec::new();
    let mut dealt_twice = Vec::new();
    for clash in &done.clashes {
        match clash {
            Clash::LinkedButBothPlayed(game) => split_campers.push(game.id),
            Clash::DealtTwice { round, .. } => dealt_twice.push(round),
            Clash::DeletedAndPlayedOn(_) | Clash::SameName { .. } | Clash::SameEvent { .. } => {}
        }
    }
    let mut seated_differently = Vec::new();
    let mut awarded_twice = Vec::new();
    for difference in &done.differences {
        match difference {
            Difference::Seats(session) => seated_differently.push(session),
            Difference::Medals { award } => awarded_twice.push(award),
            Difference::Description { .. } | Difference::Tie(_) => {}
        }
    }
    json!({
        "added": numbers(&done.got.new_games),
        "continued": done.continued,
        "diverged": done.diverged,
        "unchanged": done.unchanged,
        "deleted_here": done.deleted_here,
        "notes": done.notes,
        "notes_held_back": done.notes_held_back,
        "split_campers": split_campers,
        "not_replayed": numbers(&done.not_replayed),
        "imported_twice": done.imported_twice,
        "described_differently": sentences::older_values(done),
        "matched_by_name": json::list(&done.one_child, |child| child.name.clone()),
        "new_campers": json::list(&done.got.new_campers, |camper| camper.name.clone()),
        "learned": sentences::changes(&done.got),
        "removed_there": done.removed_there,
        "doubts": json::list(&done.doubts, possible_duplicate),
        "seated_differently": seated_differently,
        "olympics": changes::in_words(&done.got.olympics, Origin::Command),
        "dealt_twice": dealt_twice,
        "awarded_twice": awarded_twice,
        "held_back": done.held_back,
        "deleted": numbers(&done.got.deleted_games),
        "removed": done.removed_names.len(),
        "conflicts": sentences::conflicts(done),
        "counted_once": json::list(&done.one_game, |game| game.name.clone()),
        "maybe_one_game": json::list(&done.maybe_one_game, |pair| [pair.ours.id, pair.theirs]),
        "dated_ahead": done.dated_ahead,
    })
}

pub fn synced(done: &Synced) -> Value {
    let more = json!({
        "dry_run": done.dry_run,
        "file": done.file.display().to_string(),
        "sent": done.games_sent(),
        "waiting": json::list(&done.laptops.waiting(), |laptop| laptop.name.clone()),
        "conflicted_copies": json::paths(&done.conflicted_copies),
    });
    json::joined(merged(&done.merged), more)
}
