//! `revert`: taking back one command's decisions, and keeping what was done since.

use std::collections::HashSet;

use super::changes::{Change, Describer};
use super::{App, record};
use crate::advice::Advice;
use crate::clock::Moment;
use crate::command_line::CommandLine;
use crate::error::{Error, Result};
use crate::ids::{OperationNumber, Uid};
use crate::message::Message;
use crate::session::Session;
use crate::store::{Decision, Field, Listing, Operation, Seats, SittingRow, Tx};

pub struct ListedOperation {
    pub number: OperationNumber,
    pub at: Moment,
    pub command: String,
    /// The operation that this one took back.
    pub reverts: Option<OperationNumber>,
    pub changes: Vec<Change>,
    /// The game, if all that the operation did was one change to one game.
    pub game: Option<Listing>,
    pub reverted: bool,
}

pub struct Reverted {
    pub taken_back: ListedOperation,
    /// The operation that takes it back.
    pub by: ListedOperation,
}

fn listed(tx: Tx, describer: &Describer, operation: Operation) -> Result<ListedOperation> {
    let decisions = tx.decisions(operation.number)?;
    let mut changes = Vec::new();
    for decision in &decisions {
        changes.extend(describer.change(decision)?);
    }
    let mut game = None;
    if let [only] = &decisions[..]
        && let Some(id) = tx.session_with_uid(&only.key.subject)?
    {
        game = tx.stored_listing(id)?;
    }
    Ok(ListedOperation {
        number: operation.number,
        at: operation.at,
        command: operation.command,
        reverts: operation.reverts,
        changes,
        game,
        reverted: operation.is_reverted,
    })
}

fn cannot(cause: String) -> Error {
    let error = format!("That cannot be taken back, since {cause}. Nothing was changed.");
    Error::refused(error).hint(Advice::described(
        "revert --list",
        "shows the later changes, which can be taken back first",
    ))
}

/// `None` is a session that is not there.
fn revision(value: &serde_json::Value) -> Option<usize> {
    value.as_u64().map(|number| number as usize)
}

/// Deletes a session, brings it back, or gives it the entries that it had.
fn revert_session(tx: Tx, Decision { key, old, new }: &Decision) -> Result<()> {
    let Some(id) = tx.session_with_uid(&key.subject)? else {
        return Ok(());
    };
    let old = revision(old);
    let new = revision(new);
    let now = revision(&tx.shown_revision(id)?);
    match (new, now) {
        (None, None) => return tx.undelete_session(id),
        (None, Some(_)) => return Err(cannot(format!("session {id} is back already"))),
        // It may only be hidden, with a deal that was passed over.
        (Some(_), None) if old.is_none() => return tx.delete_session(id),
        (Some(_), None) => return Err(cannot(format!("session {id} has been deleted"))),
        (Some(_), Some(_)) => {}
    }
    let record = record(tx, id)?;
    if new.is_some_and(|new| record.is_played_in_since(new)) {
        let undo =
            Advice::described(CommandLine::new("undo --session").word(id), "takes back an entry");
        let delete = Advice::described(CommandLine::new("delete").word(id), "deletes the game");
        let hint = Message::from(undo).and(delete);
        return Err(cannot(format!("session {id} has been played in")).hint(hint));
    }
    let Some(old) = old else {
        return tx.delete_session(id);
    };
    let earlier = Session::replay(record.as_of(old))?;
    let session = Session::replay(record)?.with_entries_of(earlier)?;
    tx.save(id, &session.record, &session.outcome())?;
    tx.note_session(id, now.into())
}

/// What was dealt or added since, and would be left with nothing under it.
fn standing_on(tx: Tx, operation: &Operation, decisions: &[Decision]) -> Result<Option<Uid>> {
    let mut touched = HashSet::new();
    for Decision { key, old, new } in decisions {
        let subject = &key.subject;
        touched.insert(subject.clone());
        match key.field {
            Field::Seats | Field::Session
                if decisions.iter().all(|other| other.key.field != Field::Group) =>
            {
                touched.extend(tx.deal_of(subject)?.map(|deal| deal.uid))
            }
            Field::Deleted
                if *old == true
                    && let Some(event) = tx.events(subject)?.pop() =>
            {
                return Ok(Some(event.uid));
            }
            Field::Sitting if let Ok(gone) = serde_json::from_value::<SittingRow>(new.clone()) => {
                let is_later = |sitting: &SittingRow| {
                    sitting.table == gone.table && sitting.replay > gone.replay
                };
                if let Some(later) = tx.sittings(subject)?.into_iter().find(is_later) {
                    return Ok(later.session.or(Some(subject.clone())));
                }
            }
            _ => {}
        }
    }
    let is_touched = |uid: &Option<Uid>| uid.as_ref().is_some_and(|uid| touched.contains(uid));
    let mut since = tx.deals_since(operation)?;
    since.retain(|deal| {
        !touched.contains(&deal.uid) && (is_touched(&deal.event) || is_touched(&deal.after))
    });
    Ok(since.into_iter().next().map(|deal| deal.uid))
}

