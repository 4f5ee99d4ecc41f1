//! `games`, `teach` and `rules`.

use clap::Args;

use crate::advice::Advice;
use crate::app::Target;
use crate::cli::command::{Context, Effect, Run, Spec};
use crate::cli::flags::{Destination, Format};
use crate::cli::pages::destination::{format_for, show_answer, show_or_save};
use crate::cli::terminal::output;
use crate::error::{Error, Result};
use crate::games;
use crate::games::{Facts, Setup};
use crate::ui::Ui;
use crate::view::{Block, GameList, Lesson, RuleBook};

pub const GAMES: Spec =
    Spec::of::<Games>("games", Effect::Looks, &["games --players 12", "games --group Otters"]);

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
    fn run(&self, context: &mut Context, _: &Ui, _: Target) -> Result<()> {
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
    fn run(&self, context: &mut Context, ui: &Ui, target: Target) -> Result<()> {
        let (facts, setup) = game_meant(context, target, &self.game)?;
        let in_play = setup.map(|setup| setup.changes_in_words()).unwrap_or_default();
        show_or_save(context, ui, &RuleBook { facts, in_play }, &self.to)
    }
}

pub const TEACH: Spec = Spec::of::<Teach>(
    "teach GAME",
    Effect::Looks,
    &["teach pig", "teach curling --open", "teach pig --rule target=50"],
);

/// Give a two-minute lesson to read aloud, with a sample of play
#[derive(Debug, Args)]
pub struct Teach {
    /// The game's id or title. By default, the current session's
    #[arg(num_args = 1..=2)]
    game: Vec<String>,
    /// Set a house rule. `rules GAME` lists them
    #[arg(long, value_name = "K=V")]
    rule: Vec<String>,
    #[command(flatten)]
    to: Destination,
}

/// The game that is named, or else the one being played. The one being played comes with its
/// set-up, even if it is named, at the prompt or with `--session`.
fn game_meant(
    context: &mut Context,
    target: Target,
    named: &[String],
) -> Result<(&'static Facts, Option<Setup>)> {
    if !named.is_empty() {
        let facts = games::named(&named.join(" "))?;
        let in_play = target.id.and_then(|_| context.app.status(target.as_it_is()).ok());
        let in_play =
            in_play.map(|answer| &answer.session.game).filter(|game| game.facts().id == facts.id);
        return Ok((facts, in_play.map(|game| game.setup.clone())));
    }
    if target.id.is_none() && !context.app.has_current_session()? {
        return Err(Error::input("No game is being played.")
            .hint(Advice::as_in("Name one", "rules pig").or("teach pig", ""))
            .and_hint(Advice::described("games", "lists them")));
    }
    let game = &context.app.status(target.as_it_is())?.session.game;
    Ok((game.facts(), Some(game.setup.clone())))
}

impl Run for Teach {
    fn run(&self, context: &mut Context, ui: &Ui, target: Target) -> Result<()> {
        let (facts, setup) = game_meant(context, target, &self.game)?;
        let mut settings = setup.map_or(Vec::new(), |setup| setup.house.settings());
        settings.extend_from_slice(&self.rule);
        let house = facts.house_rules_for(facts.lesson.players.len(), &settings)?;
        let lesson = Lesson::of(facts, house);
        let is_on_the_screen =
            self.to.output.is_none() && format_for(context, &self.to)? == Format::Text;
        if !is_on_the_screen || !context.is_interactive || context.keyboard.has_board() {
            return show_or_save(context, ui, &lesson, &self.to);
        }
        let output = context.output;
        let keyboard = &mut context.keyboard;
        output.tell(&lesson.opening(output::width()));
        output.say("Press Enter for each step, or type q to stop.");
        for scene in lesson.sample(output::width()) {
            if keyboard.line("")?.is_none_or(|line| !line.trim().is_empty()) {
                break;
            }
            output.tell(&scene);
        }
        output.tell(&[Block::Gap].into_iter().chain(lesson.tips().blocks).collect());
        Ok(())
    }
}
