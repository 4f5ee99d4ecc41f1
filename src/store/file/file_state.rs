//! Noticing what has happened to the file between two transactions. SQLite does not: it keeps
//! writing to a file that has been moved, and trusts its cache for one with the same change count.

use std::fs::Metadata;
use std::path::Path;
use std::time::SystemTime;

/// What the file system says of a file.
#[derive(Clone, Copy, PartialEq)]
pub struct FileState {
    /// Tells one file from another of the same name, where the system can.
    identity: Option<(u64, u64)>,
    contents: (u64, Option<SystemTime>),
}

#[cfg(unix)]
fn identity(file: &Metadata) -> Option<(u64, u64)> {
    use std::os::unix::fs::MetadataExt;
    Some((file.dev(), file.ino()))
}

/// Windows lets nobody move or delete a file that SQLite has open.
#[cfg(not(unix))]
fn identity(_: &Metadata) -> Option<(u64, u64)> {
    None
}

impl FileState {
    /// `None` for a file that is missing or empty.
    pub fn of(path: &Path) -> Option<FileState> {
        let file = path.metadata().ok().filter(|file| file.len() > 0)?;
        Some(FileState { identity: identity(&file), contents: (file.len(), file.modified().ok()) })
    }

    pub fn is_same_file(self, other: FileState) -> bool {
        self.identity == other.identity
    }

    pub fn is_as_long_as(self, other: FileState) -> bool {
        self.contents.0 == other.contents.0
    }
}
