//! Changing a session, and storing it.

use crate::app::history::records;
use crate::app::olympics::corrected_winners;
use crate::app::{Answer, App, Event, Target};
use crate::error::{Kind, Location, Result};
use crate::games::{Call, Status};
use crate::ids::SessionId;
use crate::message::Message;
use crate::session::Session;
use crate::store::{DecidingTx, Tx};
use crate::ui::{Ui, Unattended, YesOrNo};

impl App {
    /// Loads the target, lets `change` work on it, and stores what it gives back.
    pub(super) fn change(
        &mut self,
        ui: &Ui,
        target: Target,
        event: Event,
        mut change: impl FnMut(DecidingTx, SessionId, Session) -> Result<(Session, Call)>,
    ) -> Result<Answer<'_>> {
        let mut held = self.held.take();
        let (id, session, call, seats_to_mend) = self.store.write_outside_any_operation(|tx| {
            let (id, session) = target.load(*tx, held.take())?;
            let before = ui
                .confirms_corrections
                .then(|| (session.record.header.start, session.outcome_in_words()));
            let (session, mut call) =
                change_and_save(*tx, id, session, |session| change(tx, id, session))?;
            // Taking a `join` back, or putting it back, changes who has sat with whom.
            if event == Event::Corrected
                && session.record.participants.len() > session.record.header.seats
            {
                tx.settle_roster()?;
            }
            if let Some((old_start, mut before)) = before {
                let mut after = session.outcome_in_words();
                let new_start = session.record.header.start;
                if new_start != old_start {
                    before = old_start.in_words();
                    after = new_start.in_words();
                }
                let question = format!("Before: {before}\nAfter: {after}\nMake this correction?");
                ui.confirm(YesOrNo::new(question), Unattended::Refuse)?;
            }
            let mut seats_to_mend = Vec::new();
            if event == Event::Corrected {
                let consequences =
                    corrected_winners::consequences(*tx, ui, id, &session.record.header.uid)?;
                call.remarks.extend(consequences.remarks);
                seats_to_mend = consequences.seats;
            }
            Ok((id, session, call, seats_to_mend))
        })?;
        self.note_seats_to_mend(id, seats_to_mend);
        Ok(self.answer(id, session, call, event))
    }
}

/// A refusal names the session. If the change finishes it, the call remarks on records that fell.
pub fn change_and_save(
    tx: Tx,
    id: SessionId,
    session: Session,
    change: impl FnOnce(Session) -> Result<(Session, Call)>,
) -> Result<(Session, Call)> {
    let was_open = session.game.table().is_open();
    let (session, mut call) = change(session).map_err(|error| match error.kind {
        Kind::Store => error,
        Kind::Refused | Kind::Input => error.at(Location::Session(id)),
    })?;
    tx.save(id, &session.record, &session.outcome())?;
    if was_open && session.game.table().status == Status::Finished {
        call.remarks.extend(records::just_broken(tx, id, &session)?.into_iter().map(Message::from));
    }
    Ok((session, call))
}
