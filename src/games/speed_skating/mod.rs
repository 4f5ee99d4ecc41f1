//! Speed Skating: get as near to 15 as the other skaters let you.

mod house_rules;
mod lesson;
mod rules;
mod scoreboard;
mod shorthands;
mod story;
mod summary;
mod verbs;

use super::entries::verb::Verbs;
use super::facts::emblem::{Emblem, Mark};
use super::facts::form::{Form, Layout};
use super::facts::game_facts::{Facts, GoodScore, HeadCount, Rule};
use super::facts::house_rules::HouseRules;

/// A skate.
const EMBLEM: Emblem = Emblem {
    ink: "#17558f",
    tint: "#dcecfa",
    marks: &[
        Mark::Outlined("M22 14h13v10q1 5 8 6q8 1 8 9H22Z"),
        Mark::Line("M27 39v7M45 39v7M17 46h32q4 0 5-4M30 20h5M31 25h4M11 22h6M9 28h8M12 34h5"),
    ],
};

fn layout(_: &HouseRules, players: usize) -> Layout {
    Layout::Rounds { opening: None, rounds: (6 + players).min(11) }
}

pub const FACTS: Facts = Facts {
    id: "speed-skating",
    title: "Speed Skating",
    emblem: EMBLEM,
    nicknames: &["skating"],
    version: 1,
    players: HeadCount::TWO_OR_MORE,
    usual_table: Some(4),
    kind: "individual",
    suits: "a spare few minutes",
    needs: "a heap of dice",
    works_on: &[],
    score: "Total",
    score_with_unit: |total| format!("total {total}"),
    good_score: Some(GoodScore {
        least: 12,
        kind: "total",
        in_words: |total| format!("skated to a total of {total}"),
    }),
    has_winner: true,
    winning_rule: 6,
    has_partners: false,
    has_roll_off: false,
    who_starts: "Who is the tallest?",
    in_brief: &[
        "The tallest starts. On your turn, roll one die or pass for the rest of the game.",
        "An even die stays with you. An odd die goes to anyone you pick, even yourself.",
        "[passed=open]A total over 15 is out. You can still be given dice after you pass.",
        "[passed=safe]A total over 15 is out. Nobody can give you a die after you pass.",
        "When everyone still in has passed, the highest total wins.",
    ],
    rules: &[
        Rule::plain("The tallest player starts."),
        Rule {
            handout: "On a turn a player rolls one die or passes. A pass is for the rest of the \
                      game.",
            ruling: "",
        },
        Rule::plain("An even die stays with the roller."),
        Rule {
            handout: "An odd die goes to any player that the roller picks. The roller may keep \
                      it, or give it to a player who has passed.",
            ruling: "A player who is out cannot be given a die.",
        },
        Rule::plain("A total over 15 is out of the game."),
        Rule {
            handout: "When everyone still in has passed, the highest total wins.",
            ruling: "Players who tie share the win. If only one player is still in, that player \
                     wins at once.",
        },
    ],
    lesson: lesson::LESSON,
    house_rules: house_rules::HOUSE_RULES,
    verbs: verbs::Action::ALL,
    shorthand_help: "each die (4), an odd one with who gets it (3 ben), p to pass",
    set_example: Some("12"),
    bests: summary::BESTS,
    statistics: summary::STATISTICS,
    statistics_explained: None,
    form: Form {
        how_to_fill: "One box a turn. Write your die, like `4`. After an odd die, write who gets \
                      it, like `3 Ben`. Write `p` to pass. Put your total so far beside it. \
                      If you go over 15, that total is your final score.",
        box_millimeters: 25,
        has_running_totals: true,
        layout,
        playing_area: None,
    },
    start: |setup, table| Box::new(rules::SpeedSkating::start(setup, table)),
};
