//! Rows for a spreadsheet.

use serde_json::Value;

use crate::error::{Error, Result};
use crate::text;

pub struct Csv(Vec<Vec<String>>);

impl Csv {
    /// A column for each heading, from the JSON object's key of that name. Commas are between them.
    pub fn of(headings: &str, list: Value) -> Csv {
        let row = |row: &Value| headings.split(',').map(|key| cell(&row[key])).collect();
        let mut rows = vec![headings.split(',').map(String::from).collect()];
        rows.extend(list.as_array().into_iter().flatten().map(row));
        Csv(rows)
    }

    pub fn write(&self) -> Result<Vec<u8>> {
        let failed = |cause: String| Error::input(format!("The CSV could not be made: {cause}."));
        let mut writer = csv::Writer::from_writer(Vec::new());
        let written = self.0.iter().try_for_each(|row| writer.write_record(row));
        written.map_err(|error| failed(error.to_string()))?;
        writer.into_inner().map_err(|error| failed(error.to_string()))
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
        if text::looks_like_a_formula(part) { format!("'{part}") } else { part.to_owned() }
    };
    text::joined(words.split(';').map(guarded), ";")
}
