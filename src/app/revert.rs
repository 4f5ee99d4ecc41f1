//! `revert`: taking back one command's decisions, and keeping what was done since.

use std::collections::HashSet;

use super::in_words::Describer;
use super::{App, record};
use crate::clock::{EntryTime, Moment};
use crate::error::{Error, Result};
use crate::ids::{OperationNumber, Uid};
use crate::question;
use crate::session::Session;
use crate::store::{Decision, Field, Operation, Seats, SittingRow, Tx};

pub const HOW_TO_REVERT: &str = "If that was a slip, `revert` takes it back.";

pub struct ListedOperation {
    pub number: OperationNumber,
    pub at: Moment,
    pub command: String,
    pub text: String,
    pub reverted: bool,
}

fn listed(tx: Tx, describer: &Describer, operation: Operation) -> Result<ListedOperation> {
    let reverts = operation.reverts;
    let decisions = tx.decisions(operation.number)?;
    let adding = reverts.map_or("Added", |_| "Brought back");
    let mut said = Vec::new();
    if let Some(number) = reverts {
        said.push(format!("Took back change {number}"));
    }
    said.extend(describer.all(&decisions, adding)?);
    if let [Decision { key, .. }] = &decisions[..]
        && let Some(id) = tx.session_with_uid(&key.subject)?
        && let Some(listing) = tx.stored_listing(id)?
        && let Some(last) = said.last_mut()
    {
        *last += &format!(" ({})", listing.game_and_players());
    }
    if said.is_empty() {
        said.push("Changed nothing that shows".to_owned());
    }
    Ok(ListedOperation {
        number: operation.number,
        at: operation.at,
        command: operation.command,
        text: said.join(". ") + ".",
        reverted: operation.is_reverted,
    })
}

fn cannot(cause: String) -> Error {
    let error = format!("That cannot be taken back, since {cause}. Nothing was changed.");
    Error::refused(error)
        .hint("`revert --list` shows the later changes, which can be taken back first.")
}

/// Deletes a session, brings it back, or gives it the entries that it had.
fn revert_session(tx: Tx, Decision { key, old, new }: &Decision) -> Result<()> {
    let Some(id) = tx.session_with_uid(&key.subject)? else {
        return Ok(());
    };
    let [old, new, now] = [old, new, &tx.shown_revision(id)?]
        .map(|revision| revision.as_u64().map(|number| number as usize));
    match (new, now) {
        (None, None) => return tx.set_deleted(id, false),
        (None, Some(_)) => return Err(cannot(format!("session {id} is back already"))),
        // It may only be hidden, with a deal that was passed over.
        (Some(_), None) if old.is_none() => return tx.set_deleted(id, true),
        (Some(_), None) => return Err(cannot(format!("session {id} has been deleted"))),
        (Some(_), Some(_)) => {}
    }
    let record = record(tx, id)?;
    if new.is_some_and(|new| record.is_played_in_since(new)) {
        let hint =
            format!("`undo --session {id}` takes back an entry. `delete {id}` deletes the game.");
        return Err(cannot(format!("session {id} has been played in")).hint(hint));
    }
    let Some(old) = old else {
        return tx.set_deleted(id, true);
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

fn chosen(tx: Tx, number: Option<OperationNumber>) -> Result<Operation> {
    let is_meant = |operation: &Operation| match number {
        Some(number) => operation.number == number,
        None => {
            !operation.is_reverted
                && operation.reverts.is_none()
                && is_in_force(tx, operation).unwrap_or(true)
        }
    };
    let all = tx.operations()?;
    match (all.iter().find(|operation| is_meant(operation)), number) {
        (Some(operation), Some(number)) if operation.is_reverted => {
            let hint = match all
                .iter()
                .find(|later| later.reverts == Some(number) && !later.is_reverted)
            {
                Some(by) => format!("To put it back, type `revert {}`.", by.number),
                None => "`revert --list` shows the changes.".to_owned(),
            };
            Err(Error::refused(format!("Change {number} has been taken back already.")).hint(hint))
        }
        (Some(operation), _) => Ok(operation.clone()),
        (None, Some(number)) => Err(Error::input(format!("There is no change {number}."))
            .hint("`revert --list` shows the changes with their numbers.")),
        (None, None) => Err(Error::refused("There is no change to take back.")
            .hint("`undo` takes back an entry in a game. `delete` deletes a whole game.")),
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

    /// Gives the operation that was taken back, and the one that took it back.
    pub fn revert(&mut self, number: Option<OperationNumber>) -> Result<[ListedOperation; 2]> {
        self.held = None;
        self.store.write(|tx| {
            let operation = chosen(tx, number)?;
            let mut taken = listed(tx, &Describer::of(tx)?, operation.clone())?;
            tx.operation("revert", |tx| revert(tx, &operation))?;
            let own = tx.latest_operation()?;
            let own = own.filter(|own| own.reverts == Some(operation.number));
            let own = own.ok_or_else(|| cannot("nothing of it is left".to_owned()))?;
            let own = listed(tx, &Describer::of(tx)?, own)?;
            let effect = own.text.split_once(". ").map_or("", |(_, effect)| effect);
            question::require_yes(&format!(
                "Change {}, on {}, was `{}`. {}\nTaking it back does this. {effect}\nTake it back?",
                taken.number,
                EntryTime::timed(taken.at).in_words(),
                taken.command,
                taken.text
            ))?;
            taken.reverted = true;
            Ok([taken, own])
        })
    }
}
