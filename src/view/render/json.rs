//! Writing JSON. Each folder's `json.rs` has its answers. Programs rely on those: a key may be
//! added, and none may go. A CSV file's columns are picked from the same objects.

pub use serde_json::{Value, json};

use crate::error::Error;

use serde::Serialize;

/// One object with the keys of both.
pub fn joined(mut first: Value, second: Value) -> Value {
    if let (Value::Object(keys), Value::Object(more)) = (&mut first, second) {
        keys.extend(more);
    }
    first
}

pub fn list<T, J: Serialize>(
    items: impl IntoIterator<Item = T>,
    mut each: impl FnMut(T) -> J,
) -> Value {
    items.into_iter().map(|item| json!(each(item))).collect()
}

pub fn paths(files: &[std::path::PathBuf]) -> Value {
    list(files, |file| file.display().to_string())
}

pub fn failure(error: &Error) -> Value {
    json!({ "error": {
        "kind": error.kind.name(),
        "message": error.to_string(),
        "rule": error.rule,
        "hint": error.hint,
        "line": error.line(),
    }})
}
