//! Verifying the file, and every stored result against a replay.

use crate::app::{App, olympics, record};
use crate::error::{Error, Result};
use crate::ids::SessionId;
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
    let (mut checked, mut differences) = (Checked::default(), Vec::new());
    for id in tx.session_ids()? {
        checked.sessions += 1;
        let session = match Session::replay(record(tx, id)?) {
            Ok(session) => session,
            Err(cause) => {
                differences.push(crate::app::cannot_replay(id, cause).to_string());
                continue;
            }
        };
        checked.entries += session.lines.len();
        let outcome = session.outcome();
        if tx
            .listing(id)
            .is_ok_and(|stored| stored.is_some_and(|stored| stored.outcome == outcome))
        {
            continue;
        }
        if repair {
            tx.save(id, &session.record, &outcome)?;
            checked.repaired.push(id);
        } else {
            differences.push(format!(
                "Session {id}'s stored result is not what its entries give."
            ));
        }
    }
    for id in olympics::misseated(tx, repair)? {
        if !repair {
            differences.push(format!(
                "Session {id}'s players are not those who were dealt to it."
            ));
        } else if !checked.repaired.contains(&id) {
            checked.repaired.push(id);
        }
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

impl App {
    /// With `repair`, a stored result that differs is replaced by the replay's.
    pub fn check(&mut self, repair: bool) -> Result<Checked> {
        let job = |tx: Tx| check(tx, repair);
        let (checked, differences) = if repair {
            self.store.write(job)
        } else {
            self.store.read(job)
        }?;
        if differences.is_empty() {
            return Ok(checked);
        }
        let found = text::counted(differences.len(), "difference");
        let listed = text::joined(differences.iter().take(LISTED), " ");
        let hint = if repair {
            "If a newer scorepad wrote them, upgrade. Otherwise `restore` takes them from a safety copy, \
             or save `log ID --format transcript`, mend it and import it."
        } else {
            "If the file was damaged, `restore` takes them from a safety copy. \
             `check --repair` works the results out again from the entries."
        };
        Err(Error::refused(format!("Found {found}. {listed}")).hint(hint))
    }
}
