//! Withdrawing, entering late, and ending an event early.

use std::collections::HashSet;

use super::naming::{contests, nothing_unfinished};
use super::round::OpenTable;
use super::standing::{Progress, Stage};
use super::stored::{End, Entrant, EntrantId, Event, Format, check_entrants, once_each};
use crate::advice::Advice;
use crate::error::{Cause, Error, Result};
use crate::olympics::Contest;
use crate::text;

/// The children whose part in one event changes. It is never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub event: usize,
    pub children: Vec<EntrantId>,
    /// Where a child who is being withdrawn is still seated.
    pub open_tables: Vec<OpenTable>,
}

/// A finished event is left alone, so that its medals stay.
pub fn withdraw(
    events: &[Event],
    named: Option<&str>,
    children: &[EntrantId],
) -> Result<Vec<Change>> {
    let mut changes = Vec::new();
    for (event, mut progress) in unfinished(events, named)? {
        let mut leaving = once_each(children.iter().copied());
        leaving.retain(|child| progress.playing.contains(child));
        if leaving.is_empty() {
            continue;
        }
        let gone: HashSet<EntrantId> = leaving.iter().copied().collect();
        progress.playing.retain(|child| !gone.contains(child));
        let mut open_tables = match progress.rounds.last() {
            Some(latest) => latest.open_tables(&progress.playing),
            None => Vec::new(),
        };
        open_tables.retain(|table| table.withdrawn.iter().any(|child| gone.contains(child)));
        changes.push(Change { event, children: leaving, open_tables });
    }
    if changes.is_empty() {
        return Err(Error::refused("There is nothing to withdraw them from.")
            .hint(Advice::step("olympics", "to see who is in each event")));
    }
    Ok(changes)
}

/// An event that ran out of children, or that is for other groups, is entered only if it is named.
pub fn enter(events: &[Event], named: Option<&str>, arrivals: &[Entrant]) -> Result<Vec<Change>> {
    let mut changes = Vec::new();
    let mut is_too_late = true;
    let mut for_others = Vec::new();
    for (event, contest) in contests(events, named)? {
        let progress = Progress::of(contest);
        let is_finished = progress.stage == Stage::Finished;
        if contest.end.is_some() || (is_finished && named.is_none()) {
            continue;
        }
        let entered: HashSet<EntrantId> = contest.entered().into_iter().collect();
        let mut arriving = once_each(arrivals.iter().map(|arrival| arrival.child));
        match contest.format {
            Format::Knockout if contest.rounds.is_empty() => {}
            Format::League { rounds } if contest.rounds.len() < rounds => {}
            // One who is back may yet be wanted for a replay in the last round.
            Format::League { rounds } if !is_finished && contest.rounds.len() == rounds => {
                arriving.retain(|child| entered.contains(child));
            }
            Format::League { .. } | Format::Knockout => arriving.clear(),
        }
        is_too_late &= arriving.is_empty();
        arriving.retain(|child| !progress.playing.contains(child));
        if named.is_none() && !arriving.is_empty() {
            let belong = arrivals.iter().filter(|arrival| contest.is_for(arrival));
            let belong: HashSet<EntrantId> = belong.map(|arrival| arrival.child).collect();
            arriving.retain(|child| belong.contains(child));
            if arriving.is_empty() {
                for_others.push(&events[event].name);
            }
        }
        let new = arriving.iter().filter(|child| !entered.contains(child));
        check_entrants(entered.len() + new.count())
            .map_err(|error| error.within(&events[event].name))?;
        if !arriving.is_empty() {
            changes.push(Change { event, children: arriving, open_tables: Vec::new() });
        }
    }
    if is_too_late {
        let what = match named {
            Some(typed) => &events[super::find_event(events, typed)?].name,
            None => "any event",
        };
        return Err(Error::refused(format!(
            "It is too late to enter {what}. A child can enter a league only if it has a round to \
             come. A child can enter a knockout only before it is dealt."
        ))
        .hint(Advice::step("olympics add GAME", "for a new event")));
    }
    if changes.is_empty() && !for_others.is_empty() {
        let events = text::listed(for_others, "and");
        let error = format!(
            "No event is left to enter for their cabin, or for the whole camp. \
             The events that are left are for other children: {events}."
        );
        return Err(Error::refused(error).because(Cause::ForOtherGroups));
    }
    if changes.is_empty() {
        return Err(Error::refused("They are entered already.")
            .hint(Advice::step("olympics", "to see who is in each event")));
    }
    Ok(changes)
}

/// The end to store for each event that is not finished.
pub fn end(events: &[Event], named: Option<&str>) -> Result<Vec<(usize, End)>> {
    let mut ends = Vec::new();
    for (event, progress) in unfinished(events, named)? {
        let is_unsettled = matches!(progress.stage, Stage::Playing(_) | Stage::ToReplay);
        let rounds_counted = progress.rounds.len() - usize::from(is_unsettled);
        ends.push((event, End { rounds_counted }));
    }
    Ok(ends)
}

/// The leagues that could be given a final: the one that is named, or else all. It is never empty.
pub fn leagues_for_a_final(events: &[Event], named: Option<&str>) -> Result<Vec<usize>> {
    let contests = contests(events, named)?;
    let mut leagues = Vec::new();
    let mut refusal = "No league is left that could have a final.".to_owned();
    for &(event, contest) in &contests {
        match why_no_final(contest) {
            None => leagues.push(event),
            Some(why) if contests.len() == 1 => refusal = format!("{} {why}.", events[event].name),
            Some(_) => {}
        }
    }
    if leagues.is_empty() {
        return Err(Error::refused(refusal)
            .hint(Advice::step("olympics", "to see where each event stands")));
    }
    Ok(leagues)
}

fn why_no_final(contest: &Contest) -> Option<&'static str> {
    if !contest.shape.has_winner {
        Some("has no winner")
    } else if contest.format == Format::Knockout {
        Some("is a knockout")
    } else if contest.knockout_from().is_some() {
        Some("has a final already")
    } else if contest.end.is_some() {
        Some("was ended early")
    } else {
        None
    }
}

fn unfinished(events: &[Event], named: Option<&str>) -> Result<Vec<(usize, Progress)>> {
    let contests = contests(events, named)?;
    let found: Vec<_> = contests
        .iter()
        .map(|&(event, contest)| (event, Progress::of(contest)))
        .filter(|(_, progress)| progress.stage != Stage::Finished)
        .collect();
    if found.is_empty() {
        return Err(nothing_unfinished(events, &contests));
    }
    Ok(found)
}
