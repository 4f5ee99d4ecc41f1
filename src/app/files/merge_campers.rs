//! Working out who another file's campers are here, and learning what it knows of them.

use std::collections::{HashMap, HashSet};

use crate::app::campers::groups::GroupSpellings;
use crate::app::campers::possible_duplicates::{self, PossibleDuplicate};
use crate::app::campers::roster;
use crate::error::Result;
use crate::ids::{CamperId, Uid};
use crate::names::{self, Name, SameChild};
use crate::store::{Camper, OtherFile, Tx};
use crate::text;

#[derive(Debug, Default)]
pub struct CampersMerged {
    pub matched_by_name: Vec<String>,
    pub new_campers: Vec<String>,
    /// What was changed here to follow the other file, in words.
    pub learned: Vec<String>,
    pub described_differently: Vec<String>,
    /// They stay on this roster.
    pub removed_there: Vec<String>,
    pub possible_duplicates: Vec<PossibleDuplicate>,
}

pub struct Matching<'a> {
    tx: Tx<'a>,
    /// Who each of the other file's campers is here. One who was removed here is nobody.
    pub campers: HashMap<CamperId, Camper>,
    /// The other file's campers who were removed here.
    pub removed_here: Vec<Camper>,
    pub spellings: GroupSpellings,
    pub done: CampersMerged,
}

/// Each camper with every uid that they have gone by, their own first.
fn with_uids(tx: Tx) -> Result<Vec<(Camper, Vec<Uid>)>> {
    let mut by_camper: HashMap<CamperId, Vec<Uid>> = HashMap::new();
    for (uid, camper) in tx.camper_ids()? {
        by_camper.entry(camper).or_default().push(uid);
    }
    let with_uids = |camper: Camper| {
        let mut uids = by_camper.remove(&camper.id).unwrap_or_default();
        uids.sort_by_key(|uid| (*uid != camper.uid, uid.0.clone()));
        (camper, uids)
    };
    Ok(tx.campers()?.into_iter().map(with_uids).collect())
}

