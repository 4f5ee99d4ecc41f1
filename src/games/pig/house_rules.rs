//! What `--rule` can change.

use crate::games::facts::house_rules::{HouseRule, Number, Switch};

pub const TARGET: Number = Number {
    key: "target",
    least: 20,
    most: 1000,
    default: |_| 101,
    named: &[],
    words: |target| format!("First to {target}"),
    effect: "The winning score. The bust score is one below it.",
};

pub const BUST_ONLY_WHEN_BANKED: Switch = Switch {
    key: "hundred",
    usual: "roll",
    other: "bank",
    raises_scores: false,
    words: "One short of the target is a bust only if you stop there",
    effect: "With bank, the bust score only hurts a player who stops on it.",
};

pub const DOUBLES_WIN: Switch = Switch {
    key: "doubles-win",
    usual: "no",
    other: "yes",
    raises_scores: false,
    words: "Doubles can win",
    effect: "With yes, first or second doubles that reach the target win at once.",
};

pub const HOUSE_RULES: &[HouseRule] = &[
    HouseRule::Number(TARGET),
    HouseRule::Switch(BUST_ONLY_WHEN_BANKED),
    HouseRule::Switch(DOUBLES_WIN),
];
