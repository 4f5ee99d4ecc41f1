//! Bringing in another file's deals and Olympics, once its campers and sessions are here.

use std::collections::{HashMap, HashSet};

use super::entrant_ids::Entrants;
use super::tables;
use crate::error::Result;
use crate::ids::{CamperId, OlympicsId, Uid};
use crate::names;
use crate::store::{
    Camper, DealId, DealRow, EntrantRow, EventId, EventRow, Listing, OtherFile, SittingRow, Tx,
};

/// Each is a few words for a list.
#[derive(Debug, Default)]
pub struct OlympicsMerged {
    pub learned: Vec<String>,
    /// Rounds and replays that both files dealt. This file's stand.
    pub dealt_twice: Vec<String>,
    /// Awards to which the two files give other medals. This file's stand.
    pub awarded_twice: Vec<String>,
}

struct Merger<'a> {
    tx: Tx<'a>,
    other: &'a OtherFile,
    /// Who each of the other file's campers is here.
    campers: &'a HashMap<CamperId, Camper>,
    children_there: Entrants,
    done: OlympicsMerged,
}

type Event = (EventId, EventRow);

/// Two laptops that each gave medals for a sack race mean one race.
fn is_same_award(one: &EventRow, other: &EventRow) -> bool {
    one.game.is_none() && other.game.is_none() && names::key(&one.name) == names::key(&other.name)
}

