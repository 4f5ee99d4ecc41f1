//! Bringing the office's list into the roster. The changes are worked out first, and then stored.

use std::collections::{HashMap, HashSet};

use super::possible_duplicates::{self, PossibleDuplicate};
use crate::app::App;
use crate::app::campers::groups::GroupSpellings;
use crate::error::Result;
use crate::input::roster::ListedCamper;
use crate::names::{self, Identity, Name, SameChild};
use crate::question::{self, Reply};
use crate::store::{Camper, Tx};

#[derive(Clone, Copy, Default)]
pub struct OfficeList<'a> {
    pub children: &'a [ListedCamper],
    /// Overrides the groups that the list gives.
    pub group: Option<&'a str>,
    /// Whoever the list lacks has gone home.
    pub replace: bool,
    /// Whether to ask about a child who was removed. Unasked, they are passed over.
    pub asks: bool,
}

#[derive(Debug, Default)]
pub struct RosterChanges {
    pub added: Vec<Camper>,
    /// Each with the group that they were in before.
    pub moved: Vec<(Camper, Option<String>)>,
    pub unchanged: usize,
    pub brought_back: Vec<String>,
    pub archived: Vec<String>,
    /// Those who have a label, since they share a name.
    pub told_apart: Vec<String>,
    pub possible_duplicates: Vec<PossibleDuplicate>,
    /// The rows that were passed over, since they name a child who was removed.
    pub removed: Vec<usize>,
    /// How many children the list has in each group.
    pub counts: Vec<(Option<String>, usize)>,
    updated: Vec<Camper>,
}

/// A listed child, with the group that they are to be in.
struct Listed<'a> {
    child: &'a ListedCamper,
    group: Option<String>,
}

impl Listed<'_> {
    fn written(&self) -> &Name {
        self.child.shared_name.as_ref().unwrap_or(&self.child.name)
    }

    /// Whether the camper is this child, known by that name and group.
    fn is(&self, camper: &Camper, name: &Name, group: Option<&str>) -> bool {
        // A list that says so is only ahead of the roster.
        let has_gone_home = self.child.archived && camper.archived;
        let listed = Identity {
            name: name.as_str(),
            nickname: None,
            group,
            has_gone_home,
        };
        names::same_child(listed, camper.identity()) == SameChild::Same
    }
}

/// The roster, from which campers are taken as they turn out to be listed.
struct Unclaimed {
    campers: Vec<Option<Camper>>,
    by_name: HashMap<String, usize>,
    /// By the name without its label.
    namesakes: HashMap<String, Vec<usize>>,
}

impl Unclaimed {
    fn of(campers: Vec<Camper>) -> Unclaimed {
        let (mut by_name, mut namesakes) = (HashMap::new(), HashMap::<_, Vec<_>>::new());
        for (place, camper) in campers.iter().enumerate() {
            by_name.insert(names::key(&camper.name), place);
            namesakes
                .entry(names::key(names::unlabelled(&camper.name)))
                .or_default()
                .push(place);
        }
        Unclaimed {
            campers: campers.into_iter().map(Some).collect(),
            by_name,
            namesakes,
        }
    }

    fn take_named(&mut self, listed: &Listed, fits: impl Fn(&Camper) -> bool) -> Option<Camper> {
        let place = *self.by_name.get(&names::key(listed.child.name.as_str()))?;
        self.campers[place].take_if(|camper| fits(camper))
    }

    fn namesakes_of(&self, listed: &Listed, fits: impl Fn(&Camper) -> bool) -> Vec<usize> {
        let places = self
            .namesakes
            .get(&names::key(listed.written().as_str()))
            .into_iter()
            .flatten();
        let is_free = |place: &usize| self.campers[*place].as_ref().is_some_and(&fits);
        places.copied().filter(is_free).collect()
    }
}

/// The camper that each listed child already is. The surest matches are made first.
fn recognise(list: &[Listed], roster: &mut Unclaimed, is_one_cabins: bool) -> Vec<Option<Camper>> {
    let is_elsewhere = |listed: &Listed, camper: &Camper| {
        names::are_other_groups(listed.group.as_deref(), camper.group.as_deref())
    };
    let mut known: Vec<Option<Camper>> = list
        .iter()
        .map(|listed| {
            roster.take_named(listed, |camper| {
                !is_elsewhere(listed, camper) && listed.is(camper, &listed.child.name, None)
            })
        })
        .collect();
    // A shared name may have gained or lost its label: Emma of the Otters is Emma (Otters).
    for (listed, known) in list
        .iter()
        .zip(&mut known)
        .filter(|(_, known)| known.is_none())
    {
        let alike = roster.namesakes_of(listed, |camper| {
            camper.group == listed.group
                && listed.is(camper, listed.written(), listed.group.as_deref())
        });
        *known = alike
            .first()
            .and_then(|&place| roster.campers[place].take());
    }
    // A list's cabin column moves a child, so there it is no evidence of who they are. One cabin's
    // own list cannot say that its Tilda is the one from another cabin.
    for (listed, known) in list
        .iter()
        .zip(&mut known)
        .filter(|(_, known)| known.is_none())
    {
        let group = listed.group.as_deref().filter(|_| is_one_cabins);
        *known = roster.take_named(listed, |camper| {
            listed.is(camper, &listed.child.name, group)
        });
    }
    if is_one_cabins {
        return known;
    }
    let mut unknown_namesakes: HashMap<String, Vec<usize>> = HashMap::new();
    for (place, listed) in list.iter().enumerate() {
        if let (Some(shared), None) = (&listed.child.shared_name, &known[place]) {
            unknown_namesakes
                .entry(names::key(shared.as_str()))
                .or_default()
                .push(place);
        }
    }
    // Where two Emmas are listed and just one is not where she was, that one has changed cabins.
    for places in unknown_namesakes.into_values() {
        let listed = &list[places[0]];
        let has_moved = |camper: &Camper| {
            names::unlabelled(&camper.name) != camper.name
                && listed.is(camper, listed.written(), camper.group.as_deref())
        };
        if let [place] = places[..]
            && let [only] = roster.namesakes_of(listed, has_moved)[..]
        {
            known[place] = roster.campers[only].take();
        }
    }
    known
}

