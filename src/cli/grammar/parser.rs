//! One grammar for the shell, the prompt, pipes and transcripts. Only clap reads flags.

use std::ffi::OsString;

use clap::error::{ContextKind, ErrorKind};
use clap::parser::ValueSource;
use clap::{ArgMatches, Args, FromArgMatches};

use super::{command_lists, guesses, help};
use crate::advice::Advice;
use crate::app::{NumberedLine, split_game};
use crate::cli::command::{Commands, Effect, Invocation, Spec, not_for_a_transcript};
use crate::cli::flags::{Common, Entry};
use crate::clock::{Day, Span, TypedTime};
use crate::error::{Error, Result};
use crate::input::tokens;
use crate::{limits, names, text};

/// The flags whose value may be several words with no quotes.
pub const TIME_FLAGS: [&str; 4] = ["--at", "--on", "--since", "--until"];

#[derive(Debug)]
pub enum Parsed {
    Command(Invocation),
    /// Only the flags that every command takes.
    Bare(Common),
    /// What `--help` or `--version` asked for.
    Help(String),
}

/// Building a parser takes longer than judging an entry, so each is built when first needed.
pub struct Grammar {
    commands: Commands,
    program: Option<clap::Command>,
    entry: Option<clap::Command>,
}

fn entry_parser() -> clap::Command {
    let parser = clap::Command::new("scorepad")
        .no_binary_name(true)
        .disable_help_flag(true)
        .args_override_self(true);
    Common::augment_args(Entry::augment_args(parser))
}

impl Grammar {
    pub fn new(commands: Commands) -> Grammar {
        Grammar { commands, program: None, entry: None }
    }

    /// Whether a line that starts with this word is a command, which a child's name then loses to.
    fn is_for_the_prompt(&self, word: &str) -> bool {
        word == "help"
            || self.commands.named(word).is_some_and(|spec| spec.effect != Effect::ShellOnly)
    }

    /// Parses the shell's arguments, without the program's name.
    pub fn arguments(
        &mut self,
        arguments: Vec<OsString>,
        width: impl FnOnce() -> usize,
    ) -> Result<Parsed> {
        let words = arguments.iter().map(|word| word.to_str().map(String::from));
        let Some(words) = words.collect::<Option<_>>().map(with_whole_times).map(with_lone_dashes)
        else {
            return self.command(arguments, width);
        };
        let commands = self.commands;
        let is_a_verb = |word: &String| commands.is_plain_verb(word);
        if words.iter().any(is_a_verb)
            && let Ok((entry, common)) = self.entry(&words)
            && entry.words.first().is_some_and(is_a_verb)
        {
            return Ok(recording(commands, entry, common));
        }
        self.command(words.into_iter().map(Into::into).collect(), width)
    }

    /// Parses a line's words: a command in any letter case, or a shorthand.
    pub fn line(&mut self, words: Vec<String>, width: impl FnOnce() -> usize) -> Result<Parsed> {
        let (speaker, mut words) =
            tokens::split_player_prefix(with_lone_dashes(with_whole_times(words)));
        for word in words.iter_mut().take_while(|word| *word != "--") {
            if word.starts_with("--") {
                lower_case_flag(word);
            } else if word == "->" {
                // An arrow between two names is no flag.
                *word = ">".to_owned();
            }
        }
        let first = words.first().map_or("", String::as_str).to_lowercase();
        let is_known = self.commands.is_plain_verb(&first) || self.commands.named(&first).is_some();
        if !self.is_for_the_prompt(&first) {
            match self.entry(&words) {
                Ok((mut entry, common))
                    if !entry.words.first().is_some_and(|word| self.is_for_the_prompt(word)) =>
                {
                    entry.flags.by = entry.flags.by.or(speaker);
                    entry.is_a_line = true;
                    return Ok(recording(self.commands, entry, common));
                }
                Err(fault) if !is_known && !first.starts_with('-') => {
                    let hint =
                        "An entry takes --at TIME and --by NAME, as in `roll 3 6 --at 14:05`.";
                    return Err(usage_error(&fault, hint));
                }
                _ => {}
            }
        }
        if speaker.is_some() && self.is_for_the_prompt(&first) {
            let error =
                format!("Only an entry can have a name before it, and `{first}` is not one.");
            return Err(Error::input(error).hint("Type it without the name."));
        }
        if !first.starts_with('-') {
            words[0] = first;
        }
        self.command(words.into_iter().map(Into::into).collect(), width)
    }

