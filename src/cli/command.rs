//! What every command declares about itself.

use std::fmt::Debug;

use clap::{ArgMatches, Args};

use super::Context;
use crate::app::{Target, TranscriptLine};
use crate::error::{Error, Result};

/// A command's parsed arguments.
pub trait Run: Debug {
    fn run(self: Box<Self>, context: &mut Context, target: Target) -> Result<()>;

    /// What the command means as a line of a transcript.
    fn statement(self: Box<Self>) -> Result<TranscriptLine> {
        Err(not_for_a_transcript())
    }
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
    /// It makes a session the current one.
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
