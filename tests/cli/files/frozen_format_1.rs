//! `tests/fixtures/format-1.db` was written by release 1.0.0. It is never written again, and every
//! later release must open it whole. `format-1.txt` beside it has what was typed.

use serde_json::json;

use super::store_errors::make_read_only;
use crate::camp::{Camp, pick};

pub const FROZEN: &[u8] = include_bytes!("../../fixtures/format-1.db");

#[test]
fn every_session_opens_with_its_result() {
    let camp = Camp::with_store(FROZEN);
    assert_eq!(camp.json("check")["sessions"], 7);
    let expected = [
        ("pig", "finished", json!([21, 9, 0]), json!(["Ana"])),
        ("shadow-tag", "finished", json!([1, 0, 0, 1]), json!([])),
        ("grid", "finished", json!([2, 1, 0, 1]), json!(["Ana"])),
        ("speed-skating", "finished", json!([6, 7]), json!(["Ben"])),
        ("curling", "finished", json!([2, 0, 2, 0]), json!(["Ana", "José"])),
        ("biathlon", "open", json!([18, 12]), json!([])),
        ("pig", "abandoned", json!([0, 0]), json!([])),
    ];
    for (id, (game, status, scores, winners)) in (1..).zip(expected) {
        let summary = camp.json(&format!("summary {id}"));
        let found = ["game", "status", "players.score", "winners"].map(|path| pick(&summary, path));
        assert_eq!(found, [json!(game), json!(status), scores, winners], "session {id}");
    }
}

#[test]
fn so_do_its_campers_times_notes_marks_and_corrections() {
    let camp = Camp::with_store(FROZEN);
    assert_eq!(pick(&camp.json("players"), "group"), json!(["Otters", "Otters", "Bears", "Bears"]));
    let tag = camp.json("summary 2");
    assert_eq!(pick(&tag, "players.name"), json!(["Ana", "Ben", "José", "Player 4"]));
    assert_eq!(pick(&tag, "players.seconds_as_it"), json!([30, 30, 0, 60]));
    assert_eq!(camp.json("summary 1")["notes"], json!(["First game of the summer"]));
    let log = camp.json("log 1 --undone");
    assert_eq!(
        [&log[3]["entry"], &log[3]["at"], &log[6]["auto"]],
        [&json!("roll 3 6"), &json!("2026-07-06T10:01:00-04:00"), &json!(true)]
    );
    assert_eq!([&log[8]["state"], &log[9]["state"]], ["replaced", "undone"]);
}

#[test]
fn its_open_game_can_go_on_and_it_can_be_merged() {
    let camp = Camp::with_store(FROZEN);
    assert_eq!(pick(&camp.json("roll hits 1"), "players.score"), json!([19, 12]));
    assert_eq!(camp.json("new pig Ana Ben")["session"], 9);
    let other = Camp::new();
    other.write("old.db", Camp::with_store(FROZEN).read("camp.db"));
    assert_eq!(other.json("merge old.db")["added"], json!([1, 2, 3, 4, 5, 6, 7]));
}

#[test]
fn its_places_are_filled_in() {
    let none = json!([null, null]);
    assert_eq!(
        pick(&Camp::with_store(FROZEN).json("history"), "places"),
        json!([
            none,
            none,
            [1, 3, 1, 3],
            [2, 1],
            [1, 2, 4, 2],
            [null, null, null, null],
            [1, 2, 3]
        ])
    );
}

#[test]
fn looking_merging_and_being_refused_leave_it_as_it_is() {
    let camp = Camp::with_store(FROZEN);
    let other = Camp::new();
    let is_untouched = || camp.files() == ["camp.db"] && camp.read("camp.db") == FROZEN;
    other.write("bad.txt", "new pig Ana Ben\nroll 9 9\n");
    let import = format!("import '{}'", other.path("bad.txt").display());
    for command in ["undo 99", "new pig Ana Ana", "delete 99 --yes", &import] {
        assert!(matches!(camp.run(command).code, Some(1 | 2)), "{command}");
        assert!(is_untouched(), "{command}");
    }
    let backup = format!("backup -y '{}'", other.path("week.db").display());
    for _ in ["writable", "read-only"] {
        for command in [
            "",
            "status",
            "play",
            "log 1",
            "summary 1",
            "report --all",
            "history",
            "stats",
            "players",
            "check",
            "restore",
            "restore --list",
            &backup,
        ] {
            camp.ok(command);
            assert!(is_untouched(), "{command}");
        }
        other.ok(&format!("merge '{}'", camp.store().display()));
        assert!(is_untouched());
        make_read_only(&camp.store());
    }
}

#[test]
fn the_first_change_upgrades_it_and_keeps_a_copy() {
    let camp = Camp::with_store(FROZEN);
    camp.ok("players add Zed");
    let format = |name| camp.read(name)[63];
    assert_eq!((format("camp.db"), format("camp.db.format-1.bak")), (4, 1));
    assert_eq!(camp.json("check --db camp.db.format-1.bak")["sessions"], 7);
}

#[test]
fn its_sessions_take_the_groups_that_their_players_have() {
    assert_eq!(
        Camp::with_store(FROZEN).json("history")[5]["groups"],
        json!(["Otters", "Otters", "Bears", null])
    );
}
