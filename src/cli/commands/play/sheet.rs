//! `sheet`.

use clap::Args;

use crate::advice::Advice;
use crate::app::Target;
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::cli::flags::{Destination, Seating};
use crate::cli::pages::destination::show_or_save;
use crate::command_line::CommandLine;
use crate::error::{Error, Result};
use crate::ui::Ui;
use crate::view;

pub const SHEET: Spec = Spec::of::<Sheet>(
    "sheet GAME",
    Effect::Looks,
    &["sheet grid Ana Ben Cy --open", "sheet biathlon -o course.html", "sheet --session 7"],
)
.on_a_session()
.taking_names();

/// Print a score sheet, to play without the laptop
#[derive(Debug, Args)]
#[command(mut_arg("anyway", |anyway| anyway.hide(true)))]
pub struct Sheet {
    /// The game, such as pig. If you leave it out, the game that is being played
    game: Option<String>,
    #[command(flatten)]
    seating: Seating,
    #[command(flatten)]
    to: Destination,
}

impl Sheet {
    fn for_a_game(&self, context: &mut Context, ui: &Ui, game: &str) -> Result<view::Sheet> {
        let (facts, campers) = self.seating.with_game(game)?;
        // A blank needs nothing from the store, which may be out of reach.
        let names = if campers.names.is_empty() && campers.groups.is_empty() {
            Vec::new()
        } else {
            context.app.names_of(ui, &campers)?
        };
        if !names.is_empty() {
            // Paper can be printed for any number that could be made to play.
            facts.check_head_count_anyway(names.len())?;
        }
        let house = facts.house_rules_for(names.len(), &self.seating.rule)?;
        Ok(view::Sheet::blank(facts, house, names))
    }

    fn for_a_session(&self, context: &mut Context, target: Target) -> Result<view::Sheet> {
        let name_a_game = Advice::as_in("Name a game", "sheet pig Ana Ben");
        if self.seating != Seating::default() {
            let error = Error::input("A session has its own players and house rules.");
            return Err(error.hint(name_a_game));
        }
        if target.id.is_none() && !context.app.has_current_session()? {
            return Err(Error::input("No game is being played.").hint(name_a_game));
        }
        let table = context.app.table_name(target)?;
        let answer = context.app.status(target.as_it_is())?;
        let id = answer.id;
        let game = &answer.session.game;
        if !game.table().is_open() {
            let status = game.table().status.name();
            let error = Error::input(format!("Session {id} is {status}, so it needs no sheet."));
            let summary =
                Advice::described(CommandLine::new("summary").word(id), "tells its story");
            return Err(error.hint(name_a_game).and_hint(summary));
        }
        Ok(view::Sheet::of_session(id, table, game))
    }
}

impl Run for Sheet {
    fn run(&self, context: &mut Context, ui: &Ui, target: Target) -> Result<()> {
        let sheet = match &self.game {
            Some(game) => self.for_a_game(context, ui, game)?,
            None => self.for_a_session(context, target)?,
        };
        show_or_save(context, ui, &sheet, &self.to)
    }
}
