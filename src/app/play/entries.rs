//! Recording entries, each at the table that it is meant for.

use super::change::change_and_save;
use super::typed_entry::TypedEntry;
use crate::app::olympics::{self, tables};
use crate::app::{Answer, App, Event, Target};
use crate::error::Result;
use crate::games::{CommonVerb, Game, Verbs};
use crate::ids::SessionId;
use crate::session::Session;
use crate::store::Tx;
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

impl App {
    /// An entry that names a child at another table of the same deal goes there, and makes that the
    /// current session. At the prompt, where a slip is easy, cutting a game short is asked about.
    pub fn enter(&mut self, ui: &Ui, target: Target, typed: &TypedEntry) -> Result<Answer<'_>> {
        let mut held = self.held.take();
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
                        if ui.confirms_stopping {
                            confirm_stopping(ui, typed, &session.game)?;
                        }
                        typed.enter_now(tx, ui, session)
                    })?;
                    Ok((session, call))
                })?;
                if session.game.was_finished_by_result()
                    && let Some(playing) = tx.current_session()?.filter(|playing| *playing != id)
                {
                    tx.add_result_since(playing, id)?;
                }
                if !session.game.table().is_open() {
                    call.remarks.extend(olympics::afterwards(*tx, &session.record.header.uid)?);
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
}
