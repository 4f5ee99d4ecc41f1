//! Writing JSON. Each room's `json.rs` has its answers as structs. Programs rely on those: a key may
//! be added, and none may go. A CSV file's columns are picked from the same structs.

use serde::{Serialize, Serializer};
use serde_json::Value;

use crate::error::Error;

pub fn value(answer: impl Serialize) -> Value {
    serde_json::to_value(answer).expect("every key is text")
}

pub fn list(answers: impl IntoIterator<Item = impl Serialize>) -> Value {
    answers.into_iter().map(value).collect()
}

/// An object whose keys depend on the game, in their order.
pub struct Keyed<'a, T>(Vec<(&'a str, T)>);

impl<'a, T> FromIterator<(&'a str, T)> for Keyed<'a, T> {
    fn from_iter<I: IntoIterator<Item = (&'a str, T)>>(pairs: I) -> Self {
        Keyed(pairs.into_iter().collect())
    }
}

impl<T: Serialize> Serialize for Keyed<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

#[derive(Serialize)]
pub struct Failure<'a> {
    error: Fault<'a>,
}

#[derive(Serialize)]
struct Fault<'a> {
    kind: &'static str,
    message: String,
    rule: Option<u8>,
    hint: Option<&'a str>,
    line: Option<usize>,
}

impl Failure<'_> {
    pub fn of(error: &Error) -> Failure<'_> {
        Failure {
            error: Fault {
                kind: error.kind.name(),
                message: error.to_string(),
                rule: error.rule,
                hint: error.hint.as_deref(),
                line: error.line(),
            },
        }
    }
}
