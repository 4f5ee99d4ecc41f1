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

pub const GAMES: Spec = Spec::of::<Games>(
    "games",
    Effect::Looks,
    &["games", "games --players 12", "games --group Otters"],
);

/// List the games, and what each one needs
#[derive(Debug, Args)]
pub struct Games {
    /// List only the games for this many children
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    /// Suggest games for this cabin, and say when the cabin last played each
    #[arg(long, value_name = "CABIN", conflicts_with = "players")]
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

pub const RULES: Spec =
    Spec::of::<Rules>("rules GAME", Effect::Looks, &["rules pig", "rules"]).on_a_session();

/// Show a game's rules and house rules
#[derive(Debug, Args)]
pub struct Rules {
    /// The game, such as pig. If you leave it out, the game that is being played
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
)
.on_a_session();

/// Show a two-minute lesson to read aloud
#[derive(Debug, Args)]
pub struct Teach {
    /// The game, such as pig. If you leave it out, the game that is being played
    #[arg(num_args = 1..=2)]
    game: Vec<String>,
    /// Change a rule, as in --rule target=50. `rules GAME` lists the house rules
    #[arg(long, value_name = "RULE=VALUE")]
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
