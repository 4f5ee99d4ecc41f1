//! The day for the children, in which nobody is ranked.

use serde_json::Value;

use super::certificates::badge;
use super::json;
use super::period::nothing_then;
use crate::app::WallPage;
use crate::games::Emblem;
use crate::text::counted;
use crate::view::render::document::{Block, Card, Document};
use crate::view::{Period, View};

pub struct Wall<'a> {
    pub page: WallPage,
    pub period: Period<'a>,
}

impl View for Wall<'_> {
    fn document(&self, _: usize) -> Document {
        let WallPage { games, campers } = &self.page;
        let period = self.period.in_words();
        if campers.is_empty() {
            let mut document = Document::headed(&Emblem::CAMP, "Our games", &period);
            document.text(nothing_then("No games were played."));
            return document;
        }
        let played: usize = games.iter().map(|(_, count)| count).sum();
        let mut details = vec![period, counted(campers.len(), "player")];
        if played > 0 {
            details.push(counted(played, "game"));
        }
        let banner =
            Block::Banner { title: "Look what we did!".to_owned(), detail: details.join(" · ") };
        let tiles = games.iter().map(|&(game, count)| Card::of_game(game, count));
        let cards = campers.iter().map(|(camper, moment)| Card {
            badge: Some(badge(moment)),
            title: camper.name.clone(),
            words: moment.with_its_game(),
        });
        let tiles = Block::Tiles(tiles.collect());
        let cards = Block::Cards(cards.collect());
        Document::of([banner, tiles, Block::Gap, cards])
    }

    fn json(&self) -> Value {
        json::wall(&self.page, &self.period.0.filter)
    }
}
