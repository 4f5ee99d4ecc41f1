//! The cells of xlsx, ods and xls workbooks, within the limits.
//!
//! calamine reads the cells. It cannot be stopped part way, and a few bytes can stand for millions
//! of cells, so each kind of file is first surveyed here. That also finds the hidden rows.

mod archive;
mod number_format;
mod ods;
mod xls;
mod xlsx;

use std::collections::BTreeMap;
use std::io::{BufRead, Seek};

use calamine::{Data, DataType, Dimensions, Range, SheetType, SheetVisible};

use self::archive::Archive;
use super::grid::{Row, Sheet};
use crate::error::{Error, Result};
use crate::{limits, names, text};

/// The sheet that is asked for, or else every one that is not hidden.
pub fn read(mut file: impl BufRead + Seek, asked_for: Option<&str>) -> Result<Vec<Sheet>> {
    let is_zipped = file.fill_buf().map_err(unreadable)?.starts_with(b"PK");
    let mut book = Book { asked_for: asked_for.map(names::key), ..Book::default() };
    if !is_zipped {
        xls::read(file, &mut book)?;
    } else if Archive::open(&mut file)?.parts().iter().any(|part| part == ods::CONTENT) {
        ods::read(file, &mut book)?;
    } else {
        xlsx::read(file, &mut book)?;
    }
    if let Some(name) = asked_for.filter(|_| book.sheets.is_empty()) {
        let name = text::quoted(name);
        let all = text::listed(&book.all_names, "and");
        let message = format!("There is no sheet called {name}. The sheets are {all}.");
        return Err(Error::input(message).typing_hint("Name one of them with --sheet."));
    }
    Ok(book.sheets)
}

fn damaged() -> Error {
    Error::input(
        "This is not an xlsx workbook, or an xls or ods one, that I can read: it may be damaged \
         or locked.",
    )
    .hint("Open it, and save it as an Excel Workbook (.xlsx) with no password, or as CSV.")
}

fn unreadable<Cause>(_: Cause) -> Error {
    damaged()
}

/// A number has the 15 digits that a spreadsheet shows at most, and a date is year-month-day.
fn shown(value: &Data) -> String {
    match value {
        Data::Float(exact) => format!("{exact:.14e}").parse().unwrap_or(*exact).to_string(),
        Data::DateTime(moment) => {
            let (year, month, day, ..) = moment.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        Data::DateTimeIso(moment) => moment.chars().take(10).collect(),
        other => other.to_string(),
    }
}

/// The same, in the cell's own number format if it has one.
fn shown_in(value: &Data, format: Option<&str>) -> String {
    let number = if value.is_float() || value.is_int() { value.as_f64() } else { None };
    let formatted =
        number.zip(format).and_then(|(number, format)| number_format::shown(number, format));
    formatted.unwrap_or_else(|| shown(value))
}

/// Collects the sheets, and refuses as soon as a limit is passed. Places are counted from 0.
#[derive(Default)]
struct Book {
    asked_for: Option<String>,
    all_names: Vec<String>,
    sheets: Vec<Sheet>,
    /// Those of the sheet that is being read.
    rows: BTreeMap<u32, Row>,
    row_count: usize,
    cell_count: usize,
    text_bytes: usize,
}

impl Book {
    /// Notes that a sheet exists, and says whether to read it.
    fn wants(&mut self, sheet: &calamine::Sheet) -> Result<bool> {
        self.all_names.push(text::quoted(&sheet.name));
        limits::check_sheets(self.all_names.len())?;
        Ok(sheet.typ == SheetType::WorkSheet
            && match &self.asked_for {
                Some(key) => *key == names::key(&sheet.name),
                None => sheet.visible == SheetVisible::Visible,
            })
    }

    /// `format_at` gives the number format at a row and a column.
    fn put_all<'a>(
        &mut self,
        cells: &Range<Data>,
        format_at: impl Fn(u32, usize) -> Option<&'a str>,
    ) -> Result<()> {
        let (top, left) = cells.start().unwrap_or_default();
        cells.used_cells().try_for_each(|(row, column, value)| {
            let row = top + row as u32;
            let column = left as usize + column;
            self.put(row, column, &shown_in(value, format_at(row, column)))
        })
    }

    fn count(&mut self, cells: usize, text_bytes: usize) -> Result<()> {
        self.cell_count += cells;
        self.text_bytes += text_bytes;
        limits::check_roster(self.row_count, self.cell_count, self.text_bytes)
    }

    fn put(&mut self, row: u32, column: usize, text: &str) -> Result<()> {
        if text.is_empty() || column >= limits::SHEET_COLUMNS {
            return Ok(());
        }
        let width = self.rows.get(&row).map_or(0, |row| row.cells.len());
        self.row_count += usize::from(width == 0);
        self.count(column.saturating_sub(width) + 1, text.len())?;
        let cells = &mut self.rows.entry(row).or_default().cells;
        if column >= width {
            cells.reserve_exact(column + 1 - width);
            cells.resize(column + 1, String::new());
        }
        text.clone_into(&mut cells[column]);
        Ok(())
    }

    /// A cabin's name is often written once, in a cell merged down all of its rows.
    fn merge_down(&mut self, area: Dimensions) -> Result<()> {
        let rows = area.start.0..=area.end.0;
        let column = area.start.1 as usize;
        let text = self.rows.get(rows.start()).map(|top| top.cell(column));
        let text = text.unwrap_or_default().to_owned();
        if text.is_empty() || rows.is_empty() || area.start.1 != area.end.1 {
            return Ok(());
        }
        let below: Vec<u32> = self.rows.range(rows).skip(1).map(|(row, _)| *row).collect();
        self.count(0, text.len())?;
        for row in below {
            self.put(row, column, &text)?;
        }
        Ok(())
    }

    fn end_sheet(
        &mut self,
        name: &str,
        merges: &[Dimensions],
        is_hidden: impl Fn(u32) -> bool,
    ) -> Result<()> {
        merges.iter().try_for_each(|area| self.merge_down(*area))?;
        let mut sheet = Sheet { name: Some(name.to_owned()), ..Sheet::default() };
        for (place, mut row) in std::mem::take(&mut self.rows) {
            row.number = place as usize + 1;
            row.hidden = is_hidden(place);
            sheet.rows.push(row);
        }
        self.sheets.push(sheet);
        Ok(())
    }
}
