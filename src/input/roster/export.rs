//! The CSV that `players` writes, in which every cell means just what it says.

use std::collections::HashSet;

use super::grid::{Row, Sheet};
use super::{ListedCamper, Options, Roster};
use crate::names::{self, Name};
use crate::text;

const HEADER: [&str; 4] = ["name", "group", "nickname", "archived"];

/// Declines unless every row is one that could have been written.
pub fn read(sheets: &[Sheet], options: &Options) -> Option<Roster> {
    let [sheet] = sheets else { return None };
    let (header, rows) = sheet.rows.split_first()?;

    let agrees = options.name_columns.iter().all(|column| column == "name")
        && options.group_column.iter().all(|column| column == "group")
        && options.header != Some(false);
    if header.cells != HEADER || !agrees {
        return None;
    }
    let children: Vec<ListedCamper> = rows.iter().map(child).collect::<Option<_>>()?;
    let keys: HashSet<_> = children.iter().map(|child| names::key(child.name.as_str())).collect();
    if keys.len() != children.len() {
        return None;
    }
    Some(Roster {
        children,
        names_from: "column \"name\"".to_owned(),
        groups_from: Some("column \"group\"".to_owned()),
        ..Roster::default()
    })
}

/// Whether a header has the export's first columns, under which an empty cell means no group.
pub fn has_our_header(header: &Row) -> bool {
    header.cells.iter().take(2).eq(&HEADER[..2])
}

fn child(row: &Row) -> Option<ListedCamper> {
    if row.cells.len() > HEADER.len() || row.hidden {
        return None;
    }
    let cell = |column| Some(unguarded(row.cell(column))).filter(|cell| !cell.is_empty());
    Some(ListedCamper {
        row: row.number,
        first_name: None,
        name: Name::new(&cell(0)?).ok()?,
        group: cell(1).as_deref().map(names::group).transpose().ok()?,
        shared_name: None,
        nickname: cell(2).as_deref().map(Name::new).transpose().ok()?,
        archived: cell(3).map_or(Some(false), |word| word.to_lowercase().parse().ok())?,
    })
}

/// Takes off the apostrophes that kept a spreadsheet from running the cell.
fn unguarded(cell: &str) -> String {
    let parts = cell.split(';').map(|part| match part.strip_prefix('\'') {
        Some(formula) if text::looks_like_a_formula(formula) => formula,
        _ => part,
    });
    text::joined(parts, ";")
}
