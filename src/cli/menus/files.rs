//! Looking after the file.

use super::choose::is_first;
use super::file_browser::{find_file, find_folder};
use super::run::run_command;
use super::step::{Item, Step};
use crate::cli::command::Context;
use crate::command_line::CommandLine;

pub const ITEMS: &[Item] = &[
    Item::new("Make a backup", &["backup ..."], |context, line| {
        let folder = find_folder(context, "Where should the backup go?")?;
        run_command(context, line.path(&folder))
    }),
    Item::new("Restore from the safety copies", &["restore"], run_command),
    Item::new("Restore from a backup", &["restore ..."], with_a_store),
    Item::new("Check the file", &["check"], run_command),
    Item::new("Import games typed in a text file", &["import ..."], |context, line| {
        with_a_file(context, line, &["txt"])
    }),
    Item::new("Merge in another laptop's backup", &["merge ..."], with_a_store),
    Item::new("Start a new summer", &["new-summer ..."], |context, line| {
        let folder = find_folder(context, "Where should this summer be kept?")?;
        run_command(context, line.path(&folder))
    }),
];

pub fn share(context: &mut Context, line: CommandLine) -> Step {
    if let Some(file) = context.app.remembered_sync_file()?
        && is_first(context, "Through which file?", &file.to_string_lossy(), "Another")?
    {
        return run_command(context, line);
    }
    let folder = find_folder(context, "Where is the USB stick, or the shared folder?")?;
    run_command(context, line.path(&folder))
}

fn with_a_store(context: &mut Context, line: CommandLine) -> Step {
    with_a_file(context, line, &["db", "sqlite"])
}

fn with_a_file(context: &mut Context, line: CommandLine, extensions: &[&str]) -> Step {
    let file = find_file(context, "Which file?", extensions)?;
    run_command(context, line.path(&file))
}
