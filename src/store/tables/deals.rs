//! Who was dealt to which table, by `tables` or in a round of an event.

use std::collections::{HashMap, HashSet};

use crate::error::Result;
use crate::ids::Uid;
use crate::store::facts::{DealRow, SittingRow, Stamp, fields};
use crate::store::tx::Tx;

impl Tx<'_> {
    /// Oldest first, with those that were passed over.
    pub fn deals(self) -> Result<Vec<DealRow>> {
        let mut deals = Vec::new();
        for fact in self.facts(fields::DEAL)? {
            if self.is_there(&fact.key.subject)? {
                deals.push(DealRow { uid: fact.key.subject, stamp: fact.stamp, ..fact.value });
            }
        }
        deals.sort_by_key(|deal| (deal.stamp, deal.round));
        Ok(deals)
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

    /// One deal for each round, in order.
    pub fn rounds_of(self, event: &Uid) -> Result<Vec<DealRow>> {
        let mut deals = self.deals()?;
        let mut rounds = Vec::<DealRow>::new();
        deals.retain(|deal| deal.event.as_ref() == Some(event));
        loop {
            let last = rounds.last().map(|last| &last.uid);
            let rivals: Vec<_> = deals.extract_if(.., |deal| deal.after.as_ref() == last).collect();
            match self.standing(rivals, |deal| self.every_sitting(&deal.uid))? {
                Some(deal) => rounds.push(deal),
                None => return Ok(rounds),
            }
        }
    }

    pub fn deal_of(self, session: &Uid) -> Result<Option<DealRow>> {
        let sql =
            "SELECT subject FROM facts WHERE field = 'Sitting' AND item = ?1 AND value != 'null'";
        let Some(uid) = self.one::<Uid>(sql, [session])? else {
            return Ok(None);
        };
        Ok(self.deals()?.into_iter().find(|deal| deal.uid == uid))
    }

    /// The one for which a table was opened last comes first. A deal that was passed over is left
    /// out.
    pub fn latest_deals(self) -> Result<impl Iterator<Item = DealRow>> {
        let sql = "SELECT subject, max(stamp) FROM facts
                   WHERE field = 'Sitting' AND value != 'null' GROUP BY subject";
        let opened = self.all(sql, [], |row| Ok((row.get(0)?, row.get(1)?)))?;
        let opened: HashMap<Uid, Stamp> = opened.into_iter().collect();
        let mut deals = self.deals()?;
        deals.sort_by_key(|deal| opened.get(&deal.uid).copied());
        let stands = move |deal: &DealRow| {
            deal.event.as_ref().is_none_or(|event| {
                self.rounds_of(event)
                    .is_ok_and(|rounds| rounds.iter().any(|round| round.uid == deal.uid))
            })
        };
        Ok(deals.into_iter().rev().filter(stands))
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
        let mut standing = HashSet::new();
        let mut passed_over = Vec::new();
        let events: HashSet<&Uid> = deals.iter().filter_map(|deal| deal.event.as_ref()).collect();
        for event in events {
            standing.extend(self.rounds_of(event)?.into_iter().map(|deal| deal.uid));
        }
        for deal in deals.into_iter().filter(|deal| deal.event.is_some()) {
            let sittings = self.sittings(&deal.uid)?.into_iter();
            let kept = sittings.filter(|_| standing.contains(&deal.uid));
            let kept: HashSet<Option<Uid>> = kept.map(|sitting| sitting.session).collect();
            for SittingRow { session, .. } in self.every_sitting(&deal.uid)? {
                let sql = "SELECT uid FROM sessions WHERE uid = ?1 AND deleted != 1";
                if !kept.contains(&session)
                    && let Some(uid) = self.one(sql, [session])?
                {
                    passed_over.push((deal.clone(), uid));
                }
            }
        }
        Ok(passed_over)
    }
}