    /// A transcript's line, or `None` for a blank one or a comment.
    pub fn statement(&mut self, line: usize, typed: &str) -> Result<Option<NumberedLine>> {
        let words = tokens::split(&with_commas_for_tabs(typed));
        if words.is_empty() {
            return Ok(None);
        }
        let spelled = words.join(" ");
        match self.line(with_a_last_names_dot(words, typed), || 80)? {
            Parsed::Command(typed)
                if typed.common.db.is_none() && typed.common.session.is_none() =>
            {
                let meaning = typed.command.statement()?;
                Ok(Some(NumberedLine {
                    line,
                    words: spelled,
                    is_exact: typed.common.exact,
                    meaning,
                }))
            }
            _ => Err(not_for_a_transcript()),
        }
    }

    fn entry(&mut self, words: &[String]) -> clap::error::Result<(Entry, Common)> {
        if !words.iter().any(|word| word.starts_with('-')) {
            return Ok((Entry { words: words.to_vec(), ..Entry::default() }, Common::default()));
        }
        let parser = self.entry.get_or_insert_with(entry_parser);
        let matches = parser.try_get_matches_from_mut(words)?;
        let entry = Entry::from_arg_matches(&matches)?;
        Ok((entry, Common::from_arg_matches(&matches)?))
    }

    fn command(
        &mut self,
        arguments: Vec<OsString>,
        width: impl FnOnce() -> usize,
    ) -> Result<Parsed> {
        let commands = self.commands;
        let line = [&["scorepad".into()], &arguments[..]].concat();
        let program = self.program.get_or_insert_with(|| help::program(commands));
        let matches = program.try_get_matches_from_mut(&line);
        match matches.and_then(|matches| read(commands, &matches)) {
            Ok(parsed) => Ok(parsed),
            Err(_) if command_lists::asks_for_all(&arguments) => {
                Ok(Parsed::Help(command_lists::all(commands, width())))
            }
            // The help text is only put together when it is asked for.
            Err(shown) if !shown.use_stderr() => {
                let width = width();
                let documented = help::documented(commands, width).try_get_matches_from(line);
                let help = documented.err().unwrap_or(shown).render().to_string();
                Ok(Parsed::Help(help::fitted(&help, width)))
            }
            Err(fault) => {
                let error = usage_error(&fault, &help::usage_hint(commands, &arguments));
                match guessed(&fault, &arguments) {
                    Some(guess) => Err(error.hint(guess)),
                    None => Err(error),
                }
            }
        }
    }
}

fn recording(commands: Commands, entry: Entry, common: Common) -> Parsed {
    Parsed::Command(Invocation {
        effect: Effect::Records,
        command: (commands.entry)(entry),
        common,
    })
}

/// A hint for a word that clap has no place for. A near miss of a subcommand is left to clap.
fn guessed(fault: &clap::Error, arguments: &[OsString]) -> Option<Advice> {
    let subcommand = fault.get(ContextKind::InvalidSubcommand);
    let stray = subcommand.or(fault.get(ContextKind::InvalidArg))?.to_string();
    let words: Vec<_> = arguments.iter().map(|word| word.display().to_string()).collect();
    let is_stray = |word: &String| *word == stray && !word.starts_with('-');
    let place = words.iter().position(is_stray)?;
    let after_a_command = || {
        let is_a_slip = fault.get(ContextKind::SuggestedSubcommand).is_some()
            && stray.starts_with(char::is_lowercase);
        guesses::hint(&words[place.checked_sub(1).filter(|_| !is_a_slip)?..])
    };
    after_a_command()
        .or_else(|| guesses::hint(&words[place..]))
        .or_else(|| guesses::entry_meant(&words[place..]).filter(|_| subcommand.is_some()))
}

fn read(commands: Commands, matches: &ArgMatches) -> clap::error::Result<Parsed> {
    let common = Common::from_arg_matches(matches)?;
    let Some((name, mut matches)) = matches.subcommand() else {
        return Ok(Parsed::Bare(common));
    };
    let Some(mut spec) = commands.named(name) else {
        let mut entry = Entry::from_arg_matches(matches)?;
        entry.words.insert(0, name.to_owned());
        return Ok(recording(commands, entry, common));
    };
    if let Some((name, inner)) = matches.subcommand()
        && let Some(subcommand) = spec.subcommand(name)
    {
        refuse_flags_before(name, spec, matches)?;
        spec = subcommand;
        matches = inner;
    }
    Ok(Parsed::Command(Invocation { effect: spec.effect, command: (spec.read)(matches)?, common }))
}

/// The parent's own flags would otherwise be dropped in silence, as in `players --group G add Kim`.
fn refuse_flags_before(
    subcommand: &str,
    parent: &Spec,
    matches: &ArgMatches,
) -> clap::error::Result<()> {
    let declared = (parent.declare)(clap::Command::new(parent.name()));
    for flag in declared.get_arguments().filter(|flag| !flag.is_global_set()) {
        if matches.value_source(flag.get_id().as_str()) == Some(ValueSource::CommandLine) {
            let flag = flag.get_long().unwrap_or_default();
            let message = format!(
                "--{flag} cannot come before `{subcommand}`, which takes its own flags after it"
            );
            return Err(clap::Error::raw(ErrorKind::ArgumentConflict, message));
        }
    }
    Ok(())
}

