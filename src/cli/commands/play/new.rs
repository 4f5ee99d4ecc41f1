//! `new`, `rematch` and `resume`.

use clap::Args;

use crate::app::{FirstLine, Target, TranscriptLine, TypedEntry};
use crate::cli::command::{Context, Effect, Run, Spec, not_for_a_transcript};
use crate::cli::flags::{GAME, Start};
use crate::error::Result;
use crate::ids::SessionId;
use crate::ui::Ui;

pub const NEW: Spec = Spec::of::<New>(
    "new GAME NAME...",
    Effect::SwitchesTables,
    &["new pig Ana Ben Cy --roll-off", "new shadow-tag Ana \"Mary Ann\" Ben Cy --first Ben"],
);

/// Open a session
#[derive(Debug, Args)]
pub struct New {
    #[arg(help = GAME)]
    game: String,
    #[command(flatten)]
    start: Start,
}

impl Run for New {
    fn run(&self, context: &mut Context, ui: &Ui, _: Target) -> Result<()> {
        open(context, ui, &self.game, &self.start)
    }

    fn statement(self: Box<Self>) -> Result<TranscriptLine> {
        let opening = self.start.new_session(&self.game)?;
        Ok(TranscriptLine::Game(FirstLine::New(Box::new(opening))))
    }
}

pub fn open(context: &mut Context, ui: &Ui, game: &str, start: &Start) -> Result<()> {
    let opening = start.new_session(game)?;
    context.output.announce(context.app.open(ui, &opening)?)
}

pub const REMATCH: Spec = Spec::of::<Rematch>("rematch", Effect::SwitchesTables, &["rematch"]);

/// Play again: the same players and house rules, and the next seat starts
#[derive(Debug, Args)]
pub struct Rematch;

impl Run for Rematch {
    fn run(&self, Context { app, output, .. }: &mut Context, _: &Ui, target: Target) -> Result<()> {
        output.announce(app.rematch(target)?)
    }
}

pub const RESUME: Spec = Spec::of::<Resume>("resume", Effect::SwitchesTables, &["resume 12"]);

/// Make a session the current one
#[derive(Debug, Args)]
pub struct Resume {
    /// The session's number. By default, the latest that is open
    id: Option<SessionId>,
}

impl Run for Resume {
    fn run(&self, Context { app, output, .. }: &mut Context, _: &Ui, target: Target) -> Result<()> {
        let id = self.id.or(target.id);
        output.announce(app.resume(id)?)
    }

    /// Alone, it is Shadow Tag's other word for `go`.
    fn statement(self: Box<Self>) -> Result<TranscriptLine> {
        match self.id {
            None => Ok(TranscriptLine::Entry(TypedEntry::of(["resume"]))),
            Some(_) => Err(not_for_a_transcript()),
        }
    }
}
