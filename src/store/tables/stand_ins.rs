//! What two laptops each made, and is one thing: a game that both typed in, or an Olympics that
//! both started.

use std::collections::HashMap;

use crate::error::Result;
use crate::ids::Uid;
use crate::store::facts::fields;
use crate::store::tx::Tx;

/// For each id that does not show, the one that shows in its place.
#[derive(Default)]
pub struct StandIns(HashMap<Uid, Uid>);

impl StandIns {
    /// The id itself, if nothing stands in for it.
    pub fn of<'a>(&'a self, uid: &'a Uid) -> &'a Uid {
        // A third laptop's may stand in for the second's. The limit is for a garbled file.
        let chain = std::iter::successors(Some(uid), |uid| self.0.get(uid));
        chain.take(self.0.len() + 1).last().unwrap_or(uid)
    }

    pub fn hidden(&self) -> impl Iterator<Item = &Uid> {
        self.0.keys()
    }
}

impl Tx<'_> {
    pub(in crate::store) fn olympics_stand_ins(self) -> Result<StandIns> {
        let parts = self.facts(fields::PART_OF)?.into_iter();
        Ok(StandIns(parts.map(|fact| (fact.key.subject, fact.value)).collect()))
    }

    pub(in crate::store) fn game_stand_ins(self) -> Result<StandIns> {
        let mut in_force = HashMap::new();
        for fact in self.facts(fields::SAME_GAME)? {
            if !self.has_undeleted_session(&fact.key.subject)? {
                in_force.insert(fact.key.subject, fact.value.session);
            }
        }
        Ok(StandIns(in_force))
    }

    /// Those of both kinds, and for each linked camper the one who was kept.
    pub fn stand_ins(self) -> Result<StandIns> {
        let mut all = self.olympics_stand_ins()?.0;
        all.extend(self.game_stand_ins()?.0);
        for camper in self.campers()? {
            all.extend(camper.linked.into_iter().map(|uid| (uid, camper.uid.clone())));
        }
        Ok(StandIns(all))
    }
}
