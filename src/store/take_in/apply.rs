//! The SQL for taking in another file: writing what the rules have chosen.

use std::collections::{HashMap, HashSet};

use super::campers::{self, Correction, Side};
use super::erasing::IsRemovedChild;
use super::holdings::Holdings;
use super::outliving::{Outliving, outliving};
use super::plan::{self, Plan};
use super::sessions::SessionTaker;
use super::source::Source;
use super::summers;
use super::taken_in::{TakenForOne, TakenIn};
use crate::clock::{Day, Moment, Seconds};
use crate::error::Result;
use crate::ids::{SessionId, Uid};
use crate::store::facts::{Field, Link, Stamp, fields};
use crate::store::settle::Seats;
use crate::store::tables::campers::Camper;
use crate::store::tables::notes::Note;
use crate::store::tx::Tx;

fn games_only_in(file: &Holdings, other: &Holdings) -> Vec<Uid> {
    let sessions = file.sessions.iter();
    let only = sessions.filter(|(uid, session)| !session.is_deleted && !other.knows(uid));
    only.map(|(uid, _)| uid.clone()).collect()
}

/// Once a file has seen a wrong clock's stamp, its own are as late. So only a new leap counts.
fn dated_ahead(ours: Stamp, theirs: Stamp, now: Moment) -> Option<Day> {
    let theirs = theirs.moment()?;
    let known = ours.moment().map_or(now, |ours| ours.no_earlier_than(now));
    (theirs.since(known) > Seconds::days(1)).then(|| theirs.day())
}

