//! The day for the children, in which nobody is ranked.

use serde_json::Value;

use super::json;
use crate::app::WallPage;
use crate::games::Emblem;
use crate::text::counted;
use crate::view::render::document::{Badge, Block, Card, Document};
use crate::view::{Period, View};

pub struct Wall<'a> {
    pub page: WallPage,
    pub period: Period<'a>,
}

impl View for Wall<'_> {
    fn document(&self, _: usize) -> Document {
        let WallPage { games, campers } = &self.page;
        let mut document = Document::default();
        if campers.is_empty() {
            document.add(Block::masthead(
                &Emblem::CAMP,
                "Our games",
                self.period.in_words(),
            ));
            document.text("No games were played. For other days, add --on, --since or --all.");
            return document;
        }
        let played: usize = games.iter().map(|(_, count)| count).sum();
        let detail = format!(
            "{} · {} · {}",
            self.period.in_words(),
            counted(campers.len(), "player"),
            counted(played, "game")
        );
        document.add(Block::Banner {
            title: "Look what we did!".to_owned(),
            detail,
        });
        document.add(Block::Tiles(
            games
                .iter()
                .map(|&(facts, count)| Card::of_game(facts, count))
                .collect(),
        ));
        let cards = campers.iter().map(|(camper, moment)| Card {
            badge: Some(Badge::Emblem(&moment.facts.emblem)),
            title: camper.name.clone(),
            words: moment.with_its_game(),
        });
        document.add(Block::Gap);
        document.add(Block::Cards(cards.collect()));
        document
    }

    fn json(&self) -> Value {
        json::wall(&self.page, self.period.0)
    }
}
