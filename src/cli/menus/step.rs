//! How a menu's action ends.

use std::ffi::OsString;

use crate::cli::command::{Context, FromTheMenus};
use crate::cli::terminal::output;
use crate::command_line::CommandLine;
use crate::error::Error;
use crate::text;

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

/// In a pattern, any number of words that are not flags. The item asks for them.
const ANY_WORDS: &str = "...";

/// A row of a menu.
pub struct Item {
    pub label: &'static str,
    /// Patterns for the commands that it does the work of, such as `players merge ...`. Advice
    /// that has one of those names the item instead.
    does: &'static [&'static str],
    action: Action,
}

impl Item {
    /// The action is handed the start of the first pattern.
    pub const fn new(label: &'static str, does: &'static [&'static str], action: Action) -> Item {
        Item { label, does, action }
    }

    fn command(&self) -> CommandLine {
        let pattern = self.does.first().copied().unwrap_or_default();
        let start = pattern.split(' ').take_while(|word| *word != ANY_WORDS);
        CommandLine::new(text::joined(start, " "))
    }

    pub fn does(&self, command: &CommandLine) -> bool {
        let mut words = command.all_words();
        // The Olympics menu can be switched to any Olympics.
        if let Some(flag) = words.iter().rposition(|word| word == "--olympics")
            && flag + 1 < words.len()
        {
            words.drain(flag..flag + 2);
        }
        self.does.iter().any(|pattern| fits(pattern, &words))
    }
}

fn fits(pattern: &str, words: &[OsString]) -> bool {
    let is_a_flag = |word: &OsString| word.to_string_lossy().starts_with("--");
    let mut words = words.iter().peekable();
    for wanted in pattern.split(' ') {
        if wanted == ANY_WORDS {
            while words.next_if(|word| !is_a_flag(word)).is_some() {}
        } else if words.next().is_none_or(|word| word != wanted) {
            return false;
        }
    }
    words.next().is_none()
}

pub fn take(context: &mut Context, item: &Item) -> Step {
    context.from_the_menus = FromTheMenus::default();
    let done = (item.action)(context, item.command());
    carry_on_after(context, done)
}

/// Only quitting ends a menu. Anything else brings it back.
pub fn carry_on_after(context: &Context, done: Step) -> Step {
    match done {
        Err(Stop::Quit) => return done,
        Err(Stop::Failed(error)) => {
            context.output.fail(&error);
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
