//! Questions for the counselor, which any layer may need answered.
//!
//! Nobody may be kept waiting inside a transaction. So a question that has no answer yet stops the
//! command as an error, and `cli` asks it and runs the command again. An answer holds only for the
//! same words, so if another terminal has changed the facts meanwhile, the counselor is asked anew.

use std::cell::RefCell;

use crate::error::{Cause, Error, Result};
use crate::text;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    /// Any lines before the last are said first.
    pub text: String,
    /// What Enter means.
    pub by_default: bool,
    /// With any, the answer is one of these and Enter means nothing. Otherwise it is yes or no.
    pub options: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Reply {
    Yes,
    No,
    /// The place of an option.
    Chose(usize),
    BackedOut,
    NobodyThere,
}

impl Reply {
    /// Whether someone was asked, and did not agree.
    pub fn is_against(self) -> bool {
        matches!(self, Reply::No | Reply::BackedOut)
    }
}

/// What the running command has been told.
#[derive(Default)]
pub struct Replies {
    pub is_someone_there: bool,
    /// `--yes`, which answers [`confirm`] and [`require_yes`].
    pub yes_to_all: bool,
    /// The menus have asked about the newcomers already.
    pub has_confirmed_names: bool,
    /// `--exact`, which settles which child each name means.
    pub names_are_whole: bool,
    pub given: Vec<(Question, Reply)>,
}

thread_local! {
    pub static REPLIES: RefCell<Replies> = RefCell::default();
}

pub fn has_confirmed_names() -> bool {
    REPLIES.with_borrow(|replies| replies.has_confirmed_names)
}

pub fn is_yes_assumed() -> bool {
    REPLIES.with_borrow(|replies| replies.yes_to_all)
}

pub fn assume_whole_names(exact: bool) {
    REPLIES.with_borrow_mut(|replies| replies.names_are_whole = exact);
}

pub fn names_are_whole() -> bool {
    REPLIES.with_borrow(|replies| replies.names_are_whole)
}

fn reply_to(text: &str, by_default: bool, options: Vec<String>) -> Result<Reply> {
    let question = Question { text: text.to_owned(), by_default, options };
    REPLIES.with_borrow(|replies| {
        match replies.given.iter().find(|(asked, _)| *asked == question) {
            Some((_, reply)) => Ok(*reply),
            None if replies.is_someone_there => {
                Err(Error { question: Some(Box::new(question)), ..Error::refused(text) })
            }
            None => Ok(Reply::NobodyThere),
        }
    })
}

pub fn ask(text: &str, by_default: bool) -> Result<Reply> {
    reply_to(text, by_default, Vec::new())
}

/// Yes or no, where nobody there means no, and backing out stops the command.
pub fn is_so(text: &str) -> Result<bool> {
    match ask(text, false)? {
        Reply::BackedOut => Err(declined("Nothing was stored.")),
        reply => Ok(reply == Reply::Yes),
    }
}

/// One of several readings. Each has its label, and what to type for it where nobody can be asked.
pub fn choose<T>(text: &str, mut readings: Vec<(String, String, T)>) -> Result<T> {
    let labels = readings.iter().map(|(label, ..)| label.clone());
    match reply_to(text, false, labels.collect())? {
        Reply::Chose(place) => Ok(readings.swap_remove(place).2),
        Reply::NobodyThere => {
            let ways = readings.iter().map(|(_, typed, _)| typed);
            Err(Error::input(text).hint(format!("Type {}.", text::listed(ways, "or"))))
        }
        _ => Err(declined("Nothing was chosen, so nothing was changed.")),
    }
}

pub fn confirm(text: &str, by_default: bool) -> Result<Reply> {
    if is_yes_assumed() {
        return Ok(Reply::Yes);
    }
    ask(text, by_default)
}

/// Asks at a terminal, and needs `--yes` elsewhere.
pub fn require_yes(text: &str) -> Result<()> {
    match confirm(text, false)? {
        Reply::Yes => Ok(()),

        Reply::NobodyThere => {
            Err(Error::refused(format!("{text} Nothing was changed."))
                .hint("Add --yes to go ahead."))
        }
        _ => Err(declined("Nothing was changed.")),
    }
}

/// Asks at a terminal, and goes ahead elsewhere.
pub fn stop_if_declined(text: &str, message: &str) -> Result<()> {
    if confirm(text, false)?.is_against() {
        return Err(declined(message));
    }
    Ok(())
}

/// The same, for what cannot be undone.
pub fn require_consent(text: &str) -> Result<()> {
    require_yes(&format!("{text} This cannot be undone."))
}

/// Stops a command because of an answer.
pub fn declined(message: &str) -> Error {
    Error::refused(message).because(Cause::Declined)
}
