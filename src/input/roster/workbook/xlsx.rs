//! Excel's workbooks since 2007.

use std::collections::{HashMap, HashSet};
use std::io::{Read, Seek};

use calamine::{Reader, Xlsx};

use super::archive::{Archive, Piece};
use super::{Book, damaged, shown, unreadable};
use crate::error::Result;
use crate::limits;

pub fn read(mut file: impl Read + Seek, book: &mut Book) -> Result<()> {
    let hidden_rows = survey(Archive::open(&mut file)?)?;
    let mut workbook = Xlsx::new(file).map_err(unreadable)?;
    for sheet in workbook.sheets_metadata().to_vec() {
        if book.wants(&sheet)? {
            let cells = workbook.worksheet_cells_reader(&sheet.name);
            let mut cells = cells.map_err(unreadable)?;
            while let Some(cell) = cells.next_cell().map_err(unreadable)? {
                let (row, column) = cell.get_position();
                let value = cell.get_value().clone().into();
                book.put(row, column as usize, &shown(&value))?;
            }
            drop(cells);
            let merges = workbook.merge_cells_by_sheet_name(&sheet.name);
            let hidden = hidden_rows.get(&sheet.name).ok_or_else(damaged)?;
            let is_hidden = |row| hidden.contains(&row);
            book.end_sheet(&sheet.name, &merges.unwrap_or_default(), is_hidden)?;
        }
    }
    Ok(())
}

/// Refuses what calamine could not hold, and gives each sheet's hidden rows.
fn survey(mut archive: Archive<impl Read + Seek>) -> Result<HashMap<String, HashSet<u32>>> {
    let mut sheets = Vec::new();
    let mut targets = HashMap::new();
    let mut hidden = HashMap::new();
    let mut items = 0;
    let mut bytes = 0;
    let file_name = |part: &str| part.rsplit(['/', '\\']).next().unwrap_or("").to_lowercase();
    let is_xml = |part: &&String| part.ends_with(".xml") || part.ends_with(".rels");
    for part in archive.parts().iter().filter(is_xml) {
        let name = file_name(part);
        let mut row = 0_u32;
        let hidden_rows: &mut HashSet<u32> = hidden.entry(name.clone()).or_default();
        archive.walk(part, |piece| {
            match piece {
                Piece::Open("sheet", tag) => sheets.push((tag.get("name"), tag.get("id"))),
                Piece::Open("Relationship", tag) if name.starts_with("workbook") => {
                    let target = tag.get("Target").unwrap_or_default();
                    targets.insert(tag.get("Id"), file_name(&target));
                    items += 1;
                }
                Piece::Open("row", tag) => {
                    row = tag.number("r").unwrap_or(row.saturating_add(1));
                    if tag.is("hidden", &["1", "true"]) {
                        hidden_rows.insert(row.saturating_sub(1));
                    }
                }
                Piece::Open("si" | "mergeCell" | "xf" | "definedName", _) => items += 1,
                Piece::Text(text) if name.starts_with("shared") => bytes += text.len(),
                _ => {}
            }
            limits::check_sheets(sheets.len())?;
            limits::check_roster(0, items, bytes)
        })?;
    }
    // Sheets that shared a part would each read it again.
    let of_sheet =
        |(name, id): (Option<String>, _)| Some((name?, hidden.remove(targets.get(&id)?)?));
    Ok(sheets.into_iter().filter_map(of_sheet).collect())
}
