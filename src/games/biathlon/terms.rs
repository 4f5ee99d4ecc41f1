//! The words that a counselor types: verbs and house rules.

use crate::games::entries::verb::{Verb, verbs};
use crate::games::facts::house_rules::{HouseRule, Switch};

verbs! {
    pub enum Action {
        Split = Verb::by_player(
            "split",
            "How many dice ski, and how many shoot",
            &["split 5 3", "split same"],
        ),
        Roll = Verb::by_player(
            "roll",
            "The faces rolled, their total, or the 5s",
            &["roll 3 5 2 6 1", "roll total 17", "roll hits 2"],
        ),
        Attack = Verb::by_player(
            "attack",
            "Who is attacked, and the faces rolled",
            &["attack Ben 5 5 3", "attack Ben auto"],
        ),
        Discard = Verb::by_player(
            "discard",
            "How many skiing and shooting dice are lost",
            &["discard 1 1"],
        ),
    }
}

pub const NO_ATTACKS: Switch = Switch {
    key: "attacks",
    usual: "yes",
    other: "no",
    words: "No attacks",
    effect: "With no, rule 6 is off.",
};

pub const HOUSE_RULES: &[HouseRule] = &[HouseRule::Switch(NO_ATTACKS)];
