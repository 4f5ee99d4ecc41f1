//! `revert`: taking back one command's decisions, and keeping what was done since.

use super::App;
use crate::advice::Advice;
use crate::clock::Moment;
use crate::command_line::CommandLine;
use crate::error::{Error, Result};
use crate::ids::OperationNumber;
use crate::store::{Change, Describer, Listing, Operation, Tx};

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
    /// Whether `sync` or `merge` decided it by a rule.
    pub was_unasked: bool,
}

pub struct Reverted {
    pub taken_back: ListedOperation,
    /// The operation that takes it back.
    pub by: ListedOperation,
}

fn listed(describer: &Describer, operation: Operation) -> Result<ListedOperation> {
    Ok(ListedOperation {
        changes: describer.changes(&operation)?,
        game: describer.only_game(&operation)?,
        was_unasked: operation.was_unasked(),
        number: operation.number,
        at: operation.at,
        command: operation.command,
        reverts: operation.reverts,
        reverted: operation.is_reverted,
    })
}

/// The latest command that has not been taken back. If another laptop has overruled it, `revert`
/// refuses, since the counselor may not mean any older one.
fn latest(tx: Tx) -> Result<Operation> {
    let stands = |operation: &Operation| {
        !operation.is_reverted && operation.reverts.is_none() && !operation.was_unasked()
    };
    tx.operations()?.into_iter().find(stands).ok_or_else(|| {
        Error::refused("There is no change to take back.")
            .hint(Advice::described("undo", "takes back an entry in a game"))
            .and_hint(Advice::described(
                CommandLine::new("delete").in_shell(),
                "deletes a whole game",
            ))
    })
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
            operations.map(|operation| listed(&describer, operation)).collect()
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
            let mut taken_back = listed(&Describer::of(tx)?, operation.clone())?;
            let own = tx.revert(&operation)?;
            taken_back.reverted = true;

            let reverted = Reverted { taken_back, by: listed(&Describer::of(tx)?, own)? };
            confirm(&reverted)?;
            Ok(reverted)
        })
    }
}
