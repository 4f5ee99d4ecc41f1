//! What `next` does.

use std::collections::HashSet;

use rand::Rng;

use super::dealing::deal_round;
use super::naming::{contests, nothing_unfinished};
use super::round::{OpenTable, RoundStanding, Verdict};
use super::seating::Deal;
use super::standing::{Progress, Stage};
use super::starts::Starts;
use super::stored::{Contest, EntrantId, Event, Round, SessionStatus, Walkover};
use crate::advice::Advice;
use crate::error::{Error, Result};
use crate::ids::SessionId;
use crate::text;

/// Changes to one event, to be stored in this order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub event: usize,
    /// From `next_again`: remove the latest round, and delete these sessions.
    pub take_back: Option<Vec<SessionId>>,
    /// Tables, by position in what is then the latest round, that will not be played.
    pub walkovers: Vec<(usize, Walkover)>,
    pub step: Step,
}

/// A table may be short of the game's head count, and is to be opened anyway.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    NewRound(Deal),
    Replays(Vec<Replay>),
    /// Without the round that was taken back, there is nothing left to deal.
    Finished,
}

/// A new sitting for a table of the latest round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub table: usize,
    pub children: Vec<EntrantId>,
}

/// Moves on the event that is named, or else the first that is not finished.
pub fn next(events: &[Event], named: Option<&str>, random: &mut impl Rng) -> Result<Plan> {
    let (event, contest, progress) = first_unfinished(events, named)?;
    plan(events, event, contest, progress, random)
}

/// Takes back an untouched round, and does what `next` would do without it.
pub fn next_again(events: &[Event], named: Option<&str>, random: &mut impl Rng) -> Result<Plan> {
    let (event, contest, _) = first_unfinished(events, named)?;
    let name = &events[event].name;
    let Some((latest, earlier)) = contest.rounds.split_last() else {
        return Err(Error::refused(format!("{name} has not been dealt yet."))
            .typing_hint("Leave out --again, or name the event to deal again."));
    };
    if !latest.is_untouched() {
        let round = contest.rounds.len();
        let message = format!("Round {round} of {name} has begun, so it cannot be dealt again.");
        return Err(
            Error::refused(message).hint(Advice::step("olympics", "to see what is left to play"))
        );
    }
    let progress = Progress::after(contest, earlier);
    Ok(Plan {
        take_back: Some(sessions_to_delete(latest)),
        ..plan(events, event, contest, progress, random)?
    })
}

fn sessions_to_delete(round: &Round) -> Vec<SessionId> {
    let sittings = round.sittings();
    sittings
        .filter(|sitting| sitting.status != SessionStatus::Deleted)
        .map(|sitting| sitting.session)
        .collect()
}

fn first_unfinished<'a>(
    events: &'a [Event],
    named: Option<&str>,
) -> Result<(usize, &'a Contest, Progress)> {
    let contests = contests(events, named)?;
    for &(event, contest) in &contests {
        let progress = Progress::of(contest);
        if progress.stage != Stage::Finished {
            return Ok((event, contest, progress));
        }
    }
    Err(nothing_unfinished(events, &contests))
}

fn plan(
    events: &[Event],
    event: usize,
    contest: &Contest,
    mut progress: Progress,
    random: &mut impl Rng,
) -> Result<Plan> {
    let mut walkovers = Vec::new();
    let mut replays = Vec::new();
    if let Some(latest) = progress.rounds.last_mut() {
        walkovers = latest.settle(&progress.playing);
        replays = replays_of(latest, &progress.playing);
        let starts = Starts::of(&contest.rounds[..progress.rounds.len()]);
        for replay in &mut replays {
            starts.seat_first(&mut replay.children);
        }
    }
    let step = match progress.stage {
        Stage::Playing(open) => return Err(still_playing(&events[event].name, &open)),
        Stage::ToReplay => Step::Replays(replays),
        Stage::ToDeal(children) => {
            Step::NewRound(deal_round(contest, &progress.rounds, children, random))
        }
        Stage::Finished => Step::Finished,
    };
    Ok(Plan { event, take_back: None, walkovers, step })
}

fn replays_of(round: &RoundStanding, playing: &HashSet<EntrantId>) -> Vec<Replay> {
    let tables = round.tables.iter().enumerate();
    tables
        .filter(|(_, table)| table.verdict == Verdict::Undecided)
        .map(|(position, table)| Replay { table: position, children: table.among(playing) })
        .collect()
}

fn still_playing(name: &str, open: &[OpenTable]) -> Error {
    let numbers = text::numbered("table", open.iter().map(|table| table.number));
    Error::refused(format!("{name} is still being played, at {numbers}.")).hint(
        Advice::step("results", "to record them").or("olympics", "to see what else you can do"),
    )
}
