//! Excel's workbooks before 2007. calamine loads one whole, so its records are weighed first.

use std::collections::{HashMap, HashSet};
use std::io::{Cursor, Read, Seek, Write};

use calamine::{Reader, Xls, XlsOptions};
use cfb::CompoundFile;

use super::{Book, damaged, unreadable};
use crate::error::Result;
use crate::limits;

// The kinds of record, from [MS-XLS] 2.3.
const FORMULA: u16 = 0x0006;
const END: u16 = 0x000a;
const PASSWORD: u16 = 0x002f;
const CONTINUE: u16 = 0x003c;
const SHEET: u16 = 0x0085;
const NUMBERS: u16 = 0x00bd;
const STYLE: u16 = 0x00e0;
const SHARED_STRINGS: u16 = 0x00fc;
const SHARED_STRING_CELL: u16 = 0x00fd;
const ROW: u16 = 0x0208;
const FORMAT: u16 = 0x041e;
const BEGIN: u16 = 0x0809;
const OTHER_CELLS: [u16; 6] = [FORMULA, 0x00d6, 0x0203, 0x0204, 0x0205, 0x027e];
/// Names, links and shared formulas: calamine would spell them out again for each cell.
const FORMULA_PARTS: [u16; 4] = [0x0017, 0x0018, 0x0221, 0x04bc];
const IGNORED: u16 = 0xffff;
const HIDDEN_ROW: u8 = 0x20;

pub fn read(file: impl Read, book: &mut Book) -> Result<()> {
    let mut bytes = Vec::new();
    let read = file.take(limits::XLS_BYTES + 1).read_to_end(&mut bytes);
    if read.map_err(unreadable)? as u64 > limits::XLS_BYTES {
        return Err(limits::xls_too_big());
    }
    let mut compound = CompoundFile::open(Cursor::new(bytes)).map_err(unreadable)?;
    let is_old = !compound.is_stream("Workbook");
    let stream = compound.open_stream(if is_old { "Book" } else { "Workbook" });
    let mut stream = stream.map_err(unreadable)?;
    let mut records = Vec::new();
    let read = (&mut stream).take(limits::XLS_BYTES).read_to_end(&mut records);
    read.and_then(|_| stream.rewind()).map_err(unreadable)?;
    let (sheets, styles) = survey(&mut records)?;
    stream.write_all(&records).map_err(unreadable)?;
    stream.flush().map_err(unreadable)?;
    drop((stream, records));

    let mut options = XlsOptions::default();
    options.max_cells = limits::XLS_CELLS;
    let loaded = Xls::new_with_options(compound.into_inner(), options);
    let mut workbook = loaded.map_err(|cause| match cause {
        calamine::XlsError::CellLimitExceeded { .. } => limits::xls_too_big(),
        _ => damaged(),
    })?;
    for (sheet, surveyed) in workbook.sheets_metadata().to_vec().iter().zip(sheets) {
        if book.wants(sheet)? {
            let cells = workbook.worksheet_range(&sheet.name).map_err(unreadable)?;
            book.put_all(&cells, |row, column| {
                styles.number_format(*surveyed.styles.get(&(row as u16, column as u16))?)
            })?;
            let merges = workbook.merge_cells_by_sheet_name(&sheet.name);
            let is_hidden = |row| surveyed.hidden_rows.contains(&(row as u16));
            book.end_sheet(&sheet.name, &merges.unwrap_or_default(), is_hidden)?;
        }
    }
    Ok(())
}

fn bytes_at<const COUNT: usize>(data: &[u8], start: usize) -> Result<[u8; COUNT]> {
    let bytes = data.get(start..).and_then(<[u8]>::first_chunk);
    bytes.copied().ok_or_else(damaged)
}

fn number_at(data: &[u8], start: usize) -> Result<u16> {
    bytes_at(data, start).map(u16::from_le_bytes)
}

#[derive(Default)]
struct SurveyedSheet {
    hidden_rows: HashSet<u16>,
    /// The style of each cell that may be a number, by its row and column.
    styles: HashMap<(u16, u16), u16>,
}

#[derive(Default)]
struct Styles {
    /// The id of each style's number format.
    format_ids: Vec<u16>,
    formats: HashMap<u16, String>,
}

impl Styles {
    /// From Excel 97 on, the record has an id, a length, whether the letters are wide, and those.
    fn add_format(&mut self, data: &[u8]) -> Result<()> {
        let letters = data.get(5..).unwrap_or_default();
        let encoding =
            if data.get(4) == Some(&1) { encoding_rs::UTF_16LE } else { encoding_rs::WINDOWS_1252 };
        self.formats.insert(number_at(data, 0)?, encoding.decode(letters).0.into_owned());
        Ok(())
    }

    fn number_format(&self, style: u16) -> Option<&str> {
        match self.format_ids.get(usize::from(style))? {
            // These are built in, and have no record.
            1 | 3 => Some("0"),
            2 | 4 => Some("0.00"),
            id => self.formats.get(id).map(String::as_str),
        }
    }
}

/// The kind and the data of the record that starts here.
fn record_at(records: &[u8], start: usize) -> Option<(u16, &[u8])> {
    let kind = u16::from_le_bytes(bytes_at(records, start).ok()?);
    let length = u16::from_le_bytes(bytes_at(records, start + 2).ok()?);
    Some((kind, records.get(start + 4..)?.get(..length.into())?))
}

