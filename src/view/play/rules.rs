//! The games on offer, and their rules.

use serde_json::Value;

use super::json;
use crate::advice::Advice;
use crate::command_line::CommandLine;
use crate::games::{self, Facts};
use crate::message::Message;
use crate::text;
use crate::view::View;
use crate::view::render::document::{Block, Document, Rows};

/// The games, or those that fit a head count.
pub struct GameList(pub Option<usize>);

pub struct RuleBook {
    pub facts: &'static Facts,
    /// The house rules that the session being played has changed, in words.
    pub in_play: String,
}

/// A head count at which every house rule has its usual default.
const USUAL_PLAYERS: usize = 4;
const THE_HANDOUTS_GROUPS: &str =
    "Group One to Group Three are the handout's own groups, and not your cabins";

impl GameList {
    fn games(&self) -> impl Iterator<Item = &'static Facts> {
        games::ALL
            .iter()
            .copied()
            .filter(|facts| self.0.is_none_or(|players| facts.check_head_count(players).is_ok()))
    }
}

impl View for GameList {
    fn document(&self, _: usize) -> Document {
        let title = self.0.map_or("Games".to_owned(), |players| {
            format!("Games for {}", text::counted(players, "player"))
        });
        let mut document = Document::titled(title);
        let Some(Facts { id, .. }) = self.games().next() else {
            document.text("No game fits. Every game takes at least 2 players, and at most 200.");
            return document;
        };
        let rows = Rows::of(self.games())
            .label("Game", 0, |game| game.title)
            .label("Type", 2, |game| game.id)
            .label("Players", 0, |game| game.players.in_words)
            .words("Needs", 0, |game| game.needs)
            .words("Suits", 4, |game| game.suits);
        document.table(rows.words("Works on", 5, |game| game.works_on.join(", ")));
        let aim =
            |facts: &Facts| Block::item(format!("{} ({}):", facts.title, facts.kind), facts.aim());
        document.extend(self.games().map(aim).chain([Block::Gap]));
        document.text(format!("{THE_HANDOUTS_GROUPS}."));
        let teach = CommandLine::new("teach").word(id).in_shell();
        let play = CommandLine::new(format!("play {id} NAME...")).in_shell();
        document.text(
            Message::from(Advice::described(teach, "explains a game"))
                .and(Advice::described(play, "starts it")),
        );
        document
    }

    fn json(&self) -> Value {
        json::list(self.games(), json::game)
    }
}

impl View for RuleBook {
    fn document(&self, _: usize) -> Document {
        let facts = self.facts;
        let mut document = Document::headed(&facts.emblem, facts.title, "");
        document.add(Block::strong(facts.aim()));
        document.fact("Kind", facts.kind.to_owned());
        document.fact("Players", facts.players.in_words.to_owned());
        document.fact("Needs", facts.needs.to_owned());
        let mut suits = vec![facts.suits];
        if facts.suits.starts_with("Group") {
            suits.push(THE_HANDOUTS_GROUPS);
        }
        document.fact("Suits", suits.join(". "));
        document.fact("Works on", text::listed(facts.works_on, "and"));
        document.fact("In this game", self.in_play.clone());
        let mut rules = Vec::new();
        for (number, rule) in (1..).zip(facts.rules) {
            rules.push(Block::item(format!("{number}."), rule.handout.to_owned()));
            if !rule.ruling.is_empty() {
                rules.push(Block::Aside(format!("Ruling: {}", rule.ruling)));
            }
        }
        document.section("Rules, with our rulings on what they leave open", rules);
        let tips = facts.lesson.tips.iter();
        document.section("Good to know", tips.map(|tip| Block::text(tip.to_string())));
        let house_rules = facts.house_rules.iter().map(|rule| {
            let values = rule.in_words();
            let default = rule.default_for(USUAL_PLAYERS);
            let words = format!("{values} (usually {default}). {}", rule.effect());
            Block::item(format!("{}:", rule.key()), words)
        });
        document.section("House rules, set with --rule RULE=VALUE", house_rules);
        let entries = facts.verbs.iter().map(|verb| {
            let words = match verb.other_words {
                [] => format!("{}.", verb.about),
                words => format!("{}. Also {}.", verb.about, text::listed(words, "or")),
            };
            Block::item(format!("{}:", verb.examples.join(", ")), words)
        });
        document.section("What to type", entries);
        document
    }

    fn json(&self) -> Value {
        json::rule_book(self.facts, USUAL_PLAYERS)
    }
}
