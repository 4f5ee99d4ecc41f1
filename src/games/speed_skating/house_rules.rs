//! What `--rule` can change.

use crate::games::facts::house_rules::{HouseRule, Switch};

pub const PASSING_IS_SAFE: Switch = Switch {
    key: "passed",
    usual: "open",
    other: "safe",
    raises_scores: false,
    words: "No dice for a skater who has passed",
    effect: "With passed=safe, a player who has passed cannot be given a die.",
};

pub const HOUSE_RULES: &[HouseRule] = &[HouseRule::Switch(PASSING_IS_SAFE)];
