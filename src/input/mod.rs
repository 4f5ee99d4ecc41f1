//! Files and lines as people really save and type them.

mod decoded;
pub mod roster;
pub mod tokens;

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::Path;

pub use decoded::{Decoded, encoding_named, piped_lines};

use crate::error::{Error, Result};
use crate::limits;

/// `-` is standard input. Whatever reads the file holds it to the limit for its kind.
pub fn open(path: &Path) -> Result<File> {
    let cannot_read = |cause: io::Error| Error::file("read", path, &cause);
    if path == Path::new("-") {
        return spool(io::stdin().lock(), cannot_read);
    }
    let file = File::open(path).map_err(cannot_read)?;
    let about = file.metadata().map_err(cannot_read)?;
    if !about.is_file() {
        return spool(file, cannot_read);
    }
    Ok(file)
}

/// Drains a pipe to disk, so that an endless one costs no memory and a slow one holds no lock.
fn spool(mut source: impl Read, cannot_read: impl Fn(io::Error) -> Error) -> Result<File> {
    let enough = 4 * limits::LINE_BYTES;
    let mut start = Vec::new();
    source.by_ref().take(enough as u64).read_to_end(&mut start).map_err(&cannot_read)?;
    if !is_workbook(&start) && !start.contains(&b'\n') && !start.contains(&b'\r') {
        limits::check_line(start.len() / 2).map_err(|error| error.on_line(1))?;
    }
    let limit =
        if is_workbook(&start) { limits::WORKBOOK_BYTES } else { limits::TEXT_BYTES as u64 };
    // A terminal that has said Ctrl-D would wait for more, if it were read again.
    let rest = if start.len() < enough { 0 } else { limit };
    let mut whole = start.chain(source.take(rest)).take(limit + 1);
    let mut file = tempfile::tempfile().map_err(&cannot_read)?;
    limits::check_workbook(io::copy(&mut whole, &mut file).map_err(&cannot_read)?)?;
    file.rewind().map_err(cannot_read)?;
    Ok(file)
}

/// xlsx and ods files are zip archives, and xls files are compound files.
fn is_workbook(start: &[u8]) -> bool {
    start.starts_with(b"PK\x03\x04") || start.starts_with(b"\xd0\xcf\x11\xe0")
}

/// In lower case, and empty if there is none.
pub fn extension(path: &Path) -> String {
    let extension = path.extension().unwrap_or_default();
    extension.to_string_lossy().to_lowercase()
}
