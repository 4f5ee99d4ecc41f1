//! A `-` in place of a score, for a child who did not play.

use serde_json::json;

use crate::camp::{Camp, pick, says};

#[test]
fn a_dash_gives_no_score_no_place_and_no_game_played() {
    for line in [
        "Ana 104 Ben - Cy 3",
        "Ana 104, Ben -, Cy 3",
        "'Ana 104' 'Ben -' 'Cy 3'",
        "Ana - 104 Ben – Cy - 3",
    ] {
        let camp = Camp::new();
        camp.ok(&format!("result pig {line}"));
        let game = &camp.json("history")[0];
        assert_eq!(game["players"], json!(["Ana", "Ben", "Cy"]), "{line}");
        assert_eq!(game["scores"], json!([104, null, 3]));
        assert_eq!(game["places"], json!([1, null, 2]));
        assert_eq!(camp.json("stats Ben")["played"], 0);
        assert_eq!(camp.json("history Ben"), json!([]));
        assert_eq!(pick(&camp.json("stats Ana"), "opponents.name"), json!(["Cy"]));
        assert_eq!(pick(&camp.json("report --wall"), "campers.name"), json!(["Ana", "Cy"]));
        says(&camp.ok("history"), "Did not play: Ben");
        camp.ok("check");
    }
}

#[test]
fn a_dash_needs_no_scores_beside_it() {
    let camp =
        Camp::after("result grid Ana Ben Cy - Dee --winner Dee; result tag Ana Ben - Cy Dee");
    assert_eq!(pick(&camp.json("summary 1"), "players.state"), json!(["in", "in", "absent", "in"]));
    assert_eq!(pick(&camp.json("summary 2"), "players.state"), json!(["in", "absent", "in", "in"]));
}

#[test]
fn with_one_child_left_the_game_counts_for_nobody() {
    let camp = Camp::after("result pig Ana 104 Ben -; result curling Ana and Cy 3 Ben and Dee -");
    assert_eq!(pick(&camp.json("stats"), "played"), json!([0, 0, 0, 0]));
    assert_eq!(camp.json("records"), json!([]));
    assert_eq!(camp.json("fix 1 result Ben 60 --session 1")["winners"], json!(["Ana"]));
}

#[test]
fn a_fix_keeps_whatever_it_does_not_name() {
    let camp = Camp::after("result skating Ana 14 Ben 0 Cy 17 Dee 9");
    let scores = |fix: &str| pick(&camp.json(fix), "players.score");
    assert_eq!(scores("fix 1 result Ben -"), json!([14, null, 17, 9]));
    assert_eq!(scores("fix 1 result Dee 8"), json!([14, null, 17, 8]));
    assert_eq!(scores("fix 1 result Ben 5"), json!([14, 5, 17, 8]));
    camp.ok("result pig Ana Ben Cy --winner Cy");
    assert_eq!(camp.json("fix 1 result Ben -")["winners"], json!(["Cy"]));
    assert_eq!(camp.json("fix 1 --winner Ana")["players"][1]["state"], "absent");
}

#[test]
fn a_dash_is_refused_once_a_game_has_entries_and_for_a_winner() {
    let camp = Camp::after("new pig Ana Ben Cy; 36; s");
    says(&camp.fails(1, "result Ana 104 Ben - Cy 3"), "leave Ben");
    says(&camp.fails(1, "result pig Ana, Ben -, Cy --winner Ben"), "Ben did not play");
}

#[test]
fn a_dash_comes_back_from_a_transcript() {
    let camp = Camp::after("result pig Ana 104 Ben - Cy 3");
    let other = Camp::new();
    other.write("game.txt", camp.ok("log --format transcript"));
    other.ok("import game.txt");
    assert_eq!(other.json("history")[0]["scores"], json!([104, null, 3]));
}

#[test]
fn in_a_league_the_child_earns_nothing_and_one_left_alone_has_a_bye() {
    let camp =
        Camp::after("olympics new Week; olympics add pig Ana Ben Cy Dee --rounds 2; olympics next");
    let points = || pick(&camp.json("olympics")["events"][0], "points.points");
    assert_eq!(camp.pipe("results", "104 - 30 20").code, Some(0));
    assert_eq!(points(), json!([3, 2, 1, 0]));
    let seated = pick(&camp.json("olympics next")[0], "players.name");
    assert_eq!(camp.pipe("results", "- - 0 -").code, Some(0));
    let event = &camp.json("olympics")["events"][0];
    assert_eq!(event["rounds"][1]["byes"], json!([seated[2]]));
    assert_eq!(event["status"], "finished");
    assert_eq!(
        points().as_array().unwrap().iter().flat_map(|points| points.as_u64()).sum::<u64>(),
        9
    );
}

#[test]
fn in_a_knockout_the_child_left_alone_goes_through() {
    let camp = Camp::new();
    camp.each("olympics new Week; olympics add curling Ana Ben Cy Dee --knockout");
    let first = camp.json("olympics next");
    assert_eq!(camp.pipe("results", "- 0\n3 1").code, Some(0));
    let finalists = pick(&camp.json("olympics next")[0], "players.name");
    for (table, seat) in [(0, 1), (1, 0)] {
        assert!(finalists.as_array().unwrap().contains(&first[table]["players"][seat]["name"]));
    }
}

#[test]
fn one_partner_can_be_absent() {
    let camp = Camp::after("result curling Ana - and Ben 4 Cy and Dee 3");
    assert_eq!(camp.json("history")[0]["scores"], json!([null, 3, 4, 3]));
    assert_eq!(camp.json("status")["winners"], json!(["Ben"]));
}

#[test]
fn a_child_who_left_before_any_play_did_not_play() {
    let camp =
        Camp::after("olympics new Week; olympics add pig Ana Ben Cy --rounds 1; olympics next");
    let last = camp.json("status")["players"][2]["name"].take();
    camp.ok(&format!("leave {}", last.as_str().unwrap()));
    camp.ok("result --table 1 104 50 -");
    assert_eq!(camp.json("history")[0]["scores"], json!([104, 50, null]));
    assert_eq!(pick(&camp.json("olympics")["events"][0], "points.points"), json!([3, 2, 0]));
}
