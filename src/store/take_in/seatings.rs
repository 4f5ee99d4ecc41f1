//! Two laptops that have different children in the same seats.
//!
//! A table's seats are one fact, but a swap changes one seat at each of two tables. Taking the later
//! fact for each table could seat a child twice, or undo half of another swap. So the seats that
//! differ are gathered into exchanges, and each exchange is decided as a whole.

use std::collections::{BTreeMap, BTreeSet};

use super::holdings::Holdings;
use super::source::Whose;
use crate::error::Result;
use crate::games::Slot;
use crate::ids::Uid;
use crate::store::decisions::changes::Describer;
use crate::store::facts::{self, Fact, Field, Key, Seated, Stamp, fields};
use crate::store::tables::stand_ins::StandIns;
use crate::store::tx::Tx;
use crate::text;

/// One file, and the changes in it that the other has not heard of.
#[derive(Clone, Copy)]
pub(super) struct Laptop<'a> {
    pub file: &'a Holdings,
    pub changes: &'a BTreeMap<Key, Fact>,
}

/// Seats between which the same children have moved: two for a swap, or one for a substitute.
#[derive(Clone)]
pub struct Exchange {
    /// `None` for a game that was not dealt.
    deal: Option<Uid>,
    /// It is never empty.
    seats: Vec<DisputedSeat>,
    /// The file whose children have the seats, unless the counselor chooses the other.
    pub standing: Whose,
}

/// A seat in which the two files have different children.
#[derive(Clone)]
struct DisputedSeat {
    session: Uid,
    /// From 1.
    table: usize,
    slot: Slot,
    ours: Seated,
    theirs: Seated,
}

impl Laptop<'_> {
    fn has_reseated(self, session: &Uid) -> bool {
        self.changes.contains_key(&fields::SEATS.of(session).0)
    }

    fn has_begun(self, session: &Uid) -> bool {
        self.file.sessions.get(session).is_some_and(|session| session.has_entries)
    }

    /// Whether only this laptop has entries there. Typing them said that its children played.
    fn alone_has_played(self, other: Laptop, session: &Uid) -> bool {
        self.has_begun(session) && !other.has_begun(session)
    }

    /// Each child is given by the id that shows, so that two ids of one child are the same.
    fn seats(self, session: &Uid, stand_ins: &StandIns) -> Result<Vec<Seated>> {
        let key = fields::SEATS.of(session).0;
        let Some(fact) = self.file.facts.get(&key) else { return Ok(Vec::new()) };
        let mut seats: Vec<Seated> = facts::read(&fact.parsed(&key)?.value)?;
        for child in seats.iter_mut().filter_map(|seat| seat.child.as_mut()) {
            *child = stand_ins.of(child).clone();
        }
        Ok(seats)
    }

    fn last_reseated(self, sessions: &BTreeSet<&Uid>) -> Option<Stamp> {
        let seats = |session: &&Uid| self.file.facts.get(&fields::SEATS.of(session).0);
        sessions.iter().filter_map(seats).map(|fact| fact.stamp).max()
    }
}

impl DisputedSeat {
    fn shares_a_child_with(&self, other: &DisputedSeat) -> bool {
        let others = [&other.ours.child, &other.theirs.child];
        [&self.ours.child, &self.theirs.child]
            .iter()
            .any(|child| child.is_some() && others.contains(child))
    }
}

fn seats_that_differ(
    tables: &[(usize, Uid)],
    ours: Laptop,
    theirs: Laptop,
    stand_ins: &StandIns,
) -> Result<Vec<DisputedSeat>> {
    let mut seats = Vec::new();
    for (table, session) in tables {
        let both =
            ours.seats(session, stand_ins)?.into_iter().zip(theirs.seats(session, stand_ins)?);
        for (slot, (ours, theirs)) in both.enumerate() {
            if ours.child != theirs.child {
                seats.push(DisputedSeat {
                    session: session.clone(),
                    table: *table,
                    slot: Slot(slot),
                    ours,
                    theirs,
                });
            }
        }
    }
    Ok(seats)
}

/// Gathers the seats that have a child in common.
fn gathered(mut seats: Vec<DisputedSeat>) -> Vec<Vec<DisputedSeat>> {
    let mut groups = Vec::new();
    while !seats.is_empty() {
        let mut group = vec![seats.remove(0)];
        while let Some(next) =
            seats.iter().position(|seat| group.iter().any(|other| seat.shares_a_child_with(other)))
        {
            group.push(seats.remove(next));
        }
        group.sort_by_key(|seat| (seat.table, seat.slot.0));
        groups.push(group);
    }
    groups
}

fn sessions_of(seats: &[DisputedSeat]) -> BTreeSet<&Uid> {
    seats.iter().map(|seat| &seat.session).collect()
}

/// Whether `one` made this exchange, and `other` has nothing to say against it.
fn is_only_the_work_of(one: Laptop, other: Laptop, seats: &[DisputedSeat]) -> bool {
    let sessions = sessions_of(seats);
    let ours: BTreeSet<_> = seats.iter().map(|seat| &seat.ours.child).collect();
    let theirs: BTreeSet<_> = seats.iter().map(|seat| &seat.theirs.child).collect();
    let is_a_swap = sessions.len() > 1 && ours == theirs;
    // A swap changes two tables, so a change to just one of them was to some other seat.
    let may_have_changed = usize::from(is_a_swap);
    sessions.iter().all(|session| one.has_reseated(session))
        && sessions.iter().filter(|session| other.has_reseated(session)).count() <= may_have_changed
        && !sessions.iter().any(|session| other.alone_has_played(one, session))
}

