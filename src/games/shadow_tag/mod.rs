//! Shadow Tag: IT tags by stepping on a shadow.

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
use super::facts::game_facts::{Facts, HeadCount, Rule};
use super::facts::house_rules::HouseRules;
use crate::text::counted;

/// A runner and their shadow, under the sun.
const EMBLEM: Emblem = Emblem {
    ink: "#8a4a00",
    tint: "#fdeec8",
    marks: &[
        Mark::Outlined("M15 21a5 5 0 1 0 10 0a5 5 0 1 0-10 0Z"),
        Mark::Line("M20 10v2M20 30v2M9 21h2M29 21h1M12.5 13.5l1 1M27.5 13.5l-1 1M12.5 28.5l1-1"),
        Mark::Dot(43.0, 19.0, 4.0),
        Mark::Line("M41 25 37 36 44 40 43 47M37 36 33 42 26 42M33 30 36 26 41 25 45 31 51 30"),
        Mark::Solid("M22 52a14 2.2 0 1 0 28-1a14 2.2 0 1 0-28 1Z"),
    ],
};

fn layout(_: &HouseRules, _: usize) -> Layout {
    Layout::List { first: "go", last: "end" }
}

pub const FACTS: Facts = Facts {
    id: "shadow-tag",
    title: "Shadow Tag",
    emblem: EMBLEM,
    nicknames: &["tag"],
    version: 1,
    players: HeadCount { in_words: "4 or more", fits: |players| players >= 4, allows_anyway: true },
    usual_table: None,
    kind: "tag",
    suits: "Group Two",
    needs: "sunshine",
    works_on: &["competition", "following directions"],
    score: "Times tagged",
    score_with_unit: |times| format!("tagged {}", counted(times, "time")),
    good_score: None,
    has_winner: false,
    winning_rule: 4,
    has_partners: false,
    has_roll_off: false,
    who_starts: "Who is IT first?",
    in_brief: &[
        "One player starts as IT. Play begins on \"Go!\"",
        "IT tags by stepping on a shadow. Touching the person is a foul.",
        "[tag-backs=yes]The tagged player becomes IT.",
        "[tag-backs=no]The tagged player becomes IT. No tag-backs!",
        "Play for as long as the group likes. Nobody wins or loses.",
    ],
    rules: &[
        Rule {
            handout: "One player starts as IT.",
            ruling: "To change who is IT without counting a tag, type `it` and a name, as in `it \
                     Cy`. Use this for a tired child, or for a tag that you missed.",
        },
        Rule {
            handout: "Play starts on `go`. IT tags by stepping on a shadow.",
            ruling: "If IT touches a player, type `foul`. The foul is counted, and the same \
                     player is still IT. Type `pause` to stop play for a cloud or a water break, \
                     and `go` to start again. While play is paused, tags and fouls are refused.",
        },
        Rule { handout: "The tagged player becomes IT.", ruling: "IT cannot tag themselves." },
        Rule {
            handout: "Play lasts as long as the group likes.",
            ruling: "Type `end` to finish. Nobody wins or loses. The time spent as IT does not \
                     include pauses.",
        },
    ],
    lesson: lesson::LESSON,
    house_rules: house_rules::HOUSE_RULES,
    verbs: verbs::Action::ALL,
    shorthand_help: "go to start, the name of each child who is tagged",
    set_example: None,
    bests: summary::BESTS,
    statistics: summary::STATISTICS,
    statistics_explained: None,
    form: Form {
        how_to_fill: "Each time someone is tagged, write their name in the next box. If IT \
                      touches someone, write `foul`",
        box_millimeters: 40,
        has_running_totals: false,
        layout,
        playing_area: None,
    },
    start: |setup, table| Box::new(rules::ShadowTag::start(setup, table)),
};
