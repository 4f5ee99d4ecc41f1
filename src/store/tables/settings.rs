//! The camp's name.

use crate::error::Result;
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
}
