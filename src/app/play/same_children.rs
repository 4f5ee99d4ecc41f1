//! The children of one game, for the next.

use crate::app::{App, Target};
use crate::error::Result;
use crate::games::{Seat, State};
use crate::ids::SessionId;
use crate::session::Session;
use crate::store::{Camper, Tx};

/// Those of an earlier game who would play on.
pub struct SameChildren {
    pub session: SessionId,
    /// Whole names, as they sat.
    pub names: Vec<String>,
}

/// A session's children who are still at camp, as they are today: a child may have changed cabins.
pub(super) fn still_at_camp(tx: Tx, session: &Session) -> Result<Vec<(Seat, Camper)>> {
    let table = session.game.table();
    let mut campers = Vec::new();
    for seat in table.seats() {
        if let Some(id) = session.record.participants[table.slot(seat).0].camper
            && let Some(camper) = tx.camper_with_id(id)?
            && !camper.archived
        {
            campers.push((seat, camper));
        }
    }
    Ok(campers)
}

impl App {
    /// Those of the target who did not leave it. `None` if there is no game, or they are too few.
    pub fn same_children(&mut self, target: Target) -> Result<Option<SameChildren>> {
        self.store.read(|tx| {
            let Some(id) = target.id.or(tx.current_session()?) else { return Ok(None) };
            let (_, session) = Target::session(id).load(tx, None)?;
            let mut campers = still_at_camp(tx, &session)?;
            campers.retain(|(seat, _)| session.game.table().state(*seat) != State::Left);
            let names: Vec<_> = campers.into_iter().map(|(_, camper)| camper.name).collect();
            Ok((names.len() >= 2).then_some(SameChildren { session: id, names }))
        })
    }
}
