//! What `revert` says.

use super::Notice;
use super::changes::{self, Origin};
use super::render::json::{self, Value, json};
use crate::app::{ListedOperation, Reverted};
use crate::clock::EntryTime;

/// What an operation did, apart from taking another back.
fn effects(operation: &ListedOperation) -> Vec<String> {
    let origin = if operation.reverts.is_some() { Origin::Revert } else { Origin::Command };
    changes::in_words(&operation.changes, origin)
}

/// The sentences as one text, with the game named after the last.
fn paragraph(mut sentences: Vec<String>, operation: &ListedOperation) -> String {
    match (sentences.last_mut(), &operation.game) {
        (None, _) => return "Changed nothing that shows.".to_owned(),
        (Some(last), Some(game)) => *last += &format!(" ({})", game.game_and_players()),
        (Some(_), None) => {}
    }
    sentences.join(". ") + "."
}

pub fn in_words(operation: &ListedOperation) -> String {
    let mut sentences = Vec::new();
    if let Some(number) = operation.reverts {
        sentences.push(format!("Took back change {number}"));
    }
    sentences.extend(effects(operation));
    paragraph(sentences, operation)
}

fn row(operation: &ListedOperation) -> Value {
    json!({
        "number": operation.number,
        "at": operation.at.rfc3339(),
        "command": operation.command,
        "text": in_words(operation),
        "reverted": operation.reverted,
    })
}

pub fn list(operations: &[ListedOperation]) -> Notice {
    let mut notice = Notice::of(json::list(operations, row));
    for operation in operations {
        let day = operation.at.day().without_year();
        let time = operation.at.to_the_minute();
        let state = if operation.reverted { " (Taken back.)" } else { "" };
        let text = in_words(operation);
        notice = notice.line(format!("{}. {day}, {time}. {text}{state}", operation.number));
    }
    notice.line_if(operations.is_empty(), "There is no change to take back.")
}

/// What a revert would do, for asking first.
pub fn proposal(Reverted { taken_back, by }: &Reverted) -> String {
    let when = EntryTime::timed(taken_back.at).in_words();
    let was = format!("Change {}, on {when}, was `{}`.", taken_back.number, taken_back.command);
    let effect = paragraph(effects(by), by);
    format!("{was} {}\nTaking it back does this. {effect}", in_words(taken_back))
}

pub fn reverted(done: &Reverted) -> Notice {
    Notice::new(in_words(&done.by), row(&done.taken_back)).line(done.how_to_put_back())
}
