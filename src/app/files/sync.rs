//! `sync`: taking in the file that the laptops share, and then writing it again.

use std::path::{Path, PathBuf};

use super::merge::ANOTHER_CAMP;
use super::merged::Merged;
use crate::advice::Advice;
use crate::app::App;
use crate::command_line::CommandLine;
use crate::error::{Cause, Error, Result};
use crate::message::Message;
use crate::store::{FileState, OtherFile, Source, Tx};
use crate::text;
use crate::ui::{Ui, Unattended, YesOrNo};

/// The name of the shared file, where only a folder is given.
const USUAL_NAME: &str = "scorepad-sync.db";

pub struct Synced {
    pub merged: Merged,
    pub file: PathBuf,
    pub dry_run: bool,
    /// The file as it was read. `None` if it is new.
    pub seen: Option<FileState>,
}

/// Asks first, if the sync would take anything away, or if the file may be the wrong one.
fn confirm(tx: Tx, ui: &Ui, done: &Merged) -> Result<()> {
    let mut warnings = Vec::new();
    if done.looks_like_another_camp {
        warnings.push(ANOTHER_CAMP.to_owned());
    }
    for &id in &done.deleted {
        if let Some(listing) = tx.stored_listing(id)? {
            let game = listing.described();
            warnings.push(format!("Another laptop deleted this, so it will go here too. {game}."));
        }
    }
    if !done.removed_names.is_empty() {
        let names = text::listed(&done.removed_names, "and");
        warnings.push(format!(
            "Another laptop removed {names} for good. \
             The name, and the notes that have it, will be erased here too."
        ));
    }
    if warnings.is_empty() {
        return Ok(());
    }
    ui.confirm(YesOrNo::new(format!("{}\nGo ahead?", warnings.join("\n"))), Unattended::Refuse)
}

/// The files in a folder that `sync` made.
fn shared_files(folder: &Path) -> Vec<PathBuf> {
    let Ok(entries) = std::fs::read_dir(folder) else {
        return Vec::new();
    };
    let mut files: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    files
        .retain(|path| path.extension() == Some("db".as_ref()) && OtherFile::is_made_by_sync(path));
    files.sort();
    files
}

fn shared_file_in(ui: &Ui, folder: &Path) -> Result<PathBuf> {
    let mut files = shared_files(folder);
    if files.len() < 2 {
        return Ok(files.pop().unwrap_or(folder.join(USUAL_NAME)));
    }
    let commands = files.iter().map(|file| Advice::step(CommandLine::new("sync").path(file), ""));
    let hint = Advice::any_of(commands);
    let choices = files.into_iter().map(|file| (file.display().to_string(), file)).collect();
    let question = "That folder has several files for `sync`. Which do the other laptops use?";
    ui.choose(question, choices, hint)
}

/// Asks before a second shared file is made beside a first.
fn confirm_a_new_file(ui: &Ui, file: &Path) -> Result<()> {
    let Some(other) = shared_files(file.parent().unwrap_or(file)).pop() else {
        return Ok(());
    };
    let question = format!(
        "{} is there already, and laptops that sync with different files never agree. \
         Make another?",
        other.display()
    );
    ui.confirm(YesOrNo::new(question), Unattended::GoAhead)
}

impl App {
    pub fn remembered_sync_file(&mut self) -> Result<Option<PathBuf>> {
        self.store.read(|tx| tx.setting("sync"))
    }

    fn file_to_sync(&mut self, ui: &Ui, named: Option<&Path>) -> Result<PathBuf> {
        let file = match (named, self.remembered_sync_file()?) {
            (Some(folder), _) if folder.is_dir() => shared_file_in(ui, folder)?,
            (Some(file), _) => file.to_owned(),
            (None, Some(file)) if file.exists() => file,
            (None, Some(file)) => {
                return Err(Error::input(format!("{} is not there.", file.display()))
                    .hint("Put in the USB stick.")
                    .and_hint(Advice::step("sync", "again"))
                    .and_hint("If the file has moved, name it."));
            }
            (None, None) => {
                let purpose = "Name a file on a USB stick or in a shared folder";
                return Err(Error::input("No file is remembered for `sync`.")
                    .hint(Advice::as_in(purpose, "sync E:/camp.db")));
            }
        };
        Ok(std::path::absolute(&file).unwrap_or(file))
    }

    fn open_to_sync(&mut self, file: &Path) -> Result<OtherFile> {
        let is_the_usual_file = self.remembered_sync_file()?.as_deref() == Some(file);
        let other = match self.open_other(file) {
            Ok(other) => other,
            Err(error) if error.is(Cause::NewerFormat) => return Err(error),
            Err(error) if is_the_usual_file => {
                let sync = CommandLine::new("sync").path(file).in_shell();
                let hint = Message::from("Delete it.").and(Advice::goal("To make a new one", sync));
                return Err(error.hint(hint.and("The laptops have all that it had.")));
            }
            Err(error) => {
                let hint = "Name the file that the other laptops sync with, or a new one.";
                return Err(error.hint(hint));
            }
        };
        if !other.read(|tx| tx.setting("made by sync"))? {
            let error = format!(
                "{} is a backup or a laptop's own file, and `sync` would write over it.",
                file.display()
            );
            let merge = CommandLine::new("merge").path(file).in_shell();
            return Err(Error::input(error)
                .hint(Advice::goal("To take in what it has", merge))
                .and_hint("To sync, name a new file."));
        }
        Ok(other)
    }

    /// The first half of `sync`. [`App::finish_sync`] writes the file.
    pub fn start_sync(&mut self, ui: &Ui, named: Option<&Path>, dry_run: bool) -> Result<Synced> {
        let file = self.file_to_sync(ui, named)?;
        let seen = FileState::of(&file);
        if !file.exists() && !self.store.is_at(&file) {
            confirm_a_new_file(ui, &file)?;
            return Ok(Synced { merged: Merged::default(), file, dry_run, seen });
        }
        let other = self.open_to_sync(&file)?;
        let merged = if dry_run {
            self.store.rehearse(|tx| Merged::by_taking_in(tx, &other, Source::Sync))?
        } else {
            self.store.write_once(|tx| {
                let merged = Merged::by_taking_in(tx, &other, Source::Sync)?;
                confirm(tx, ui, &merged)?;
                Ok(merged)
            })?
        };
        Ok(Synced { merged, file, dry_run, seen })
    }

    pub fn finish_sync(&mut self, synced: &Synced) -> Result<()> {
        if synced.seen.is_none() {
            // A new store is made, or an old one upgraded.
            self.store.write(|_| Ok(()))?;
        }
        self.store.write_for_sync(&synced.file, synced.seen)?;
        self.store.write(|tx| tx.set_setting("sync", synced.file.to_str()))
    }
}