/// The file that has scores for these seats, so that they stay with the children for whom they
/// were typed. If both have or neither has, the later change.
fn likelier(ours: Laptop, theirs: Laptop, seats: &[DisputedSeat]) -> Whose {
    let sessions = sessions_of(seats);
    let case_for = |one: Laptop, other: Laptop| {
        let has_played = sessions.iter().any(|session| one.alone_has_played(other, session));
        (has_played, one.last_reseated(&sessions))
    };
    if case_for(ours, theirs) >= case_for(theirs, ours) { Whose::Ours } else { Whose::Theirs }
}

/// The sessions whose seats one laptop changed, while the other changed them too or played there.
fn contested<'a>(one: Laptop<'a>, other: Laptop<'a>) -> impl Iterator<Item = &'a Uid> {
    let reseated = one.changes.keys().filter(|key| key.field == Field::Seats);
    let sessions = reseated.map(|key| &key.subject);
    sessions
        .filter(move |session| other.has_reseated(session) || other.alone_has_played(one, session))
}

impl Tx<'_> {
    /// Decides each exchange in a contested deal, and gives those that only the counselor can be
    /// sure of.
    pub(super) fn settle_seatings(
        self,
        ours: Laptop,
        theirs: Laptop,
        stand_ins: &StandIns,
    ) -> Result<Vec<Exchange>> {
        let mut deals = BTreeMap::new();
        for session in contested(ours, theirs).chain(contested(theirs, ours)) {
            let deal = self.deal_of(session)?.map(|deal| deal.uid);
            let tables = self.numbered_tables(deal.as_ref(), session)?;
            deals.insert(tables, deal);
        }
        let mut in_doubt = Vec::new();
        for (tables, deal) in deals {
            for seats in gathered(seats_that_differ(&tables, ours, theirs, stand_ins)?) {
                let certain = if is_only_the_work_of(ours, theirs, &seats) {
                    Some(Whose::Ours)
                } else if is_only_the_work_of(theirs, ours, &seats) {
                    Some(Whose::Theirs)
                } else {
                    None
                };
                let standing = certain.unwrap_or_else(|| likelier(ours, theirs, &seats));
                let exchange = Exchange { deal: deal.clone(), seats, standing };
                exchange.seat_as_on(self, standing)?;
                if certain.is_none() {
                    in_doubt.push(exchange);
                }
            }
        }
        Ok(in_doubt)
    }

    /// A game that was not dealt is a table by itself.
    fn numbered_tables(self, deal: Option<&Uid>, session: &Uid) -> Result<Vec<(usize, Uid)>> {
        let Some(deal) = deal else { return Ok(vec![(1, session.clone())]) };
        let sittings = self.sittings(deal)?.into_iter();
        Ok(sittings.filter_map(|sitting| Some((sitting.table + 1, sitting.session?))).collect())
    }
}

pub(super) fn child_in_words(describer: &Describer, seat: &Seated) -> Result<String> {
    match &seat.child {
        Some(uid) => describer.subject(uid),
        None => Ok("a removed child".to_owned()),
    }
}

impl Exchange {
    /// Gives each seat to the child whom one file had there.
    pub(super) fn seat_as_on(&self, tx: Tx, file: Whose) -> Result<()> {
        for seat in &self.seats {
            let wanted = file.of(&seat.ours, &seat.theirs);
            let mut table: Vec<Seated> =
                tx.get(fields::SEATS.of(&seat.session))?.unwrap_or_default();
            match table.get_mut(seat.slot.0) {
                Some(seated) if seated.child != wanted.child => seated.clone_from(wanted),
                _ => continue,
            }
            let key = fields::SEATS.of(&seat.session).0;
            tx.outside_any_operation(|tx| tx.decide_again(key, serde_json::json!(table)))?;
            if let Some(id) = tx.session_with_uid(&seat.session)? {
                tx.settle_session(id)?;
            }
        }
        Ok(())
    }

    /// "who sat where in round 1 of Pig". `None` if the game has gone.
    pub(super) fn about(&self, tx: Tx, describer: &Describer) -> Result<Option<String>> {
        let Some(id) = tx.session_with_uid(&self.seats[0].session)? else { return Ok(None) };
        let Some(game) = tx.listing(id)? else { return Ok(None) };
        Ok(Some(match &self.deal {
            Some(deal) => format!("who sat where in {}", describer.subject(deal)?),
            None => format!("who played in {}", game.by_its_day_and_number()),
        }))
    }

    /// "Ana at table 1 and Cy at table 2".
    pub(super) fn in_words(&self, describer: &Describer, file: Whose) -> Result<String> {
        let mut seats = Vec::new();
        for seat in &self.seats {
            let child = child_in_words(describer, file.of(&seat.ours, &seat.theirs))?;
            seats.push(match self.deal {
                Some(_) => format!("{child} at table {}", seat.table),
                None => child,
            });
        }
        Ok(text::listed(seats, "and"))
    }
}
