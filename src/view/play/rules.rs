//! The games on offer, and their rules.

use serde_json::Value;

use super::json;
use crate::games::{self, Facts, HouseRule};
use crate::text;
use crate::view::View;
use crate::view::render::document::{Block, Column, DataTable, Document};

/// The games, or those that fit a head count.
pub struct GameList(pub Option<usize>);

pub struct RuleBook {
    pub facts: &'static Facts,
    /// The house rules that the session being played has changed, in words.
    pub in_play: Vec<String>,
}

/// A head count at which every house rule has its usual default.
const USUAL_PLAYERS: usize = 4;
const THE_HANDOUTS_GROUPS: &str =
    "Group One to Group Three are the handout's own groups, and not your cabins";

impl GameList {
    fn games(&self) -> impl Iterator<Item = &'static Facts> {
        games::ALL.iter().copied().filter(|facts| {
            self.0
                .is_none_or(|players| facts.check_head_count(players, false).is_ok())
        })
    }
}

impl View for GameList {
    fn document(&self, _: usize) -> Document {
        let title = self.0.map_or("Games".to_owned(), |players| {
            format!("Games for {}", text::counted(players, "player"))
        });
        let mut document = Document::titled(title);
        let columns = vec![
            Column::label("Game", 0),
            Column::label("Type", 2),
            Column::label("Players", 0),
            Column::words("Needs", 0),
            Column::words("Suits", 4),
            Column::words("Works on", 5),
        ];
        let row = |facts: &Facts| {
            let cells = [
                facts.title,
                facts.id,
                facts.players.in_words,
                facts.needs,
                facts.suits,
            ];
            cells
                .into_iter()
                .map(String::from)
                .chain([facts.works_on.join(", ")])
                .collect()
        };
        match self.games().next() {
            None => {
                document.text("No game fits. Every game takes at least 2 players, and at most 200.")
            }
            Some(facts) => {
                document.add(Block::Table(DataTable::new(columns, self.games().map(row))));
                let aim = |facts: &Facts| {
                    Block::Item(format!("{} ({}):", facts.title, facts.kind), facts.aim())
                };
                document.blocks.extend(self.games().map(aim));
                document.add(Block::Gap);
                document.text(format!("{THE_HANDOUTS_GROUPS}."));
                document.text(format!("`scorepad teach {0}` explains a game, and `scorepad play {0} NAME...` starts it.",
                    facts.id
                ));
            }
        }
        document
    }

    fn json(&self) -> Value {
        json::list(self.games(), json::game)
    }
}

impl View for RuleBook {
    fn document(&self, _: usize) -> Document {
        let facts = self.facts;
        let mut document = Document::default();
        document.add(Block::masthead(&facts.emblem, facts.title, ""));
        document.add(Block::Strong(facts.aim()));
        document.fact("Kind", facts.kind.to_owned());
        document.fact("Players", facts.players.in_words.to_owned());
        document.fact("Needs", facts.needs.to_owned());
        let whose = if facts.suits.starts_with("Group") {
            format!(". {THE_HANDOUTS_GROUPS}")
        } else {
            String::new()
        };
        document.fact("Suits", format!("{}{whose}", facts.suits));
        document.fact("Works on", text::listed(facts.works_on, "and"));
        document.fact("In this game", self.in_play.join(". "));
        let mut rules = Vec::new();
        for (number, rule) in (1..).zip(facts.rules) {
            rules.push(Block::Item(format!("{number}."), rule.handout.to_owned()));
            if !rule.ruling.is_empty() {
                rules.push(Block::Aside(format!("Ruling: {}", rule.ruling)));
            }
        }
        document.section("Rules, with our rulings on what they leave open", rules);
        document.section(
            "Good to know",
            facts
                .lesson
                .tips
                .iter()
                .map(|tip| Block::Text(tip.to_string())),
        );
        let house_rule = |rule: &HouseRule| {
            let default = rule.default_for(USUAL_PLAYERS);
            Block::Item(
                format!("{}:", rule.key()),
                format!("{} (usually {default}). {}", rule.in_words(), rule.effect()),
            )
        };
        document.section(
            "House rules, set with --rule KEY=VALUE",
            facts.house_rules.iter().map(house_rule),
        );
        let entries = facts.verbs.iter().map(|verb| {
            Block::Item(
                format!("{}:", verb.examples.join(", ")),
                match verb.other_words {
                    [] => format!("{}.", verb.about),
                    words => format!("{}. Also {}.", verb.about, text::listed(words, "or")),
                },
            )
        });
        document.section("What to type", entries);
        document
    }

    fn json(&self) -> Value {
        json::rule_book(self.facts, USUAL_PLAYERS)
    }
}
