//! Which entrant a stored uid means, and what they are called.

use std::borrow::Borrow;
use std::collections::HashMap;

use crate::error::Result;
use crate::ids::{CamperId, Uid};
use crate::olympics::EntrantId;
use crate::store::{Camper, Tx};

/// A camper's [`EntrantId`] is their number, whichever of their uids was stored. Someone who was
/// removed gets a number below zero.
#[derive(Clone)]
pub struct Entrants {
    by_uid: HashMap<Uid, EntrantId>,
    campers: HashMap<EntrantId, Camper>,
    removed: HashMap<EntrantId, String>,
    /// The one id that stands for each of a removed child's.
    kept: HashMap<Uid, Uid>,
}

pub(super) fn entrant_id(camper: CamperId) -> EntrantId {
    EntrantId(camper.0)
}

impl Entrants {
    pub(super) fn of(tx: Tx) -> Result<Entrants> {
        let ids = tx.camper_ids()?.into_iter();
        let campers = tx.campers()?.into_iter();
        Ok(Entrants {
            by_uid: ids.map(|(uid, id)| (uid, entrant_id(id))).collect(),
            campers: campers.map(|camper| (entrant_id(camper.id), camper)).collect(),
            removed: HashMap::new(),
            kept: tx.kept_uids()?,
        })
    }

    pub(super) fn identify(&mut self, uid: &Uid) -> EntrantId {
        let uid = self.kept.get(uid).unwrap_or(uid);
        *self.by_uid.entry(uid.clone()).or_insert_with(|| {
            let number = self.removed.len() as i64 + 1;
            self.removed.insert(EntrantId(-number), format!("Former camper {number}"));
            EntrantId(-number)
        })
    }

    pub fn camper(&self, id: EntrantId) -> Option<&Camper> {
        self.campers.get(&id)
    }

    pub(super) fn camper_known_as(&self, uid: &Uid) -> Option<&Camper> {
        self.camper(*self.by_uid.get(uid)?)
    }

    /// No two are the same.
    pub fn name(&self, id: EntrantId) -> &str {
        let name = self.camper(id).map(|camper| &camper.name);
        name.or(self.removed.get(&id)).map_or("", String::as_str)
    }

    pub fn names(&self, ids: impl IntoIterator<Item = impl Borrow<EntrantId>>) -> Vec<&str> {
        ids.into_iter().map(|id| self.name(*id.borrow())).collect()
    }
}
