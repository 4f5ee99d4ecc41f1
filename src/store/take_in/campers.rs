//! The rule for finding each child whom both files added, each under an id of its own. It is pure.

use std::collections::{BTreeMap, HashSet};

use super::holdings::Holdings;
use crate::ids::Uid;
use crate::names::{self, SameChild};
use crate::store::tables::campers::Camper;

/// One of the two files, before anything was taken in.
pub struct Side<'a> {
    pub holdings: &'a Holdings,
    pub campers: Vec<Camper>,
}

pub struct Matches {
    /// This file's camper, and then the other's.
    pub pairs: Vec<(Camper, Camper)>,
    pub only_here: Vec<Camper>,
    pub only_there: Vec<Camper>,
    pub shares_a_camper: bool,
}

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

/// Two children in one file are never one, and those who have been `removed` are left out.
pub fn match_by_name(ours: Side, theirs: Side, removed: &HashSet<Uid>) -> Matches {
    let shares_an_id = ours.campers.iter().any(|camper| is_known_to(theirs.holdings, camper))
        || theirs.campers.iter().any(|camper| is_known_to(ours.holdings, camper));
    let is_new_to = |file: &Holdings, camper: &Camper| {
        !is_known_to(file, camper) && !removed.contains(&camper.uid)
    };

    let mut only_here: BTreeMap<String, Vec<Camper>> = BTreeMap::new();
    for camper in ours.campers.into_iter().filter(|camper| is_new_to(theirs.holdings, camper)) {
        only_here.entry(bare_name(&camper)).or_default().push(camper);
    }
    let mut only_there = theirs.campers;
    only_there.retain(|camper| is_new_to(ours.holdings, camper));

    let mut pairs = Vec::new();
    for likeness in [Likeness::WholeName, Likeness::ApartFromALabel] {
        for there in std::mem::take(&mut only_there) {
            let namesakes = only_here.entry(bare_name(&there)).or_default();
            match take_match(namesakes, &there, likeness) {
                Some(here) => pairs.push((here, there)),
                None => only_there.push(there),
            }
        }
    }
    Matches {
        shares_a_camper: shares_an_id || !pairs.is_empty(),
        pairs,
        only_here: only_here.into_values().flatten().collect(),
        only_there,
    }
}
