//! The answers to changes in the roster.

use std::path::PathBuf;

use super::json::{self, json};
use crate::advice::Advice;
use crate::app::{NextStep, PossibleDuplicate, Removal};
use crate::message::Message;
use crate::store::{Camper, Note};
use crate::text::{self, counted};
use crate::view::Notice;
use crate::view::changes::how_to_revert;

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
    let line = match corrected {
        Some(seats) => format!("Corrected {} in their games.", counted(seats, "seat")).into(),
        None => Message::from("Games played in another group stay with that one.")
            .and(Message::about_typing("If that was a mistake, add --since DAY.")),
    };
    placed("Moved", campers).line(line)
}

pub fn nicknamed(camper: &Camper) -> Notice {
    let line = match &camper.nickname {
        Some(nickname) => format!("{} is now called {nickname}.", camper.name),
        None => format!("{} has no nickname now.", camper.name),
    };
    Notice::new(line, json::on_roster(camper))
}

fn marked(label: &str, campers: &[Camper]) -> Notice {
    Notice::of(json::list(campers, json::on_roster))
        .list(label, campers.iter().map(|camper| &camper.name))
        .line_if(campers.is_empty(), "Nobody needed changing.")
}

/// `steps` clear the open tables at which they still sit.
pub fn archived(campers: &[Camper], steps: &[NextStep]) -> Notice {
    marked("Gone home, with their history kept", campers).lines(steps.iter().map(NextStep::message))
}

pub fn unarchived(campers: &[Camper]) -> Notice {
    marked("Back on the roster", campers)
}

pub fn renamed(old: &str, camper: &Camper) -> Notice {
    let json = json::joined(json!({ "from": old }), json::camper(camper));
    Notice::new(format!("{old} is now {}, in every game.", camper.name), json)
}

pub fn merged_campers(from: &Camper, into: &Camper) -> Notice {
    let from = &from.name;
    let into = &into.name;
    let line = Message::from(format!("{from}'s games are now {into}'s.")).and(how_to_revert());
    Notice::new(line, json!({ "from": from, "into": into }))
}

fn note_left(note: &Note) -> String {
    format!("This note in session {} stays, and may be about them: \"{}\"", note.session, note.text)
}

pub fn removed(removals: &[Removal], copies_left: &[PathBuf]) -> Notice {
    let json = |removal: &Removal| json::removed(removal, copies_left);
    let line = |Removal { name, erased_notes, .. }: &Removal| {
        let with = match erased_notes.len() {
            0 => String::new(),
            count => format!(", with {}", counted(count, "note")),
        };
        format!("{name} is removed{with}. Their games now show a numbered player.")
    };
    let notice = match removals {
        [only] => Notice::of(json(only)),
        several => Notice::of(json::list(several, json)),
    };
    let elsewhere = Message::from(
        "The name is still in any backup or page that you saved, and on any other laptop.",
    )
    .and(Advice::described("sync", "takes it off the other laptops"));
    notice
        .lines(removals.iter().map(line))
        .lines(removals.iter().flat_map(|removal| &removal.notes_left).map(note_left))
        .list(
            "These still hold the name, so delete them yourself",
            copies_left.iter().map(|copy| copy.display()),
        )
        .line(elsewhere)
}

pub fn duplicate_advice(pair: &PossibleDuplicate) -> Advice {
    Advice::goal(format!("If {} and {} are one child", pair.from, pair.into), pair.merge_command())
}

/// What came of asking whether two entries are one child. `merged` is that child, if they are.
pub fn duplicate_settled(pair: &PossibleDuplicate, merged: Option<&Camper>) -> String {
    match merged {
        Some(child) => format!("They are one child, called {}.", child.name),
        None => format!("{} and {} stay as they are.", pair.from, pair.into),
    }
}

pub fn camp(name: Option<&str>) -> Notice {
    let line = match name {
        Some(name) => Message::from(name),
        None => Message::from("The camp has no name yet.")
            .and(Advice::as_in("Give it one", "camp Camp Wildwood")),
    };
    Notice::new(line, json!({ "name": name }))
}
