//! History by cabin and week, the record book, and spans of days.

use serde_json::json;
use unicode_width::UnicodeWidthStr;

use crate::camp::{Camp, pick, says};

/// Ana is an Otter on Sunday the 5th and Monday the 6th, and a Bear from the 13th.
fn three_weeks() -> Camp {
    let camp = Camp::new();
    camp.ok("players add Ana Ben --group Otters");
    camp.ok("players add Cy --group Bears");
    camp.play(
        "result pig Ana 104, Cy 60 --at 2026-07-05
         result pig Ana 101, Ben 3, Dee 9 --at 2026-07-06
         result tag Ana Ben Cy Dee --at 2026-07-12
         new pig Ana Ben --at 2026-07-12; abandon",
    );
    camp.ok("players move Ana --group Bears");
    camp.play("result pig Ana 20, Ben 104 --at 2026-07-13");
    camp
}

#[test]
fn a_child_who_changes_cabins_leaves_their_wins_behind() {
    let camp = three_weeks();
    assert_eq!(
        camp.json("stats --by group"),
        json!([
            {"group": "Otters", "campers": 2, "played": 6, "won": 3, "win_rate": 0.75},
            {"group": "Bears", "campers": 2, "played": 3, "won": 0, "win_rate": 0.0},
        ])
    );
    assert_eq!(pick(&camp.json("stats --by group --player Ana"), "played"), json!([3, 1]));
    says(&camp.ok("stats --by group"), "Nobody wins Shadow Tag");
    says(
        &camp.ok("stats --by group --format csv"),
        "group,campers,played,won,win_rate Otters,2,6,3,0.75",
    );
    says(&camp.ok("stats --by group --format html"), "<svg");
}

#[test]
fn a_week_runs_from_monday_to_sunday() {
    let camp = three_weeks();
    assert_eq!(
        camp.json("stats --by week"),
        json!([
            {"week": "2026-06-29", "sessions": 1, "campers": 2},
            {"week": "2026-07-06", "sessions": 2, "campers": 4},
            {"week": "2026-07-13", "sessions": 1, "campers": 2},
        ])
    );
    let weeks = camp.json("stats Ana")["weeks"].take();
    assert_eq!([pick(&weeks, "played"), pick(&weeks, "won")], [json!([1, 2, 1]), json!([1, 1, 0])]);
}

#[test]
fn a_filter_takes_a_span() {
    let camp = Camp::after(
        "new pig Ana Ben --at 2020-06-30; new pig Ana Ben --at 2020-07-31; new pig Ana Ben",
    );
    for (filter, sessions) in [
        ("--on July 2020", json!([2])),
        ("--until June 2020", json!([1])),
        ("--on 2020", json!([2, 1])),
        ("--since this week", json!([3])),
        ("--since 2021 --until last week", json!([])),
    ] {
        assert_eq!(pick(&camp.json(&format!("history {filter}")), "session"), sessions, "{filter}");
    }
}

#[test]
fn a_record_has_a_row_for_each_holder_and_none_is_made_up() {
    let camp = three_weeks();
    let holder = |name, session, day| json!({"game": "pig", "kind": "highest_score", "figure": 104, "name": name, "session": session, "day": day});
    assert_eq!(
        camp.json("records"),
        json!([holder("Ana", 1, "2026-07-05"), holder("Ben", 5, "2026-07-13")])
    );
    assert_eq!(pick(&camp.json("records --on 2026-07-06"), "figure"), json!([101]));
    assert_eq!(pick(&camp.json("records --player Cy"), "figure"), json!([60]));
}

#[test]
fn a_record_that_falls_is_remarked_on() {
    let camp = Camp::after("new pig Ana Ben; 45; s");
    assert!(!camp.ok("end").contains("record"), "the first game breaks none");
    camp.play("new pig Ben Cy; 36; s");
    assert!(!camp.ok("end").contains("record"), "nor does equalling one");
    camp.play("new pig Cy Ana; 56; s");
    says(&camp.ok("end"), "Cy wins! A camp record for Cy! Biggest turn: 11, beating 9.");
}

#[test]
fn a_reported_result_can_break_a_record() {
    let camp = three_weeks();
    says(
        &camp.ok("result pig Dee 110 Cy 12"),
        "A camp record for Dee! Best final score: 110, beating 104.",
    );
}

#[test]
fn history_fits_its_screen_with_long_names() {
    let camp = Camp::after(
        "result skating Maximiliana Wolfeschlegelstein 14, Christopher Papadopoulos 14, Ana Silva 3, Ben Okafor 2, Cy 1
         result curling Mary Ann and José 5, Dee and Eli 3
         new pig Gone, Cy; 36; s",
    );
    camp.ok("players remove Gone --yes");
    let text = camp.ok("history");
    assert!(text.lines().all(|line| line.width() <= 80), "{text}");
    says(&text, "Still open. Points: Player 1 (9), Cy 0.");
    says(&text, "Mary Ann & José won (5 points). Dee & Eli 3.");
    says(&text, "Wolfeschlegelstein shared the win with Christopher Papadopoulos (total 14).");
    assert!(!camp.ok("history --player Dee --format html").contains("Length"));
}

#[test]
fn history_cuts_a_long_name_sooner_than_name_nobody() {
    let camp = Camp::after(
        "result pig Ana 104, Ben 3; new curling 'Mary Ann Featherstonehaugh-Smith of the Glens' Ben Cy Dee",
    );
    let history = camp.ok("history");
    says(&history, "Mary Ann");
    assert!(history.lines().all(|line| line.width() <= 80), "{history}");
}

#[test]
fn a_semicolon_starts_no_formula() {
    let camp = Camp::after("new pig Ana Ben");
    camp.ok("note 'rain;=1+1; @home'");
    says(&camp.ok("log --format csv"), "rain;'=1+1;' @home");
}

#[test]
fn a_guarded_roster_reads_back_as_it_was() {
    let camp = Camp::new();
    camp.ok("players add Al;=1 Bo --group x;=2");
    let before = camp.json("players");
    camp.ok("players -o roster.csv");
    camp.ok("players import roster.csv");
    assert_eq!(camp.json("players"), before);
}

#[test]
fn a_group_is_offered_what_suits_it_and_it_has_gone_longest_without() {
    let camp = Camp::new();
    camp.ok("players add Ana Ben Cy Dee Eli Finn Gia Hal Ivy Jo --group Otters");
    camp.ok("players archive Jo");
    camp.ok("players add Kim Lee --group Foxes");
    camp.ok("result pig Ana 104 Ben 60 --at 2026-07-08T10:00");
    camp.ok("result curling Cy 5 Dee 3 --at 2026-07-06T10:00");
    camp.ok("result biathlon Kim Lee --winner Kim --at 2026-07-09T10:00");
    let offered = camp.json("games --group otters");
    let [.., curling, pig] = &offered.as_array().unwrap()[..] else { panic!("{offered}") };
    let facts = |game: &serde_json::Value| {
        json!([game["id"], game["table_sizes"], game["sitting_out"], game["last_played"]])
    };
    assert_eq!(facts(pig), json!(["pig", [3, 3, 3], 0, "2026-07-08"]));
    assert_eq!(facts(curling), json!(["curling", [2, 2, 2, 2], 1, "2026-07-06"]));
    let for_two = pick(&camp.json("games --group Foxes"), "id");
    assert!(!for_two.as_array().unwrap().contains(&json!("shadow-tag")));
}
