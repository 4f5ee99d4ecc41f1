//! The rows of cells that every kind of file is read into.

use quick_xml::escape;

use super::vocabulary::has_letters;
use crate::error::{Error, Location};
use crate::message::Message;
use crate::text;

/// A sheet of a workbook, or the whole of a text file.
#[derive(Debug, Default)]
pub struct Sheet {
    pub name: Option<String>,
    /// What a text file has between its cells.
    pub separator: Option<char>,
    /// Whether a space always follows it, as when a person types.
    pub is_prose: bool,
    pub rows: Vec<Row>,
}

impl Sheet {
    /// Tidies every cell, and drops the empty rows.
    pub fn tidy(&mut self) {
        let mut next_number = None;
        self.rows.retain_mut(|row| {
            // In a text file, a cell of two lines takes up two numbers.
            let breaks: usize = row.filled().map(|cell| cell.matches('\n').count()).sum();
            for cell in &mut row.cells {
                *cell = tidy(cell);
            }
            if row.filled().next().is_none() {
                return false;
            }
            row.after_gap = next_number.is_some_and(|next| row.number > next);
            next_number = Some(row.number + 1 + if self.name.is_none() { breaks } else { 0 });
            true
        });
    }
}

/// A cell with stray spaces and full stops, invisible marks and curly quotes gone. Its lines stay.
pub fn tidy(cell: &str) -> String {
    let spaced = without_entities(cell).replace('—', " - ");
    let visible = spaced.chars().filter(|&letter| !text::is_invisible(letter));
    let straight: String = visible.map(text::straighten).collect();
    let lines = straight.split(['\n', '\r']).map(text::single_spaced);
    text::without_full_stop(&text::joined(lines.filter(|line| !line.is_empty()), "\n")).to_owned()
}

/// Sign-up forms on the web export "O&#39;Neil". Any other ampersand stays.
pub fn without_entities(text: &str) -> String {
    let mut plain = String::new();
    for piece in text.split_inclusive(';') {
        let (before, entity) = piece.split_at(piece.rfind('&').unwrap_or(piece.len()));
        plain += before;
        plain += &escape::unescape(entity).unwrap_or(entity.into());
    }
    plain
}

#[derive(Clone, Debug, Default)]
pub struct Row {
    /// Counted from 1, as an editor or a spreadsheet shows it.
    pub number: usize,
    pub cells: Vec<String>,
    pub hidden: bool,
    /// Whether an empty row comes before it.
    pub after_gap: bool,
    pub is_indented: bool,
}

impl Row {
    pub fn new(number: usize, cells: impl IntoIterator<Item = String>) -> Row {
        let mut cells: Vec<String> = cells.into_iter().collect();
        while cells.last().is_some_and(String::is_empty) {
            cells.pop();
        }
        cells.shrink_to_fit();
        Row { number, cells, ..Row::default() }
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        let cells = self.cells.iter().map(String::as_str);
        cells.filter(|cell| !cell.is_empty())
    }

    pub fn is_lone(&self) -> bool {
        self.filled().nth(1).is_none()
    }

    pub fn first(&self) -> &str {
        self.filled().next().unwrap_or_default()
    }

    /// Its only words, if it has nothing else but numbers.
    pub fn lone_text(&self) -> Option<&str> {
        let mut worded = self.filled().filter(|cell| has_letters(cell));
        worded.next().filter(|_| worded.next().is_none())
    }

    /// The same row of the file, with other cells.
    pub fn with_cells(&self, cells: Vec<String>) -> Row {
        Row { cells, ..*self }
    }

    pub fn fault(&self, error: Error) -> Error {
        error.at(Location::Row(self.number))
    }

    pub fn refuse(&self, message: &str, hint: impl Into<Message>) -> Error {
        self.fault(Error::input(message)).hint(hint)
    }

    /// How many of its cells have something in them.
    pub fn width(&self) -> usize {
        self.filled().count()
    }
}