/// The words of a line typed at the prompt.
pub fn words_of(line: &str) -> Result<Vec<String>> {
    limits::check_line(line.len())?;
    Ok(with_a_last_names_dot(tokens::split(&with_commas_for_tabs(line)), line))
}

/// A row that was copied from a spreadsheet has tabs between its names, as in `Ana⇥Mary Ann`.
fn with_commas_for_tabs(line: &str) -> String {
    let mut cells = line.split('\t');
    let mut rebuilt = cells.next().unwrap_or_default().to_owned();
    for cell in cells.filter(|cell| !cell.trim().is_empty()) {
        let next = tokens::split(cell).into_iter().next();
        let is_between_names = !rebuilt.contains('#')
            && ends_with_a_name(&tokens::split(&rebuilt))
            && next.is_some_and(|word| is_of_a_name(&word));
        if is_between_names {
            rebuilt = format!("{},", rebuilt.trim_end());
        }
        rebuilt = format!("{rebuilt}\t{cell}");
    }
    rebuilt
}

fn is_of_a_name(word: &str) -> bool {
    word.starts_with(char::is_alphabetic)
        && !word.eq_ignore_ascii_case("and")
        && !names::is_versus(word)
}

/// Whether these words open a game, and have got as far as a name and no further.
fn ends_with_a_name(words: &[String]) -> bool {
    let [verb, rest @ ..] = words else { return false };
    let last_name = split_game(rest).and_then(|(_, names)| names.last());
    ["new", "result", "sheet", "tables"].contains(&&*verb.to_lowercase())
        && !rest.iter().any(|word| word.starts_with('-'))
        && last_name.is_some_and(|name| is_of_a_name(name) && !name.ends_with(names::COMMAS))
}

/// A phone's closing full stop is dropped from a line, but after names it may be that of `Liam
/// Wa.`.
fn with_a_last_names_dot(mut words: Vec<String>, line: &str) -> Vec<String> {
    if let [verb, .., before, last] = &mut words[..]
        && ["new", "join", "result", "sheet", "stats", "tables"]
            .contains(&verb.to_lowercase().as_str())
        && !before.starts_with('-')
        && last.chars().all(char::is_alphabetic)
        && line.trim_end().ends_with(&format!("{last}."))
    {
        last.push('.');
    }
    words
}

/// In `Ben -, Cy 3` the dash stands for a score. clap would take it for a flag, with its comma.
fn with_lone_dashes(words: Vec<String>) -> Vec<String> {
    let mut split = Vec::new();
    for word in words {
        match word.strip_prefix("-,") {
            Some(rest) => split.extend(["-".to_owned(), format!(",{rest}")]),
            None => split.push(word),
        }
    }
    split
}

fn lower_case_flag(word: &mut str) {
    let end = word.find('=').unwrap_or(word.len());
    word[..end].make_ascii_lowercase();
}

/// Joins a day or a time that was typed without quotes: `--at yesterday 14:05`, `--on July 6`.
fn with_whole_times(mut words: Vec<String>) -> Vec<String> {
    let mut value = 1;
    while value + 1 < words.len() {
        if TIME_FLAGS.contains(&&*words[value - 1].to_lowercase()) {
            let reads = |last: &usize| {
                let typed = words[value..=*last].join(" ");
                let today = Day::today();
                TypedTime::parse(&typed, today).is_ok() || Span::parse(&typed, today).is_ok()
            };
            let ends = value + 1..words.len().min(value + 5);
            let last = ends.rev().find(reads).unwrap_or(value);
            let whole = words.drain(value..=last).collect::<Vec<_>>().join(" ");
            words.insert(value, whole);
        }
        value += 1;
    }
    words
}

/// Reshapes clap's report as one of our errors.
fn usage_error(fault: &clap::Error, usage_hint: &str) -> Error {
    let report = fault.render().to_string();
    let mut paragraphs = report.split("\n\n").map(text::single_spaced);
    let message = paragraphs.next().unwrap_or_default();
    let message = message.trim_start_matches("error: ").trim_end_matches('.');
    let message = text::shorten(message, 300);
    let tips = paragraphs
        .filter(|paragraph| paragraph.starts_with("tip: ") && !paragraph.contains("'-- "))
        .map(|tip| format!("{}. ", text::capitalized(&tip[5..])));

    Error::input(format!("{}.", text::capitalized(&message)))
        .typing_hint(tips.collect::<String>() + usage_hint)
}
