//! Where everything stands, and what to do next.

use std::collections::HashSet;

use super::knockout::{self, Correction, StandIn};
use super::league::{self, Points};
use super::medals::{CamperRow, GroupRow, MedalTable, Podium};
use super::round::{OpenTable, RoundStanding, Verdict};
use super::stored::{Contest, EntrantId, Event, EventKind, Format, Round};

#[derive(Clone, Debug)]
pub struct Standings {
    /// One for each event, in the same order.
    pub events: Vec<EventStanding>,
    pub groups: Vec<GroupRow>,
    /// Everyone who entered or was given an award.
    pub campers: Vec<CamperRow>,
    pub next_up: NextUp,
}

/// What to type next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextUp {
    /// There are no events: `olympics add`.
    AddEvent,
    /// The first event that is not finished. Its [`Stage`] says what it needs.
    CarryOn {
        event: usize,
    },
    AllFinished,
}

#[derive(Clone, Debug)]
pub struct EventStanding {
    pub stage: Stage,
    pub rounds: Vec<RoundStanding>,
    /// Empty but for a league of a game that has a winner.
    pub points: Vec<Points>,
    /// Empty until it is finished.
    pub podium: Podium,
    pub corrections: Vec<Correction>,
    pub stand_ins: Vec<StandIn>,
    /// Whether the medals come from a knockout, be it the event or its final.
    pub is_won_by_knockout: bool,
    /// Whether the latest round is untouched, so that `next --again` may take it back.
    pub can_deal_again: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    /// These tables must be finished or abandoned.
    Playing(Vec<OpenTable>),
    /// `next` opens the undecided tables again.
    ToReplay,
    /// `next` deals these children a new round.
    ToDeal(Vec<EntrantId>),
    Finished,
}

pub fn standings(events: &[Event]) -> Standings {
    let standings: Vec<EventStanding> = events.iter().map(EventStanding::of).collect();
    let mut table = MedalTable::default();
    for (event, standing) in events.iter().zip(&standings) {
        table.add(event, &standing.podium);
    }
    let next_up = match standings.iter().position(|event| !event.is_finished()) {
        Some(event) => NextUp::CarryOn { event },
        None if events.is_empty() => NextUp::AddEvent,
        None => NextUp::AllFinished,
    };
    Standings { groups: table.groups(), campers: table.campers(), events: standings, next_up }
}

pub fn is_finished(contest: &Contest) -> bool {
    Progress::of(contest).stage == Stage::Finished
}

impl EventStanding {
    pub fn is_finished(&self) -> bool {
        self.stage == Stage::Finished
    }

    fn of(event: &Event) -> EventStanding {
        match &event.kind {
            EventKind::Contest(contest) => EventStanding::of_contest(contest),
            EventKind::Award(award) => EventStanding {
                stage: Stage::Finished,
                rounds: Vec::new(),
                points: Vec::new(),
                podium: Podium::of_award(award),
                corrections: Vec::new(),
                stand_ins: Vec::new(),
                is_won_by_knockout: false,
                can_deal_again: false,
            },
        }
    }

    fn of_contest(contest: &Contest) -> EventStanding {
        let progress = Progress::of(contest);
        let stage = progress.stage;
        let rounds = progress.rounds;
        let is_finished = stage == Stage::Finished;
        let has_points = contest.shape.has_winner && contest.format != Format::Knockout;
        let points = if has_points { league::points(contest, &rounds) } else { Vec::new() };
        let has_knocked_out =
            |round: &RoundStanding| round.is_knockout && round.has(Verdict::Decided);
        let is_won_by_knockout = contest.end.is_none() && rounds.iter().any(has_knocked_out);
        let gives_medals = contest.shape.has_winner && is_finished;
        let podium = if gives_medals && is_won_by_knockout {
            Podium::of_contest(contest, knockout::medalists(&contest.rounds, &rounds))
        } else if gives_medals && has_points {
            Podium::of_contest(contest, league::medalists(&points, &rounds))
        } else {
            Podium::default()
        };
        EventStanding {
            corrections: match contest.end {
                None => knockout::corrections(&rounds, &progress.playing),
                Some(_) => Vec::new(),
            },
            stand_ins: knockout::stand_ins(&rounds, &progress.playing),
            is_won_by_knockout,
            stage,
            rounds,
            points,
            podium,
            can_deal_again: !is_finished && contest.rounds.last().is_some_and(Round::is_untouched),
        }
    }
}

/// How far a contest has got, short of its points and medals.
pub(super) struct Progress {
    pub stage: Stage,
    pub rounds: Vec<RoundStanding>,
    pub playing: HashSet<EntrantId>,
}

impl Progress {
    pub(super) fn of(contest: &Contest) -> Progress {
        Progress::after(contest, &contest.rounds)
    }

    /// As if only these rounds had been dealt.
    pub(super) fn after(contest: &Contest, dealt: &[Round]) -> Progress {
        let playing: HashSet<EntrantId> = contest.playing().into_iter().collect();
        let mut rounds = Vec::new();
        for (position, round) in dealt.iter().enumerate() {
            let mut standing = RoundStanding::of(round, contest, contest.is_knockout_in(position));
            standing.counts = contest.end.is_none_or(|end| position < end.rounds_counted);
            if standing.is_knockout {
                standing.through = match dealt.get(position + 1) {
                    Some(next) => next.children().collect(),
                    None if contest.end.is_some() => HashSet::new(),
                    None => knockout::through(&standing, &playing),
                };
            }
            rounds.push(standing);
        }
        let stage = if contest.end.is_some() {
            Stage::Finished
        } else {
            stage_after(&mut rounds, contest, &playing)
        };
        Progress { stage, rounds, playing }
    }
}

/// A table with fewer than two left is given up by `next`. When that would finish the event there
/// is no `next` to wait for, and it is given up here.
fn stage_after(
    rounds: &mut [RoundStanding],
    contest: &Contest,
    playing: &HashSet<EntrantId>,
) -> Stage {
    let dealt = rounds.len();
    let mut to_deal = contest.playing();
    let Some(latest) = rounds.last_mut() else {
        return deal_or_finish(to_deal);
    };
    if latest.has(Verdict::Open) {
        return Stage::Playing(latest.open_tables(playing));
    }
    let mut settled = latest.clone();
    settled.settle(playing);
    if settled.has(Verdict::Undecided) {
        return Stage::ToReplay;
    }
    if settled.is_knockout {
        settled.through = knockout::through(&settled, playing);
        to_deal.retain(|child| settled.through.contains(child));
    }
    let unsettled = std::mem::replace(latest, settled);
    match contest.format {
        Format::League { rounds: league } if dealt == league && contest.is_knockout_in(dealt) => {
            to_deal = league::leaders(contest, rounds, playing)
        }
        Format::League { rounds: league } if dealt == league => to_deal.clear(),
        _ => {}
    }
    let stage = deal_or_finish(to_deal);
    if stage != Stage::Finished {
        rounds[dealt - 1] = unsettled;
    }
    stage
}

fn deal_or_finish(children: Vec<EntrantId>) -> Stage {
    if children.len() < 2 {
        return Stage::Finished;
    }
    Stage::ToDeal(children)
}
