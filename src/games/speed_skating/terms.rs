//! The words that a counselor types: verbs and house rules.

use crate::games::entries::verb::{Verb, verbs};
use crate::games::facts::house_rules::{HouseRule, Switch};

verbs! {
    pub enum Action {
        Roll = Verb::by_player(
            "roll",
            "The face rolled, and who gets it if it is odd",
            &["roll 4", "roll 3 Ben"],
        ),
        Give = Verb::by_player("give", "Who gets the odd die", &["give Ben"]),
        Pass = Verb::by_player("pass", "Roll no more in this game", &["pass"]),
    }
}

pub const PASSING_IS_SAFE: Switch = Switch {
    key: "passed",
    usual: "open",
    other: "safe",
    words: "No dice for a skater who has passed",
    effect: "With safe, a player who has passed cannot be given a die.",
};

pub const HOUSE_RULES: &[HouseRule] = &[HouseRule::Switch(PASSING_IS_SAFE)];
