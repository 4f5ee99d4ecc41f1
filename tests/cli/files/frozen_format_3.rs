//! `tests/fixtures/format-3.db` was written by release 2.0.0. It is never written again.
//! `format-3.txt` beside it has what was typed.

use serde_json::json;

use crate::camp::{Camp, pick, says};

pub const FROZEN: &[u8] = include_bytes!("../../fixtures/format-3.db");

#[test]
fn it_opens_whole_and_merges_whole() {
    let merged = Camp::new();
    merged.write("old.db", FROZEN);
    merged.ok("merge old.db");
    for camp in [Camp::with_store(FROZEN), merged] {
        assert_eq!(camp.json("check")["sessions"], 3);
        assert_eq!(camp.json("camp")["name"], "Camp Wildwood");
        assert_eq!(
            pick(&camp.json("players"), "name"),
            json!(["Ana", "Benjamin", "Eva Silva", "José", "李明"])
        );
        assert_eq!(
            pick(&camp.json("players --group Bears --all"), "name"),
            json!(["Ana", "Dee", "José", "李明"])
        );
        let july = camp.json("history --since 2026-07-13 --until 2026-07-14");
        assert_eq!(
            pick(&july, "players"),
            json!([["Ana", "José"], ["Ana", "Benjamin", "Dee", "Player 4"]])
        );
        assert_eq!(pick(&july, "scores"), json!([[7, 0], [5, 3, 5, 3]]));
        assert_eq!(
            camp.json(&format!("summary {}", july[0]["session"]))["notes"],
            json!(["Played on paper"])
        );
        assert_eq!(pick(&camp.json("olympics"), "events.gold"), json!([["Benjamin"], ["李明"]]));
    }
}

#[test]
fn it_remembers_its_changes_imports_spellings_and_removals() {
    let camp = Camp::with_store(FROZEN);
    says(&camp.ok("revert --yes"), "Otters");
    camp.write("paper.txt", "new pig Ana José --at 2026-07-13T09:00\nroll 3 4\nstop\nend\n");
    assert_eq!(camp.json("import paper.txt")["skipped"], 1);
    camp.write("list.csv", "Name,Cabin\nAna,Otters\nSliva,Otters\nGus Gone,Otters\n");
    assert_eq!(camp.json("players import list.csv")["added"], json!([]));
}
