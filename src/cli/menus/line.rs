//! The command line that a menu's answers add up to.

use std::ffi::OsString;
use std::fmt::{self, Display};
use std::path::Path;

use super::step::{Step, Stop};
use crate::app::Target;
use crate::cli::command::{Context, Menus};
use crate::cli::grammar::parser::{Grammar, Parsed};
use crate::cli::terminal::output;
use crate::text;

#[derive(Clone, Debug)]
pub struct Line(Vec<OsString>);

impl Line {
    /// The command's own words, such as `players add`.
    pub fn new(command: &str) -> Line {
        Line(command.split(' ').map(Into::into).collect())
    }

    pub fn command(&self) -> String {
        text::joined(self.0.first().map(|word| word.to_string_lossy()), "")
    }

    pub fn word(self, word: impl Display) -> Line {
        self.words([word])
    }

    pub fn words(mut self, words: impl IntoIterator<Item = impl Display>) -> Line {
        self.0
            .extend(words.into_iter().map(|word| word.to_string().into()));
        self
    }

    pub fn path(mut self, path: &Path) -> Line {
        self.0.push(path.into());
        self
    }

    /// The flag before each value, and so nothing for `None`.
    pub fn flag(self, flag: &str, values: impl IntoIterator<Item = impl Display>) -> Line {
        values
            .into_iter()
            .fold(self, |line, value| line.word(flag).word(value))
    }

    pub fn switch(self, flag: &str, is_on: bool) -> Line {
        self.words(is_on.then_some(flag))
    }

    /// Commas keep Mary and Ann from being read as Mary Ann.
    pub fn names(self, names: &[String]) -> Line {
        let comma = |place: usize| if place + 1 < names.len() { "," } else { "" };
        self.words(
            names
                .iter()
                .enumerate()
                .map(|(place, name)| format!("{name}{}", comma(place))),
        )
    }
}

/// A word as this computer's shells take it.
fn for_the_shell(word: &str) -> String {
    let is_plain = |letter: char| {
        letter.is_alphanumeric() || "-_./:=".contains(letter) || (cfg!(windows) && letter == '\\')
    };
    if let Some(name) = word.strip_suffix(',') {
        format!("{},", for_the_shell(name))
    } else if !word.is_empty() && word.chars().all(is_plain) {
        word.to_owned()
    } else if cfg!(windows) {
        format!("\"{}\"", word.replace('"', "\"\""))
    } else if word.contains(['"', '$', '`', '\\', '!']) {
        format!("'{}'", word.replace('\'', r"'\''"))
    } else {
        format!("\"{word}\"")
    }
}

impl Display for Line {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let words = self
            .0
            .iter()
            .map(|word| for_the_shell(&word.to_string_lossy()));
        write!(out, "scorepad {}", text::joined(words, " "))
    }
}

/// Runs a command, and then shows it.
pub fn run_command(context: &mut Context, line: Line) -> Step {
    run_quietly(context, line.clone())?;
    show(&line);
    Ok(())
}

/// Shows a `play` command first, since it lasts until the counselor leaves its prompt.
pub fn play(context: &mut Context, line: Line) -> Step {
    show(&line);
    let played = run_quietly(context, line);
    context.output.at_prompt = false;
    let is_called_for = std::mem::replace(&mut context.menus, Menus::Waiting) == Menus::CalledFor;
    played?;
    if is_called_for {
        Ok(())
    } else {
        Err(Stop::Quit)
    }
}

pub fn run_quietly(context: &mut Context, line: Line) -> Step {
    if let Parsed::Command(typed) =
        Grammar::new(context.commands).arguments(line.0, output::width)?
    {
        let session = typed.common.session;
        let target = session.map_or_else(Target::default, Target::session);
        context.run(typed.effect, typed.command, target)?;
    }
    Ok(())
}

/// It is never wrapped, so that it can be copied.
fn show(line: &Line) {
    output::print(format!(
        "The command for this: {}\n\n",
        text::printable(&line.to_string())
    ));
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_shell_reads_the_shown_line_as_the_words_that_were_run() {
        let names = [
            "Ana",
            "Mary Ann",
            "D'Arcy",
            "$HOME `id` \"x\" it's",
            "李明",
            "*",
        ]
        .map(String::from);
        let line = Line::new("players add")
            .names(&names)
            .flag("--group", ["Cabin #4"]);
        let script = format!("scorepad() {{ printf '%s\\n' \"$@\"; }}; {line}");
        let read = std::process::Command::new("sh")
            .args(["-c", &script])
            .output()
            .unwrap();
        let read = String::from_utf8(read.stdout).unwrap();
        assert_eq!(read.lines().map(OsString::from).collect::<Vec<_>>(), line.0);
    }
}
