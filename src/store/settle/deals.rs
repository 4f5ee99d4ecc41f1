//! Hiding the unplayed sessions of a deal that another stands in place of.

use crate::error::Result;
use crate::ids::Uid;
use crate::store::facts::{DealRow, fields};
use crate::store::tx::Tx;

impl Tx<'_> {
    /// Hides the sessions that were passed over and have no entry. Gives all that were passed over.
    pub(super) fn settle_deals(self) -> Result<Vec<(DealRow, Uid)>> {
        self.number_olympics()?;
        if self.facts(fields::DEAL)?.is_empty() {
            return Ok(Vec::new());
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
        Ok(passed_over)
    }
}