impl RosterChanges {
    pub fn changes_anything(&self) -> bool {
        !self.added.is_empty() || !self.updated.is_empty()
    }

    fn add(&mut self, listed: &Listed, taken: &mut HashSet<String>) {
        let (child, group) = (listed.child, listed.group.clone());
        let name = child.name.or_labelled(group.as_deref(), |name| {
            taken.contains(&names::key(name.as_str()))
        });
        taken.insert(names::key(name.as_str()));
        if name != *listed.written() {
            self.told_apart.push(name.to_string());
        }
        self.added.push(Camper {
            nickname: child.nickname.as_ref().map(Name::to_string),
            first_name: child.first_name.clone(),
            archived: child.archived,
            ..Camper::new(&name, group.as_deref())
        });
    }

    fn update(&mut self, listed: &Listed, before: Camper, taken: &mut HashSet<String>) {
        let (child, mut camper) = (listed.child, before.clone());
        camper.group = listed.group.clone().or(camper.group);
        camper.nickname = camper
            .nickname
            .or(child.nickname.as_ref().map(Name::to_string));
        camper.first_name = camper.first_name.or(child.first_name.clone());
        camper.archived &= child.archived;
        let has_moved = camper.group != before.group;
        if child.shared_name.is_some() {
            // The label names the cabin, so it moves with the child.
            if has_moved && taken.insert(names::key(child.name.as_str())) {
                camper.name = child.name.to_string();
            }
            self.told_apart.push(camper.name.clone());
        }
        if camper.archived != before.archived {
            self.brought_back.push(camper.name.clone());
        }
        if has_moved {
            self.moved.push((camper.clone(), before.group.clone()));
        } else {
            self.unchanged += 1;
        }
        if camper != before {
            self.updated.push(camper);
        }
    }
}

fn counts(list: &[Listed]) -> Vec<(Option<String>, usize)> {
    let mut counts: HashMap<Option<String>, usize> = HashMap::new();
    for listed in list {
        *counts.entry(listed.group.clone()).or_default() += 1;
    }
    let mut counts = Vec::from_iter(counts);
    counts
        .sort_by_cached_key(|(group, _)| (group.is_none(), group.as_deref().map(names::sort_key)));
    counts
}

fn stays_removed(tx: Tx, listed: &Listed, asks: bool) -> Result<bool> {
    let name = listed.written();
    let question = format!(
        "A child called {name} was removed from this file for good. Add {name} as a new child?"
    );
    Ok(tx.was_removed(name.as_str())? && !(asks && question::ask(&question, false)? == Reply::Yes))
}

fn plan(tx: Tx, office: OfficeList) -> Result<RosterChanges> {
    let mut spellings = GroupSpellings::of(tx)?;
    let one_group = spellings.spell_any(office.group)?;
    let mut list = Vec::new();
    for child in office.children {
        let group = spellings.spell_any(office.group.or(child.group.as_deref()))?;
        list.push(Listed { child, group });
    }
    let mut roster = Unclaimed::of(tx.campers()?);
    let mut taken: HashSet<String> = roster.by_name.keys().cloned().collect();
    let known = recognise(&list, &mut roster, one_group.is_some());
    let mut changes = RosterChanges {
        counts: counts(&list),
        ..RosterChanges::default()
    };
    for (listed, known) in list.iter().zip(known) {
        match known {
            Some(camper) => changes.update(listed, camper, &mut taken),
            None if stays_removed(tx, listed, office.asks)? => {
                changes.removed.push(listed.child.row)
            }
            None => changes.add(listed, &mut taken),
        }
    }
    let lacking: Vec<Camper> = roster.campers.into_iter().flatten().collect();
    changes.possible_duplicates = possible_duplicates::between(&lacking, &changes.added);
    for camper in lacking {
        if office.replace && !camper.archived && (one_group.is_none() || camper.group == one_group)
        {
            changes.archived.push(camper.name.clone());
            changes.updated.push(Camper {
                archived: true,
                ..camper
            });
        }
    }
    Ok(changes)
}

impl App {
    /// What importing the list would do.
    pub fn plan_roster(&mut self, office: OfficeList) -> Result<RosterChanges> {
        self.store.read(|tx| plan(tx, office))
    }

    pub fn import_roster(&mut self, office: OfficeList) -> Result<RosterChanges> {
        self.store.operate("players import", |tx| {
            let changes = plan(tx, office)?;
            if !changes.archived.is_empty() {
                crate::app::olympics::keep_medals(tx)?;
            }
            for camper in &changes.updated {
                tx.update_camper(camper)?;
            }
            for camper in &changes.added {
                tx.add_camper(camper.clone())?;
            }
            Ok(changes)
        })
    }
}
