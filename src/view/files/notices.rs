//! The answers of the commands that act on the whole file.

use std::path::Path;

use super::json::{self, json};
use crate::advice::Advice;
use crate::app::{Checked, ImportRemark, Imported, NewSummer, left_with_no_game};
use crate::command_line::CommandLine;
use crate::ids::SessionId;
use crate::message::Message;
use crate::store::Listing;
use crate::text;
use crate::text::counted;
use crate::view::Notice;
use crate::view::changes::how_to_revert;

/// `left_the_roster` are the children who had only that game.
pub fn deleted(listing: &Listing, left_the_roster: &[String]) -> Notice {
    let line = Message::from(format!("Deleted. {}.", listing.described())).and(how_to_revert());
    Notice::new(line, json!({ "deleted": listing.id, "left_the_roster": left_the_roster }))
        .lines(left_with_no_game(left_the_roster))
}

/// " (session 4)" or " (sessions 4 to 9)".
pub(super) fn numbered(sessions: &[SessionId]) -> String {
    match sessions {
        [] => String::new(),
        [only] => format!(" (session {only})"),
        [first, .., last] if last.0 - first.0 + 1 == sessions.len() as i64 => {
            format!(" (sessions {first} to {last})")
        }
        _ => format!(" (sessions {})", text::some_of(sessions, 8)),
    }
}

pub(super) fn named<'a>(sessions: impl IntoIterator<Item = &'a SessionId>) -> Vec<String> {
    sessions.into_iter().map(|id| format!("session {id}")).collect()
}

fn import_remark(remark: &ImportRemark) -> Message {
    match remark {
        ImportRemark::Call { line, said } => Message::from(format!("Line {line}:")).and(said),
        ImportRemark::ChangedHere { line, old, new } => Message::from(format!(
            "Line {line} looks like session {old}. That session has been changed here since it \
             was imported, so it is left as it is. The file's version is added as session {new}."
        ))
        .and(Advice::goal("To delete the one that is wrong", "delete ID")),
        ImportRemark::GuessedEncoding(guess) => guess.clone(),
    }
}

pub fn imported(done: &Imported) -> Notice {
    let games = counted(done.sessions.len(), "game") + &numbered(&done.sessions);
    let headline = match done.sessions.len() {
        0 => "Imported no new game.".to_owned(),
        _ => format!("Imported {games}, with {}.", counted(done.entries, "entry")),
    };
    let grown = done.grown.iter().filter(|(earlier, now)| earlier == now).map(|(id, _)| id);
    let replaced = named(&done.replaced);
    let json = json::imported(done, json::list(&done.remarks, import_remark));
    let skipped = Message::from(format!("Skipped {} already here.", counted(done.skipped, "game")))
        .and(Message::about_typing("Add --again to bring those in too."));
    Notice::new(headline, json)
        .line_if(done.skipped > 0, skipped)
        .lines(done.remarks.iter().map(import_remark))
        .list("New on the roster", &done.new_campers)
        .lines(left_with_no_game(&done.left_the_roster))
        .list("Sessions still open", &done.left_open)
        .list("Brought up to date", named(grown))
        .list("Replaced by the file's corrected version", replaced)
}

pub fn backed_up(path: &Path) -> Notice {
    let path = path.display().to_string();
    Notice::new(format!("Backed up to {path}"), json!({ "backup": path }))
}

pub fn new_summer(done: &NewSummer) -> Notice {
    let file = done.file.display().to_string();
    let json = json!({
        "backup": file,
        "sessions": done.sessions,
        "campers": done.campers,
        "copies_left": json::paths(&done.copies_left),
    });
    let games = counted(done.sessions, "game");
    let campers = counted(done.campers, "camper");
    let history = CommandLine::new("history --db").path(&done.file).in_shell();
    Notice::new(
        format!("A new summer has begun. The old one, with {games} and {campers}, is in {file}"),
        json,
    )
    .line(Advice::goal("To look at the old summer", history))
    .line("Start a new summer on each laptop, and give them a new file to sync with.")
    .list(
        "These old safety copies could not be deleted",
        done.copies_left.iter().map(|copy| copy.display()),
    )
}

pub fn checked(done: &Checked, path: &Path) -> Notice {
    let sessions = counted(done.sessions, "session");
    let entries = counted(done.entries, "entry");
    let json = json::checked(done, path);
    let file = path.display();
    if !path.exists() {
        let line = format!("There is nothing to check: there is no file yet at {file}");
        return Notice::new(line, json);
    }
    Notice::of(json)
        .line(format!("All is well: {sessions} and {entries} checked."))
        .list("Results worked out again, for sessions", &done.repaired)
        .line(format!("The file is {file}"))
}
