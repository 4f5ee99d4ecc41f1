//! `teach`: a lesson to read aloud, and a sample that the referee really plays.

use serde_json::{Value, json};

use super::poster;
use crate::games::picture::Picture;
use crate::games::{Entry, Face, Facts, Game, HouseRules, PlayerName, Setup, Starter, Voice};
use crate::text;
use crate::view::render::{json, text_drawing};
use crate::view::{Block, Document, View};

/// A scene with more entries than this skips ahead, and its dice would only confuse.
const MOST_ENTRIES_PICTURED: usize = 3;

pub struct Lesson {
    pub(super) facts: &'static Facts,
    house: HouseRules,
    pub(super) scenes: Vec<PlayedScene>,
}

pub(super) struct PlayedScene {
    pub told: String,
    /// The dice of each roll that is pictured.
    pub rolls: Vec<Vec<Face>>,
    /// Each entry in full, and its call.
    entries: Vec<(String, String)>,
}

/// Plays a scene's entries. If the referee refuses one, the game is left as it was.
fn play(game: &mut Game, entries: &str, told: String) -> Option<PlayedScene> {
    let players = game.table().player_names().to_vec();
    let mut trial = game.clone();
    let mut scene = PlayedScene { told, rolls: Vec::new(), entries: Vec::new() };
    for entry in entries.split("; ") {
        let ruling = trial.take(&Entry::stored(entry), &players, None, None).ok()?;
        let in_full = ruling.entry.spelled(|slot| players[slot.0].name.clone());
        scene.entries.push((in_full, trial.call().to_string()));
        if !ruling.faces.is_empty() {
            scene.rolls.push(ruling.faces);
        }
    }
    if scene.entries.len() > MOST_ENTRIES_PICTURED {
        scene.rolls.clear();
    }
    *game = trial;
    Some(scene)
}

impl Lesson {
    pub fn of(facts: &'static Facts, house: HouseRules) -> Lesson {
        let player =
            |name: &&str| PlayerName { name: name.to_string(), nickname: None, group: None };
        let players: Vec<_> = facts.lesson.players.iter().map(player).collect();
        let setup = Setup {
            version: facts.version,
            house: house.clone(),
            seats: players.len(),
            starter: Starter::FirstSeat,
        };
        let mut game = Game::open(facts, setup, &players, None, Voice::Aloud);
        let mut scenes = Vec::new();
        for scene in facts.lesson.sample {
            if let Some(told) = house.line_filled_in(scene.told) {
                scenes.extend(play(&mut game, scene.entries, told));
            }
        }
        Lesson { facts, house, scenes }
    }

    pub(super) fn aim(&self) -> String {
        self.house.filled_in(&[self.facts.lesson.aim]).concat()
    }

    pub(super) fn set_up(&self) -> Vec<String> {
        self.house.filled_in(self.facts.lesson.set_up)
    }

    pub(super) fn steps(&self) -> Vec<String> {
        self.house.filled_in(self.facts.lesson.steps)
    }

    pub(super) fn playing_area(&self) -> Option<Picture> {
        self.facts.form.playing_area.map(|draw| draw(&self.house))
    }

    pub(super) fn sample_heading(&self) -> String {
        format!("Watch {} play", text::listed(self.facts.lesson.players, "and"))
    }

    fn masthead(&self) -> Block {
        Block::masthead(&self.facts.emblem, format!("How to play {}", self.facts.title), "")
    }

    fn rules(&self, width: usize) -> Document {
        let mut document = Document::of([Block::strong(self.aim())]);
        document.section("Get ready", [Block::text(self.set_up().join(" "))]);
        document.extend(
            self.playing_area().map(|picture| Block::Board(picture.shape.in_text(width), None)),
        );
        document.section("How to play", Block::numbered(self.steps()));
        document.add(Block::Heading(self.sample_heading()));
        document
    }

    /// All that comes before the sample's first scene.
    pub fn opening(&self, width: usize) -> Document {
        [self.masthead()].into_iter().chain(self.rules(width).blocks).collect()
    }

    /// Each scene, under a picture of its dice.
    pub fn sample(&self, width: usize) -> impl Iterator<Item = Document> {
        self.scenes.iter().map(move |scene| {
            let dice = Block::Board(text_drawing::rolls(&scene.rolls, width), None);
            Document::of([dice, Block::text(scene.told.clone())])
        })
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
        let mut in_text = self.rules(width);
        for (place, scene) in self.sample(width).enumerate() {
            if place > 0 {
                in_text.add(Block::Gap);
            }
            in_text.extend(scene.blocks);
        }
        in_text.extend(self.tips().blocks);
        Document::of([self.masthead(), Block::Drawn(in_text.blocks, poster::draw(self))])
    }

    fn json(&self) -> Value {
        let entries = self.scenes.iter().flat_map(|scene| &scene.entries);
        json!({
            "game": self.facts.id,
            "aim": self.aim(),
            "set_up": self.set_up(),
            "steps": self.steps(),
            "sample": {
                "players": self.facts.lesson.players,
                "entries": json::list(entries, |(entry, call)| json!({ "entry": entry, "call": call })),
                "story": json::list(&self.scenes, |scene| &scene.told),
            },
            "tips": self.facts.lesson.tips,
        })
    }
}
