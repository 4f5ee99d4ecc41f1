//! A file for each command or small group, with its arguments, help, examples and handler.

mod campers;
mod files;
mod history;
mod olympics;
pub mod play;
mod shell;

use self::files::{backup, check, import, merge, restore};
use self::history::{log, report, sessions, stats, summary};
use self::play::{
    board, delete, fix, games, new, note, prompt, reseat, result, sheet, status, undo, why,
};

use super::command::Spec;
use crate::error::Error;

/// A line of the overview.
pub type Group = (&'static str, &'static [Spec]);

/// The overview lists these, then the games' entries, then the rest.
pub const BEFORE_ENTRIES: &[Group] = &[
    ("Choosing", &[games::GAMES, games::RULES, sheet::SHEET]),
    (
        "Starting",
        &[
            prompt::PLAY,
            new::NEW,
            result::RESULT,
            new::REMATCH,
            new::RESUME,
        ],
    ),
];

pub const AFTER_ENTRIES: &[Group] = &[
    (
        "Correcting",
        &[undo::UNDO, undo::REDO, fix::FIX, reseat::RESEAT, note::NOTE],
    ),
    ("Explaining", &[why::WHY, why::ODDS]),
    (
        "Looking",
        &[
            status::STATUS,
            board::BOARD,
            log::LOG,
            summary::SUMMARY,
            report::REPORT,
            sessions::HISTORY,
            stats::STATS,
            stats::RECORDS,
        ],
    ),
    (
        "The camp",
        &[
            campers::camp::CAMP,
            campers::PLAYERS,
            olympics::tables::TABLES,
            olympics::OLYMPICS,
        ],
    ),
    (
        "The file",
        &[
            import::IMPORT,
            backup::BACKUP,
            restore::RESTORE,
            merge::MERGE,
            check::CHECK,
            delete::DELETE,
        ],
    ),
    ("The shell", &[shell::COMPLETIONS, shell::MAN]),
];

pub fn within(groups: &'static [Group]) -> impl Iterator<Item = &'static Spec> {
    groups.iter().flat_map(|(_, specs)| *specs)
}

pub fn all() -> impl Iterator<Item = &'static Spec> {
    within(BEFORE_ENTRIES).chain(within(AFTER_ENTRIES))
}

pub fn named(name: &str) -> Option<&'static Spec> {
    all().find(|spec| spec.name() == name)
}

/// Whether a word is a game's verb with no command of its own, as `result` has.
pub fn is_plain_verb(word: &str) -> bool {
    crate::games::is_verb(word) && named(word).is_none()
}

fn nothing_stored(error: Error) -> Error {
    Error {
        message: format!("{} Nothing was stored.", error.message),
        ..error
    }
}
