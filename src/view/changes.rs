//! Changes outside a game, in a counselor's words: "Moved to Otters: Ana and Ben".

use std::collections::HashSet;

use crate::advice::Advice;
use crate::message::Message;
use crate::store::Change;
use crate::{names, text};

/// How many things are named under one label.
const LISTED: usize = 8;

pub fn how_to_revert() -> Message {
    Message::from("If that was a mistake,").and(Advice::described("revert", "takes it back"))
}

/// How a change came about, which decides what to call something that is there now.
#[derive(Clone, Copy)]
pub enum Origin {
    Command,
    Revert,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Line {
    label: String,
    /// What is listed under the label.
    item: String,
}

fn line(label: &str, item: &str) -> Line {
    Line { label: label.to_owned(), item: item.to_owned() }
}

fn line_for(change: &Change, origin: Origin) -> Line {
    match change {
        Change::AddedToRoster(camper) => line("Added to the roster", camper),
        Change::TakenOffRoster(camper) => line("Taken off the roster", camper),
        Change::KeptOnRoster(camper) => {
            line("Kept on the roster, for a game, an event or another laptop", camper)
        }
        Change::KeptForAnotherLaptop(session) => {
            line("Kept, since another laptop imported it too", session)
        }
        Change::Renamed { old, new } => line("Renamed", &format!("{old} to {new}")),
        Change::Nicknamed { camper, nickname: Some(nickname) } => {
            line(&format!("Nicknamed {nickname}"), camper)
        }
        Change::Nicknamed { camper, nickname: None } => line("Nickname cleared", camper),
        Change::Moved { camper, group } => {
            line(&format!("Moved to {}", group.as_deref().unwrap_or("no group")), camper)
        }
        Change::GoneHome(camper) => line("Gone home", camper),
        Change::BackAtCamp(camper) => line("Back at camp", camper),
        Change::MatchedByName(camper) => line("Matched by name", camper),
        Change::ToldApart(one, other) => line("Two children", &format!("{one} with {other}")),
        Change::MadeOneChild(one, other) if one == other => line("Made one child", one),
        Change::MadeTwoAgain(one, other) if one == other => line("Made two children again", one),
        Change::MadeOneChild(one, other) => line("Made one child", &format!("{one} with {other}")),
        Change::MadeTwoAgain(one, other) => {
            line("Made two children again", &format!("{one} apart from {other}"))
        }
        Change::Redated { session, start } => {
            let start = start.map(|start| start.in_words()).unwrap_or_default();
            line(&format!("Moved to {start}"), session)
        }
        Change::Reseated { session, old, new } => {
            line(&format!("Reseated in {session}"), &format!("{new} in place of {old}"))
        }
        Change::SeatsCorrected(session) => line("Seats corrected", session),
        Change::EntriesChanged(session) => line("Entries changed", session),
        Change::Added(thing) => match origin {
            Origin::Command => line("Added", thing),
            Origin::Revert => line("Brought back", thing),
        },
        Change::Deleted(thing) => line("Deleted", thing),
        Change::GivenAFinal(event) => line("Given a final", event),
        Change::FinalTakenBack(event) => line("Final taken back", event),
        Change::Ended(event) => line("Ended", event),
        Change::NoLongerEnded(event) => line("No longer ended", event),
        Change::MedalsGiven(event) => line("Medals given", event),
        Change::MedalsChanged(event) => line("Medals changed", event),
        Change::MedalsTakenBack(event) => line("Medals taken back", event),
        Change::Entered { event, camper } => line(&format!("Entered in {event}"), camper),
        Change::TakenOut { event, camper } => line(&format!("Taken out of {event}"), camper),
        Change::Withdrawn { event, camper } => line(&format!("Withdrawn from {event}"), camper),
        Change::BackIn { event, camper } => line(&format!("Back in {event}"), camper),
        Change::DealtAgain { round, table } => {
            line("Dealt again", &format!("table {table} in {round}"))
        }
        Change::CountedOnce(game) => line("Typed in on two laptops, and counted once", game),
        Change::MadeOneOlympics(olympics) => line("Started on two laptops, and now one", olympics),
        Change::MadeTwoOlympicsAgain(olympics) => {
            line("Split in two again, one for each laptop", olympics)
        }
        Change::Dealt(round) => line("Dealt", round),
        Change::NoteAdded(game) => line("New note", &format!("on {game}")),
        Change::NoteErased(game) => line("Notes erased", &format!("on {game}")),
        Change::CampNamed(name) => line("The camp's name", name.as_deref().unwrap_or("none")),
    }
}

/// A sentence for each kind of change, with no full stop.
pub fn in_words(changes: &[Change], origin: Origin) -> Vec<String> {
    let mut lines: Vec<Line> = changes.iter().map(|change| line_for(change, origin)).collect();
    let mut seen = HashSet::new();
    lines.retain(|line| seen.insert(line.clone()));
    lines.sort_by_cached_key(|line| (line.label.clone(), names::sort_key(&line.item)));

    let mut sentences = Vec::new();
    for alike in lines.chunk_by(|one, next| one.label == next.label) {
        let items = text::some_of(alike.iter().map(|line| &line.item), LISTED);
        sentences.push(format!("{}: {items}", alike[0].label));
    }
    sentences
}
