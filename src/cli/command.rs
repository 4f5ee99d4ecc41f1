//! What every command declares about itself, and the context that it runs in.

use std::fmt::Debug;
use std::io::{self, IsTerminal};

use clap::{ArgMatches, Args};

use super::flags::Entry;
use super::terminal::keyboard::Keyboard;
use super::terminal::output::Output;
use crate::app::{App, SeatToMend, Target, TranscriptLine};
use crate::cli::flags::Common;
use crate::cli::pages::temp_folder;
use crate::error::{Error, Result};
use crate::ids::OlympicsId;
use crate::question::{Answers, Question, Reply};
use crate::ui::Ui;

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
    pub from_the_menus: FromTheMenus,
    /// The Olympics that the menus have been switched to. `None` is the newest.
    pub chosen_olympics: Option<OlympicsId>,
}

/// What the menus know about the command that they are putting together.
#[derive(Clone, Copy, Default)]
pub struct FromTheMenus {
    /// A child who was picked can only be named with `--exact`.
    pub needs_exact: bool,
    /// They have asked about the newcomers in it.
    pub has_confirmed_newcomers: bool,
    /// The list that was last previewed is probably a new week's.
    pub is_likely_a_new_week: bool,
    /// It is a correction, which is shown and asked about before it is made.
    pub is_a_correction: bool,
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

impl Context {
    /// Runs one command, and asks any questions that it has.
    pub fn run(&mut self, typed: &Invocation, target: Target) -> Result<()> {
        if typed.effect != Effect::Looks {
            self.output.require_text_or_json()?;
        }
        let ui = Ui {
            assumes_yes: typed.common.yes,
            names_are_whole: typed.common.exact,
            has_confirmed_newcomers: std::mem::take(
                &mut self.from_the_menus.has_confirmed_newcomers,
            ),
            confirms_corrections: self.from_the_menus.is_a_correction,
            confirms_stopping: self.output.at_prompt,
            ..self.ui()
        };

        self.output.named_session = target.pinned_session();
        let output = self.output;
        let done = self.answering(&ui, |context, ui| typed.command.run(context, ui, target));
        self.output.named_session = None;
        // `results` may have stored a correction before a later table failed.
        let done = done.and(self.offer_to_mend_seats(&ui));

        if let Some((_, session)) = self.app.last_session()
            && !session.game.table().is_open()
        {
            self.app.keep_latest_copy_if_old();
        }
        self.finish_any_removal();
        self.pass_on_warnings();
        done.map_err(|error| error.with_commands(|command| output.name_the_session(command)))
    }

    /// After a winner was corrected, offers to put the new one in the old one's seat in the next
    /// round.
    fn offer_to_mend_seats(&mut self, ui: &Ui) -> Result<()> {
        for seat in self.app.take_seats_to_mend() {
            let SeatToMend { session, old, new, table } = &seat;
            let text = format!("Put {new} in {old}'s seat, at {table}?");
            let question = Question { text, answers: Answers::YesOrNo { enter_means_yes: true } };
            if !self.asks(ui) || self.keyboard.ask(&question, self.output)? != Reply::Yes {
                self.output.say(seat.advice());
                continue;
            }
            let corrected = self.app.last_session().map(|(id, _)| id);
            let ui = Ui { names_are_whole: true, ..Ui::default() };
            self.app.reseat(&ui, Target::session(*session), old, new)?;
            self.output.say(format!("{new} is now at {table}, in place of {old}."));
            // The prompt stays with the game that was corrected.
            if let Some(id) = corrected {
                self.app.status(Target::session(id))?;
            }
        }
        Ok(())
    }

    /// The counselor, with no flags given and nothing answered yet.
    pub fn ui(&self) -> Ui {
        Ui {
            is_someone_there: self.is_interactive,
            interface: self.output.interface,
            ..Ui::default()
        }
    }

    /// Does a job, and does it again after each question that stops it. So a command that reads a
    /// file or a pipe reads it first, and passes the rest of its work to this.
    pub fn answering<T>(
        &mut self,
        ui: &Ui,
        mut job: impl FnMut(&mut Context, &Ui) -> Result<T>,
    ) -> Result<T> {
        let mut ui = ui.clone();
        loop {
            match job(self, &ui) {
                Err(Error { question: Some(question), .. }) => {
                    let reply = self.keyboard.ask(&question, self.output)?;
                    ui.replies.push((*question, reply));
                }
                done => return done,
            }
        }
    }

