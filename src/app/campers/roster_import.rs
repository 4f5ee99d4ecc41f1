//! Bringing the office's list into the roster. The changes are worked out first, and then stored.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::possible_duplicates::{self, PossibleDuplicate};
use crate::app::App;
use crate::app::campers::groups::GroupSpellings;
use crate::error::Result;
use crate::ids::CamperId;
use crate::input::roster::ListedCamper;
use crate::names::{self, Identity, Name, SameChild};
use crate::question::{self, Reply};
use crate::store::{Camper, Tx};
use crate::text;

#[derive(Clone, Copy, Default)]
pub struct OfficeList<'a> {
    pub children: &'a [ListedCamper],
    /// Overrides the groups that the list gives.
    pub group: Option<&'a str>,
    /// Whoever the list lacks has gone home.
    pub replace: bool,
    /// Whether to ask about a child who was removed. Unasked, they are passed over.
    pub asks: bool,
    /// Whether to ask if a list that lacks most children is a new week's.
    pub asks_about_the_week: bool,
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
    /// The list's children in each group, under the names that they will have.
    pub groups: Vec<(Option<String>, Vec<String>)>,
    /// How many children of its groups the list lacks, if that is most of them and they stay.
    pub lacking: usize,
    updated: Vec<Camper>,
}

