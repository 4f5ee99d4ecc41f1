//! Linking each child whom both files added, each under an id of its own.

use std::collections::HashMap;

use super::{Holdings, Taking};
use crate::error::Result;
use crate::names::{self, SameChild};
use crate::store::Camper;
use crate::store::decisions::facts::Field;
use crate::store::decisions::roster::Link;

/// How alike two names must be.
#[derive(Clone, Copy, PartialEq)]
enum Likeness {
    WholeName,
    /// "Emma (Otters)" may be "Emma".
    ApartFromALabel,
}

fn is_known_to(file: &Holdings, camper: &Camper) -> bool {
    camper.uids().any(|uid| file.campers.contains(uid) || file.tombstones.contains_key(uid))
}

fn bare_name(camper: &Camper) -> String {
    names::key(names::unlabelled(&camper.name))
}

/// Takes out the camper who is the same child, if there is just one.
fn take_match(namesakes: &mut Vec<Camper>, wanted: &Camper, likeness: Likeness) -> Option<Camper> {
    let is_them = |camper: &Camper| {
        names::same_child(camper.identity(), wanted.identity()) == SameChild::Same
            && (likeness == Likeness::ApartFromALabel
                || names::key(&camper.name) == names::key(&wanted.name))
    };
    let places: Vec<usize> =
        (0..namesakes.len()).filter(|&place| is_them(&namesakes[place])).collect();
    match places[..] {
        [only] => Some(namesakes.remove(only)),
        _ => None,
    }
}

impl Taking<'_> {
    /// Each list is a file's campers before any were taken in. Two children in one file are never
    /// one.
    pub(super) fn match_by_name(&mut self, ours: Vec<Camper>, theirs: Vec<Camper>) -> Result<()> {
        self.done.shares_a_camper = ours.iter().any(|camper| is_known_to(&self.theirs, camper))
            || theirs.iter().any(|camper| is_known_to(&self.ours, camper));

        let mut only_here: HashMap<String, Vec<Camper>> = HashMap::new();
        for camper in self.unknown_to(&self.theirs, ours)? {
            only_here.entry(bare_name(&camper)).or_default().push(camper);
        }
        let mut only_there = self.unknown_to(&self.ours, theirs)?;

        for likeness in [Likeness::WholeName, Likeness::ApartFromALabel] {
            let mut unmatched = Vec::new();
            for there in only_there {
                let namesakes = only_here.entry(bare_name(&there)).or_default();
                match take_match(namesakes, &there, likeness) {
                    Some(here) => self.link(&there, here)?,
                    None => unmatched.push(there),
                }
            }
            only_there = unmatched;
        }
        self.done.only_here = only_here.into_values().flatten().collect();
        self.done.only_there = only_there;
        Ok(())
    }

    /// Leaves out anyone who has been removed, too.
    fn unknown_to(&self, file: &Holdings, campers: Vec<Camper>) -> Result<Vec<Camper>> {
        let mut unknown = Vec::new();
        for camper in campers {
            if !is_known_to(file, &camper) && !self.here.has_tombstone(&camper.uid)? {
                unknown.push(camper);
            }
        }
        Ok(unknown)
    }

    fn link(&mut self, there: &Camper, here: Camper) -> Result<()> {
        self.here.decide(Field::Link.of_item(&there.uid, &here.uid.0), Link::Alike)?;
        self.done.shares_a_camper = true;
        self.done.matched_by_name.push(here.name);
        Ok(())
    }
}
