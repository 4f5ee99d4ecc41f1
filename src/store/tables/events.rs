//! Each Olympics, its events, and their entrants or medalists.

use std::collections::HashSet;

use crate::clock::Day;
use crate::error::Result;
use crate::ids::{OlympicsId, Uid};
use crate::store::facts::{EntrantRow, EventRow, MedalRow, OlympicsRow, fields};
use crate::store::tx::Tx;

impl Tx<'_> {
    /// Whether a note, an Olympics, an event or a deal has not been deleted.
    pub fn is_there(self, uid: &Uid) -> Result<bool> {
        Ok(!self.is_set(fields::DELETED.of(uid))? && !self.has_tombstone(uid)?)
    }

    /// Oldest first. One that was taken back shows while another laptop's event is in it. One that
    /// two laptops each started has the lower of its numbers.
    pub fn all_olympics(self) -> Result<Vec<(OlympicsId, OlympicsRow)>> {
        let stand_ins = self.olympics_stand_ins()?;
        let sql = "SELECT id, uid FROM olympics ORDER BY id";
        let mut all: Vec<(OlympicsId, OlympicsRow)> = Vec::new();
        for (id, part) in self.all(sql, [], |row| Ok((row.get(0)?, row.get(1)?)))? {
            let uid = stand_ins.of(&part).clone();
            if all.iter().all(|(_, row)| row.uid != uid)
                && let Some(row) = self.get(fields::OLYMPICS.of(&uid))?
                && (self.is_there(&part)? || !self.events(&uid)?.is_empty())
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

    /// Those of every Olympics, with each award as often as it was added.
    pub fn every_event(self) -> Result<Vec<EventRow>> {
        let stand_ins = self.olympics_stand_ins()?;
        let mut events = Vec::new();
        for fact in self.facts(fields::EVENT)? {
            if self.is_there(&fact.key.subject)? {
                let olympics = stand_ins.of(&fact.value.olympics).clone();
                events.push(EventRow { uid: fact.key.subject, olympics, ..fact.value });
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
            Ok(self.fact(&fields::MEDALS.of(&event.uid))?.map(|fact| fact.stamp))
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

    /// `None` too if the id is not that of an Olympics, which is known without reading any event.
    pub(in crate::store) fn last_event_in(self, olympics: &Uid) -> Result<Option<EventRow>> {
        if !self.is_set(fields::OLYMPICS.of(olympics))? {
            return Ok(None);
        }
        Ok(self.events(olympics)?.pop())
    }

    /// In the order entered.
    pub fn entrants(self, event: &Uid) -> Result<Vec<EntrantRow>> {
        let withdrawn = self.facts_of(fields::WITHDRAWN, event)?.into_iter();
        let withdrawn: HashSet<String> = withdrawn.map(|fact| fact.key.item).collect();
        let mut entrants = Vec::new();
        for fact in self.facts_of(fields::ENTRANT, event)? {
            let is_withdrawn = withdrawn.contains(&fact.key.item);
            entrants.push(EntrantRow { child: Uid(fact.key.item), is_withdrawn, ..fact.value });
        }
        entrants.sort_by_key(|entrant| entrant.position);
        Ok(entrants)
    }

    pub fn has_final(self, league: &Uid) -> Result<bool> {
        self.is_set(fields::FINAL.of(league))
    }

    /// How many rounds count, if the event was ended early.
    pub fn rounds_counted(self, event: &Uid) -> Result<Option<usize>> {
        self.get(fields::ENDED.of(event))
    }

    pub fn medals(self, award: &Uid) -> Result<Vec<MedalRow>> {
        Ok(self.get(fields::MEDALS.of(award))?.unwrap_or_default())
    }

    /// `None` for an event that is no award, or one from before awards had a time.
    pub fn day_awarded(self, award: &Uid) -> Result<Option<Day>> {
        let given = self.fact(&fields::MEDALS.of(award))?.and_then(|fact| fact.stamp.moment());
        Ok(given.map(|moment| moment.day()))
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
