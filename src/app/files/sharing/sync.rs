//! `sync`: taking in the file that the laptops share, and then writing it again.

use std::path::{Path, PathBuf};

use super::camp_state::CampState;
use super::merged::Merged;
use super::news::News;
use super::questions::Namesakes;
use super::shared_folder;
use crate::advice::Advice;
use crate::app::App;
use crate::command_line::CommandLine;
use crate::error::{Cause, Error, Result};
use crate::message::Message;
use crate::store::{self, FileState, Filter, Laptops, OtherFile, SharedFile, Source, Tx};
use crate::ui::Ui;

#[derive(Default)]
pub struct Synced {
    pub merged: Merged,
    /// What the shared file gains.
    pub sent: News,
    pub file: PathBuf,
    /// Whether the counselor may not know which file that is.
    pub was_found_in_a_folder: bool,
    pub dry_run: bool,
    /// As the shared file has them, before it is written and then after.
    pub laptops: Laptops,
    pub conflicted_copies: Vec<PathBuf>,
    /// The file as it was read. `None` if it is new.
    seen: Option<FileState>,
    /// Whether neither file had anything new for the other.
    was_in_step: bool,
}

impl Synced {
    pub fn is_a_new_file(&self) -> bool {
        self.seen.is_none()
    }

    /// The new games, and those with other entries.
    pub fn games_sent(&self) -> usize {
        self.sent.new_games.len() + self.sent.games_with_other_entries()
    }

    /// Only what a counselor would notice is worth another trip with the stick.
    fn laptops_to_write(&self) -> Laptops {
        let has_news =
            self.games_sent() + self.sent.new_campers.len() + self.sent.other_changes() > 0;
        if has_news { self.laptops.clone().all_with_news_to_get() } else { self.laptops.clone() }
    }

    /// `other` is `None` if the shared file is new.
    fn take_in(
        &mut self,
        tx: Tx,
        ui: &Ui,
        other: Option<&OtherFile>,
        namesakes: Namesakes,
    ) -> Result<()> {
        let (theirs, after) = match other {
            Some(other) => {
                let (merged, after) =
                    Merged::by_taking_in(tx, ui, other.tx(), Source::Sync, namesakes)?;
                self.merged = merged;
                (other.read(CampState::of)?, after)
            }
            None => (CampState::default(), CampState::of(tx)?),
        };
        self.sent = News::between(&theirs, &after, &[]);
        Ok(())
    }
}

fn how_to_replace(file: &Path) -> Message {
    let sync = CommandLine::new("sync").path(file).in_shell();
    Message::from("Move it to another folder.")
        .and(Advice::goal("To make a new one", sync))
        .and("Nothing is lost, since the laptops have everything that was in the file.")
}

impl App {
    pub fn remembered_sync_file(&mut self) -> Result<Option<PathBuf>> {
        self.store.read(|tx| tx.setting("sync"))
    }

    fn file_to_sync(&mut self, ui: &Ui, named: Option<&Path>) -> Result<PathBuf> {
        let file = match (named, self.remembered_sync_file()?) {
            (Some(folder), remembered) if folder.is_dir() => {
                shared_folder::shared_file_in(ui, folder, remembered.as_deref())?
            }
            (Some(file), _) => file.to_owned(),
            (None, Some(file)) if file.exists() => file,
            (None, Some(file)) => {
                return Err(Error::input(format!("{} is not there.", file.display()))
                    .hint("Put in the USB stick.")
                    .and_hint(Advice::step("sync", "again"))
                    .and_hint(
                        "If the file has moved, or if you want a new file, type its name after \
                         `sync`.",
                    ));
            }
            (None, None) => {
                let purpose = "Name a file on a USB stick or in a shared folder";
                return Err(Error::input("No file is remembered for `sync`.")
                    .hint(Advice::as_in(purpose, "sync E:/camp.db")));
            }
        };
        Ok(std::path::absolute(&file).unwrap_or(file))
    }

    /// Only a file that is known to be damaged, and to be the shared one, is to be replaced.
    fn advise_on(&mut self, file: &Path, fault: Error) -> Result<Error> {
        let is_the_shared_file = self.remembered_sync_file()?.as_deref() == Some(file)
            || matches!(SharedFile::glance_at(file), Ok(Some(_)));
        Ok(match fault.cause {
            Some(Cause::Damaged) if is_the_shared_file => fault.hint(how_to_replace(file)),
            Some(Cause::Damaged | Cause::AnotherProgramsFile) => {
                fault.hint("Name the file that the other laptops sync with, or a new one.")
            }
            _ => fault,
        })
    }

