//! Dealing one round of an event.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use rand::Rng;
use rand::seq::SliceRandom;

use super::medals::groups_at_entry;
use super::mixing::Meetings;
use super::round::RoundStanding;
use super::round_robin::RoundRobin;
use super::seating::{Deal, cut};
use super::starts::Starts;
use super::stored::{Contest, EntrantId, Group, Round, Sitting};

/// `so_far` stands for the first of the contest's rounds, and any after those are ignored.
pub(super) fn deal_round(
    contest: &Contest,
    so_far: &[RoundStanding],
    mut children: Vec<EntrantId>,
    random: &mut impl Rng,
) -> Deal {
    children.shuffle(random);
    let dealt = &contest.rounds[..so_far.len()];
    let starts = Starts::of(dealt);
    let mut deal = if contest.is_knockout_in(dealt.len()) {
        knockout(contest, so_far, children, random)
    } else if let Some(round_robin) = RoundRobin::of(dealt, &children) {
        return round_robin.deal(dealt.len(), &starts);
    } else {
        league(contest, so_far, children, random)
    };
    for table in &mut deal.tables {
        table.shuffle(random);
        starts.seat_first(table);
    }
    deal
}

fn league(
    contest: &Contest,
    so_far: &[RoundStanding],
    mut children: Vec<EntrantId>,
    random: &mut impl Rng,
) -> Deal {
    let meetings = Meetings::of(so_far);
    let sizes = contest.shape.table_sizes(children.len(), contest.size);
    // Of those who have had fewest byes, a late arrival is the last to sit out.
    let byes = counted(so_far.iter().flat_map(|round| round.byes.iter().copied()));
    let sitting_out = take_byes(&mut children, &sizes, |child| {
        (byes(child), Reverse(meetings.tables_sat_at(child)))
    });
    // The smaller tables come last, and are easier to win.
    let dealt = &contest.rounds[..so_far.len()];
    let small_turns = counted(dealt.iter().flat_map(at_smaller_tables));
    children.shuffle(random);
    if sizes.first() != sizes.last() {
        children.sort_by_key(|&child| Reverse(small_turns(child)));
    }
    let mut deal = cut(children, &sizes);
    deal.byes = sitting_out;
    meetings.mix(&mut deal.tables, small_turns, random);
    deal
}

fn at_smaller_tables(round: &Round) -> impl Iterator<Item = EntrantId> {
    let tables = || round.tables.iter().map(|table| &table.first);
    let largest = tables().map(|table| table.seats.len()).max();
    tables().filter(move |table| Some(table.seats.len()) < largest).flat_map(Sitting::children)
}

fn knockout(
    contest: &Contest,
    so_far: &[RoundStanding],
    mut children: Vec<EntrantId>,
    random: &mut impl Rng,
) -> Deal {
    let groups = groups_at_entry(contest);
    let mut sizes = contest.shape.table_sizes(children.len(), contest.size);
    if contest.shape.exact {
        // Just enough tables to leave a power of two, so that no later round needs a bye.
        sizes.truncate(children.len() - children.len().next_power_of_two() / 2);
    }
    let earlier = so_far.iter().filter(|round| round.is_knockout);
    let byes = counted(earlier.flat_map(|round| round.byes.iter().copied()));
    children.sort_by_key(|&child| Reverse(byes(child)));
    // A bye is best spent on those of a group for whom there is no table of their own.
    let cabins = by_group(&children, &groups).into_iter();
    let spare: HashSet<EntrantId> =
        cabins.flat_map(|cabin| cabin.into_iter().skip(sizes.len())).collect();
    let byes = take_byes(&mut children, &sizes, |child| (byes(child), !spare.contains(&child)));
    // Going round the tables a group at a time gives each table its share of every group.
    let mut cabins = by_group(&children, &groups);
    cabins.shuffle(random);
    let mut tables = vec![Vec::new(); sizes.len()];
    for (turn, child) in cabins.into_iter().flatten().enumerate() {
        tables[turn % sizes.len()].push(child);
    }
    Deal { tables, byes }
}

/// Takes out those for whom there is no seat, lowest `order` first.
fn take_byes<Order: Ord>(
    children: &mut Vec<EntrantId>,
    sizes: &[usize],
    order: impl Fn(EntrantId) -> Order,
) -> Vec<EntrantId> {
    let sitting_out = children.len().saturating_sub(sizes.iter().sum());
    children.sort_by_cached_key(|&child| order(child));
    children.drain(..sitting_out).collect()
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

/// Says how often a child is among these.
fn counted(children: impl Iterator<Item = EntrantId>) -> impl Fn(EntrantId) -> usize {
    let mut counts: HashMap<EntrantId, usize> = HashMap::new();
    children.for_each(|child| *counts.entry(child).or_default() += 1);
    move |child| counts.get(&child).copied().unwrap_or(0)
}
