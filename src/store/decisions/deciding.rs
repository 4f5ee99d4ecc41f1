//! How a command changes a fact: inside an operation, or plainly outside any.

use std::cell::Cell;
use std::ops::Deref;

use serde::Serialize;
use serde_json::Value;

use super::operations::{Decision, Step};
use crate::error::Result;
use crate::ids::{OperationNumber, Uid};
use crate::store::facts::{Fact, Field, Key, KeyOf, fields, written};
use crate::store::settle::Seats;
use crate::store::tx::Tx;

/// A transaction that can decide facts. Only [`Tx::operation`] and [`Tx::outside_any_operation`]
/// hand one out, and both settle the roster afterwards.
#[derive(Clone, Copy)]
pub struct DecidingTx<'a> {
    tx: Tx<'a>,
    /// The operation that its decisions belong to.
    operation: Option<OperationNumber>,
    has_decided: &'a Cell<bool>,
}

impl<'a> Deref for DecidingTx<'a> {
    type Target = Tx<'a>;

    fn deref(&self) -> &Tx<'a> {
        &self.tx
    }
}

impl Tx<'_> {
    /// Does a job whose decisions `revert` can take back together.
    pub fn operation<T>(
        self,
        command: &str,
        job: impl FnOnce(DecidingTx) -> Result<T>,
    ) -> Result<T> {
        let number = self.begin_operation(command)?;
        let labeled = self.labeled_campers()?;
        let tx = DecidingTx { tx: self, operation: Some(number), has_decided: &Cell::new(false) };
        let done = job(tx)?;
        self.settle(Seats::IfNeeded)?;
        tx.note_lost_labels(labeled)?;
        self.end_operation(number)?;
        Ok(done)
    }

    /// Decides one fact for the counselor, as an operation of its own, which `revert` can take back
    /// by its number. It leaves the roster to be settled, since there may be hundreds of these.
    pub(in crate::store) fn decide_unasked<T: Serialize>(
        self,
        command: &str,
        key: KeyOf<T>,
        value: T,
    ) -> Result<OperationNumber> {
        let number = self.begin_operation(command)?;
        let tx = DecidingTx { tx: self, operation: Some(number), has_decided: &Cell::new(false) };
        tx.decide(key, value)?;
        Ok(number)
    }

    /// Does a job whose decisions `revert` does not take back, such as a child joining a game.
    pub fn outside_any_operation<T>(self, job: impl FnOnce(DecidingTx) -> Result<T>) -> Result<T> {
        let has_decided = &Cell::new(false);
        let done = job(DecidingTx { tx: self, operation: None, has_decided })?;
        // Most entries decide nothing, and must not wait for the whole roster.
        if has_decided.get() {
            self.settle(Seats::IfNeeded)?;
        }
        Ok(done)
    }
}

impl<'a> DecidingTx<'a> {
    /// For decisions that stay when the operation is taken back, such as a new child's name.
    pub fn outside_the_operation(self) -> DecidingTx<'a> {
        DecidingTx { operation: None, ..self }
    }

    /// Gives a fact a value, or with `None` clears it.
    pub(super) fn decide<T: Serialize>(
        self,
        key: KeyOf<T>,
        value: impl Into<Option<T>>,
    ) -> Result<()> {
        self.decide_json(key.0, written(value.into()))
    }

    /// The operation keeps the fact's own old value. If a linked camper's value showed in its
    /// place, the operation keeps that too, so that `revert` can make it the latest again.
    pub(super) fn decide_json(self, key: Key, new: Value) -> Result<()> {
        let shown = self.shown_fact(&key)?;
        if shown.as_ref().map_or(new.is_null(), |shown| shown.value == new) {
            return Ok(());
        }
        let old = self.value(&key)?;
        if let Some(linked) = shown.filter(|shown| shown.value != old) {
            let covered = Decision { key: linked.key, old: linked.value, new: new.clone() };
            self.note(Step::Fact(covered))?;
        }
        self.write(Decision { key, old, new })
    }

    /// Every decision is written here, with its stamp, and with its old value in the operation.
    pub(super) fn write(self, decision: Decision) -> Result<()> {
        self.has_decided.set(true);
        self.put_as_latest(decision.key.clone(), decision.new.clone())?;
        self.give_a_receipt_for(&decision.key)?;
        if let (Field::Name, Some(name)) = (decision.key.field, decision.new.as_str()) {
            self.keep_despite_removals(&decision.key.subject, name)?;
        }
        self.note(Step::Fact(decision))
    }

    /// Only for what a person has changed. A new child's first cabin is no change.
    fn give_a_receipt_for(self, key: &Key) -> Result<()> {
        if self.operation.is_none() || !fields::CAN_CONFLICT.contains(&key.field) {
            return Ok(());
        }
        let stamp = self.latest_stamp()?;
        let value = written(fields::ChangedFact { field: key.field, item: key.item.clone() });
        self.put(&Fact { key: fields::CHANGED.of_item(&key.subject, stamp.0).0, value, stamp })
    }

    /// Makes an earlier value the latest again.
    pub(in crate::store) fn decide_again(self, key: Key, value: Value) -> Result<()> {
        self.write(Decision { old: self.value(&key)?, key, new: value })
    }

    /// Tells the operation, if there is one, of something that taking it back must undo.
    pub(super) fn note(self, step: Step) -> Result<()> {
        match self.operation {
            Some(number) => self.add_step(number, step),
            None => Ok(()),
        }
    }

    /// Records that this operation takes another back.
    pub(super) fn note_reverted(self, number: OperationNumber) -> Result<()> {
        self.run("UPDATE operations SET reverts = ?1 WHERE number = ?2", (number, self.operation))?;
        self.mark_reverted(number)
    }

    /// Taking the operation back deletes what it has added.
    pub(super) fn note_added(self, subject: &Uid) -> Result<()> {
        let key = fields::DELETED.of(subject).0;
        self.note(Step::Fact(Decision { key, old: true.into(), new: Value::Null }))
    }
}
