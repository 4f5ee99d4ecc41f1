//! Running the command line that a menu's answers add up to.

use super::step::{Step, Stop};
use crate::app::Target;
use crate::cli::command::{Context, Menus};
use crate::cli::grammar::parser::{Grammar, Parsed};
use crate::cli::terminal::output;
use crate::command_line::CommandLine;
use crate::text;

/// Runs a command, and then shows it.
pub fn run_command(context: &mut Context, line: CommandLine) -> Step {
    run_quietly(context, line.clone())?;
    show(&line);
    Ok(())
}

/// Shows a `play` command first, since it lasts until the counselor leaves its prompt.
pub fn play(context: &mut Context, line: CommandLine) -> Step {
    show(&line);
    let played = run_quietly(context, line);
    context.output.at_prompt = false;
    let is_called_for = std::mem::replace(&mut context.menus, Menus::Waiting) == Menus::CalledFor;
    played?;
    if is_called_for {
        Ok(())
    } else {
        Err(Stop::Quit)
    }
}

pub fn run_quietly(context: &mut Context, line: CommandLine) -> Step {
    if let Parsed::Command(typed) =
        Grammar::new(context.commands).arguments(line.into_words(), output::width)?
    {
        let session = typed.common.session;
        let target = session.map_or_else(Target::default, Target::session);
        context.run(&typed, target)?;
    }
    Ok(())
}

/// It is never wrapped, so that it can be copied.
fn show(line: &CommandLine) {
    output::print(format!(
        "The command for this: {}\n\n",
        text::printable(&line.clone().in_shell().to_string())
    ));
}
