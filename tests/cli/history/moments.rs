//! Which moment each child gets, on the wall and on their certificate.

use serde_json::json;

use crate::camp::{Camp, pick, says};

#[test]
fn a_medal_comes_first_and_then_a_record_a_win_a_best_and_an_effort() {
    let camp = Camp::after(
        "result pig Ana 101, Eli 70, Fay 6
         result pig Ben 110, Fay 0
         result curling Cy 1, Ana 0
         new grid Dee Fay Cy; a1; m; m; b1; m; m; c1; abandon
         olympics new Week; olympics award Sacks --gold Ana --silver Gus",
    );
    assert_eq!(
        pick(&camp.json("report --wall"), "campers.moment.text"),
        json!([
            "Won a gold medal in Sacks",
            "Set a camp record in Pig, by finishing on 110 points",
            "Won a game of Curling",
            "Won a box with 3 of 3 throws",
            "Scored 70 points",
            "Played Pig and Grid Game",
            "Won a silver medal in Sacks",
        ])
    );
    assert_eq!(
        pick(&camp.json("report --per-camper Ana"), "moments.text"),
        json!([["Won a gold medal in Sacks", "Scored 101 points to win a game of Pig"]])
    );
}

#[test]
fn the_wall_has_only_the_medals_of_its_own_day() {
    let camp = Camp::after(
        "result pig Ana 104, Ben 6 --at 2026-01-05; olympics new Week; olympics award Sacks --gold Ben",
    );
    let wall = camp.json("report --wall 2026-01-05");
    assert_eq!(pick(&wall, "campers.moment.text")[1], "Played Pig");
}

#[test]
fn a_child_with_no_moment_gets_lines_to_write_on() {
    let camp = Camp::after("new skating Ana Ben; 6; 6; 6; 6; 6");
    let page = camp.ok("report --per-camper Ana --format html");
    assert_eq!(page.matches("<hr>").count(), 3);
    assert!(!camp.ok("report --per-camper Ben --format html").contains("<hr>"));
    assert!(!camp.ok("report --per-camper Ana").contains("3 times"));
}

#[test]
fn certificates_go_by_the_cabin_of_their_days() {
    let camp = Camp::new();
    camp.each("players add Ana Cy --group Otters; players add Ben Dee --group Foxes");
    camp.ok("result pig Ana 104, Ben 6, Cy 9, Dee 3 --at 2026-01-05");
    camp.ok("players move Ana Cy --group Herons");
    let all = camp.json("report --per-camper --all");
    assert_eq!(pick(&all, "name"), json!(["Ana", "Ben", "Cy", "Dee"]));
    assert_eq!(pick(&all, "group"), json!(["Otters", "Foxes", "Otters", "Foxes"]));
    let pages = camp.ok("report --per-camper --all");
    let places = ["Ben,", "Dee,", "Ana,", "Cy,"].map(|name| pages.find(name));
    assert!(places.is_sorted(), "{pages}");
    for otters in ["--group otters", "Otters"] {
        let set = camp.json(&format!("report --per-camper {otters}"));
        assert_eq!(pick(&set, "name"), json!(["Ana", "Cy"]));
    }
    says(&camp.ok("report --per-camper Herons"), "Nobody finished a game");

    camp.ok("result pig Ana 104, Ben 6");
    let otters = camp.json("report --per-camper Otters --all");
    assert_eq!(pick(&otters, "name"), json!(["Ana", "Cy"]));
    assert_eq!(pick(&otters, "group"), json!(["Otters", "Otters"]));
    assert_eq!(pick(&camp.json("report --per-camper Herons --all"), "name"), json!(["Ana"]));
}

#[test]
fn last_weeks_certificate_has_no_medal_from_this_weeks_awards() {
    let camp = Camp::after(
        "result pig Ana 104, Ben 6 --at 2026-01-05; olympics new Week; olympics award Sacks --gold Ben",
    );
    assert_eq!(pick(&camp.json("report --per-camper 2026-01-05"), "medals"), json!([[], []]));
    assert_eq!(pick(&camp.json("report --per-camper"), "medals.event"), json!([["Sacks"]]));
}

#[test]
fn a_summary_has_no_bare_count_for_a_highlight() {
    let camp = Camp::after("new skating Ana Ben; 6; 6; 6; 6; 6");
    assert_eq!(camp.json("summary")["highlights"][0]["text"], "Joined in the game.");
}
