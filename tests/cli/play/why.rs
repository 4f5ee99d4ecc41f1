//! `why`, `odds`, and the stakes in a call.

use serde_json::json;

use crate::camp::{Camp, pick, says};
use crate::children::{GAMES, play_out};

/// Each event's chances, and then what they are out of.
fn odds(lines: &str) -> String {
    let odds = Camp::after(lines).json("odds")["odds"].take();
    let each = odds.as_array().unwrap().iter();
    let each = each.map(|odds| {
        format!("{} {}/{}", odds["event"].as_str().unwrap(), odds["chances"], odds["of"])
    });
    each.collect::<Vec<_>>().join(", ")
}

#[test]
fn pigs_odds_follow_its_house_rules() {
    // Of the 25 rolls with no 1, five are doubles. The totals 4 to 12 come 1, 2, 3, 4, 5, 4, 3, 2 and 1 ways.
    for (lines, [win, go_on, bust]) in [
        ("", [0, 25, 1]),
        ("; 22; 33", [0, 20, 6]),
        ("; set Ana 94", [16, 6, 4]),
        (" --rule hundred=bank; set Ana 94", [16, 9, 1]),
        (" --rule doubles-win=yes; set Ana 94", [19, 3, 4]),
    ] {
        assert_eq!(
            odds(&format!("new pig Ana Ben{lines}")),
            format!("win {win}/36, go_on {go_on}/36, lose_turn 10/36, bust {bust}/36"),
            "{lines}"
        );
    }
    says(&Camp::after("new pig Ana Ben; 46; 45").ok("odds"), "11 in 36 to lose your 19");
}

#[test]
fn the_other_games_odds() {
    for (lines, expected) in [
        ("new skating Ana Ben; set Ana 12", "safe 1/6, out 2/6, give 3/6"),
        ("new curling Ana Ben", "hit 0/6"),
        ("new curling Ana Ben; s 5; s 22", "hit 2/6"),
        ("new biathlon Ana Ben; 3 5; 4 4", "reach 10/216"),
        ("new biathlon Ana Ben; 8 0; 4 4; set Ana 47", "reach 1679615/1679616"),
        ("new biathlon Ana Ben; 1 7; 4 4; set Ana 16", "hit 201811/279936"),
        ("new biathlon Ana Ben; 6 2; 4 4; set Ana 40", "hit 11/36"),
        ("new grid Ana Ben Cy", ""),
        ("new skating Ana Ben; 3", ""),
        ("new pig Ana Ben; end", ""),
    ] {
        assert_eq!(odds(lines), expected, "{lines}");
    }
}

#[test]
fn curlings_end_is_scored_step_by_step() {
    let camp = Camp::after("new curling Ana Ben; s 5; s 5; s 4; s 6; s 6; s 6; s 6; s 6; s 6; s 6");
    let why = camp.json("why");
    assert_eq!((&why["entry"], &why["rules"]), (&json!(10), &json!([2, 5, 6])));
    let text = camp.ok("why");
    for step in [
        "Ana has 5, 4, and Ben has 5",
        "The highest die is a 5: 1 point for Ana and for Ben.",
        "The highest left is a 4: 1 more point for Ana.",
        "Ana 0 + 2 = 2, and Ben 0 + 1 = 1",
        "Rule 6 says: After an end, the side with the highest die scores 1",
    ] {
        says(&text, step);
    }
}

#[test]
fn biathlons_attack_shows_its_arithmetic() {
    let camp = Camp::after("new biathlon Ana Ben; 4 4; 4 4; set Ben 8; a ben 5534; a ana 5544");
    let short = camp.ok("why 4");
    let hit = camp.ok("why");
    says(&short, "7 squares between them");
    says(&short, "3 + 4 = 7");
    says(&short, "7 is not more than 7");
    says(&hit, "8 is more than 7");
    says(&hit, "Ana loses 2 dice");
    assert_eq!(camp.json("why 3")["rules"], json!([]));
    says(&camp.fails(1, "why 6"), "no entry 6");
}

#[test]
fn every_entry_of_every_game_cites_a_rule() {
    for game in GAMES {
        let camp = Camp::new();
        let entries = play_out(&camp, game, &["Ana", "Ben", "Cy", "Dee"], 5).len() - 1;
        let asked: String = (1..=entries).map(|number| format!("why {number}\n")).collect();
        let answers = camp.pipe("play --json", asked).out;
        let log = camp.json("log");
        assert_eq!(answers.lines().count(), entries);
        for (answer, line) in answers.lines().zip(log.as_array().unwrap()) {
            assert_eq!(answer.contains("\"rules\":[]"), line["entry"] == "end", "{line}: {answer}");
        }
    }
}

#[test]
fn a_call_gives_the_stakes_only_when_they_are_near() {
    let camp = Camp::after("new pig Ana Ben; set Ana 80");
    assert!(!camp.ok("roll 2 3").contains("needs"));
    says(&camp.ok("roll 4 5"), "Ana needs 7, but not exactly 6.");
    says(&Camp::after("new skating Ana Ben").ok("set Ana 12"), "A 4 or 6 would put Ana out.");
    says(
        &Camp::after("new biathlon Ana Ben; 2 6; 4 4").ok("set Ana 44"),
        "Ana needs 12 to reach End.",
    );
}

#[test]
fn curling_takes_bare_faces_and_sides() {
    let camp = Camp::after("new curling Mia and Noah vs Wyatt and Mary Ann; 245; 5; 33");
    assert_eq!(
        pick(&camp.json("status"), "players.name"),
        json!(["Mia", "Wyatt", "Noah", "Mary Ann"])
    );
    assert_eq!(pick(&camp.json("log"), "entry"), json!(["skill 2 4 5", "keep 5", "skill 3 3"]));
    assert_eq!(pick(&camp.json("new curling Mia vs Noah"), "players.name"), json!(["Mia", "Noah"]));
}

#[test]
fn bare_rules_are_this_games() {
    says(&Camp::new().fails(2, "rules"), "rules pig");
    let camp = Camp::after("new skating Ana Ben --rule passed=safe");
    assert_eq!(camp.json("rules")["id"], "speed-skating");
    says(&camp.ok("rules"), "In this game: No dice for a skater who has passed");
}

#[test]
fn an_entry_with_no_call_of_its_own_is_named() {
    let camp = Camp::new();
    camp.play("new tag Ana Ben Cy Dee; go; end");
    says(&camp.ok("why"), "Entry 2: `end`");
}
