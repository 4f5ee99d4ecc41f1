//! Who was dealt to which table, by `tables` or in a round of an event.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use crate::error::Result;
use crate::ids::Uid;
use crate::store::decisions::facts::{self, Field, Stamp};
use crate::store::decisions::operations::Operation;
use crate::store::tx::Tx;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct DealRow {
    #[serde(skip)]
    pub uid: Uid,
    /// `None` for `tables`.
    pub event: Option<Uid>,
    /// The deal of the round before.
    pub after: Option<Uid>,
    /// From 0.
    pub round: usize,
    pub byes: Vec<Uid>,
    #[serde(skip)]
    pub(in crate::store) stamp: Stamp,
}

/// One go at a table. Its children are those in its session's opening seats.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SittingRow {
    /// From 0.
    pub table: usize,
    /// How many goes came before it.
    pub replay: usize,
    /// `None` if too few were left to play.
    pub session: Option<Uid>,
    /// With no session, whoever has a bye.
    pub bye: Option<Uid>,
}

impl DealRow {
    pub fn new(event: Option<Uid>, last: Option<&DealRow>, byes: Vec<Uid>) -> DealRow {
        let (after, round) =
            last.map_or((None, 0), |last| (Some(last.uid.clone()), last.round + 1));
        DealRow { uid: crate::store::new_uid(), event, after, round, byes, stamp: Stamp::default() }
    }
}

impl Tx<'_> {
    /// Oldest first, with those that were passed over.
    pub fn deals(self) -> Result<Vec<DealRow>> {
        let mut deals = Vec::new();
        for fact in self.facts(Field::Deal)? {
            if self.is_there(&fact.key.subject)? {
                deals.push(DealRow {
                    uid: fact.key.subject,
                    stamp: fact.stamp,
                    ..facts::read(&fact.value)?
                });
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
        let mut facts = self.facts_of(Field::Sitting, deal)?;
        facts.sort_by_key(|fact| fact.stamp);
        let sittings = facts.iter().map(|fact| facts::read(&fact.value));
        let mut sittings: Vec<SittingRow> = sittings.collect::<Result<_>>()?;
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

    pub fn add_sitting(self, deal: &Uid, sitting: &SittingRow) -> Result<()> {
        let session = sitting.session.clone();
        let item = session.map_or(sitting.table.to_string(), |uid| uid.0);
        self.decide(Field::Sitting.of_item(deal, item), sitting)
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

    /// Hides those of them that have no entry. Counts them all.
    pub(in crate::store) fn settle_deals(self) -> Result<usize> {
        self.number_olympics()?;
        if self.facts(Field::Deal)?.is_empty() {
            return Ok(0);
        }
        self.run("UPDATE sessions SET deleted = 0 WHERE deleted = 2", [])?;
        let passed_over = self.passed_over()?;
        for (_, uid) in &passed_over {
            self.run(
                "UPDATE sessions SET deleted = 2 WHERE uid = ?1 AND id NOT IN (SELECT \
                      session FROM changes)",
                [uid],
            )?;
        }
        Ok(passed_over.len())
    }

    pub fn deals_since(self, operation: &Operation) -> Result<Vec<DealRow>> {
        let deals = self.deals()?.into_iter();
        Ok(deals.filter(|deal| deal.stamp > operation.stamp).collect())
    }
}
