//! A file for each command or small group, with its arguments, help, examples and handler.

mod campers;
mod files;
mod history;
mod olympics;
mod play;
mod revert;
mod shell;

use files::{backup, check, import, merge, new_summer, restore};
use history::{log, report, sessions, stats, summary};
use play::{
    board, delete, fix, games, new, note, prompt, reseat, result, sheet, status, undo, why,
};

use super::command::{Commands, Group};

pub const ALL: Commands = Commands {
    before_entries: BEFORE_ENTRIES,
    after_entries: AFTER_ENTRIES,
    entry: |typed| Box::new(play::entry::Record(typed)),
};

const BEFORE_ENTRIES: &[Group] = &[
    ("Choosing", &[games::GAMES, games::TEACH, games::RULES, sheet::SHEET]),
    ("Starting", &[prompt::PLAY, new::NEW, result::RESULT, new::REMATCH, new::RESUME]),
];

const AFTER_ENTRIES: &[Group] = &[
    (
        "Correcting",
        &[
            undo::UNDO,
            undo::REDO,
            fix::FIX,
            reseat::RESEAT,
            reseat::REDATE,
            note::NOTE,
            revert::REVERT,
        ],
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
            olympics::results::RESULTS,
            olympics::OLYMPICS,
        ],
    ),
    (
        "The file",
        &[
            import::IMPORT,
            merge::SYNC,
            backup::BACKUP,
            restore::RESTORE,
            merge::MERGE,
            check::CHECK,
            delete::DELETE,
            new_summer::NEW_SUMMER,
        ],
    ),
    ("The shell", &[shell::COMPLETIONS, shell::MAN]),
];
