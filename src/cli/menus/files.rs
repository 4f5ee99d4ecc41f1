//! Looking after the file.

use super::choose::submenu;
use super::file_browser::{find_file, find_folder};
use super::run::run_command;
use super::step::Step;
use crate::cli::command::Context;
use crate::command_line::CommandLine;

const STORES: &[&str] = &["db", "sqlite"];

pub fn menu(context: &mut Context) -> Step {
    submenu(
        context,
        "The file",
        &[
            ("Back it up", |context| {
                let folder = find_folder(context, "Where should the backup go?")?;
                run_command(context, CommandLine::new("backup").path(&folder))
            }),
            ("Merge in another laptop's backup", |context| {
                with_a_file(context, "merge", STORES)
            }),
            ("Restore from the safety copies", |context| {
                run_command(context, CommandLine::new("restore"))
            }),
            ("Restore from a backup", |context| {
                with_a_file(context, "restore", STORES)
            }),
            ("Check it", |context| {
                run_command(context, CommandLine::new("check"))
            }),
            ("Import games typed in a text file", |context| {
                with_a_file(context, "import", &["txt"])
            }),
        ],
    )
}

fn with_a_file(context: &mut Context, command: &str, extensions: &[&str]) -> Step {
    let file = find_file(context, "Which file?", extensions)?;
    run_command(context, CommandLine::new(command).path(&file))
}
