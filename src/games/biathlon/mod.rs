//! Biathlon: ski and shoot along a course with eight dice.

mod course;
mod house_rules;
mod lesson;
mod moves;
mod position;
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

/// A target on crossed skis.
const EMBLEM: Emblem = Emblem {
    ink: "#4d3591",
    tint: "#e9e3f8",
    marks: &[
        Mark::Line("M15 51 45 14q2-3 5-1M49 51 19 14q-2-3-5-1"),
        Mark::Outlined("M19 33a13 13 0 1 0 26 0a13 13 0 1 0-26 0Z"),
        Mark::Line("M25 33a7 7 0 1 0 14 0a7 7 0 1 0-14 0Z"),
        Mark::Dot(32.0, 33.0, 2.6),
    ],
};

fn layout(_: &HouseRules, players: usize) -> Layout {
    Layout::Rounds {
        opening: Some("Split"),
        rounds: match players {
            ..=2 => 25,
            3 => 23,
            4 => 22,
            _ => 20,
        },
    }
}

pub const FACTS: Facts = Facts {
    id: "biathlon",
    title: "Biathlon",
    emblem: EMBLEM,
    nicknames: &["biathalon"],
    version: 1,
    players: HeadCount::TWO_OR_MORE,
    usual_table: Some(4),
    kind: "individual",
    suits: "a spare few minutes",
    needs: "8 dice and a marker each, a drawn course",
    works_on: &[],
    score: "Square",
    score_with_unit: |square| format!("square {square}"),
    good_score: Some(GoodScore {
        least: 41,
        kind: "furthest_square",
        in_words: |square| {
            if square == course::END.0 {
                "reached the finish line first".to_owned()
            } else {
                format!("raced {square} squares")
            }
        },
    }),
    has_winner: true,
    winning_rule: 7,
    has_partners: false,
    has_roll_off: false,
    who_starts: "Who starts? The group agrees.",
    in_brief: &[
        "Split your 8 dice into a skiing pile and a shooting pile. The first to End wins.",
        "On an open square, roll your skiing dice and move that far. Stop on the first X.",
        "On an X, roll your shooting dice and move one square for each 5. After the last X, split \
         again.",
        "[attacks=no]There are no attacks in this game.",
        "[attacks=yes]Or attack with your shooting dice: if those that are not 5s total more than the squares \
         between you, your rival discards a die for each 5.",
    ],
    rules: &[
        Rule {
            handout: "The course is 15 open squares and 5 X squares, twice, then 15 more open.",
            ruling: "Start is 0, the X squares are 16-20 and 36-40, and End is 56.",
        },
        Rule {
            handout: "The group agrees who starts. Each player divides 8 dice between two piles, \
                      skiing and shooting.",
            ruling: "Players split their dice in turn order. A pile may be empty. If a player's \
                     turn comes and the pile that they need is empty, one die moves across from \
                     their other pile. For example, a player who reaches an X with no shooting \
                     dice shoots with one die.",
        },
        Rule {
            handout: "On an open square, a player rolls all their skiing dice and moves that far, \
                      stopping on the first X reached.",
            ruling: "Start counts as an open square. You can type just the total, as in `roll \
                     total 17`. A total that the dice cannot make is refused.",
        },
        Rule {
            handout: "On an X, a player rolls all their shooting dice and may move one square for \
                      each 5.",
            ruling: "The player always moves. Spare 5s take the player on past the last X. You \
                     can type just the number of 5s, as in `roll hits 2`.",
        },
        Rule {
            handout: "A player who moves off the last X of a group may move dice between the \
                      piles.",
            ruling: "scorepad asks for the new piles right away. Type `split same` to leave the \
                     piles as they are.",
        },
        Rule {
            handout: "Instead of moving, a player may attack an opponent by rolling shooting \
                      dice. Add up the dice that are not 5s. The attack hits if that total is \
                      more than the number of squares between the two players. The opponent then \
                      discards one die of their choice for each 5.",
            ruling: "For example, 5, 4 and 3 reaches an opponent with up to 6 squares between, \
                     and costs that opponent one die. The attacker rolls their whole shooting \
                     pile. A player with no shooting dice cannot attack. Players who are side by \
                     side, or on the same square, have 0 squares between them. A player can \
                     attack from any square, forward or backward. After an attack, the player \
                     after the attacker goes next. A player with no dice left is out. If only one \
                     player is still in, that player wins at once.",
        },
        Rule {
            handout: "The first to End wins.",
            ruling: "No exact roll is needed, and the score stops at 56.",
        },
    ],
    lesson: lesson::LESSON,
    house_rules: house_rules::HOUSE_RULES,
    verbs: verbs::Action::ALL,
    shorthand_help: "each split (5 3), the faces rolled (35261) or their total (t 17) or 5s (h 2)",
    set_example: Some("12"),
    bests: summary::BESTS,
    statistics: summary::STATISTICS,
    statistics_explained: Some(summary::STATISTICS_EXPLAINED),
    form: Form {
        how_to_fill: "First write your split, like `5 3`. Then one box a turn: `t 17` for a \
                      skiing total, `h 2` for two 5s, `a Ben 553` for an attack. If someone then \
                      chooses a new split, or which skiing and shooting dice to lose, add it \
                      after a slash: `h 2 / 6 2`",
        box_millimeters: 14,
        has_running_totals: false,
        layout,
        playing_area: Some(|_| course::to_play_on()),
    },
    start: |setup, table| Box::new(position::Biathlon::start(setup, table)),
};
