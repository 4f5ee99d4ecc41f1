//! A command that we print. It is built from words, and quoted for where it will be typed.

use std::cell::Cell;
use std::ffi::OsString;
use std::fmt::{self, Display};
use std::path::Path;

use crate::ids::{OlympicsId, SessionId};
use crate::text;

/// What will read a command.
#[derive(Clone, Copy, PartialEq)]
pub enum Reader {
    /// scorepad's own prompt, or a transcript.
    Prompt,
    Posix,
    PowerShell,
}

thread_local! {
    /// Advice is worded in every layer, and only `cli` knows where it will be read.
    static IS_AT_PROMPT: Cell<bool> = const { Cell::new(false) };
    static SESSION: Cell<Option<NamedSession>> = const { Cell::new(None) };
    static OLYMPICS: Cell<Option<OlympicsId>> = const { Cell::new(None) };
}

/// Says where the commands that are printed from now on will be typed.
pub fn set_at_prompt(is_at_prompt: bool) {
    IS_AT_PROMPT.set(is_at_prompt);
}

/// A session that a command would not act on without being told to.
#[derive(Clone, Copy)]
pub struct NamedSession {
    pub id: SessionId,
    /// Whether a command acts on a session.
    pub concerns: fn(&str) -> bool,
}

/// From now on, each printed command that acts on a session names this one.
pub fn set_session(session: Option<NamedSession>) {
    SESSION.set(session);
}

/// The same, for an Olympics that is not the newest.
pub fn set_olympics(olympics: Option<OlympicsId>) {
    OLYMPICS.set(olympics);
}

pub fn names_a_session() -> bool {
    SESSION.get().is_some()
}

/// Adds the flag that keeps a command from acting on another game.
fn completed(command: &str) -> String {
    let is_an_olympics_own = command.split(' ').next() == Some("olympics")
        && !matches!(command.split(' ').nth(1), Some("new" | "list"));
    match (SESSION.get(), OLYMPICS.get()) {
        (Some(NamedSession { id, concerns }), _)
            if concerns(command) && !command.contains(" --session") =>
        {
            format!("{command} --session {id}")
        }
        (_, Some(id)) if is_an_olympics_own && !command.contains(" --olympics") => {
            format!("{command} --olympics {id}")
        }
        _ => command.to_owned(),
    }
}

/// Does the same for each command in backquotes. One with a quoted word came from a [`CommandLine`].
pub fn complete_advice(advice: &str) -> String {
    let parts = advice.split('`').enumerate().map(|(place, part)| {
        if place % 2 == 1 && !part.contains(['"', '\'']) {
            completed(part)
        } else {
            part.to_owned()
        }
    });
    text::joined(parts, "`")
}

/// One word, to be typed where the last command was.
pub fn quoted(word: &str) -> String {
    Reader::here().quote(word)
}

impl Reader {
    /// PowerShell sets the variable for what it starts, on any system.
    fn shell() -> Reader {
        if cfg!(windows) || std::env::var_os("PSModulePath").is_some() {
            return Reader::PowerShell;
        }
        Reader::Posix
    }

    fn here() -> Reader {
        if IS_AT_PROMPT.get() { Reader::Prompt } else { Reader::shell() }
    }

