//! Bringing the office's list into the roster. The changes are worked out first, and then stored.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::possible_duplicates::{self, PossibleDuplicate};
use super::roster_matching::{Listed, Matched, Moves};
use super::seating;
use crate::app::App;
use crate::app::campers::groups::GroupSpellings;
use crate::error::Result;
use crate::input::roster::ListedCamper;
use crate::names::{self, Name};
use crate::store::{Camper, DecidingTx, ListedAs, Tx};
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
    /// The rows that were passed over for what the roster knows, each with its reason.
    pub passed_over: Vec<(usize, &'static str)>,
    /// The list's children in each group, under the names that they will have.
    pub groups: Vec<(Option<String>, Vec<String>)>,
    /// How many children of its groups the list lacks, if that is most of them and they stay.
    pub lacking: usize,
    /// Whether it lacks most of the children, and is not much shorter than the roster.
    pub is_likely_a_new_week: bool,
    /// Those whom the list gives a new nickname.
    pub nicknamed: Vec<Camper>,
    /// Each child whom the counselor has changed since the list last said the same.
    pub left_alone: Vec<(String, CounselorsChange)>,
    updated: Vec<Camper>,
    /// What is to be remembered of the list: a camper, their name on it, and what it says.
    listings: Vec<(Camper, Name, ListedAs)>,
    /// The same for those who are added, in their order.
    new_listings: Vec<(Name, ListedAs)>,
    /// Those whom a new week's list lacks, whether or not they had gone home already.
    unlisted: Vec<Camper>,
}

#[derive(Debug)]
pub enum CounselorsChange {
    Group(String),
    GoneHome,
}

/// How far a list overrules what the counselor has changed since the last one.
#[derive(Clone, Copy)]
struct Authority {
    /// Its cabins stand.
    is_a_new_week: bool,
    /// It is not the last list again, so whoever is on it is at camp.
    is_another_list: bool,
}

const REMOVED: &str = "a child of that name was removed (for a different child, use `players \
                       add`)";
const MERGED: &str = "the same child as another row, since you merged the two";

/// Whether a row that is nobody on the roster may be a child who was removed. A later Emma can come
/// to another cabin, or in a new week.
fn may_be_removed(tx: Tx, listed: &Listed, authority: Authority) -> Result<bool> {
    let namesakes = tx.removed_namesakes(listed.written().as_str())?;
    let was_in_its_group = namesakes.iter().any(|removed| removed.was_in(listed.group.as_deref()));
    Ok(if listed.is_one_word() {
        was_in_its_group && !authority.is_a_new_week
    } else if listed.child.shared_name.is_some() {
        was_in_its_group
    } else {
        !namesakes.is_empty()
    })
}

/// What a list leaves out stays as the last one had it.
fn what_it_says(listed: &Listed, before: Option<&ListedAs>) -> ListedAs {
    let nickname = listed.child.nickname.as_ref().map(Name::to_string);
    ListedAs {
        group: listed.group.clone().or(before.and_then(|said| said.group.clone())),
        nickname: nickname.or(before.and_then(|said| said.nickname.clone())),
        is_on_the_list: true,
    }
}

impl RosterChanges {
    pub fn changes_anything(&self) -> bool {
        !self.added.is_empty() || !self.updated.is_empty()
    }

