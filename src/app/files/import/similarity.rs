//! How a game in a file compares with a session that is already here.

use std::iter::zip;

use crate::clock::EntryTime;
use crate::error::Result;
use crate::games::{CommonVerb, Entry, Verbs, Word};
use crate::ids::CamperId;
use crate::session::{Line, Session};
use crate::store::Tx;

/// Beyond this many, entries that differ are compared by position, which is quicker.
const LONGEST_ALIGNED: usize = 500;

/// From least alike to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Similarity {
    Another,
    /// Mostly the same entries.
    Corrected,
    /// The file has just the session's first entries.
    Shorter,
    Grown,
    Same,
}

/// How many entries would have to be changed, put in or taken out.
fn distance(mut old: &[&Entry], mut new: &[&Entry]) -> usize {
    while !old.is_empty() && old.first() == new.first() {
        old = &old[1..];
        new = &new[1..];
    }
    while !old.is_empty() && old.last() == new.last() {
        old = &old[..old.len() - 1];
        new = &new[..new.len() - 1];
    }
    if old.len().max(new.len()) <= LONGEST_ALIGNED {
        // On macOS, inferring these types runs into an endless chain of impls from objc2.
        return strsim::generic_levenshtein::<Vec<_>, Vec<_>, _, _>(&old.to_vec(), &new.to_vec());
    }
    old.len().abs_diff(new.len()) + zip(old, new).filter(|(a, b)| a != b).count()
}

/// Two results are one entry each, so it is their scores that must be mostly the same, or swapped,
/// if both have any.
fn is_a_corrected_result(old: &Entry, new: &Entry) -> bool {
    let scores = |entry: &Entry| -> Vec<String> {
        let words = entry.words.iter().filter_map(Word::as_text);
        let numbers = words.filter(|word| word.starts_with(|c: char| c.is_ascii_digit()));
        numbers.map(|number| number.trim_end_matches(',').into()).collect()
    };
    let mut was = scores(old);
    let mut now = scores(new);
    let same = zip(&was, &now).filter(|(a, b)| a == b).count();
    was.sort();
    now.sort();
    let is_alike = now.is_empty() || 2 * same >= was.len() || was == now;
    old.verb == CommonVerb::Result.name() && new.verb == old.verb && is_alike
}

fn is_corrected(old: &[Line], new: &[Line]) -> bool {
    let old: Vec<&Entry> = old.iter().map(|line| &line.ruling.entry).collect();
    let new: Vec<&Entry> = new.iter().map(|line| &line.ruling.entry).collect();
    if let ([old], [new]) = (&old[..], &new[..]) {
        return old == new || is_a_corrected_result(old, new);
    }
    let longest = old.len().max(new.len());
    // It may have been both corrected and added to.
    let as_far_as_it_went = &new[..new.len().min(old.len())];
    (longest >= 2 && distance(&old, &new) <= (longest / 3).max(1))
        || (old.len() >= 3 && distance(&old, as_far_as_it_went) <= old.len() / 3)
}

pub fn between(stored: &Session, file: &Session) -> Similarity {
    let old = &stored.lines;
    let new = &file.lines;
    let starts_alike = zip(old, new).all(|(one, other)| one.is_like(other));
    match new.len().cmp(&old.len()) {
        _ if !starts_alike && is_corrected(old, new) => Similarity::Corrected,
        _ if !starts_alike => Similarity::Another,
        std::cmp::Ordering::Less => Similarity::Shorter,
        std::cmp::Ordering::Equal => Similarity::Same,
        std::cmp::Ordering::Greater => Similarity::Grown,
    }
}

fn children(session: &Session) -> Vec<Option<CamperId>> {
    let record = &session.record;
    let seated = record.participants.iter().take(record.header.seats);
    seated.map(|player| player.camper).collect()
}

/// Whether two sessions have the same game, rules and starter, and as many seats.
pub fn is_set_up_alike(one: &Session, other: &Session) -> bool {
    let one = &one.record.header;
    let other = &other.record.header;
    // A rule may be newer than the session.
    let mut rules = one.house_rules.iter();
    let has_the_rules = rules.all(|rule| other.house_rules.contains(rule));
    one.game == other.game
        && one.starter == other.starter
        && one.seats == other.seats
        && has_the_rules
}

pub fn is_one_table(stored: &Session, file: &Session) -> bool {
    is_set_up_alike(stored, file) && children(stored) == children(file)
}

/// How many of the file's children the session lacks.
pub fn other_children(stored: &Session, file: &Session) -> usize {
    let here = children(stored);
    let there = children(file);
    there.iter().filter(|child| !here.contains(child)).count()
}

/// Whether the file has another child join. The entry says only that a slot joins.
pub fn has_another_joiner(tx: Tx, stored: &Session, file: &Session) -> Result<bool> {
    let pairs = zip(&stored.record.participants, &file.record.participants);
    for (old, new) in pairs.skip(stored.record.header.seats) {
        if old.camper == new.camper {
            continue;
        }
        let has_another_slot =
            stored.record.participants.iter().any(|other| other.camper == new.camper);
        // The file may still have a child who has been removed or renamed here.
        if has_another_slot
            || (old.camper.is_some() && tx.former_names()?.camper(&new.name) != old.camper)
        {
            return Ok(true);
        }
    }
    Ok(false)
}

/// A day alone fits any time on that day, and an undated game any day.
pub fn starts_alike(stored: EntryTime, file: Option<EntryTime>) -> bool {
    file.is_none_or(|file| {
        if file.timed && stored.timed {
            file.at.utc == stored.at.utc
        } else {
            file.at.day() == stored.at.day()
        }
    })
}

/// A file that has lost its last few lines is a corrected one.
pub fn is_slightly_shorter(stored: &Session, file: &Session) -> bool {
    is_corrected(&stored.lines, &file.lines)
}
