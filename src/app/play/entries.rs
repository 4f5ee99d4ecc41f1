//! Recording entries, each at the table that it is meant for.

use super::change::change_and_save;
use super::typed_entry::TypedEntry;
use crate::advice::Advice;
use crate::app::olympics::{self, corrected_winners, guests, tables};
use crate::app::{Answer, App, Event, Target};
use crate::error::{Kind, Result};
use crate::games::{Call, CommonVerb, Game, State, Verbs};
use crate::ids::SessionId;
use crate::names::Named;
use crate::session::Session;
use crate::store::{DecidingTx, Tx};
use crate::ui::{Ui, Unattended, YesOrNo};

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

fn confirm_stopping(ui: &Ui, typed: &TypedEntry, game: &Game) -> Result<()> {
    let question = match CommonVerb::named(&typed.words.join(" ").to_lowercase()) {
        _ if !game.table().is_open() => return Ok(()),
        Some(CommonVerb::Abandon) => "Abandon this game, with no winner?",
        Some(CommonVerb::End) if game.facts().has_winner => "End this game now, on these scores?",
        _ => return Ok(()),
    };
    ui.confirm(YesOrNo::new(question).if_stopped("The game goes on."), Unattended::GoAhead)
}

/// The name of the child whom an entry would seat at a table of an event, unless they sit there.
fn newcomer_to_an_event(
    tx: Tx,
    ui: &Ui,
    typed: &TypedEntry,
    session: &Session,
) -> Result<Option<String>> {
    let table = session.game.table();
    if typed.joiner().is_none() || !table.is_open() || !guests::earns_points(tx, session)? {
        return Ok(None);
    }
    let name = typed.newcomer(tx, ui, session)?.map(|found| found.name().to_owned());
    Ok(name.filter(|name| table.player_names().iter().all(|player| player.name != *name)))
}

/// A `join` that turned out to be a `reseat`.
struct Substitution {
    old: String,
    new: String,
    /// If the old child had left the game, the new one must still be brought into it.
    had_left: bool,
}

/// Enters the line, unless it brings in a substitute. That is left in `substitution`.
fn enter_or_substitute(
    tx: DecidingTx,
    ui: &Ui,
    typed: &TypedEntry,
    session: &mut Session,
    substitution: &mut Option<Substitution>,
) -> Result<Call> {
    if ui.confirms_stopping {
        confirm_stopping(ui, typed, &session.game)?;
    }
    let Some(newcomer) = newcomer_to_an_event(*tx, ui, typed, session)? else {
        return typed.enter_now(tx, ui, session);
    };
    if let Some(old) = guests::ask_whose_place(ui, session, &newcomer)? {
        let table = session.game.table();
        let had_left = table.state(table.find(&old)?) == State::Left;
        *substitution = Some(Substitution { old, new: newcomer, had_left });
        return Ok(session.game.call().clone());
    }
    let for_a_substitute = Advice::goal("For a substitute", guests::reseat_command(&newcomer));
    let mut call = typed.enter_now(tx, ui, session).map_err(|error| match error.kind {
        Kind::Refused if error.question.is_none() => error.and_hint(for_a_substitute),
        _ => error,
    })?;
    call.remarks.push(guests::is_a_guest(&newcomer));
    Ok(call)
}

impl App {
    /// An entry that names a child at another table of the same deal goes there, and makes that the
    /// current session. At the prompt, where a slip is easy, cutting a game short is asked about.
    pub fn enter(&mut self, ui: &Ui, target: Target, typed: &TypedEntry) -> Result<Answer<'_>> {
        let mut held = self.held.take();
        let mut substitution = None;
        let mut seats_to_mend = Vec::new();
        let (id, session, call, before, is_elsewhere) =
            self.store.write_outside_any_operation(|tx| {
                let (mut id, mut session) = target.load(*tx, held.take())?;
                let elsewhere = other_table(*tx, typed, target, (id, &session))?;
                if let Some(other) = elsewhere {
                    (id, session) = Target::session(other).load(*tx, None)?;
                    tx.make_current(id)?;
                }
                let before = session.lines.len();
                let (session, mut call) = change_and_save(*tx, id, session, |mut session| {
                    let call = typed.in_any_words(*tx, ui, &mut session, |typed, session| {
                        enter_or_substitute(tx, ui, typed, session, &mut substitution)
                    })?;
                    Ok((session, call))
                })?;
                if session.game.was_finished_by_result()
                    && let Some(playing) = tx.current_session()?.filter(|playing| *playing != id)
                {
                    tx.add_result_since(playing, id)?;
                }
                if !session.game.table().is_open() {
                    let uid = &session.record.header.uid;
                    let consequences = corrected_winners::consequences(*tx, ui, id, uid)?;
                    call.remarks.extend(olympics::afterwards(*tx, uid)?);
                    call.remarks.extend(consequences.remarks);
                    seats_to_mend = consequences.seats;
                }
                Ok((id, session, call, before, elsewhere.is_some()))
            })?;
        if is_elsewhere {
            self.switched_to = Some(id);
        }
        if let Some(Substitution { old, new, had_left }) = substitution {
            if !had_left {
                return self.reseat(ui, Target::session(id), &old, &new);
            }
            self.reseat(ui, Target::session(id), &old, &new)?;
            let mut answer = self.enter(ui, Target::session(id), typed)?;
            answer.call.remarks.push(format!("{new} plays in {old}'s place.").into());
            return Ok(answer);
        }
        self.note_seats_to_mend(id, seats_to_mend);
        let entered = &session.lines[before..];
        let event = Event::Entered {
            first: before + 1,
            board_changed: entered.iter().any(|line| line.ruling.board_changed),
        };
        Ok(self.answer(id, session, call, event))
    }
}
