//! `result`, and several entries on a line, beyond the case files.

use serde_json::{Value, json};

use crate::camp::{Camp, pick, says};

#[test]
fn a_result_does_not_take_over_from_a_game_being_played() {
    let camp = Camp::after("new pig Ana Ben; result pig Cy 104, Dee 3; 36");
    assert_eq!(camp.json("status")["session"], 1);
    says(&camp.ok("result grid Cy Dee Eli --winner Cy"), "undo --session 3");
    camp.ok("result pig Ana 30, Ben 101 --session 1");
    assert_eq!(camp.json("result tag Ana Ben Cy Dee")["session"], 4);
    assert_eq!(camp.json("status")["session"], 4);
}

#[test]
fn what_nobody_saw_is_not_made_up() {
    let camp = Camp::after(
        "result pig Ana 104, Ben 60; result biathlon Ana 56, Ben 9; result grid Ben Cy Ana --winner Ana",
    );
    let history = camp.json("history");
    assert_eq!(pick(&history, "places"), json!([[null, null, 1], [1, 2], [1, 2]]));
    assert_eq!(pick(&history, "seconds"), json!([null, null, null]));
    for id in 1..=3 {
        assert_eq!(camp.json(&format!("summary {id}"))["highlights"], json!([]));
        assert!(!camp.ok(&format!("summary {id} --format html")).contains("<figure"));
    }
    assert_eq!(camp.json("summary 1")["standings"][0]["best_turn"], Value::Null);
    let ana = camp.json("stats Ana");
    assert_eq!([&ana["played"], &ana["won"], &ana["longest_streak"]], [3, 3, 3]);
    assert_eq!(
        pick(&ana, "games.bests"),
        json!([{"highest_score": 104}, {}, {"furthest_square": 56}])
    );
    camp.ok("check");
}

#[test]
fn what_was_seen_before_a_result_is_kept_but_earns_no_title() {
    let camp = Camp::after("new pig Ana Ben; 56; s; result Ben 104");
    assert_eq!(
        pick(&camp.json("summary"), "highlights.text"),
        json!(["Banked 11 points in one turn."])
    );
}

#[test]
fn a_result_comes_back_from_a_transcript_and_a_merge() {
    let camp = Camp::new();
    camp.write(
        "paper.txt",
        "result curling Mary Ann and Emma 2 5, Tag and Yara 3 --at 2026-07-06\nnote Windy\n\
        new pig Tag, Yara --at 2026-07-07\n36\nresult Tag 104\n\
        Result Grid Game Tag, Yara, Mary Ann --winner \"Mary Ann\" --at 2026-07-08\n",
    );
    assert_eq!(camp.json("import paper.txt")["imported"], 3);
    let other = Camp::new();
    for id in 1..=3 {
        other.write("game.txt", camp.ok(&format!("log {id} --format transcript")));
        other.ok("import game.txt");
    }
    camp.ok("merge camp.db --db merged.db");
    assert_eq!(
        pick(&camp.json("history"), "winners"),
        json!([["Mary Ann"], ["Tag"], ["Mary Ann", "Emma 2"]])
    );
    assert_eq!(other.json("history"), camp.json("history"));
    assert_eq!(camp.json("history --db merged.db"), camp.json("history"));
}

fn entries(camp: &Camp) -> Value {
    pick(&camp.json("log"), "entry")
}

#[test]
fn a_turn_on_one_line_is_stored_or_refused_whole() {
    let camp = Camp::after("new pig Ana Ben; Ana: 36 4-5 s; 2 3; u; u");
    assert_eq!(entries(&camp), json!(["roll 3 6", "roll 4 5"]));
    for (line, complaint) in
        [("23 44 s", "At `s`"), ("Ana: 23 14 23", "Ben is the one"), ("23 456", "two dice")]
    {
        says(&camp.pipe("play", line).err, complaint);
        assert_eq!(camp.json("status")["entries"], 2);
    }
    camp.play("new grid Ana Ben Cy; b 3; b3, c4; m");
    assert_eq!(entries(&camp), json!(["throw B3", "throw B3", "throw C4", "throw miss"]));
}

#[test]
fn a_line_that_runs_on_past_the_win_does_not_advise_undo() {
    let camp = Camp::after("new pig Ana Ben --rule target=20; 34 s");
    let refusal = camp.pipe("play", "56 46 23").err;
    says(&refusal, "would end at `46`");
    assert!(!refusal.contains("undo"), "{refusal}");
    assert_eq!(camp.json("status")["entries"], 2);
}

#[test]
fn a_stop_after_the_winning_roll_is_passed_over() {
    for lines in ["56 46 s", "56\n46\nAna: stop"] {
        let camp = Camp::new();
        camp.write("paper.txt", format!("new pig Ana Ben --rule target=20\n{lines}\n"));
        says(&camp.ok("import paper.txt"), "the `stop` is not needed");
        assert_eq!(camp.json("status --session 1")["entries"], 2);
        camp.write("paper.txt", format!("new pig Ana Ben --rule target=20\n{lines}\ns\n"));
        says(&camp.fails(1, "import paper.txt --again"), "already finished");
    }
}

#[test]
fn pairs_may_have_vs_between_them() {
    let state = Camp::new().json("result curling Ana and Ben 2 vs Cy and Dee 4");
    assert_eq!(pick(&state, "players.name"), json!(["Ana", "Cy", "Ben", "Dee"]));
    assert_eq!(pick(&state, "players.score"), json!([2, 4, 2, 4]));
}

#[test]
fn a_winner_fixed_straight_after_a_result_is_that_results() {
    let camp = Camp::new();
    camp.each("new pig Ana Ben; roll 3 4; result pig Ana 104 Ben 3");
    assert_eq!(camp.json("fix 1 --winner Ben")["session"], 2);
    assert_eq!(camp.json("status")["status"], "open");
}