/// Refuses what would not fit, disarms formulas, and gives what calamine does not read.
fn survey(records: &mut [u8]) -> Result<(Vec<SurveyedSheet>, Styles)> {
    let mut styles = Styles::default();
    let mut sheet_starts = Vec::new();
    let mut string_sizes = Vec::new();
    let mut sheets: HashMap<usize, SurveyedSheet> = HashMap::new();
    let mut start = 0;
    let mut sheet_start = 0;
    let mut depth = 0_usize;
    let mut cells = 0;
    let mut text_bytes = 0;
    while let Some((kind, data)) = record_at(records, start) {
        let next = start + 4 + data.len();
        match kind {
            BEGIN => {
                if depth == 0 {
                    sheet_start = start;
                    limits::check_sheets(sheets.len())?;
                    sheets.insert(start, SurveyedSheet::default());
                }
                depth += 1;
            }
            END => depth = depth.saturating_sub(1),
            PASSWORD => return Err(damaged()),
            SHEET => {
                sheet_starts.push(u32::from_le_bytes(bytes_at(data, 0)?) as usize);
                limits::check_sheets(sheet_starts.len())?;
            }
            SHARED_STRINGS if string_sizes.is_empty() => {
                string_sizes = shared_string_sizes(records, start)?;
            }
            SHARED_STRINGS => return Err(damaged()),
            SHARED_STRING_CELL => {
                let place = u32::from_le_bytes(bytes_at(data, 6)?) as usize;
                text_bytes += string_sizes.get(place).ok_or_else(damaged)?;
                cells += 1;
            }
            STYLE => styles.format_ids.push(number_at(data, 2)?),
            FORMAT => styles.add_format(data)?,
            NUMBERS => {
                let row = number_at(data, 0)?;
                let columns = number_at(data, 2)?..=u16::MAX;
                for (column, cell) in columns.zip(data[4..].chunks_exact(6)) {
                    sheets
                        .entry(sheet_start)
                        .or_default()
                        .styles
                        .insert((row, column), number_at(cell, 0)?);
                }
                cells += data.len() / 6;
            }
            ROW if bytes_at::<1>(data, 12)?[0] & HIDDEN_ROW != 0 => {
                sheets.entry(sheet_start).or_default().hidden_rows.insert(number_at(data, 0)?);
            }
            _ if OTHER_CELLS.contains(&kind) => {
                let place = (number_at(data, 0)?, number_at(data, 2)?);
                sheets.entry(sheet_start).or_default().styles.insert(place, number_at(data, 4)?);
                text_bytes += data.len();
                cells += 1;
            }
            _ if FORMULA_PARTS.contains(&kind) => {
                records[start..start + 2].copy_from_slice(&IGNORED.to_le_bytes());
            }
            _ => {}
        }
        if cells > limits::XLS_CELLS {
            return Err(limits::xls_too_big());
        }
        limits::check_roster(0, cells, text_bytes)?;
        start = next;
    }
    // Sheets that shared their records would each load them again.
    let of_sheet = |start| sheets.remove(start).ok_or_else(damaged);
    Ok((sheet_starts.iter().map(of_sheet).collect::<Result<_>>()?, styles))
}

/// The most bytes that each shared string can take as UTF-8 ([MS-XLS] 2.5.293).
fn shared_string_sizes(records: &[u8], start: usize) -> Result<Vec<usize>> {
    let mut reader = Continued { records, next: start, data: &[] };
    reader.advance()?;
    reader.skip(8)?;
    let mut sizes = Vec::new();
    while !reader.data.is_empty() || reader.is_continued() {
        let letters = reader.number(2)?;
        let flags = reader.number(1)?;
        let runs = if flags & 8 == 0 { 0 } else { reader.number(2)? };
        let phonetic_bytes = if flags & 4 == 0 { 0 } else { reader.number(4)? };
        let mut left = letters;
        let mut width = 1 + flags % 2;
        let mut size = 0;
        loop {
            let here = left.min(reader.data.len() / width);
            reader.skip(here * width)?;
            size += here * (width + 1);
            left -= here;
            if left == 0 {
                break;
            }
            // Letters that go on in the next record say again how wide they are.
            reader.advance()?;
            width = 1 + reader.number(1)? % 2;
        }
        reader.skip(4 * runs + phonetic_bytes)?;
        sizes.push(size);
        if sizes.len() > limits::XLS_CELLS {
            return Err(limits::xls_too_big());
        }
    }
    Ok(sizes)
}

/// Reads a record's data on through the records that continue it.
struct Continued<'a> {
    records: &'a [u8],
    next: usize,
    data: &'a [u8],
}

impl Continued<'_> {
    fn is_continued(&self) -> bool {
        matches!(record_at(self.records, self.next), Some((CONTINUE, _)))
    }

    fn advance(&mut self) -> Result<()> {
        let (_, data) = record_at(self.records, self.next).ok_or_else(damaged)?;
        self.data = data;
        self.next += 4 + self.data.len();
        Ok(())
    }

    fn skip(&mut self, mut count: usize) -> Result<()> {
        while count > self.data.len() {
            count -= self.data.len();
            self.advance()?;
        }
        self.data = &self.data[count..];
        Ok(())
    }

    fn number(&mut self, bytes: usize) -> Result<usize> {
        if self.data.is_empty() {
            self.advance()?;
        }
        let (digits, rest) = self.data.split_at_checked(bytes).ok_or_else(damaged)?;
        self.data = rest;
        Ok(digits.iter().rfold(0, |sum, &byte| sum << 8 | usize::from(byte)))
    }
}
