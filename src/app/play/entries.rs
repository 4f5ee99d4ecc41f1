//! Recording entries, each at the table that it is meant for.

use super::change::change_and_save;
use super::typed_entry::TypedEntry;
use crate::app::campers::seating::{self, NewCamper};
use crate::app::olympics::{self, tables};
use crate::app::{Answer, App, Event, Target};
use crate::error::Result;
use crate::ids::SessionId;
use crate::session::Session;
use crate::store::Tx;

/// Where the child whom the entry names is sitting, if it may go there instead.
fn other_table(
    tx: Tx,
    typed: &TypedEntry,
    target: Target,
    here: (SessionId, &Session),
) -> Result<Option<SessionId>> {
    match &typed.by {
        Some(name) if !target.pinned => tables::table_of(tx, here, name),
        _ => Ok(None),
    }
}

impl App {
    /// An entry that names a child at another table of the same deal goes there, and makes that the
    /// current session.
    pub fn enter(&mut self, target: Target, typed: &TypedEntry) -> Result<Answer<'_>> {
        let mut held = self.held.take();
        let (id, session, call, before, is_elsewhere) = self.store.write(|tx| {
            let (mut id, mut session) = target.load(tx, held.take())?;
            let elsewhere = other_table(tx, typed, target, (id, &session))?;
            if let Some(other) = elsewhere {
                (id, session) = Target::session(other).load(tx, None)?;
                tx.make_current(id)?;
            }
            let before = session.lines.len();
            let (session, mut call) = change_and_save(tx, id, session, |mut session| {
                let call = typed.enter_now(tx, &mut session)?;
                Ok((session, call))
            })?;
            if !session.game.table().is_open() {
                let uid = &session.record.header.uid;
                call.remarks.extend(olympics::afterwards(tx, uid)?);
            }
            Ok((id, session, call, before, elsewhere.is_some()))
        })?;
        if is_elsewhere {
            self.switched_to = Some(id);
        }
        let entered = &session.lines[before..];
        let event = Event::Entered {
            first: before + 1,
            board_changed: entered.iter().any(|line| line.ruling.board_changed),
        };
        Ok(self.answer(id, session, call, event))
    }

    /// The session that an entry would go to, for a question that must be asked first.
    pub fn session_for_entry(&mut self, target: Target, typed: &TypedEntry) -> Result<Target> {
        if typed.by.is_none() {
            return Ok(target);
        }
        self.store.read(|tx| {
            let (id, session) = target.load(tx, None)?;
            let elsewhere = other_table(tx, typed, target, (id, &session))?;
            Ok(elsewhere.map_or(target, Target::session))
        })
    }

    /// The name to ask about before a `join` adds it to the roster.
    pub fn new_campers_in(&mut self, target: Target, typed: &TypedEntry) -> Result<Vec<NewCamper>> {
        if typed.joiner().is_none() {
            return Ok(Vec::new());
        }
        self.store.read(|tx| {
            let (_, session) = target.load(tx, None)?;
            seating::new_campers(tx, typed.newcomer(tx, &session)?.as_slice())
        })
    }
}
