//! Decisions about a session as a whole: `reseat`, `redate` and `delete`.

use super::typed_entry::remark_on_the_future;
use crate::advice::Advice;
use crate::app::campers::seating;
use crate::app::campers::seating::FoundCamper;
use crate::app::{Answer, App, Event, Target, listing, olympics, record};
use crate::clock::TypedTime;
use crate::command_line::CommandLine;
use crate::error::{Error, Result};
use crate::ids::SessionId;
use crate::message::Message;
use crate::names::Named;
use crate::session::Session;
use crate::store::{DecidingTx, Listing, Start};
use crate::ui::{Ui, Unattended, YesOrNo};

fn reseat(
    tx: DecidingTx,
    ui: &Ui,
    id: SessionId,
    session: &Session,
    old: &str,
    new: &str,
) -> Result<Vec<Message>> {
    let table = session.game.table();
    let seat = table.find(old)?;
    let found = FoundCamper::named(*tx, ui, new)?;
    let name = found.name();
    if table.player_names().iter().any(|player| player.name == name) {
        return Err(Error::refused(format!("{name} has a seat in this game already."))
            .hint("For another child of that name, add a last name or an initial."));
    }
    let mut said = seating::confirm_newcomers(*tx, ui, std::slice::from_ref(&found), None)?;
    let slot = table.slot(seat);
    let was = table.whole_name(seat);
    let player = found.enrol(tx, ui, None, slot)?;
    tx.reseat(id, slot, &player)?;
    let name = &player.name;
    let uid = &session.record.header.uid;
    said.push(format!("{was}'s seat is now {name}'s, with all that was played in it.").into());
    if let Some(camper) = tx.camper_named(name)? {
        said.extend(olympics::reseat(tx, uid, &camper, was)?);
    }
    said.extend(seating::left_with_no_game(&tx.drop_campers_with_no_game_left()?));
    Ok(said)
}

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
        let error =
            "This game's entries have times and its start has none, so only its day can change.";
        let hint = Advice::step(CommandLine::new("redate").word(day), "");
        let for_a_time = Advice::ending("Correct an entry's time with", "fix");
        return Err(Error::refused(error).hint(hint).and_hint(for_a_time));
    }
    let live = header.live && day == header.start.at.day();
    tx.redate(id, Start { time: start, live })?;
    let begins = start.in_words();
    let moved = format!("Session {id} now begins on {begins}, and its entries have moved with it.");
    let mut said = vec![moved.into()];
    said.extend(remark_on_the_future(start));
    Ok(said)
}

impl App {
    fn decide_about(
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

    /// Gives a seat to another camper, who then has everything that was done in it.
    pub fn reseat(&mut self, ui: &Ui, target: Target, old: &str, new: &str) -> Result<Answer<'_>> {
        self.decide_about(ui, target, "reseat", |tx, id, session| {
            reseat(tx, ui, id, session, old, new)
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
