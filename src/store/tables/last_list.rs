//! What the office's list last said of each child.

use std::collections::HashMap;

use crate::error::Result;
use crate::ids::CamperId;
use crate::store::digests::spelling_digest;
use crate::store::facts::{ListedAs, fields};
use crate::store::tx::Tx;

#[derive(Default)]
pub struct LastList {
    /// By the digest of a name as the list gave it. A child's latest comes last.
    by_spelling: HashMap<String, Vec<(CamperId, ListedAs)>>,
    /// The latest, under any name.
    by_camper: HashMap<CamperId, ListedAs>,
}

impl LastList {
    /// Everyone who has been listed under this name, the latest first.
    pub fn listed_as(&self, name: &str) -> impl Iterator<Item = &(CamperId, ListedAs)> + use<'_> {
        self.by_spelling.get(&spelling_digest(name)).into_iter().flatten().rev()
    }

    pub fn said_under(&self, name: &str, camper: CamperId) -> Option<&ListedAs> {
        self.listed_as(name).find(|(id, _)| *id == camper).map(|(_, said)| said)
    }

    /// Under this name, or else under any, since the office may have corrected it.
    pub fn said_of(&self, camper: CamperId, name: &str) -> Option<&ListedAs> {
        self.said_under(name, camper).or(self.by_camper.get(&camper))
    }
}

impl Tx<'_> {
    pub fn last_list(self) -> Result<LastList> {
        let ids = self.camper_ids()?;
        let mut facts = self.facts(fields::LISTED)?;
        facts.sort_by_key(|fact| fact.stamp);
        let mut list = LastList::default();
        for fact in facts {
            if let Some(&id) = ids.get(&fact.key.subject) {
                list.by_camper.insert(id, fact.value.clone());
                list.by_spelling.entry(fact.key.item).or_default().push((id, fact.value));
            }
        }
        Ok(list)
    }
}
