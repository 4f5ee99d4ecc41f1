//! An entry: one of the verbs that the games declare, or at the prompt a shorthand.

use crate::app::{Target, TranscriptLine};
use crate::cli::command::{Context, Run};
use crate::cli::flags::Entry;
use crate::error::Result;
use crate::ui::Ui;

#[derive(Debug)]
pub struct Record(pub Entry);

impl Run for Record {
    fn run(
        &self,
        Context { app, output, .. }: &mut Context,
        ui: &Ui,
        target: Target,
    ) -> Result<()> {
        let typed = self.0.typed()?;
        let answer = app.enter(ui, target, &typed)?;
        output.announce(answer)
    }

    fn statement(self: Box<Self>) -> Result<TranscriptLine> {
        self.0.typed().map(TranscriptLine::Entry)
    }
}
