//! Decisions about a session as a whole: `redate` and `delete`.

use super::typed_entry::remark_on_the_future;
use crate::advice::Advice;
use crate::app::{Answer, App, Event, Target, listing, record};
use crate::clock::TypedTime;
use crate::command_line::CommandLine;
use crate::error::{Error, Result};
use crate::ids::SessionId;
use crate::message::Message;
use crate::session::Session;
use crate::store::{DecidingTx, Listing, Start};
use crate::ui::{Ui, Unattended, YesOrNo};

fn redate(
    tx: DecidingTx,
    id: SessionId,
    session: &Session,
    when: TypedTime,
) -> Result<Vec<Message>> {
    let header = &session.record.header;
    let start = when.in_place_of(header.start)?;
    super::typed_entry::require_a_day_that_has_come(start)?;
    let day = start.at.day();
    if start.timed && !header.start.timed && session.lines.iter().any(|line| line.time.timed) {
        let error = "This game has no start time, though its entries have times. So you can \
                     change only its day.";
        let hint = Advice::step(CommandLine::new("redate").word(day), "");
        let for_a_time = Advice::ending("Correct an entry's time with", "fix");
        return Err(Error::refused(error).hint(hint).and_hint(for_a_time));
    }
    let live = header.live && day == header.start.at.day();
    tx.redate(id, Start { time: start, live })?;
    let begins = start.in_words();
    let began = header.start.in_words();
    let moved = format!(
        "Session {id} now begins on {begins}, and its entries have moved with it. It was on {began}."
    );
    let mut said = vec![moved.into()];
    said.extend(remark_on_the_future(start));
    Ok(said)
}

impl App {
    pub(super) fn decide_about(
        &mut self,
        ui: &Ui,
        target: Target,
        command: &str,
        decide: impl Fn(DecidingTx, SessionId, &Session) -> Result<Vec<Message>>,
    ) -> Result<Answer<'_>> {
        self.change(ui, target, Event::Corrected, |tx, id, session| {
            let said = tx.operation(command, |tx| decide(tx, id, &session))?;
            let session = Session::replay(record(*tx, id)?)?;
            let call = session.game.call_after(said);
            Ok((session, call))
        })
    }

    pub fn redate(&mut self, ui: &Ui, target: Target, when: TypedTime) -> Result<Answer<'_>> {
        self.decide_about(ui, target, "redate", |tx, id, session| redate(tx, id, session, when))
    }

    pub fn listing(&mut self, id: SessionId) -> Result<Listing> {
        self.store.read(|tx| listing(tx, id))
    }

    /// Gives the game, and the name of any child who has left the roster with it.
    pub fn delete(&mut self, ui: &Ui, id: SessionId) -> Result<(Listing, Vec<String>)> {
        self.store.operate("delete", |tx| {
            let listing = listing(*tx, id)?;
            let question = YesOrNo::new(format!("{}. Delete it?", listing.described()));
            ui.confirm(question, Unattended::Refuse)?;
            tx.delete_session(id)?;
            Ok((listing, tx.drop_campers_with_no_game_left()?))
        })
    }
}
