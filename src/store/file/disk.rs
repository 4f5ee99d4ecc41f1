//! Plain file handling, for what lies beside a database.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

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

pub fn remove_if_there(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(()),
        removed => removed,
    }
}

/// An antivirus may hold a new file for a moment, so a refusal is tried again for a second.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    patiently(|| fs::rename(from, to))
}

fn patiently(mut attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    for _ in 0..20 {
        match attempt() {
            Err(cause) if is_held_open(&cause) => std::thread::sleep(Duration::from_millis(50)),
            done => return done,
        }
    }
    attempt()
}

/// How a file that another program has open is refused. 32 and 33 are Windows' sharing and lock
/// violations.
pub fn is_held_open(cause: &io::Error) -> bool {
    [ErrorKind::PermissionDenied, ErrorKind::ResourceBusy].contains(&cause.kind())
        || (cfg!(windows) && matches!(cause.raw_os_error(), Some(32 | 33)))
}

/// SQLite would play these into whatever file next has the database's name.
pub fn remove_journals(database: &Path) -> io::Result<()> {
    for ending in [JOURNAL, WAL, "-shm"] {
        remove_if_there(&with_ending(database, ending))?;
    }
    Ok(())
}

/// Makes a new file that is no more open than `model`, or with none, is for its owner alone. On
/// Windows a file is as open as its folder.
pub fn create_like(path: &Path, model: Option<&Path>) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, OpenOptionsExt};
        let mode = model.map_or(0, |model| model.metadata().map_or(0o666, |file| file.mode()));
        options.mode(mode & 0o666 | 0o600);
    }
    #[cfg(not(unix))]
    let _ = model;
    options.write(true).create_new(true).open(path)
}

/// Gives a file the mode and the group of `model`, if that is there. A USB stick's file system may
/// have neither, so a refusal is no fault.
pub fn give_access_like(file: &File, model: &Path) {
    if let Ok(model) = model.metadata() {
        #[cfg(unix)]
        std::os::unix::fs::fchown(file, None, Some(std::os::unix::fs::MetadataExt::gid(&model)))
            .ok();
        file.set_permissions(model.permissions()).ok();
    }
}

/// Whatever folders it makes are for their owner alone.
pub fn create_private_folder(folder: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

/// Copies a database byte for byte, with any journal. Gives the new files.
pub fn copy_database(from: &Path, to: &Path) -> io::Result<Vec<PathBuf>> {
    let mut copies = Vec::new();
    for ending in ["", JOURNAL, WAL] {
        let file = with_ending(from, ending);
        let copy = with_ending(to, ending);
        if has_content(&file) {
            io::copy(&mut File::open(file)?, &mut create_like(&copy, None)?)?;
            copies.push(copy);
        }
    }
    Ok(copies)
}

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
    on_a_mac || [ErrorKind::Unsupported, ErrorKind::InvalidInput].contains(&cause.kind())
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

    #[test]
    fn a_brief_refusal_is_tried_again_and_no_other_fault_is() {
        for (kind, faults, succeeds) in [
            (ErrorKind::PermissionDenied, 3, true),
            (ErrorKind::PermissionDenied, 99, false),
            (ErrorKind::NotFound, 1, false),
        ] {
            let mut left = 0..faults;
            assert_eq!(
                patiently(|| left.next().map_or(Ok(()), |_| Err(kind.into()))).is_ok(),
                succeeds
            );
        }
    }
}