    fn open_to_sync(&mut self, file: &Path) -> Result<OtherFile> {
        let other = match self.open_other(file) {
            Ok(other) => other,
            Err(fault) => return Err(self.advise_on(file, fault)?),
        };
        if !other.read(|tx| tx.is_made_by_sync())? {
            let error = format!(
                "{} is a backup or a laptop's own file, and `sync` would write over it.",
                file.display()
            );
            let merge = CommandLine::new("merge").path(file).in_shell();
            return Err(Error::input(error)
                .hint(Advice::goal("To add its games to this laptop", merge))
                .and_hint("To sync, name a new file."));
        }
        Ok(other)
    }

    /// The first half of `sync`. [`App::finish_sync`] writes the shared file.
    pub fn start_sync(
        &mut self,
        ui: &Ui,
        named: Option<&Path>,
        dry_run: bool,
        namesakes: Namesakes,
    ) -> Result<Synced> {
        let file = self.file_to_sync(ui, named)?;
        let mut synced = Synced {
            seen: FileState::of(&file),
            was_found_in_a_folder: named.is_some_and(Path::is_dir),
            file,
            dry_run,
            ..Synced::default()
        };
        match self.laptops_if_in_step_with(&synced.file)? {
            Some(laptops) => {
                synced.laptops = laptops;
                synced.was_in_step = true;
                synced.merged.unchanged =
                    self.store.read(|tx| tx.count_sessions(&Filter::default()))?;
            }
            None => self.take_in_the_shared_file(ui, &mut synced, namesakes)?,
        }
        synced.conflicted_copies = shared_folder::conflicted_copies(&synced.file, &synced.laptops);
        Ok(synced)
    }

    /// Any fault of the shared file's is left for the longer way to explain.
    fn laptops_if_in_step_with(&mut self, file: &Path) -> Result<Option<Laptops>> {
        let Ok(Some(shared)) = SharedFile::glance_at(file) else { return Ok(None) };
        let laptops = shared.laptops();
        Ok(self.store.is_in_step_with(shared)?.then_some(laptops))
    }

    fn take_in_the_shared_file(
        &mut self,
        ui: &Ui,
        synced: &mut Synced,
        namesakes: Namesakes,
    ) -> Result<()> {
        let other = if synced.file.exists() || self.store.is_at(&synced.file) {
            let other = self.open_to_sync(&synced.file)?;
            synced.laptops = other.read(Laptops::of)?;
            Some(other)
        } else {
            shared_folder::confirm_a_new_file(ui, &synced.file)?;
            None
        };
        self.require_a_sound_store()?;
        if !synced.dry_run {
            self.store.write_once(|tx| synced.take_in(tx, ui, other.as_ref(), namesakes))?;
            self.store.compare_copies_again();
            return Ok(());
        }
        let store = self.store.path().to_owned();
        let unasked = Ui { assumes_yes: true, ..ui.clone() };
        self.store.rehearse(|tx| {
            synced.take_in(tx, &unasked, other.as_ref(), namesakes)?;
            synced.merged.is_a_dry_run = true;
            synced.laptops = synced.laptops_to_write().after_a_sync_by(&store, tx)?;
            Ok(())
        })
    }

    pub fn finish_sync(&mut self, synced: &mut Synced) -> Result<()> {
        // A file that could be read is the right one, even if it cannot be written now.
        if !synced.is_a_new_file() {
            self.remember_for_sync(&synced.file)?;
        }
        // Before writing, since a draft may be what has filled the stick.
        store::clear_drafts_of(&synced.file);
        let laptops = synced.laptops_to_write();
        synced.laptops = if synced.was_in_step {
            self.store.note_a_sync_with_nothing_new(&synced.file, synced.seen, laptops)?
        } else {
            self.store.write_shared_file(&synced.file, synced.seen, laptops)?
        };
        self.remember_for_sync(&synced.file)
    }

    fn remember_for_sync(&mut self, file: &Path) -> Result<()> {
        if self.remembered_sync_file()?.as_deref() == Some(file) {
            return Ok(());
        }
        self.store.write(|tx| tx.set_setting("sync", file.to_str()))
    }
}
