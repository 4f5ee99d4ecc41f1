//! Statistics by cabin and by week.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::stats::better_first;
use crate::app::{App, TypedFilter};
use crate::clock::Day;
use crate::error::Result;
use crate::ids::{CamperId, SessionId};
use crate::names;
use crate::store::Tally;
use crate::ui::Ui;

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

pub struct Week {
    pub monday: Day,
    pub sessions: usize,
    pub campers: usize,
}

#[derive(Default)]
struct GroupSoFar {
    /// As it was first spelt.
    name: String,
    campers: HashSet<CamperId>,
    tally: Tally,
}

impl App {
    pub fn standings_by_group(
        &mut self,
        ui: &Ui,
        criteria: &TypedFilter,
    ) -> Result<GroupStandings> {
        // Each spelling is folded once, rather than once for every seat.
        let mut spellings: HashMap<String, usize> = HashMap::new();
        let mut groups: Vec<GroupSoFar> = Vec::new();
        let mut by_key: HashMap<String, usize> = HashMap::new();
        let mut ungrouped = 0;
        self.store.read(|tx| {
            criteria.each_seat(tx, ui, |session, seat| {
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

    /// The weeks in which a game was finished, oldest first.
    pub fn weeks(&mut self, ui: &Ui, criteria: &TypedFilter) -> Result<Vec<Week>> {
        let mut weeks: BTreeMap<Day, (HashSet<SessionId>, HashSet<CamperId>)> = BTreeMap::new();
        self.store.read(|tx| {
            criteria.each_seat(tx, ui, |session, seat| {
                if let Some(day) = session.day {
                    let (sessions, campers) = weeks.entry(day.monday()).or_default();
                    sessions.insert(session.id);
                    campers.extend(seat.camper);
                }
            })
        })?;
        let week = |(monday, (sessions, campers)): (Day, (HashSet<_>, HashSet<_>))| Week {
            monday,
            sessions: sessions.len(),
            campers: campers.len(),
        };
        Ok(weeks.into_iter().map(week).collect())
    }
}
