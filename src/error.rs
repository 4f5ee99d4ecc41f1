//! What went wrong, and what to type instead.

use std::fmt::{self, Display};

use crate::command_line::CommandLine;
use crate::ids::SessionId;
use crate::message::Message;
use crate::question::Question;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Understood, but not allowed now.
    Refused,
    /// Not understood, or a file other than the store is at fault.
    Input,
    /// The store cannot be used.
    Store,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Kind::Refused => "refused",
            Kind::Input => "input",
            Kind::Store => "store",
        }
    }

    pub fn exit_code(self) -> u8 {
        match self {
            Kind::Refused => 1,
            Kind::Input => 2,
            Kind::Store => 3,
        }
    }
}

/// Why it went wrong, where other code must know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// No session has that number.
    NoSuchSession,
    Damaged,
    Busy,
    ReadOnly,
    NewerFormat,
    AnotherProgramsFile,
    /// A list of campers could not be read without being told how.
    UnclearList,
    /// The counselor said no.
    Declined,
    /// Another laptop's version of the session has taken the place of the one that was shown.
    ReplacedBySync,
    /// The events that a late arrival could still enter are all for other groups.
    ForOtherGroups,
}

/// What an error concerns. It is printed before the message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Location {
    Session(SessionId),
    Line(usize),
    Row(usize),
    Other(String),
}

/// `Display` gives the locations and the message, without the hint.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub kind: Kind,
    pub cause: Option<Cause>,
    /// The widest first.
    pub locations: Vec<Location>,
    pub message: String,
    /// The numbered rule that the entry breaks.
    pub rule: Option<u8>,
    pub hint: Option<Message>,
    /// The command stopped only to have this answered.
    pub question: Option<Box<Question>>,
}

impl Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for location in &self.locations {
            match location {
                Location::Session(id) => write!(out, "Session {id}: ")?,
                Location::Line(number) => write!(out, "Line {number}: ")?,
                Location::Row(number) => write!(out, "Row {number}: ")?,
                Location::Other(words) => write!(out, "{words}: ")?,
            }
        }
        out.write_str(&self.message)
    }
}

impl Error {
    fn new(kind: Kind, message: impl Into<String>) -> Self {
        Error {
            kind,
            cause: None,
            locations: Vec::new(),
            message: message.into(),
            rule: None,
            hint: None,
            question: None,
        }
    }

    pub fn refused(message: impl Into<String>) -> Self {
        Error::new(Kind::Refused, message)
    }

    /// The counselor said no, or backed out of a question.
    pub fn declined(message: &str) -> Self {
        Error::refused(message).because(Cause::Declined)
    }

    /// Stops a command so that a question can be asked.
    pub fn unanswered(question: Question) -> Self {
        let error = Error::refused(&question.text);
        Error { question: Some(Box::new(question)), ..error }
    }

    pub fn against_rule(rule: u8, message: impl Into<String>) -> Self {
        Error { rule: Some(rule), ..Error::refused(message) }
    }

    pub fn input(message: impl Into<String>) -> Self {
        Error::new(Kind::Input, message)
    }

    pub fn store(message: impl Into<String>) -> Self {
        Error::new(Kind::Store, message)
    }

    /// Takes the place of any earlier hint.
    pub fn hint(mut self, hint: impl Into<Message>) -> Self {
        self.hint = Some(hint.into());
        self
    }

    /// Adds to the hint.
    pub fn and_hint(mut self, more: impl Into<Message>) -> Self {
        self.hint = Some(self.hint.unwrap_or_default().and(more));
        self
    }

    /// Adds to the hint some words on how to type the command, which the menus leave out.
    pub fn typing_hint(self, words: impl Into<String>) -> Self {
        self.and_hint(Message::about_typing(words))
    }

    /// Changes each command in the hint.
    pub fn with_commands(mut self, change: impl FnMut(&mut CommandLine)) -> Self {
        self.hint.iter_mut().flat_map(Message::commands_mut).for_each(change);
        self
    }

    /// Adds a general hint, unless there is a more exact one already.
    pub fn or_hint(self, hint: impl FnOnce() -> Message) -> Self {
        if self.hint.is_some() { self } else { self.hint(hint()) }
    }

    pub fn because(mut self, cause: Cause) -> Self {
        self.cause = Some(cause);
        self
    }

    /// For another file's fault that leaves the store unusable.
    pub fn of_the_store(mut self) -> Self {
        self.kind = Kind::Store;
        self
    }

    pub fn is(&self, cause: Cause) -> bool {
        self.cause == Some(cause)
    }

    pub fn at(mut self, location: Location) -> Self {
        self.locations.insert(0, location);
        self
    }

    pub fn within(self, location: impl Display) -> Self {
        self.at(Location::Other(location.to_string()))
    }

    /// Adds a sentence to the message.
    pub fn and(mut self, sentence: &str) -> Self {
        self.message = format!("{} {sentence}", self.message);
        self
    }

    pub fn nothing_stored(self) -> Self {
        self.and("Nothing was stored.")
    }

    pub fn on_line(self, number: usize) -> Self {
        self.at(Location::Line(number))
    }

    /// Where in a file or a pipe it happened.
    pub fn line(&self) -> Option<usize> {
        self.locations.iter().find_map(|location| match location {
            Location::Line(number) | Location::Row(number) => Some(*number),
            Location::Session(_) | Location::Other(_) => None,
        })
    }

    /// A file other than the store could not be read or written.
    pub fn file(doing: &str, path: &std::path::Path, cause: &std::io::Error) -> Self {
        use std::io::ErrorKind::*;
        let cause = match cause.kind() {
            NotFound => "there is no such file or folder".to_owned(),
            PermissionDenied | ReadOnlyFilesystem => "it is protected or read-only".to_owned(),
            IsADirectory => "it is a folder".to_owned(),
            NotADirectory => "part of its path is not a folder".to_owned(),
            StorageFull | QuotaExceeded | FileTooLarge => "the disk is full".to_owned(),
            _ => cause.to_string(),
        };
        Error::input(format!("Cannot {doing} {}: {cause}.", path.display()))
            .hint("Check the path, or choose another.")
    }
}
