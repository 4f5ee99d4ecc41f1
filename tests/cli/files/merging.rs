//! `backup`, `merge` and `check`.

use serde_json::{Value, json};

use crate::camp::{Camp, pick, says};

fn merge(into: &Camp, from: &Camp) -> Value {
    let before = from.read("camp.db");
    let merged = into.json(&format!("merge '{}'", from.store().display()));
    assert_eq!(from.read("camp.db"), before);
    into.ok("check");
    merged
}

#[test]
fn two_laptops_agree_after_merging_both_ways_and_merging_again_changes_nothing() {
    let mine = Camp::after("new pig Ana Ben; 36; s; end");
    let theirs = Camp::after("new pig Cy ana; 45; s; end; note Windy");
    let merged = merge(&mine, &theirs);
    assert_eq!(
        [&merged["added"], &merged["matched_by_name"], &merged["new_campers"]],
        [&json!([2]), &json!(["Ana"]), &json!(["Cy"])]
    );
    assert_eq!(
        (mine.json("status")["session"].clone(), mine.json("summary 2")["notes"].clone()),
        (json!(1), json!(["Windy"]))
    );
    mine.ok("players rename Ana Anabel");
    merge(&theirs, &mine);
    for camp in [&mine, &theirs] {
        let stats = camp.json("stats");
        assert_eq!(
            (pick(&stats, "played"), pick(&stats, "won")),
            (json!([1, 2, 1]), json!([1, 1, 0]))
        );
    }
    let before = mine.read("camp.db");
    assert_eq!(merge(&mine, &theirs)["unchanged"], 2);
    assert_eq!(mine.read("camp.db"), before);
}

#[test]
fn the_copy_that_continues_the_other_wins_and_otherwise_the_one_with_more_entries() {
    let mine = Camp::after(
        "new pig Ana Ben; 36; new pig Ana Ben; 36; new pig Ana Ben; 36; new pig Ana Ben",
    );
    let theirs = mine.copy();
    theirs.play(
        "resume 1; join Cy; s; resume 3; 45; 23; resume 4; join Dee --at 2999-01-01T10:00; 23",
    );
    mine.play("resume 2; s; resume 3; 23; resume 4; join Eli --at 2999-01-01T10:00");
    let merged = merge(&mine, &theirs);
    assert_eq!(
        [&merged["continued"], &merged["diverged"], &merged["unchanged"]],
        [&json!([1]), &json!([3, 4]), &json!(1)]
    );
    assert_eq!(pick(&mine.json("status --session 1"), "players.name"), json!(["Ana", "Ben", "Cy"]));
    assert_eq!(mine.json("status --session 3")["board"]["turn_points"], 9 + 9 + 5);
}

#[test]
fn what_was_deleted_or_removed_here_does_not_come_back() {
    let mine = Camp::new();
    mine.each("players add Cy Dee; new pig Ana Ben; note Oops; new pig Cy Dee");
    let theirs = mine.copy();
    theirs.play("new pig Ben Cy");
    for command in [
        "delete 2 --yes",
        "players remove Ben --yes",
        "players merge Cy Ana --yes",
        "note --delete 1 --session 1",
    ] {
        mine.ok(command);
    }
    assert_eq!(merge(&mine, &theirs)["deleted_here"], 1);
    assert_eq!(
        pick(&mine.json("history"), "players"),
        json!([["Player 1", "Ana"], ["Ana", "Player 2"]])
    );
    assert_eq!(
        (pick(&mine.json("players"), "name"), pick(&mine.json("summary 1"), "notes")),
        (json!(["Ana", "Dee"]), json!([]))
    );
}

#[test]
fn two_children_there_are_never_one_child_here() {
    let mine = Camp::after("new pig Anna Ben");
    let theirs = mine.copy();
    theirs.play("new pig Anna Ana");
    mine.ok("players rename Anna Ana");
    merge(&mine, &theirs);
    assert_eq!(pick(&mine.json("status --session 2"), "players.name"), json!(["Ana (2)", "Ana"]));
}

