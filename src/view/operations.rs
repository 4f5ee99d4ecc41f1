//! What `revert` says.

use serde_json::{Value, json};

use super::Notice;
use super::render::json;
use crate::app::ListedOperation;

fn row(it: &ListedOperation) -> Value {
    json!({ "number": it.number, "at": it.at.rfc3339(), "command": it.command, "text": it.text, "reverted": it.reverted })
}

pub fn list(operations: &[ListedOperation]) -> Notice {
    let line = |operation: &ListedOperation| {
        let day = operation.at.day().without_year();
        let time = operation.at.to_the_minute();
        let state = if operation.reverted { " (Taken back.)" } else { "" };
        format!("{}. {day}, {time}. {}{state}", operation.number, operation.text)
    };
    let notice = Notice::of(json::list(operations, row));
    let notice = notice.line_if(operations.is_empty(), "There is no change to take back.");
    operations.iter().map(line).fold(notice, Notice::line)
}

pub fn reverted([taken, own]: &[ListedOperation; 2]) -> Notice {
    Notice::new(&own.text, row(taken))
        .line(format!("To put it back, type `revert {}`.", own.number))
}
