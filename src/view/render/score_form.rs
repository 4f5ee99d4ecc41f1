//! Laying out a sheet's empty boxes.

use serde::Serialize;

use crate::text;

/// The width of the paper that is left for boxes.
const MILLIMETERS_ACROSS: usize = 176;
/// Spare rows are added up to this many, since the paper is there anyway.
const ROOMY_ROWS: usize = 16;
/// Any more on a page would be too low to write in.
const MOST_ROWS: usize = 26;
/// A longer game takes a second sheet.
const MOST_ROUNDS: usize = 4 * MOST_ROWS;

#[derive(Clone, Debug)]
pub struct ScoreForm {
    /// How many panels stand side by side.
    pub across: usize,
    pub has_running_totals: bool,
    pub panels: Vec<Panel>,
}

/// One table of boxes.
#[derive(Clone, Debug, Serialize)]
pub struct Panel {
    /// Over the rows' labels.
    pub corner: String,
    /// A heading is empty where a name is to be written in.
    pub columns: Vec<String>,
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Row {
    pub label: String,
    /// Whose each box is, where its column does not say.
    pub owners: Vec<String>,
    /// Whether it is for the children's own sums, and is not typed back.
    pub is_total: bool,
}

impl Row {
    fn labeled(label: impl ToString) -> Row {
        Row { label: label.to_string(), owners: Vec::new(), is_total: false }
    }
}

impl ScoreForm {
    /// Children who do not fit across the page get a second panel, under the first.
    pub fn rounds(
        names: &[String],
        opening: Option<&str>,
        rounds: usize,
        box_millimeters: usize,
    ) -> ScoreForm {
        let fit = MILLIMETERS_ACROSS / box_millimeters;
        let bands = names.len().div_ceil(fit);
        let rounds = rounds.clamp(ROOMY_ROWS / bands, MOST_ROUNDS);
        let mut rows: Vec<Row> = opening.into_iter().map(Row::labeled).collect();
        rows.extend((1..=rounds).map(Row::labeled));
        let parts = rows.len().div_ceil(MOST_ROWS);
        let mut panels = Vec::new();
        for part in rows.chunks(rows.len().div_ceil(parts)) {
            for band in names.chunks(names.len().div_ceil(bands)) {
                panels.push(Panel {
                    corner: "Round".to_owned(),
                    columns: band.to_vec(),
                    rows: part.to_vec(),
                });
            }
        }
        ScoreForm {
            has_running_totals: false,
            across: parts.min(fit / (names.len() + 1)).max(1),
            panels,
        }
    }

    /// `names` go round the table from whoever starts, so that partners are two apart.
    pub fn ends(names: &[String], ends: usize, turns: usize) -> ScoreForm {
        let shooter = |shot: usize| names[shot % names.len()].clone();
        let side = |shot: usize| text::joined(names.iter().skip(shot % 2).step_by(2), " & ");
        let panel = |end: usize| {
            let mut rows: Vec<Row> = (1..=turns).map(Row::labeled).collect();
            if names.len() > 2 {
                for (turn, row) in rows.iter_mut().enumerate() {
                    row.owners = vec![shooter(end + 2 * turn), shooter(end + 2 * turn + 1)];
                }
            }
            rows.push(Row { is_total: true, ..Row::labeled("Points") });
            Panel {
                corner: format!("End {}", end + 1),
                columns: vec![side(end), side(end + 1)],
                rows,
            }
        };
        ScoreForm {
            has_running_totals: false,
            across: ends.div_ceil(3).min(4),
            panels: (0..ends).map(panel).collect(),
        }
    }

    pub fn list(heading: &str, box_millimeters: usize) -> ScoreForm {
        let across = MILLIMETERS_ACROSS / box_millimeters;
        let panel = |place: usize| Panel {
            corner: String::new(),
            columns: vec![heading.to_owned()],
            rows: (1..=ROOMY_ROWS).map(|row| Row::labeled(place * ROOMY_ROWS + row)).collect(),
        };
        ScoreForm { has_running_totals: false, across, panels: (0..across).map(panel).collect() }
    }
}
