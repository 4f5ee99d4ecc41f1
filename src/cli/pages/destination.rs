//! Sending a report to the screen, a file or the browser.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::browser::Browser;
use super::temp_folder;
use crate::advice::Interface;
use crate::cli::command::Context;
use crate::cli::flags::{Destination, Format};
use crate::cli::terminal::{keyboard, output, progress};
use crate::error::{Error, Result};
use crate::input::extension;
use crate::ui::{Ui, Unattended, YesOrNo};
use crate::view::{Screen, View};
use crate::{store, view};

/// Without it, Excel reads a CSV file in the computer's old encoding.
const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";

/// A PDF is printed from HTML.
fn format_of(path: &Path, asked_for: Option<Format>) -> Result<Format> {
    match (extension(path).as_str(), asked_for) {
        ("pdf", None | Some(Format::Html | Format::Json)) => Ok(Format::Html),
        ("pdf", Some(_)) => Err(Error::input("A PDF cannot be combined with --format.")
            .typing_hint("Leave out --format.")),
        (_, Some(format)) => Ok(format),
        ("html" | "htm", _) => Ok(Format::Html),
        ("csv", _) => Ok(Format::Csv),
        ("json", _) => Ok(Format::Json),
        ("transcript", _) => Ok(Format::Transcript),
        ("xlsx" | "xls" | "docx" | "doc" | "png" | "jpg", _) => {
            Err(Error::input("scorepad cannot write that kind of file.")
                .hint("End the name in .html, .pdf, .csv, .json or .txt."))
        }
        _ => Ok(Format::Text),
    }
}

fn is_a_database(path: &Path) -> bool {
    let mut start = [0; store::SQLITE_MARK.len()];
    let read = |mut file: File| file.read_exact(&mut start);
    path.is_file() && File::open(path).and_then(read).is_ok() && start == store::SQLITE_MARK
}

/// Writes beside the file and then renames, so that it is never half written, nor more open than it
/// was.
fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    match path.metadata() {
        Ok(old) if old.permissions().readonly() => {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        // A device such as /dev/stdout cannot be replaced.
        Ok(old) if !old.is_file() => return fs::write(&path, bytes),
        _ => {}
    }
    let mut draft = tempfile::Builder::new()
        .make_in(path.parent().unwrap_or(&path), |name| store::create_like(name, Some(&path)))?;
    draft.write_all(bytes)?;
    store::sync(draft.as_file())?;
    match store::rename(&draft.into_temp_path(), &path) {
        // The folder took the draft, so it is not what denies access.
        Err(cause) if cfg!(windows) && store::is_held_open(&cause) => {
            Err(io::ErrorKind::ResourceBusy.into())
        }
        renamed => renamed,
    }
}

/// For a command that changes the store before it writes the file. It leaves nothing behind.
pub fn require_writable(path: &Path) -> Result<()> {
    let tried = || {
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        match path.metadata() {
            Ok(old) if old.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
            Ok(old) if old.permissions().readonly() => Err(io::ErrorKind::PermissionDenied.into()),
            Ok(old) if !old.is_file() => Ok(()),
            Err(cause) if cause.kind() != io::ErrorKind::NotFound => Err(cause),
            _ => tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?.close(),
        }
    };
    tried().map_err(|cause| Error::file("write", path, &cause))
}

fn cannot_write(path: &Path, cause: &io::Error) -> Error {
    if cause.kind() != io::ErrorKind::ResourceBusy {
        return Error::file("write", path, cause);
    }
    let is_a_table = extension(path) == "csv";
    let path = path.display();
    let excel = if is_a_table { "Excel or " } else { "" };
    Error::input(format!("Cannot replace {path}: it seems to be open in {excel}another program."))
        .hint("Close it there and try again, or choose another name.")
}

pub fn format_for(context: &Context, to: &Destination) -> Result<Format> {
    let usual = if to.open { Format::Html } else { Format::Text };
    let format = match &to.output {
        Some(path) => format_of(path, context.output.format)?,
        None => context.output.format.unwrap_or(usual),
    };
    if to.open && format != Format::Html {
        return Err(Error::input("--open shows HTML.")
            .typing_hint("Leave out --format, and end the file's name in .html."));
    }
    Ok(format)
}

