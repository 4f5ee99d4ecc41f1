//! `note`.

use clap::Args;

use crate::app::{Target, TranscriptLine};
use crate::cli::command::{Context, Effect, Run, Spec, not_for_a_transcript};
use crate::error::Result;
use crate::ui::Ui;

pub const NOTE: Spec =
    Spec::of::<Note>("note TEXT", Effect::Records, &["note Stopped for lunch", "note --delete 1"])
        .on_a_session();

/// Add a note to a game
///
/// The note is printed in the game's summary.
#[derive(Debug, Args)]
pub struct Note {
    /// The note
    #[arg(required_unless_present = "delete")]
    text: Vec<String>,
    /// Delete the note with this number. `log` shows the numbers
    #[arg(long, value_name = "N", conflicts_with = "text")]
    delete: Option<usize>,
}

impl Run for Note {
    fn run(
        &self,
        Context { app, output, .. }: &mut Context,
        ui: &Ui,
        target: Target,
    ) -> Result<()> {
        let answer = match self.delete {
            Some(number) => app.delete_note(ui, target, number)?,
            None => app.note(ui, target, &self.text.join(" "))?,
        };
        output.announce(answer)
    }

    fn statement(self: Box<Self>) -> Result<TranscriptLine> {
        match self.delete {
            Some(_) => Err(not_for_a_transcript()),
            None => Ok(TranscriptLine::Note(self.text.join(" "))),
        }
    }
}
