//! One event's medals, and the medal table.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use super::stored::{Award, Contest, EntrantId, Event, EventKind, Group, Medal, Winner};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Podium {
    /// Gold first.
    pub medals: Vec<(Medal, Winner)>,
    /// The best medal that is not given, and why.
    pub withheld: Option<(Medal, Withheld)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Withheld {
    /// This many children are level for it.
    TooMany(usize),
    /// Those next in line lost at tables of which only the winner is known, or did not play their
    /// last round.
    NoPlaces,
    NobodyLeft,
}

/// The children who have each medal, gold first, and why there are no more.
pub(super) type Steps = (Vec<Vec<EntrantId>>, Withheld);

impl Podium {
    pub fn winners(&self, medal: Medal) -> impl Iterator<Item = &Winner> {
        let medals = self.medals.iter();
        medals.filter(move |(won, _)| *won == medal).map(|(_, winner)| winner)
    }

    pub(super) fn of_contest(contest: &Contest, (steps, why): Steps) -> Podium {
        let withheld = Medal::ALL.get(steps.len()).map(|&medal| (medal, why));
        let groups = groups_at_entry(contest);
        let mut medals = Vec::new();
        for (medal, children) in Medal::ALL.into_iter().zip(steps) {
            for child in children {
                let group = groups.get(&child).copied().cloned();
                medals.push((medal, Winner::Entrant(child, group)));
            }
        }
        Podium { medals, withheld }
    }

    /// Two winners who turn out to be one child keep the better medal.
    pub(super) fn of_award(award: &Award) -> Podium {
        let mut best_first: Vec<_> = award.medals.iter().collect();
        best_first.sort_by_key(|(medal, _)| *medal);
        let mut seen = HashSet::new();
        best_first.retain(|&(_, winner)| seen.insert(winner.identity()));
        Podium { medals: best_first.into_iter().cloned().collect(), withheld: None }
    }
}

pub(super) fn groups_at_entry(contest: &Contest) -> HashMap<EntrantId, &Group> {
    let mut groups = HashMap::new();
    for entrant in &contest.entrants {
        if let Some(group) = &entrant.group {
            groups.entry(entrant.child).or_insert(group);
        }
    }
    groups
}

/// The children with the three lowest marks, a list for each mark.
pub(super) fn best_three<Mark: Ord + Copy>(
    mut marks: Vec<(EntrantId, Mark)>,
) -> Vec<Vec<EntrantId>> {
    marks.sort_by_key(|&(_, mark)| mark);
    marks
        .chunk_by(|(_, one), (_, other)| one == other)
        .take(Medal::ALL.len())
        .map(|level| level.iter().map(|&(child, _)| child).collect())
        .collect()
}

/// The greater is the better: by gold, then silver, then bronze.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
pub struct Tally {
    pub gold: usize,
    pub silver: usize,
    pub bronze: usize,
}

impl Tally {
    pub fn best_first(self) -> [usize; 3] {
        [self.gold, self.silver, self.bronze]
    }

    pub fn total(self) -> usize {
        self.gold + self.silver + self.bronze
    }

