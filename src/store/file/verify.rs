//! Whether a file is sound.

use crate::store::row_hash::{RowHash, RowHasher};
use crate::store::tables::notes;

use rusqlite::Row;
use rusqlite::types::ValueRef;

use super::{format, schema};
use crate::error::Result;
use crate::ids::SessionId;
use crate::store::decisions::operations;
use crate::store::tx::Tx;
use crate::store::{errors, facts};

/// SQLite takes any bytes for text, and knows nothing of a fact's checksum.
pub fn is_sound(table: &str, row: &Row) -> bool {
    let has_sound_text = (0..row.as_ref().column_count()).all(|column| match row.get_ref(column) {
        Ok(ValueRef::Text(bytes)) => str::from_utf8(bytes).is_ok(),
        value => value.is_ok(),
    });
    has_sound_text
        && match table {
            "facts" => facts::is_intact(row).unwrap_or(false),
            "notes" => notes::is_intact(row).unwrap_or(false),
            "decisions" => operations::has_readable_values(row),
            _ => true,
        }
}

impl Tx<'_> {
    /// Whether a replay gives a session's stored result. An entry that damage has turned into
    /// another is nothing to SQLite, and shows only in this way.
    pub fn adds_up(self, id: SessionId) -> bool {
        let replayed = || self.log(id)?.replay(&self.stored_header(id)?);
        match (replayed(), self.stored_listing(id)) {
            (Ok(session), Ok(Some(listing))) => session.outcome() == listing.outcome,
            _ => false,
        }
    }

    /// A hash of all that travels between files, and of all that is worked out from it.
    pub fn hash_of_contents(self) -> Result<RowHash> {
        self.hash_of_tables_but(&["settings"])
    }

    /// In whichever format the file is.
    pub(super) fn hash_of_tables_but(self, left_out: &[&str]) -> Result<RowHash> {
        let mut hasher = RowHasher::default();
        let tables = schema::tables(format::version(self.connection)?)?;
        for table in tables.iter().filter(|table| !left_out.contains(&table.name.as_str())) {
            let mut statement = self.statement(&format!("{} NOT INDEXED", table.select()))?;
            let mut rows = statement.query([])?;
            while let Some(row) = rows.next()? {
                hasher.add_row(row, 0..table.columns.len())?;
            }
        }
        Ok(hasher.finish())
    }

    /// Verifies every page, index, table, link and text, in whichever format the file is.
    pub fn verify(self) -> Result<()> {
        let damaged = |cause: &str| Err(errors::damaged_by(cause));
        let verdict: Option<String> = self.one("PRAGMA integrity_check(1)", [])?;
        if let Some(verdict) = verdict.filter(|verdict| verdict != "ok") {
            return damaged(verdict.lines().last().unwrap_or_default());
        }
        for table in schema::tables(format::version(self.connection)?)? {
            let name = &table.name;
            if schema::columns(self, name)? != table.columns {
                return damaged(&format!("its table of {name} is missing or altered"));
            }
            if self.all(&table.select(), [], |row| Ok(is_sound(name, row)))?.contains(&false) {
                return damaged("some of its text is garbled");
            }
        }
        if self.has_row("PRAGMA foreign_key_check", [])? {
            return damaged("it refers to something that is gone");
        }
        Ok(())
    }
}
