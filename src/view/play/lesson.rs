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
        let players: Vec<_> = names
            .iter()
            .map(|name| PlayerName { name: name.to_string(), nickname: None, group: None })
            .collect();
        let setup = Setup {
            version: facts.version,
            house: house.clone(),
            seats: names.len(),
            starter: Starter::FirstSeat,
        };
        let mut game = Game::open(facts, setup, &players, None, Voice::Aloud);
        let play = |entry: &str| {
            let ruling = game.take(&Entry::stored(entry), &players, None, None);
            let in_full = ruling.ok()?.entry.spelled(|slot| names[slot.0].to_owned());
            Some((in_full, game.call().to_string()))
        };
        Lesson { sample: facts.lesson.sample.split("; ").filter_map(play).collect(), facts, house }
    }

    fn aim(&self) -> String {
        self.house.filled_in(&[self.facts.lesson.aim]).concat()
    }

    fn set_up(&self) -> Vec<String> {
        let mut set_up = self.house.filled_in(self.facts.lesson.set_up);
        set_up.extend(self.house.switched());
        set_up
    }

    fn steps(&self) -> Vec<String> {
        self.house.filled_in(self.facts.lesson.steps)
    }

    /// All that comes before the sample's first entry.
    pub fn opening(&self, width: usize) -> Document {
        let facts = self.facts;
        let title = format!("How to play {}", facts.title);
        let mut document = Document::headed(&facts.emblem, title, "");
        document.add(Block::strong(self.aim()));
        document.section("Get ready", [Block::text(self.set_up().join(" "))]);
        if let Some(picture) = facts.form.playing_area.map(|draw| draw(&self.house)) {
            let drawn = html! { figure.lesson { (svg::draw(&picture)) } };
            let in_text = Block::Board(picture.shape.in_text(width), None);
            document.add(Block::Drawn(vec![in_text], drawn));
        }
        document.section("How to play", Block::numbered(self.steps()));
        let players = text::listed(facts.lesson.players, "and");
        document.add(Block::Heading(format!("Watch {players} play")));
        document
    }

    pub fn sample(&self) -> impl Iterator<Item = Block> {
        self.sample.iter().map(|(entry, call)| Block::item(format!("{entry}:"), call.clone()))
    }

    pub fn tips(&self) -> Document {
        let mut document = Document::default();
        let tips = self.facts.lesson.tips.iter();
        document.section("Tips", tips.map(|tip| Block::text(tip.to_string())));
        document
    }
}

impl View for Lesson {
    fn document(&self, width: usize) -> Document {
        let mut document = self.opening(width);
        let calls = html! { ol.sample { @for (_, call) in &self.sample { li { (call) } } } };
        document.add(Block::Drawn(self.sample().collect(), calls));
        document.extend(self.tips().blocks);
        document
    }

    fn json(&self) -> Value {
        let entries =
            json::list(&self.sample, |(entry, call)| json!({ "entry": entry, "call": call }));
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
