//! Taking back one operation, and keeping what was done since.

use std::collections::HashSet;

use super::changes::Describer;
use super::deciding::DecidingTx;
use super::operations::{Decision, Operation, SessionStep, Step};
use crate::advice::Advice;
use crate::command_line::CommandLine;
use crate::error::{Error, Result};
use crate::ids::Uid;
use crate::message::Message;
use crate::session::Session;
use crate::store::facts::{self, Field, SittingRow};
use crate::store::settle::{Clashes, Seats};
use crate::store::tx::Tx;

fn cannot(cause: String) -> Error {
    let error = format!("That cannot be taken back, since {cause}. Nothing was changed.");
    Error::refused(error).hint(Advice::described(
        "revert --list",
        "shows the later changes, which can be taken back first",
    ))
}

/// Deletes a session, brings it back, or gives it the entries that it had.
fn revert_session(tx: DecidingTx, step: &SessionStep) -> Result<()> {
    let Some(id) = tx.session_with_uid(&step.session)? else {
        return Ok(());
    };
    let (revision, record) = match (step.new, tx.record(id)?) {
        (None, None) => return tx.undelete_session(id),
        (None, Some(_)) => return Err(cannot(format!("session {id} is back already"))),
        // It may only be hidden, with a deal that was passed over.
        (Some(_), None) if step.old.is_none() => return tx.delete_session(id),
        (Some(_), None) => return Err(cannot(format!("session {id} has been deleted"))),
        (Some(revision), Some(record)) => (revision, record),
    };
    if record.is_played_in_since(revision) {
        let undo =
            Advice::described(CommandLine::new("undo --session").word(id), "takes back an entry");
        let delete = Advice::described(CommandLine::new("delete").word(id), "deletes the game");
        let hint = Message::from(undo).and(delete);
        return Err(cannot(format!("session {id} has been played in")).hint(hint));
    }
    let Some(old) = step.old else {
        return tx.delete_session(id);
    };
    let earlier = Session::replay(record.as_of(old))?;
    tx.replace_entries(id, &Session::replay(record)?.with_entries_of(earlier)?)
}

fn revert_fact(tx: DecidingTx, describer: &Describer, decision: &Decision) -> Result<()> {
    let Decision { key, old, new } = decision;
    if tx.shown_value(key)? != *new {
        let subject = describer.subject(&key.subject)?;
        return Err(cannot(format!("{subject} has been changed again")));
    }
    tx.change(Decision { key: key.clone(), old: new.clone(), new: old.clone() })?;
    if let (Field::Start | Field::Seats | Field::Joiner, Some(id)) =
        (key.field, tx.session_with_uid(&key.subject)?)
    {
        tx.settle_session(id)?;
    }
    Ok(())
}

fn has_field(steps: &[Step], fields: &[Field]) -> bool {
    steps.iter().filter_map(Step::decision).any(|decision| fields.contains(&decision.key.field))
}

/// What was dealt or added since, and would be left with nothing under it.
fn standing_on(tx: Tx, operation: &Operation, steps: &[Step]) -> Result<Option<Uid>> {
    // Correcting a cabin in a game's seats changes nothing that the next round was dealt by.
    let is_a_move = has_field(steps, &[Field::Group]);
    let mut touched = HashSet::new();
    for step in steps {
        let subject = step.subject();
        touched.insert(subject.clone());
        let changes_a_table =
            step.decision().is_none_or(|decision| decision.key.field == Field::Seats);
        if changes_a_table && !is_a_move {
            touched.extend(tx.deal_of(subject)?.map(|deal| deal.uid));
        }
        if let Some(decision) = step.decision()
            && let Some(later) = built_on(tx, decision)?
        {
            return Ok(Some(later));
        }
    }
    let is_touched = |uid: &Option<Uid>| uid.as_ref().is_some_and(|uid| touched.contains(uid));
    let later = tx.deals()?.into_iter().find(|deal| {
        deal.stamp > operation.stamp
            && !touched.contains(&deal.uid)
            && (is_touched(&deal.event) || is_touched(&deal.after))
    });
    Ok(later.map(|deal| deal.uid))
}

/// An event in an Olympics that this decision added, or a later go at a table that it opened.
fn built_on(tx: Tx, Decision { key, old, new }: &Decision) -> Result<Option<Uid>> {
    Ok(match key.field {
        Field::Deleted if *old == true => tx.events(&key.subject)?.pop().map(|event| event.uid),
        Field::Sitting if let Ok(gone) = facts::read::<SittingRow>(new) => {
            let is_later =
                |sitting: &SittingRow| sitting.table == gone.table && sitting.replay > gone.replay;
            let later = tx.sittings(&key.subject)?.into_iter().find(is_later);
            later.map(|later| later.session.unwrap_or(key.subject.clone()))
        }
        _ => None,
    })
}

fn require_no_new_clash(before: Clashes, after: Clashes) -> Result<()> {
    if after.names > before.names {
        Err(cannot("two children would have one name".into()))
    } else if after.seats > before.seats {
        Err(cannot("one child would have two seats in a game".into()))
    } else if after.deals > before.deals {
        Err(cannot("that round has been dealt again".into()))
    } else {
        Ok(())
    }
}

fn take_back(tx: DecidingTx, operation: &Operation) -> Result<()> {
    let steps = tx.steps(operation)?;
    let describer = Describer::of(*tx)?;
    let moves_a_child =
        has_field(&steps, &[Field::Link, Field::Seats, Field::Joiner, Field::OnRoster]);
    let seats = if moves_a_child { Seats::All } else { Seats::IfNeeded };
    let before = tx.settle(seats)?;
    for step in &steps {
        match step {
            Step::Fact(decision) => revert_fact(tx, &describer, decision)?,
            Step::Session(step) => revert_session(tx, step)?,
        }
    }
    if let Some(later) = standing_on(*tx, operation, &steps)? {
        let later = describer.subject(&later)?;
        return Err(cannot(format!("{later} stands on it")));
    }
    require_no_new_clash(before, tx.settle(seats)?)?;

    if let (None, Some(id)) = (tx.current_session()?, operation.was_current)
        && tx.header(id)?.is_some()
    {
        tx.make_current(id)?;
    }
    match tx.operation {
        Some(own) => tx.mark_reverted_by(operation.number, own),
        None => tx.mark_reverted(operation.number),
    }
}

impl Tx<'_> {
    /// Gives the operation that takes it back. After a refusal, the transaction must be given up.
    pub fn revert(self, operation: &Operation) -> Result<Operation> {
        self.operation("revert", |tx| take_back(tx, operation))?;
        let own = self.latest_operation()?.filter(|own| own.reverts == Some(operation.number));
        own.ok_or_else(|| cannot("nothing of it is left".to_owned()))
    }

    /// It is not once all that it did has been changed again, as by another laptop.
    pub fn is_in_force(self, operation: &Operation) -> Result<bool> {
        for step in self.steps(operation)? {
            let stands = match step {
                Step::Fact(Decision { key, new, .. }) => {
                    self.shown_value(&key)? == new && key.field != Field::FirstGroup
                }
                Step::Session(step) => match self.session_with_uid(&step.session)? {
                    Some(id) => self.header(id)?.is_none() == step.new.is_none(),
                    None => step.new.is_none(),
                },
            };
            if stands {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
