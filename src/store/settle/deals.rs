//! Hiding the unplayed sessions of a deal that another stands in place of.

use crate::error::Result;
use crate::store::facts::fields;
use crate::store::tx::Tx;

impl Tx<'_> {
    /// Hides those of them that have no entry. Counts them all.
    pub(super) fn settle_deals(self) -> Result<usize> {
        self.number_olympics()?;
        if self.facts(fields::DEAL)?.is_empty() {
            return Ok(0);
        }
        self.run("UPDATE sessions SET deleted = 0 WHERE deleted = 2", [])?;
        let passed_over = self.passed_over()?;
        for (_, uid) in &passed_over {
            self.run(
                "UPDATE sessions SET deleted = 2 WHERE uid = ?1 AND id NOT IN (SELECT \
                      session FROM changes)",
                [uid],
            )?;
        }
        Ok(passed_over.len())
    }
}
