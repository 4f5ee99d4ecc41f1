//! Looking after the file.

use super::Step;
use super::line::Line;
use crate::cli::Context;

const STORES: &[&str] = &["db", "sqlite"];

pub fn menu(context: &mut Context) -> Step {
    context.submenu(
        "The file",
        &[
            ("Back it up", |context| {
                let folder = context.find_folder("Where should the backup go?")?;
                context.run_command(Line::new("backup").path(&folder))
            }),
            ("Merge in another laptop's backup", |context| {
                with_a_file(context, "merge", STORES)
            }),
            ("Restore from the safety copies", |context| {
                context.run_command(Line::new("restore"))
            }),
            ("Restore from a backup", |context| {
                with_a_file(context, "restore", STORES)
            }),
            ("Check it", |context| {
                context.run_command(Line::new("check"))
            }),
            ("Import games typed in a text file", |context| {
                with_a_file(context, "import", &["txt"])
            }),
        ],
    )
}

fn with_a_file(context: &mut Context, command: &str, extensions: &[&str]) -> Step {
    let file = context.find_file("Which file?", extensions)?;
    context.run_command(Line::new(command).path(&file))
}
