//! Camper lists, as the camp office really sends them.
//!
//! Every file becomes sheets of rows (`workbook`, `text_file`). This program's own `export` is
//! taken as written. In any other sheet, `layouts` finds the lists. Where a header or a flag names
//! the columns, `table` says what each row is. Only `free_text` goes by the shape of lines.
//! `reading` follows the headings and sections, and `children` and `cabins` settle each name and
//! cabin.

mod below_the_list;
mod cabins;
mod children;
mod columns;
mod export;
mod free_text;
mod grid;
mod header;
mod layouts;
mod name_cell;
mod reading;
mod runs;
mod sheets;
mod signs;
mod table;
#[cfg(test)]
mod tests;
mod text_file;
mod vocabulary;
mod workbook;

use std::collections::HashSet;
use std::io::{BufRead, BufReader, Read, Seek};

use encoding_rs::Encoding;

use crate::error::{Cause, Error, Result};
use crate::input::Decoded;
use crate::message::Message;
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

impl Options {
    fn names_a_column(&self) -> bool {
        !self.name_columns.is_empty() || self.group_column.is_some()
    }
}

#[derive(Debug, Default)]
pub struct Roster {
    pub children: Vec<ListedCamper>,
    /// Where the names and groups were found, in words.
    pub names_from: String,
    pub groups_from: Option<String>,
    /// The headings of the columns that were not read.
    pub unused_headings: Vec<String>,
    /// Every row that gave neither a child, a cabin nor the header, in the file's order.
    pub passed_over: Vec<PassedOver>,
    /// The numbers of those rows, on the sheets that had children.
    pub skipped_rows: Vec<usize>,
    /// A sentence for each kind of guess that the reading involved.
    pub guesses: Vec<Message>,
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

pub fn read(file: impl Read + Seek, options: &Options) -> Result<Roster> {
    let mut file = BufReader::new(file);
    if super::is_workbook(file.fill_buf().map_err(super::decoded::unreadable)?) {
        return of_sheets(workbook::read(file, options.sheet.as_deref())?, options);
    }
    let text = Decoded::read(file, options.encoding)?;
    let mut roster = of_sheets(vec![text_file::read(&text, options)?], options)?;
    roster.guesses.extend(text.guess(names_in_doubt(&roster, &text)));
    Ok(roster)
}

/// The children and cabins that another encoding would spell differently.
fn names_in_doubt(roster: &Roster, text: &Decoded) -> Vec<String> {
    let rows: HashSet<usize> = text.lines_in_doubt().map(|(row, _)| row).collect();
    let mut names = Vec::new();
    for child in &roster.children {
        if rows.contains(&child.row) {
            names.push(child.name.to_string());
        }
        if let Some(group) = &child.group
            && !group.is_ascii()
        {
            names.push(group.clone());
        }
    }
    names
}

fn of_sheets(sheets: Vec<grid::Sheet>, options: &Options) -> Result<Roster> {
    let mut roster = match export::read(&sheets, options) {
        Some(roster) => roster,
        None => sheets::read(sheets, options).map_err(|error| error.because(Cause::UnclearList))?,
    };
    if roster.children.is_empty() {
        return Err(Error::input("There are no names in the file.")
            .hint("Put one child on each line.")
            .typing_hint("Or name the column with --name-column."));
    }
    children::tell_namesakes_apart(&mut roster.children);
    Ok(roster)
}