    fn add(&mut self, medal: Option<Medal>) {
        match medal {
            Some(Medal::Gold) => self.gold += 1,
            Some(Medal::Silver) => self.silver += 1,
            Some(Medal::Bronze) => self.bronze += 1,
            None => {}
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct GroupRow {
    pub group: Group,
    pub tally: Tally,
    /// How many of its children took part.
    pub campers: usize,
    /// Whether it has the most medals for each child, where the groups differ much in size.
    pub is_best_for_its_size: bool,
    /// Shared by those who are level.
    pub rank: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CamperRow {
    pub child: EntrantId,
    /// Their group in the last event that gives them one.
    pub group: Option<Group>,
    pub tally: Tally,
    /// Each with its event's name, gold first.
    pub medals: Vec<(Medal, String)>,
    /// Shared by those who are level.
    pub rank: usize,
}

#[derive(Default)]
pub(super) struct MedalTable<'a> {
    groups: BTreeMap<&'a str, (&'a Group, Tally)>,
    campers: HashMap<EntrantId, (Option<&'a Group>, Tally)>,
    members: HashMap<&'a str, HashSet<EntrantId>>,
    in_order_entered: Vec<EntrantId>,
    won: HashMap<EntrantId, Vec<(Medal, String)>>,
}

impl<'a> MedalTable<'a> {
    pub(super) fn add(&mut self, event: &'a Event, podium: &'a Podium) {
        if let EventKind::Contest(contest) = &event.kind {
            for entrant in &contest.entrants {
                self.count_child(entrant.child, entrant.group.as_ref(), None);
            }
        }
        for (medal, winner) in &podium.medals {
            match winner {
                Winner::Entrant(child, group) => {
                    self.count_child(*child, group.as_ref(), Some(*medal));
                    let won = self.won.entry(*child).or_default();
                    won.push((*medal, event.name.clone()));
                    won.sort_by_key(|&(medal, _)| medal);
                }
                Winner::Group(group) => self.count_group(group, Some(*medal)),
            }
        }
    }

    fn count_child(&mut self, child: EntrantId, group: Option<&'a Group>, medal: Option<Medal>) {
        if !self.campers.contains_key(&child) {
            self.in_order_entered.push(child);
        }
        let (shown_group, tally) = self.campers.entry(child).or_default();
        tally.add(medal);
        if let Some(group) = group {
            *shown_group = Some(group);
            self.members.entry(group.key()).or_default().insert(child);
            self.count_group(group, medal);
        }
    }

    fn count_group(&mut self, group: &'a Group, medal: Option<Medal>) {
        let (_, tally) = self.groups.entry(group.key()).or_insert((group, Tally::default()));
        tally.add(medal);
    }

    /// Best first, and then by name.
    pub(super) fn groups(&self) -> Vec<GroupRow> {
        let row = |(group, tally, rank): (&Group, _, _)| GroupRow {
            group: group.clone(),
            tally,
            rank,
            campers: self.members.get(group.key()).map_or(0, HashSet::len),
            is_best_for_its_size: false,
        };
        let mut rows: Vec<_> = ranked(self.groups.values().copied()).map(row).collect();
        let best: Vec<bool> = rows.iter().map(|row| is_best_for_its_size(row, &rows)).collect();
        for (row, is_best) in rows.iter_mut().zip(best) {
            row.is_best_for_its_size = is_best;
        }
        rows
    }

    /// Best first, and then in the order entered.
    pub(super) fn campers(&self) -> Vec<CamperRow> {
        let tallies = self.in_order_entered.iter().map(|&child| {
            let (group, tally) = self.campers[&child];
            ((child, group.cloned()), tally)
        });
        let row = |((child, group), tally, rank)| CamperRow {
            child,
            group,
            tally,
            medals: self.won.get(&child).cloned().unwrap_or_default(),
            rank,
        };
        ranked(tallies).map(row).collect()
    }
}

/// Whether no group has more medals for each child. That is only worth saying if the largest group
/// is over a quarter larger than the smallest.
fn is_best_for_its_size(row: &GroupRow, all: &[GroupRow]) -> bool {
    let groups = || all.iter().filter(|group| group.campers > 0);
    let smallest = groups().map(|group| group.campers).min().unwrap_or_default();
    let differ_much = groups().any(|group| 4 * group.campers > 5 * smallest);
    let won = row.tally.total();
    let is_no_better = |other: &GroupRow| other.tally.total() * row.campers <= won * other.campers;
    differ_much && row.campers > 0 && won > 0 && groups().all(is_no_better)
}

/// Sorts best first, keeping the order of those who are level, and adds each one's rank.
pub(super) fn ranked<T, Score: Ord + Copy>(
    rows: impl Iterator<Item = (T, Score)>,
) -> impl Iterator<Item = (T, Score, usize)> {
    let mut rows: Vec<_> = rows.collect();
    rows.sort_by_key(|&(_, score)| Reverse(score));
    let mut rank = 0;
    let mut score_above = None;
    rows.into_iter().zip(1..).map(move |((who, score), line)| {
        if score_above != Some(score) {
            rank = line;
            score_above = Some(score);
        }
        (who, score, rank)
    })
}
