//! The store's own file: where it is, its backups and its safety copies.

use std::path::{Path, PathBuf};

use crate::app::App;
use crate::error::{Error, Result};
use crate::message::Message;
use crate::store::Store;
use crate::ui::{Ui, Unattended, YesOrNo};

impl App {
    pub fn store_path(&self) -> &Path {
        self.store.path()
    }

    /// Whether writing to this path would harm the store.
    pub fn is_the_store(&self, path: &Path) -> bool {
        self.store.is_at(path)
    }

    /// What went wrong without stopping a command.
    pub fn take_warnings(&mut self) -> Vec<Message> {
        self.store.take_warnings()
    }

    pub fn back_up(&mut self, ui: &Ui, file: &Path) -> Result<()> {
        let shown = file.display();
        if self.store.is_at(file) || (file.exists() && !file.is_file()) {
            let error = Error::input(format!("A backup cannot go over {shown}."));
            return Err(error.hint("Choose a new name, such as week-2.db."));
        }
        if file.exists() {
            let question = format!("{shown} already exists. Overwrite it? This cannot be undone.");
            ui.confirm(YesOrNo::new(question), Unattended::Refuse)?;
        }
        self.store.back_up(file)
    }

    /// Renews the latest safety copy, if anything has been changed since it was made.
    pub fn keep_latest_copy(&mut self) {
        self.store.keep_latest_copy();
    }

    /// The same, unless the latest copy is only minutes old.
    pub fn keep_latest_copy_if_old(&mut self) {
        self.store.keep_latest_copy_if_old();
    }

    /// Whether a write has found that the safety copies still have a removed child's name.
    pub fn has_a_removal_to_finish(&self) -> bool {
        self.store.has_a_removal_to_finish()
    }

    /// After a removal: makes a new safety copy, and deletes every other. Gives those that are
    /// still there.
    pub fn replace_every_copy(&mut self) -> Vec<PathBuf> {
        self.store.replace_every_copy()
    }

    /// The same store, for a thread that makes the latest copy when a signal ends the program.
    pub fn store_for_another_thread(&self) -> Store {
        self.store.for_another_thread()
    }
}
