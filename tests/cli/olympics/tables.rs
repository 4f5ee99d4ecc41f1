//! `tables`, `status --all`, and one prompt for several tables.

use serde_json::{Value, json};

use crate::camp::{Camp, pick, says};

/// Four Otters, four Foxes and four Bears.
pub fn three_cabins() -> Camp {
    let camp = Camp::new();
    camp.ok("players add Ana Ben Cy Dee --group Otters");
    camp.ok("players add Eli Finn Gus Hal --group Foxes");
    camp.ok("players add Ivy Jo Kim Lou --group Bears");
    camp
}

pub fn strings(list: &Value) -> Vec<String> {
    serde_json::from_value(list.clone()).unwrap()
}

/// Who sits at each table of a deal.
pub fn seats(dealt: &Value) -> Vec<Vec<String>> {
    serde_json::from_value(pick(dealt, "players.name")).unwrap()
}

fn sizes(camp: &Camp, arguments: &str) -> Vec<usize> {
    let tables = seats(&camp.json(&format!("tables {arguments}")));
    tables.iter().map(Vec::len).collect()
}

#[test]
fn everyone_is_seated_once_at_tables_of_the_games_size() {
    let camp = three_cabins();
    let mut seated = seats(&camp.json("tables pig --group Otters --group foxes --without Cy"));
    assert_eq!(camp.json("status")["session"], 1);
    seated = vec![seated.concat()];
    seated[0].sort();
    assert_eq!(seated[0], ["Ana", "Ben", "Dee", "Eli", "Finn", "Gus", "Hal"]);

    camp.ok("players archive Jo Kim Lou");
    assert_eq!(sizes(&camp, "pig"), [3, 3, 3]);
    assert_eq!(sizes(&camp, "speed skating Ana Ben Cy Dee Eli --size 2"), [3, 2]);
    assert_eq!(sizes(&camp, "grid"), [5, 4]);
    assert_eq!(sizes(&camp, "tag"), [9]);
    assert_eq!(sizes(&camp, "curling --size 4 --without Ana,Ben"), [4, 2]);
    says(&camp.ok("tables curling Ana Ben Cy"), "Sitting out:");
    says(&camp.ok("tables pig Ana Ben --rule target=50"), "First to 50");
}

#[test]
fn a_deal_that_cannot_be_played_stores_nothing() {
    let camp = three_cabins();
    says(&camp.fails(1, "tables grid Ana Zed"), "--anyway");
    camp.fails(1, "tables pig Ana");
    camp.fails(2, "tables pig --size 1");
    camp.fails(2, "tables pig --group Wolves");
    camp.fails(2, "tables pig --rule color=red");
    camp.fails(2, "tables pig Ana Ben --group Otters --group Foxes");
    assert_eq!(camp.json("history"), json!([]));
    assert!(!camp.ok("players").contains("Zed"));
    assert_eq!(sizes(&camp, "grid Ana Zed --anyway"), [2]);
}

#[test]
fn more_children_can_be_named_than_one_session_seats() {
    let names: Vec<String> = (0..210).map(|number| format!("Kid{number},")).collect();
    let tables = sizes(&Camp::new(), &format!("tag {}", names.join(" ")));
    assert_eq!(tables, [105, 105]);
}

#[test]
fn a_name_takes_an_entry_to_that_childs_table() {
    let camp = three_cabins();
    let tables = seats(&camp.json("tables pig"));
    let entries = || pick(&camp.json("status --all"), "entries");
    let second = &tables[1];
    let third = &tables[2];

    assert_eq!(camp.json(&format!("roll 6 3 --by {}", second[0]))["session"], 2);
    assert_eq!(camp.json("status")["session"], 2);
    let refusal = camp.fails(1, &format!("roll 6 3 --by {}", third[1]));
    says(&refusal, &format!("{} is the one to act", third[0]));
    camp.fails(2, &format!("roll 6 3 --by {} --session 2", third[0]));
    camp.fails(2, &format!("fix 1 roll 4 4 --by {}", third[0]));
    assert_eq!(camp.json("status")["session"], 2);
    assert_eq!(entries(), json!([0, 1, 0]));

    camp.play(&format!("{}: 63 45 s; u; {}: 22; 23", third[0], tables[0][0]));
    assert_eq!(entries(), json!([2, 1, 2]));
    assert_eq!(camp.ok("status --all").matches("Session").count(), 3);

    let over = camp.ok("abandon");
    says(&over, "Still playing: tables 2 and 3.");
    camp.ok("new pig Zed Yan");
    camp.fails(2, &format!("roll 6 3 --by {}", second[0]));
}

#[test]
fn a_name_is_tried_at_this_table_first_but_a_whole_name_beats_a_start() {
    let camp = Camp::new();
    let tables = seats(&camp.json("tables pig Ana Ben Cy Dee --size 2"));
    let rename = |old: &str, new: &str| camp.ok(&format!("players rename {old} '{new}'"));
    rename(&tables[0][0], "Emma Tan");
    rename(&tables[1][0], "Emma Lee");
    assert_eq!(camp.json("roll 2 3 --by Emma")["session"], 1);
    assert_eq!(camp.json("roll 2 3 --by 'Emma L'")["session"], 2);
    rename("'Emma Tan'", "Em");
    assert_eq!(camp.json("roll 2 3 --by Emm")["session"], 2);
    assert_eq!(camp.json("roll 2 3 --by Em")["session"], 1);
}

#[test]
fn tables_stay_together_on_another_laptop() {
    let camp = three_cabins();
    let other = three_cabins();
    let tables = seats(&camp.json("tables pig"));
    other.ok(&format!("merge '{}'", camp.store().display()));
    other.ok("resume 1");
    assert_eq!(other.json(&format!("roll 2 3 --by {}", tables[2][0]))["session"], 3);
    other.ok("check");
}

#[cfg(unix)]
#[test]
fn the_prompt_follows_a_name_and_says_who_is_still_playing() {
    let camp = three_cabins();
    let tables = seats(&camp.json("tables pig --group Otters --size 2 "));
    let mut terminal = crate::terminal::Terminal::sized(&camp, "play", 200, 80);
    terminal
        .shows("Pig 1 ·")
        .enter(&format!("{}: 23", tables[1][0]))
        .shows("Pig 2 ·")
        .enter(&format!("{}: abandon", tables[0][0]))
        .shows("Abandon this game")
        .enter("y")
        .shows("Still playing: table 2")
        .asks("Pig 1 · abandoned>");
    assert!(!terminal.screen().contains("rematch"));
    assert_eq!(terminal.enter("q").finish(), 0);
    assert_eq!(pick(&camp.json("status --all"), "session"), json!([2]));
}
