//! An operation is one command's decisions, with what each fact was before. It stays in its own
//! file.

use rusqlite::Params;
use serde_json::Value;

use super::facts::{self, Field, Key, Stamp};
use super::roster::Seats;
use crate::clock::Moment;
use crate::error::Result;
use crate::ids::{OperationNumber, SessionId, Uid};
use crate::store::tables::sessions;
use crate::store::tx::Tx;

/// `players remove` can leave an operation with none.
const HAS_DECISIONS: &str = "EXISTS (SELECT 1 FROM decisions WHERE operation = number)";

#[derive(Clone, Debug)]
pub struct Operation {
    pub number: OperationNumber,
    /// Such as "players merge".
    pub command: String,
    pub at: Moment,
    pub(in crate::store) stamp: Stamp,
    pub reverts: Option<OperationNumber>,
    pub is_reverted: bool,
    pub was_current: Option<SessionId>,
}

#[derive(Clone, Debug)]
pub struct Decision {
    pub key: Key,
    pub old: Value,
    pub new: Value,
}

impl<'a> Tx<'a> {
    /// Does a job whose decisions `revert` can take back together.
    pub fn operation<T>(self, command: &str, job: impl FnOnce(Tx) -> Result<T>) -> Result<T> {
        let now = Moment::now();
        let sql = "INSERT INTO operations VALUES (NULL, ?1, ?2, ?3, ?4, NULL, 0, ?5)";
        let stamp = self.next_stamp()?;
        let current = self.current_session()?;
        self.run(sql, (command, now.utc, now.offset, stamp, current))?;
        let number = OperationNumber(self.connection.last_insert_rowid());
        let done = job(Tx { operation: Some(number), ..self })?;
        let sql = "DELETE FROM decisions WHERE operation = ?1 AND old = new";
        self.run(sql, [number])?;
        let sql = "DELETE FROM operations
                   WHERE number = ?1 AND ?1 NOT IN (SELECT operation FROM decisions)";
        self.run(sql, [number])?;
        self.settle(Seats::IfNeeded)?;
        Ok(done)
    }

    /// For decisions that stay when the operation is taken back, such as a new child's name.
    pub fn outside_the_operation(self) -> Tx<'a> {
        Tx { operation: None, ..self }
    }

    pub(in crate::store) fn add_to_operation(self, decision: Decision) -> Result<()> {
        let Decision { key, old, new } = decision;
        if let Some(number) = self.operation {
            let sql = "INSERT INTO decisions VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT DO \
                       UPDATE SET new = ?6";
            let field = key.field.name();
            let old = old.to_string();
            let new = new.to_string();
            self.run(sql, (number, field, key.subject, key.item, old, new))?;
        }
        Ok(())
    }

    /// Taking the operation back deletes what it has added.
    pub(in crate::store) fn note_added(self, subject: &Uid) -> Result<()> {
        self.add_to_operation(Decision {
            key: Field::Deleted.of(subject),
            old: true.into(),
            new: Value::Null,
        })
    }

    fn operations_where(self, condition: &str, params: impl Params) -> Result<Vec<Operation>> {
        let sql = format!("SELECT * FROM operations WHERE {HAS_DECISIONS} AND {condition}");
        self.all(&sql, params, |row| {
            Ok(Operation {
                number: row.get(0)?,
                command: row.get(1)?,
                at: sessions::moment(row, 2)?,
                stamp: row.get(4)?,
                reverts: row.get(5)?,
                is_reverted: row.get(6)?,
                was_current: row.get(7)?,
            })
        })
    }

    /// Newest first.
    pub fn operations(self) -> Result<Vec<Operation>> {
        self.operations_where("true ORDER BY number DESC", [])
    }

    pub fn latest_operation(self) -> Result<Option<Operation>> {
        let latest = "true ORDER BY number DESC LIMIT 1";
        Ok(self.operations_where(latest, [])?.pop())
    }

    pub fn decisions(self, number: OperationNumber) -> Result<Vec<Decision>> {
        let sql = "SELECT field, subject, item, old, new FROM decisions WHERE operation = ?1";
        self.all(sql, [number], |row| {
            Ok(Decision {
                key: facts::key(row)?,
                old: facts::json(row, 3)?,
                new: facts::json(row, 4)?,
            })
        })
    }

    /// If it was itself a revert, what it took back is in force again, and so on down.
    pub fn mark_reverted(self, number: OperationNumber) -> Result<()> {
        let sql = "UPDATE operations SET reverts = ?1 WHERE number = ?2";
        self.run(sql, (number, self.operation))?;
        let mut next = Some(number);
        let mut is_reverted = true;
        while let Some(number) = next {
            let sql = "UPDATE operations SET reverted = ?2 WHERE number = ?1 RETURNING \
                       iif(reverts < number, reverts, NULL)";
            next = self.one(sql, (number, is_reverted))?;
            is_reverted = !is_reverted;
        }
        Ok(())
    }

    /// Whether an operation has been typed since a session ended.
    pub fn has_operation_since(self, id: SessionId) -> Result<bool> {
        let sql = "SELECT max(number) > (SELECT coalesce(last_operation, 0) FROM sessions WHERE \
                   id = ?1) FROM operations";
        Ok(self.one(sql, [id])?.unwrap_or(false))
    }
}
