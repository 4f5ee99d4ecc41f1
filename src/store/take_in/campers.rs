//! The rules for each child whom both files added, each under an id of its own. They are pure.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::holdings::Holdings;
use crate::ids::Uid;
use crate::names::{self, Identity, SameChild};
use crate::store::digests::spelling_digest;
use crate::store::facts::{Field, Key, ListedAs, fields, written};
use crate::store::tables::campers::Camper;

/// One of the two files, before anything was taken in.
pub struct Side<'a> {
    pub holdings: &'a Holdings,
    pub campers: Vec<Camper>,
}

/// A child as one of the files has them.
#[derive(Clone, Copy)]
pub struct Child<'a> {
    pub camper: &'a Camper,
    file: &'a Holdings,
}

#[derive(Default)]
pub struct Matches<'a> {
    /// This file's child, and then the other's.
    pub pairs: Vec<(Child<'a>, Child<'a>)>,
    /// A duplicate that one file still has, and the child into whom the other has merged it.
    pub duplicates: Vec<(Child<'a>, Child<'a>)>,
    pub only_here: Vec<Child<'a>>,
    pub only_there: Vec<Child<'a>>,
}

/// How alike two names must be.
#[derive(Clone, Copy, PartialEq)]
enum Likeness {
    WholeName,
    /// "Emma (Otters)" may be "Emma".
    ApartFromALabel,
    /// One file has corrected the name that the other still has.
    FormerSpelling,
}

impl Side<'_> {
    pub fn child_among(&self, camper: &Camper) -> Option<Child<'_>> {
        self.children().find(|child| camper.uids().any(|uid| *uid == child.camper.uid))
    }

    pub fn children(&self) -> impl Iterator<Item = Child<'_>> {
        self.campers.iter().map(|camper| Child { camper, file: self.holdings })
    }
}

impl<'a> Child<'a> {
    /// The items of the child's facts of one field, under any of their ids.
    pub fn items(self, field: Field) -> impl Iterator<Item = &'a String> {
        let facts = self.camper.uids().flat_map(move |uid| self.file.facts_about(field, uid));
        facts.filter(|(_, fact)| fact.is_set()).map(|(key, _)| &key.item)
    }

    /// What the office's list last said of them, in this file.
    pub fn listed(self) -> Option<ListedAs> {
        let facts = self.camper.uids().flat_map(|uid| self.file.facts_about(Field::Listed, uid));
        let (_, latest) = facts.max_by_key(|(_, fact)| fact.stamp)?;
        serde_json::from_str(&latest.json).ok()
    }

    /// Whether the counselor has changed the nickname that the other still has from the list.
    fn has_changed_the_nickname_of(self, other: Child) -> bool {
        let theirs = &other.camper.nickname;
        theirs.is_some()
            && *theirs != self.camper.nickname
            && self.listed().is_some_and(|said| said.nickname == *theirs)
    }

    fn spelling(self) -> String {
        spelling_digest(&self.camper.name)
    }

    fn was_called_as(self, other: Child) -> bool {
        let spelling = other.spelling();
        spelling != self.spelling()
            && self.items(Field::FormerName).any(|former| *former == spelling)
    }

    /// Whether they have moved on from the group that the other is in.
    fn has_left_the_group_of(self, other: Child) -> bool {
        let Some(group) = other.camper.group.as_deref().map(names::key) else {
            return false;
        };
        let is_that =
            |name: &Option<String>| name.as_deref().map(names::key).as_ref() == Some(&group);
        !is_that(&self.camper.group)
            && (is_that(&self.camper.first_group)
                || self.items(Field::FormerGroup).any(|former| *former == group))
    }

    /// Only children who share a key are compared.
    fn keys(self, likeness: Likeness) -> Vec<String> {
        match likeness {
            Likeness::WholeName => vec![names::key(&self.camper.name)],
            Likeness::ApartFromALabel => vec![names::key(names::unlabeled(&self.camper.name))],
            Likeness::FormerSpelling => {
                self.items(Field::FormerName).cloned().chain([self.spelling()]).collect()
            }
        }
    }

    /// One name in two groups may be two children, unless one of them was once in the other's.
    fn is_surely(self, other: Child, likeness: Likeness) -> bool {
        let mut one: Identity = self.camper.identity();
        let mut two: Identity = other.camper.identity();
        if self.has_left_the_group_of(other) || other.has_left_the_group_of(self) {
            one.group = two.group;
        }
        if likeness == Likeness::FormerSpelling && self.was_called_as(other) {
            one.name = two.name;
        } else if likeness == Likeness::FormerSpelling && other.was_called_as(self) {
            two.name = one.name;
        }
        !names::are_other_groups(one.group, two.group)
            && names::same_child(one, two) == SameChild::Same
    }
}

