//! SQLite's failures in a counselor's words. Only damage is called damage, and leads to `restore`.

use std::fmt::Display;

use rusqlite::{ErrorCode, ffi};

use crate::advice::Advice;
use crate::command_line::CommandLine;
use crate::error::{Cause, Error};
use crate::ids::SessionId;
use crate::message::Message;

const ELSEWHERE: &str = "Name another file with --db FILE or SCOREPAD_DB.";
fn how_to_restore() -> Message {
    let restore = Advice::step(CommandLine::new("restore").in_shell(), "to get your games back");
    Message::from(restore).and(Message::about_typing("If you gave a --db, give it again."))
}

pub fn damaged_by(cause: impl Display) -> Error {
    let message = format!("The file is damaged ({cause}), and has been left as it is.");
    Error::store(message).hint(how_to_restore()).because(Cause::Damaged)
}

pub fn not_sqlite() -> Error {
    let message =
        "The file is not a SQLite database, or its start is damaged. It has been left as it is.";
    Error::store(message).hint(how_to_restore()).because(Cause::Damaged)
}

pub fn foreign() -> Error {
    let message =
        "The file is another program's database, not a scorepad file. It has been left as it is.";
    let hint = Message::about_typing(ELSEWHERE)
        .and(Advice::goal("If it did hold your games", CommandLine::new("restore").in_shell()));
    Error::store(message).hint(hint).because(Cause::AnotherProgramsFile)
}

pub fn newer(version: u32) -> Error {
    Error::store(format!(
        "The file is in format {version}, from a newer scorepad. It has been left as it is."
    ))
    .hint("Upgrade scorepad to open it.")
    .because(Cause::NewerFormat)
}

pub fn read_only() -> Error {
    Error::store("The file or its folder is read-only.")
        .hint("Make it writable.")
        .typing_hint("Or copy it to another folder, and name the copy with --db FILE.")
        .because(Cause::ReadOnly)
}

pub fn busy() -> Error {
    Error::store("The file is busy: another program is keeping it locked.")
        .hint("Wait for that program, or close it, and try again.")
        .because(Cause::Busy)
}

pub fn cannot_open(cause: &dyn Display) -> Error {
    Error::store(format!("The file cannot be opened: {cause}.")).typing_hint(ELSEWHERE)
}

pub fn vanished() -> Error {
    Error::store("The file has vanished: it was moved, deleted or emptied while in use.").hint(
        Advice::ending(
            "Put it back and type the line again, or leave and use",
            CommandLine::new("restore").in_shell(),
        ),
    )
}

pub fn replaced() -> Error {
    Error::store("The file has changed: it was replaced by another version while in use.")
        .hint(Advice::step(
            "status",
            "to see where it stands, and type the line again if it is still needed",
        ))
        .and_hint(Advice::ending(
            "If games are missing, leave and use",
            CommandLine::new("restore").in_shell(),
        ))
}

pub fn replaced_by_a_sync(session: SessionId) -> Error {
    Error::refused(format!(
        "A sync has put another laptop's version of session {session} in its place."
    ))
    .hint("Look at where it stands now, and type the line again if it is still needed.")
    .because(Cause::ReplacedBySync)
}

fn unexpected(cause: &rusqlite::Error) -> Error {
    Error::store(format!("Something unexpected went wrong: {cause}."))
        .hint("Try again.")
        .and_hint(Advice::goal("If it happens again", CommandLine::new("check").in_shell()))
}

impl From<rusqlite::Error> for Error {
    fn from(cause: rusqlite::Error) -> Error {
        use rusqlite::Error::{IntegralValueOutOfRange, InvalidColumnType, Utf8Error};
        if cause.sqlite_extended_error_code() == Some(ffi::SQLITE_READONLY_DBMOVED) {
            return replaced();
        }
        // The file holds a value that scorepad never writes.
        if let IntegralValueOutOfRange(..) | InvalidColumnType(..) | Utf8Error(..) = cause {
            return damaged_by(cause);
        }
        match cause.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => busy(),
            Some(ErrorCode::FileLockingProtocolFailed) => busy(),
            Some(ErrorCode::DiskFull) => {
                Error::store("The disk is full.").hint("Free some space, and try again.")
            }
            Some(ErrorCode::SystemIoFailure | ErrorCode::NoLargeFileSupport) => Error::store(
                "The disk would not read or write the file: it may be full or unplugged.",
            )
            .hint("Free some space or plug it back in, and try again."),
            Some(ErrorCode::OutOfMemory) => Error::store("The computer is out of memory.")
                .hint("Close other programs, and try again."),
            Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => read_only(),
            Some(ErrorCode::CannotOpen) => {
                cannot_open(&"it or its folder is protected, or the disk is full")
            }
            Some(ErrorCode::NotADatabase) => not_sqlite(),
            Some(ErrorCode::DatabaseCorrupt) => damaged_by(cause),
            // A table's name is garbled in the schema, or in a link to it.
            _ if cause.to_string().starts_with("no such table") => damaged_by(cause),
            _ => unexpected(&cause),
        }
    }
}
