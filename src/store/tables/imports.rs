//! Which games of a transcript have been imported.

use crate::error::Result;
use crate::ids::Uid;
use crate::store::facts::{Fact, Import, fields};
use crate::store::tx::Tx;

impl Tx<'_> {
    pub fn imports(self) -> Result<Vec<Import>> {
        let import = |Fact { key, value, .. }| Import {
            fingerprint: key.item,
            session: key.subject,
            ..value
        };
        Ok(self.facts(fields::IMPORT)?.into_iter().map(import).collect())
    }

    pub fn is_imported_twice(self, session: &Uid) -> Result<bool> {
        Ok(self.facts_of(fields::IMPORTED_BY, session)?.len() > 1)
    }
}
