//! The story of one session.

use serde_json::Value;

use super::{json, podium, sessions};
use crate::app::Detail;
use crate::error::Error;
use crate::games::{Emblem, Game, Highlight, Status};
use crate::message::Message;
use crate::store::Listing;
use crate::text;
use crate::view::View;
use crate::view::play::standings;
use crate::view::render::document::{Block, Card, Document, Rows, or_blank};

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

fn result(game: &Game) -> Message {
    let table = game.table();
    match table.status {
        Status::Open => Message::from("Still being played.").and(game.cue()),
        Status::Finished if table.ended_early => game.cue().and("The game ended early."),
        Status::Finished | Status::Abandoned => game.cue(),
    }
}

fn replayed(document: &mut Document, summary: &Summary, game: &Game, width: usize) {
    let table = game.table();
    document.add(Block::Gap);
    document.add(Block::strong(result(game)));
    // The story calls the children what the table called them. Whole names would clog it.
    let story = summary.detail.replay.as_ref().map_or(Vec::new(), |session| session.game.story());
    if !story.is_empty() {
        document.add(Block::Story(story));
    }
    document.extend(summary.remarks.iter().cloned().map(Block::Remark));
    document.fact("House rules", game.setup.changes_in_words());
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
            document.detail(unseen);
        }
    }
    document.add(Block::Table(standings::table(game, |seat| game.printed_figures(seat))));
    if !game.was_finished_by_result() {
        document.extend(game.facts().statistics_explained.map(Block::detail));
    }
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
    document.add(Block::strong(text::capitalized(&sessions::result(listing))));
    let rows = Rows::of(listing.seats()).words("Player", 0, |(player, _)| &player.name);
    document.table(rows.number("Score", 0, |(_, placing)| or_blank(placing.score)));
}

pub fn notes(document: &mut Document, notes: &[String]) {
    document.section("Notes", Block::numbered(notes));
}

impl View for Summary<'_> {
    fn document(&self, width: usize) -> Document {
        let listing = &self.detail.listing;
        let replay = &self.detail.replay;
        let emblem = listing.facts().map_or(&Emblem::CAMP, |facts| &facts.emblem);
        let detail = format!("Session {} · {}", listing.id, when(listing));
        let mut document = Document::headed(emblem, listing.title(), &detail);
        match replay {
            Ok(session) => replayed(&mut document, self, &session.game.with_whole_names(), width),
            Err(problem) => stored_result(&mut document, listing, problem),
        }
        notes(&mut document, &self.detail.notes);
        if let Some(facts) = listing.facts().filter(|facts| !facts.works_on.is_empty()) {
            document.add(Block::Gap);
            let skills = text::listed(facts.works_on, "and");
            document.detail(format!("{} works on {skills}.", facts.title));
        }
        document
    }

    fn json(&self) -> Value {
        json::summary(self.detail)
    }
}
