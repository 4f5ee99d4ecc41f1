//! What `--rule` can change.

use crate::games::facts::house_rules::{HouseRule, Switch};

pub const NO_TAG_BACKS: Switch = Switch {
    key: "tag-backs",
    usual: "yes",
    other: "no",
    raises_scores: false,
    words: "No tag-backs",
    effect: "With no, IT may not tag the player whose tag made them IT, unless only two are in.",
};

pub const HOUSE_RULES: &[HouseRule] = &[HouseRule::Switch(NO_TAG_BACKS)];