impl<'a> Matches<'a> {
    /// Pairs off each of the other file's children who is surely just one of ours.
    fn pair_off(&mut self, likeness: Likeness) {
        let mut places: HashMap<String, Vec<usize>> = HashMap::new();
        for (place, here) in self.only_here.iter().enumerate() {
            for key in here.keys(likeness) {
                places.entry(key).or_default().push(place);
            }
        }
        let mut unpaired: Vec<Option<Child>> = self.only_here.drain(..).map(Some).collect();
        for there in std::mem::take(&mut self.only_there) {
            let keys = there.keys(likeness);
            let alike = keys.iter().filter_map(|key| places.get(key)).flatten().copied();
            let is_them = |place: &usize| {
                unpaired[*place].is_some_and(|here| here.is_surely(there, likeness))
            };
            let found: BTreeSet<usize> = alike.filter(is_them).collect();
            match found.first().filter(|_| found.len() == 1).and_then(|&only| unpaired[only].take())
            {
                Some(here) => self.pairs.push((here, there)),
                None => self.only_there.push(there),
            }
        }
        self.only_here = unpaired.into_iter().flatten().collect();
    }
}

/// Takes out each of a file's children whose own twin the other file has merged into somebody.
fn take_duplicates<'a>(
    unpaired: &mut Vec<Child<'a>>,
    file: &Side,
    other: &'a Side,
) -> Vec<(Child<'a>, Child<'a>)> {
    let text =
        |key: &Key| serde_json::from_str::<String>(&other.holdings.facts.get(key)?.json).ok();
    let mut merged: HashMap<String, (Option<String>, Child)> = HashMap::new();
    for child in other.children() {
        for uid in child.camper.linked.iter().filter(|uid| !file.holdings.knows(uid)) {
            let name = text(&fields::NAME.of(uid)).map(|name| names::key(&name));
            let is_another_name = |name: &String| *name != names::key(&child.camper.name);
            merged.extend(
                name.filter(is_another_name)
                    .map(|name| (name, (text(&fields::GROUP.of(uid)), child))),
            );
        }
    }
    let mut duplicates = Vec::new();
    unpaired.retain(|&duplicate| {
        let camper = duplicate.camper;
        let found = merged.get(&names::key(&camper.name));
        let found = found.filter(|(group, _)| {
            !names::are_other_groups(group.as_deref(), camper.group.as_deref())
        });
        duplicates.extend(found.map(|(_, kept)| (duplicate, *kept)));
        found.is_none()
    });
    duplicates
}

/// Two children in one file are never one, and those who have been `removed` are left out.
pub fn match_by_name<'a>(ours: &'a Side, theirs: &'a Side, removed: &HashSet<Uid>) -> Matches<'a> {
    let only_in = |side: &'a Side, other: &Side| -> Vec<Child<'a>> {
        let is_new = |Child { camper, .. }: &Child| {
            !camper.uids().any(|uid| other.holdings.knows(uid)) && !removed.contains(&camper.uid)
        };
        side.children().filter(is_new).collect()
    };
    let mut matches = Matches {
        pairs: Vec::new(),
        duplicates: Vec::new(),
        only_here: only_in(ours, theirs),
        only_there: only_in(theirs, ours),
    };
    for likeness in [Likeness::WholeName, Likeness::ApartFromALabel, Likeness::FormerSpelling] {
        matches.pair_off(likeness);
    }
    matches.duplicates = take_duplicates(&mut matches.only_here, ours, theirs);
    matches.duplicates.extend(take_duplicates(&mut matches.only_there, theirs, ours));
    matches
}

/// A corrected name or nickname, or a move, that must outlast the other file's copy of the office's list,
/// however late that was read.
pub struct Correction {
    pub key: Key,
    pub value: serde_json::Value,
}

/// `children` is the roster once the two files are one, and `alike` has the ids that were ever
/// matched by name.
pub fn corrections(
    ours: &Side,
    theirs: &Side,
    children: &[Camper],
    alike: &HashSet<Uid>,
) -> Vec<Correction> {
    let [here, there] = [ours, theirs].map(|side| -> HashMap<&Uid, Child> {
        side.children().map(|child| (&child.camper.uid, child)).collect()
    });
    let mut corrections = Vec::new();
    // Once both files know a child's ids, the later change stands as usual.
    let is_newly_met = |uid: &Uid| {
        alike.contains(uid) && !(ours.holdings.knows(uid) && theirs.holdings.knows(uid))
    };
    for child in children.iter().filter(|child| child.uids().any(is_newly_met)) {
        let [one, other] =
            [&here, &there].map(|file| child.uids().find_map(|uid| file.get(uid).copied()));
        let (Some(one), Some(other)) = (one, other) else { continue };
        for (newer, older) in [(one, other), (other, one)] {
            let Child { camper, .. } = newer;
            if newer.was_called_as(older)
                && !older.was_called_as(newer)
                && child.name == older.camper.name
            {
                let key = fields::NAME.of(&camper.uid).0;
                corrections.push(Correction { key, value: written(&camper.name) });
            }
            if newer.has_changed_the_nickname_of(older) && child.nickname != camper.nickname {
                let key = fields::NICKNAME.of(&camper.uid).0;
                corrections.push(Correction { key, value: written(&camper.nickname) });
            }
            if newer.has_left_the_group_of(older)
                && !older.has_left_the_group_of(newer)
                && child.group != camper.group
            {
                let key = fields::GROUP.of(&camper.uid).0;
                corrections.push(Correction { key, value: written(&camper.group) });
            }
        }
    }
    corrections
}
