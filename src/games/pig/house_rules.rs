//! What `--rule` can change.

use crate::games::facts::house_rules::{HouseRule, Number, Switch};

pub const TARGET: Number = Number {
    key: "target",
    least: 20,
    most: 1000,
    default: |_| 101,
    named: &[],
    words: |target| format!("First to {target}"),
    effect: "The score that wins. The score just below it is the bust: with target=50, exactly 49 \
             is a bust.",
};

pub const BUST_ONLY_WHEN_BANKED: Switch = Switch {
    key: "hundred",
    usual: "roll",
    other: "bank",
    raises_scores: false,
    words: "One short of the target is a bust only if you stop there",
    effect: "With hundred=bank, reaching exactly 100 is a bust only if the player stops there.",
};

pub const DOUBLES_WIN: Switch = Switch {
    key: "doubles-win",
    usual: "no",
    other: "yes",
    raises_scores: false,
    words: "Doubles can win",
    effect: "With doubles-win=yes, doubles that reach the target win at once. The third doubles \
             in a row is still a bust.",
};

pub const HOUSE_RULES: &[HouseRule] = &[
    HouseRule::Number(TARGET),
    HouseRule::Switch(BUST_ONLY_WHEN_BANKED),
    HouseRule::Switch(DOUBLES_WIN),
];
