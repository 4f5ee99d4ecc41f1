//! The SQL for carrying out, on each file's children and notes, the removals that only the other
//! had heard of.

use std::collections::{HashMap, HashSet};

use super::campers::Side;
use super::holdings::Holdings;
use super::removals::{self, Verdict};
use crate::error::{Error, Result};
use crate::ids::Uid;
use crate::names;
use crate::store::decisions::removal::Erased;
use crate::store::facts::{Field, fields};
use crate::store::tables::campers::Camper;
use crate::store::tables::tombstones::Tombstone;
use crate::store::tx::Tx;

/// Asks whether a camper is the child of that name who was removed.
pub type IsRemovedChild<'a> = &'a dyn Fn(&Camper) -> Result<bool>;

/// `merge` takes a tombstone without its clues, and then nothing has been judged by them.
fn has_heard_of(file: &Holdings, tombstone: &Tombstone) -> bool {
    file.tombstones
        .get(&tombstone.uid)
        .is_some_and(|known| known.clues.is_some() || tombstone.clues.is_none())
}

/// Whether the file that made the removal has kept a child of this name and group.
fn has_a_kept_twin(other: &Side, camper: &Camper, tombstone: &Tombstone) -> bool {
    other.children().any(|child| {
        child.items(Field::KeptDespite).any(|item| *item == tombstone.uid.0)
            && child.camper.group.is_some()
            && child.camper.group.as_deref().map(names::key)
                == camper.group.as_deref().map(names::key)
    })
}

impl Tx<'_> {
    pub(super) fn erase_what_either_removed(
        self,
        ours: &Side,
        theirs: &Side,
        is_removed_child: IsRemovedChild,
    ) -> Result<Erased> {
        let tombstones = self.tombstones()?;
        let by_uid: HashMap<&Uid, &Tombstone> =
            tombstones.iter().map(|tombstone| (&tombstone.uid, tombstone)).collect();
        // For each id that goes because of another's tombstone, that tombstone.
        let mut covered: HashMap<Uid, &Tombstone> = HashMap::new();
        for tombstone in tombstones.iter().filter(|tombstone| tombstone.clues.is_some()) {
            for (file, other) in [(ours, theirs), (theirs, ours)] {
                if !has_heard_of(file.holdings, tombstone) {
                    let is_removed = |camper: &Camper| {
                        camper
                            .uids()
                            .any(|uid| by_uid.contains_key(uid) || covered.contains_key(uid))
                    };
                    let going =
                        self.campers_covered(file, other, tombstone, is_removed, is_removed_child)?;
                    covered.extend(
                        going
                            .into_iter()
                            .filter(|uid| !by_uid.contains_key(uid))
                            .map(|uid| (uid, tombstone)),
                    );
                }
            }
        }
        let mut going: Vec<&Uid> = covered.keys().collect();
        going.sort();
        going.into_iter().try_for_each(|uid| self.add_tombstone(uid, &[]))?;

        // A note is left alone if one file had both it and the removal, since it was judged there
        // and kept.
        self.erase(&|child, note| {
            let Some(tombstone) = covered.get(child).or(by_uid.get(child)) else { return true };
            let had_both = |file: &Side| {
                has_heard_of(file.holdings, tombstone) && file.holdings.notes.contains_key(note)
            };
            !had_both(ours) && !had_both(theirs)
        })
    }

    /// Gives the ids of those in `file` who go, and marks the other namesakes as kept.
    fn campers_covered(
        self,
        file: &Side,
        other: &Side,
        tombstone: &Tombstone,
        is_removed: impl Fn(&Camper) -> bool,
        is_removed_child: IsRemovedChild,
    ) -> Result<Vec<Uid>> {
        let mut going: Vec<Uid> = Vec::new();
        for (child, verdict) in removals::verdicts(file, tombstone, is_removed) {
            let camper = child.camper;
            let is_kept = camper.uids().try_fold(false, |so_far, uid| {
                Ok::<_, Error>(so_far || self.is_kept_despite(uid, tombstone)?)
            })?;
            let goes = match verdict {
                _ if is_kept => false,
                Verdict::TheRemovedChild => true,
                Verdict::AnotherChild => false,
                Verdict::Doubtful => {
                    going.is_empty()
                        && !has_a_kept_twin(other, camper, tombstone)
                        && is_removed_child(camper)?
                }
            };
            if goes {
                going.extend(camper.uids().cloned());
            } else {
                self.keep_despite(&camper.uid, tombstone)?;
            }
        }
        going.extend(self.hidden_namesakes(file, tombstone)?);
        Ok(going)
    }

    /// Those who are off the roster have no games to lose, so their full name is enough.
    fn hidden_namesakes(self, file: &Side, tombstone: &Tombstone) -> Result<Vec<Uid>> {
        let shown: HashSet<&Uid> = file.campers.iter().flat_map(Camper::uids).collect();
        let mut hidden = Vec::new();
        for uid in file.holdings.campers.iter().filter(|uid| !shown.contains(uid)) {
            let has_the_name = self
                .own_name(uid)?
                .is_some_and(|name| !names::is_one_word(&name) && tombstone.had_the_name(&name));
            if has_the_name && !self.is_kept_despite(uid, tombstone)? {
                hidden.push(uid.clone());
            }
        }
        Ok(hidden)
    }

    fn is_kept_despite(self, camper: &Uid, tombstone: &Tombstone) -> Result<bool> {
        self.is_set(fields::KEPT_DESPITE.of_item(camper, &tombstone.uid.0))
    }
}
