//! The answers to changes in the roster.

use std::path::PathBuf;

use super::json::{self, json};
use crate::app::{HOW_TO_REVERT, PossibleDuplicate, Removal, RosterChanges};
use crate::input::roster::{PassedOver, Roster};
use crate::store::Camper;
use crate::text::{self, counted};
use crate::view::Notice;
use crate::view::render::document::or_blank;

fn placed(verb: &str, campers: &[Camper]) -> Notice {
    let names = text::listed(campers.iter().map(|camper| &camper.name), "and");
    let group = campers.first().and_then(|camper| camper.group.as_deref());
    let line = format!("{verb} {names} to {}.", group.unwrap_or("the roster"));
    Notice::new(line, json::list(campers, json::camper))
}

pub fn added(campers: &[Camper]) -> Notice {
    placed("Added", campers)
}

/// `corrected` is how many of their seats in earlier games were moved too, if that was asked for.
pub fn moved(campers: &[Camper], corrected: Option<usize>) -> Notice {
    placed("Moved", campers).line(match corrected {
        Some(seats) => format!("Corrected {} in their games.", counted(seats, "seat")),
        None => "Games played in another group stay with that one. If that was a mistake, add --since DAY.".to_owned(),
    })
}

pub fn nicknamed(camper: &Camper) -> Notice {
    let line = match &camper.nickname {
        Some(nickname) => format!("{} is now called {nickname}.", camper.name),
        None => format!("{} has no nickname now.", camper.name),
    };
    Notice::new(line, json::on_roster(camper))
}

pub fn archived(campers: &[Camper], remarks: &[String], archived: bool) -> Notice {
    let label = if archived { "Gone home, with their history kept" } else { "Back on the roster" };
    Notice::of(json::list(campers, json::on_roster))
        .list(label, campers.iter().map(|camper| &camper.name))
        .line_if(campers.is_empty(), "Nobody needed changing.")
        .lines(remarks)
}

pub fn renamed(old: &str, camper: &Camper) -> Notice {
    let json = json::joined(json!({ "from": old }), json::camper(camper));
    Notice::new(format!("{old} is now {}, in every game.", camper.name), json)
}

pub fn merged_campers(from: &Camper, into: &Camper) -> Notice {
    let from = &from.name;
    let into = &into.name;
    let line = format!("{from}'s games are now {into}'s. {HOW_TO_REVERT}");
    Notice::new(line, json!({ "from": from, "into": into }))
}

pub fn removed(removals: &[Removal], copies_left: &[PathBuf]) -> Notice {
    let json = |removal: &Removal| json::removed(removal, copies_left);
    let line = |Removal { name, notes }: &Removal| {
        let with =
            or_blank(notes.first().map(|_| format!(", with {}", counted(notes.len(), "note"))));
        format!("{name} is removed{with}. Their games now show a numbered player.")
    };
    let notice = match removals {
        [only] => Notice::of(json(only)),
        several => Notice::of(json::list(several, json)),
    };
    notice.lines(removals.iter().map(line))
.list("These still hold the name, so delete them yourself", copies_left.iter().map(|copy| copy.display()))
.line("A backup, a page that you saved and another laptop keep the name. `sync` takes it off the other laptops.")
}

pub fn duplicate_advice(pair: &PossibleDuplicate) -> String {
    let PossibleDuplicate(from, into) = pair;
    let merge = pair.merge_command();
    format!("If {from} and {into} are one child, type `{merge}`.")
}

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