impl Merger<'_> {
    fn is_deleted_there(&self, uid: &Uid) -> Result<bool> {
        self.other.read(|other| other.has_tombstone(uid))
    }

    fn their_entrants(&self, event: EventId) -> Result<Vec<EntrantRow>> {
        self.other.read(|other| other.entrants(event))
    }

    /// Who an entrant is in the other file, if they were removed from this one.
    fn removed_here(&self, row: &EntrantRow) -> Option<CamperId> {
        let there = self.children_there.camper_known_as(row.child.as_ref()?)?;
        (!self.campers.contains_key(&there.id)).then_some(there.id)
    }

    fn merge_olympics(&mut self) -> Result<()> {
        let ours = self.tx.all_olympics()?;
        for (there, row) in self.other.read(|other| other.all_olympics())? {
            if let Some((here, _)) = ours.iter().find(|(_, ours)| ours.uid == row.uid) {
                self.merge_events(there, *here)?;
                continue;
            }
            let (here, known) = (self.tx.add_olympics(&row)?, self.done.learned.len());
            self.merge_events(there, here)?;
            self.done.learned.truncate(known);
            let learned = format!("{} is here as Olympics {here}", row.title);
            self.done.learned.push(learned);
        }
        Ok(())
    }

    fn merge_events(&mut self, there: OlympicsId, here: OlympicsId) -> Result<()> {
        let mut ours = Vec::new();
        for (id, row) in self.tx.events(here)? {
            if self.is_deleted_there(&row.uid)? {
                self.tx.drop_event(id)?;
                self.done.learned.push(format!("{} is dropped", row.name));
            } else {
                ours.push((id, row));
            }
        }
        for theirs in self.other.read(|other| other.events(there))? {
            let row = &theirs.1;
            if self.tx.has_tombstone(&row.uid)? {
                continue;
            }
            let same = ours.iter().find(|(_, ours)| ours.uid == row.uid);
            match same.or_else(|| ours.iter().find(|(_, ours)| is_same_award(ours, row))) {
                None => self.add_event(&theirs, here)?,
                Some(ours) if row.game.is_none() => self.merge_award(&theirs, ours)?,
                Some(ours) => self.merge_contest(&theirs, ours)?,
            }
        }
        Ok(())
    }

    fn add_event(&mut self, (there, row): &Event, olympics: OlympicsId) -> Result<()> {
        let here = self.tx.add_event(&EventRow {
            olympics,
            ..row.clone()
        })?;
        self.tx.save_entrants(here, &self.their_entrants(*there)?)?;
        self.done.learned.push(format!("{} is added", row.name));
        self.merge_rounds(*there, here, &row.name)
    }

    fn merge_award(&mut self, (there, theirs): &Event, (here, ours): &Event) -> Result<()> {
        let medals = self.their_entrants(*there)?;
        let mut children = Entrants::of(self.tx)?;
        let mut given = |rows: &[EntrantRow]| {
            let mut given = Vec::new();
            for row in rows {
                let child = row.child.as_ref().map(|uid| children.identify(uid));
                let group = row.group.as_deref().filter(|_| child.is_none());
                given.push((row.medal, child, group.map(names::key)));
            }
            given.sort();
            given
        };
        let differ = given(&medals) != given(&self.tx.entrants(*here)?);
        if theirs.revision > ours.revision {
            self.tx.replace_award(*here, theirs.revision, &medals)?;
            if differ {
                let learned = format!("{} is awarded again", ours.name);
                self.done.learned.push(learned);
            }
        } else if differ && theirs.revision == ours.revision {
            self.done.awarded_twice.push(ours.name.clone());
        }
        Ok(())
    }

    fn merge_contest(&mut self, (there, theirs): &Event, (here, ours): &Event) -> Result<()> {
        let before = self.tx.entrants(*here)?;
        let mut entrants = self.their_entrants(*there)?;
        // A child who was removed here keeps one uid, and the other file's second must not split them.
        let mut removed = HashMap::new();
        for row in &before {
            removed.extend(self.removed_here(row).map(|camper| (camper, &row.child)));
        }
        entrants.retain(|row| {
            let kept = self
                .removed_here(row)
                .and_then(|camper| removed.get(&camper));
            kept.is_none_or(|&uid| *uid == row.child)
        });
        let rows = united(before.clone(), entrants);
        if rows != before {
            self.tx.save_entrants(*here, &rows)?;
            let learned = format!("who is entered in {}", ours.name);
            self.done.learned.push(learned);
        }
        // If both called time, the later call stands on both.
        if let Some(rounds_counted) = theirs.ended.filter(|_| theirs.ended > ours.ended) {
            self.tx.end_event(*here, rounds_counted)?;
            self.done.learned.push(format!("{} is ended", ours.name));
        }
        self.follow_taking_back(*here, &ours.name)?;
        self.merge_rounds(*there, *here, &ours.name)
    }

    /// Takes back the latest rounds that the other file took back, unless play has begun here.
    fn follow_taking_back(&mut self, event: EventId, name: &str) -> Result<()> {
        for (id, deal) in self.tx.rounds_of(event)?.into_iter().rev() {
            if !self.is_deleted_there(&deal.uid)? {
                break;
            }
            let mut listings = Vec::new();
            for sitting in self.tx.sittings(id)? {
                listings.extend(tables::listing_of(self.tx, &sitting)?);
            }
            if listings.iter().any(Listing::has_play) {
                break;
            }
            self.tx.delete_deal(id)?;
            for listing in listings {
                self.tx.delete_session(listing.id)?;
            }
            let round = deal.round + 1;
            let learned = format!("the first deal of round {round} of {name} is taken back");
            self.done.learned.push(learned);
        }
        Ok(())
    }

    /// A round follows from those before it, so none is taken after one that differs.
    fn merge_rounds(&mut self, there: EventId, here: EventId, name: &str) -> Result<()> {
        let ours = self.tx.rounds_of(here)?;
        for (theirs, deal) in self.other.read(|other| other.rounds_of(there))? {
            let round = format!("round {} of {name}", deal.round + 1);
            let id = match ours.iter().find(|(_, ours)| ours.round == deal.round) {
                Some((id, ours)) if ours.uid == deal.uid => *id,
                _ if self.tx.has_tombstone(&deal.uid)? => break,
                Some(_) => {
                    self.done.dealt_twice.push(round);
                    break;
                }
                None => {
                    self.done.learned.push(format!("{round} is dealt"));
                    self.add_deal(deal, Some(here))?
                }
            };
            self.merge_sittings(theirs, id, &round)?;
        }
        Ok(())
    }

    fn add_deal(&self, deal: DealRow, event: Option<EventId>) -> Result<DealId> {
        self.tx.add_deal(&DealRow { event, ..deal })
    }

    fn merge_sittings(&mut self, there: DealId, here: DealId, round: &str) -> Result<()> {
        let ours = self.tx.sittings(here)?.into_iter();
        let ours: HashMap<_, _> = ours.map(|it| ((it.table, it.replay), it.session)).collect();
        let theirs = self.other.read(|other| other.sittings(there))?;
        for table in theirs.chunk_by(|one, other| one.table == other.table) {
            for sitting in table {
                match ours.get(&(sitting.table, sitting.replay)) {
                    None => self.add_sitting(here, sitting)?,
                    Some(session) if *session == sitting.session => {}
                    Some(_) => {
                        let table = sitting.table + 1;
                        let replay = format!("the replay of table {table} in {round}");
                        self.done.dealt_twice.push(replay);
                        break;
                    }
                }
            }
        }
        Ok(())
    }

    fn add_sitting(&self, deal: DealId, theirs: &SittingRow) -> Result<()> {
        let number = match &theirs.session {
            Some(uid) => self.tx.session_with_uid(uid)?,
            None => None,
        };
        let sitting = SittingRow {
            number,
            ..theirs.clone()
        };
        self.tx.save_sitting(deal, &sitting)
    }

    /// The deals that are part of no event there.
    fn merge_plain_deals(&mut self) -> Result<()> {
        let ours = self.tx.deals()?.into_iter();
        let ours: HashSet<Uid> = ours.map(|(_, deal)| deal.uid).collect();
        for (there, deal) in self.other.read(|other| other.deals())? {
            if deal.event.is_none()
                && !ours.contains(&deal.uid)
                && !self.tx.has_tombstone(&deal.uid)?
            {
                let here = self.add_deal(deal, None)?;
                for sitting in self.other.read(|other| other.sittings(there))? {
                    self.add_sitting(here, &sitting)?;
                }
            }
        }
        Ok(())
    }
}

/// Everyone whom either file has entered, each as the file that knows more of them has it.
fn united(mut ours: Vec<EntrantRow>, theirs: Vec<EntrantRow>) -> Vec<EntrantRow> {
    let uids = ours.iter().map(|row| row.child.clone());
    let places: HashMap<Option<Uid>, usize> = uids.zip(0..).collect();
    for row in theirs {
        match places.get(&row.child) {
            Some(&place) => {
                let same = &mut ours[place];
                same.moves = same.moves.max(row.moves);
                same.group = same.group.take().or(row.group);
            }
            None => ours.push(row),
        }
    }
    ours
}

/// `campers` says who each of the other file's campers is here.
pub(in crate::app) fn merge(
    tx: Tx,
    other: &OtherFile,
    campers: &HashMap<CamperId, Camper>,
) -> Result<OlympicsMerged> {
    if other.read(|other| Ok(other.all_olympics()?.is_empty() && other.deals()?.is_empty()))? {
        return Ok(OlympicsMerged::default());
    }
    let mut merger = Merger {
        tx,
        other,
        campers,
        children_there: other.read(Entrants::of)?,
        done: OlympicsMerged::default(),
    };
    merger.merge_olympics()?;
    merger.merge_plain_deals()?;
    Ok(merger.done)
}
