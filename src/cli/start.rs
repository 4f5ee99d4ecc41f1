//! From the process's arguments and environment to its exit code.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use super::command::{Context, Effect};
use super::flags::Common;
use super::grammar::parser::{Grammar, Parsed};
use super::grammar::shell_completion;
use super::terminal::keyboard::{self, Keyboard};
use super::terminal::output::{self, Output};
use super::terminal::window;
use super::{commands, menus};
use crate::app::{App, Target};
use crate::cli::flags::Format;
use crate::error::{Error, Result};
use crate::ids::SessionId;
use crate::store::{RealWorld, Store};
use crate::text;
use crate::view::Notice;

pub fn main() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    if let Some(offers) = shell_completion::answer(commands::ALL, &arguments) {
        output::print(offers);
        return ExitCode::SUCCESS;
    }
    if arguments.is_empty() && window::is_our_own() {
        return after_a_double_click();
    }
    // A usage error is reported before there are parsed flags to say how.
    let typed: Vec<_> = arguments.iter().map(|word| word.to_ascii_lowercase()).collect();
    let wants_json = typed.iter().any(|word| word == "--json" || word == "--format=json")
        || typed.windows(2).any(|two| two == ["--format", "json"]);
    let mut output = Output::default();
    if wants_json {
        output.format = Some(Format::Json);
    }
    let mut is_recording = false;
    let parsed = Grammar::new(commands::ALL).arguments(arguments, output::width);
    let done = parsed.and_then(|parsed| match parsed {
        Parsed::Help(help) => output.show_as_it_is(help),
        Parsed::Bare(common) => {
            output = Output::default().with(&common);
            with_context(&common, output, |context, target| {
                window::say_how_to_get_the_prompt(output);
                welcome(context, target)
            })
        }
        Parsed::Command(typed) => {
            output = Output::default().with(&typed.common);
            is_recording = typed.effect == Effect::Records;
            with_context(&typed.common, output, |context, target| context.run(&typed, target))
        }
    });
    let Err(error) = done else {
        return ExitCode::SUCCESS;
    };
    if is_recording {
        output.fail_to_record(&error);
    } else {
        output.fail(&error);
    }
    ExitCode::from(error.kind.exit_code())
}

/// The window closes with the program, so it is held open while it has bad news in it.
fn after_a_double_click() -> ExitCode {
    window::hold_after_a_panic();
    let output = Output::default();
    let done = with_context(&Common::default(), output, |context, _| {
        menus::run(context)?;
        let warnings = context.app.take_warnings();
        if !warnings.is_empty() {
            output.warn(warnings);
            window::hold();
        }
        Ok(())
    });
    let Err(error) = done else {
        return ExitCode::SUCCESS;
    };
    output.fail(&error);
    window::hold();
    ExitCode::from(error.kind.exit_code())
}

fn from_environment(name: &str) -> Option<OsString> {
    std::env::var_os(name).filter(|value| !value.is_empty())
}

fn store_path(flag: Option<PathBuf>) -> Result<PathBuf> {
    let usual = || dirs::data_dir().map(|folder| folder.join("scorepad").join("scorepad.db"));
    flag.or_else(|| from_environment("SCOREPAD_DB").map(Into::into)).or_else(usual).ok_or_else(
        || {
            Error::store("This computer has no data folder to keep the file in.")
                .typing_hint("Name a file with --db FILE.")
        },
    )
}

fn session_from_environment() -> Result<Option<SessionId>> {
    let Some(value) = from_environment("SCOREPAD_SESSION") else {
        return Ok(None);
    };
    let value = value.to_string_lossy();
    value.trim().parse().map(Some).map_err(|_| {
        let value = text::quoted(&value);
        Error::input(format!("SCOREPAD_SESSION is {value}, which is not a session's number."))
            .hint("Set it to a number from `history`, or unset it.")
    })
}

fn with_context(
    common: &Common,
    output: Output,
    job: impl FnOnce(&mut Context, Target) -> Result<()>,
) -> Result<()> {
    let session = common.session.map_or_else(session_from_environment, |id| Ok(Some(id)))?;
    let target = session.map_or_else(Target::default, Target::session);
    let app = App::new(Store::at(&store_path(common.db.clone())?, &RealWorld));
    let mut context = Context {
        app,
        commands: commands::ALL,
        output,
        keyboard: Keyboard::default(),
        is_interactive: keyboard::is_interactive() && !window::is_mintty(),
        is_reading_a_pipe: false,
        last_refusal: None,
        menus: Default::default(),
        from_the_menus: Default::default(),
        chosen_olympics: None,
    };
    let done = job(&mut context, target);
    context.pass_on_warnings();
    // Everything is on disk and the process is about to end, so freeing it all would only cost
    // time.
    std::mem::forget(context);
    done
}

/// Away from a terminal this never waits.
fn welcome(context: &mut Context, target: Target) -> Result<()> {
    context.output.require_text_or_json()?;
    if context.has_menus() && target.id.is_none() {
        return menus::run(context);
    }
    if target.id.is_some() || context.app.has_current_session()? {
        return context.output.announce(context.app.status(target)?);
    }
    let welcome = "Welcome to scorepad, a scorekeeper and referee for camp games. Start one with \
                   `scorepad play pig Ana Ben Cy`, or see `scorepad games` and `scorepad --help`.";
    let json = serde_json::json!({ "session": null });
    context.output.show(&Notice::new(welcome, json))
}
