//! Rows for a spreadsheet.

use serde_json::Value;

use crate::error::{Error, Result};
use crate::text;

pub struct Csv {
    headings: &'static [&'static str],
    rows: Vec<Value>,
}

impl Csv {
    /// A column for each heading, from the JSON object's key of that name.
    pub fn of(headings: &'static [&'static str], list: Value) -> Csv {
        let rows = if let Value::Array(rows) = list {
            rows
        } else {
            vec![list]
        };
        Csv { headings, rows }
    }

    pub fn write(&self) -> Result<Vec<u8>> {
        let failed = |cause: &dyn std::fmt::Display| {
            Error::input(format!("The CSV could not be made: {cause}."))
        };
        let mut writer = csv::Writer::from_writer(Vec::new());
        writer
            .write_record(self.headings)
            .map_err(|cause| failed(&cause))?;
        for row in &self.rows {
            writer
                .write_record(self.headings.iter().map(|key| cell(&row[key])))
                .map_err(|cause| failed(&cause))?;
        }
        writer.into_inner().map_err(|cause| failed(&cause))
    }
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(words) => not_a_formula(words),
        // No name has a comma, and a semicolon would start a new cell where Excel splits on those.
        Value::Array(items) => text::joined(items.iter().map(cell), ", "),
        other => other.to_string(),
    }
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
fn not_a_formula(words: &str) -> String {
    let words = text::printable(words);
    // Where Excel splits on semicolons, each of those starts a cell too.
    let guarded = |part: &str| {
        if text::looks_like_a_formula(part) {
            format!("'{part}")
        } else {
            part.to_owned()
        }
    };
    text::joined(words.split(';').map(guarded), ";")
}
