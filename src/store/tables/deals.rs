//! Who was dealt to which table, by `tables` or in a round of an event.

use std::collections::{HashMap, HashSet};

use crate::error::Result;
use crate::ids::Uid;
use crate::store::facts::{DealRow, Fact, SittingRow, Stamp, fields};
use crate::store::tx::Tx;

impl Tx<'_> {
    /// Oldest first, with those that were passed over.
    pub fn deals(self) -> Result<Vec<DealRow>> {
        let mut deals = Vec::new();
        for fact in self.facts(fields::DEAL)? {
            deals.extend(self.unless_deleted(fact)?);
        }
        deals.sort_by_key(|deal| (deal.stamp, deal.round));
        Ok(deals)
    }

    fn unless_deleted(self, Fact { key, value, stamp }: Fact<DealRow>) -> Result<Option<DealRow>> {
        if !self.is_there(&key.subject)? {
            return Ok(None);
        }
        Ok(Some(DealRow { uid: key.subject, stamp, ..value }))
    }

    /// Of rivals that are oldest first: the one in which something was played, and then the later.
    fn standing<T>(
        self,
        mut rivals: Vec<T>,
        sittings: impl Fn(&T) -> Result<Vec<SittingRow>>,
    ) -> Result<Option<T>> {
        let sql =
            "SELECT 1 FROM sessions JOIN changes ON session = id WHERE uid = ?1 AND deleted != 1";
        for place in (0..rivals.len()).rev().filter(|_| rivals.len() > 1) {
            for sitting in sittings(&rivals[place])? {
                if self.has_row(sql, [sitting.session])? {
                    return Ok(Some(rivals.swap_remove(place)));
                }
            }
        }
        Ok(rivals.pop())
    }

    /// For each event that has been dealt, one deal for each round, in order.
    pub fn rounds_by_event(self) -> Result<HashMap<Uid, Vec<DealRow>>> {
        self.rounds_among(&self.deals()?)
    }

    fn rounds_among(self, deals: &[DealRow]) -> Result<HashMap<Uid, Vec<DealRow>>> {
        let mut by_event: HashMap<Uid, Vec<DealRow>> = HashMap::new();
        for deal in deals {
            if let Some(event) = &deal.event {
                by_event.entry(event.clone()).or_default().push(deal.clone());
            }
        }
        by_event.into_iter().map(|(event, deals)| Ok((event, self.rounds(deals)?))).collect()
    }

    /// Of one event's deals, those that stand.
    fn rounds(self, mut deals: Vec<DealRow>) -> Result<Vec<DealRow>> {
        let mut rounds = Vec::<DealRow>::new();
        loop {
            let last = rounds.last().map(|last| &last.uid);
            let rivals: Vec<_> = deals.extract_if(.., |deal| deal.after.as_ref() == last).collect();
            match self.standing(rivals, |deal| self.every_sitting(&deal.uid))? {
                Some(deal) => rounds.push(deal),
                None => return Ok(rounds),
            }
        }
    }

    /// The ids of those that are a round of their event.
    fn standing_among(self, deals: &[DealRow]) -> Result<HashSet<Uid>> {
        Ok(self.rounds_among(deals)?.into_values().flatten().map(|deal| deal.uid).collect())
    }

    pub fn deal_of(self, session: &Uid) -> Result<Option<DealRow>> {
        let sql =
            "SELECT subject FROM facts WHERE field = 'Sitting' AND item = ?1 AND value != 'null'";
        let Some(uid) = self.one::<Uid>(sql, [session])? else {
            return Ok(None);
        };
        match self.facts_of(fields::DEAL, &uid)?.pop() {
            Some(deal) => self.unless_deleted(deal),
            None => Ok(None),
        }
    }

    /// The one for which a table was opened last comes first. A deal that was passed over is left
    /// out.
    pub fn latest_deals(self) -> Result<impl Iterator<Item = DealRow>> {
        let sql = "SELECT subject, max(stamp) FROM facts
                   WHERE field = 'Sitting' AND value != 'null' GROUP BY subject";
        let opened = self.all(sql, [], |row| Ok((row.get(0)?, row.get(1)?)))?;
        let opened: HashMap<Uid, Stamp> = opened.into_iter().collect();
        let mut deals = self.deals()?;
        let standing = self.standing_among(&deals)?;
        deals.retain(|deal| deal.event.is_none() || standing.contains(&deal.uid));
        deals.sort_by_key(|deal| opened.get(&deal.uid).copied());
        Ok(deals.into_iter().rev())
    }

    /// By table, and then oldest first.
    fn every_sitting(self, deal: &Uid) -> Result<Vec<SittingRow>> {
        let mut facts = self.facts_of(fields::SITTING, deal)?;
        facts.sort_by_key(|fact| fact.stamp);
        let mut sittings: Vec<SittingRow> = facts.into_iter().map(|fact| fact.value).collect();
        sittings.sort_by_key(|sitting| (sitting.table, sitting.replay));
        Ok(sittings)
    }

    /// The same, with one of any two that were opened for the same go.
    pub fn sittings(self, deal: &Uid) -> Result<Vec<SittingRow>> {
        let all = self.every_sitting(deal)?;
        let mut standing = Vec::new();
        for rivals in all.chunk_by(|a, b| (a.table, a.replay) == (b.table, b.replay)) {
            standing.extend(self.standing(rivals.to_vec(), |sitting| Ok(vec![sitting.clone()]))?);
        }
        Ok(standing)
    }

    /// The sessions that are not deleted, of the deals and the goes that another one stands in
    /// place of.
    pub fn passed_over(self) -> Result<Vec<(DealRow, Uid)>> {
        let deals = self.deals()?;
        let standing = self.standing_among(&deals)?;
        let mut passed_over = Vec::new();
        for deal in deals.into_iter().filter(|deal| deal.event.is_some()) {
            let sittings = self.sittings(&deal.uid)?.into_iter();
            let kept = sittings.filter(|_| standing.contains(&deal.uid));
            let kept: HashSet<Option<Uid>> = kept.map(|sitting| sitting.session).collect();
            for SittingRow { session, .. } in self.every_sitting(&deal.uid)? {
                if !kept.contains(&session)
                    && let Some(uid) = session
                    && self.has_undeleted_session(&uid)?
                {
                    passed_over.push((deal.clone(), uid));
                }
            }
        }
        Ok(passed_over)
    }
}
