//! `tests/fixtures/format-2.db` was written by release 1.1.0, with something in every table. It is
//! never written again. `format-2.txt` beside it has what was typed.

use serde_json::json;

use crate::camp::{Camp, pick, says};

pub const FROZEN: &[u8] = include_bytes!("../../fixtures/format-2.db");

fn has_all_that_was_typed(camp: &Camp) {
    assert_eq!(camp.json("check")["sessions"], 5);
    assert_eq!(camp.json("camp")["name"], "Camp Wildwood");
    let roster = camp.json("players --all");
    let child = |name: &str| {
        let child =
            roster.as_array().unwrap().iter().find(|camper| camper["name"] == name).unwrap();
        json!([child["group"], child["nickname"], child["archived"]])
    };
    assert_eq!(child("Ana"), json!(["Bears", null, false]));
    assert_eq!(child("Benjamin"), json!(["Otters", "Ben", false]));
    assert_eq!(child("Dee Park"), json!(["Bears", null, true]));

    let that_day = camp.json("history --on 2026-07-13");
    assert_eq!(pick(&that_day, "players")[0], json!(["Ana", "Benjamin", "José", "Player 4"]));
    assert_eq!(pick(&that_day, "scores"), json!([[5, 3, 5, 3], [7, 0]]));
    assert_eq!(pick(&that_day, "places"), json!([[1, 3, 1, 3], [1, 2]]));
    assert_eq!(pick(&that_day, "result_only"), json!([true, false]));
    assert_eq!(that_day[1]["groups"], json!(["Otters", "Bears"]));
    let on_paper = camp.json(&format!("summary {}", that_day[1]["session"]));
    assert_eq!(on_paper["notes"], json!(["Played on paper"]));

    let olympics = camp.json("olympics");
    assert_eq!(olympics["title"], "Week 3");
    assert_eq!(pick(&olympics, "events.status"), json!(["finished", "open", "finished"]));
    assert_eq!(pick(&olympics, "events.gold"), json!([["Benjamin"], [], ["李明"]]));
    assert_eq!(pick(&olympics, "events.silver"), json!([["Ana"], [], ["Otters"]]));
    assert_eq!(pick(&olympics["events"][1], "points.name"), json!(["李明", "Dee Park", "José"]));
}

#[test]
fn it_opens_whole_and_merges_whole() {
    has_all_that_was_typed(&Camp::with_store(FROZEN));
    let other = Camp::new();
    other.write("old.db", FROZEN);
    other.ok("merge old.db");
    has_all_that_was_typed(&other);
}

#[test]
fn its_olympics_can_be_finished() {
    let camp = Camp::with_store(FROZEN);
    camp.ok("result José 20 李明 12");
    // 李明 had 3 points and José 1. A table of two gives 3 and 1, which leaves them level.
    assert_eq!(camp.json("olympics")["events"][1]["gold"], json!(["José", "李明"]));
}

#[test]
fn it_remembers_what_was_imported() {
    let camp = Camp::with_store(FROZEN);
    camp.write("paper.txt", "new pig Ana José --at 2026-07-13T09:00\nroll 3 4\nstop\nend\n");
    says(&camp.ok("import paper.txt"), "already here");
    assert_eq!(camp.json("check")["sessions"], 5);
}
