//! Asking for a file or a folder.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use super::choose::{ask_optional, pick};
use super::picker::{Picked, Picker, Row, Takes};
use super::step::Step;
use crate::cli::command::Context;
use crate::clock::Day;
use crate::input::extension;
use crate::names;

enum Pick {
    This(PathBuf),
    LookIn(PathBuf),
    /// A path, as it was typed, pasted or dragged in.
    Typed(String),
}

fn name_of(path: &Path) -> String {
    let name = path.file_name().unwrap_or(path.as_os_str());
    name.display().to_string()
}

/// Leaves out what is hidden, and the `~$` file that Excel keeps beside an open one.
fn contents(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let is_shown = |path: &PathBuf| !name_of(path).starts_with(['.', '~']);
    entries.map(|entry| entry.path()).filter(is_shown).collect()
}

/// Where a USB stick shows up.
fn drives() -> Vec<PathBuf> {
    if cfg!(windows) {
        return ('D'..='H').map(|letter| format!("{letter}:\\").into()).collect::<Vec<_>>();
    }
    let user = std::env::var_os("USER").unwrap_or_default();
    let mounts = [
        PathBuf::from("/Volumes"),
        Path::new("/media").join(&user),
        Path::new("/run/media").join(&user),
    ];
    mounts.iter().flat_map(|folder| contents(folder)).collect()
}

fn ways_out_of(folder: &Path) -> Vec<(String, Pick)> {
    let mut inside = contents(folder);
    inside.retain(|path| path.is_dir());
    inside.sort_by_cached_key(|path| names::sort_key(&name_of(path)));
    let usual = [dirs::download_dir, dirs::desktop_dir, dirs::document_dir];
    let usual = usual.iter().filter_map(|find| find()).chain(drives());
    let usual = usual.filter(|place| place.is_dir() && place != folder && !inside.contains(place));
    let way = |label: &str, path: &Path| {
        (label.replace("NAME", &name_of(path)), Pick::LookIn(path.into()))
    };
    let mut ways: Vec<_> = usual.map(|place| way("Look in NAME", &place)).collect();

    ways.extend(folder.parent().map(|up| way("Up to NAME", up)));
    ways.extend(inside.iter().map(|path| way("NAME/", path)));
    ways
}

/// A terminal quotes a path that is dragged into it, or puts a backslash before each space.
fn typed_path(typed: &str) -> PathBuf {
    let inside = |quote| typed.strip_prefix(quote)?.strip_suffix(quote);
    let plain = match inside('"').or(inside('\'')) {
        Some(inside) => inside.to_owned(),
        None if cfg!(windows) => typed.to_owned(),
        None => typed.replace('\\', ""),
    };
    match (plain.strip_prefix("~/"), dirs::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => plain.into(),
    }
}

/// The newest files come first.
pub fn find_file(context: &mut Context, question: &str, extensions: &[&str]) -> Step<PathBuf> {
    let is_wanted = |path: &PathBuf| path.is_file() && extensions.contains(&&*extension(path));
    browse(context, question, |context, folder| {
        let mut files: Vec<PathBuf> = contents(folder).into_iter().filter(is_wanted).collect();
        files.retain(|file| !context.app.is_the_store(file));
        files.sort_by_cached_key(|file| {
            Reverse(file.metadata().and_then(|metadata| metadata.modified()).ok())
        });
        files.into_iter().map(|file| (name_of(&file), file)).collect()
    })
}

pub fn find_folder(context: &mut Context, question: &str) -> Step<PathBuf> {
    browse(context, question, |_, folder| {
        vec![(format!("Here, in {}", name_of(folder)), folder.into())]
    })
}

/// A file to write, whose name is not taken unless the counselor types it.
pub fn name_a_file(context: &mut Context, stem: &str, extension: &str) -> Step<PathBuf> {
    let folder = find_folder(context, "Where should it go?")?;
    let today = Day::today();
    let names = [format!("{stem}-{today}.{extension}")].into_iter();
    let mut names = names.chain((2..).map(|number| format!("{stem}-{today}-{number}.{extension}")));
    let free = names.find(|name| !folder.join(name).exists()).unwrap_or_default();
    let mut name =
        ask_optional(context, &format!("Its name, or Enter for {free}"))?.unwrap_or(free);
    if !name.to_lowercase().ends_with(&format!(".{extension}")) {
        name += &format!(".{extension}");
    }
    Ok(folder.join(name))
}

fn pick_or_paste(
    context: &mut Context,
    question: &str,
    choices: Vec<(String, Pick)>,
) -> Step<Pick> {
    let (labels, mut picks): (Vec<String>, Vec<Pick>) = choices.into_iter().unzip();
    let mut picker = Picker::new(labels.into_iter().map(Row::plain).collect(), Takes::OneThing);
    picker.takes_a_path = true;
    Ok(match pick(context, &mut picker, question, "Find: ")? {
        Picked::Unknown(typed) => Pick::Typed(typed),
        _ => picks.swap_remove(picker.chosen[0]),
    })
}

fn browse(
    context: &mut Context,
    question: &str,
    offers: impl Fn(&Context, &Path) -> Vec<(String, PathBuf)>,
) -> Step<PathBuf> {
    let mut folder = std::env::current_dir().unwrap_or(dirs::home_dir().unwrap_or_default());
    loop {
        let offered = offers(context, &folder).into_iter();
        let offered = offered.map(|(label, path)| (label, Pick::This(path)));
        let question = format!("{question} In {}", name_of(&folder));
        let choices = offered.chain(ways_out_of(&folder)).collect();
        folder = match pick_or_paste(context, &question, choices)? {
            Pick::This(path) => return Ok(path),
            Pick::LookIn(other) => other,
            Pick::Typed(typed) => match folder.join(typed_path(&typed)) {
                other if other.is_dir() => other,
                path if path.exists() => return Ok(path),
                _ => {
                    context.output.say("There is no such file or folder.");
                    folder
                }
            },
        };
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_dragged_path_loses_what_the_terminal_added() {
        for dragged in
            [r"/a/week\ 2\ \(new\).csv", "'/a/week 2 (new).csv'", "\"/a/week 2 (new).csv\""]
        {
            assert_eq!(typed_path(dragged), Path::new("/a/week 2 (new).csv"));
        }
    }
}
