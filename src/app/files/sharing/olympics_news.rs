//! What a counselor would notice of each Olympics, comparing the camp at two moments.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::camp_state::{CampState, Event};
use crate::ids::Uid;
use crate::names;
use crate::olympics::Medal;
use crate::store::{Change, EventRow, MedalRow};

/// Compares things by the ids that they have afterwards.
struct Comparison<'a> {
    after: &'a CampState,
    names: HashMap<&'a Uid, &'a str>,
    changes: Vec<Change>,
}

pub fn between(before: &CampState, after: &CampState) -> Vec<Change> {
    let names = after.campers.iter().map(|camper| (&camper.uid, camper.name.as_str())).collect();
    let mut comparison = Comparison { after, names, changes: Vec::new() };
    comparison.titles(before);
    comparison.events(before);
    comparison.changes
}

impl<'a> Comparison<'a> {
    fn id(&self, uid: &'a Uid) -> &'a Uid {
        self.after.stand_ins.of(uid)
    }

    fn titles(&mut self, before: &'a CampState) {
        let [old, new] = [before, self.after].map(|camp| -> BTreeMap<&Uid, String> {
            let all = camp.olympics.iter();
            all.map(|row| (self.id(&row.uid), format!("the Olympics {}", row.title))).collect()
        });
        let added = new.iter().filter(|(uid, _)| !old.contains_key(*uid));
        self.changes.extend(added.map(|(_, title)| Change::Added(title.clone())));
        let deleted = old.iter().filter(|(uid, _)| !new.contains_key(*uid));
        self.changes.extend(deleted.map(|(_, title)| Change::Deleted(title.clone())));
    }

    /// Of two awards of one name, either may be the one that shows.
    fn is_same_event(&self, old: &'a EventRow, new: &EventRow) -> bool {
        let olympics = self.id(&old.olympics).clone();
        old.uid == new.uid || new.is_same_award(&EventRow { olympics, ..old.clone() })
    }

    fn events(&mut self, before: &'a CampState) {
        let mut unmatched: Vec<&Event> = before.events.iter().collect();
        for new in &self.after.events {
            match unmatched.iter().position(|old| self.is_same_event(&old.row, &new.row)) {
                Some(place) => self.one_event(unmatched.remove(place), new),
                None if new.row.game.is_none() => {
                    self.changes.push(Change::MedalsGiven(new.name.clone()))
                }
                None => self.changes.push(Change::Added(format!("the event {}", new.name))),
            }
        }
        let deleted = unmatched.iter().map(|old| format!("the event {}", old.name));
        self.changes.extend(deleted.map(Change::Deleted));
    }

    fn one_event(&mut self, old: &'a Event, new: &'a Event) {
        let event = || new.name.clone();
        match (old.is_ended, new.is_ended) {
            (false, true) => self.changes.push(Change::Ended(event())),
            (true, false) => self.changes.push(Change::NoLongerEnded(event())),
            _ => {}
        }
        match (old.has_final, new.has_final) {
            (false, true) => self.changes.push(Change::GivenAFinal(event())),
            (true, false) => self.changes.push(Change::FinalTakenBack(event())),
            _ => {}
        }
        if self.medalists(old) != self.medalists(new) {
            self.changes.push(Change::MedalsChanged(event()));
        }
        self.entrants(old, new);
        self.rounds(old, new);
    }

    /// Each medal, with its child or else its group.
    fn medalists(&self, award: &'a Event) -> BTreeSet<(Medal, String)> {
        let winner = |row: &'a MedalRow| match &row.child {
            Some(child) => self.id(child).0.clone(),
            None => names::key(row.group.as_deref().unwrap_or_default()),
        };
        award.medals.iter().map(|row| (row.medal, winner(row))).collect()
    }

    fn entrants(&mut self, old: &'a Event, new: &'a Event) {
        let [was, is] = [old, new].map(|event| -> BTreeMap<&Uid, bool> {
            event.entrants.iter().map(|row| (self.id(&row.child), row.is_withdrawn)).collect()
        });
        for child in was.keys().chain(is.keys()).collect::<BTreeSet<_>>() {
            let Some(camper) = self.names.get(*child).map(|name| name.to_string()) else {
                continue;
            };
            let event = new.name.clone();
            self.changes.push(match (was.get(child), is.get(child)) {
                (None, Some(false)) => Change::Entered { event, camper },
                (Some(false), None) => Change::TakenOut { event, camper },
                (Some(false), Some(true)) => Change::Withdrawn { event, camper },
                (Some(true), Some(false)) => Change::BackIn { event, camper },
                _ => continue,
            });
        }
    }

    fn rounds(&mut self, old: &Event, new: &Event) {
        for place in 0..old.rounds.len().max(new.rounds.len()) {
            let round = format!("round {} of {}", place + 1, new.name);
            match (old.rounds.get(place), new.rounds.get(place)) {
                (Some(was), Some(is)) if was.deal == is.deal => {
                    for sitting in is.sittings.iter().filter(|sitting| {
                        sitting.session.is_some() && !was.sittings.contains(sitting)
                    }) {
                        self.changes.push(Change::DealtAgain {
                            round: round.clone(),
                            table: sitting.table + 1,
                        });
                    }
                }
                (_, Some(_)) => self.changes.push(Change::Dealt(round)),
                (_, None) => self.changes.push(Change::Deleted(round)),
            }
        }
    }
}
