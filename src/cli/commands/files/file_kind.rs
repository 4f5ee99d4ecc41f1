//! Telling a store, a transcript and a roster apart, to name the right command for a file.

use std::fs::File;
use std::io::{Read, Seek};
use std::path::Path;

use crate::command_line::CommandLine;
use crate::error::{Cause, Error};
use crate::input::{Decoded, roster, tokens};
use crate::{games, limits};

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
        file.take(16).read_to_end(&mut start).ok()?;
        if start == b"SQLite format 3\0" {
            return Some(FileKind::Store);
        }
        let is_a_game = |name: &str| games::named(name).is_ok();
        let opens_a_game = |line: &str| match &tokens::split(line)[..] {
            [verb, game, rest @ ..]
                if ["new", "result"].contains(&verb.to_lowercase().as_str()) =>
            {
                // A transcript is given the benefit of the doubt, since its game may be misspelt.
                wanted == FileKind::Transcript
                    || is_a_game(game)
                    || rest
                        .first()
                        .is_some_and(|word| is_a_game(&format!("{game} {word}")))
            }
            _ => false,
        };
        file.rewind().ok()?;
        start.clear();
        file.take(BYTES_TRIED).read_to_end(&mut start).ok()?;
        let text = Decoded::read(&start[..], None);
        let mut lines = text.iter().flat_map(Decoded::lines).map_while(Result::ok);
        if lines.any(|(_, line)| opens_a_game(&line)) {
            return Some(FileKind::Transcript);
        }
        if wanted == FileKind::Roster || file.metadata().ok()?.len() > limits::XLS_BYTES {
            return None;
        }
        file.rewind().ok()?;
        match roster::read(file, &roster::Options::default()) {
            Ok(roster) => {
                // A transcript with no `new` line has entries, which no child is called.
                let is_an_entry = |child: &roster::ListedCamper| {
                    child
                        .name
                        .as_str()
                        .split(' ')
                        .next()
                        .is_some_and(games::is_verb)
                };
                (!roster.children.iter().any(is_an_entry)).then_some(FileKind::Roster)
            }
            Err(error) => error.is(Cause::UnclearList).then_some(FileKind::Roster),
        }
    }

    /// An error that names the right command, if the file is plainly not of this kind.
    pub fn refuse_other(self, file: &File, path: &Path) -> Option<Error> {
        let (what, command) = match FileKind::of(file, self).filter(|found| *found != self)? {
            FileKind::Store => ("a scorepad file or another database", "merge"),
            FileKind::Transcript => ("games that were written down", "import"),
            FileKind::Roster => ("a list of campers", "players import"),
        };
        let command = CommandLine::new(command).path(path).in_shell();
        let error = Error::input(format!("{} looks like {what}.", path.display()));
        Some(error.hint(format!("Type `{command}`.")))
    }
}