/// A listed child, with the group that they are to be in.
struct Listed<'a> {
    child: &'a ListedCamper,
    group: Option<String>,
    /// Who had this name before it was corrected.
    formerly: Option<CamperId>,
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
    by_id: HashMap<CamperId, usize>,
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
            by_id: campers.iter().map(|camper| camper.id).zip(0..).collect(),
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
fn recognise(
    list: &[Listed],
    roster: &mut Unclaimed,
    is_one_cabins: bool,
    is_a_new_week: bool,
) -> Vec<Option<Camper>> {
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
    // A list's cabin column moves a child, so there it is no evidence of who they are. But one cabin's
    // own list, or a new week's, cannot say that its Tilda is the one from another cabin.
    let may_move = !is_one_cabins && !is_a_new_week;
    for (listed, known) in list
        .iter()
        .zip(&mut known)
        .filter(|(_, known)| known.is_none())
    {
        let name = &listed.child.name;
        let group = listed.group.as_deref().filter(|_| !may_move);
        *known = roster.take_named(listed, |camper| listed.is(camper, name, group));
    }
    for (listed, known) in list
        .iter()
        .zip(&mut known)
        .filter(|(_, known)| known.is_none())
    {
        let (name, group) = (&listed.child.name, listed.group.as_deref());
        let was_this_child = |camper: &mut Camper| {
            listed.is(
                &Camper {
                    name: name.to_string(),
                    ..camper.clone()
                },
                name,
                group.filter(|_| !may_move),
            )
        };
        *known = listed
            .formerly
            .and_then(|id| roster.campers[*roster.by_id.get(&id)?].take_if(was_this_child));
    }
    if !may_move {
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

    fn add(&mut self, listed: &Listed, taken: &mut HashSet<String>) -> String {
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
        name.to_string()
    }

    fn update(&mut self, listed: &Listed, before: Camper, taken: &mut HashSet<String>) -> String {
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
            let is_corrected = listed.formerly == Some(camper.id);
            if has_moved && !is_corrected && taken.insert(names::key(child.name.as_str())) {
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
            self.updated.push(camper.clone());
        }
        camper.name
    }
}

fn answer(question: &str) -> Result<bool> {
    match question::ask(question, false)? {
        Reply::BackedOut => Err(question::declined("Nothing was stored.")),
        reply => Ok(reply == Reply::Yes),
    }
}

/// Whether the children of groups that the list does not have go home too.
fn may_empty(
    lacking: &[Camper],
    is_in_the_list: impl Fn(&Camper) -> bool,
    asks: bool,
) -> Result<bool> {
    let others = lacking.iter().filter(|camper| !is_in_the_list(camper));
    let groups = BTreeSet::from_iter(others.filter_map(|camper| camper.group.as_deref()));
    let question = format!(
        "The list has nobody in {}. Has everyone there gone home?",
        text::some_of(&groups, 8)
    );
    Ok(!asks || groups.is_empty() || answer(&question)?)
}

fn stays_removed(tx: Tx, listed: &Listed, asks: bool) -> Result<bool> {
    let name = listed.written();
    let question = format!(
        "A child called {name} was removed from this file for good. Add {name} as a new child?"
    );
    Ok(tx.was_removed(name.as_str())? && !(asks && answer(&question)?))
}

fn plan(tx: Tx, office: OfficeList) -> Result<RosterChanges> {
    let (mut spellings, former_names) = (GroupSpellings::of(tx)?, tx.former_names()?);
    let one_group = spellings.spell_any(office.group)?;
    let mut list = Vec::new();
    for child in office.children {
        let group = spellings.spell_any(office.group.or(child.group.as_deref()))?;
        list.push(Listed {
            child,
            group,
            formerly: former_names.camper(child.name.as_str()),
        });
    }
    let campers = tx.campers()?;
    let groups = HashSet::<_>::from_iter(list.iter().map(|listed| &listed.group));
    let is_in_the_list = |camper: &Camper| groups.contains(&camper.group);

    let sort_out = |is_a_new_week| {
        let mut roster = Unclaimed::of(campers.clone());
        let known = recognise(&list, &mut roster, one_group.is_some(), is_a_new_week);
        (known, Vec::from_iter(roster.campers.into_iter().flatten()))
    };
    let (mut changes, mut replaces, (mut known, mut lacking)) =
        (RosterChanges::default(), office.replace, sort_out(false));
    // A list of mostly newcomers also answers for the groups that it would take children from.
    let is_mostly_new = 2 * known.iter().flatten().count() < known.len();
    let left = HashSet::<_>::from_iter(
        known
            .iter()
            .flatten()
            .filter(|camper| is_mostly_new && one_group.is_none() && !camper.name.contains(' '))
            .map(|camper| camper.group.clone()),
    );
    let is_covered = |camper: &&Camper| {
        !camper.archived
            && (is_in_the_list(camper)
                || left.contains(&camper.group)
                || (office.replace && one_group.is_none()))
    };
    let [missing, all] =
        [&lacking, &campers].map(|campers| campers.iter().filter(is_covered).count());
    if 2 * missing > all {
        let is_asked = office.asks_about_the_week && !replaces;
        replaces |= is_asked
            && answer(&format!(
                "The list lacks {missing} of the {all} children in its groups. Is it a new week, so that they have gone home?"
            ))?;
        if replaces || !is_asked {
            (known, lacking) = sort_out(true);
        }
        if !replaces && !is_asked {
            changes.lacking = lacking.iter().filter(is_covered).count();
        }
    }
    let mut taken = HashSet::from_iter(campers.iter().map(|camper| names::key(&camper.name)));
    let mut by_group: HashMap<_, Vec<String>> = HashMap::new();
    for (listed, known) in list.iter().zip(known) {
        let name = match known {
            Some(camper) => changes.update(listed, camper, &mut taken),
            None if stays_removed(tx, listed, office.asks)? => {
                changes.removed.push(listed.child.row);
                continue;
            }
            None => changes.add(listed, &mut taken),
        };
        by_group.entry(listed.group.clone()).or_default().push(name);
    }
    changes.groups = Vec::from_iter(by_group);
    changes
        .groups
        .sort_by_cached_key(|(group, _)| (group.is_none(), group.as_deref().map(names::sort_key)));
    changes.possible_duplicates = possible_duplicates::between(&lacking, &changes.added);
    lacking.retain(|camper| {
        replaces && !camper.archived && (one_group.is_none() || is_in_the_list(camper))
    });
    if !may_empty(&lacking, is_in_the_list, office.asks)? {
        lacking.retain(|camper| is_in_the_list(camper) || camper.group.is_none());
    }
    changes.archived = lacking.iter().map(|camper| camper.name.clone()).collect();
    changes
        .updated
        .extend(lacking.into_iter().map(|camper| Camper {
            archived: true,
            ..camper
        }));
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
