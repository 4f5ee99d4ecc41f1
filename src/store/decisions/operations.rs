//! An operation is the steps of one command, with how each thing was before. It stays in its own
//! file.

use rusqlite::{Params, Row};
use serde_json::{Value, json};

use crate::clock::Moment;
use crate::error::Result;
use crate::ids::{OperationNumber, SessionId, Uid};
use crate::store::facts::{self, Field, Key, Stamp};
use crate::store::tables::sessions;
use crate::store::tx::{self, Tx};

/// `players remove` can leave an operation with none.
const HAS_DECISIONS: &str = "EXISTS (SELECT 1 FROM decisions WHERE operation = number)";

/// What the column `field` has for a [`SessionStep`].
const SESSION_STEP: &str = "Session";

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

/// One thing that an operation did.
#[derive(Clone, Debug)]
pub enum Step {
    Fact(Decision),
    Session(SessionStep),
}

#[derive(Clone, Debug)]
pub struct Decision {
    pub key: Key,
    pub old: Value,
    pub new: Value,
}

/// A session was added or deleted, or its entries were changed.
#[derive(Clone, Debug)]
pub struct SessionStep {
    pub session: Uid,
    /// How many changes its log had. `None` while it is not there.
    pub old: Option<usize>,
    pub new: Option<usize>,
}

impl Operation {
    /// Whether taking in a file decided it by a rule, so that it is not the counselor's own.
    pub fn was_unasked(&self) -> bool {
        matches!(self.command.as_str(), "sync" | "merge" | "restore")
    }
}

impl Step {
    pub fn subject(&self) -> &Uid {
        match self {
            Step::Fact(decision) => &decision.key.subject,
            Step::Session(step) => &step.session,
        }
    }

    pub fn is_about(&self, field: Field) -> bool {
        self.decision().is_some_and(|decision| decision.key.field == field)
    }

    pub fn decision(&self) -> Option<&Decision> {
        match self {
            Step::Fact(decision) => Some(decision),
            Step::Session(_) => None,
        }
    }
}

/// Whether a whole row of `decisions` still has a field and values that can be read.
pub fn has_readable_values(row: &Row) -> bool {
    let is_a_field =
        |name: &str| name == SESSION_STEP || Field::ALL.iter().any(|field| field.name() == name);
    tx::text(row, 1).is_ok_and(is_a_field)
        && [4, 5].into_iter().all(|column| facts::json(row, column).is_ok())
}

/// Reads the columns `field, subject, item, old, new`.
fn step(row: &Row) -> Result<Step> {
    let old = facts::json(row, 3)?;
    let new = facts::json(row, 4)?;
    if tx::text(row, 0)? == SESSION_STEP {
        let session = row.get(1)?;
        let step = SessionStep { session, old: facts::read(&old)?, new: facts::read(&new)? };
        return Ok(Step::Session(step));
    }
    Ok(Step::Fact(Decision { key: facts::key(row)?, old, new }))
}

impl Tx<'_> {
    /// Starts the record of a command, and gives its number.
    pub(super) fn begin_operation(self, command: &str) -> Result<OperationNumber> {
        let now = self.now();
        let sql = "INSERT INTO operations VALUES (NULL, ?1, ?2, ?3, ?4, NULL, 0, ?5)";
        let stamp = self.next_stamp()?;
        let current = self.current_session()?;
        self.run(sql, (command, now.utc, now.offset, stamp, current))?;
        Ok(OperationNumber(self.connection.last_insert_rowid()))
    }

    /// Drops the steps that came to nothing, and the operation too if that was all of them.
    pub(super) fn end_operation(self, number: OperationNumber) -> Result<()> {
        self.run("DELETE FROM decisions WHERE operation = ?1 AND old = new", [number])?;
        let sql = "DELETE FROM operations
                   WHERE number = ?1 AND ?1 NOT IN (SELECT operation FROM decisions)";
        self.run(sql, [number])?;
        Ok(())
    }

    /// A second step about one thing joins the first, and keeps its old value.
    pub(super) fn add_step(self, number: OperationNumber, step: Step) -> Result<()> {
        let (field, subject, item, old, new) = match step {
            Step::Fact(Decision { key, old, new }) => {
                (key.field.name(), key.subject, key.item, old, new)
            }
            Step::Session(SessionStep { session, old, new }) => {
                (SESSION_STEP, session, String::new(), json!(old), json!(new))
            }
        };
        let sql = "INSERT INTO decisions VALUES (?1, ?2, ?3, ?4, ?5, ?6)
                   ON CONFLICT DO UPDATE SET new = ?6";
        self.run(sql, (number, field, subject, item, old.to_string(), new.to_string()))?;
        Ok(())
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

    pub(super) fn steps(self, operation: &Operation) -> Result<Vec<Step>> {
        let sql = "SELECT field, subject, item, old, new FROM decisions WHERE operation = ?1";
        self.all(sql, [operation.number], step)
    }

    /// An operation's one step, apart from which laptops have imported a game, and who came or went
    /// with it.
    pub(super) fn only_step(self, operation: &Operation) -> Result<Option<Step>> {
        let mut steps = self.steps(operation)?;
        let aside = [Field::ImportedBy, Field::OnRoster, Field::LeftWithNoGame];
        steps.retain(|step| !aside.iter().any(|&field| step.is_about(field)));
        Ok(if steps.len() == 1 { steps.pop() } else { None })
    }

    /// The session that an operation deleted, if that was all that it was typed for.
    pub fn session_deleted_by(self, operation: &Operation) -> Result<Option<Uid>> {
        Ok(match self.only_step(operation)? {
            Some(Step::Session(step)) if step.new.is_none() && operation.reverts.is_none() => {
                Some(step.session)
            }
            _ => None,
        })
    }

    /// The steps of what has been typed here since an operation, and still stands.
    pub(super) fn steps_since(self, operation: &Operation) -> Result<Vec<Step>> {
        let sql = "SELECT field, subject, item, old, new
                   FROM decisions JOIN operations ON number = operation
                   WHERE number > ?1 AND NOT reverted AND coalesce(reverts, 0) < ?1";
        self.all(sql, [operation.number], step)
    }

    /// If it was itself a revert, what it took back is in force again, and so on down.
    pub fn mark_reverted(self, number: OperationNumber) -> Result<()> {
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
        let since = "number > (SELECT coalesce(last_operation, 0) FROM sessions WHERE id = ?1)";
        Ok(self.operations_where(since, [id])?.iter().any(|operation| !operation.was_unasked()))
    }
}
