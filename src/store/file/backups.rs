//! Copies of the store that the counselor names: a backup, and the file of a summer that is over.

use std::fs;
use std::path::{Path, PathBuf};

use super::draft::{Draft, Readers};
use super::own_file::Store;
use super::{connection, disk, format};
use crate::advice::Advice;
use crate::error::{Error, Result};
use crate::ids::Uid;
use crate::store::tx::Tx;

/// How many hexadecimal digits end the name of a draft.
const DRAFT_DIGITS: usize = 32;

/// The name of the file that this one is a draft of, if it is one.
pub fn drafted_name(name: &str) -> Option<&str> {
    let (start, ending) = name.rsplit_once('.')?;
    let is_random =
        ending.len() == DRAFT_DIGITS && ending.bytes().all(|byte| byte.is_ascii_hexdigit());
    is_random.then_some(start)
}

/// With any symbolic link followed, so that the link stays.
pub(super) fn real_path(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or(disk::absolute(path))
}

/// Deletes what an interrupted write has left beside a file. It may have a child who has been
/// removed since.
pub fn clear_drafts_of(file: &Path) {
    let file = real_path(file);
    let (Some(Ok(folder)), Some(name)) = (file.parent().map(fs::read_dir), file.file_name()) else {
        return;
    };
    let name = name.to_string_lossy();
    for other in folder.flatten() {
        let other_name = other.file_name().to_string_lossy().into_owned();
        // Most USB sticks ignore case.
        if drafted_name(&other_name).is_some_and(|drafted| drafted.eq_ignore_ascii_case(&name)) {
            fs::remove_file(other.path()).ok();
        }
    }
}

impl Store {
    /// Each writer has a name of its own, since two may share a folder.
    pub(super) fn place_for_a_draft_of(&self, destination: &Path) -> PathBuf {
        disk::with_ending(destination, &format!(".{:0DRAFT_DIGITS$x}", self.world.random()))
    }

    pub fn require_something_to_back_up(&mut self) -> Result<()> {
        if self.is_missing() || self.with_the_file(format::version)? == format::BLANK {
            return Err(Error::refused("There is nothing to back up yet.")
                .hint(Advice::ending("First start a game with", "new")));
        }
        Ok(())
    }

    /// The backup is in the file's own format.
    pub fn back_up(&mut self, destination: &Path) -> Result<()> {
        self.require_something_to_back_up()?;
        let destination = real_path(destination);
        let draft = self.place_for_a_draft_of(&destination);
        self.with_the_file(|file| {
            Draft::write(file, draft, &destination, Readers::OnlyItsOwner, |_| Ok(()))?.publish()
        })
    }

    /// Backs the store up to a new file, and then empties it of all but the camp's name. Gives the
    /// old safety copies that would not go.
    pub fn start_again_after_a_backup(&mut self, destination: &Path) -> Result<Vec<PathBuf>> {
        let mut copies = self.copies_beside().paths();
        let destination = disk::absolute(destination);
        let draft = self.place_for_a_draft_of(&destination);
        let world = self.world;
        self.with_the_file_locked(|file| {
            let old = format::upgraded_copy(file)?;
            let name = Tx::on(&old).camp_name()?;
            let children: Vec<Uid> = Tx::on(&old).camper_ids()?.into_keys().collect();
            let empty = format::empty(format::CURRENT)?;
            Tx::new(&empty, world).outside_any_operation(|tx| tx.name_the_camp(name))?;
            // So that the old stick does not bring them back unasked.
            Tx::on(&empty).set_setting("last summer", children)?;

            let draft = Draft::write(file, draft, &destination, Readers::OnlyItsOwner, |_| Ok(()))?;
            require_a_new_name(&destination)?;
            draft.publish()?;
            connection::copy_pages(&empty, file)
        })?;
        copies.retain(|copy| disk::remove_if_there(copy).is_err());
        Ok(copies)
    }
}

pub fn require_a_new_name(file: &Path) -> Result<()> {
    if file.symlink_metadata().is_err() {
        return Ok(());
    }
    let error = format!("{} already exists, and is never written over.", file.display());
    Err(Error::input(error).hint("Choose a new name."))
}
