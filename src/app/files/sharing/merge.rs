//! `merge`: taking in another laptop's file, which is only read.

use std::path::Path;

use super::merged::Merged;
use super::questions::Namesakes;
use crate::app::App;
use crate::app::files::check;
use crate::error::{Error, Result};
use crate::store::{OtherFile, Source};
use crate::ui::Ui;

impl App {
    /// Refuses a file that is damaged.
    pub(super) fn open_other(&self, path: &Path) -> Result<OtherFile> {
        if self.store.is_at(path) {
            return Err(Error::input("That is the file that scorepad is using now.")
                .hint("Name another laptop's file, or a backup."));
        }
        let other = OtherFile::open(path)?;
        // A file with a digest was checked by the laptop that wrote it.
        if !other.read(|tx| tx.has_a_digest())? {
            other.rehearse(check::require_results_to_add_up)?;
        }
        Ok(other)
    }

    pub fn merge(&mut self, ui: &Ui, path: &Path, namesakes: Namesakes) -> Result<Merged> {
        let other = self.open_other(path)?;
        self.require_a_sound_store()?;
        let (merged, _) = self
            .store
            .write_once(|tx| Merged::by_taking_in(tx, ui, other.tx(), Source::Merge, namesakes))?;
        self.store.compare_copies_again();
        Ok(merged)
    }
}