    /// Holds the list against the roster, and says whether it is a new week's.
    fn match_for_its_week(
        &mut self,
        ui: &Ui,
        office: OfficeList,
        list: &[Listed],
        campers: &[Camper],
    ) -> Result<(Matched, bool)> {
        let is_for_all = office.group.is_none();
        let moves = if is_for_all { Moves::Allowed } else { Moves::NotAllowed };
        let matched = Matched::of(list, campers, moves);
        let mut covered = groups_of(list);
        if is_for_all {
            covered.extend(matched.groups_left());
        }
        let is_covered = |camper: &&Camper| {
            !camper.archived && (covered.contains(&camper.group) || (office.replace && is_for_all))
        };
        let count = |campers: &[Camper]| campers.iter().filter(is_covered).count();
        let missing = count(&matched.lacking);
        let all = count(campers);
        if 2 * missing <= all {
            return Ok((matched, office.replace));
        }

        let at_camp = campers.iter().filter(|camper| !camper.archived).count();
        self.is_likely_a_new_week = 2 * list.len() >= if is_for_all { at_camp } else { all };
        let mut is_a_new_week = office.replace;
        if !is_a_new_week && office.asks_about_the_week {
            let question = format!(
                "{missing} of the {all} children in these groups are not on this list. Is it a \
                 new week, so that they have gone home?"
            );
            let question = YesOrNo::new(question).enter_means_yes(self.is_likely_a_new_week);
            is_a_new_week = ui.ask(question)? == Some(true);
            if !is_a_new_week {
                return Ok((matched, false));
            }
        }
        let matched = Matched::of(list, campers, Moves::NotAllowed);
        self.lacking = if is_a_new_week { 0 } else { count(&matched.lacking) };
        Ok((matched, is_a_new_week))
    }

