//! How a menu's action ends.

use crate::cli::command::Context;
use crate::cli::terminal::output;
use crate::command_line::CommandLine;
use crate::error::Error;

/// Why an action did not go to its end.
pub enum Stop {
    /// The counselor backed out of a question.
    Back,
    /// The counselor left the program from a game.
    Quit,
    Failed(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Stop {
        Stop::Failed(error)
    }
}

pub type Step<T = ()> = std::result::Result<T, Stop>;

/// Asks what its command needs, adds that to the line, and runs it.
pub type Action = fn(&mut Context, CommandLine) -> Step;

/// A row of a menu: its label, the command that it stands for, and its action. Advice that names
/// the command names the label instead. Commands after a `|` are only for that.
pub type Item = (&'static str, &'static str, Action);

pub fn take(context: &mut Context, (_, commands, action): &Item) -> Step {
    (context.needs_exact, context.has_confirmed_names) = (false, false);
    let command = commands.split('|').next().unwrap_or_default();
    let done = action(context, CommandLine::new(command));
    carry_on_after(context, done)
}

/// Only quitting ends a menu. Anything else brings it back.
pub fn carry_on_after(context: &Context, done: Step) -> Step {
    match done {
        Err(Stop::Quit) => return done,
        Err(Stop::Failed(error)) => {
            context.output.fail(&error, false);
            output::print("\n");
        }
        Ok(()) | Err(Stop::Back) => {}
    }
    Ok(())
}

/// For an item that has nothing to act on yet.
pub fn refuse<T>(message: &str, hint: &str) -> Step<T> {
    Err(Error::refused(message).hint(hint).into())
}
