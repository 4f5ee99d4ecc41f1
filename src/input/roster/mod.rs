//! Camper lists, as the camp office really sends them.
//!
//! Every file becomes sheets of rows (`workbook`, `text_file`). A sheet that is this program's own
//! `export` is taken as written. For any other, `layouts` finds the tables in it, `entries` says what
//! each row is, and `table` enrols it, takes it for a heading or passes it over, in a `Reading`.

mod bare_headings;
mod columns;
mod entries;
mod export;
mod grid;
mod header;
mod labels;
mod layouts;
mod name_cell;
mod namesakes;
mod reading;
mod runs;
mod sheets;
mod signs;
mod standing;
mod table;
#[cfg(test)]
mod tests;
mod text_file;
mod vocabulary;
mod workbook;

use std::io::{Read, Seek};

use encoding_rs::Encoding;

use crate::error::{Cause, Error, Result};
use crate::names::Name;

/// The flags that settle what a file leaves unclear.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub name_columns: Vec<String>,
    pub group_column: Option<String>,
    pub sheet: Option<String>,
    pub encoding: Option<&'static Encoding>,
    /// Whether the first row below any titles is a header.
    pub header: Option<bool>,
}

#[derive(Debug, Default)]
pub struct Roster {
    pub children: Vec<ListedCamper>,
    /// Where the names and groups were found, in words.
    pub names_from: String,
    pub groups_from: Option<String>,
    /// Every row that gave neither a child, a cabin nor the header, in the file's order.
    pub passed_over: Vec<PassedOver>,
    /// The numbers of those rows, on the sheets that had children.
    pub skipped_rows: Vec<usize>,
    /// A sentence for each kind of guess that the reading involved.
    pub guesses: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ListedCamper {
    /// From 1.
    pub row: usize,
    pub name: Name,
    /// Only if the list sets apart one of several words, such as Mary Ann.
    pub first_name: Option<String>,
    pub group: Option<String>,
    /// The name as written, if another child in the file has it too.
    pub shared_name: Option<Name>,
    pub nickname: Option<Name>,
    /// Only this program's own export can say so.
    pub archived: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PassedOver {
    /// `None` in a text file.
    pub sheet: Option<String>,
    pub row: usize,
    /// A few words, which never quote the row.
    pub reason: String,
}

pub fn read(mut file: impl Read + Seek, options: &Options) -> Result<Roster> {
    let mut start = Vec::new();
    let peeked = file
        .by_ref()
        .take(16)
        .read_to_end(&mut start)
        .and_then(|_| file.rewind());
    peeked.map_err(|cause| Error::input(format!("The file cannot be read: {cause}.")))?;
    let mut guesses = Vec::new();
    let sheets = if super::is_workbook(&start) {
        workbook::read(file, options.sheet.as_deref())?
    } else {
        vec![text_file::read(file, options, &mut guesses)?]
    };
    let mut roster = match export::read(&sheets, &start, options) {
        Some(roster) => roster,
        None => sheets::read(sheets, options).map_err(|error| error.because(Cause::UnclearList))?,
    };
    if roster.children.is_empty() {
        return Err(Error::input("There are no names in the file.")
            .hint("Put one child on each line, or name the column with --name-column."));
    }
    roster.guesses.extend(guesses);
    namesakes::tell_apart(&mut roster.children);
    Ok(roster)
}
