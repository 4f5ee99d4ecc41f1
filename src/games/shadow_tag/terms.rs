//! The words that a counselor types: verbs and house rules.

use crate::games::entries::verb::{Verb, verbs};
use crate::games::facts::house_rules::{HouseRule, Switch};

verbs! {
    pub enum Action {
        Go = Verb::by_counselor("go", "Start or restart play", &["go"]),
        Tag = Verb::by_player("tag", "IT stepped on this player's shadow", &["tag Ben"]),
        Foul = Verb::by_player("foul", "IT touched a player instead of a shadow", &["foul"]),
        It = Verb::by_counselor("it", "Make another player IT, with no tag counted", &["it Cy"]),
        Pause = Verb::by_counselor("pause", "Stop play and the clock", &["pause"]),
    }
}

pub const NO_TAG_BACKS: Switch = Switch {
    key: "tag-backs",
    usual: "yes",
    other: "no",
    words: "No tag-backs",
    effect: "With no, IT may not tag the player whose tag made them IT, unless only two are in.",
};

pub const HOUSE_RULES: &[HouseRule] = &[HouseRule::Switch(NO_TAG_BACKS)];