impl<'a> Matching<'a> {
    pub fn of(tx: Tx<'a>, other: &OtherFile) -> Result<Matching<'a>> {
        let mut matching = Matching {
            tx,
            campers: HashMap::new(),
            removed_here: Vec::new(),
            spellings: GroupSpellings::of(tx)?,
            done: CampersMerged::default(),
        };
        let theirs = other.read(with_uids)?;
        matching.join_those_joined_there(&theirs)?;
        let ours = with_uids(tx)?;
        let ids = tx.camper_ids()?;
        let (mut claimed, mut unknown) = (HashSet::new(), Vec::new());
        for (there, uids) in &theirs {
            if let Some(&here) = uids.iter().find_map(|uid| ids.get(uid)) {
                matching.learn(there, here)?;
                claimed.insert(here);
            } else if any_has_tombstone(tx, uids)? {
                matching.removed_here.push(there.clone());
            } else {
                unknown.push(there);
            }
        }
        // Two children there are never one child here, whatever their names.
        let mut unclaimed = Vec::new();
        for (here, uids) in &ours {
            if claimed.contains(&here.id) {
                continue;
            }
            if other.read(|other| any_has_tombstone(other, uids))? {
                matching.done.removed_there.push(here.name.clone());
            } else {
                unclaimed.push(here.clone());
            }
        }
        matching.match_by_name(unknown, unclaimed)?;
        // So that the match outlives a rename, and a camper who was merged away there stays away.
        for (there, uids) in &theirs {
            if let Some(here) = matching.campers.get(&there.id) {
                for uid in uids
                    .iter()
                    .filter(|uid| **uid != here.uid && !ids.contains_key(uid))
                {
                    tx.add_tombstone(uid, Some(here.id))?;
                }
            }
        }
        Ok(matching)
    }

    /// Two campers here whom the other file has made one become one, unless they have played together.
    fn join_those_joined_there(&mut self, theirs: &[(Camper, Vec<Uid>)]) -> Result<()> {
        for (_, uids) in theirs.iter().filter(|(_, uids)| uids.len() > 1) {
            let (ids, mut here) = (self.tx.camper_ids()?, Vec::new());
            for &id in uids.iter().filter_map(|uid| ids.get(uid)) {
                here.extend(self.tx.camper_with_id(id)?);
            }
            let Some((into, others)) = here.split_first() else {
                continue;
            };
            let (mut into, mut seen) = (into.clone(), HashSet::from([into.id]));
            for from in others.iter().filter(|from| seen.insert(from.id)) {
                if self.tx.sessions_shared(from.id, into.id)?.is_empty() {
                    self.done
                        .learned
                        .push(format!("{} is {}", from.name, into.name));
                    into = roster::merge_campers(self.tx, from, &into)?;
                } else {
                    self.done.described_differently.push(format!(
                        "{} ({} there, but the two have played together)",
                        from.name, into.name
                    ));
                }
            }
        }
        Ok(())
    }

    /// Matches by name those whom no id has matched, and adds the rest.
    fn match_by_name(&mut self, unknown: Vec<&Camper>, unclaimed: Vec<Camper>) -> Result<()> {
        let mut namesakes: HashMap<String, Vec<Camper>> = HashMap::new();
        for camper in unclaimed {
            namesakes
                .entry(names::key(names::unlabelled(&camper.name)))
                .or_default()
                .push(camper);
        }
        let mut waiting = unknown;
        // A whole name is matched before one that differs by a label.
        for label_may_differ in [false, true] {
            for there in std::mem::take(&mut waiting) {
                let alike = namesakes
                    .entry(names::key(names::unlabelled(&there.name)))
                    .or_default();
                let is_theirs = |here: &Camper| {
                    names::same_child(here.identity(), there.identity()) == SameChild::Same
                        && (label_may_differ || names::key(&here.name) == names::key(&there.name))
                };
                match Vec::from_iter((0..alike.len()).filter(|&place| is_theirs(&alike[place])))[..]
                {
                    [place] => {
                        let here = alike.remove(place);
                        self.learn(there, here.id)?;
                        self.done.matched_by_name.push(here.name);
                    }
                    _ => waiting.push(there),
                }
            }
        }
        let added: Vec<Camper> = waiting
            .into_iter()
            .map(|there| self.add(there))
            .collect::<Result<_>>()?;
        let mut left: Vec<Camper> = namesakes.into_values().flatten().collect();
        left.sort_by_key(|camper| camper.id);
        self.done.possible_duplicates = possible_duplicates::between(&left, &added);
        Ok(())
    }

    fn add(&mut self, there: &Camper) -> Result<Camper> {
        let group = self.spellings.spell_any(there.group.as_deref())?;
        let name = self.tx.free_name(&there.name, group.as_deref())?;
        let here = self.tx.copy_camper(&Camper {
            name,
            group,
            ..there.clone()
        })?;
        self.done.new_campers.push(here.name.clone());
        self.campers.insert(there.id, here.clone());
        Ok(here)
    }

    fn learn(&mut self, there: &Camper, id: CamperId) -> Result<()> {
        let Some(before) = self.tx.camper_with_id(id)? else {
            return Ok(());
        };
        let mut here = before.clone();
        if was_renamed_only_there(&here, there)
            && self
                .tx
                .camper_named(&there.name)?
                .is_none_or(|other| other.id == id)
        {
            self.done
                .learned
                .push(format!("{} is now {}", here.name, there.name));
            here.rename(&Name::new(&there.name)?);
            here.former_names.add_all(&there.former_names);
        }
        if let (None, Some(nickname)) = (&here.nickname, &there.nickname) {
            self.done
                .learned
                .push(format!("{} goes by {nickname}", here.name));
            here.nickname = Some(nickname.clone());
        }
        if here.group.is_none() {
            here.group = self.spellings.spell_any(there.group.as_deref())?;
        }
        if here != before {
            self.tx.update_camper(&here)?;
        }
        let bare = |name: &str| names::key(names::unlabelled(name));
        let other_name = Some(&there.name).filter(|name| bare(name) != bare(&here.name));
        let other_nickname = there
            .nickname
            .as_ref()
            .filter(|_| there.nickname != here.nickname);
        let other_group = there
            .group
            .as_ref()
            .filter(|group| names::are_other_groups(Some(group), here.group.as_deref()));
        let difference = text::joined(
            [other_name, other_nickname, other_group]
                .into_iter()
                .flatten(),
            ", ",
        );
        if !difference.is_empty() {
            self.done
                .described_differently
                .push(format!("{} ({difference} there)", here.name));
        }
        self.campers.insert(there.id, here);
        Ok(())
    }
}

fn any_has_tombstone(tx: Tx, uids: &[Uid]) -> Result<bool> {
    for uid in uids {
        if tx.has_tombstone(uid)? {
            return Ok(true);
        }
    }
    Ok(false)
}

fn was_renamed_only_there(here: &Camper, there: &Camper) -> bool {
    let [ours, theirs] = [here, there].map(|camper| names::key(&camper.name));
    let never_renamed_here = here.former_names.is_empty();
    if here.name == there.name || there.former_names.is_empty() {
        return false;
    }
    if ours == theirs {
        return never_renamed_here;
    }
    let had_our_name = there.former_names.has(&ours)
        || (never_renamed_here
            && there
                .former_names
                .has(&names::key(names::unlabelled(&here.name))));
    had_our_name && !here.former_names.has(&theirs)
}
