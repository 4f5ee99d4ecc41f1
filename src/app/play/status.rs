//! `status`.

use crate::app::{Answer, App, Event, Target};
use crate::error::Result;
use crate::ids::SessionId;

impl App {
    /// Refuses, like any other command, if the target has been seen at another revision.
    pub fn status(&mut self, target: Target) -> Result<Answer<'_>> {
        let held = self.held.take();
        let (id, session) = self.store.read(|tx| target.load(tx, held))?;
        let call = session.game.call().clone();
        Ok(self.answer(id, session, call, Event::Looked))
    }

    pub fn has_current_session(&mut self) -> Result<bool> {
        self.store.read(|tx| Ok(tx.current_session()?.is_some()))
    }

    pub fn session_meant(&mut self, target: Target) -> Result<SessionId> {
        self.store.read(|tx| target.find(tx))
    }
}
