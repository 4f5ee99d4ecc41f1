//! `new`, `rematch` and `resume`.

use clap::Args;

use crate::advice::Advice;
use crate::app::{FirstLine, Target, TranscriptLine, TypedEntry};
use crate::app::{NewSession, SameChildren, TablesWanted, can_be_dealt};
use crate::cli::command::{Context, Effect, Run, Spec, not_for_a_transcript};
use crate::cli::flags::{self, GAME, Start};
use crate::command_line::CommandLine;
use crate::error::{Error, Result};
use crate::ids::SessionId;
use crate::ui::{Ui, YesOrNo};
use crate::{games, text};

pub const NEW: Spec = Spec::of::<New>(
    "new GAME NAME...",
    Effect::Changes,
    &["new pig Ana Ben Cy --roll-off", "new shadow-tag Ana \"Mary Ann\" Ben Cy --first Ben"],
)
.asking()
.taking_names();

/// Start a game, without opening the prompt
#[derive(Debug, Args)]
pub struct New {
    #[arg(help = GAME)]
    game: String,
    #[command(flatten)]
    start: Start,
}

impl Run for New {
    fn run(&self, context: &mut Context, ui: &Ui, target: Target) -> Result<()> {
        open(context, ui, target, &self.game, &self.start)
    }

    fn statement(self: Box<Self>) -> Result<TranscriptLine> {
        let opening = self.start.new_session(&self.game)?;
        Ok(TranscriptLine::Game(FirstLine::New(Box::new(opening))))
    }
}

/// With no names, a terminal offers the children of the last game.
pub fn open(
    context: &mut Context,
    ui: &Ui,
    target: Target,
    game: &str,
    start: &Start,
) -> Result<()> {
    let opening = start.new_session(game)?;
    if opening.campers.names.is_empty()
        && opening.campers.groups.is_empty()
        && ui.is_someone_there
        && let Some(same) = context.app.same_children(target)?
    {
        let names = text::listed(&same.names, "and");
        let question = format!("Play {} with the same children, {names}?", opening.game.title);
        if ui.ask(YesOrNo::new(question).enter_means_yes(true))? == Some(true) {
            return open_for(context, ui, opening, same);
        }
    }
    context.output.announce(context.app.open(ui, &opening)?)
}

/// Opens a game for the same children. If they do not suit it, a terminal offers what would do.
fn open_for(
    context: &mut Context,
    ui: &Ui,
    mut opening: NewSession,
    same: SameChildren,
) -> Result<()> {
    let ui = &Ui { names_are_whole: true, ..ui.clone() };
    let game = opening.game;
    opening.campers.names = same.names.iter().map(|name| format!("{name},")).collect();
    let names = context.app.names_of(ui, &opening.campers)?;
    let count = names.len();

    let may_play_anyway = game.check_head_count_anyway(count).is_ok();
    let is_allowed = (game.players.fits)(count) || (opening.anyway && may_play_anyway);
    if !is_allowed {
        let fault = format!(
            "{} needs {} players, and session {} has {count}.",
            game.title, game.players.in_words, same.session
        );
        let agrees = |offer: &str| -> Result<bool> {
            let question = YesOrNo::new(format!("{fault} {offer}")).enter_means_yes(true);
            Ok(ui.ask(question)? == Some(true))
        };
        let refusal = Error::refused(&fault);

        if may_play_anyway {
            opening.anyway = agrees("Play with them anyway?")?;
            if !opening.anyway {
                return Err(refusal.typing_hint("Add --anyway to play with this many."));
            }
        } else if !can_be_dealt(game, count) {
            return game.check_head_count(count);
        } else if agrees("Deal them into tables?")? {
            let NewSession { campers, house_rules, .. } = opening;
            let wanted = TablesWanted { game, campers, size: None, house_rules };
            context.output.show(&context.app.deal_tables(ui, &wanted, false)?)?;
            // The prompt goes on at the first table.
            return context.output.announce(context.app.status(Target::default())?);
        } else {
            let deal = CommandLine::new("tables").word(game.id).names(&names);
            return Err(refusal.hint(Advice::goal("To deal them into tables", deal)));
        }
    }
    context.output.announce(context.app.open(ui, &opening)?)
}

pub const REMATCH: Spec =
    Spec::of::<Rematch>("rematch", Effect::Changes, &["rematch", "rematch grid"]).on_a_session();

/// Play again with the same children
///
/// A rematch keeps the house rules, and the next child goes first.
#[derive(Debug, Args)]
pub struct Rematch {
    /// A different game to play
    #[arg(value_name = "GAME")]
    game: Vec<String>,
    /// Play Shadow Tag or Grid Game even with too few or too many children
    #[arg(long, requires = "game")]
    anyway: bool,
}

impl Run for Rematch {
    fn run(&self, context: &mut Context, ui: &Ui, target: Target) -> Result<()> {
        let mut another =
            flags::phrase(&self.game).map(|typed| games::named(&typed)).transpose()?;
        if let Some(game) = another
            && game.id == context.app.status(target.as_it_is())?.session.game.facts().id
        {
            another = None;
        }
        let Some(game) = another else {
            return context.output.announce(context.app.rematch(target)?);
        };
        let Some(same) = context.app.same_children(target)? else {
            let new = CommandLine::new("new").word(game.id).words(["Ana", "Ben"]);
            return Err(Error::refused("Fewer than two of that game's children are still here.")
                .hint(Advice::as_in("List the players", new)));
        };
        let opening = NewSession { anyway: self.anyway, ..NewSession::plain(game, Vec::new()) };
        open_for(context, ui, opening, same)
    }
}

pub const RESUME: Spec = Spec::of::<Resume>("resume", Effect::Changes, &["resume 12"]);

/// Switch to another game
///
/// Later commands act on that game.
#[derive(Debug, Args)]
pub struct Resume {
    /// The session's number. If you leave it out, the latest game that is not finished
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
