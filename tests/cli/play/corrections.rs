//! `fix`, `undo` and notes, beyond the case files.

use serde_json::json;

use crate::camp::{Camp, pick, says};

#[test]
fn an_objection_names_the_entries_and_the_flag() {
    let camp = Camp::after("new pig Ana Ben; 34; 56; s");
    let reassign = camp.fails(1, "fix 2 --insert stop");
    says(&reassign, "entry 2, Ana's `roll 5 6`, goes to Ben");
    says(&reassign, "--reassign");
    let rewind = camp.fails(1, "fix 2 roll 5 5 --reassign");
    says(&rewind, "Entry 3, Ana's `stop`, would no longer be allowed");
    says(&rewind, "--rewind");
    says(
        &camp.ok("fix 2 --insert stop --reassign"),
        "Ana goes from 18 to 7 and Ben goes from 0 to 11.",
    );
    assert_eq!(pick(&camp.json("log"), "player"), json!(["Ana", "Ana", "Ben", "Ben"]));
}

#[test]
fn rewinding_with_reassign_keeps_what_only_changes_hands() {
    let camp = Camp::after("new pig Ana Ben; 34; 56; s; Ben: 23; set Ben 5; 24; s");
    // With the 1, Ben rolls the 5-6 and banks it, and Ana rolls on: nothing becomes illegal.
    assert_eq!(
        pick(&camp.json("fix 1 roll 1 4 --rewind --reassign"), "players.score"),
        json!([11, 5])
    );
    camp.ok("undo");
    assert_eq!(camp.json("fix 1 roll 1 4 --rewind")["entries"], 1);
}

#[test]
fn fixing_a_finished_game_changes_every_table() {
    let camp = Camp::after("new pig Ana Ben; 56; s; 45; s; end");
    camp.ok("fix 1 roll 2 3");
    assert_eq!(pick(&camp.json("history"), "winners"), json!([["Ben"]]));
    assert_eq!(pick(&camp.json("stats"), "name"), json!(["Ben", "Ana"]));
    says(&camp.ok("undo"), "the fix that changed `roll 5 6` to `roll 2 3`");
    says(&camp.ok("undo"), "open again");
    assert_eq!(pick(&camp.json("stats"), "played"), json!([0, 0]));
    camp.ok("check");
}

#[test]
fn the_log_can_show_what_was_taken_back() {
    let camp = Camp::after(
        "new pig Ana Ben; 23; 24; 25; 26; u; fix 1 34; fix 2 --delete; fix 1 14 --rewind",
    );
    let log = camp.json("log --undone");
    assert_eq!(
        pick(&log, "entry"),
        json!(["roll 1 4", "roll 2 3", "roll 2 4", "roll 2 5", "roll 2 6", "roll 3 4"])
    );
    assert_eq!(
        pick(&log, "state"),
        json!(["in force", "replaced", "deleted", "rewound", "undone", "replaced"])
    );
    assert_eq!(pick(&camp.json("log"), "number"), json!([1]));
}

#[test]
fn deleting_a_join_moves_no_later_entry_to_the_wrong_child() {
    let camp = Camp::after("new tag Ana Ben Cy Dee; join Eli; join Fay; go; tag Fay");
    let state = camp.json("fix 1 --delete");
    assert_eq!(
        (pick(&state, "players.name"), pick(&state, "board.it")),
        (json!(["Ana", "Ben", "Cy", "Dee", "Fay"]), json!("Fay"))
    );
    says(&camp.fails(1, "fix 1 --delete"), "has not joined");
}

#[test]
fn notes_are_beside_the_log_and_can_be_deleted() {
    let camp = Camp::after("new pig Ana Ben; 36; note Ana's #1 roll; note Second; undo; redo");
    assert_eq!(camp.json("summary")["notes"], json!(["Ana's #1 roll", "Second"]));
    assert_eq!(camp.json("note --delete 1")["entries"], 1);
    assert_eq!(camp.json("summary")["notes"], json!(["Second"]));
}

#[test]
fn a_mistyped_set_is_shown_its_own_games_form() {
    assert!(!Camp::after("new pig Ana Ben").fails(2, "set Ana").contains("B3"));
    says(&Camp::after("new grid Ana Ben Cy").fails(2, "set Ana"), "set NAME A1");
}

#[test]
fn undo_straight_after_a_result_takes_back_that_result() {
    let camp = Camp::after("new pig Ana Ben; 36");
    camp.ok("result pig Cy 104 Dee 3");
    camp.ok("result pig Eli 104 Fay 3");
    let sessions = ["undo", "undo", "redo", "undo", "undo"]
        .map(|command| camp.json(command)["session"].clone());
    assert_eq!(sessions, [3, 2, 2, 2, 1]);
    camp.ok("result Cy 104 Dee 30 --session 2");
    assert_eq!(camp.json("undo")["session"], 2);
    camp.play("result pig Gus 104 Hal 3; 45; u");
    assert_eq!(camp.json("status")["entries"], 0);
    assert_eq!(camp.json("summary 4")["status"], "finished");
}

#[test]
fn mending_one_score_keeps_the_others() {
    let camp = Camp::after(
        "result pig Ana 104 Ben 67 Yara 12; result curling Mia and Noah 5 Wyatt and Zed 3",
    );
    let scores = |command| pick(&camp.json(command), "players.score");
    assert_eq!(scores("fix 1 result Yara 55 --session 1"), json!([104, 67, 55]));
    assert_eq!(scores("fix 1 result Zed 4"), json!([5, 4, 5, 4]));
    assert_eq!(scores("fix 1 --winner Ben --session 1"), json!([null, null, null]));
    assert_eq!(camp.json("summary 1")["winners"], json!(["Ben"]));
    says(&camp.fails(2, "fix 1 result Ben 104 --session 1"), "Ana's score is not known");
}

#[test]
fn a_log_can_show_its_end_and_says_how_to_fix_another_game() {
    let camp = Camp::after("new pig Ana Ben; 36; 45; s; new pig Cy Dee; 23");
    assert_eq!(pick(&camp.json("log 1 --last 2"), "number"), json!([2, 3]));
    assert!(camp.ok("log 1").trim_end().ends_with("`fix NUMBER ENTRY --session 1`."));
    assert!(!camp.ok("log").contains("fix"));
}
