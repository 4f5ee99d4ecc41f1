//! What went wrong, and what to type instead.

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub kind: Kind,
    pub message: String,
    /// The numbered rule that the entry breaks.
    pub rule: Option<u8>,
    pub hint: Option<String>,
    /// Where in a file or a pipe it happened.
    pub line: Option<usize>,
}

impl Error {
    fn new(kind: Kind, message: impl Into<String>) -> Self {
        Error {
            kind,
            message: message.into(),
            rule: None,
            hint: None,
            line: None,
        }
    }

    pub fn refused(message: impl Into<String>) -> Self {
        Error::new(Kind::Refused, message)
    }

    pub fn against_rule(rule: u8, message: impl Into<String>) -> Self {
        Error {
            rule: Some(rule),
            ..Error::refused(message)
        }
    }

    pub fn input(message: impl Into<String>) -> Self {
        Error::new(Kind::Input, message)
    }

    pub fn store(message: impl Into<String>) -> Self {
        Error::new(Kind::Store, message)
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        Error {
            hint: Some(hint.into()),
            ..self
        }
    }

    /// Adds a general hint, unless there is a more exact one already.
    pub fn or_hint(self, hint: impl FnOnce() -> String) -> Self {
        Error {
            hint: self.hint.or_else(|| Some(hint())),
            ..self
        }
    }

    /// Says what the error concerns, ahead of the message.
    pub fn within(self, context: impl std::fmt::Display) -> Self {
        Error {
            message: format!("{context}: {}", self.message),
            ..self
        }
    }

    /// Adds a sentence to the message.
    pub fn and(self, sentence: &str) -> Self {
        Error {
            message: format!("{} {sentence}", self.message),
            ..self
        }
    }

    pub fn nothing_stored(self) -> Self {
        self.and("Nothing was stored.")
    }

    pub fn on_line(self, number: usize) -> Self {
        Error {
            line: Some(number),
            ..self.within(format_args!("Line {number}"))
        }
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
