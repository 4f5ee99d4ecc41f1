//! Excel's workbooks since 2007.

use std::collections::{HashMap, HashSet};
use std::io::{Read, Seek};

use calamine::{Reader, Xlsx};

use super::archive::{Archive, Piece};
use super::{Book, damaged, shown_in, unreadable};
use crate::error::Result;
use crate::limits;

pub fn read(mut file: impl Read + Seek, book: &mut Book) -> Result<()> {
    let hidden_rows = survey(Archive::open(&mut file)?)?;
    let mut workbook = Xlsx::new(file).map_err(unreadable)?;
    for sheet in workbook.sheets_metadata().to_vec() {
        if book.wants(&sheet)? {
            let cells = workbook.worksheet_cells_reader(&sheet.name);
            let mut cells = cells.map_err(unreadable)?;
            while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(unreadable)? {
                let (row, column) = cell.get_position();
                let value = cell.get_value().clone().into();
                let format =
                    cells.styles().get(style).and_then(|style| style.number_format.as_ref());
                let format = format.map(|format| format.format_code.as_str());
                book.put(row, column as usize, &shown_in(&value, format))?;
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

/// One part's link to another.
struct Link {
    id: Option<String>,
    /// The last word of its type, such as "worksheet".
    kind: String,
    part: String,
}

/// Weighs the parts that calamine will read, and no others: those may not even be UTF-8.
struct Survey<R> {
    archive: Archive<R>,
    /// Each part's name in the archive, by its plain form.
    parts: HashMap<String, String>,
    items: usize,
    bytes: usize,
}

/// Programs differ in their capitals and their slashes.
fn plain(part: &str) -> String {
    part.replace('\\', "/").trim_start_matches('/').to_lowercase()
}

impl<R: Read + Seek> Survey<R> {
    /// A part that is missing is left for calamine to refuse, if it is needed.
    fn walk(&mut self, part: &str, mut visit: impl FnMut(&Piece)) -> Result<()> {
        let has_the_strings = plain(part).ends_with("sharedstrings.xml");
        let Some(part) = self.parts.get(&plain(part)) else { return Ok(()) };
        self.archive.walk(part, |piece| {
            match &piece {
                Piece::Open(
                    "si" | "mergeCell" | "xf" | "definedName" | "Relationship" | "sheet",
                    _,
                ) => self.items += 1,
                Piece::Text(text) if has_the_strings => self.bytes += text.len(),
                _ => {}
            }
            visit(&piece);
            limits::check_roster(0, self.items, self.bytes)
        })
    }

    /// `folder` is where a link starts from, unless it starts with a slash.
    fn links(&mut self, folder: &str, file: &str) -> Result<Vec<Link>> {
        let mut links = Vec::new();
        self.walk(&format!("{folder}_rels/{file}.rels"), |piece| {
            if let Piece::Open("Relationship", tag) = piece {
                let target = tag.get("Target").unwrap_or_default();
                let kind = tag.get("Type").unwrap_or_default();
                links.push(Link {
                    id: tag.get("Id"),
                    kind: kind.rsplit('/').next().unwrap_or_default().to_owned(),
                    part: plain(&if target.starts_with('/') {
                        target
                    } else {
                        format!("{folder}{target}")
                    }),
                });
            }
        })?;
        Ok(links)
    }

    fn hidden_rows(&mut self, sheet: &str) -> Result<HashSet<u32>> {
        let mut hidden = HashSet::new();
        let mut row = 0_u32;
        self.walk(sheet, |piece| {
            if let Piece::Open("row", tag) = piece {
                row = tag.number("r").unwrap_or(row.saturating_add(1));
                if tag.is("hidden", &["1", "true"]) {
                    hidden.insert(row.saturating_sub(1));
                }
            }
        })?;
        Ok(hidden)
    }
}

/// Refuses what calamine could not hold, and gives each sheet's hidden rows.
fn survey(archive: Archive<impl Read + Seek>) -> Result<HashMap<String, HashSet<u32>>> {
    let parts = archive.parts().into_iter().map(|part| (plain(&part), part)).collect();
    let mut survey = Survey { archive, parts, items: 0, bytes: 0 };
    let workbook = survey.links("", "")?.into_iter().rfind(|link| link.kind == "officeDocument");
    let workbook = workbook.ok_or_else(damaged)?.part;
    let (folder, file) = workbook.split_at(workbook.rfind('/').map_or(0, |slash| slash + 1));
    for part in ["sharedStrings.xml", "styles.xml", "theme/theme1.xml"] {
        survey.walk(&format!("{folder}{part}"), |_| {})?;
    }

    let mut sheets = Vec::new();
    survey.walk(&workbook, |piece| {
        if let Piece::Open("sheet", tag) = piece {
            sheets.push((tag.get("name").unwrap_or_default(), tag.get("id")));
        }
    })?;
    limits::check_sheets(sheets.len())?;

    let links: HashMap<_, _> =
        survey.links(folder, file)?.into_iter().map(|link| (link.id.clone(), link)).collect();
    let mut hidden = HashMap::new();
    let mut read = HashSet::new();
    for (name, id) in sheets {
        // Sheets that shared a part would each read it again.
        if let Some(link) =
            links.get(&id).filter(|link| link.kind == "worksheet" && read.insert(&link.part))
        {
            hidden.insert(name, survey.hidden_rows(&link.part)?);
        }
    }
    Ok(hidden)
}