    /// Prints what the store has had to warn of since the last time.
    pub fn pass_on_warnings(&mut self) {
        self.output.warn(self.app.take_warnings());
    }

    /// After a removal, leaves the name in no file that is ours. Gives those that would not go.
    pub fn erase_old_files(&mut self) -> Vec<std::path::PathBuf> {
        temp_folder::clear_every_page();
        self.app.replace_every_copy()
    }

    /// For one that Ctrl-C or a full disk cut short.
    fn finish_any_removal(&mut self) {
        if self.app.has_a_removal_to_finish() {
            let left = self.erase_old_files();
            self.output.warn(
                left.iter().map(|copy| {
                    format!("{} may still have a removed child's name.", copy.display())
                }),
            );
        }
    }

    /// Whether a question that can go unasked should be put.
    pub fn asks(&self, ui: &Ui) -> bool {
        ui.is_someone_there && !ui.assumes_yes && !self.output.is_json()
    }

    /// dialoguer draws on standard error, and checks only that.
    pub fn has_menus(&self) -> bool {
        self.is_interactive && io::stderr().is_terminal() && !self.output.is_json()
    }
}

/// A command's parsed arguments.
pub trait Run: Debug {
    /// A question from `ui` stops it, and it is run again from its start with the answer.
    fn run(&self, context: &mut Context, ui: &Ui, target: Target) -> Result<()>;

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
    Error::input("A transcript takes only `new`, `result`, `note` and the entries of a game.")
        .hint("Correct or delete the line.")
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    /// It only reads, and so can print in any format that its result has.
    Looks,
    /// It adds to a session's log.
    Records,
    /// It changes the file but no log. It may make a session the current one.
    Changes,
    /// Anything else. The prompt does not take it, so there its name may be a child's.
    ShellOnly,
}

#[derive(Debug)]
pub struct Spec {
    /// The name, and then what the lists of commands show after it.
    pub usage: &'static str,
    pub effect: Effect,
    /// Without the program's name.
    pub examples: &'static [&'static str],
    pub subcommands: &'static [Spec],
    pub uses: CommonFlagsUsed,
    /// Adds the arguments and their help.
    pub declare: fn(clap::Command) -> clap::Command,
    pub read: fn(&ArgMatches) -> clap::error::Result<Box<dyn Run>>,
}

/// Every command accepts the common flags, but its help lists only those that it uses.
#[derive(Clone, Copy, Debug)]
pub struct CommonFlagsUsed {
    pub db: bool,
    pub json: bool,
    pub session: bool,
    pub yes: bool,
    pub exact: bool,
}

impl CommonFlagsUsed {
    pub const USUAL: CommonFlagsUsed =
        CommonFlagsUsed { db: true, json: true, session: false, yes: false, exact: false };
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
            uses: CommonFlagsUsed::USUAL,
            declare: C::augment_args,
            read: |matches| Ok(Box::new(C::from_arg_matches(matches)?)),
        }
    }

    /// It acts on the current session, and so uses `--session`.
    pub const fn on_a_session(mut self) -> Spec {
        self.uses.session = true;
        self
    }

    /// It may ask whether to go ahead, and so uses `--yes`.
    pub const fn asking(mut self) -> Spec {
        self.uses.yes = true;
        self
    }

    /// It looks children up by name, and so uses `--exact`.
    pub const fn taking_names(mut self) -> Spec {
        self.uses.exact = true;
        self
    }

    pub const fn without_json(mut self) -> Spec {
        self.uses.json = false;
        self
    }

    pub const fn without_the_file(mut self) -> Spec {
        self.uses.db = false;
        self
    }

    pub fn name(&self) -> &'static str {
        self.usage.split(' ').next().unwrap_or_default()
    }

    pub fn subcommand(&self, name: &str) -> Option<&'static Spec> {
        self.subcommands.iter().find(|spec| spec.name() == name)
    }
}

/// A heading of the help, with its commands.
pub type Group = (&'static str, &'static [Spec]);

/// The table of commands. It is handed to the grammar as a value, since some commands use the
/// grammar.
#[derive(Clone, Copy)]
pub struct Commands {
    /// The few that `--help` shows.
    pub everyday: &'static [Group],
    /// `help all` lists these, then the games' entries, then the rest.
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
