//! `merge`: taking in another laptop's file, which is only read.

use std::path::Path;

use super::merged::Merged;
use crate::app::App;
use crate::error::{Error, Result};
use crate::store::{OtherFile, Source};
use crate::ui::{Ui, Unattended, YesOrNo};

pub(super) const ANOTHER_CAMP: &str = "The two files both have games, and share no camper. \
                                       The other may be another camp's, or last summer's.";

impl App {
    pub(super) fn open_other(&self, path: &Path) -> Result<OtherFile> {
        if self.store.is_at(path) {
            return Err(Error::input("That is this store's own file.")
                .hint("Name another laptop's file, or a backup."));
        }
        OtherFile::open(path)
    }

    pub fn merge(&mut self, ui: &Ui, path: &Path) -> Result<Merged> {
        let other = self.open_other(path)?;
        self.store.write_once(|tx| {
            let done = Merged::by_taking_in(tx, &other, Source::Merge)?;
            if done.looks_like_another_camp {
                let question = YesOrNo::new(format!("{ANOTHER_CAMP}\nMerge it?"));
                ui.confirm(question, Unattended::GoAhead)?;
            }
            Ok(done)
        })
    }
}
