//! An entry: one of the verbs that the games declare, or at the prompt a shorthand.

use crate::app::{Target, TranscriptLine};
use crate::cli::command::{Context, Run};
use crate::cli::flags::Entry;
use crate::error::Result;
use crate::question;

#[derive(Debug)]
pub struct Record(pub Entry);

impl Run for Record {
    fn run(&self, context: &mut Context, target: Target) -> Result<()> {
        question::assume_yes(self.0.flags.yes);
        let typed = self.0.flags.typed(self.0.words.clone())?;
        let answer = context
            .app
            .enter(target, &typed, context.output.at_prompt)?;
        context.output.announce(&answer)
    }

    fn statement(self: Box<Self>) -> Result<TranscriptLine> {
        self.0.flags.typed(self.0.words).map(TranscriptLine::Entry)
    }
}
