//! What `--rule` can change.

use crate::games::facts::house_rules::{HouseRule, Switch};

pub const NO_ATTACKS: Switch = Switch {
    key: "attacks",
    usual: "yes",
    other: "no",
    raises_scores: false,
    words: "No attacks",
    effect: "With attacks=no, nobody may attack.",
};

pub const HOUSE_RULES: &[HouseRule] = &[HouseRule::Switch(NO_ATTACKS)];
