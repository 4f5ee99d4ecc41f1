//! LibreOffice's workbooks, in which a row or a cell can say that it is repeated.

use std::io::{Read, Seek};
use std::ops::Range;

use calamine::{Data, Dimensions, Ods, Reader};

use super::archive::{Archive, Piece, Tag};
use super::{Book, unreadable};
use crate::error::Result;
use crate::limits;

pub const CONTENT: &str = "content.xml";

pub fn read(mut file: impl Read + Seek, book: &mut Book) -> Result<()> {
    let mut survey = Survey::default();
    Archive::open(&mut file)?.walk(CONTENT, |piece| survey.follow(piece))?;
    let mut workbook = Ods::new(file).map_err(unreadable)?;
    let sheets = workbook.sheets_metadata().to_vec();
    for (sheet, surveyed) in sheets.iter().zip(survey.sheets) {
        if book.wants(sheet)? {
            let mut cells = workbook.worksheet_range(&sheet.name).map_err(unreadable)?;
            for (place, text) in surveyed.under_drawings {
                if let Some(Data::String(_)) = cells.get_value(place) {
                    cells.set_value(place, Data::String(text));
                }
            }
            for (rows, columns, text) in surveyed.formatted_numbers {
                for place in rows.flat_map(|row| columns.clone().map(move |column| (row, column))) {
                    if let Some(Data::Float(_)) = cells.get_value(place) {
                        cells.set_value(place, Data::String(text.clone()));
                    }
                }
            }
            book.put_all(&cells, |_, _| None)?;
            let hidden = &surveyed.hidden;
            let around = |row| hidden.get(hidden.partition_point(|rows| rows.end <= row));
            let is_hidden = |row| around(row).is_some_and(|rows| rows.contains(&row));
            book.end_sheet(&sheet.name, &surveyed.merges, is_hidden)?;
        }
    }
    Ok(())
}

#[derive(Default)]
struct SurveyedSheet {
    hidden: Vec<Range<u32>>,
    merges: Vec<Dimensions>,
    /// The own text of each cell that has a text box, which calamine would take for part of it.
    under_drawings: Vec<((u32, u32), String)>,
    /// The rows and columns of each number that shows otherwise than as its value, and how.
    formatted_numbers: Vec<(Range<u32>, Range<u32>, String)>,
    /// As far as the last filled column.
    width: usize,
}

/// Refuses what calamine could not hold, which is each sheet as a full rectangle.
#[derive(Default)]
struct Survey {
    sheets: Vec<SurveyedSheet>,
    /// The rows and columns that the cell being read stands for.
    rows: Range<u32>,
    columns: Range<u32>,
    text: String,
    /// The value of the cell being read, if that is a number.
    number: Option<String>,
    is_filled: bool,
    has_a_drawing: bool,
    /// How many tags are open inside the cell, and whether the outermost is a paragraph of its own.
    depth: Option<usize>,
    is_own_text: bool,
    earlier_cells: usize,
    cells: usize,
    bytes: usize,
}

fn following(last: &Range<u32>, tag: &Tag, repeats: &str) -> Range<u32> {
    last.end..last.end.saturating_add(tag.number(repeats).unwrap_or(1))
}

impl Survey {
    fn follow(&mut self, piece: Piece) -> Result<()> {
        if let (Piece::Open("table", _), None) = (&piece, self.depth) {
            self.sheets.push(SurveyedSheet::default());
            self.rows = 0..0;
            self.earlier_cells = self.cells;
            limits::check_sheets(self.sheets.len())?;
        }
        let Some(sheet) = self.sheets.last_mut() else {
            return Ok(());
        };
        match (piece, &mut self.depth) {
            (Piece::Open("table-row", tag), None) => {
                self.rows = following(&self.rows, &tag, "number-rows-repeated");
                self.columns = 0..0;
                if tag.is("visibility", &["collapse", "filter"]) {
                    sheet.hidden.push(self.rows.clone());
                }
            }
            (Piece::Open("table-cell" | "covered-table-cell", tag), None) => {
                self.columns = following(&self.columns, &tag, "number-columns-repeated");
                let start = (self.rows.start, self.columns.start);
                let end = end_of_span(start, &tag);
                if end != start {
                    sheet.merges.push(Dimensions { start, end });
                }
                let length = |attribute| tag.get(attribute).unwrap_or_default().len();
                let bytes = length("formula") + length("string-value");
                self.count_bytes(bytes)?;
                (self.depth, self.is_filled, self.has_a_drawing) =
                    (Some(0), bytes > 0 || length("value-type") > 0, false);
                self.text.clear();
                self.number = tag.get("value").filter(|_| tag.is("value-type", &["float"]));
            }
            (Piece::Close, Some(0)) => {
                self.depth = None;
                if self.has_a_drawing {
                    let place = (self.rows.start, self.columns.start);
                    sheet.under_drawings.push((place, self.text.clone()));
                }
                let text = self.text.trim();
                if self.number.as_ref().is_some_and(|number| !text.is_empty() && number != text) {
                    sheet.formatted_numbers.push((
                        self.rows.clone(),
                        self.columns.clone(),
                        text.to_owned(),
                    ));
                }
                if self.is_filled {
                    sheet.width = sheet.width.max(self.columns.end as usize);
                    let rectangle = sheet.width.saturating_mul(self.rows.end as usize);
                    self.cells = self.earlier_cells.saturating_add(rectangle);
                    let cells = self.cells.saturating_add(sheet.merges.len());
                    limits::check_roster(self.rows.len(), cells, self.bytes)?;
                }
            }
            (Piece::Close, Some(depth)) => *depth -= 1,
            (Piece::Open(name, tag), Some(depth)) => {
                if *depth == 0 {
                    self.is_own_text = name == "p";
                    self.has_a_drawing |= name != "p" && name != "annotation";
                }
                *depth += 1;
                match name {
                    "p" => self.add("\n")?,
                    "s" => {
                        self.add(&" ".repeat(tag.number("c").unwrap_or(1).min(32_767) as usize))?
                    }
                    _ => {}
                }
            }
            (Piece::Text(text), Some(1..)) => self.add(text)?,
            _ => {}
        }
        Ok(())
    }

    fn add(&mut self, text: &str) -> Result<()> {
        self.text += if self.is_own_text { text } else { "" };
        self.count_bytes(text.len())
    }

    /// Once for each cell that this one stands for.
    fn count_bytes(&mut self, bytes: usize) -> Result<()> {
        let cells = self.rows.len().saturating_mul(self.columns.len());
        self.bytes = self.bytes.saturating_add(bytes.saturating_mul(cells));
        limits::check_roster(0, 0, self.bytes)
    }
}

/// The last row and column that a cell covers, which is its own unless it is merged with others.
fn end_of_span((row, column): (u32, u32), tag: &Tag) -> (u32, u32) {
    let more = |span| tag.number(span).unwrap_or(1).saturating_sub(1);
    (
        row.saturating_add(more("number-rows-spanned")),
        column.saturating_add(more("number-columns-spanned")),
    )
}