fn revert(tx: Tx, operation: &Operation) -> Result<()> {
    let decisions = tx.decisions(operation.number)?;
    let describer = Describer::of(tx)?;
    let moving = [Field::Link, Field::Seats, Field::Joiner, Field::OnRoster];
    let moves_a_child = decisions.iter().any(|decision| moving.contains(&decision.key.field));
    let seats = if moves_a_child { Seats::All } else { Seats::IfNeeded };
    let before = tx.settle(seats)?;
    for decision @ Decision { key, old, new } in &decisions {
        if key.field == Field::Session {
            revert_session(tx, decision)?;
        } else if tx.shown_value(key)? == *new {
            tx.change(Decision { key: key.clone(), old: new.clone(), new: old.clone() })?;
            if let (Field::Start | Field::Seats | Field::Joiner, Some(id)) =
                (key.field, tx.session_with_uid(&key.subject)?)
            {
                tx.settle_session(id)?;
            }
        } else {
            let subject = describer.subject(&key.subject)?;
            return Err(cannot(format!("{subject} has been changed again")));
        }
    }
    if let Some(later) = standing_on(tx, operation, &decisions)? {
        let later = describer.subject(&later)?;
        return Err(cannot(format!("{later} stands on it")));
    }
    let after = tx.settle(seats)?;
    if after.names > before.names {
        return Err(cannot("two children would have one name".into()));
    } else if after.seats > before.seats {
        return Err(cannot("one child would have two seats in a game".into()));
    } else if after.deals > before.deals {
        return Err(cannot("that round has been dealt again".into()));
    }
    if let (None, Some(id)) = (tx.current_session()?, operation.was_current)
        && tx.header(id)?.is_some()
    {
        tx.make_current(id)?;
    }
    tx.mark_reverted(operation.number)
}

/// It is not once all that it did has been changed again, as by another laptop.
fn is_in_force(tx: Tx, operation: &Operation) -> Result<bool> {
    for Decision { key, new, .. } in tx.decisions(operation.number)? {
        let stands = match tx.session_with_uid(&key.subject)? {
            Some(id) if key.field == Field::Session => tx.header(id)?.is_none() == new.is_null(),
            _ => tx.shown_value(&key)? == new && key.field != Field::FirstGroup,
        };
        if stands {
            return Ok(true);
        }
    }
    Ok(false)
}

/// The latest operation that there is still something to take back from.
fn latest(tx: Tx) -> Result<Operation> {
    for operation in tx.operations()? {
        if !operation.is_reverted
            && operation.reverts.is_none()
            && is_in_force(tx, &operation).unwrap_or(true)
        {
            return Ok(operation);
        }
    }
    Err(Error::refused("There is no change to take back.")
        .hint(Advice::described("undo", "takes back an entry in a game"))
        .and_hint(Advice::described("delete", "deletes a whole game")))
}

fn numbered(tx: Tx, number: OperationNumber) -> Result<Operation> {
    let all = tx.operations()?;
    let Some(operation) = all.iter().find(|operation| operation.number == number) else {
        return Err(Error::input(format!("There is no change {number}."))
            .hint(Advice::described("revert --list", "shows the changes with their numbers")));
    };
    if operation.is_reverted {
        let by = all.iter().find(|later| later.reverts == Some(number) && !later.is_reverted);
        let hint = match by {
            Some(by) => by_reverting(by.number),
            None => Advice::described("revert --list", "shows the changes"),
        };
        let error = Error::refused(format!("Change {number} has been taken back already."));
        return Err(error.hint(hint));
    }
    Ok(operation.clone())
}

/// How to put back what this operation took back.
fn by_reverting(number: OperationNumber) -> Advice {
    Advice::goal("To put it back", CommandLine::new("revert").word(number))
}

impl Reverted {
    pub fn how_to_put_back(&self) -> Advice {
        by_reverting(self.by.number)
    }
}

impl App {
    /// Newest first.
    pub fn operations(&mut self) -> Result<Vec<ListedOperation>> {
        self.store.read(|tx| {
            let describer = Describer::of(tx)?;
            let operations = tx.operations()?.into_iter();
            operations.map(|operation| listed(tx, &describer, operation)).collect()
        })
    }

    /// With no number, takes back the latest. Nothing is stored unless `confirm` agrees.
    pub fn revert(
        &mut self,
        number: Option<OperationNumber>,
        confirm: impl Fn(&Reverted) -> Result<()>,
    ) -> Result<Reverted> {
        self.held = None;
        self.store.write(|tx| {
            let operation = match number {
                Some(number) => numbered(tx, number)?,
                None => latest(tx)?,
            };
            let mut taken_back = listed(tx, &Describer::of(tx)?, operation.clone())?;
            tx.operation("revert", |tx| revert(tx, &operation))?;
            taken_back.reverted = true;

            let own = tx.latest_operation()?.filter(|own| own.reverts == Some(operation.number));
            let own = own.ok_or_else(|| cannot("nothing of it is left".to_owned()))?;
            let reverted = Reverted { taken_back, by: listed(tx, &Describer::of(tx)?, own)? };
            confirm(&reverted)?;
            Ok(reverted)
        })
    }
}
