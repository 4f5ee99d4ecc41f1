//! The ids of what was deleted or merged, so that no other file brings it back.

use crate::error::Result;
use crate::ids::{CamperId, Uid};
use crate::store::tx::Tx;
use rusqlite::params;
use std::collections::HashMap;

impl Tx<'_> {
    /// Records that an id is gone from this file. `merged_into` is the same child under another id.
    pub fn add_tombstone(self, uid: &Uid, merged_into: Option<CamperId>) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO tombstones (uid, heir) VALUES (?1, ?2)";
        self.run(
            sql,
            params![uid.0, merged_into.map(|merged_into| merged_into.0)],
        )?;
        Ok(())
    }

    pub fn has_tombstone(self, uid: &Uid) -> Result<bool> {
        Ok(self
            .first("SELECT 1 FROM tombstones WHERE uid = ?1", [&uid.0], |_| {
                Ok(())
            })?
            .is_some())
    }

    /// Every uid that means a camper here: their own, and those of any who were merged into them.
    pub fn camper_ids(self) -> Result<HashMap<Uid, CamperId>> {
        let sql = "SELECT uid, heir FROM tombstones WHERE heir IS NOT NULL UNION ALL SELECT uid, id FROM campers";
        let ids = self.all(sql, [], |row| Ok((Uid(row.get(0)?), CamperId(row.get(1)?))))?;
        Ok(ids.into_iter().collect())
    }
}
