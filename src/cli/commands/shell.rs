//! `completions` and `man`.

use clap::Args;

use crate::app::Target;
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::cli::grammar::{help, shell_completion};
use crate::error::Result;
use crate::ui::Ui;

pub const COMPLETIONS: Spec =
    Spec::of::<Completions>("completions SHELL", Effect::ShellOnly, &["completions bash"])
        .without_json()
        .without_the_file();

/// Print a script that makes Tab work in your shell
#[derive(Debug, Args)]
pub struct Completions {
    /// Your shell
    #[arg(ignore_case = true)]
    shell: clap_complete::Shell,
}

impl Run for Completions {
    fn run(&self, context: &mut Context, _: &Ui, _: Target) -> Result<()> {
        context.output.show_as_it_is(shell_completion::script(context.commands, self.shell))
    }
}

pub const MAN: Spec = Spec::of::<Man>("man", Effect::ShellOnly, &["man > scorepad.1"])
    .without_json()
    .without_the_file();

/// Print the source of the man page
#[derive(Debug, Args)]
pub struct Man;

impl Run for Man {
    fn run(&self, context: &mut Context, _: &Ui, _: Target) -> Result<()> {
        context.output.show_as_it_is(help::man(context.commands))
    }
}
