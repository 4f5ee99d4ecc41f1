//! Bringing the office's list into the roster. The changes are worked out first, and then stored.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::possible_duplicates::{self, PossibleDuplicate};
use super::seating;
use crate::app::App;
use crate::app::campers::groups::GroupSpellings;
use crate::error::Result;
use crate::ids::CamperId;
use crate::input::roster::ListedCamper;
use crate::names::{self, Identity, Name, SameChild};
use crate::store::{Camper, Tx};
use crate::text;
use crate::ui::{Ui, YesOrNo};

#[derive(Clone, Copy, Default)]
pub struct OfficeList<'a> {
    pub children: &'a [ListedCamper],
    /// Overrides the groups that the list gives.
    pub group: Option<&'a str>,
    /// Whoever the list lacks has gone home.
    pub replace: bool,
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
    /// Whether any of those were then made one child, which is a change of its own.
    pub has_merged: bool,
    /// The rows that were passed over, since they name a child who was removed.
    pub removed: Vec<usize>,
    /// The list's children in each group, under the names that they will have.
    pub groups: Vec<(Option<String>, Vec<String>)>,
    /// How many children of its groups the list lacks, if that is most of them and they stay.
    pub lacking: usize,
    updated: Vec<Camper>,
}

/// Whether a list can say that a child has changed cabins.
#[derive(Clone, Copy, PartialEq)]
enum Moves {
    Allowed,
    NotAllowed,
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

    fn group_as_evidence(&self, moves: Moves) -> Option<&str> {
        match moves {
            Moves::Allowed => None,
            Moves::NotAllowed => self.group.as_deref(),
        }
    }

