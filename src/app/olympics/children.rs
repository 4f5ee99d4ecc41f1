//! Which child a stored uid means.

use std::collections::HashMap;

use crate::error::Result;
use crate::ids::{CamperId, Uid};
use crate::olympics::EntrantId;
use crate::store::{Camper, Tx};

/// A camper's [`EntrantId`] is their number, whichever of their uids was stored. Someone who was
/// removed gets a number below zero.
pub(super) struct Entrants {
    by_uid: HashMap<Uid, EntrantId>,
    campers: HashMap<EntrantId, Camper>,
    removed: i64,
}

pub(super) fn child(camper: CamperId) -> EntrantId {
    EntrantId(camper.0)
}

impl Entrants {
    pub fn of(tx: Tx) -> Result<Entrants> {
        let mut by_uid = HashMap::new();
        for (uid, merged_into) in tx.merged_uids()? {
            by_uid.insert(uid, child(merged_into));
        }
        let mut campers = HashMap::new();
        for camper in tx.campers()? {
            by_uid.insert(camper.uid.clone(), child(camper.id));
            campers.insert(child(camper.id), camper);
        }
        Ok(Entrants {
            by_uid,
            campers,
            removed: 0,
        })
    }

    pub fn identify(&mut self, uid: &Uid) -> EntrantId {
        if let Some(&child) = self.by_uid.get(uid) {
            return child;
        }
        self.removed += 1;
        self.by_uid.insert(uid.clone(), EntrantId(-self.removed));
        EntrantId(-self.removed)
    }

    pub fn camper(&self, child: EntrantId) -> Option<&Camper> {
        self.campers.get(&child)
    }

    pub fn camper_known_as(&self, uid: &Uid) -> Option<&Camper> {
        self.camper(*self.by_uid.get(uid)?)
    }

    pub fn name(&self, child: EntrantId) -> String {
        match self.camper(child) {
            Some(camper) => camper.name.clone(),
            None => format!("Former camper {}", -child.0),
        }
    }

    pub fn names(&self, children: &[EntrantId]) -> Vec<String> {
        children.iter().map(|&child| self.name(child)).collect()
    }
}
