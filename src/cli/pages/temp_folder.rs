//! Where a page waits for the browser.

use std::fs::{self};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::{Builder, TempDir};

use crate::error::{Error, Result};

const FOLDER: &str = "scorepad-pages";
/// Nothing else in the folder is ours to clear away.
const PREFIX: &str = "scorepad-page-";
/// A page is read after the program has ended, and may be reloaded for a while.
const KEPT_FOR: Duration = Duration::from_secs(3600);

/// A browser installed as a snap can read neither /tmp nor a hidden folder. On Windows and macOS
/// the temporary folder is the user's own.
pub fn folder() -> PathBuf {
    let home = dirs::home_dir().filter(|_| cfg!(not(any(windows, target_os = "macos"))));
    home.unwrap_or_else(std::env::temp_dir).join(FOLDER)
}

/// For when a name must be in no file.
pub fn clear_every_page() {
    clear_pages(&folder(), Duration::ZERO);
    clear_pages(&std::env::temp_dir(), Duration::ZERO);
}

fn clear_pages(folder: &Path, kept_for: Duration) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let changed = entry.metadata().and_then(|about| about.modified());
        let is_old = changed.is_ok_and(|changed| changed.elapsed().unwrap_or_default() >= kept_for);
        if is_old && entry.file_name().to_string_lossy().starts_with(PREFIX) {
            fs::remove_dir_all(entry.path()).ok();
        }
    }
}

/// A new folder that only its owner can enter. It is removed when dropped.
pub fn new_folder() -> Result<TempDir> {
    let mut builder = Builder::new();
    builder.prefix(PREFIX);
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    let folder = folder();
    clear_pages(&folder, KEPT_FOR);
    crate::store::create_private_folder(&folder)
        .and_then(|()| builder.tempdir_in(&folder))
        // A home that cannot be written to should not stop any other browser.
        .or_else(|_| builder.tempdir())
        .map_err(|cause| Error::file("write to", &folder, &cause))
}

/// Removes it, and the folder around it too if that leaves it empty.
pub fn remove(new_folder: TempDir) {
    new_folder.close().ok();
    fs::remove_dir(folder()).ok();
}
