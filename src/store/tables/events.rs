//! Each Olympics, its events, and their entrants or medallists.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::campers::Camper;
use crate::error::Result;
use crate::ids::{OlympicsId, Uid};
use crate::names;
use crate::olympics::Medal;
use crate::store::decisions::facts::{self, Field};
use crate::store::tx::Tx;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OlympicsRow {
    #[serde(skip)]
    pub uid: Uid,
    pub title: String,
    /// When it was started, which says which is the newest.
    pub utc: i64,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct EventRow {
    #[serde(skip)]
    pub uid: Uid,
    pub olympics: Uid,
    pub position: usize,
    pub name: String,
    /// `None` for an award.
    pub game: Option<String>,
    /// Only those that were set, since a default may depend on the size of the table.
    pub house_rules: String,
    pub size: Option<usize>,
    /// `None` unless it is a league.
    pub rounds: Option<usize>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct EntrantRow {
    #[serde(skip)]
    pub child: Uid,
    pub position: usize,
    pub group: Option<String>,
    #[serde(skip)]
    pub is_withdrawn: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MedalRow {
    /// `None` for a group's own medal.
    pub child: Option<Uid>,
    pub group: Option<String>,
    pub medal: Medal,
}

impl EventRow {
    /// Two laptops that each gave medals for a sack race mean one race.
    pub fn is_same_award(&self, other: &EventRow) -> bool {
        self.game.is_none()
            && other.game.is_none()
            && self.olympics == other.olympics
            && names::key(&self.name) == names::key(&other.name)
    }
}

impl Tx<'_> {
    /// Whether a note, an Olympics, an event or a deal has not been deleted.
    pub fn is_there(self, uid: &Uid) -> Result<bool> {
        Ok(!self.is_set(Field::Deleted.of(uid))? && !self.has_tombstone(uid)?)
    }

    /// Oldest first. One that was taken back shows while another laptop's event is in it.
    pub fn all_olympics(self) -> Result<Vec<(OlympicsId, OlympicsRow)>> {
        let mut all = Vec::new();
        for (id, uid) in
            self.all("SELECT id, uid FROM olympics", [], |row| Ok((row.get(0)?, row.get(1)?)))?
        {
            if let Some(row) = self.get(Field::Olympics.of(&uid))?
                && (self.is_there(&uid)? || !self.events(&uid)?.is_empty())
            {
                all.push((id, OlympicsRow { uid, ..row }));
            }
        }
        all.sort_by_cached_key(|(_, row)| (row.utc, row.uid.clone()));
        Ok(all)
    }

    /// Gives a number to each Olympics that has none in this file.
    pub(in crate::store) fn number_olympics(self) -> Result<()> {
        let sql = "INSERT INTO olympics (uid) SELECT subject FROM facts WHERE field = 'Olympics' \
                   AND subject NOT IN (SELECT uid FROM olympics) ORDER BY value ->> 'utc'";
        self.run(sql, [])?;
        Ok(())
    }

    /// Stores an Olympics, an event or a deal.
    pub fn add(self, field: Field, uid: &Uid, row: impl Serialize) -> Result<()> {
        self.outside_the_operation().decide(field.of(uid), row)?;
        self.number_olympics()?;
        self.note_added(uid)
    }

    /// Those of every Olympics, with each award as often as it was added.
    pub fn every_event(self) -> Result<Vec<EventRow>> {
        let mut events = Vec::new();
        for fact in self.facts(Field::Event)? {
            if self.is_there(&fact.key.subject)? {
                events.push(EventRow { uid: fact.key.subject, ..facts::read(&fact.value)? });
            }
        }
        events.sort_by_cached_key(|event| (event.position, event.uid.clone()));
        Ok(events)
    }

    /// In the order added, which is the same in every file. Of two awards of one name, the later
    /// stands.
    pub fn events(self, olympics: &Uid) -> Result<Vec<EventRow>> {
        let mut events: Vec<EventRow> = Vec::new();
        let given = |event: &EventRow| -> Result<_> {
            Ok(self.fact(&Field::Medals.of(&event.uid))?.map(|fact| fact.stamp))
        };
        let all = self.every_event()?.into_iter();
        for event in all.filter(|event| event.olympics == *olympics) {
            match events.iter_mut().find(|earlier| earlier.is_same_award(&event)) {
                Some(earlier) if given(earlier)? < given(&event)? => *earlier = event,
                Some(_) => {}
                None => events.push(event),
            }
        }
        Ok(events)
    }

    /// In the order entered.
    pub fn entrants(self, event: &Uid) -> Result<Vec<EntrantRow>> {
        let withdrawn = self.facts_of(Field::Withdrawn, event)?.into_iter();
        let withdrawn: HashSet<String> = withdrawn.map(|fact| fact.key.item).collect();
        let mut entrants = Vec::new();
        for fact in self.facts_of(Field::Entrant, event)? {
            let is_withdrawn = withdrawn.contains(&fact.key.item);
            entrants.push(EntrantRow {
                child: Uid(fact.key.item),
                is_withdrawn,
                ..facts::read(&fact.value)?
            });
        }
        entrants.sort_by_key(|entrant| entrant.position);
        Ok(entrants)
    }

    pub fn set_withdrawn(
        self,
        event: &EventRow,
        entrant: &EntrantRow,
        is_withdrawn: bool,
    ) -> Result<()> {
        self.decide(Field::Withdrawn.of_item(&event.uid, &entrant.child.0), is_withdrawn)
    }

    /// They follow those who have entered already.
    pub fn add_entrants<'c>(
        self,
        event: &Uid,
        campers: impl IntoIterator<Item = &'c Camper>,
    ) -> Result<()> {
        let next = self.entrants(event)?.last().map(|last| last.position + 1);
        // An event's first entrants go with the event.
        let tx = next.map_or(self.outside_the_operation(), |_| self);
        for (position, Camper { uid, group, .. }) in (next.unwrap_or(0)..).zip(campers) {
            let row = EntrantRow {
                child: uid.clone(),
                position,
                group: group.clone(),
                is_withdrawn: false,
            };
            tx.decide(Field::Entrant.of_item(event, &uid.0), row)?;
        }
        Ok(())
    }

    pub fn medals(self, award: &Uid) -> Result<Vec<MedalRow>> {
        Ok(self.get(Field::Medals.of(award))?.unwrap_or_default())
    }

    pub(in crate::store) fn children_in_events(self) -> Result<HashSet<Uid>> {
        let mut children = HashSet::new();
        for event in self.every_event()? {
            children.extend(self.entrants(&event.uid)?.into_iter().map(|row| row.child));
            children.extend(self.medals(&event.uid)?.into_iter().flat_map(|medal| medal.child));
        }
        Ok(children)
    }
}
