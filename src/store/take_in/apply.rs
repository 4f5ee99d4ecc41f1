//! The SQL for taking in another file: writing what the rules have chosen.

use std::collections::{HashMap, HashSet};

use super::campers::{self, Side};
use super::holdings::Holdings;
use super::outliving::{Outliving, outliving};
use super::plan::{self, Plan};
use super::sessions::SessionTaker;
use super::source::Source;
use super::taken_in::TakenIn;
use crate::error::Result;
use crate::ids::{SessionId, Uid};
use crate::store::decisions::operations::Decision;
use crate::store::facts::{Field, Link, fields};
use crate::store::settle::Seats;
use crate::store::tables::campers::Camper;
use crate::store::tables::notes::Note;
use crate::store::tx::Tx;

impl Tx<'_> {
    pub fn take_in(self, there: Tx, source: Source) -> Result<TakenIn> {
        let ours = Holdings::of(self)?;
        let theirs = Holdings::of(there)?;
        let our_side = Side { holdings: &ours, campers: self.campers()? };
        let their_side = Side { holdings: &theirs, campers: there.campers()? };
        let mut done = TakenIn::default();
        done.known.extend(our_side.campers.iter().flat_map(Camper::uids).cloned());
        done.known.extend(ours.sessions.keys().filter(|uid| ours.shows(uid)).cloned());

        let plan = plan::plan(&ours, &theirs, source)?;
        self.write_facts(&plan)?;
        let taker = SessionTaker { here: self, there, source, done: &mut done };
        let numbers = taker.take(&plan.sessions)?;
        for session in plan.changed.iter().filter_map(|uid| ours.sessions.get(uid)) {
            self.settle_session(session.id)?;
        }
        done.notes = self.write_notes(&plan, &numbers)?;
        done.learned = plan.learned;
        done.kept = plan.kept;
        done.held_back = plan.held_back;

        if source.is_another_laptops() {
            for play in outliving(&ours, &theirs)?.into_iter().chain(outliving(&theirs, &ours)?) {
                self.put_back_for(play, &ours, &mut done)?;
            }
        }
        self.erase_what_either_removed(&ours, &theirs, &mut done)?;
        self.link_namesakes(our_side, their_side, &mut done)?;
        self.settle_roster()?;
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

    fn put_back_for(self, play: Outliving, ours: &Holdings, done: &mut TakenIn) -> Result<()> {
        if let Some(session) = &play.if_still_there
            && !self.has_undeleted_session(session)?
        {
            return Ok(());
        }
        for fact in play.facts {
            self.put(&fact)?;
            self.see_stamp(fact.stamp)?;
            // What this file has learned is how the fact ends up, and not the revert on the way.
            done.learned.retain(|decision| decision.key != fact.key);
            done.kept.retain(|kept| kept.key != fact.key);
            let old = ours.facts.get(&fact.key).map(|old| old.parsed(&fact.key)).transpose()?;
            if let Some(old) = old.filter(|old| old.value != fact.value) {
                done.learned.push(Decision { key: fact.key, old: old.value, new: fact.value });
            }
        }
        for session in &play.sessions {
            if let Some(id) = self.session_with_uid(session)?
                && !self.has_undeleted_session(session)?
            {
                self.outside_any_operation(|tx| tx.undelete_session(id))?;
                done.learned.retain(|decision| decision.key.subject != *session);
            }
        }
        Ok(())
    }

    /// A note is left alone if one file had both it and the removal, since it was judged there and
    /// kept.
    fn erase_what_either_removed(
        self,
        ours: &Holdings,
        theirs: &Holdings,
        done: &mut TakenIn,
    ) -> Result<()> {
        let had_both = |file: &Holdings, tombstone: &Uid, note: &Uid| {
            file.tombstones.contains_key(tombstone) && file.notes.contains_key(note)
        };
        let mut erased = self.erase(|tombstone, note| {
            !had_both(ours, tombstone, note) && !had_both(theirs, tombstone, note)
        })?;

        // Only what this file had counts as erased. A note that was on its way in was held back.
        let found = erased.notes.len();
        erased.notes.retain(|note| ours.notes.contains_key(&note.uid));
        erased.campers.retain(|uid| ours.campers.contains(uid));
        done.notes_held_back = found - erased.notes.len();
        done.notes = done.notes.saturating_sub(done.notes_held_back);
        done.erased = erased;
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

    fn link_namesakes<'a>(
        self,
        mut ours: Side<'a>,
        mut theirs: Side<'a>,
        done: &mut TakenIn,
    ) -> Result<()> {
        self.add_those_who_show_again(&mut ours, &mut theirs)?;
        let removed = self.tombstones()?.into_iter().map(|tombstone| tombstone.uid).collect();
        let matches = campers::match_by_name(ours, theirs, &removed);
        for (here, there) in matches.pairs {
            self.decide_by_rule(fields::LINK.of_item(&there.uid, &here.uid.0), Link::Alike)?;
            done.matched_by_name.push(here.name);
        }
        done.shares_a_camper = matches.shares_a_camper;
        done.only_here = matches.only_here;
        done.only_there = matches.only_there;
        Ok(())
    }
}
