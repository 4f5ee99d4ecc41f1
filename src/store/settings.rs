//! What is this laptop's own, and never travels.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::error::Result;
use crate::ids::SessionId;
use crate::store::tx::Tx;

impl Tx<'_> {
    /// Nothing depends on a setting, so one that is garbled counts as not set.
    pub fn setting<T: DeserializeOwned + Default>(self, name: &str) -> Result<T> {
        let stored: Option<String> =
            self.one("SELECT value FROM settings WHERE name = ?1", [name])?;
        Ok(stored.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default())
    }

    pub fn set_setting(self, name: &str, value: impl Serialize) -> Result<()> {
        let sql = "INSERT INTO settings VALUES (?1, ?2) ON CONFLICT DO UPDATE SET value = ?2 \
                   WHERE value != ?2";
        self.run(sql, (name, serde_json::json!(value).to_string()))?;
        Ok(())
    }

    /// It is stored with a removal, so that one which is cut short is finished later.
    pub fn note_that_copies_have_a_name(self) -> Result<()> {
        self.set_setting("copies have a removed name", true)
    }

    pub fn do_copies_have_a_name(self) -> Result<bool> {
        self.setting("copies have a removed name")
    }

    pub(in crate::store) fn note_that_copies_have_no_name(self) -> Result<()> {
        self.run("DELETE FROM settings WHERE name = 'copies have a removed name'", [])?;
        Ok(())
    }

    /// The sessions that were given a result while another was being played, since that last
    /// changed.
    pub fn results_since(self, playing: SessionId) -> Result<Vec<SessionId>> {
        let (when, ids): (Option<(SessionId, usize)>, _) = self.setting("results")?;
        Ok(if when == Some((playing, self.revision(playing)?)) { ids } else { Vec::new() })
    }

    pub fn add_result_since(self, playing: SessionId, id: SessionId) -> Result<()> {
        let mut ids = self.results_since(playing)?;
        ids.retain(|earlier| *earlier != id);
        ids.push(id);
        self.set_setting("results", ((playing, self.revision(playing)?), ids))
    }
}
