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
    everyday: EVERYDAY,
    before_entries: BEFORE_ENTRIES,
    after_entries: AFTER_ENTRIES,
    entry: |typed| Box::new(play::entry::Record(typed)),
};

const EVERYDAY: &[Group] = &[
    ("Play a game", &[games::GAMES, games::TEACH, prompt::PLAY, result::RESULT]),
    ("Fix a mistake", &[undo::UNDO, revert::REVERT]),
    ("Look back, and print", &[sessions::HISTORY, stats::STATS, report::REPORT]),
    ("Run the camp", &[campers::PLAYERS, olympics::OLYMPICS, merge::SYNC]),
];

const BEFORE_ENTRIES: &[Group] = &[
    ("Choose a game", &[games::GAMES, games::TEACH, games::RULES, sheet::SHEET]),
    ("Start a game", &[prompt::PLAY, new::NEW, result::RESULT, new::REMATCH, new::RESUME]),
];

const AFTER_ENTRIES: &[Group] = &[
    (
        "Fix a mistake",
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
    ("Explain", &[why::WHY, why::ODDS]),
    (
        "Look, and print",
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
        "Run the camp",
        &[
            campers::camp::CAMP,
            campers::PLAYERS,
            olympics::tables::TABLES,
            olympics::results::RESULTS,
            olympics::OLYMPICS,
        ],
    ),
    (
        "Share, back up and restore",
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
    ("Set up your shell", &[shell::COMPLETIONS, shell::MAN]),
];
