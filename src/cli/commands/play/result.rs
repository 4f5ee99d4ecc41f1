//! `result`.

use clap::Args;

use crate::app::{self, Beginning, Reporting, Says, Target, Typed};
use crate::cli::Desk;
use crate::cli::command::{Effect, Run, Spec};
use crate::cli::flags::{self, Start};
use crate::error::{Error, Result};
use crate::games::{RealLife, Verbs};

pub const RESULT: Spec = Spec::of::<Outcome>(
    "result GAME NAME SCORE...",
    Effect::Records,
    &[
        "result pig Ruby 104 Theo 67 Sam 12 --at \"yesterday 14:00\"",
        "result curling Mia and Noah 5 Wyatt and Yara 3",
        "result grid Ruby Theo Sam --winner Theo",
        "result tag Ana Ben Cy Dee",
        "result Ruby 104 Theo 67 --session 7",
    ],
);

/// Record a game by its outcome. With no game, finish the current session
#[derive(Debug, Args)]
#[command(mut_arg("names", |names| names.value_name("WHAT").help("The game, and then each name with its score")))]
pub struct Outcome {
    #[command(flatten)]
    start: Start,
    /// Who won, where the scores are not known. Repeat it for a tie
    #[arg(long, value_name = "NAME")]
    winner: Vec<String>,
}

impl Outcome {
    fn reporting(mut self) -> Result<Reporting> {
        let words = std::mem::take(&mut self.start.seating.names);
        if let Some((game, rest)) = app::split_game(&words) {
            // The words have scores among them, so they cannot be seated yet.
            let mut opening = self.start.opening(game.id)?;
            opening.guests.names = rest.to_vec();
            return Reporting::new(opening, self.winner);
        }
        let at = self.start.at.take();
        if (Start {
            yes: false,
            ..self.start
        }) != Start::default()
        {
            return Err(Error::input("Those flags are for a game that is named.")
                .hint("For example: `result pig Ruby 104, Theo 67 --rule target=100`"));
        }
        let words = [vec![RealLife::Result.name().to_owned()], words].concat();
        let typed = Typed {
            words,
            at: flags::time(at.as_deref())?,
            ..Typed::default()
        };
        Ok(Reporting::Rest(typed.with_winners(&self.winner)))
    }
}

impl Run for Outcome {
    fn run(self: Box<Self>, desk: &mut Desk, target: Target) -> Result<()> {
        let yes = self.start.yes;
        match desk.app.aim_result(target, self.reporting()?)? {
            Reporting::Rest(typed) => desk.output.announce(&desk.app.enter(target, &typed)?),
            Reporting::NewGame(reported) => {
                desk.admit_guests(yes, &reported.opening.guests)?;
                desk.output
                    .announce(&desk.app.report_result(target, &reported)?)
            }
        }
    }

    fn statement(self: Box<Self>) -> Result<Says> {
        Ok(match self.reporting()? {
            Reporting::NewGame(reported) => Says::Game(Beginning::Reported(reported)),
            Reporting::Rest(typed) => Says::Entry(typed),
        })
    }
}
