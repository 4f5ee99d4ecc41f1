//! Decisions about an Olympics, its events and its deals.

use serde::Serialize;

use super::deciding::DecidingTx;
use crate::error::Result;
use crate::ids::Uid;
use crate::store::facts::{
    DealRow, EntrantRow, EventRow, KeyOf, MedalRow, OlympicsRow, SittingRow, Stamp, fields,
};
use crate::store::tables::campers::Camper;

impl DecidingTx<'_> {
    /// Taking the operation back marks the new thing as deleted, and keeps what it was.
    fn add<T: Serialize>(self, key: KeyOf<T>, row: T) -> Result<()> {
        self.note_added(&key.subject)?;
        self.outside_the_operation().decide(key, row)
    }

    pub fn add_olympics(self, title: &str) -> Result<()> {
        // It must be the newest, whatever the clock says.
        let latest = self.all_olympics()?.pop().map_or(0, |(_, row)| row.utc);
        let utc = self.now().utc.max(latest.saturating_add(1));
        let row = OlympicsRow { uid: self.new_uid(), title: title.to_owned(), utc };
        self.add(fields::OLYMPICS.of(&row.uid), row)?;
        self.number_olympics()
    }

    /// Gives the row with the id that it is stored under.
    pub fn add_event(self, row: EventRow) -> Result<EventRow> {
        let row = EventRow { uid: self.new_uid(), ..row };
        self.add(fields::EVENT.of(&row.uid), row.clone())?;
        Ok(row)
    }

    /// An award goes as often as it was added.
    pub fn drop_event(self, dropped: &EventRow) -> Result<()> {
        for event in self.every_event()? {
            if event.uid == dropped.uid || event.is_same_award(dropped) {
                self.decide(fields::DELETED.of(&event.uid), true)?;
            }
        }
        Ok(())
    }

    pub fn end_event(self, event: &EventRow, rounds_counted: usize) -> Result<()> {
        self.decide(fields::ENDED.of(&event.uid), rounds_counted)
    }

    pub fn add_final(self, league: &EventRow) -> Result<()> {
        self.decide(fields::FINAL.of(&league.uid), true)
    }

    pub fn give_medals(self, award: &EventRow, medals: Vec<MedalRow>) -> Result<()> {
        self.decide(fields::MEDALS.of(&award.uid), medals)
    }

    pub fn set_withdrawn(
        self,
        event: &EventRow,
        entrant: &EntrantRow,
        is_withdrawn: bool,
    ) -> Result<()> {
        self.decide(fields::WITHDRAWN.of_item(&event.uid, &entrant.child.0), is_withdrawn)
    }

    /// They follow those who have entered already.
    pub fn add_entrants<'c>(
        self,
        event: &Uid,
        campers: impl IntoIterator<Item = &'c Camper>,
    ) -> Result<()> {
        let next = self.entrants(event)?.last().map(|last| last.position + 1);
        for (position, Camper { uid, group, .. }) in (next.unwrap_or(0)..).zip(campers) {
            let row = EntrantRow {
                child: uid.clone(),
                position,
                group: group.clone(),
                is_withdrawn: false,
            };
            self.decide(fields::ENTRANT.of_item(event, &uid.0), row)?;
        }
        Ok(())
    }

    /// `event` is `None` for `tables`. `last` is the deal of the round before.
    pub fn add_deal(
        self,
        event: Option<Uid>,
        last: Option<&DealRow>,
        byes: Vec<Uid>,
    ) -> Result<DealRow> {
        let deal = DealRow {
            uid: self.new_uid(),
            event,
            after: last.map(|last| last.uid.clone()),
            round: last.map_or(0, |last| last.round + 1),
            byes,
            stamp: Stamp::default(),
        };
        self.add(fields::DEAL.of(&deal.uid), deal.clone())?;
        Ok(deal)
    }

    pub fn delete_deal(self, deal: &DealRow) -> Result<()> {
        self.decide(fields::DELETED.of(&deal.uid), true)
    }

    pub fn add_sitting(self, deal: &Uid, sitting: &SittingRow) -> Result<()> {
        let session = sitting.session.clone();
        let item = session.map_or(sitting.table.to_string(), |uid| uid.0);
        self.decide(fields::SITTING.of_item(deal, item), sitting.clone())
    }
}
