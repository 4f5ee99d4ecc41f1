//! Who was dealt to which table, by `tables` or in a round of an event.
//!
//! Children and sessions are named by uid and not linked, since a deal outlives both.

use rusqlite::{Params, params};

use super::events::EventId;
use crate::error::Result;
use crate::ids::{SessionId, Uid};
use crate::store::tx::{self, Tx};
use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DealId(i64);

#[derive(Clone, Debug)]
pub struct DealRow {
    pub uid: Uid,
    /// `None` for `tables`, and once the event is dropped.
    pub event: Option<EventId>,
    /// From 0.
    pub round: usize,
    pub byes: Vec<Uid>,
}

/// One go at a table.
#[derive(Clone, Debug)]
pub struct SittingRow {
    /// From 0.
    pub table: usize,
    /// How many goes came before it.
    pub replay: usize,
    /// `None` if too few were left to play.
    pub session: Option<Uid>,
    /// What to call the session once it is deleted.
    pub number: Option<SessionId>,
    /// By slot. With no session, whoever has a bye.
    pub children: Vec<Uid>,
}

fn uids(stored: &str) -> Vec<Uid> {
    let words = stored.split_whitespace();
    words.map(|uid| Uid(uid.to_owned())).collect()
}

fn spaced(uids: &[Uid]) -> String {
    text::joined(uids.iter().map(|uid| &uid.0), " ")
}

impl Tx<'_> {
    fn deals_where(self, condition: &str, params: impl Params) -> Result<Vec<(DealId, DealRow)>> {
        let sql = format!(
            "SELECT id, uid, event, round, byes FROM deals WHERE {condition} ORDER BY round, id"
        );
        self.all(&sql, params, |row| {
            let deal = DealRow {
                uid: Uid(row.get(1)?),
                event: row.get::<_, Option<i64>>(2)?.map(EventId),
                round: row.get(3)?,
                byes: uids(tx::text(row, 4)?),
            };
            Ok((DealId(row.get(0)?), deal))
        })
    }

    pub fn deals(self) -> Result<Vec<(DealId, DealRow)>> {
        self.deals_where("true", [])
    }

    /// One deal for each round, in order. `restore` can bring in a second, which is passed over.
    pub fn rounds_of(self, event: EventId) -> Result<Vec<(DealId, DealRow)>> {
        let mut rounds = self.deals_where("event = ?1", [event.0])?;
        rounds.dedup_by_key(|(_, deal)| deal.round);
        Ok(rounds)
    }

    pub fn deal_of(self, session: &Uid) -> Result<Option<(DealId, DealRow)>> {
        let condition = "id = (SELECT deal FROM sittings WHERE session_uid = ?1)";
        Ok(self.deals_where(condition, [&session.0])?.pop())
    }

    pub fn add_deal(self, deal: &DealRow) -> Result<DealId> {
        self.run(
            "INSERT INTO deals (uid, event, round, byes) VALUES (?1, ?2, ?3, ?4)",
            params![
                deal.uid.0,
                deal.event.map(|event| event.0),
                deal.round,
                spaced(&deal.byes)
            ],
        )?;
        Ok(DealId(self.connection.last_insert_rowid()))
    }

    /// Its sessions stay.
    pub fn delete_deal(self, id: DealId) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO tombstones (uid) SELECT uid FROM deals WHERE id = ?1";
        self.run(sql, [id.0])?;
        self.run("DELETE FROM deals WHERE id = ?1", [id.0])?;
        Ok(())
    }

    /// By table, and then oldest first.
    pub fn sittings(self, deal: DealId) -> Result<Vec<SittingRow>> {
        let sql = "SELECT position, replay, session_uid, session_number, children FROM sittings \
                   WHERE deal = ?1 ORDER BY position, replay";
        self.all(sql, [deal.0], |row| {
            Ok(SittingRow {
                table: row.get(0)?,
                replay: row.get(1)?,
                session: row.get::<_, Option<String>>(2)?.map(Uid),
                number: row.get::<_, Option<i64>>(3)?.map(SessionId),
                children: uids(tx::text(row, 4)?),
            })
        })
    }

    pub fn save_sitting(self, deal: DealId, sitting: &SittingRow) -> Result<()> {
        self.run(
            "REPLACE INTO sittings (deal, position, replay, session_uid, session_number, children) \
             VALUES (?1, ?2, ?3, ?4, ?5, ?6)",
            params![
                deal.0,
                sitting.table,
                sitting.replay,
                sitting.session.as_ref().map(|uid| &uid.0),
                sitting.number.map(|id| id.0),
                spaced(&sitting.children)
            ],
        )?;
        Ok(())
    }

    /// Writes one child's uid as another, in every event and deal.
    pub(in crate::store) fn respell_child(self, from: &Uid, to: &Uid) -> Result<()> {
        for sql in [
            "UPDATE entrants SET child = ?2 WHERE child = ?1",
            "UPDATE deals SET byes = replace(byes, ?1, ?2) WHERE instr(byes, ?1)",
            "UPDATE sittings SET children = replace(children, ?1, ?2) WHERE instr(children, ?1)",
        ] {
            self.run(sql, [&from.0, &to.0])?;
        }
        Ok(())
    }
}
