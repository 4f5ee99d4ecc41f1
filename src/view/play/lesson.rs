//! `teach`: a lesson to read aloud, and a sample that the referee really plays.

use maud::html;
use serde_json::{Value, json};

use crate::games::{Entry, Facts, Game, HouseRules, PlayerName, Setup, Starter, Voice};
use crate::text;
use crate::view::render::{json, svg};
use crate::view::{Block, Document, View};

pub struct Lesson {
    facts: &'static Facts,
    house: HouseRules,
    /// Each entry in full, and its call.
    sample: Vec<(String, String)>,
}

impl Lesson {
    pub fn of(facts: &'static Facts, house: HouseRules) -> Lesson {
        let names = facts.lesson.players;
        let players = Vec::from_iter(names.iter().map(|name| PlayerName {
            name: name.to_string(),
            nickname: None,
            group: None,
        }));
        let setup = Setup {
            version: facts.version,
            house: house.clone(),
            seats: names.len(),
            starter: Starter::FirstSeat,
        };
        let mut game = Game::open(facts, setup, &players, None, Voice::Aloud);
        let play = |entry: &str| {
            let ruling = game
                .take(&Entry::stored(entry), &players, None, None)
                .ok()?;
            Some((
                ruling.entry.spelled(|slot| names[slot.0].to_owned()),
                text::joined(game.call().sentences(), " "),
            ))
        };
        Lesson {
            sample: facts.lesson.sample.split("; ").filter_map(play).collect(),
            facts,
            house,
        }
    }

    fn aim(&self) -> String {
        self.house.filled_in(&[self.facts.lesson.aim]).concat()
    }

    fn set_up(&self) -> Vec<String> {
        self.house
            .filled_in(self.facts.lesson.set_up)
            .into_iter()
            .chain(self.house.switched())
            .collect()
    }

    fn steps(&self) -> Vec<String> {
        self.house.filled_in(self.facts.lesson.steps)
    }

    /// All that comes before the sample's first entry.
    pub fn opening(&self, width: usize) -> Document {
        let facts = self.facts;
        let mut document = Document::default();
        document.add(Block::masthead(
            &facts.emblem,
            format!("How to play {}", facts.title),
            "",
        ));
        document.add(Block::Strong(self.aim()));
        document.section("Get ready", [Block::Text(self.set_up().join(" "))]);
        if let Some(picture) = facts.form.playing_area.map(|draw| draw(&self.house)) {
            let drawn = html! { figure.lesson { (svg::draw(&picture)) } };
            document.add(Block::Drawn(
                vec![Block::Board(picture.shape.in_text(width), None)],
                drawn,
            ));
        }
        document.section(
            "How to play",
            (1..)
                .zip(self.steps())
                .map(|(number, step)| Block::Item(format!("{number}."), step)),
        );
        document.add(Block::Heading(format!(
            "Watch {} play",
            text::listed(facts.lesson.players, "and")
        )));
        document
    }

    pub fn sample(&self) -> impl Iterator<Item = Block> {
        self.sample
            .iter()
            .map(|(entry, call)| Block::Item(format!("{entry}:"), call.clone()))
    }

    pub fn tips(&self) -> Document {
        let mut document = Document::default();
        document.section(
            "Tips",
            self.facts
                .lesson
                .tips
                .iter()
                .map(|tip| Block::Text(tip.to_string())),
        );
        document
    }
}

impl View for Lesson {
    fn document(&self, width: usize) -> Document {
        let mut document = self.opening(width);
        let calls = html! { ol.sample { @for (_, call) in &self.sample { li { (call) } } } };
        document.add(Block::Drawn(self.sample().collect(), calls));
        document.blocks.extend(self.tips().blocks);
        document
    }

    fn json(&self) -> Value {
        let entries = json::list(
            &self.sample,
            |(entry, call)| json!({ "entry": entry, "call": call }),
        );
        json!({
            "game": self.facts.id,
            "aim": self.aim(),
            "set_up": self.set_up(),
            "steps": self.steps(),
            "sample": { "players": self.facts.lesson.players, "entries": entries },
            "tips": self.facts.lesson.tips,
        })
    }
}
