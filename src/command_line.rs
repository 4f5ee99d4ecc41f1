//! A command that we print. It is built from words, and quoted for where it will be typed.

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
    /// Also Command Prompt, which cannot be told apart from it. That has no single quotes, so they
    /// are a last resort.
    PowerShell,
}

impl Reader {
    /// PowerShell sets the variable for what it starts, on any system.
    pub fn shell() -> Reader {
        if cfg!(windows) || std::env::var_os("PSModulePath").is_some() {
            return Reader::PowerShell;
        }
        Reader::Posix
    }

    /// One word. Where there is a spelling that every reader takes, it is that one.
    pub fn quote(self, word: &str) -> String {
        if let Some(name) = word.strip_suffix(',') {
            // PowerShell 5.1 drops it, and every name is a word of its own all the same.
            return format!("{},", self.quote(name));
        }
        if self.takes_unquoted(word) {
            return word.to_owned();
        }
        if self.takes_in_double_quotes(word) {
            return format!("\"{word}\"");
        }
        match self {
            Reader::Prompt => format!("\"{}\"", word.replace('"', "\"\"")),
            // fish reads a backslash inside single quotes too.
            Reader::Posix => format!("'{}'", word.replace('\'', r#"'"'"'"#).replace('\\', r"'\\'")),
            Reader::PowerShell => {
                let mut escaped = String::new();
                for letter in word.chars() {
                    escaped.push(letter);
                    // PowerShell takes a curly quote for a straight one. Each is escaped by
                    // doubling.
                    if "'‘’‚‛".contains(letter) {
                        escaped.push(letter);
                    }
                }
                format!("'{escaped}'")
            }
        }
    }

    /// Whether the word stays as it is between double quotes.
    fn takes_in_double_quotes(self, word: &str) -> bool {
        let is_a_double_quote = |letter: char| text::straighten(letter) == '"';
        if word.contains(['$', '`']) || word.contains(is_a_double_quote) {
            return false;
        }
        match self {
            // Windows takes a backslash for an escape only when a quote follows it.
            Reader::PowerShell => !word.ends_with('\\'),
            Reader::Posix | Reader::Prompt => !word.contains(['\\', '!']),
        }
    }

    fn takes_unquoted(self, word: &str) -> bool {
        let is_plain = |letter: char| {
            (letter.is_alphanumeric() && text::straighten(letter) == letter)
                || "-_./:=".contains(letter)
                || (letter == '\\' && self != Reader::Posix)
        };
        // The prompt drops a last full stop, and zsh takes `=Al` for a program.
        !word.is_empty()
            && word.chars().all(is_plain)
            && !word.ends_with('.')
            && !word.starts_with('=')
    }
}

/// `Display` writes it for the shell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CommandLine {
    /// The words that it starts with, such as `players add`. They are printed as they are.
    start: String,
    arguments: Vec<OsString>,
    is_for_the_shell: bool,
    /// A quicker way to type the whole line, such as `36` for `roll 3 6`.
    shorthand: Option<String>,
}

impl CommandLine {
    /// Only for our own words. Anything that a user typed goes through [`CommandLine::word`].
    pub fn new(start: impl Into<String>) -> CommandLine {
        CommandLine {
            start: start.into(),
            arguments: Vec::new(),
            is_for_the_shell: false,
            shorthand: None,
        }
    }

    pub fn with_shorthand(self, shorthand: String) -> CommandLine {
        CommandLine { shorthand: Some(shorthand), ..self }
    }

    /// The same after `scorepad`, for paper or for a command that the prompt does not take.
    pub fn in_shell(mut self) -> CommandLine {
        self.is_for_the_shell = true;
        self
    }

    pub fn is_for_the_shell(&self) -> bool {
        self.is_for_the_shell
    }

    /// The first word.
    pub fn name(&self) -> &str {
        self.start.split(' ').next().unwrap_or_default()
    }

    /// Every word, without quotes.
    pub fn all_words(&self) -> Vec<OsString> {
        let start = self.start.split(' ').map(OsString::from);
        start.chain(self.arguments.iter().cloned()).collect()
    }

    pub fn has_word(&self, word: &str) -> bool {
        self.all_words().iter().any(|own| own == word)
    }

    /// Adds `--session`, unless the command names a session already.
    pub fn name_the_session(&mut self, id: SessionId) {
        if !self.has_word("--session") {
            // A shorthand takes no flag.
            self.shorthand = None;
            self.arguments.extend(["--session".into(), id.to_string().into()]);
        }
    }

    /// Adds `--olympics` to a command that acts on one Olympics. `None` is the newest, which needs
    /// no flag.
    pub fn name_the_olympics(&mut self, which: Option<OlympicsId>) {
        let mut start = self.start.split(' ');
        let acts_on_one =
            start.next() == Some("olympics") && !matches!(start.next(), Some("new" | "list"));
        if let Some(id) = which
            && acts_on_one
            && !self.has_word("--olympics")
        {
            self.arguments.extend(["--olympics".into(), id.to_string().into()]);
        }
    }

