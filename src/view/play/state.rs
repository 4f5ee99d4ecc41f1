//! Where a session stands: the answer to `status`, `new`, an entry or a correction.

use serde_json::Value;

use super::{json, standings};
use crate::app::{Answer, Event};
use crate::games::Game;
use crate::message::Message;
use crate::text;
use crate::view::View;
use crate::view::render::document::{Block, DataTable, Document, Rows};

/// The same answer at the prompt, which names the session itself.
pub struct AtThePrompt<'a>(pub &'a Answer<'a>);

impl Answer<'_> {
    fn title(&self) -> String {
        let game = &self.session.game;
        let entries = self.session.lines.len();
        let named = format!("Session {}: {}", self.id, game.facts().title);
        match self.event {
            Event::Opened | Event::Noted => named,
            Event::Entered { first, .. } if first < entries => {
                format!("{named}, entries {first} to {entries}")
            }
            Event::Entered { .. } => format!("{named}, entry {entries}"),
            Event::Corrected | Event::Looked => {
                let entries = text::counted(entries, "entry");
                format!("{named}, {}, {entries}", game.table().status.name())
            }
        }
    }

    /// The board comes first, so that the call is the last thing on the screen.
    fn body(&self, width: usize, label: Option<String>) -> Vec<Block> {
        let game = &self.session.game;

        let mut blocks = match self.event {
            Event::Noted => Vec::new(),
            _ if game.was_finished_by_result() => vec![Block::Table(status_table(game))],
            Event::Looked => vec![Block::Beside(game.board(width), status_table(game))],
            Event::Entered { board_changed, .. } if !board_changed => Vec::new(),
            Event::Opened | Event::Entered { .. } | Event::Corrected => {
                vec![Block::Board(game.board(width), None)]
            }
        };
        let call = &self.call;
        let before = call.news();
        if before != Message::default() {
            blocks.push(match label {
                Some(label) => Block::item(label, before),
                None => Block::text(before),
            });
        }
        blocks.push(Block::strong(call.next.clone()));
        blocks.extend(call.remarks.iter().cloned().map(Block::text));
        blocks
    }
}

fn status_table(game: &Game) -> DataTable {
    let shown = |seat| match game.state_figures(seat) {
        figures if figures.is_empty() => game.figures(seat).into_iter().take(2).collect(),
        figures => figures,
    };
    standings::table(game, shown)
}

impl View for Answer<'_> {
    fn document(&self, width: usize) -> Document {
        let mut document = Document::titled(self.title());
        document.extend(self.body(width, None));
        document
    }

    fn json(&self) -> Value {
        json::state(self.id, self.session, &self.call)
    }
}

impl View for AtThePrompt<'_> {
    fn document(&self, width: usize) -> Document {
        match self.0.event {
            Event::Opened | Event::Looked => self.0.document(width),
            Event::Entered { first, .. } => {
                let last = self.0.session.lines.len();
                let label =
                    if first < last { format!("#{first}-{last}") } else { format!("#{last}") };
                self.0.body(width, Some(label)).into_iter().collect()
            }
            Event::Corrected | Event::Noted => self.0.body(width, None).into_iter().collect(),
        }
    }

    fn json(&self) -> Value {
        self.0.json()
    }
}

/// The prompt's answer to `?`.
pub fn what_can_be_typed(game: Option<&Game>, has_menus: bool) -> Document {
    let mut rows: Vec<[String; 2]> = Vec::new();
    let mut add = |typed: &str, meaning: &str| rows.push([typed.to_owned(), meaning.to_owned()]);
    let is_open = game.is_some_and(|game| game.table().is_open());
    let mut also = Vec::new();
    for offer in game.map(Game::offers).unwrap_or_default() {
        let in_full = (offer.short != offer.example).then(|| format!(" ({})", offer.example));
        add(&offer.short, &format!("{}{}", offer.meaning, in_full.unwrap_or_default()));
    }
    if let Some(game) = game.filter(|_| is_open) {
        let expected = game.expects();
        let later = game.facts().verbs.iter().filter(|verb| !expected.contains(&verb.name));
        let later = text::joined(later.filter_map(|verb| verb.examples.first()), ", ");
        if !later.is_empty() && game.engine.owed(game.table()).is_none() {
            add(&later, "when the time comes");
        }
        let first = game.offers().into_iter().next();
        if let Some((actor, offer)) = game.actor().zip(first).filter(|_| game.facts().has_turns()) {
            let name = game.table().name(actor);
            add(
                &format!("{name}: {}", offer.short),
                &format!("to be sure that it is {name}'s turn"),
            );
        }
        add("plain words", "for what happened, as you would say it");
        if !game.odds().chances.is_empty() {
            add("odds", "for the chances of the next roll");
        }
        also.extend(game.common_verbs_open());
    } else {
        add("new pig Ana Ben", "to start a game");
    }
    if game.is_some() {
        if !is_open {
            add("rematch", "for the same players again");
            add("rematch GAME", "for the same players, and another game");
        }
        add("u", "to undo the last entry");
        add("why", "to have the last call explained");
        add("teach", "for a lesson (or rules)");
        also.push("fix NUMBER ENTRY, redo, note TEXT, status, log, summary".into());
    }
    if has_menus {
        add("menu", "to go back to the menus");
    }
    add("q", "to leave, with the game kept");
    also.push("history, resume ID, tables GAME, olympics".into());
    let rows = Rows::of(&rows).words("Type", 0, |[typed, _]| typed);
    let table = Block::Table(rows.words("", 0, |[_, meaning]| meaning).table());
    Document::of([table, Block::item("Also:".to_owned(), also.join(", "))])
}
