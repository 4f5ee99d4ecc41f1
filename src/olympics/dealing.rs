//! Dealing one round of an event.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use rand::Rng;
use rand::seq::SliceRandom;

use super::medals::groups_at_entry;
use super::mixing::Meetings;
use super::round::RoundStanding;
use super::round_robin::RoundRobin;
use super::seating::{Deal, cut};
use super::stored::{Contest, EntrantId, Format, Group};

/// `so_far` stands for the first of the contest's rounds, and any after those are ignored.
pub(super) fn deal_round(
    contest: &Contest,
    so_far: &[RoundStanding],
    mut children: Vec<EntrantId>,
    random: &mut impl Rng,
) -> Deal {
    children.shuffle(random);
    let sizes = contest.shape.table_sizes(children.len(), contest.size);
    let mut deal = match contest.format {
        Format::League { rounds } => league(contest, rounds, so_far, children, &sizes, random),
        Format::Knockout => knockout(contest, so_far, children, &sizes, random),
    };
    for table in &mut deal.tables {
        table.shuffle(random);
    }
    deal
}

fn league(
    contest: &Contest,
    rounds: usize,
    so_far: &[RoundStanding],
    mut children: Vec<EntrantId>,
    sizes: &[usize],
    random: &mut impl Rng,
) -> Deal {
    let meetings = Meetings::of(so_far);
    if let Some(round_robin) = RoundRobin::of(&contest.rounds[..so_far.len()], &children) {
        return round_robin.deal(so_far.len(), rounds, &meetings);
    }
    // Of those who have had fewest byes, a late arrival is the last to sit out.
    let byes = byes_had(so_far);
    let sitting_out = take_byes(&mut children, sizes, |child| {
        (byes.get(&child), Reverse(meetings.tables_sat_at(child)))
    });
    let mut deal = cut(children, sizes);
    deal.byes = sitting_out;
    meetings.mix(&mut deal.tables, random);
    deal
}

fn knockout(
    contest: &Contest,
    so_far: &[RoundStanding],
    mut children: Vec<EntrantId>,
    sizes: &[usize],
    random: &mut impl Rng,
) -> Deal {
    let groups = groups_at_entry(contest);
    let mut crowded = HashMap::new();
    for cabin in by_group(&children, &groups) {
        let is_crowded = cabin.len() > sizes.len();
        crowded.extend(cabin.into_iter().map(|child| (child, is_crowded)));
    }
    // A bye is best spent on a group that has more children than there are tables.
    let byes = byes_had(so_far);
    let sitting_out = take_byes(&mut children, sizes, |child| {
        (byes.get(&child), Reverse(crowded.get(&child)))
    });

    // Going round the tables a group at a time gives each table its share of every group.
    let mut cabins = by_group(&children, &groups);
    cabins.shuffle(random);
    let mut tables = vec![Vec::new(); sizes.len()];
    for (turn, child) in cabins.into_iter().flatten().enumerate() {
        tables[turn % sizes.len()].push(child);
    }
    Deal {
        tables,
        byes: sitting_out,
    }
}

/// Takes out those for whom there is no seat, lowest `order` first.
fn take_byes<Order: Ord>(
    children: &mut Vec<EntrantId>,
    sizes: &[usize],
    order: impl Fn(EntrantId) -> Order,
) -> Vec<EntrantId> {
    let seats: usize = sizes.iter().sum();
    let mut byes = Vec::new();
    while children.len() > seats
        && let Some(first) = (0..children.len()).min_by_key(|&at| order(children[at]))
    {
        byes.push(children.swap_remove(first));
    }
    byes
}

/// A child with no group is a group of one.
fn by_group(children: &[EntrantId], groups: &HashMap<EntrantId, &Group>) -> Vec<Vec<EntrantId>> {
    let mut cabins: BTreeMap<&str, Vec<EntrantId>> = BTreeMap::new();
    let mut alone = Vec::new();
    for &child in children {
        match groups.get(&child) {
            Some(group) => cabins.entry(group.key()).or_default().push(child),
            None => alone.push(vec![child]),
        }
    }
    cabins.into_values().chain(alone).collect()
}

fn byes_had(rounds: &[RoundStanding]) -> HashMap<EntrantId, usize> {
    let mut byes = HashMap::new();
    for &child in rounds.iter().flat_map(|round| &round.byes) {
        *byes.entry(child).or_default() += 1;
    }
    byes
}
