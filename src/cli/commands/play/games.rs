//! `games` and `rules`.

use clap::Args;

use crate::app::Target;
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::cli::flags::Destination;
use crate::cli::pages::destination::{show_answer, show_or_save};
use crate::error::{Error, Result};
use crate::games;
use crate::view::{GameList, RuleBook};

pub const GAMES: Spec = Spec::of::<Games>(
    "games",
    Effect::Looks,
    &["games --players 12", "games --group Otters"],
);

/// List the games
#[derive(Debug, Args)]
pub struct Games {
    /// Only those that fit this head count
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    /// What suits this group, at how many tables, and when they last played it
    #[arg(long, value_name = "G", conflicts_with = "players")]
    group: Option<String>,
}

impl Run for Games {
    fn run(&self, context: &mut Context, _: Target) -> Result<()> {
        match &self.group {
            Some(group) => {
                let suggestions = context.app.games_for(group)?;
                show_answer(context, &suggestions)
            }
            None => show_answer(context, &GameList(self.players)),
        }
    }
}

pub const RULES: Spec = Spec::of::<Rules>("rules GAME", Effect::Looks, &["rules pig", "rules"]);

/// Explain a game's rules, rulings and house rules
#[derive(Debug, Args)]
pub struct Rules {
    /// The game's id or title. By default, the current session's
    #[arg(num_args = 1..=2)]
    game: Vec<String>,
    #[command(flatten)]
    to: Destination,
}

impl Run for Rules {
    fn run(&self, context: &mut Context, target: Target) -> Result<()> {
        let book = if !self.game.is_empty() {
            RuleBook {
                facts: games::named(&self.game.join(" "))?,
                in_play: Vec::new(),
            }
        } else if target.id.is_some() || context.app.has_current_session()? {
            let game = &context.app.status(target.as_it_is())?.session.game;
            RuleBook {
                facts: game.facts(),
                in_play: game.setup.house.changed_in_words(game.setup.seats),
            }
        } else {
            return Err(Error::input("No game is being played.")
                .hint("Name one, as in `rules pig`. `games` lists them."));
        };
        show_or_save(context, &book, &self.to)
    }
}
