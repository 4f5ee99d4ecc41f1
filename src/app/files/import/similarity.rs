//! How a game in a file compares with a session that is already here.

use crate::clock::EntryTime;
use crate::games::{CommonVerb, Entry, Verbs, Word};
use crate::ids::CamperId;
use crate::session::{Line, Session};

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
fn distance(old: &[&Entry], new: &[&Entry]) -> usize {
    let start = old
        .iter()
        .zip(new)
        .take_while(|(one, other)| one == other)
        .count();
    let (old, new) = (&old[start..], &new[start..]);
    let end = old
        .iter()
        .rev()
        .zip(new.iter().rev())
        .take_while(|(one, other)| one == other)
        .count();
    let old = old[..old.len() - end].to_vec();
    let new = new[..new.len() - end].to_vec();
    if old.len().max(new.len()) <= LONGEST_ALIGNED {
        // On macOS, inferring these types runs into an endless chain of impls from objc2.
        return strsim::generic_levenshtein::<Vec<_>, Vec<_>, _, _>(&old, &new);
    }
    old.len().abs_diff(new.len())
        + old
            .iter()
            .zip(&new)
            .filter(|(one, other)| one != other)
            .count()
}

/// Two results are one entry each, so it is their scores that must be mostly the same, or swapped, if both have any.
fn is_a_corrected_result(old: &Entry, new: &Entry) -> bool {
    let scores = |entry: &Entry| -> Vec<String> {
        let words = entry.words.iter().filter_map(Word::as_text);
        words
            .filter(|word| word.starts_with(|c: char| c.is_ascii_digit()))
            .map(|word| word.trim_end_matches(',').into())
            .collect()
    };
    let (mut was, mut now) = (scores(old), scores(new));
    let same = was
        .iter()
        .zip(&now)
        .filter(|(one, other)| one == other)
        .count();
    was.sort();
    now.sort();
    let is_alike = now.is_empty() || 2 * same >= was.len() || was == now;
    old.verb == CommonVerb::Result.name() && new.verb == old.verb && is_alike
}

fn is_corrected(old: &[Line], new: &[Line]) -> bool {
    let [old, new] = [old, new].map(|lines| {
        lines
            .iter()
            .map(|line| &line.ruling.entry)
            .collect::<Vec<_>>()
    });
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
    let (old, new) = (&stored.lines, &file.lines);
    if !old.iter().zip(new).all(|(one, other)| one.is_like(other)) {
        return if is_corrected(old, new) {
            Similarity::Corrected
        } else {
            Similarity::Another
        };
    }
    match new.len().cmp(&old.len()) {
        std::cmp::Ordering::Less => Similarity::Shorter,
        std::cmp::Ordering::Equal => Similarity::Same,
        std::cmp::Ordering::Greater => Similarity::Grown,
    }
}

fn children(session: &Session) -> Vec<Option<CamperId>> {
    let seated = session
        .record
        .participants
        .iter()
        .take(session.record.header.seats);
    seated.map(|player| player.camper).collect()
}

/// Whether two sessions have the same game, rules and starter, and as many seats.
pub fn is_set_up_alike(one: &Session, other: &Session) -> bool {
    let [one, other] = [one, other].map(|session| &session.record.header);
    // A rule may be newer than the session.
    let has_the_rules = one
        .house_rules
        .iter()
        .all(|rule| other.house_rules.contains(rule));
    (&one.game, one.starter, one.seats) == (&other.game, other.starter, other.seats)
        && has_the_rules
}

pub fn is_one_table(stored: &Session, file: &Session) -> bool {
    is_set_up_alike(stored, file) && children(stored) == children(file)
}

/// How many of the file's children the session lacks.
pub fn other_children(stored: &Session, file: &Session) -> usize {
    let here = children(stored);
    children(file)
        .iter()
        .filter(|child| !here.contains(child))
        .count()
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
