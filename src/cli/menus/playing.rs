//! Starting games and going back to them.

use super::line::Line;
use super::{Step, pages, table_label};
use crate::cli::Context;
use crate::error::Error;
use crate::store::{Listing, SessionId};

const OPEN_TABLES_OFFERED: u32 = 1000;
const WAYS_TO_KEEP_SCORE: [(&str, bool); 2] = [
    ("Keep score", false),
    ("Keep score with the big scoreboard", true),
];

pub fn new_game(context: &mut Context) -> Step {
    let game = context.choose_game()?;
    let chosen = context.seat_a_table(game)?;
    let roll_off = game
        .has_roll_off
        .then_some(("Everyone rolls for it (roll-off)", None));
    let players = chosen.names.iter().map(|name| (name.as_str(), Some(name)));
    let first = context.choose(game.who_starts, roll_off.into_iter().chain(players))?;
    let ways = [
        ("Start the game", false),
        ("Start it with the big scoreboard", true),
    ];
    let (with_board, rules) = context.settle_house_rules(game, chosen.names.len(), &ways)?;
    let line = chosen
        .on(Line::new("play").word(game.id))
        .flag("--first", first)
        .switch("--roll-off", first.is_none())
        .flag("--rule", rules)
        .switch("--anyway", !(game.players.fits)(chosen.names.len()))
        .switch("--board", with_board);
    context.play(line)
}

pub fn resume(context: &mut Context, id: SessionId, with_board: bool) -> Step {
    context.app.resume(Some(id))?;
    context.play(
        Line::new("play")
            .flag("--session", [id])
            .switch("--board", with_board),
    )
}

pub fn go_to_a_table(context: &mut Context) -> Step {
    let table = context.find_open_table()?;
    let with_board = context.choose("How?", WAYS_TO_KEEP_SCORE)?;
    resume(context, table.id, with_board)
}

pub fn deal(context: &mut Context) -> Step {
    let game = context.choose_game()?;
    let chosen = context.gather_a_crowd(game)?;
    let size = context.ask_table_size(game)?;
    let players = size.or(game.usual_table).unwrap_or(chosen.names.len());
    let ((), rules) = context.settle_house_rules(game, players, &[("Deal the tables", ())])?;
    let line = chosen.on(Line::new("tables").word(game.id));
    deal_by(context, line.flag("--size", size).flag("--rule", rules))
}

/// Runs a command that opens tables, and goes on to keep their score or to print their sheets.
pub fn deal_by(context: &mut Context, line: Line) -> Step {
    let places = [
        ("At the laptop", false),
        (
            "On paper: print who sits where, and each table's sheet",
            true,
        ),
    ];
    if context.choose("Where will the score be kept?", places)? {
        return pages::put_on_paper(context, line, false);
    }
    context.run_command(line)?;
    let ways = WAYS_TO_KEEP_SCORE.map(|(label, with_board)| (label, Some(with_board)));
    match context.choose("What next?", ways.into_iter().chain([("Back", None)]))? {
        Some(with_board) => context.play(Line::new("play").switch("--board", with_board)),
        None => Ok(()),
    }
}

impl Context {
    pub(super) fn find_open_table(&mut self) -> Step<Listing> {
        let open = self.open_tables(OPEN_TABLES_OFFERED)?;
        if open.is_empty() {
            return Err(Error::refused("No table is open.")
                .hint("Start a game first.")
                .into());
        }
        self.find(
            "Which table?",
            open.into_iter().map(|table| (table_label(&table), table)),
        )
    }

    /// `None` is the game's usual size.
    pub(super) fn ask_table_size(&mut self, game: &crate::games::Facts) -> Step<Option<usize>> {
        let usual = match game.usual_table {
            Some(size) => format!("As usual: about {size}"),
            None => "As usual: everyone together".to_owned(),
        };
        let others =
            (2..=12).filter(|&size| (game.players.fits)(size) && Some(size) != game.usual_table);
        let others = others.map(|size| (format!("About {size}"), Some(size)));
        self.choose(
            "How many to a table?",
            [(usual, None)].into_iter().chain(others),
        )
    }
}
