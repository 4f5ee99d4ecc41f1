//! Plain file handling, for what lies beside a database.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

pub const JOURNAL: &str = "-journal";
pub const WAL: &str = "-wal";

/// SQLite would read a relative `file:x` as a URI, and `:memory:` as no file at all.
pub fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

pub fn with_ending(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

pub fn has_content(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.len() > 0)
}

/// Between writes the journal is empty.
pub fn is_half_written(database: &Path) -> bool {
    has_content(&with_ending(database, JOURNAL))
}

pub fn read_if_there(path: &Path) -> io::Result<Vec<u8>> {
    match fs::read(path) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(Vec::new()),
        read => read,
    }
}

pub fn remove_if_there(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(()),
        removed => removed,
    }
}

/// SQLite would play these into whatever file next has the database's name.
pub fn remove_journals(database: &Path) -> io::Result<()> {
    for ending in [JOURNAL, WAL, "-shm"] {
        remove_if_there(&with_ending(database, ending))?;
    }
    Ok(())
}

/// What the files that exist among these all allow. The owner may always read and write.
#[cfg(unix)]
fn strictest_mode(models: &[&Path]) -> u32 {
    use std::os::unix::fs::MetadataExt;
    let files = models.iter().filter_map(|model| model.metadata().ok());
    files.fold(0o666, |mode, file| mode & file.mode()) | 0o600
}

/// Makes a new file that is no more open than any of `models`.
#[cfg(unix)]
pub fn create_like(path: &Path, models: &[&Path]) -> io::Result<File> {
    use std::os::unix::fs::OpenOptionsExt;
    File::options()
        .write(true)
        .create_new(true)
        .mode(strictest_mode(models))
        .open(path)
}

/// On Windows a file is as open as its folder.
#[cfg(not(unix))]
pub fn create_like(path: &Path, _models: &[&Path]) -> io::Result<File> {
    File::create_new(path)
}

/// Takes away whatever `model` does not allow, where the disk keeps such things.
#[cfg(unix)]
pub fn close_like(path: &Path, model: &Path) {
    use std::os::unix::fs::PermissionsExt;
    if let Ok(file) = path.metadata() {
        let mode = file.permissions().mode() & strictest_mode(&[model]);
        fs::set_permissions(path, fs::Permissions::from_mode(mode)).ok();
    }
}

#[cfg(not(unix))]
pub fn close_like(_path: &Path, _model: &Path) {}

/// Flushes a file to its disk, unless that is a network share that has no way to.
pub fn sync(file: &File) -> io::Result<()> {
    match file.sync_all() {
        Err(cause) if is_unsupported(&cause) => Ok(()),
        synced => synced,
    }
}

fn is_unsupported(cause: &io::Error) -> bool {
    // ENOTTY and ENOTSUP, for which Rust has no kind.
    let on_a_mac = cfg!(target_os = "macos") && matches!(cause.raw_os_error(), Some(25 | 45));
    on_a_mac
        || matches!(
            cause.kind(),
            ErrorKind::Unsupported | ErrorKind::InvalidInput
        )
}

/// Makes a new name last. Windows cannot open a folder to do so.
pub fn sync_folder_of(path: &Path) {
    if let Some(Ok(folder)) = path.parent().map(File::open) {
        folder.sync_all().ok();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_disk_that_cannot_sync_is_not_a_disk_that_failed() {
        assert!(is_unsupported(&ErrorKind::Unsupported.into()));
        assert!(!is_unsupported(&ErrorKind::StorageFull.into()));
    }
}
