//! What `--rule` can change.

use crate::games::facts::house_rules::{HouseRule, Switch};

pub const NO_TAG_BACKS: Switch = Switch {
    key: "tag-backs",
    usual: "yes",
    other: "no",
    raises_scores: false,
    words: "No tag-backs",
    effect: "With tag-backs=no, IT may not tag the player who has just tagged them. If only two \
             players are left, tag-backs are allowed.",
};

pub const HOUSE_RULES: &[HouseRule] = &[HouseRule::Switch(NO_TAG_BACKS)];