    /// One word. Where there is a spelling that every reader takes, it is that one.
    pub fn quote(self, word: &str) -> String {
        let is_plain = |letter: char| {
            (letter.is_alphanumeric() && text::straighten(letter) == letter)
                || "-_./:=".contains(letter)
                || (letter == '\\' && self != Reader::Posix)
        };
        let is_quote = |quote: char| move |letter: char| text::straighten(letter) == quote;
        if let Some(name) = word.strip_suffix(',') {
            // PowerShell 5.1 drops it, and every name is a word of its own all the same.
            return format!("{},", self.quote(name));
        }
        // The prompt drops a last full stop, and zsh takes `=Al` for a program.
        if word.chars().all(is_plain)
            && !word.ends_with('.')
            && !word.starts_with('=')
            && !word.is_empty()
        {
            return word.to_owned();
        }
        if !word.contains(['$', '`', '\\', '!']) && !word.contains(is_quote('"')) {
            return format!("\"{word}\"");
        }
        match self {
            Reader::Prompt => format!("\"{}\"", word.replace('"', "\"\"")),
            // fish reads a backslash inside single quotes too.
            Reader::Posix => format!("'{}'", word.replace('\'', r#"'"'"'"#).replace('\\', r"'\\'")),
            Reader::PowerShell => {
                let doubled =
                    |letter| vec![letter; 1 + usize::from("'‘’‚‛".contains(letter))];
                format!("'{}'", word.chars().flat_map(doubled).collect::<String>())
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct CommandLine {
    words: Vec<OsString>,
    is_for_the_shell: bool,
}

impl CommandLine {
    /// The command's own words, such as `players add`.
    pub fn new(command: &str) -> CommandLine {
        CommandLine { words: command.split(' ').map(Into::into).collect(), is_for_the_shell: false }
    }

    /// The same after `scorepad`, for paper or for a command that the prompt does not take.
    pub fn in_shell(mut self) -> CommandLine {
        self.is_for_the_shell = true;
        self
    }

    pub fn name(&self) -> String {
        self.words[0].to_string_lossy().into_owned()
    }

    fn quoted_words(&self) -> Vec<String> {
        let reader = if self.is_for_the_shell { Reader::shell() } else { Reader::here() };
        let program = self.is_for_the_shell.then(|| "scorepad".to_owned());
        let words = self.words.iter().map(|word| reader.quote(&word.to_string_lossy()));
        program.into_iter().chain(words).collect()
    }

    /// Lines that the shell reads as one command. `None` if a word is too long for a line.
    pub fn in_lines(&self, width: usize) -> Option<String> {
        let words = self.quoted_words();
        let room = width - " \\ ".len();
        let goes_on = if Reader::shell() == Reader::Posix { " \\\n" } else { " `\n" };
        let all_fit = words.iter().all(|word| text::width(word) <= room);
        all_fit.then(|| {
            text::flow(words.iter().map(|word| text::printable(word)), " ", room).join(goes_on)
        })
    }

    pub fn into_words(self) -> Vec<OsString> {
        self.words
    }

    pub fn word(self, word: impl Display) -> CommandLine {
        self.words([word])
    }

    pub fn words(mut self, words: impl IntoIterator<Item = impl Display>) -> CommandLine {
        let words = words.into_iter().map(|word| word.to_string().into());
        self.words.extend(words);
        self
    }

    pub fn path(mut self, path: &Path) -> CommandLine {
        self.words.push(path.into());
        self
    }

    /// The flag before each value, and so nothing for `None`.
    pub fn flag(self, flag: &str, values: impl IntoIterator<Item = impl Display>) -> CommandLine {
        let values = values.into_iter();
        values.fold(self, |line, value| line.word(flag).word(value))
    }

    pub fn switch(self, flag: &str, is_on: bool) -> CommandLine {
        self.words(is_on.then_some(flag))
    }

    /// `Mia and Noah 5, Wyatt and Yara 3`, as `result` takes it.
    pub fn scores<'a>(
        mut self,
        sides: impl IntoIterator<Item = (&'a Vec<String>, Option<impl Display>)>,
    ) -> CommandLine {
        for (place, (names, score)) in sides.into_iter().enumerate() {
            if let Some(before) = self.words.last_mut().filter(|_| place > 0) {
                before.push(",");
            }
            self = self.word(&names[0]).flag("and", &names[1..]).words(score);
        }
        self
    }

    /// Commas keep Mary and Ann from being read as Mary Ann.
    pub fn names(self, names: &[String]) -> CommandLine {
        let Some((last, others)) = names.split_last() else {
            return self;
        };
        self.words(others.iter().map(|name| format!("{name},"))).word(last)
    }
}

impl Display for CommandLine {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&completed(&self.quoted_words().join(" ")))
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_shell_reads_the_shown_line_as_the_words_that_were_run() {
        let names =
            ["Ana", "Mary Ann", "D'Arcy", "$HOME `id` \"x\" it's", "李明", "*"].map(String::from);
        let line =
            CommandLine::new("players add").names(&names).flag("--group", ["Cabin #4"]).in_shell();
        let script = format!("scorepad() {{ printf '%s\\n' \"$@\"; }}; {line}");
        let read = std::process::Command::new("sh").args(["-c", &script]).output().unwrap();
        let read = String::from_utf8(read.stdout).unwrap();
        assert_eq!(read.lines().map(OsString::from).collect::<Vec<_>>(), line.words);
    }
}
