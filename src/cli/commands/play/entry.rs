//! An entry: one of the verbs that the games declare, or at the prompt a shorthand.

use crate::app::{Target, TranscriptLine};
use crate::cli::command::{Context, Run};
use crate::cli::flags::Entry;
use crate::error::Result;

#[derive(Debug)]
pub struct Record(pub Entry);

impl Run for Record {
    fn run(&self, Context { app, output, .. }: &mut Context, target: Target) -> Result<()> {
        let typed = self.0.flags.typed(self.0.words.clone())?;
        let answer = app.enter(target, &typed, output.at_prompt)?;
        output.announce(&answer)
    }

    fn statement(self: Box<Self>) -> Result<TranscriptLine> {
        self.0.flags.typed(self.0.words).map(TranscriptLine::Entry)
    }
}
