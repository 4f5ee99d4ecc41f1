//! Running the command line that a menu's answers add up to.

use super::step::{Step, Stop};
use crate::advice::Interface;
use crate::app::Target;
use crate::cli::command::{Context, Menus};
use crate::cli::grammar::parser::{Grammar, Parsed};
use crate::cli::terminal::output;
use crate::command_line::CommandLine;
use crate::text;
use crate::view::{Block, Document};

/// Shows a command, and runs it. In that order, it cannot push the answer off the screen.
pub fn run_command(context: &mut Context, line: CommandLine) -> Step {
    let mut line = line.switch("--exact", context.from_the_menus.needs_exact);
    line.name_the_olympics(context.chosen_olympics);
    let shown = text::printable(&format!("The command for this: {}", line.clone().in_shell()));
    if text::width(&shown) < output::width() {
        context.output.tell(&Document::of([Block::detail(shown)]));
    }
    run_quietly(context, line)
}

/// Runs a `play` command, which lasts until the counselor leaves its prompt.
pub fn play(context: &mut Context, line: CommandLine) -> Step {
    let in_the_menus = context.output;
    context.output.interface = Interface::Shell;
    let played = run_command(context, line);
    context.output = in_the_menus;
    let is_called_for = std::mem::replace(&mut context.menus, Menus::Waiting) == Menus::CalledFor;
    played?;
    if is_called_for { Ok(()) } else { Err(Stop::Quit) }
}

pub fn run_quietly(context: &mut Context, line: CommandLine) -> Step {
    if let Parsed::Command(typed) =
        Grammar::new(context.commands).arguments(line.all_words(), output::width)?
    {
        let session = typed.common.session;
        let target = session.map_or_else(Target::default, Target::session);
        output::start_paging();
        let done = context.run(&typed, target);
        context.keyboard.page_to_the_end()?;
        done?;
    }
    Ok(())
}
