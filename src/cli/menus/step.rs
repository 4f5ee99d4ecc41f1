//! How a menu's action ends.

use crate::cli::command::Context;
use crate::cli::terminal::output;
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

pub type Action = fn(&mut Context) -> Step;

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