/// The file to write, or `None` for the screen.
pub fn file_for(ui: &Ui, context: &Context, to: &Destination) -> Result<Option<PathBuf>> {
    let path = match to.output.clone().filter(|path| path != Path::new("-")) {
        Some(path) => path,
        // The browser reads it after the program has ended, so it is left for a later run to clear.
        None if to.open => temp_folder::new_folder()?.keep().join("scorepad.html"),
        None => return Ok(None),
    };
    let shown = path.display();
    if context.app.is_the_store(&path) || is_a_database(&path) {
        let error =
            format!("{shown} is a scorepad file or another database, and is never written over.");
        return Err(Error::input(error).hint("Choose another name, such as wall.html."));
    }
    if path.is_file() {
        let question = format!("{shown} is there already. Replace it?");
        let not_written = "Nothing was written. Choose another name.";
        let is_asked_aside = !ui.is_someone_there && !ui.assumes_yes && !context.is_reading_a_pipe;
        if is_asked_aside && keyboard::ask_beside_the_output(&question) == Some(false) {
            return Err(Error::declined(not_written));
        }
        ui.confirm(YesOrNo::new(question).if_stopped(not_written), Unattended::GoAhead)?;
    }
    Ok(Some(path))
}

fn camp_name(context: &mut Context, format: Format) -> Option<String> {
    // A store that cannot be read has no name to give, and the rules need nothing else from it.
    match format {
        Format::Text | Format::Html => context.app.camp_name().unwrap_or_default(),
        Format::Json | Format::Csv | Format::Transcript => None,
    }
}

/// Shows a short answer, which has the camp's name only when it is asked for as a page.
pub fn show_answer(context: &mut Context, view: &dyn View) -> Result<()> {
    let camp = page_heading(context);
    context.output.show_under(camp, view)
}

pub fn page_heading(context: &mut Context) -> Option<String> {
    match context.output.format {
        Some(Format::Html) => camp_name(context, Format::Html),
        _ => None,
    }
}

pub fn write_file(
    context: &mut Context,
    view: &dyn View,
    format: Format,
    path: &Path,
    open: bool,
) -> Result<()> {
    let mut as_file = context.output;
    as_file.format = Some(format);
    let screen = Screen { width: output::width(), color: false, interface: Interface::Shell };
    let body = as_file.render(view, camp_name(context, format), screen)?;
    let bytes = match format {
        Format::Csv => [BYTE_ORDER_MARK, &body].concat(),
        _ if extension(path) == "pdf" => {
            progress::during("Making the PDF", || Browser::find()?.print(&body))?
        }
        _ => body,
    };
    write_whole(path, &bytes).map_err(|cause| cannot_write(path, &cause))?;
    if open && open::that_detached(path).is_err() {
        let warning = "No browser could be started. Open the file yourself.";
        context.output.warn([warning]);
    }
    Ok(())
}

pub fn show_or_save(
    context: &mut Context,
    ui: &Ui,
    view: &dyn View,
    to: &Destination,
) -> Result<()> {
    let format = format_for(context, to)?;
    let Some(path) = file_for(ui, context, to)? else {
        let camp = camp_name(context, format);
        return context.output.show_under(camp, view);
    };
    write_file(context, view, format, &path, to.open)?;
    let mut output = context.output;
    output.format.take_if(|format| *format != Format::Json);
    output.show(&view::wrote(&path))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_csv_that_is_open_elsewhere_says_so() {
        let busy = cannot_write(Path::new("week.CSV"), &io::ErrorKind::ResourceBusy.into());
        assert!(busy.message.contains("open in Excel"), "{busy:?}");
        let locked = cannot_write(Path::new("week.csv"), &io::ErrorKind::PermissionDenied.into());
        assert!(locked.message.contains("read-only"), "{locked:?}");
    }
}
