//! Verifying the file, and every stored result against a replay.

use crate::advice::Advice;
use crate::app::{App, cannot_replay, olympics, record};
use crate::error::{Cause, Error, Result};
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

/// Something that is stored, and is not what the entries and the facts give.
struct Difference {
    words: String,
    /// A game or rules that this scorepad does not know are no sign of damage.
    may_be_a_newer_scorepads: bool,
}

impl Difference {
    fn new(words: impl Into<String>) -> Difference {
        Difference { words: words.into(), may_be_a_newer_scorepads: false }
    }
}

fn why_it_does_not_replay(tx: Tx, id: SessionId) -> Result<Option<Difference>> {
    let record = record(tx, id)?;
    let opens = Session::replay(record.as_of(0)).is_ok();
    Ok(Session::replay(record).err().map(|cause| Difference {
        words: cannot_replay(id, cause).to_string(),
        may_be_a_newer_scorepads: !opens,
    }))
}

/// Works every result and the roster out again. Gives what was checked, and the differences that
/// are still there.
fn work_out_again(tx: Tx, repair: bool) -> Result<(Checked, Vec<Difference>)> {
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
        if !replays && let Some(difference) = why_it_does_not_replay(tx, id)? {
            differences.push(difference);
            continue;
        }
        let right = tx.stored_listing(id)?;
        checked.entries += right.as_ref().map_or(0, |listing| listing.outcome.entries);
        if right != stored && repair {
            checked.repaired.push(id);
        } else if right != stored {
            let wrong = format!("Session {id}'s stored result does not match its entries.");
            differences.push(Difference::new(wrong));
        }
    }
    tx.settle_roster()?;
    let is_otherwise_sound = differences.iter().all(|found| found.may_be_a_newer_scorepads);
    if !repair && is_otherwise_sound && tx.hash_of_contents()? != before {
        differences.push(Difference::new(
            "The roster, or a seat in a game, does not match the changes that were made to it.",
        ));
    }
    Ok((checked, differences))
}

fn check(tx: Tx, repair: bool) -> Result<(Checked, Vec<Difference>)> {
    tx.verify()?;
    let (checked, mut differences) = work_out_again(tx, repair)?;
    if !repair && tx.do_copies_have_a_name()? {
        return Err(Error::refused(
            "A removal was cut short, so the old safety copies may still have the child's name.",
        )
        .hint(Advice::step("check --repair", "to finish it"))
        .and_hint("Your next change to the file also finishes the removal."));
    }
    // A session's garbled result would be in the way of its Olympics too.
    if differences.is_empty()
        && let Err(cause) = olympics::every_olympics(tx)
    {
        differences.push(Difference::new(format!("An Olympics cannot be read. {cause}")));
    }
    Ok((checked, differences))
}

/// Taking a file in works its results out again, which would make damage look sound. `copy` is a
/// private copy of a file that has been verified.
pub(super) fn require_results_to_add_up(copy: Tx) -> Result<()> {
    let (_, differences) = work_out_again(copy, false)?;
    let Some(damage) = differences.iter().find(|found| !found.may_be_a_newer_scorepads) else {
        return Ok(());
    };
    let error = format!("The file is damaged, and has been left as it is. {}", damage.words);
    Err(Error::store(error).hint(before_a_repair()).because(Cause::Damaged))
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
            "To write a game out, so that you can correct it and import it",
            "log ID --format transcript",
        ))
}

impl App {
    /// For a command that passes the store's contents on, or mixes another file's with them.
    pub(super) fn require_a_sound_store(&mut self) -> Result<()> {
        self.store.rehearse(|copy| {
            copy.verify()?;
            require_results_to_add_up(copy)
        })
    }
    /// With `repair`, a stored result that differs is replaced by the replay's.
    pub fn check(&mut self, repair: bool) -> Result<Checked> {
        let job = |tx: Tx| check(tx, repair);
        let (checked, differences) =
            if repair { self.store.write(job) } else { self.store.rehearse(job) }?;
        if differences.is_empty() {
            return Ok(checked);
        }
        let found = text::counted(differences.len(), "difference");
        let listed = text::joined(differences.iter().take(LISTED).map(|found| &found.words), " ");
        let hint = if repair { after_a_repair() } else { before_a_repair() };
        Err(Error::refused(format!("Found {found}. {listed}")).hint(hint))
    }
}
