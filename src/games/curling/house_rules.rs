//! What `--rule` can change.

use crate::games::HouseRules;
use crate::games::facts::house_rules::{HouseRule, Number, Switch};
use crate::text::counted;

pub const ENDS: Number = Number {
    key: "ends",
    least: 1,
    most: 20,
    default: |_| 3,
    named: &[("quick", 3), ("full", 10)],
    words: |ends| counted(ends, "end"),
    effect: "How many ends are played. ends=quick is 3 ends, and ends=full is 10.",
};

pub const DISCARD_UNKEPT: Switch = Switch {
    key: "unkept",
    usual: "hand",
    other: "discard",
    raises_scores: false,
    words: "A skill shot uses up every die rolled",
    effect: "With unkept=discard, the dice that a skill shot does not keep are lost. They do not \
             go back in the hand.",
};

pub const SECOND_IS_NEXT_VALUE: Switch = Switch {
    key: "second",
    usual: "die",
    other: "value",
    raises_scores: false,
    words: "The second highest die must be a different value",
    effect: "With second=value, the extra point needs the next different value. So two 5s against \
             a 4 score 1-0, not 2-0.",
};

pub const EXTRA_ENDS: Switch = Switch {
    key: "tie",
    usual: "share",
    other: "extra",
    raises_scores: true,
    words: "Extra ends settle a tie",
    effect: "With tie=extra, a tied game gets extra ends until one side leads.",
};

pub const TURNS_FOR_EACH_PLAYER: Switch = Switch {
    key: "turns",
    usual: "side",
    other: "player",
    raises_scores: false,
    words: "In teams, each player has five turns, while the dice last",
    effect: "With turns=player, each of the four players has five turns, as the handout says. A \
             side stops early if its dice run out.",
};

/// How many turns a side has in an end.
pub fn turns(house: &HouseRules, players: usize) -> u32 {
    if players == 4 && house.is_switched(&TURNS_FOR_EACH_PLAYER) { 10 } else { 5 }
}

pub const HOUSE_RULES: &[HouseRule] = &[
    HouseRule::Number(ENDS),
    HouseRule::Switch(TURNS_FOR_EACH_PLAYER),
    HouseRule::Switch(DISCARD_UNKEPT),
    HouseRule::Switch(SECOND_IS_NEXT_VALUE),
    HouseRule::Switch(EXTRA_ENDS),
];
