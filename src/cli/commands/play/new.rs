//! `new`, `rematch` and `resume`.

use clap::Args;

use crate::app::{Beginning, Opening, Says, Target};
use crate::cli::Desk;
use crate::cli::command::{Effect, Run, Spec};
use crate::cli::flags::{GAME, Start, session_id};
use crate::error::Result;

pub const NEW: Spec = Spec::of::<New>(
    "new GAME NAME...",
    Effect::SwitchesTables,
    &[
        "new pig Ana Ben Cy --roll-off",
        "new shadow-tag Ana \"Mary Ann\" Ben Cy --first Ben",
    ],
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
    fn run(self: Box<Self>, desk: &mut Desk, _: Target) -> Result<()> {
        desk.new_session(self.start.yes, &self.start.opening(&self.game)?)
    }

    fn statement(self: Box<Self>) -> Result<Says> {
        Ok(Says::Game(Beginning::New(Box::new(
            self.start.opening(&self.game)?,
        ))))
    }
}

impl Desk {
    pub fn new_session(&mut self, yes: bool, opening: &Opening) -> Result<()> {
        self.admit_guests(yes, &opening.guests)?;
        self.output.announce(&self.app.open(opening)?)
    }
}

pub const REMATCH: Spec = Spec::of::<Rematch>("rematch", Effect::SwitchesTables, &["rematch"]);

/// Play again: the same players and house rules, and the next seat starts
#[derive(Debug, Args)]
pub struct Rematch;

impl Run for Rematch {
    fn run(self: Box<Self>, desk: &mut Desk, target: Target) -> Result<()> {
        desk.output.announce(&desk.app.rematch(target)?)
    }
}

pub const RESUME: Spec = Spec::of::<Resume>("resume", Effect::SwitchesTables, &["resume 12"]);

/// Make a session the current one
#[derive(Debug, Args)]
pub struct Resume {
    /// The session's number. By default, the latest that is open
    id: Option<u32>,
}

impl Run for Resume {
    fn run(self: Box<Self>, desk: &mut Desk, target: Target) -> Result<()> {
        let id = self.id.map(session_id).or(target.id);
        desk.output.announce(&desk.app.resume(id)?)
    }
}
