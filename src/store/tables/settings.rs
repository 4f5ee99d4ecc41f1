//! The camp's name, and which results `undo` takes back.

use crate::error::Result;
use crate::ids::SessionId;
use crate::store::tx::Tx;

impl Tx<'_> {
    pub fn camp_name(self) -> Result<Option<String>> {
        let sql = "SELECT value FROM settings WHERE name = 'camp'";
        Ok(self.first(sql, [], |row| Ok(row.get(0)?))?.flatten())
    }

    /// Clearing it leaves a row, so that `restore` does not bring the old name back.
    pub fn set_camp_name(self, name: Option<&str>) -> Result<()> {
        self.run(
            "REPLACE INTO settings (name, value) VALUES ('camp', ?1)",
            [name],
        )?;
        Ok(())
    }
    /// The sessions that were given a result while another was being played, since that last changed.
    pub fn results_since(self, playing: SessionId) -> Result<Vec<SessionId>> {
        let sql = "SELECT value FROM settings WHERE name = 'results'";
        let stored: String = self
            .first(sql, [], |row| Ok(row.get(0)?))?
            .unwrap_or_default();
        let ids = stored
            .strip_prefix(&format!("{playing} {}:", self.revision(playing)?))
            .unwrap_or_default();
        Ok(ids.split(' ').filter_map(|id| id.parse().ok()).collect())
    }

    pub fn add_result_since(self, playing: SessionId, id: SessionId) -> Result<()> {
        let mut ids = self.results_since(playing)?;
        ids.retain(|earlier| *earlier != id);
        let value = format!(
            "{playing} {}:{} {id}",
            self.revision(playing)?,
            crate::text::joined(ids, " ")
        );
        self.run(
            "REPLACE INTO settings (name, value) VALUES ('results', ?1)",
            [value],
        )?;
        Ok(())
    }
}
