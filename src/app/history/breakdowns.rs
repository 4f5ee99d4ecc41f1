//! Statistics by cabin, and by week or day.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::stats::better_first;
use crate::app::{App, Selection};
use crate::clock::Day;
use crate::error::Result;
use crate::ids::{CamperId, SessionId};
use crate::names;
use crate::store::Tally;

/// The seats that a group's children took while they were in it.
pub struct GroupStanding {
    pub group: String,
    pub campers: usize,
    pub tally: Tally,
}

pub struct GroupStandings {
    /// Best first.
    pub groups: Vec<GroupStanding>,
    /// The seats of children who had no group.
    pub ungrouped: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Interval {
    Day,
    Week,
}

/// What was played in one day or one week.
pub struct IntervalTotals {
    /// A week begins on Monday.
    pub first_day: Day,
    pub sessions: usize,
    pub campers: usize,
    /// Of every seat that was taken.
    pub tally: Tally,
}

#[derive(Default)]
struct IntervalSoFar {
    sessions: HashSet<SessionId>,
    campers: HashSet<CamperId>,
    tally: Tally,
}

#[derive(Default)]
struct GroupSoFar {
    /// As it was first spelled.
    name: String,
    campers: HashSet<CamperId>,
    tally: Tally,
}

impl App {
    pub fn standings_by_group(&mut self, selection: &Selection) -> Result<GroupStandings> {
        // Each spelling is folded once, rather than once for every seat.
        let mut spellings: HashMap<String, usize> = HashMap::new();
        let mut groups: Vec<GroupSoFar> = Vec::new();
        let mut by_key: HashMap<String, usize> = HashMap::new();
        let mut ungrouped = 0;
        self.store.read(|tx| {
            selection.each_seat(tx, |session, seat| {
                let Some(group) = seat.group else {
                    ungrouped += 1;
                    return;
                };
                if !spellings.contains_key(group) {
                    let place = *by_key.entry(names::key(group)).or_insert(groups.len());
                    if place == groups.len() {
                        groups.push(GroupSoFar { name: group.to_owned(), ..GroupSoFar::default() });
                    }
                    spellings.insert(group.to_owned(), place);
                }
                let GroupSoFar { campers, tally, .. } = &mut groups[spellings[group]];
                campers.extend(seat.camper);
                tally.count(session.has_winner(), seat.won, session.day);
            })
        })?;
        let standing = |group: GroupSoFar| GroupStanding {
            group: group.name,
            campers: group.campers.len(),
            tally: group.tally,
        };
        let mut groups: Vec<GroupStanding> = groups.into_iter().map(standing).collect();
        groups.sort_by_cached_key(|standing| names::sort_key(&standing.group));
        groups.sort_by(|one, other| better_first(&one.tally, &other.tally));
        Ok(GroupStandings { groups, ungrouped })
    }

    /// The days or weeks in which a game was finished, oldest first.
    pub fn totals_by(
        &mut self,
        interval: Interval,
        selection: &Selection,
    ) -> Result<Vec<IntervalTotals>> {
        let mut all: BTreeMap<Day, IntervalSoFar> = BTreeMap::new();
        self.store.read(|tx| {
            selection.each_seat(tx, |session, seat| {
                let Some(day) = session.day else { return };
                let first_day = if interval == Interval::Week { day.monday() } else { day };
                let so_far = all.entry(first_day).or_default();
                so_far.sessions.insert(session.id);
                so_far.campers.extend(seat.camper);
                so_far.tally.count(session.has_winner(), seat.won, session.day);
            })
        })?;
        let totals = |(first_day, so_far): (Day, IntervalSoFar)| IntervalTotals {
            first_day,
            sessions: so_far.sessions.len(),
            campers: so_far.campers.len(),
            tally: so_far.tally,
        };
        Ok(all.into_iter().map(totals).collect())
    }
}