/// "Rows 7, 8 and 9 (staff)", for each run with one reason.
fn passed_over(rows: &[PassedOver]) -> Vec<String> {
    let runs = rows.chunk_by(|one, next| (&one.sheet, &one.reason) == (&next.sheet, &next.reason));
    let line = |run: &[PassedOver]| {
        let sheet = run[0].sheet.as_deref().map(text::quoted);
        let sheet = or_blank(sheet.map(|sheet| format!(" of {sheet}")));
        let rows = if run.len() == 1 { "row" } else { "rows" };
        let first = run[0].row;
        let last = run[run.len() - 1].row;
        let numbers = if run.len() > 8 && last.abs_diff(first) + 1 == run.len() {
            format!("{first} to {last}")
        } else {
            text::listed(run.iter().map(|row| row.row), "and")
        };
        format!("Passed over {rows} {numbers}{sheet}: {}.", run[0].reason)
    };
    runs.map(line).collect()
}

pub fn roster_imported(roster: &Roster, changes: &RosterChanges, stored: Stored) -> Notice {
    let is_stored = matches!(stored, Stored::Yes | Stored::AsShown);
    let would = if is_stored { "" } else { "would be " };
    let added = counted(changes.added.len(), "camper");
    let moved = changes.moved.len();
    let totals =
        format!("{added} {would}added, {moved} moved, {} already here.", changes.unchanged);
    let notice = Notice::of(json::roster_imported(roster, changes, !is_stored));
    let how_to_revert = if changes.has_merged {
        "If that was a slip, `revert --list` has each step to take back."
    } else {
        HOW_TO_REVERT
    };
    let how_to_revert = (is_stored && changes.changes_anything()).then_some(how_to_revert);
    if stored == Stored::AsShown {
        return notice
            .line(totals)
            .list("Not on the list, so archived", &changes.archived)
            .lines(how_to_revert);
    }
    let mut sources = roster.names_from.clone();
    sources.extend(roster.groups_from.iter().map(|source| format!(", and groups from {source}")));
    let mut counts = Vec::new();
    let mut everyone = Vec::new();
    for (group, names) in &changes.groups {
        let or = |otherwise| group.as_deref().unwrap_or(otherwise);
        counts.push(format!("{} in {}", names.len(), or("no group")));
        everyone.extend((!is_stored).then(|| format!("{}: {}.", or("No group"), names.join(", "))));
    }
    let unused =
        text::listed(roster.unused_headings.iter().map(|heading| text::quoted(heading)), "or");
    let moves = changes.moved.iter().map(|(camper, from)| {
        let [from, to] = [from, &camper.group].map(|group| group.as_deref().unwrap_or("no group"));
        format!("{} from {from} to {to}", camper.name)
    });
    let added = changes.added.iter().map(|camper| match &camper.nickname {
        Some(nickname) => format!("{} (called {nickname})", camper.name),
        None => camper.name.clone(),
    });

    let doubts = changes.possible_duplicates.iter().map(duplicate_advice);
    notice.line(format!("Read names from {sources}. Nothing else was kept.")).whole_list("The list has", counts)
        .lines(everyone)
        .line_if(!unused.is_empty(), format!("No column of groups was found. If it is {unused}, name it with --group-column."))
        .lines(passed_over(&json::passed_over(roster, changes)))
        .lines(roster.guesses.iter().map(|guess| format!("A guess: {guess}")))
        .line(totals)
        .list(
            if is_stored { "Added" } else {
                "To add"
            },
            added,
        )
        .whole_list(
            if is_stored { "Moved" } else {
                "To move"
            },
            moves.collect(),
        )
        .list("Back on the roster", &changes.brought_back)
        .list("Not on the list, so archived", &changes.archived)
        .list("Children who share a name", &changes.told_apart)
        .count(changes.lacking, "camper", "The list lacks {} of its groups, who stay on the roster. If it is a new week, import it again with --replace.")
        .lines(doubts.filter(|_| stored != Stored::NotYet)).lines(how_to_revert)
        .line_if(
            stored == Stored::No,
            "This was a dry run, so nothing was stored.",
        )
}

pub fn camp(name: Option<&str>) -> Notice {
    let line = name.unwrap_or("The camp has no name yet. Give it one, as in `camp Camp Wildwood`.");
    Notice::new(line, json!({ "name": name }))
}
