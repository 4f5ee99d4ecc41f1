//! Which table a sheet's line records, when more than one deal is open.

use serde_json::{Value, json};

use crate::camp::{Camp, pick, says};

/// Skating is dealt first, as session 1, and then Pig for other children, as session 2.
fn skating_then_pig() -> Camp {
    let camp = Camp::new();
    camp.each(
        "olympics new Week; olympics add skating Ana Ben; olympics add pig Cy Dee; \
         olympics next speed; olympics next pig",
    );
    camp
}

fn statuses(camp: &Camp) -> Value {
    json!([camp.json("summary 1")["status"], camp.json("summary 2")["status"]])
}

fn line_on_the_sheet(camp: &Camp, session: u32) -> String {
    let sheet = camp.json(&format!("sheet --session {session}"));
    let line = sheet["result_line"].as_str().unwrap().strip_prefix("scorepad ").unwrap();
    line.replacen("___", "14", 1).replace("___", "9")
}

#[test]
fn scores_alone_are_refused_until_something_names_the_deal() {
    let camp = skating_then_pig();
    says(&camp.fails(2, "result --table 1 14 9"), "result --table 1 14 9 --event Pig");
    assert_eq!(camp.pipe("results", "14 9").code, Some(2));
    assert_eq!(statuses(&camp), json!(["open", "open"]));
}

#[test]
fn an_event_a_session_or_the_names_settle_it() {
    let open = skating_then_pig();
    for (command, lines) in [
        ("result --event speed --table 1 14 9", ""),
        ("result --session 1 --table 1 14 9", ""),
        ("result --table 1 Ana 14 Ben 9", ""),
        ("result --table 1 Ben", ""),
        ("results --event speed", "14 9"),
        ("results --session 1", "14 9"),
        ("results", "Ana"),
        (&line_on_the_sheet(&open, 1), ""),
    ] {
        let camp = open.copy();
        assert_eq!(camp.pipe(command, lines).code, Some(0), "{command}");
        assert_eq!(statuses(&camp), json!(["finished", "open"]), "{command}");
    }
}

#[test]
fn a_sheet_from_plain_tables_finds_its_own_game() {
    let camp = Camp::new();
    camp.each("tables skating Ana Ben; tables pig Ana Ben");
    let line = line_on_the_sheet(&camp, 1);
    camp.ok(&line);
    camp.fails(1, &line);
    assert_eq!(statuses(&camp), json!(["finished", "open"]));
}

#[test]
fn the_seating_is_printed_again_with_the_names_that_children_go_by() {
    let camp = Camp::new();
    camp.ok("players add 'Emma Lee, Emma Tan, Beatrice Fox, Cy Young'");
    camp.each(
        "players nickname Beatrice Bea; olympics new Week; olympics add curling; olympics next",
    );
    let seating = camp.ok("olympics seating");
    for name in ["Week: Curling, round 1 of 3", "Emma L", "Emma T", "Bea"] {
        says(&seating, name);
    }
    assert!(!seating.contains("Beatrice") && !seating.contains("Young"));
    camp.ok("result --table 1 3 1");
    let page = camp.ok("olympics seating --format html");
    says(&page, "scorepad results --event Curling");
    says(&page, "Table 2: Curling score sheet");
    assert!(!page.contains("Table 1: Curling score sheet"));
    assert_eq!(pick(&camp.json("olympics seating"), "seating.table"), json!([1, 2]));
    says(&camp.ok("sheet --session 2"), "round 1 of 3");
}

#[cfg(unix)]
#[test]
fn a_terminal_is_asked_which_deal() {
    let camp = skating_then_pig();
    let mut terminal = crate::terminal::Terminal::open(&camp, "results");
    terminal.shows("2. Week: Speed Skating, round 1 of 3").asks("its number:").enter("2");
    terminal.asks("Table 1>").enter("14 9").finish();
    assert_eq!(statuses(&camp), json!(["finished", "open"]));
}

#[cfg(unix)]
#[test]
fn the_scoreboard_has_the_table_number_that_is_on_the_sheet() {
    let camp = skating_then_pig();
    let mut terminal = crate::terminal::Terminal::open(&camp, "board --session 2");
    terminal.shows("Table 1").press("q").finish();
}
