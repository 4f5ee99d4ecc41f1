//! Curling: two sides slide dice into one target.

mod house_rules;
mod lesson;
mod position;
mod rules;
mod scoreboard;
mod shorthands;
mod shots;
mod story;
mod summary;
mod target;
mod verbs;

use super::entries::verb::Verbs;
use super::facts::emblem::{Emblem, Mark};
use super::facts::form::{Form, Layout};
use super::facts::game_facts::{Facts, GoodScore, HeadCount, Rule};
use super::facts::house_rules::HouseRules;
use crate::text::counted;

/// A curling stone.
const EMBLEM: Emblem = Emblem {
    ink: "#a02c17",
    tint: "#fde4d8",
    marks: &[
        Mark::Line("M38 27V18H22"),
        Mark::Solid("M22 25h20v5H22Z"),
        Mark::Outlined("M22 30h20a9 9 0 0 1 0 18H22a9 9 0 0 1 0-18Z"),
        Mark::Solid("M13.5 37h37v4h-37Z"),
    ],
};

fn layout(house: &HouseRules, players: usize) -> Layout {
    Layout::Ends {
        ends: house.number(&house_rules::ENDS) as usize
            + usize::from(house.is_switched(&house_rules::EXTRA_ENDS)),
        turns: house_rules::turns(house, players) as usize,
    }
}

pub const FACTS: Facts = Facts {
    id: "curling",
    title: "Curling",
    emblem: EMBLEM,
    nicknames: &[],
    version: 1,
    players: HeadCount {
        in_words: "2 or 4",
        fits: |players| players == 2 || players == 4,
        allows_anyway: false,
    },
    usual_table: Some(2),
    kind: "teams",
    suits: "a spare few minutes",
    needs: "8 dice a side, two colors",
    works_on: &[],
    score: "Points",
    score_with_unit: |points| counted(points, "point"),
    good_score: Some(GoodScore {
        least: 4,
        kind: "most_points",
        in_words: |points| format!("scored {points} points"),
    }),
    has_winner: true,
    winning_rule: 7,
    has_partners: true,
    has_roll_off: false,
    who_starts: "Who lives furthest north?",
    in_brief: &[
        "[turns=side]Two sides have 8 dice each. Play {ends in words}, each of five turns a side.",
        "[turns=player]Two sides have 8 dice each. Play {ends in words}, each of five turns a player.",
        "[unkept=hand]Skill shot: roll 1 to 3 dice, discard sixes, and put the dice of one value in \
         the target. Take the rest back.",
        "[unkept=discard]Skill shot: roll 1 to 3 dice, and put the dice of one value, but not sixes, \
         in the target. Discard the rest.",
        "Power shot: roll one die. If it matches, it goes in and moves its matches up or down \
         one. If not, discard it.",
        "When three dice in the target match, the shooter discards all but one.",
        "[second=die]The highest die scores 1, and 1 more if that side also has the second highest.",
        "[second=value]The highest die scores 1, and 1 more if that side also has the next value down.",
        "[tie=share]Most points wins.",
        "[tie=extra]Most points wins. If it is a tie, play another end.",
    ],
    rules: &[
        Rule {
            handout: "Two sides play, with 8 dice each: two players, or four with partners \
                      opposite (seats 1 and 3 against 2 and 4). Whoever lives furthest north \
                      starts.",
            ruling: "",
        },
        Rule {
            handout: "A skill shot rolls 1 to 3 dice from the hand. Sixes are discarded. The \
                      player keeps one of the other values, and every die showing it goes into \
                      the target.",
            ruling: "The dice that are not kept go back in the hand. If every die is a six, \
                     nothing goes into the target, and the turn is over.",
        },
        Rule {
            handout: "A power shot rolls one die from the hand. If no die in the target shows \
                      that value, it is discarded. Otherwise it joins the target, and the shooter \
                      moves all the other dice of that value together, one up or one down. A die \
                      pushed off either end of 1 to 6 is discarded.",
            ruling: "The dice of both sides move. A 5 that is pushed up to 6 stays in the target. \
                     A later power shot of 6 can hit it.",
        },
        Rule {
            handout: "When three dice in the target show one value, the shooter discards all but \
                      one.",
            ruling: "This also applies to more than three dice, and the dice of both sides count. \
                     After a power shot, move the dice first, and then look for three alike. To \
                     say whose die stays, type `save` and the name of a player on that side, as \
                     in `save Ben`.",
        },
        Rule {
            handout: "An end (or round) is five turns for each player.",
            ruling: "In a game of teams, each side has five turns, and the partners share them. \
                     The handout says five for each player, but 8 dice cannot last for ten turns. \
                     The turn still goes around the table. A side with no dice left misses its \
                     turn. The missed turn still counts as one of its five.",
        },
        Rule {
            handout: "After an end, the side with the highest die scores 1; in a tie both do. A \
                      side that scored gets 1 more if it also holds, alone or not, the second \
                      highest value.",
            ruling: "To find the second highest value, first set aside the highest die. In a tie, \
                     set aside one highest die for each side. Then look at the highest die that \
                     is left. Two 5s against a 4 score 2-0. A 5 and a 4 against a 5 score 2-1. A \
                     5 and a 3 against a 4 score 1-0. One die alone in the target scores 1-0. An \
                     empty target scores 0-0.",
        },
        Rule {
            handout: "The other side starts the next end. A quick game is 3 ends and a full game \
                      10.",
            ruling: "Each end is started by the next player around the table. The target is \
                     cleared, and each side takes back its 8 dice. The side with the most points \
                     wins. In a tie, both sides win.",
        },
    ],
    lesson: lesson::LESSON,
    house_rules: house_rules::HOUSE_RULES,
    verbs: verbs::Action::ALL,
    shorthand_help: "the faces of a skill shot (245, or s 2 for one die), p and the face for a \
                     power shot (p 4)",
    set_example: Some("2"),
    bests: summary::BESTS,
    statistics: summary::STATISTICS,
    statistics_explained: None,
    form: Form {
        how_to_fill: "One box a turn, left then right. Skill shot: `s 245 keep 5`. Power shot: `p \
                      4`, or `p 4 up` if it moves dice. If you choose whose die stays, add their \
                      name: `s 55 / Ben`",
        box_millimeters: 27,
        has_running_totals: false,
        layout,
        playing_area: None,
    },
    start: |setup, table| Box::new(position::Curling::start(setup, table)),
};