impl Tx<'_> {
    /// The notes in [`TakenIn::erased`] that name a removed child are left for the caller to erase.
    pub fn take_in(
        self,
        there: Tx,
        source: Source,
        is_removed_child: IsRemovedChild,
    ) -> Result<TakenIn> {
        let ours = Holdings::of(self)?;
        let theirs = Holdings::of(there)?;
        let mut our_side = Side { holdings: &ours, campers: self.campers()? };
        let mut their_side = Side { holdings: &theirs, campers: there.campers()? };
        let plan = plan::plan(&ours, &theirs, source)?;
        let put_away: Vec<Uid> = self.setting("last summer")?;
        let mut done = TakenIn {
            other_summer: summers::other_summer(&our_side, &their_side, source, self.now())
                .or(summers::was_put_away(&our_side, &their_side, &put_away)),
            dated_ahead: dated_ahead(ours.latest_stamp, plan.latest_stamp, self.now()),
            games_only_here: games_only_in(&ours, &theirs),
            games_only_there: games_only_in(&theirs, &ours),
            showed_here: self.session_ids()?.into_iter().collect(),
            ..TakenIn::default()
        };

        self.write_facts(&plan)?;
        let taker = SessionTaker { here: self, there, source, done: &mut done };
        let numbers = taker.take(&plan.sessions)?;
        for session in plan.changed.iter().filter_map(|uid| ours.sessions.get(uid)) {
            self.settle_session(session.id)?;
        }
        done.notes = self.write_notes(&plan, &numbers)?;
        self.gather_notes_of_same_games()?;
        done.kept = plan.kept;
        done.held_back = plan.held_back;
        done.deleted_there = plan.deleted_there;

        if source.is_another_laptops() {
            for play in outliving(&ours, &theirs)?.into_iter().chain(outliving(&theirs, &ours)?) {
                self.put_back_for(play, &mut done)?;
            }
        }
        done.erased = self.erase_what_either_removed(&our_side, &their_side, is_removed_child)?;
        // Only what this file had counts as erased.
        done.erased.campers.retain(|uid| ours.campers.contains(uid));
        done.erased.notes.retain(|note| ours.notes.contains_key(&note.uid));
        done.notes_here = ours.notes.keys().cloned().collect();
        self.add_those_who_show_again(&mut our_side, &mut their_side)?;
        self.link_namesakes(&our_side, &their_side, source, &mut done)?;
        self.settle_roster()?;

        if source.is_another_laptops() {
            self.keep_corrections(&our_side, &their_side)?;
            self.keep_one_of_each_deleted_pair(&ours, &theirs, &mut done)?;
            done.one_olympics = self.join_same_olympics(&ours, &theirs, source)?;
            let rivals = self.rival_facts(&ours, &theirs)?;
            done.rivals.extend(self.unless_one_only_follows_the_list(
                rivals,
                &our_side,
                &their_side,
            )?);
        }
        Ok(done)
    }

    pub fn holds_more_than(self, store: Tx) -> Result<bool> {
        Holdings::of(store)?.lack_something_in(self, store)
    }

    fn write_facts(self, plan: &Plan) -> Result<()> {
        for tombstone in &plan.tombstones {
            self.put_tombstone(tombstone)?;
        }
        for fact in &plan.facts {
            self.put(fact)?;
        }
        self.see_stamp(plan.latest_stamp)
    }

    /// Counts the new ones that show. `numbers` has the number here of each session there.
    fn write_notes(self, plan: &Plan, numbers: &HashMap<SessionId, SessionId>) -> Result<usize> {
        for note in &plan.earlier_notes {
            self.run("UPDATE notes SET position = ?2 WHERE uid = ?1", (&note.uid, note.position))?;
        }
        let mut shown = 0;
        for note in &plan.new_notes {
            if let Some(&session) = numbers.get(&note.session) {
                self.put_note(&Note { session, ..note.clone() })?;
                shown += usize::from(self.is_there(&note.uid)?);
            }
        }
        Ok(shown)
    }

    fn put_back_for(self, play: Outliving, done: &mut TakenIn) -> Result<()> {
        if let Some(session) = &play.if_still_there
            && !self.has_undeleted_session(session)?
        {
            return Ok(());
        }
        for fact in play.facts {
            self.put(&fact)?;
            self.see_stamp(fact.stamp)?;
            done.kept.retain(|kept| kept.key != fact.key);
        }
        for session in &play.sessions {
            if let Some(id) = self.session_with_uid(session)?
                && !self.has_undeleted_session(session)?
            {
                self.outside_any_operation(|tx| tx.undelete_session(id))?;
                done.deleted_there.remove(session);
            }
        }
        Ok(())
    }

    /// A child whom one file had taken off its roster shows again if the other's game needs them, and
    /// may then be the other's child of that name.
    fn add_those_who_show_again<'a>(
        self,
        ours: &mut Side<'a>,
        theirs: &mut Side<'a>,
    ) -> Result<()> {
        let has_hidden =
            |side: &Side| side.holdings.facts_with(Field::OnRoster).any(|(_, fact)| !fact.is_set());
        if !has_hidden(ours) && !has_hidden(theirs) {
            return Ok(());
        }
        self.settle(Seats::IfNeeded)?;
        let both = ours.campers.iter().chain(&theirs.campers);
        let shown: HashSet<Uid> = both.flat_map(Camper::uids).cloned().collect();
        for camper in self.campers()? {
            if camper.uids().all(|uid| !shown.contains(uid)) {
                let side = if ours.holdings.campers.contains(&camper.uid) {
                    &mut *ours
                } else {
                    &mut *theirs
                };
                let name = self.own_name(&camper.uid)?.unwrap_or(camper.name);
                side.campers.push(Camper { name, ..camper });
            }
        }
        Ok(())
    }

    fn link_namesakes(
        self,
        ours: &Side,
        theirs: &Side,
        source: Source,
        done: &mut TakenIn,
    ) -> Result<()> {
        let removed = self.tombstones()?.into_iter().map(|tombstone| tombstone.uid).collect();
        let matches = campers::match_by_name(ours, theirs, &removed);
        for (here, there) in matches.pairs {
            let link = fields::LINK.of_item(&there.camper.uid, &here.camper.uid.0);
            let operation = self.decide_unasked(source.command(), link, Link::Alike)?;
            done.one_child.push(TakenForOne { name: here.camper.name.clone(), operation });
        }
        for (duplicate, kept) in matches.duplicates {
            let link = fields::LINK.of_item(&duplicate.camper.uid, &kept.camper.uid.0);
            let operation = self.decide_unasked(source.command(), link, Link::One)?;
            done.one_child.push(TakenForOne { name: duplicate.camper.name.clone(), operation });
        }
        done.only_here = matches.only_here.iter().map(|child| child.camper.clone()).collect();
        done.only_there = matches.only_there.iter().map(|child| child.camper.clone()).collect();
        Ok(())
    }

    fn keep_corrections(self, ours: &Side, theirs: &Side) -> Result<()> {
        let links = self.facts(fields::LINK)?.into_iter().filter(|link| link.value == Link::Alike);
        let alike = links.flat_map(|link| [link.key.subject, Uid(link.key.item)]).collect();
        let corrections = campers::corrections(ours, theirs, &self.campers()?, &alike);
        self.outside_any_operation(|tx| {
            corrections
                .into_iter()
                .try_for_each(|Correction { key, value }| tx.decide_again(key, value))
        })
    }
}
