//! A session's notes.

use rusqlite::{Params, Row};

use crate::error::Result;
use crate::ids::{SessionId, Uid};
use crate::store::facts::Stamp;
use crate::store::row_hash::RowHasher;
use crate::store::tx::{self, Tx};

const IS_NOT_DELETED: &str = "NOT EXISTS (SELECT 1 FROM facts WHERE field = 'Deleted' AND subject = uid AND value != 'null')";

#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    pub uid: Uid,
    pub session: SessionId,
    pub text: String,
    /// Gives the same order in every file.
    pub(in crate::store) position: Stamp,
}

fn checksum(uid: &str, text: &str) -> i64 {
    let mut hasher = RowHasher::default();
    hasher.add_text(uid);
    hasher.add_text(text);
    hasher.finish().as_number()
}

/// Whether a whole row of `notes` is as it was written. Before format 4 it has no checksum.
pub fn is_intact(row: &Row) -> Result<bool> {
    let stored: Option<i64> = row.get("checksum").unwrap_or_default();
    let expected = checksum(tx::text(row, 1)?, tx::text(row, 3)?);
    Ok(stored.is_none_or(|sum| sum == expected))
}

impl Tx<'_> {
    fn notes_where(self, condition: &str, params: impl Params) -> Result<Vec<Note>> {
        let sql = format!(
            "SELECT uid, session, text, position FROM notes WHERE {condition} ORDER BY session, \
             position, uid"
        );
        self.all(&sql, params, |row| {
            Ok(Note {
                uid: row.get(0)?,
                session: row.get(1)?,
                text: row.get(2)?,
                position: row.get(3)?,
            })
        })
    }

    pub fn notes(self, session: SessionId) -> Result<Vec<Note>> {
        self.notes_where(&format!("session = ?1 AND {IS_NOT_DELETED}"), [session])
    }

    /// Those of every session, deleted or not.
    pub fn undeleted_notes(self) -> Result<Vec<Note>> {
        self.notes_where(IS_NOT_DELETED, [])
    }

    /// Deleted ones too.
    pub(in crate::store) fn every_note(self) -> Result<Vec<Note>> {
        self.notes_where("true", [])
    }

    pub(in crate::store) fn notes_deleted_or_not(self, session: SessionId) -> Result<Vec<Note>> {
        self.notes_where("session = ?1", [session])
    }

    pub fn note_with_uid(self, uid: &Uid) -> Result<Option<Note>> {
        Ok(self.notes_where("uid = ?1", [uid])?.pop())
    }

    pub(in crate::store) fn put_note(self, note: &Note) -> Result<()> {
        let sql = "INSERT INTO notes (uid, session, text, position, checksum) VALUES (?1, ?2, ?3, ?4, ?5)";
        let sum = checksum(&note.uid.0, &note.text);
        self.run(sql, (&note.uid, note.session, &note.text, note.position, sum))?;
        Ok(())
    }

    /// For upgrading.
    pub(in crate::store) fn give_notes_their_checksums(self) -> Result<()> {
        for note in self.notes_where("checksum IS NULL", [])? {
            let sql = "UPDATE notes SET checksum = ?3 WHERE session = ?1 AND uid = ?2";
            self.run(sql, (note.session, &note.uid, checksum(&note.uid.0, &note.text)))?;
        }
        Ok(())
    }
}
