//! Finding the shared file on a USB stick or in a shared folder, and what lies beside it.

use std::fs;
use std::path::{Path, PathBuf};

use crate::advice::Advice;
use crate::command_line::CommandLine;
use crate::error::{Cause, Error, Result};
use crate::store::{self, Laptops, SharedFile};
use crate::ui::{Ui, Unattended, YesOrNo};

/// The name of the shared file, where only a folder is given.
const USUAL_NAME: &str = "scorepad-sync.db";

/// The files in a folder that `sync` made, or may have.
#[derive(Default)]
struct Folder {
    shared: Vec<(PathBuf, Laptops)>,
    unreadable: Vec<(PathBuf, Error)>,
}

fn name_of(file: &Path) -> String {
    file.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Leaves out drafts, safety copies, journals, and what Windows and macOS put in every folder.
fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).map_err(|cause| Error::file("read", folder, &cause))?;
    let is_of_no_interest = |name: &str| {
        store::drafted_name(name).is_some()
            || name.ends_with(".bak")
            || name.ends_with("-journal")
            || name.starts_with('.')
            || name == "thumbs.db"
    };
    let mut files: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    files.retain(|file| file.is_file() && !is_of_no_interest(&name_of(file)));
    files.sort();
    Ok(files)
}

/// Whether a file that cannot be read as scorepad's may be the shared file all the same. Any
/// photograph fails as damaged, so that says nothing without the usual ending.
fn may_be_shared(file: &Path, fault: &Error) -> bool {
    let has_the_usual_ending = name_of(file).ends_with(".db");
    match fault.cause {
        Some(Cause::AnotherProgramsFile) => false,
        Some(Cause::NewerFormat | Cause::Busy) => true,
        Some(Cause::Damaged) => has_the_usual_ending || store::starts_like_a_store(file),
        _ => has_the_usual_ending || file.extension().is_none(),
    }
}

impl Folder {
    fn of(files: Vec<PathBuf>) -> Folder {
        let mut folder = Folder::default();
        for file in files {
            match SharedFile::glance_at(&file) {
                Ok(Some(shared)) => folder.shared.push((file, shared.laptops())),
                Err(fault) if may_be_shared(&file, &fault) => folder.unreadable.push((file, fault)),
                Ok(None) | Err(_) => {}
            }
        }
        folder
    }

    /// Less each that is a cloud folder's copy of another.
    fn originals(&self) -> Vec<PathBuf> {
        let is_a_copy = |(copy, its_laptops): &(PathBuf, Laptops)| {
            self.shared
                .iter()
                .any(|(file, laptops)| is_conflicted_copy(copy, its_laptops, file, laptops))
        };
        self.shared.iter().filter(|file| !is_a_copy(file)).map(|(file, _)| file.clone()).collect()
    }
}

fn is_named_after(copy: &Path, file: &Path) -> bool {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let name = name_of(copy);
    let has_an_addition =
        name.strip_prefix(&stem).is_some_and(|rest| !rest.starts_with(char::is_alphanumeric));
    has_an_addition && name.len() > name_of(file).len()
}

/// Dropbox says "conflicted copy". Others add only a number, or the computer's name.
fn is_conflicted_copy(copy: &Path, its_laptops: &Laptops, file: &Path, laptops: &Laptops) -> bool {
    is_named_after(copy, file)
        && (name_of(copy).contains("conflict") || its_laptops.is_of_the_same_file_as(laptops))
}

/// What a cloud folder has put beside the file, when two laptops wrote it at once.
pub fn conflicted_copies(file: &Path, laptops: &Laptops) -> Vec<PathBuf> {
    let mut beside = files_in(file.parent().unwrap_or(file)).unwrap_or_default();
    beside.retain(|copy| is_named_after(copy, file));
    beside.retain(|copy| {
        let its_laptops = SharedFile::glance_at(copy).ok().flatten().map(|shared| shared.laptops());
        is_conflicted_copy(copy, &its_laptops.unwrap_or_default(), file, laptops)
    });
    beside
}

/// A new file is started only if nothing there could be the one that the other laptops use.
pub fn shared_file_in(ui: &Ui, path: &Path, remembered: Option<&Path>) -> Result<PathBuf> {
    let folder = Folder::of(files_in(path)?);
    let mut files = folder.originals();
    if files.len() > 1 {
        return choose_among(ui, files);
    }
    let is_here = |file: &&Path| {
        file.is_file()
            && file
                .parent()
                .is_some_and(|parent| same_file::is_same_file(parent, path).unwrap_or(false))
    };
    if let Some(file) = files.pop().or(remembered.filter(is_here).map(Path::to_owned)) {
        return Ok(file);
    }
    let usual = path.join(USUAL_NAME);
    match folder.unreadable.first() {
        Some((file, fault)) if !usual.exists() => {
            let error = format!(
                "{} may be the file that the other laptops use, but it cannot be read. {fault}",
                file.display()
            );
            let anew = CommandLine::new("sync").path(&usual).in_shell();
            Err(Error::input(error).hint(Advice::goal(
                "If it is some other file, or if you want to start a new shared file",
                anew,
            )))
        }
        _ => Ok(usual),
    }
}

fn choose_among(ui: &Ui, files: Vec<PathBuf>) -> Result<PathBuf> {
    let commands = files.iter().map(|file| Advice::step(CommandLine::new("sync").path(file), ""));
    let hint = Advice::any_of(commands);
    let choices = files.into_iter().map(|file| (file.display().to_string(), file)).collect();
    let question = "That folder has several files for `sync`. Which do the other laptops use?";
    ui.choose(question, choices, hint)
}

/// Asks before a second shared file is made beside a first.
pub fn confirm_a_new_file(ui: &Ui, file: &Path) -> Result<()> {
    let beside = files_in(file.parent().unwrap_or(file)).unwrap_or_default();
    let Some(other) = Folder::of(beside).originals().pop() else {
        return Ok(());
    };
    let question = format!(
        "{} is there already. Laptops share games only if they all sync with the same file. Make \
         a second file anyway?",
        other.display()
    );
    ui.confirm(YesOrNo::new(question), Unattended::GoAhead)
}
