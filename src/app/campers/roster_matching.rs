//! Which camper, if any, each child on the office's list already is.

use std::collections::{HashMap, HashSet};

use crate::ids::CamperId;
use crate::input::roster::ListedCamper;
use crate::names::{self, Identity, Name, SameChild};
use crate::store::{Camper, LastList};

/// Whether a list can say that a child has changed cabins.
#[derive(Clone, Copy, PartialEq)]
pub enum Moves {
    Allowed,
    NotAllowed,
}

/// A listed child, with the group that they are to be in.
pub struct Listed<'a> {
    pub child: &'a ListedCamper,
    pub group: Option<String>,
    /// Who had this name before it was corrected.
    pub formerly: Option<CamperId>,
    /// Who has this name's games, if `players merge` made it go.
    pub merged_into: Option<CamperId>,
    pub last_list: &'a LastList,
}

impl Listed<'_> {
    pub fn is_one_word(&self) -> bool {
        names::is_one_word(self.child.name.as_str())
    }

    pub fn written(&self) -> &Name {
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
            let bare = names::key(names::unlabeled(&camper.name));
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
    fn take_relabeled(&mut self, listed: &Listed, _: Moves) -> Option<Camper> {
        let fits = |camper: &Camper| {
            camper.group == listed.group
                && listed.is(camper, listed.written(), listed.group.as_deref())
        };
        let place = *self.namesakes_of(listed, fits).first()?;
        self.campers[place].take()
    }

    /// Whatever the counselor has changed since, the list knows its own row.
    fn take_as_listed_before(&mut self, listed: &Listed, is_on_the_list: bool) -> Option<Camper> {
        // A merged child goes to the row with the name that stayed, if that is on the list.
        if listed.merged_into.is_some() {
            return None;
        }
        let earlier = listed.last_list.listed_as(listed.child.name.as_str());
        let mut alike = earlier.filter(|(_, said)| {
            said.is_on_the_list == is_on_the_list && said.group == listed.group
        });
        alike.find_map(|(id, _)| self.campers[*self.by_id.get(id)?].take())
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
fn recognize(list: &[Listed], roster: &mut Unclaimed, moves: Moves) -> Vec<Option<Camper>> {
    type Search = fn(&mut Unclaimed, &Listed, Moves) -> Option<Camper>;
    let searches: [Search; 6] = [
        Unclaimed::take_by_name_and_group,
        Unclaimed::take_relabeled,
        |roster, listed, _| roster.take_as_listed_before(listed, true),
        Unclaimed::take_by_name,
        Unclaimed::take_by_former_name,
        |roster, listed, _| roster.take_as_listed_before(listed, false),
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
        recognize_moved_namesakes(list, roster, &mut known);
    }
    known
}

/// Where two Emmas are listed and just one is not where she was, that one has changed cabins.
fn recognize_moved_namesakes(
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
            names::unlabeled(&camper.name) != camper.name
                && listed.is(camper, listed.written(), camper.group.as_deref())
        };
        if let [only] = roster.namesakes_of(listed, has_moved)[..] {
            known[place] = roster.campers[only].take();
        }
    }
}

/// A list held against the roster.
pub struct Matched {
    /// For each listed child.
    pub known: Vec<Option<Camper>>,
    pub lacking: Vec<Camper>,
}

impl Matched {
    pub fn of(list: &[Listed], campers: &[Camper], moves: Moves) -> Matched {
        let mut roster = Unclaimed::of(campers.to_vec());
        let known = recognize(list, &mut roster, moves);
        let lacking = roster.campers.into_iter().flatten().collect();
        Matched { known, lacking }
    }

    /// A list of mostly newcomers also answers for the groups that it would take one-word names
    /// from.
    pub fn is_mostly_new(&self) -> bool {
        2 * self.known.iter().flatten().count() < self.known.len()
    }

    /// A list of mostly newcomers also answers for the groups that it would take one-word names
    /// from.
    pub fn groups_left(&self) -> Vec<Option<String>> {
        if !self.is_mostly_new() {
            return Vec::new();
        }
        let known = self.known.iter().flatten();
        known
            .filter(|camper| !camper.name.contains(' '))
            .map(|camper| camper.group.clone())
            .collect()
    }

    /// Among cabin mates who are mostly new, an Emma may not be last week's. So she is taken for a
    /// new child, who is then asked about. That holds in a new week, or if the other has gone home.
    pub fn doubt_first_names_among_newcomers(&mut self, list: &[Listed], is_a_new_week: bool) {
        // For each group, how many more of its children are new than known.
        let mut excess: HashMap<&Option<String>, i64> = HashMap::new();
        for (listed, known) in list.iter().zip(&self.known) {
            *excess.entry(&listed.group).or_default() += if known.is_some() { -1 } else { 1 };
        }
        for (listed, known) in list.iter().zip(&mut self.known) {
            // She does not count as her own cabin mate.
            let has_mostly_new_mates = excess[&listed.group] + 1 > 0;
            if listed.is_one_word() && has_mostly_new_mates && !listed.child.archived {
                self.lacking.extend(known.take_if(|camper| is_a_new_week || camper.archived));
            }
        }
    }

    pub fn known_ids(&self) -> HashSet<CamperId> {
        self.known.iter().flatten().map(|camper| camper.id).collect()
    }
}
