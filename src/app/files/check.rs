//! Verifying the file, and every stored result against a replay.

use crate::advice::Advice;
use crate::app::{App, olympics, record};
use crate::error::{Error, Result};
use crate::ids::SessionId;
use crate::message::Message;
use crate::session::Session;
use crate::store::Tx;
use crate::text;

/// How many differences are spelled out.
const LISTED: usize = 20;

#[derive(Debug, Default)]
pub struct Checked {
    pub sessions: usize,
    pub entries: usize,
    pub repaired: Vec<SessionId>,
}

/// Gives what was checked, and the differences that are still there.
fn check(tx: Tx, repair: bool) -> Result<(Checked, Vec<String>)> {
    tx.verify()?;
    let mut checked = Checked::default();
    let mut differences = Vec::new();
    let before = tx.hash_of_contents()?;
    let shown = tx.session_ids()?;
    for id in tx.sessions_deleted_or_not()? {
        let stored = tx.stored_listing(id).ok().flatten();
        let replays = tx.settle_session(id)?;
        if shown.binary_search(&id).is_err() {
            continue;
        }
        checked.sessions += 1;
        if !replays && let Err(cause) = Session::replay(record(tx, id)?) {
            differences.push(crate::app::cannot_replay(id, cause).to_string());
            continue;
        }
        let right = tx.stored_listing(id)?;
        checked.entries += right.as_ref().map_or(0, |listing| listing.outcome.entries);
        if right != stored && repair {
            checked.repaired.push(id);
        } else if right != stored {
            let wrong = format!("Session {id}'s stored result is not what its entries give.");
            differences.push(wrong);
        }
    }
    tx.settle_roster()?;
    if !repair && differences.is_empty() && tx.hash_of_contents()? != before {
        differences.push("The roster or a seat is not what the changes to it give.".to_owned());
    }
    match olympics::every_olympics(tx) {
        // A session's garbled result would be in the way here too.
        Err(cause) if differences.is_empty() => {
            differences.push(format!("An Olympics cannot be read. {cause}"));
        }
        _ => {}
    }
    Ok((checked, differences))
}

fn before_a_repair() -> Message {
    let restore =
        Advice::step("restore", "to take them from a safety copy, if the file was damaged");
    let repair =
        Advice::described("check --repair", "works the results out again from the entries");
    Message::from(restore).and(repair)
}

/// For differences that working the results out again did not mend.
fn after_a_repair() -> Message {
    Message::from("If a newer scorepad wrote them, upgrade.")
        .and(Advice::goal("To take them from a safety copy", "restore"))
        .and(Advice::goal(
            "To write a game out, so that you can mend it and import it",
            "log ID --format transcript",
        ))
}

impl App {
    /// With `repair`, a stored result that differs is replaced by the replay's.
    pub fn check(&mut self, repair: bool) -> Result<Checked> {
        let job = |tx: Tx| check(tx, repair);
        let (checked, differences) =
            if repair { self.store.write(job) } else { self.store.rehearse(job) }?;
        if differences.is_empty() {
            return Ok(checked);
        }
        let found = text::counted(differences.len(), "difference");
        let listed = text::joined(differences.iter().take(LISTED), " ");
        let hint = if repair { after_a_repair() } else { before_a_repair() };
        Err(Error::refused(format!("Found {found}. {listed}")).hint(hint))
    }
}
