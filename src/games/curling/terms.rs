//! The words that a counselor types: verbs and house rules.

use crate::games::entries::verb::{Verb, verbs};
use crate::games::facts::house_rules::{HouseRule, Number, Switch};
use crate::text::counted;

verbs! {
    pub enum Action {
        Skill = Verb::by_player(
            "skill",
            "A skill shot's 1 to 3 faces",
            &["skill 2 4 5", "skill 2 4 5 keep 5", "skill auto 3"],
        ),
        Keep = Verb::by_player("keep", "The value kept from a skill shot", &["keep 5"]),
        Power = Verb::by_player(
            "power",
            "A power shot's face",
            &["power 4", "power 4 up", "power auto"],
        ),
        Shift = Verb::by_player(
            "shift",
            "Which way a power shot moves the dice it hit",
            &["shift up", "shift down"],
        ),
        Save = Verb::by_player("save", "Whose die stays, when three match", &["save Ben"]),
    }
}

pub const ENDS: Number = Number {
    key: "ends",
    least: 1,
    most: 20,
    default: |_| 3,
    named: &[("quick", 3), ("full", 10)],
    words: |ends| counted(ends, "end"),
    effect: "How many ends are played: quick is 3 and full is 10.",
};

pub const DISCARD_UNKEPT: Switch = Switch {
    key: "unkept",
    usual: "hand",
    other: "discard",
    words: "A skill shot uses up every die rolled",
    effect: "With discard, every die rolled in a skill shot is used up.",
};

pub const SECOND_IS_NEXT_VALUE: Switch = Switch {
    key: "second",
    usual: "die",
    other: "value",
    words: "The second highest die must be a different value",
    effect: "With value, the second highest is the next different value, so 5,5 against 4 scores 1-0.",
};

pub const EXTRA_ENDS: Switch = Switch {
    key: "tie",
    usual: "share",
    other: "extra",
    words: "Extra ends settle a tie",
    effect: "With extra, a tied game goes on, an end at a time, until one side leads.",
};

pub const HOUSE_RULES: &[HouseRule] = &[
    HouseRule::Number(ENDS),
    HouseRule::Switch(DISCARD_UNKEPT),
    HouseRule::Switch(SECOND_IS_NEXT_VALUE),
    HouseRule::Switch(EXTRA_ENDS),
];
