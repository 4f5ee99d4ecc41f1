//! The story of one session.

use serde_json::Value;

use super::{json, podium, sessions};
use crate::app::Detail;
use crate::error::Error;
use crate::games::{Emblem, Game, Highlight, Status};
use crate::session::Session;
use crate::store::Listing;
use crate::text;
use crate::view::View;
use crate::view::play::standings;
use crate::view::render::document::{Block, Card, Column, DataTable, Document, number_or_blank};

pub struct Summary<'a> {
    pub detail: &'a Detail,
    /// Sentences to go under the result, such as on a camp record.
    pub remarks: Vec<String>,
}

/// "July 6, 2026 at 14:05 · 12 min".
fn when(listing: &Listing) -> String {
    let length = match listing.outcome.length {
        _ if listing.outcome.entries == 0 => " · not begun".to_owned(),
        Some(length) => format!(" · {}", length.rounded()),
        None => " · length unknown".to_owned(),
    };
    listing.start.in_words() + &length
}

fn result(game: &Game) -> String {
    let table = game.table();
    match table.status {
        Status::Open => format!("Still being played. {}", game.cue()),
        Status::Finished if table.ended_early => format!("{} The game ended early.", game.cue()),
        Status::Finished | Status::Abandoned => game.cue(),
    }
}

fn replayed(document: &mut Document, summary: &Summary, game: &Game, width: usize) {
    let table = game.table();
    document.add(Block::Gap);
    document.add(Block::Strong(result(game)));
    let story = summary
        .detail
        .replay
        .as_ref()
        .map(Session::story)
        .unwrap_or_default();
    if !story.is_empty() {
        document.add(Block::Story(story));
    }
    document
        .blocks
        .extend(summary.remarks.iter().cloned().map(Block::Remark));
    document.fact(
        "House rules",
        game.setup
            .house
            .changed_in_words(game.setup.seats)
            .join(". "),
    );
    match game.picture() {
        Some(picture) => document.add(Block::Board(game.board(width), Some(picture))),
        None => {
            if table.status == Status::Finished {
                document.add(Block::Drawn(Vec::new(), podium::draw(game)));
            }
            let unseen = if game.is_result_only() {
                "Only the result was recorded."
            } else {
                "The last part was recorded by its result."
            };
            document.add(Block::Detail(unseen.to_owned()));
        }
    }
    document.add(Block::Table(standings::table(game, |seat| {
        game.printed_figures(seat)
    })));
    let explained = game
        .engine
        .figures_explained()
        .filter(|_| !game.was_finished_by_result());
    document
        .blocks
        .extend(explained.map(|words| Block::Detail(words.to_owned())));
    let card = |highlight: Highlight| Card {
        badge: None,
        title: table.name(highlight.seat).to_owned(),
        words: highlight.text,
    };
    let highlights: Vec<Card> = game.highlights().into_iter().map(card).collect();
    if !highlights.is_empty() {
        document.section("Highlights", [Block::Notes(highlights)]);
    }
}

/// All that can be shown of a session that cannot be replayed.
fn stored_result(document: &mut Document, listing: &Listing, problem: &Error) {
    document.text(format!(
        "This is the stored result, since the session cannot be replayed. {problem}"
    ));
    document.add(Block::Strong(text::capitalized(&sessions::result(listing))));
    let rows = listing
        .seats()
        .map(|(player, placing)| vec![player.name.clone(), number_or_blank(placing.score)]);
    document.add(Block::Table(DataTable::new(
        vec![Column::words("Player", 0), Column::number("Score", 0)],
        rows,
    )));
}

pub fn notes(document: &mut Document, notes: &[String]) {
    document.section(
        "Notes",
        (1..)
            .zip(notes)
            .map(|(number, note)| Block::Item(format!("{number}."), note.clone())),
    );
}

impl View for Summary<'_> {
    fn document(&self, width: usize) -> Document {
        let Detail {
            listing, replay, ..
        } = self.detail;
        let emblem = listing.facts().map_or(&Emblem::CAMP, |facts| &facts.emblem);
        let mut document = Document::default();
        document.add(Block::masthead(
            emblem,
            listing.title(),
            format!("Session {} · {}", listing.id, when(listing)),
        ));
        match replay {
            Ok(session) => replayed(&mut document, self, &session.game.with_whole_names(), width),
            Err(problem) => stored_result(&mut document, listing, problem),
        }
        notes(&mut document, &self.detail.notes);
        if let Some(facts) = listing.facts().filter(|facts| !facts.works_on.is_empty()) {
            document.add(Block::Gap);
            document.add(Block::Detail(format!(
                "{} works on {}.",
                facts.title,
                text::listed(facts.works_on, "and")
            )));
        }
        document
    }

    fn json(&self) -> Value {
        json::summary(self.detail)
    }
}
