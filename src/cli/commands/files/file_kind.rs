//! Telling a store, a transcript and a roster apart, to name the right command for a file.

use std::fs::File;
use std::io::{Read, Seek};
use std::path::Path;

use crate::advice::Advice;
use crate::cli::flags;
use crate::command_line::CommandLine;
use crate::error::{Cause, Error, Kind};
use crate::input::{Decoded, roster, tokens};
use crate::{games, limits, store};

/// How much is looked through for a line that opens a game.
const BYTES_TRIED: u64 = 1 << 16;

#[derive(Clone, Copy, PartialEq)]
pub enum FileKind {
    Store,
    Transcript,
    Roster,
}

impl FileKind {
    fn of(mut file: &File, wanted: FileKind) -> Option<FileKind> {
        let mut start = Vec::new();
        file.rewind().ok()?;
        file.take(BYTES_TRIED).read_to_end(&mut start).ok()?;
        if start.starts_with(store::SQLITE_MARK) {
            return Some(FileKind::Store);
        }
        let opens_a_game = |line: &str| match &tokens::split(line)[..] {
            [verb, game, rest @ ..] if ["new", "result"].contains(&&*verb.to_lowercase()) => {
                // A transcript is given the benefit of the doubt, since its game may be misspelled.
                wanted == FileKind::Transcript || flags::game_and_names(game, rest).is_ok()
            }
            _ => false,
        };
        let text = Decoded::read(&start[..], None);
        let mut lines = text.iter().flat_map(Decoded::lines).map_while(Result::ok);
        if lines.any(|(_, line)| opens_a_game(&line)) {
            return Some(FileKind::Transcript);
        }
        if wanted == FileKind::Roster || file.metadata().ok()?.len() > limits::XLS_BYTES {
            return None;
        }
        file.rewind().ok()?;
        // A transcript with no `new` line has entries, which no child is called.
        let is_an_entry = |name: &str| name.split(' ').next().is_some_and(games::is_verb);
        let is_a_list = match roster::read(file, &roster::Options::default()) {
            Ok(list) => !list.children.iter().any(|child| is_an_entry(child.name.as_str())),
            Err(error) => error.is(Cause::UnclearList),
        };
        if is_a_list { Some(FileKind::Roster) } else { None }
    }

    /// If a file could not be read because it is plainly of another kind, says that instead.
    pub fn explain(self, error: Error, file: &File, path: &Path) -> Error {
        if error.kind != Kind::Input {
            return error;
        }
        self.refuse_other(file, path).unwrap_or(error)
    }

    /// An error that names the right command, if the file is plainly not of this kind.
    pub fn refuse_other(self, file: &File, path: &Path) -> Option<Error> {
        let (what, command) = match FileKind::of(file, self).filter(|found| *found != self)? {
            FileKind::Store => ("a scorepad file or another database", "merge"),
            FileKind::Transcript => ("games that were written down", "import"),
            FileKind::Roster => ("a list of campers", "players import"),
        };
        // A pipe cannot be read again.
        let path_to_type =
            if path.is_file() || path == Path::new("-") { path } else { Path::new("FILE") };
        let command = CommandLine::new(command).path(path_to_type).in_shell();
        let error = Error::input(format!("{} looks like {what}.", path.display()));
        Some(error.hint(Advice::step(command, "")))
    }
}