    /// Adds or updates each listed child.
    fn take(
        &mut self,
        tx: Tx,
        ui: &Ui,
        list: &[Listed],
        matched: &Matched,
        authority: Authority,
    ) -> Result<()> {
        let campers = matched.known.iter().flatten().chain(&matched.lacking);
        let mut taken: HashSet<_> = campers.map(|camper| names::key(&camper.name)).collect();
        let known_ids = matched.known_ids();
        let mut by_group: HashMap<_, Vec<String>> = HashMap::new();
        for (listed, known) in list.iter().zip(&matched.known) {
            let is_merged = listed.merged_into.is_some_and(|id| known_ids.contains(&id))
                && !(listed.is_one_word() && authority.is_a_new_week);
            let name = match known {
                Some(camper) => self.update(tx, listed, camper, authority, &mut taken)?,
                None if is_merged => {
                    self.passed_over.push((listed.child.row, MERGED));
                    continue;
                }
                None if may_be_removed(tx, listed, authority)?
                    && seating::stays_removed(ui, listed.written())? =>
                {
                    self.passed_over.push((listed.child.row, REMOVED));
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

    /// Remembers what the list says of a camper, and gives what it said before.
    fn remember<'a>(&mut self, listed: &Listed<'a>, camper: &Camper) -> Option<&'a ListedAs> {
        let name = &listed.child.name;
        let before = listed.last_list.said_of(camper.id, name.as_str());
        let now = what_it_says(listed, before);
        if listed.last_list.said_under(name.as_str(), camper.id) != Some(&now) {
            self.listings.push((camper.clone(), name.clone(), now));
        }
        before
    }

    /// Asks before it empties a group that is not among those listed.
    fn archive(
        &mut self,
        ui: &Ui,
        mut lacking: Vec<Camper>,
        listed: &HashSet<Option<String>>,
    ) -> Result<()> {
        let others =
            lacking.iter().filter(|camper| !camper.archived && !listed.contains(&camper.group));
        let others =
            text::some_of(others.flat_map(|camper| &camper.group).collect::<BTreeSet<_>>(), 8);
        let question = format!("The list has nobody in {others}. Has everyone there gone home?");
        if !others.is_empty() && ui.ask(YesOrNo::new(question))? == Some(false) {
            lacking.retain(|camper| listed.contains(&camper.group) || camper.group.is_none());
        }
        self.unlisted.clone_from(&lacking);
        for mut camper in lacking.into_iter().filter(|camper| !camper.archived) {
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
            .or_labeled(group.as_deref(), |name| taken.contains(&names::key(name.as_str())));
        taken.insert(names::key(name.as_str()));
        if name != *listed.written() {
            self.told_apart.push(name.to_string());
        }
        self.new_listings.push((child.name.clone(), what_it_says(listed, None)));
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
        before: &Camper,
        authority: Authority,
        taken: &mut HashSet<String>,
    ) -> Result<String> {
        let child = listed.child;
        let said = self.remember(listed, before);
        let mut camper = before.clone();

        // With no earlier list to go by, the child's first group is the likeliest to have been its.
        let last_group = said.map_or(&before.first_group, |said| &said.group);
        match (&before.group, &listed.group) {
            (Some(group), Some(_))
                if listed.group == *last_group
                    && listed.group != before.group
                    && !authority.is_a_new_week =>
            {
                self.left_alone.push((before.name.clone(), CounselorsChange::Group(group.clone())))
            }
            _ => camper.group = listed.group.clone().or(camper.group),
        }

        let nickname = child.nickname.as_ref().map(Name::to_string);
        let is_news = match said {
            Some(said) => said.nickname != nickname,
            None => before.nickname.is_none() && !tx.is_nickname_cleared(before)?,
        };
        if is_news && nickname.is_some() && nickname != before.nickname {
            camper.nickname = nickname;
            self.nicknamed.push(camper.clone());
        }
        camper.first_name = camper.first_name.or(child.first_name.clone());

        if before.archived && !child.archived {
            if said.is_some_and(|said| said.is_on_the_list) && !authority.is_another_list {
                self.left_alone.push((before.name.clone(), CounselorsChange::GoneHome));
            } else {
                camper.archived = false;
            }
        }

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
        if camper != *before {
            self.updated.push(camper.clone());
        }
        Ok(camper.name)
    }
}

fn plan(tx: Tx, ui: &Ui, office: OfficeList) -> Result<RosterChanges> {
    let mut spellings = GroupSpellings::of(tx)?;
    let former_names = tx.former_names()?;
    let merged_names = tx.merged_names()?;
    let last_list = &tx.last_list()?;
    let mut list = Vec::new();
    for child in office.children {
        list.push(Listed {
            child,
            group: spellings.spell_any(office.group.or(child.group.as_deref()))?,
            formerly: former_names.camper(child.name.as_str()),
            merged_into: merged_names.get(&names::key(child.name.as_str())).copied(),
            last_list,
        });
    }

    let mut changes = RosterChanges::default();
    let (mut matched, is_a_new_week) =
        changes.match_for_its_week(ui, office, &list, &tx.campers()?)?;
    let authority =
        Authority { is_a_new_week, is_another_list: is_a_new_week || matched.is_mostly_new() };
    matched.doubt_first_names_among_newcomers(&list, is_a_new_week);
    changes.take(tx, ui, &list, &matched, authority)?;

    let mut lacking = matched.lacking;
    changes.possible_duplicates = possible_duplicates::between(&lacking, &changes.added);
    let groups = groups_of(&list);
    lacking.retain(|camper| {
        is_a_new_week && (office.group.is_none() || groups.contains(&camper.group))
    });
    changes.archive(ui, lacking, &groups)?;
    Ok(changes)
}

fn groups_of(list: &[Listed]) -> HashSet<Option<String>> {
    list.iter().map(|listed| listed.group.clone()).collect()
}

fn remember_the_list(tx: DecidingTx, changes: &RosterChanges, added: &[Camper]) -> Result<()> {
    // If nothing shows, there is nothing for `revert` to take back.
    let tx = if changes.changes_anything() { tx } else { tx.outside_the_operation() };
    for camper in &changes.unlisted {
        tx.remember_as_unlisted(camper)?;
    }
    for (camper, name, said) in &changes.listings {
        tx.remember_listing(camper, name.as_str(), said)?;
    }
    for (camper, (name, said)) in added.iter().zip(&changes.new_listings) {
        tx.outside_the_operation().remember_listing(camper, name.as_str(), said)?;
    }
    Ok(())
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
            let added = changes.added.iter().map(|camper| tx.add_camper(camper.clone()));
            remember_the_list(tx, &changes, &added.collect::<Result<Vec<_>>>()?)?;
            Ok(changes)
        })
    }
}
