//! What every command declares about itself, and the context that it runs in.

use std::fmt::Debug;
use std::io::{self, IsTerminal};

use clap::{ArgMatches, Args};

use super::flags::Entry;
use super::terminal::keyboard::Keyboard;
use super::terminal::output::Output;
use crate::app::{App, Target, TranscriptLine};
use crate::cli::flags::Common;
use crate::cli::pages::temp_folder;
use crate::command_line::{self, NamedSession};
use crate::error::{Error, Result};
use crate::question;
use crate::question::{REPLIES, Replies};

/// Everything that a command works with.
pub struct Context {
    pub app: App,
    pub commands: Commands,
    pub output: Output,
    pub keyboard: Keyboard,
    /// Whether a person is there to answer a question.
    pub is_interactive: bool,
    /// Whether the commands are coming from standard input.
    pub is_reading_a_pipe: bool,
    /// At the prompt, why the latest line that would have changed the game was not taken.
    pub last_refusal: Option<Error>,
    pub menus: Menus,
    /// Whether a child who was picked in the menus can only be named with `--exact`.
    pub needs_exact: bool,
    /// Whether the menus have asked about the newcomers in the next command.
    pub has_confirmed_names: bool,
}

/// Whether the menus are behind what is running now.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Menus {
    #[default]
    Unused,
    Waiting,
    /// The prompt was left with `menu`, not with `q`.
    CalledFor,
}

fn acts_on_a_session(command: &str) -> bool {
    match command.split(' ').next().unwrap_or_default() {
        "undo" | "redo" | "fix" | "reseat" | "redate" | "note" | "rematch" | "why" | "odds" => true,
        // These can name a session in another way.
        name @ ("log" | "summary" | "status") => command == name,
        name => crate::games::is_verb(name),
    }
}

impl Context {
    pub fn run(&mut self, typed: &Invocation, target: Target) -> Result<()> {
        if typed.effect != Effect::Looks {
            self.output.require_text_or_json()?;
        }
        // In the menus, the game has been chosen already.
        let is_named = target.pinned && self.output.reword.is_none();
        command_line::set_session(
            target
                .id
                .filter(|_| is_named)
                .map(|id| NamedSession { id, concerns: acts_on_a_session }),
        );
        let has_confirmed_names = std::mem::take(&mut self.has_confirmed_names);
        let done = self.answering(|context| {
            REPLIES.with_borrow_mut(|replies| {
                replies.yes_to_all = typed.common.yes;
                replies.has_confirmed_names = has_confirmed_names;
            });
            question::assume_whole_names(typed.common.exact);
            typed.command.run(context, target)
        });
        command_line::set_session(None);
        command_line::set_olympics(None);
        if matches!(self.app.last_session(), Some((_, it)) if !it.game.table().is_open()) {
            self.app.store.keep_latest_copy_if_old();
        }
        self.pass_on_warnings();
        done
    }

    /// Does a job, and does it again after each question that stops it.
    pub fn answering<T>(&mut self, mut job: impl FnMut(&mut Context) -> Result<T>) -> Result<T> {
        let outer = REPLIES
            .replace(Replies { is_someone_there: self.is_interactive, ..Replies::default() });
        let mut go_on = || loop {
            let question = match job(self) {
                Err(Error { question: Some(question), .. }) => *question,
                done => return done,
            };
            let text = &question.text;
            let at_prompt = self.output.at_prompt;
            let (said, asked) = text.rsplit_once('\n').unwrap_or(("", text));
            said.lines().for_each(|line| self.output.say(line));
            let reply = match &question.options[..] {
                [] => self.keyboard.ask(asked, question.by_default, at_prompt)?,
                options => self.keyboard.choose(asked, options)?,
            };
            REPLIES.with_borrow_mut(|replies| replies.given.push((question, reply)));
        };
        let done = go_on();
        REPLIES.set(outer);
        done
    }

    /// Prints what the store has had to warn of since the last time.
    pub fn pass_on_warnings(&mut self) {
        self.output.warn(self.app.store.take_warnings());
    }

    /// After a removal, leaves the name in no file that is ours. Gives those that would not go.
    pub fn erase_old_files(&mut self) -> Vec<std::path::PathBuf> {
        temp_folder::clear_every_page();
        self.app.store.replace_every_copy()
    }

    /// Whether a question that can go unasked should be put.
    pub fn asks(&self) -> bool {
        self.is_interactive && !question::is_yes_assumed() && !self.output.is_json()
    }

    /// dialoguer draws on standard error, and checks only that.
    pub fn has_menus(&self) -> bool {
        self.is_interactive && io::stderr().is_terminal() && !self.output.is_json()
    }
}

/// A command's parsed arguments.
pub trait Run: Debug {
    fn run(&self, context: &mut Context, target: Target) -> Result<()>;

    /// What the command means as a line of a transcript.
    fn statement(self: Box<Self>) -> Result<TranscriptLine> {
        Err(not_for_a_transcript())
    }
}

#[derive(Debug)]
pub struct Invocation {
    pub effect: Effect,
    pub command: Box<dyn Run>,
    pub common: Common,
}

pub fn not_for_a_transcript() -> Error {
    Error::input("A transcript takes only `new`, entries and `note`, and `result`.")
        .hint("Mend or delete the line.")
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    /// It only reads, and so can print in any format that its result has.
    Looks,
    /// It adds to a session's log.
    Records,
    /// It changes the file but no log, and may make a session the current one.
    SwitchesTables,
    /// Anything else. The prompt does not take it, so there its name may be a child's.
    ShellOnly,
}

#[derive(Debug)]
pub struct Spec {
    /// The name, and then what the overview shows after it.
    pub usage: &'static str,
    pub effect: Effect,
    /// Without the program's name.
    pub examples: &'static [&'static str],
    pub subcommands: &'static [Spec],
    /// Adds the arguments and their help.
    pub declare: fn(clap::Command) -> clap::Command,
    pub read: fn(&ArgMatches) -> clap::error::Result<Box<dyn Run>>,
}

impl Spec {
    pub const fn of<C: Args + Run + 'static>(
        usage: &'static str,
        effect: Effect,
        examples: &'static [&'static str],
    ) -> Spec {
        Spec {
            usage,
            effect,
            examples,
            subcommands: &[],
            declare: C::augment_args,
            read: |matches| Ok(Box::new(C::from_arg_matches(matches)?)),
        }
    }

    pub fn name(&self) -> &'static str {
        self.usage.split(' ').next().unwrap_or_default()
    }

    pub fn subcommand(&self, name: &str) -> Option<&'static Spec> {
        self.subcommands.iter().find(|spec| spec.name() == name)
    }
}

/// A heading of the overview, with its commands.
pub type Group = (&'static str, &'static [Spec]);

/// The table of commands. It is handed to the grammar as a value, since some commands use the grammar.
#[derive(Clone, Copy)]
pub struct Commands {
    /// The overview lists these, then the games' entries, then the rest.
    pub before_entries: &'static [Group],
    pub after_entries: &'static [Group],
    pub entry: fn(Entry) -> Box<dyn Run>,
}

impl Commands {
    pub fn all(self) -> impl Iterator<Item = &'static Spec> {
        let groups = self.before_entries.iter().chain(self.after_entries);
        groups.flat_map(|(_, specs)| *specs)
    }

    pub fn named(self, name: &str) -> Option<&'static Spec> {
        self.all().find(|spec| spec.name() == name)
    }

    /// Whether a word is a game's verb with no command of its own, as `result` has.
    pub fn is_plain_verb(self, word: &str) -> bool {
        crate::games::is_verb(word) && self.named(word).is_none()
    }
}