    /// Whether the camper is this child, known by that name and group.
    fn is(&self, camper: &Camper, name: &Name, group: Option<&str>) -> bool {
        // A list that says so is only ahead of the roster.
        let has_gone_home = self.child.archived && camper.archived;
        let listed = Identity { name: name.as_str(), nickname: None, group, has_gone_home };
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
        let mut by_name = HashMap::new();
        let mut namesakes = HashMap::<_, Vec<_>>::new();
        for (place, camper) in campers.iter().enumerate() {
            by_name.insert(names::key(&camper.name), place);
            let bare = names::key(names::unlabelled(&camper.name));
            namesakes.entry(bare).or_default().push(place);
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

    fn take_by_name_and_group(&mut self, listed: &Listed, _: Moves) -> Option<Camper> {
        self.take_named(listed, |camper| {
            let is_elsewhere =
                names::are_other_groups(listed.group.as_deref(), camper.group.as_deref());
            !is_elsewhere && listed.is(camper, &listed.child.name, None)
        })
    }

    /// A shared name may have gained or lost its label: Emma of the Otters is Emma (Otters).
    fn take_relabelled(&mut self, listed: &Listed, _: Moves) -> Option<Camper> {
        let fits = |camper: &Camper| {
            camper.group == listed.group
                && listed.is(camper, listed.written(), listed.group.as_deref())
        };
        let place = *self.namesakes_of(listed, fits).first()?;
        self.campers[place].take()
    }

    fn take_by_name(&mut self, listed: &Listed, moves: Moves) -> Option<Camper> {
        self.take_named(listed, |camper| {
            listed.is(camper, &listed.child.name, listed.group_as_evidence(moves))
        })
    }

    fn take_by_former_name(&mut self, listed: &Listed, moves: Moves) -> Option<Camper> {
        let place = *self.by_id.get(&listed.formerly?)?;
        let name = &listed.child.name;
        self.campers[place].take_if(|camper| {
            let as_they_were = Camper { name: name.to_string(), ..camper.clone() };
            listed.is(&as_they_were, name, listed.group_as_evidence(moves))
        })
    }

    fn namesakes_of(&self, listed: &Listed, fits: impl Fn(&Camper) -> bool) -> Vec<usize> {
        let places = self.namesakes.get(&names::key(listed.written().as_str()));
        let places = places.into_iter().flatten();
        let is_free = |place: &usize| self.campers[*place].as_ref().is_some_and(&fits);
        places.copied().filter(is_free).collect()
    }
}

/// The camper that each listed child already is. The surest matches are made first.
///
/// A list's cabin column moves a child, so there it is no evidence of who they are. But one cabin's
/// own list, or a new week's, cannot say that its Tilda is the one from another cabin.
fn recognise(list: &[Listed], roster: &mut Unclaimed, moves: Moves) -> Vec<Option<Camper>> {
    type Search = fn(&mut Unclaimed, &Listed, Moves) -> Option<Camper>;
    let searches: [Search; 4] = [
        Unclaimed::take_by_name_and_group,
        Unclaimed::take_relabelled,
        Unclaimed::take_by_name,
        Unclaimed::take_by_former_name,
    ];
    let mut known: Vec<Option<Camper>> = vec![None; list.len()];
    for search in searches {
        for (listed, known) in list.iter().zip(&mut known) {
            if known.is_none() {
                *known = search(roster, listed, moves);
            }
        }
    }
    if moves == Moves::Allowed {
        recognise_moved_namesakes(list, roster, &mut known);
    }
    known
}

/// Where two Emmas are listed and just one is not where she was, that one has changed cabins.
fn recognise_moved_namesakes(
    list: &[Listed],
    roster: &mut Unclaimed,
    known: &mut [Option<Camper>],
) {
    let mut unknown_by_name: HashMap<String, Vec<usize>> = HashMap::new();
    for (place, listed) in list.iter().enumerate() {
        if let (Some(shared), None) = (&listed.child.shared_name, &known[place]) {
            unknown_by_name.entry(names::key(shared.as_str())).or_default().push(place);
        }
    }
    for places in unknown_by_name.into_values() {
        let [place] = places[..] else { continue };
        let listed = &list[place];
        let has_moved = |camper: &Camper| {
            names::unlabelled(&camper.name) != camper.name
                && listed.is(camper, listed.written(), camper.group.as_deref())
        };
        if let [only] = roster.namesakes_of(listed, has_moved)[..] {
            known[place] = roster.campers[only].take();
        }
    }
}

impl RosterChanges {
    pub fn changes_anything(&self) -> bool {
        !self.added.is_empty() || !self.updated.is_empty()
    }

    /// Adds or updates each listed child.
    fn take(
        &mut self,
        tx: Tx,
        ui: &Ui,
        list: &[Listed],
        known: Vec<Option<Camper>>,
        campers: &[Camper],
    ) -> Result<()> {
        let mut taken: HashSet<_> = campers.iter().map(|camper| names::key(&camper.name)).collect();
        let mut by_group: HashMap<_, Vec<String>> = HashMap::new();
        for (listed, known) in list.iter().zip(known) {
            let name = match known {
                Some(camper) => self.update(tx, listed, camper, &mut taken)?,
                None if seating::stays_removed(tx, ui, listed.written())? => {
                    self.removed.push(listed.child.row);
                    continue;
                }
                None => self.add(listed, &mut taken),
            };
            by_group.entry(listed.group.clone()).or_default().push(name);
        }
        self.groups = by_group.into_iter().collect();
        let order =
            |group: &Option<String>| (group.is_none(), group.as_deref().map(names::sort_key));
        self.groups.sort_by_cached_key(|(group, _)| order(group));
        Ok(())
    }

    /// Asks before it empties a group that is not among those listed.
    fn archive(
        &mut self,
        ui: &Ui,
        mut lacking: Vec<Camper>,
        listed: &HashSet<Option<String>>,
    ) -> Result<()> {
        let others = lacking.iter().filter(|camper| !listed.contains(&camper.group));
        let others =
            text::some_of(others.flat_map(|camper| &camper.group).collect::<BTreeSet<_>>(), 8);
        let question = format!("The list has nobody in {others}. Has everyone there gone home?");
        if !others.is_empty() && ui.ask(YesOrNo::new(question))? == Some(false) {
            lacking.retain(|camper| listed.contains(&camper.group) || camper.group.is_none());
        }
        for mut camper in lacking {
            camper.archived = true;
            self.archived.push(camper.name.clone());
            self.updated.push(camper);
        }
        Ok(())
    }

    fn add(&mut self, listed: &Listed, taken: &mut HashSet<String>) -> String {
        let child = listed.child;
        let group = listed.group.clone();
        let name = child
            .name
            .or_labelled(group.as_deref(), |name| taken.contains(&names::key(name.as_str())));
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

    fn update(
        &mut self,
        tx: Tx,
        listed: &Listed,
        before: Camper,
        taken: &mut HashSet<String>,
    ) -> Result<String> {
        let child = listed.child;
        let mut camper = before.clone();
        camper.group = listed.group.clone().or(camper.group);
        if let (None, Some(nickname)) = (&camper.nickname, &child.nickname)
            && !tx.is_nickname_cleared(&camper)?
        {
            camper.nickname = Some(nickname.to_string());
        }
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
        Ok(camper.name)
    }
}

/// A list held against the roster.
struct Matched {
    /// For each listed child.
    known: Vec<Option<Camper>>,
    lacking: Vec<Camper>,
}

impl Matched {
    fn of(list: &[Listed], campers: &[Camper], moves: Moves) -> Matched {
        let mut roster = Unclaimed::of(campers.to_vec());
        let known = recognise(list, &mut roster, moves);
        let lacking = roster.campers.into_iter().flatten().collect();
        Matched { known, lacking }
    }

    /// A list of mostly newcomers also answers for the groups that it would take one-word names
    /// from.
    fn groups_left(&self) -> Vec<Option<String>> {
        let is_mostly_new = 2 * self.known.iter().flatten().count() < self.known.len();
        if !is_mostly_new {
            return Vec::new();
        }
        let known = self.known.iter().flatten();
        known
            .filter(|camper| !camper.name.contains(' '))
            .map(|camper| camper.group.clone())
            .collect()
    }
}

fn plan(tx: Tx, ui: &Ui, office: OfficeList) -> Result<RosterChanges> {
    let mut spellings = GroupSpellings::of(tx)?;
    let former_names = tx.former_names()?;
    let mut list = Vec::new();
    for child in office.children {
        let group = spellings.spell_any(office.group.or(child.group.as_deref()))?;
        list.push(Listed { child, group, formerly: former_names.camper(child.name.as_str()) });
    }
    let campers = tx.campers()?;
    let is_for_all = office.group.is_none();
    let groups: HashSet<_> = list.iter().map(|listed| listed.group.clone()).collect();
    let moves = if is_for_all { Moves::Allowed } else { Moves::NotAllowed };
    let mut matched = Matched::of(&list, &campers, moves);
    let mut covered = groups.clone();
    if is_for_all {
        covered.extend(matched.groups_left());
    }
    let is_covered = |camper: &&Camper| {
        !camper.archived && (covered.contains(&camper.group) || (office.replace && is_for_all))
    };
    let count = |campers: &[Camper]| campers.iter().filter(is_covered).count();
    let missing = count(&matched.lacking);
    let all = count(&campers);
    let mut changes = RosterChanges::default();
    let mut replaces = office.replace;
    if 2 * missing > all {
        let question = format!(
            "The list lacks {missing} of the {all} children in its groups. Is it a new week, so \
             that they have gone home?"
        );
        if !replaces && office.asks_about_the_week {
            replaces = ui.ask(YesOrNo::new(question))? == Some(true);
        }
        if replaces || !office.asks_about_the_week {
            matched = Matched::of(&list, &campers, Moves::NotAllowed);
            changes.lacking = if replaces { 0 } else { count(&matched.lacking) };
        }
    }
    changes.take(tx, ui, &list, matched.known, &campers)?;
    let mut lacking = matched.lacking;
    changes.possible_duplicates = possible_duplicates::between(&lacking, &changes.added);
    lacking.retain(|camper| {
        replaces && !camper.archived && (is_for_all || groups.contains(&camper.group))
    });
    changes.archive(ui, lacking, &groups)?;
    Ok(changes)
}

impl App {
    /// What importing the list would do.
    pub fn plan_roster(&mut self, ui: &Ui, office: OfficeList) -> Result<RosterChanges> {
        self.store.read(|tx| plan(tx, ui, office))
    }

    pub fn import_roster(&mut self, ui: &Ui, office: OfficeList) -> Result<RosterChanges> {
        self.store.operate("players import", |tx| {
            let changes = plan(*tx, ui, office)?;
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
