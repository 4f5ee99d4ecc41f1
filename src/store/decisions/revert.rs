//! Taking back one operation, and keeping what was done since.

use std::collections::{HashMap, HashSet};

use super::changes::Describer;
use super::deciding::DecidingTx;
use super::obstacles::{Obstacles, cannot};
use super::operations::{Decision, Operation, SessionStep, Step};
use crate::error::Result;
use crate::ids::Uid;
use crate::session::Session;
use crate::store::facts::{Field, Key, fields};
use crate::store::settle::Seats;
use crate::store::tx::Tx;

/// The facts that say who a seat belongs to.
const OF_SEATING: [Field; 4] = [Field::Link, Field::Seats, Field::Joiner, Field::OnRoster];

impl Tx<'_> {
    /// Gives the operation that takes it back. After a refusal, the transaction must be given up.
    pub fn revert(self, operation: &Operation) -> Result<Operation> {
        self.operation("revert", |tx| take_back(tx, operation))?;
        let own = self.latest_operation()?.filter(|own| own.reverts == Some(operation.number));
        own.ok_or_else(|| cannot("nothing of it is left"))
    }
}

fn take_back(tx: DecidingTx, operation: &Operation) -> Result<()> {
    let steps = steps_to_take_back(*tx, operation)?;
    let obstacles = Obstacles { tx: *tx, operation, steps: &steps, describer: Describer::of(*tx)? };
    let is_of_seating = |step: &Step| OF_SEATING.iter().any(|&field| step.is_about(field));
    let seats = if steps.iter().any(is_of_seating) { Seats::All } else { Seats::IfNeeded };

    let before = tx.settle(seats)?;
    obstacles.require_nothing_changed()?;
    put_back(tx, &steps)?;
    obstacles.require_nothing_stands_on_it()?;
    obstacles.require_no_new_clash(&before, &tx.settle(seats)?)?;

    if let (None, Some(id)) = (tx.current_session()?, operation.was_current)
        && tx.header(id)?.is_some()
    {
        tx.make_current(id)?;
    }
    tx.note_reverted(operation.number)
}

/// A game's notes are left as they are, since they go and stay with the game. A game that another
/// laptop imported too stays, and only the record that this laptop imported it goes.
fn steps_to_take_back(tx: Tx, operation: &Operation) -> Result<Vec<Step>> {
    let mut steps = tx.steps(operation)?;
    let mut own_imports: HashMap<&Uid, Vec<&Key>> = HashMap::new();
    for Decision { key, .. } in steps.iter().filter_map(Step::decision) {
        if key.field == Field::ImportedBy {
            own_imports.entry(&key.subject).or_default().push(key);
        }
    }
    let mut left_alone: HashSet<Uid> = HashSet::new();
    for step in &steps {
        if let Step::Session(SessionStep { session, old: None, .. }) = step
            && let Some(id) = tx.session_with_uid(session)?
        {
            left_alone.extend(tx.notes_deleted_or_not(id)?.into_iter().map(|note| note.uid));
            let imports = tx.facts_of(fields::IMPORTED_BY, session)?;
            let is_shared = match own_imports.get(session) {
                Some(own) => imports.iter().any(|import| !own.contains(&&import.key)),
                // An operation of release 2.0 does not say which of them is its own.
                None => imports.len() > 1,
            };
            if is_shared {
                left_alone.insert(session.clone());
            }
        }
    }
    steps.retain(|step| step.is_about(Field::ImportedBy) || !left_alone.contains(step.subject()));
    Ok(steps)
}

fn put_back(tx: DecidingTx, steps: &[Step]) -> Result<()> {
    let (links, decisions): (Vec<&Decision>, Vec<&Decision>) =
        steps.iter().filter_map(Step::decision).partition(|step| step.key.field == Field::Link);
    // A linked camper's value that was only covered goes back last, so that it shows again.
    let mut written = Vec::new();
    let mut covered = Vec::new();
    for decision in decisions {
        if is_anothers_going_home(*tx, decision, &links)? {
            continue;
        }
        if tx.value(&decision.key)? == decision.new {
            written.push(decision);
        } else {
            covered.push(decision);
        }
    }

    // Who is one child comes first, since that says whose facts show.
    if !links.is_empty() {
        links.into_iter().try_for_each(|link| put_back_a_fact(tx, link))?;
        tx.settle(Seats::All)?;
    }
    for decision in written.into_iter().chain(covered) {
        put_back_a_fact(tx, decision)?;
    }
    for step in steps {
        if let Step::Session(step) = step {
            put_back_a_session(tx, step)?;
        }
    }
    Ok(())
}

/// A merge by release 2.0 has it that the child who was kept had gone home, even if it was the other.
fn is_anothers_going_home(tx: Tx, decision: &Decision, links: &[&Decision]) -> Result<bool> {
    let Decision { key, old, .. } = decision;
    let merge = links.iter().find(|link| link.key.item == key.subject.0);
    match merge {
        Some(merge) if key.field == Field::GoneHome && *old == true => {
            tx.is_set(fields::GONE_HOME.of(&merge.key.subject))
        }
        _ => Ok(false),
    }
}

fn put_back_a_fact(tx: DecidingTx, Decision { key, old, new }: &Decision) -> Result<()> {
    if key.field == Field::Name {
        return tx.write(Decision { key: key.clone(), old: new.clone(), new: old.clone() });
    }
    tx.decide_json(key.clone(), old.clone())?;
    if matches!(key.field, Field::Start | Field::Seats | Field::Joiner | Field::SameGame)
        && let Some(id) = tx.session_with_uid(&key.subject)?
    {
        tx.settle_session(id)?;
    }
    Ok(())
}

/// Deletes a session, brings it back, or gives it the entries that it had.
fn put_back_a_session(tx: DecidingTx, step: &SessionStep) -> Result<()> {
    let Some(id) = tx.session_with_uid(&step.session)? else {
        return Ok(());
    };
    match (step.old, step.new, tx.record(id)?) {
        (None, _, _) => tx.delete_session(id),
        (Some(revision), Some(_), Some(record)) => {
            let earlier = Session::replay(record.as_of(revision))?;
            tx.replace_entries(id, &Session::replay(record)?.with_entries_of(earlier)?)
        }
        (Some(_), _, _) => tx.undelete_session(id),
    }
}
