//! Which games of a transcript have been imported.

use super::digests::Digests;
use crate::error::Result;
use crate::ids::Uid;
use crate::store::tx::Tx;
use rusqlite::params;

/// The SHA-256 of one game's lines in a transcript.
pub type Fingerprint = [u8; 32];

/// What was imported, so that a later version of the same file can be told from a new one.
#[derive(Clone, Debug)]
pub struct Import {
    pub fingerprint: Fingerprint,
    pub session: Uid,
    /// The game's `new` line. Empty for an import into format 1.
    pub opening: Digests,
    /// How many changes the session had afterwards. Unknown for an import into format 1.
    pub revision: Option<usize>,
    /// The notes that came from the file.
    pub notes: Digests,
}

impl Tx<'_> {
    pub fn imports(self) -> Result<Vec<Import>> {
        let sql = "SELECT fingerprint, session_uid, opening, revision, notes FROM imports";
        self.all(sql, [], |row| {
            Ok(Import {
                fingerprint: row.get(0)?,
                session: Uid(row.get(1)?),
                opening: Digests(row.get(2)?),
                revision: row.get(3)?,
                notes: Digests(row.get(4)?),
            })
        })
    }

    pub fn mark_imported(self, import: &Import) -> Result<()> {
        self.run(
            "INSERT OR IGNORE INTO imports (fingerprint, session_uid, opening, revision, notes) \
             VALUES (?1, ?2, ?3, ?4, ?5)",
            params![
                import.fingerprint,
                import.session.0,
                import.opening.0,
                import.revision,
                import.notes.0
            ],
        )?;
        Ok(())
    }

    pub fn forget_import(self, import: &Import) -> Result<()> {
        let sql = "DELETE FROM imports WHERE fingerprint = ?1 AND session_uid = ?2";
        self.run(sql, params![import.fingerprint, import.session.0])?;
        Ok(())
    }
}
