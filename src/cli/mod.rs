//! The command line, the prompt and the menus.

mod args;
mod completion;
mod deliver;
mod entries;
mod grammar;
mod help;
mod keyboard;
mod menus;
mod output;
mod prompt;
mod requests;

mod campers;
mod file;
mod looking;
mod playing;

#[cfg(test)]
mod arbitrary_text;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use args::{Cli, Command, Common};
use grammar::{Grammar, Parsed};
use keyboard::Keyboard;
use output::Output;

use crate::app::{App, Target};
use crate::error::{Error, Result};
use crate::store::{SessionId, Store};
use crate::view::{GameList, RuleBook};
use crate::{games, text};

/// Everything that a command works with.
struct Desk {
    app: App,
    output: Output,
    keyboard: Keyboard,
    /// Whether a person is there to answer a question.
    attended: bool,
}

pub fn main() -> ExitCode {
    let arguments = arguments();
    // A usage error is reported before there are parsed flags to say how.
    let has = |wanted: &[&str]| arguments.windows(wanted.len()).any(|words| words == wanted);
    let wants_json = has(&["--json"]) || has(&["--format", "json"]) || has(&["--format=json"]);
    let mut output = Output::default().with(&Common { json: wants_json, ..Common::default() });
    let mut is_recording = false;
    let done = Grammar::new().arguments(arguments, output::width).and_then(|parsed| match parsed {
        Parsed::Help(help) => output.show_as_it_is(help),
        Parsed::Command(cli) => {
            output = Output::default().with(&cli.common);
            is_recording = cli.command.as_ref().is_some_and(Command::is_recording);
            start(*cli, output)
        }
    });
    let Err(error) = done else { return ExitCode::SUCCESS };
    output.fail(&error, is_recording);
    ExitCode::from(error.kind.exit_code())
}

fn arguments() -> Vec<OsString> {
    let raw: Vec<OsString> = std::env::args_os().skip(1).collect();
    let words: Option<Vec<String>> = raw.iter().map(|word| word.to_str().map(String::from)).collect();
    words.map_or(raw, |words| grammar::with_whole_times(words).into_iter().map(Into::into).collect())
}

fn from_environment(name: &str) -> Option<OsString> {
    std::env::var_os(name).filter(|value| !value.is_empty())
}

fn store_path(flag: Option<PathBuf>) -> Result<PathBuf> {
    let usual = || dirs::data_dir().map(|folder| folder.join("scorepad").join("scorepad.db"));
    flag.or_else(|| from_environment("SCOREPAD_DB").map(Into::into)).or_else(usual).ok_or_else(|| {
        Error::store("This computer has no data folder to keep the file in.")
            .hint("Name a file with --db FILE.")
    })
}

fn session_from_environment() -> Result<Option<u32>> {
    let number = |value: OsString| {
        let value = value.to_string_lossy();
        value.trim().parse().map_err(|_| {
            Error::input(format!(
                "SCOREPAD_SESSION is {}, which is not a session's number.",
                text::quoted(&value)
            ))
            .hint("Set it to a number from `history`, or unset it.")
        })
    };
    from_environment("SCOREPAD_SESSION").map(number).transpose()
}

fn session_id(number: u32) -> SessionId {
    SessionId(number.into())
}

fn start(Cli { command, common }: Cli, output: Output) -> Result<()> {
    let session = common.session.map_or_else(session_from_environment, |number| Ok(Some(number)))?;
    let target = Target { id: session.map(session_id), seen: None };
    let app = App::new(Store::at(&store_path(common.db)?));
    let mut desk = Desk { app, output, keyboard: Keyboard::default(), attended: keyboard::is_attended() };
    let done = match command {
        Some(command) => desk.run(command, target),
        None => desk.welcome(target),
    };
    // Everything is on disk and the process is about to end, so freeing it all would only cost time.
    std::mem::forget(desk);
    done
}

impl Command {
    /// Whether it adds to a session's log.
    fn is_recording(&self) -> bool {
        matches!(
            self,
            Command::Entry(_)
                | Command::Undo { .. }
                | Command::Redo { .. }
                | Command::Fix(_)
                | Command::Note { .. }
        )
    }

