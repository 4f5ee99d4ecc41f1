//! Whether a file is sound.

use rusqlite::Row;
use rusqlite::types::ValueRef;

use super::{errors, format, schema};
use crate::error::Result;
use crate::ids::Uid;
use crate::session::Session;
use crate::store::tx::Tx;

/// SQLite takes any bytes for text.
pub fn has_sound_text(row: &Row) -> bool {
    (0..row.as_ref().column_count()).all(|column| match row.get_ref(column) {
        Ok(ValueRef::Text(bytes)) => str::from_utf8(bytes).is_ok(),
        value => value.is_ok(),
    })
}

impl Tx<'_> {
    /// Whether the session is here, and a replay gives its stored result. An entry that damage has
    /// turned into another is nothing to SQLite, and shows only in this way.
    pub fn adds_up(self, uid: &Uid) -> bool {
        let Ok(Some(id)) = self.session_with_uid(uid) else {
            return false;
        };
        let (Ok(Some(record)), Ok(Some(listing))) = (self.record(id), self.listing(id)) else {
            return false;
        };
        Session::replay(record).is_ok_and(|session| session.outcome() == listing.outcome)
    }

    pub fn count_rows(self) -> Result<usize> {
        let mut count = 0;
        for table in schema::tables(format::CURRENT)? {
            let sql = format!("SELECT count(*) FROM {}", table.name);
            count += self.first(&sql, [], |row| Ok(row.get(0)?))?.unwrap_or(0);
        }
        Ok(count)
    }

    /// Verifies every page, index, table, link and text, in whichever format the file is.
    pub fn verify(self) -> Result<()> {
        let verdict: Option<String> =
            self.first("PRAGMA integrity_check(1)", [], |row| Ok(row.get(0)?))?;
        if let Some(verdict) = verdict.filter(|verdict| verdict != "ok") {
            return Err(errors::damaged_by(
                verdict.lines().last().unwrap_or_default(),
            ));
        }
        for table in schema::tables(format::version(self.connection)?)? {
            let name = &table.name;
            if schema::columns(self, name)? != table.columns {
                return Err(errors::damaged_by(format_args!(
                    "its table of {name} is missing or altered"
                )));
            }
            self.all(&table.select(), [], |row| {
                if has_sound_text(row) {
                    return Ok(());
                }
                Err(errors::damaged_by(format_args!(
                    "some text in its {name} is garbled"
                )))
            })?;
        }
        match self.first("PRAGMA foreign_key_check", [], |_| Ok(()))? {
            Some(()) => Err(errors::damaged_by("it refers to something that is gone")),
            None => Ok(()),
        }
    }
}
