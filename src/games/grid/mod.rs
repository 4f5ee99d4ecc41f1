//! Grid Game: throw a beanbag to claim a chalked box.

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
use crate::text::counted;

/// A chalked grid with a beanbag in it.
const EMBLEM: Emblem = Emblem {
    ink: "#2f6218",
    tint: "#e5f2d2",
    marks: &[
        Mark::Outlined("M15.5 15.5h33v33h-33Z"),
        Mark::Line("M26.5 15.5v33M37.5 15.5v33M15.5 26.5h33M15.5 37.5h33"),
        Mark::Solid("M37.5 15.5h11v11h-11ZM15.5 37.5h11v11h-11Z"),
        Mark::Dot(32.0, 32.0, 3.0),
    ],
};

fn layout(house: &HouseRules, players: usize) -> Layout {
    let boxes = (house.number(&house_rules::ROWS) * house.number(&house_rules::COLUMNS)) as usize;
    Layout::Rounds { opening: None, rounds: (2 * boxes).div_ceil(players) + 1 }
}

pub const FACTS: Facts = Facts {
    id: "grid",
    title: "Grid Game",
    emblem: EMBLEM,
    nicknames: &[],
    version: 1,
    players: HeadCount {
        in_words: "3 to 10",
        fits: |players| (3..=10).contains(&players),
        allows_anyway: true,
    },
    usual_table: Some(5),
    kind: "individual",
    suits: "Group One",
    needs: "chalk, a beanbag each",
    works_on: &["eye-hand coordination", "competition", "writing"],
    score: "Boxes",
    score_with_unit: |boxes| counted(boxes, "box"),
    good_score: Some(GoodScore {
        least: 6,
        kind: "boxes",
        in_words: |boxes| format!("collected {boxes} boxes"),
    }),
    has_winner: true,
    winning_rule: 5,
    has_partners: false,
    has_roll_off: false,
    who_starts: "Who throws first?",
    in_brief: &[
        "Chalk a grid with {rows in words} and {columns in words}. Take turns to throw one beanbag.",
        "Land in a free box and it is yours: sign it, color it or draw in it.",
        "[miss=pass]A box that is taken earns one more throw. A throw off the grid ends the turn.",
        "[miss=retry]A box that is taken, or a throw off the grid, earns one more throw.",
        "When every box is claimed, most boxes wins.",
    ],
    rules: &[
        Rule {
            handout: "The grid has 5 rows and 5 columns, and gains columns with more than five \
                      players.",
            ruling: "Add one column for each player after the fifth. So seven players get 5 rows \
                     and 7 columns. A grid has at most 26 columns. If you type a box that is not \
                     on the grid, scorepad refuses it, and does not count it as a miss.",
        },
        Rule {
            handout: "Players take turns to throw one beanbag.",
            ruling: "A throw off the grid ends the turn. A bag on a line belongs to the box that \
                     holds most of it.",
        },
        Rule {
            handout: "The thrower may claim a free box, by signing, coloring or drawing in it.",
            ruling: "scorepad always gives the thrower the box.",
        },
        Rule {
            handout: "If the beanbag lands in a box that is already taken, the player throws once \
                      more. The turn ends after that second throw.",
            ruling: "Landing in one of your own boxes also earns the extra throw.",
        },
        Rule {
            handout: "The game is over when every box is claimed. Most boxes wins.",
            ruling: "Ties share the win.",
        },
    ],
    lesson: lesson::LESSON,
    house_rules: house_rules::HOUSE_RULES,
    verbs: verbs::Action::ALL,
    shorthand_help: "each box (b3), m for a miss",
    set_example: Some("A1"),
    bests: summary::BESTS,
    statistics: summary::STATISTICS,
    statistics_explained: None,
    form: Form {
        how_to_fill: "One space a turn. Write where the bag lands, or `m` for a miss. A second \
                      throw goes after it: `b3 c4`",
        box_millimeters: 14,
        has_running_totals: false,
        layout,
        playing_area: Some(summary::grid_to_chalk),
    },
    start: |setup, table| Box::new(rules::GridGame::start(setup, table)),
};
