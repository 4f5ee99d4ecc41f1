//! What `revert` says.

use serde_json::{Value, json};

use super::Notice;
use super::render::json;
use crate::app::ListedOperation;

fn row(operation: &ListedOperation) -> Value {
    let ListedOperation {
        number,
        at,
        command,
        text,
        reverted,
    } = operation;
    json!({ "number": number, "at": at.rfc3339(), "command": command, "text": text, "reverted": reverted })
}

pub fn list(operations: &[ListedOperation]) -> Notice {
    let line = |ListedOperation {
                    number,
                    at,
                    text,
                    reverted,
                    ..
                }: &ListedOperation| {
        let state = if *reverted { " (Taken back.)" } else { "" };
        format!(
            "{number}. {}, {}. {text}{state}",
            at.day().without_year(),
            at.to_the_minute()
        )
    };
    let notice = Notice::of(json::list(operations, row)).line_if(
        operations.is_empty(),
        "There is no change to take back.".to_owned(),
    );
    operations.iter().map(line).fold(notice, Notice::line)
}

pub fn reverted([taken, own]: &[ListedOperation; 2]) -> Notice {
    Notice::new(&own.text, row(taken))
        .line(format!("To put it back, type `revert {}`.", own.number))
}