    pub fn written_for(&self, reader: Reader) -> String {
        match &self.shorthand {
            Some(shorthand) => shorthand.clone(),
            None => self.quoted_words(reader).join(" "),
        }
    }

    fn quoted_words(&self, mut reader: Reader) -> Vec<String> {
        let mut words = Vec::new();
        if self.is_for_the_shell {
            reader = Reader::shell();
            words.push("scorepad".to_owned());
        }
        words.extend(self.start.split(' ').map(String::from));
        words.extend(self.arguments.iter().map(|word| reader.quote(&word.to_string_lossy())));
        words
    }

    pub fn word(self, word: impl Display) -> CommandLine {
        self.words([word])
    }

    pub fn words(mut self, words: impl IntoIterator<Item = impl Display>) -> CommandLine {
        let words = words.into_iter().map(|word| word.to_string().into());
        self.arguments.extend(words);
        self
    }

    pub fn path(mut self, path: &Path) -> CommandLine {
        // A name that starts with a dash would be read as a flag.
        let looks_like_a_flag = path.to_string_lossy().starts_with('-') && path != Path::new("-");
        let path = if looks_like_a_flag { Path::new(".").join(path) } else { path.to_owned() };
        self.arguments.push(path.into());
        self
    }

    /// The flag before each value, and so nothing for `None`.
    pub fn flag(self, flag: &str, values: impl IntoIterator<Item = impl Display>) -> CommandLine {
        let values = values.into_iter();
        values.fold(self, |line, value| line.word(flag).word(value))
    }

    pub fn switch(self, flag: &str, is_on: bool) -> CommandLine {
        if is_on { self.word(flag) } else { self }
    }

    /// `Mia and Noah 5, Wyatt and Yara 3`, as `result` takes it.
    pub fn scores<'a>(
        mut self,
        sides: impl IntoIterator<Item = (&'a Vec<String>, Option<impl Display>)>,
    ) -> CommandLine {
        for (place, (names, score)) in sides.into_iter().enumerate() {
            if place > 0
                && let Some(before) = self.arguments.last_mut()
            {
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

impl From<&str> for CommandLine {
    fn from(start: &str) -> CommandLine {
        CommandLine::new(start)
    }
}

impl From<String> for CommandLine {
    fn from(start: String) -> CommandLine {
        CommandLine::new(start)
    }
}

impl Display for CommandLine {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.written_for(Reader::shell()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_gets_double_quotes_wherever_both_of_its_shells_take_them() {
        for (word, quoted) in [
            (r"E:\camp.db", r"E:\camp.db"),
            (r"C:\Users\Mary Ann\camp.db", r#""C:\Users\Mary Ann\camp.db""#),
            (r"\\office\Camp (2026)!\camp.db", r#""\\office\Camp (2026)!\camp.db""#),
            ("O'Neil", r#""O'Neil""#),
            (r"C:\Ke$ha\camp.db", r"'C:\Ke$ha\camp.db'"),
            ("a`b", "'a`b'"),
            (r"Mary Ann\", r"'Mary Ann\'"),
        ] {
            assert_eq!(Reader::PowerShell.quote(word), quoted);
        }
    }

    #[test]
    fn a_path_is_never_printed_as_a_flag() {
        let words = CommandLine::new("merge").path(Path::new("-x.db")).all_words();
        assert_eq!(Path::new(&words[1]), Path::new("./-x.db"));
    }

    #[test]
    #[cfg(windows)]
    fn command_prompt_finds_a_file_by_its_printed_path() {
        use std::os::windows::process::CommandExt;

        let folder = tempfile::Builder::new().prefix("Mary Ann's camp (1)! ").tempdir().unwrap();
        let file = folder.path().join("week 1.txt");
        std::fs::write(&file, "Otters").unwrap();
        let line = format!("/d /c {}", CommandLine::new("type").path(&file));
        let typed = std::process::Command::new("cmd").raw_arg(line).output().unwrap();
        assert_eq!(typed.stdout, b"Otters");
    }

    #[test]
    #[cfg(unix)]
    fn a_shell_reads_the_shown_line_as_the_words_that_were_run() {
        let names =
            ["Ana", "Mary Ann", "D'Arcy", "$HOME `id` \"x\" it's", "李明", "*"].map(String::from);
        let line =
            CommandLine::new("players add").names(&names).flag("--group", ["Cabin #4"]).in_shell();
        let script = format!("scorepad() {{ printf '%s\\n' \"$@\"; }}; {line}");
        let read = std::process::Command::new("sh").args(["-c", &script]).output().unwrap();
        let read = String::from_utf8(read.stdout).unwrap();
        assert_eq!(read.lines().map(OsString::from).collect::<Vec<_>>(), line.all_words());
    }
}
