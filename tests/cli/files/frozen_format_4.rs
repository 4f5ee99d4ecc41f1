//! `format-4.db` and `format-4-stick.db` in `tests/fixtures/` were written by release 3.0.0. They are
//! never written again. `format-4.txt` beside them has what was typed.

use serde_json::json;

use crate::camp::{Camp, pick, says};

const FROZEN: &[u8] = include_bytes!("../../fixtures/format-4.db");
const STICK: &[u8] = include_bytes!("../../fixtures/format-4-stick.db");

#[test]
fn it_opens_whole_merges_whole_and_syncs_whole() {
    let merged = Camp::new();
    merged.write("old.db", FROZEN);
    merged.ok("merge old.db");
    let synced = Camp::new();
    synced.write("stick.db", STICK);
    synced.ok("sync stick.db");

    for camp in [Camp::with_store(FROZEN), merged, synced] {
        assert_eq!(camp.json("camp")["name"], "Camp Wildwood");
        camp.ok("check");
        // Gus was removed, and Typo left with the only game that had the name.
        let roster = camp.json("players --all");
        assert_eq!(pick(&roster, "name"), json!(["Ana Silva", "José", "Robert Nutter", "李明"]));
        assert_eq!(pick(&roster, "group"), json!(["Bears", "Bears", "Otters", "Bears"]));

        // Both laptops typed the game of Speed Skating, and it counts once.
        let july = camp.json("history --since 2026-07-13 --until 2026-07-14");
        assert_eq!(pick(&july, "scores"), json!([[15, 9], [104, null, 12], [7, 0]]));
        assert_eq!(july[2]["groups"], json!(["Otters", "Bears"]));
        let summary = camp.json(&format!("summary {}", july[2]["session"]));
        assert_eq!(summary["notes"], json!(["Played on paper"]));
        assert_eq!(pick(&summary, "standings.best_turn"), json!([7, 0]));

        // Both laptops started Week 3, and it is one Olympics.
        assert_eq!(pick(&camp.json("olympics list"), "title"), json!(["Week 3"]));
        assert_eq!(
            pick(&camp.json("olympics"), "events.gold"),
            json!([["Robert Nutter"], ["José"]])
        );
    }
}

#[test]
fn it_remembers_its_list_imports_removals_and_changes() {
    let camp = Camp::with_store(FROZEN);
    camp.write(
        "list.csv",
        "Name,Cabin\nAna Silva,Otters\nRobert (Bob) Nutter,Otters\nJosé,Bears\n李明,Bears\n\
         Gus Gone,Bears\n",
    );
    let imported = camp.json("players import list.csv");
    assert_eq!((&imported["added"], &imported["moved"]), (&json!([]), &json!([])));
    assert_eq!(pick(&camp.json("players --group Otters"), "nickname"), json!([null]));

    camp.write("paper.txt", "new pig Ana José --at 2026-07-13T09:00\nroll 3 4\nstop\nend\n");
    assert_eq!(camp.json("import paper.txt")["skipped"], 1);
    says(&Camp::with_store(FROZEN).ok("revert --yes"), "Otters");
}
