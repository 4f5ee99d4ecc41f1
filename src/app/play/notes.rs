//! A session's notes.

use crate::advice::Advice;
use crate::app::{Answer, App, Event, Target};
use crate::error::{Error, Result};
use crate::games::Call;
use crate::ids::{SessionId, Uid};
use crate::input::tokens;
use crate::store::DecidingTx;
use crate::ui::Ui;
use crate::{limits, text};

pub fn note_text(typed: &str) -> String {
    text::printable(typed).trim().to_owned()
}

pub fn add_note(tx: DecidingTx, uid: Uid, session: SessionId, typed: &str) -> Result<()> {
    let text = note_text(typed);
    limits::check_line(tokens::note_line(&text).len())?;
    if text.is_empty() {
        return Err(Error::input("A note needs some text.")
            .typing_hint("For example: `note Ben's first game`"));
    }
    tx.add_note(uid, session, text)
}

impl App {
    pub fn note(&mut self, ui: &Ui, target: Target, text: &str) -> Result<Answer<'_>> {
        self.change(ui, target, Event::Noted, |tx, id, session| {
            add_note(tx, tx.new_uid(), id, text)?;
            let saved = format!("Note {} is saved.", tx.notes(id)?.len());
            Ok((session, Call::new(Vec::new(), saved.into())))
        })
    }

    pub fn delete_note(&mut self, ui: &Ui, target: Target, number: usize) -> Result<Answer<'_>> {
        self.change(ui, target, Event::Noted, |tx, id, session| {
            let notes = tx.notes(id)?;
            let note = number.checked_sub(1).and_then(|place| notes.get(place));
            let note = note.ok_or_else(|| {
                Error::refused(format!("There is no note {number}."))
                    .hint(Advice::described("log", "shows the notes with their numbers"))
            })?;
            tx.operation("note --delete", |tx| tx.delete_note(note))?;
            let deleted = format!("Deleted the note {}.", text::quoted(&note.text));
            Ok((session, Call::new(Vec::new(), deleted.into())))
        })
    }
}
