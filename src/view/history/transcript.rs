//! A session as lines that `import` reads back to the same result, with the same children in it.

use crate::app::Detail;
use crate::command_line::Reader;
use crate::games::{CommonVerb, Slot, Starter, Verbs, Word};
use crate::input::tokens;
use crate::session::{Logged, Participant, Record};
use crate::text;

/// The players in the order in which they sat down, which gives their slots when it is read back.
struct Participants<'a> {
    record: &'a Record,
    seated: Vec<Slot>,
}

fn joiner(logged: &Logged) -> Option<Slot> {
    match logged.entry.words[..] {
        [Word::Player(slot)] if logged.entry.verb == CommonVerb::Join.name() => Some(slot),
        _ => None,
    }
}

impl Participants<'_> {
    fn of(record: &Record) -> Participants<'_> {
        let seats = record.participants.len().min(record.header.seats);
        let mut seated: Vec<_> = (0..seats).map(Slot).collect();
        for slot in record.in_force().into_iter().filter_map(joiner) {
            if !seated.contains(&slot) {
                seated.push(slot);
            }
        }
        Participants { record, seated }
    }

    fn is_removed(&self, slot: Slot) -> bool {
        let player = self.record.participants.get(slot.0);
        player.is_none_or(|player| player.camper.is_none())
    }

    fn name(&self, slot: Slot) -> String {
        match self.seated.iter().position(|&seated| seated == slot) {
            Some(place) if self.is_removed(slot) => {
                Reader::Prompt.quote(&Participant::removed(Slot(place)).name)
            }
            _ => Reader::Prompt.quote(&self.record.name(slot)),
        }
    }

    /// The flags that keep these players from being taken for anyone else.
    fn exactly(&self, slots: &[Slot]) -> String {
        let removed = slots.iter().filter(|&&slot| self.is_removed(slot));
        let flags = removed.map(|&slot| format!(" --removed {}", self.name(slot)));
        format!(" --exact{}", flags.collect::<String>())
    }
}

fn opening_line(detail: &Detail, participants: &Participants) -> String {
    let header = &detail.record.header;
    let seats = &participants.seated[..participants.seated.len().min(header.seats)];
    let players = text::joined(seats.iter().map(|&slot| participants.name(slot)), ", ");
    let exactly = participants.exactly(seats);
    let mut parts = vec![format!("new {} {players}{exactly}", header.game)];
    match header.starter {
        Starter::FirstSeat => {}
        Starter::Chosen(seat) => parts.push(format!("--first {}", participants.name(Slot(seat.0)))),
        Starter::RollOff => parts.push("--roll-off".to_owned()),
    }
    parts.extend(header.house_rules.iter().map(|rule| format!("--rule {rule}")));
    if matches!(detail.listing.facts(), Some(game) if !(game.players.fits)(header.seats)) {
        parts.push("--anyway".to_owned());
    }
    parts.push(match header.start.known() {
        Some(at) => format!("--at {}", at.rfc3339()),
        None => format!("--at {}", header.start.at.day()),
    });
    parts.join(" ")
}

fn entry_line(logged: &Logged, participants: &Participants) -> String {
    let mut line = logged.entry.spelled(|slot| participants.name(slot));
    if let Some(slot) = joiner(logged) {
        line += &participants.exactly(&[slot]);
    }
    if logged.rolled {
        line += " --auto";
    }
    if let Some(at) = logged.time.known() {
        line += &format!(" --at {}", at.rfc3339());
    }
    line
}

pub fn write(detail: &Detail) -> String {
    let participants = Participants::of(&detail.record);
    let mut lines = vec![opening_line(detail, &participants)];
    let entries = detail.record.in_force().into_iter();
    lines.extend(entries.map(|logged| entry_line(logged, &participants)));
    lines.extend(detail.notes.iter().map(|note| tokens::note_line(note)));
    lines.iter().map(|line| text::printable(line) + "\n").collect()
}
