//! The documented limits, and the errors that state them.

use crate::advice::Advice;
use crate::error::{Error, Result};
use crate::message::Message;

pub const PLAYERS: usize = 200;
pub const ENTRIES: usize = 10_000;
pub const NAME_CHARS: usize = 60;
pub const LINE_BYTES: usize = 4096;
/// For any text that is read: a list, a transcript or a pipe.
pub const TEXT_BYTES: usize = 20_000_000;
/// Unpacked.
pub const WORKBOOK_BYTES: u64 = 100_000_000;
/// Rows with something in them, over all the sheets that are read.
pub const ROSTER_ROWS: usize = 120_000;
/// A row counts as far as its last filled cell.
pub const ROSTER_CELLS: usize = 1_200_000;
pub const SHEETS: usize = 1_000;
/// Cells further to the right are not read.
pub const SHEET_COLUMNS: usize = 256;
/// An xls workbook is loaded whole, with each sheet as a full rectangle.
pub const XLS_CELLS: usize = 400_000;
pub const XLS_BYTES: u64 = 20_000_000;

pub fn check_players(count: usize) -> Result<()> {
    if count > PLAYERS {
        return Err(Error::refused("A session takes at most 200 players.")
            .hint("Split the group into two sessions."));
    }
    Ok(())
}

pub fn too_many_entries() -> Error {
    Error::refused("A session holds at most 10,000 entries.").hint(
        Message::from(Advice::step("end", "to finish this one"))
            .and(Advice::step("rematch", "to play on")),
    )
}

pub fn check_line(bytes: usize) -> Result<()> {
    if bytes > LINE_BYTES {
        return Err(Error::input("A line can be at most 4,096 bytes long.")
            .hint("Put one entry, note or name on each line."));
    }
    Ok(())
}

pub fn check_text(bytes: usize) -> Result<()> {
    if bytes > TEXT_BYTES {
        return Err(Error::input("A list, a transcript or a pipe can have at most 20 MB of text.")
            .hint("Check that it is the right file, or split it into smaller ones."));
    }
    Ok(())
}

pub fn check_workbook(bytes: u64) -> Result<()> {
    if bytes > WORKBOOK_BYTES {
        return Err(Error::input("A workbook can be at most 100 MB, unpacked.").hint(
            "Check that it is the right file, or copy the names and cabins into a new one.",
        ));
    }
    Ok(())
}

pub fn check_roster(rows: usize, cells: usize, text_bytes: usize) -> Result<()> {
    if rows > ROSTER_ROWS {
        return Err(roster_too_big("120,000 rows"));
    }
    if cells > ROSTER_CELLS {
        return Err(roster_too_big("1,200,000 cells"));
    }
    if text_bytes > TEXT_BYTES {
        return Err(roster_too_big("20 MB of text"));
    }
    Ok(())
}

pub fn check_sheets(count: usize) -> Result<()> {
    if count > SHEETS {
        return Err(roster_too_big("1,000 sheets"));
    }
    Ok(())
}

pub fn xls_too_big() -> Error {
    Error::input("An xls workbook can have at most 400,000 cells and 20 MB.")
        .hint("Save it as an Excel Workbook (.xlsx), or as CSV.")
}

pub fn roster_too_big(limit: &str) -> Error {
    Error::input(format!("A list of campers can have at most {limit}."))
        .hint("Check that it is the right file, or copy the names and cabins into a new one.")
}
