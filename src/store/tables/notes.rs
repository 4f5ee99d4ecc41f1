//! A session's notes.

use rusqlite::params;

use crate::error::Result;
use crate::ids::{SessionId, Uid};
use crate::store::tx::Tx;

#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    pub uid: Uid,
    pub session: SessionId,
    pub text: String,
}

fn note(row: &rusqlite::Row) -> Result<Note> {
    Ok(Note {
        uid: Uid(row.get(0)?),
        session: SessionId(row.get(1)?),
        text: row.get(2)?,
    })
}

impl Tx<'_> {
    pub fn notes(self, session: SessionId) -> Result<Vec<Note>> {
        self.all(
            "SELECT uid, session, text FROM notes WHERE session = ?1 ORDER BY id",
            [session.0],
            note,
        )
    }

    pub fn all_notes(self) -> Result<Vec<Note>> {
        self.all(
            "SELECT uid, session, text FROM notes ORDER BY session, id",
            [],
            note,
        )
    }

    pub fn add_note(self, note: &Note) -> Result<()> {
        let sql = "INSERT INTO notes (uid, session, text) VALUES (?1, ?2, ?3)";
        self.run(sql, params![note.uid.0, note.session.0, note.text])?;
        Ok(())
    }

    pub fn delete_note(self, note: &Note) -> Result<()> {
        self.run(
            "DELETE FROM notes WHERE session = ?1 AND uid = ?2",
            params![note.session.0, note.uid.0],
        )?;
        self.add_tombstone(&note.uid, None)
    }
}