#[test]
fn a_backup_never_overwrites_unasked_and_a_bad_file_is_not_merged() {
    let camp = Camp::after("new pig Ana Ben");
    camp.write("old.db", "precious");
    says(&camp.fails(1, "backup old.db"), "--yes");
    assert_eq!(camp.read("old.db"), b"precious");
    for command in [
        "merge old.db",
        "merge missing.db",
        "merge camp.db",
        "backup camp.db --yes",
        "backup no/such/folder.db",
    ] {
        camp.fails(2, command);
    }
    camp.ok("backup old.db --yes");
    assert_eq!(camp.json("status --db old.db"), camp.json("status"));
}

#[test]
fn check_finds_a_result_that_differs_and_can_work_it_out_again() {
    let camp = Camp::after("new pig Ana Ben; 36; s; end");
    camp.tamper("UPDATE participants SET won = 1");
    says(&camp.fails(1, "check"), "Session 1's stored result");
    assert_eq!(camp.json("check --repair")["repaired"], json!([1]));
    assert_eq!(pick(&camp.json("history"), "winners"), json!([["Ana"]]));
}

#[test]
fn a_session_that_cannot_be_replayed_still_shows_its_log_and_result() {
    for damage in [
        "UPDATE sessions SET rules_version = 99",
        "UPDATE sessions SET game = 'hopscotch'",
        "UPDATE changes SET entry = 'roll 9 #7' WHERE seq = 1",
    ] {
        let camp = Camp::after("new pig Ana Ben; 36; s; end");
        camp.tamper(damage);
        says(&camp.fails(1, "check"), "cannot be replayed");
        camp.fails(1, "undo");
        assert_eq!(camp.json("log")[1]["entry"], "stop");
        assert_eq!(
            [&camp.json("summary")["winners"], &camp.json("history")[0]["winners"]],
            [&json!(["Ana"]); 2]
        );
        says(&camp.ok("report"), "Ana won");
    }
}

#[test]
fn what_a_merge_could_not_carry_over_is_reported() {
    let mine = Camp::after("new pig Ana Ben; new pig Anna Cy");
    let theirs = mine.copy();
    theirs.play("new pig Anna Cy Ben; join Ana; note Ben has asthma");
    theirs.ok("players rename Cy Cyrus");
    mine.ok("players rename Cy Cyril");
    mine.ok("players merge Anna Ana --yes");
    mine.ok("players remove Ben --yes");
    let merged = merge(&mine, &theirs);
    assert_eq!(
        [&merged["split_campers"], &merged["notes_held_back"], &merged["diverged"]],
        [&json!([3]), &json!(1), &json!([])]
    );
    assert_eq!(merged["described_differently"], json!(["Cyril (Cyrus there)"]));
    assert_eq!(merge(&theirs, &mine)["diverged"], json!([]));
}

#[test]
fn a_game_typed_in_on_both_laptops_is_pointed_out() {
    let mine = Camp::new();
    let theirs = Camp::new();
    for camp in [&mine, &theirs] {
        camp.write("paper.txt", "new pig Ana Ben\n36\nstop\nend\n");
        camp.ok("import paper.txt");
    }
    assert_eq!(merge(&mine, &theirs)["imported_twice"], json!([2]));
}

#[test]
fn the_camps_name_is_kept_and_goes_to_a_file_that_has_none() {
    let mine = Camp::new();
    let theirs = Camp::new();
    assert_eq!((mine.json("camp")["name"].take(), mine.files().len()), (Value::Null, 0));
    theirs.ok("camp Camp  Wildwood");
    merge(&mine, &theirs);
    assert_eq!(mine.ok("camp"), "Camp Wildwood\n");
    mine.ok("camp Tall Pines");
    merge(&mine, &theirs);
    assert_eq!(mine.json("camp")["name"], "Tall Pines");
    assert_eq!(mine.json("camp --none")["name"], Value::Null);
}
