//! `revert`, `redate`, and `undo` after a change to the roster.

use serde_json::json;

use super::any_command::{all_that_shows, any_operation, assert_same, seeds, sessions};
use crate::camp::{Camp, pick, says};
use crate::children::Luck;

fn a_camp() -> Camp {
    let camp = Camp::new();
    camp.each("players add Ana Ben Cy --group Otters; players add Dee Eli --group Bears; players add Yan Zed");
    camp.play("new pig Ana Ben; 36; s; join Eli; end; note Windy; new pig Cy Dee; 45; note Rain");
    camp
}

#[test]
fn after_any_operation_and_other_play_a_revert_leaves_the_camp_as_if_it_was_never_typed() {
    let names = ["Ana", "Ben", "Cy", "Dee", "Eli"].map(String::from);
    let mut reverted = std::collections::BTreeSet::new();
    for seed in seeds(2) {
        let camp = a_camp();
        let mut luck = Luck(seed);
        let mut story = format!("Seed {seed}");
        camp.each("olympics new Week; olympics add pig Ana Ben Cy Dee");
        for tag in 0..30 {
            let command = any_operation(&camp, &mut luck, &names, tag);
            let never = camp.copy();
            let count = |camp: &Camp| camp.json("revert --list").as_array().unwrap().len();
            if camp.run(&command).code != Some(0) || count(&camp) == count(&never) {
                continue;
            }
            story += &format!("; {command}");
            for camp in [&camp, &never] {
                camp.ok(&format!(
                    "result pig Yan 10{} Zed 3 --at 2026-08-01T10:{tag:02} --yes",
                    1 + tag % 9
                ));
            }
            let with_it = all_that_shows(&camp);
            let ran = camp.run("revert --yes --json");
            assert_eq!(ran.code, Some(0), "{story}: {ran:?}");
            assert_same(&all_that_shows(&camp), &all_that_shows(&never), &story);
            let ran =
                camp.run(&format!("revert {} --yes", camp.json("revert --list")[0]["number"]));
            assert_eq!(ran.code, Some(0), "{story}: {ran:?}");
            assert_same(&all_that_shows(&camp), &with_it, &story);
            camp.ok(&format!(
                "delete {} --yes",
                pick(&camp.json("history --on 2026-08-01"), "session")[0]
            ));
            reverted.insert(camp.json("revert --list")[3]["command"].to_string());
            camp.ok("check");
        }
    }
    assert!(reverted.len() >= 12, "{reverted:?}");
}

#[test]
fn it_goes_further_back_each_time_and_lists_what_it_did() {
    let camp = a_camp();
    camp.each("players move Ana --group Bears; players move Ana --group Bears; delete 1 --yes");
    says(&camp.fails(1, "revert"), "--yes");
    assert_eq!(camp.json("revert --yes")["command"], "delete");
    assert_eq!(camp.json("summary 1")["notes"], json!(["Windy"]));
    assert_eq!(camp.json("revert --yes")["text"], "Moved to Bears: Ana.");
    let list = camp.json("revert --list");
    assert_eq!(pick(&list, "number"), json!([7, 6, 5, 4, 3, 2, 1]));
    assert_eq!(pick(&list, "reverted"), json!([false, false, true, true, false, false, false]));
    says(&camp.fails(1, "revert 5 --yes"), "`revert 6`");
    camp.fails(2, "revert 99 --yes");
    camp.ok("revert 2 --yes");
    assert_eq!(pick(&camp.json("players --group Bears"), "name"), json!(["Dee", "Eli"]));
}

#[test]
fn it_is_refused_with_its_cause_and_changes_nothing() {
    for (commands, cause) in [
        (
            "players move Ana --group Bears; players move Ana --group Foxes",
            "Ana has been changed again",
        ),
        ("players rename Yan Jan; players add Yan", "one name"),
        ("reseat Cy Yan --session 2; join Cy", "two seats"),
        ("delete 1 --yes; players merge Ana Ben --yes", "two seats"),
        ("tables pig --group Otters; roll 3 4", "session 3 has been played in"),
        ("olympics new Week; olympics add pig", "Pig stands on it"),
    ] {
        let camp = a_camp();
        camp.each(commands);
        let before = camp.read("camp.db");
        says(&camp.fails(1, "revert 4 --yes"), cause);
        assert!(camp.read("camp.db") == before, "{commands}");
    }
    let camp = a_camp();
    camp.each("olympics new Week; olympics add pig; olympics withdraw Zed; olympics next");
    for number in [5, 6] {
        says(&camp.fails(1, &format!("revert {number} --yes")), "round 1 of Pig stands on it");
    }
}

#[test]
fn games_played_since_a_merge_stay_with_the_child_who_remained() {
    let camp = a_camp();
    says(&camp.fails(1, "players merge Ana Dee"), "Ana [Otters, 1 game] and Dee [Bears, 1 game]");
    says(&camp.ok("players merge Ana Dee --yes"), "`revert`");
    camp.each("result pig Dee 101 Zed 3; revert --yes");
    assert_eq!(
        pick(&camp.json("history"), "players"),
        json!([["Dee", "Zed"], ["Cy", "Dee"], ["Ana", "Ben", "Eli"]])
    );
}

#[test]
fn a_transcript_can_be_imported_again_after_a_revert() {
    let camp = a_camp();
    camp.write("games.txt", "new pig Ana Kim --at 2026-07-06\n12\n");
    camp.each("import games.txt; revert --yes");
    assert!(!camp.ok("players --all").contains("Kim"));
    assert_eq!(camp.json("import games.txt")["sessions"], json!([4]));
    camp.write("games.txt", "new pig Ana Kim --at 2026-07-06\n12\n34\n");
    camp.each("import games.txt; revert --yes");
    assert_eq!(camp.json("summary 4")["entries"], 1);
    camp.ok("import games.txt");
    assert_eq!((camp.json("summary 4")["entries"].take(), sessions(&camp).len()), (json!(2), 3));
}

#[test]
fn a_bare_undo_does_not_reopen_a_game_after_another_change() {
    for change in ["players move Ana --group Bears", "reseat Cy Zed", "note --delete 1"] {
        let camp = a_camp();
        camp.each(&format!("end; {change}; note Later"));
        let refusal = camp.fails(1, "undo");
        says(&refusal, "revert`");
        says(&refusal, "`undo --session 2`");
        assert_eq!(camp.json("undo --session 2")["status"], "open");
        camp.each("end; undo");
    }
}

#[test]
fn a_game_moves_to_another_day_with_its_entries() {
    let camp = Camp::after("new pig Ana Ben --at 2026-07-06T10:00; 36 --at 10:01; end --at 10:05");
    let times = || pick(&camp.json("log"), "at");
    for day in ["2026-07-05", "2026-07-07"] {
        says(&camp.fails(1, &format!("fix 1 --at {day}T10:01")), "`redate");
    }
    camp.ok("redate 2026-01-05");
    assert_eq!(times(), json!(["2026-01-05T10:01:00-05:00", "2026-01-05T10:05:00-05:00"]));
    camp.ok("redate 2pm");
    assert_eq!(times()[1], "2026-01-05T14:05:00-05:00");
    assert_eq!(pick(&camp.json("history --on 2026-01-05"), "session"), json!([1]));
    camp.each("revert --yes; revert --yes; check");
    assert_eq!(times()[0], "2026-07-06T10:01:00-04:00");
}