    /// Whether it makes a session the current one.
    fn switches_tables(&self) -> bool {
        matches!(self, Command::New { .. } | Command::Rematch | Command::Resume { .. })
    }

    /// Whether it only reads, and so can print in any format that its result has.
    fn is_looking(&self) -> bool {
        use Command::*;
        matches!(self, Games { .. } | Rules { .. } | Sheet { .. } | Players { change: None, .. })
            || matches!(
                self,
                Status | Log { .. } | Summary { .. } | Report { .. } | History { .. } | Stats { .. }
            )
    }
}

impl Desk {
    fn run(&mut self, command: Command, target: Target) -> Result<()> {
        if !command.is_looking() {
            self.output.require_text_or_json()?;
        }
        let done = self.dispatch(command, target);
        self.output.warn(self.app.store.take_warnings());
        done
    }

    fn dispatch(&mut self, command: Command, target: Target) -> Result<()> {
        let or_target = |id: Option<u32>| id.map_or(target, |id| Target::session(session_id(id)));
        match command {
            Command::Games { players } => self.output.show(&GameList(players)),
            Command::Rules { game, to } => self.deliver(&RuleBook(games::named(&game.join(" "))?), to),
            Command::Sheet { game, seating, to } => self.sheet(&game, &seating, to),
            Command::Play { game, start } => self.play(game, start, target),
            Command::New { game, start } => self.new_session(start.yes, &start.opening(&game)?),
            Command::Rematch => playing::announce(self.output, self.app.rematch(target)),
            Command::Resume { id } => {
                playing::announce(self.output, self.app.resume(id.map(session_id).or(target.id)))
            }
            Command::Entry(entry) => self.enter(entry, target),
            Command::Undo { count } => playing::announce(self.output, self.app.undo(target, count)),
            Command::Redo { count } => playing::announce(self.output, self.app.redo(target, count)),
            Command::Fix(fix) => self.fix(fix.fix()?, target),
            Command::Note { delete: Some(number), .. } => {
                playing::announce(self.output, self.app.delete_note(target, number))
            }
            Command::Note { text, .. } => {
                playing::announce(self.output, self.app.note(target, &text.join(" ")))
            }
            Command::Status => playing::announce(self.output, self.app.status(target)),
            Command::Log { id, undone, to } => self.log(or_target(id), undone, to),
            Command::Summary { id, to } => self.summary(or_target(id), to),
            Command::Report { per_camper, all, filters, to } => self.report(per_camper, all, filters, to),
            Command::History { status, limit, all, filters, to } => {
                self.history(status, limit, all, filters, to)
            }
            Command::Stats { name, filters, to } => self.stats(&name.join(" "), filters, to),
            Command::Players { change: None, group, to } => self.players(group.as_deref(), to),
            Command::Players { change: Some(change), group: None, .. } => self.change_roster(change),
            Command::Players { .. } => Err(Error::input("--group goes after the change.")
                .hint("For example: `players add Kim --group Foxes`")),
            Command::Import { file, again, encoding } => self.import(&file, again, encoding.as_deref()),
            Command::Backup { file, yes } => self.backup(file, yes),
            Command::Merge { file } => self.merge(&file),
            Command::Check { repair } => self.check(repair),
            Command::Delete { id, yes } => self.delete(session_id(id), yes),
            Command::Completions { shell } => self.output.show_as_it_is(help::completions(shell)),
            Command::Man => self.output.show_as_it_is(help::man()),
        }
    }

    /// For what cannot be undone: asks at a terminal, and needs `--yes` elsewhere.
    fn require_consent(&mut self, yes: bool, question: &str) -> Result<()> {
        match (yes, self.attended) {
            (true, _) => Ok(()),
            (false, true)
                if self.keyboard.confirm(&format!("{question} This cannot be undone."), false)? =>
            {
                Ok(())
            }
            (false, true) => Err(Error::refused("You said no, so nothing was changed.")),
            (false, false) => {
                Err(Error::refused(format!("{question} This cannot be undone, so nothing was changed."))
                    .hint("Add --yes to go ahead."))
            }
        }
    }
}
