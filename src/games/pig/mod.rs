//! Pig: roll two dice for as long as you dare.

mod house_rules;
mod lesson;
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
use crate::text::counted;

/// Two dice, since a pig's face must never stand beside a child's name.
const EMBLEM: Emblem = Emblem {
    ink: "#9c2350",
    tint: "#fbe3ea",
    marks: &[
        Mark::Outlined("M13 16h21v21H13Z"),
        Mark::Dot(18.5, 21.5, 1.9),
        Mark::Dot(23.5, 26.5, 1.9),
        Mark::Dot(28.5, 31.5, 1.9),
        Mark::Outlined("M31 28h21v21H31Z"),
        Mark::Dot(36.5, 33.5, 1.9),
        Mark::Dot(46.5, 33.5, 1.9),
        Mark::Dot(36.5, 43.5, 1.9),
        Mark::Dot(46.5, 43.5, 1.9),
    ],
};

fn layout(house: &HouseRules, players: usize) -> Layout {
    let to_101 = 7 + 38_usize.div_ceil(players);
    let target = house.number(&house_rules::TARGET) as usize;
    Layout::Rounds { opening: None, rounds: (to_101 * target).div_ceil(101) }
}

pub const FACTS: Facts = Facts {
    id: "pig",
    title: "Pig",
    emblem: EMBLEM,
    nicknames: &[],
    version: 1,
    players: HeadCount::TWO_OR_MORE,
    usual_table: Some(4),
    kind: "individual",
    suits: "Group Three",
    needs: "two dice",
    works_on: &["competition", "strategy", "adding"],
    score: "Points",
    score_with_unit: |points| counted(points, "point"),
    good_score: Some(GoodScore {
        least: 60,
        kind: "highest_score",
        in_words: |points| format!("scored {points} points"),
    }),
    has_winner: true,
    winning_rule: 7,
    has_partners: false,
    has_roll_off: true,
    who_starts: "Who starts? The high roll does.",
    in_brief: &[
        "Roll two dice as often as you dare, adding them up. Stop to bank the turn's points.",
        "One 1 loses the turn's points. Two 1s are a bust: your score drops to 0.",
        "[doubles-win=no]Other doubles count, but you must roll again. Three doubles in a row are a \
         bust.",
        "[doubles-win=yes]Other doubles count, and can win. If they do not win, roll again. Three \
         doubles in a row are a bust.",
        "[hundred=roll]The first to {target} or more wins. Landing on exactly {target - 1} is a bust.",
        "[hundred=bank]The first to {target} or more wins. Stopping on exactly {target - 1} is a bust.",
    ],
    rules: &[
        Rule {
            handout: "The high roll starts.",
            ruling: "If you start the game with --roll-off, each player first rolls two dice, in \
                     seat order. Players who tie for the high roll go again. These rolls score \
                     nothing. To choose the first player yourself, use --first instead.",
        },
        Rule::plain("A turn is a run of two-dice rolls. Each adds its total to the turn's points."),
        Rule {
            handout: "A roll with a single 1 ends the turn, and the turn's points are lost. \
                      Banked points are safe.",
            ruling: "",
        },
        Rule::plain("Two 1s are a bust: the turn ends and the player's score drops to 0."),
        Rule {
            handout: "Any other doubles count, and the player has to roll again. The third \
                      doubles in a row is a bust.",
            ruling: "",
        },
        Rule {
            handout: "Stopping banks the turn's points.",
            ruling: "A player must roll at least once before stopping.",
        },
        Rule {
            handout: "The first to 101 or more wins. Exactly 100 is a bust, as soon as a roll \
                      gets there. For example, a player on 95 who rolls 2-3 busts.",
            ruling: "A player wins as soon as their banked points and their turn's points add up \
                     to 101 or more. They do not need to stop first. Doubles that land on exactly \
                     100 are a bust. Doubles that go past 100 do not win yet, because the player \
                     must roll again. A roll with a 1 in it never wins, and neither does the \
                     third doubles in a row.",
        },
    ],
    lesson: lesson::LESSON,
    house_rules: house_rules::HOUSE_RULES,
    verbs: verbs::Action::ALL,
    shorthand_help: "each roll's two faces (36), s to stop",
    set_example: Some("12"),
    bests: summary::BESTS,
    statistics: summary::STATISTICS,
    statistics_explained: None,
    form: Form {
        how_to_fill: "One box a turn. Write each roll as two digits, and `s` when you stop, like \
                      this: `36 45 s`. Your total goes beside it.",
        box_millimeters: 28,
        has_running_totals: true,
        layout,
        playing_area: None,
    },
    start: |setup, table| Box::new(position::Pig::start(setup, table)),
};
