//! What `--rule` can change.

use crate::games::facts::house_rules::{HouseRule, Number, Switch};
use crate::text::counted;

pub const ROWS: Number = Number {
    key: "rows",
    least: 1,
    most: 26,
    default: |_| 5,
    named: &[],
    words: |rows| counted(rows, "row"),
    effect: "The rows of the grid that was really chalked.",
};

pub const COLUMNS: Number = Number {
    key: "columns",
    least: 1,
    most: 26,
    default: |players| players.clamp(5, 26) as u32,
    named: &[],
    words: |columns| counted(columns, "column"),
    effect: "The columns of the grid that was really chalked. With more than five players, the \
             default is one column for each player.",
};

pub const RETRY_A_MISS: Switch = Switch {
    key: "miss",
    usual: "pass",
    other: "retry",
    raises_scores: false,
    words: "A miss earns a second throw",
    effect: "With miss=retry, a player whose first throw misses the grid gets a second throw.",
};

pub const HOUSE_RULES: &[HouseRule] =
    &[HouseRule::Number(ROWS), HouseRule::Number(COLUMNS), HouseRule::Switch(RETRY_A_MISS)];
