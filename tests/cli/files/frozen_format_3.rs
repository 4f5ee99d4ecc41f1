//! `format-3.db` and `format-3-stick.db` in `tests/fixtures/` were written by release 2.0.0. They are
//! never written again. The text files beside them have what was typed.

use serde_json::json;

use crate::camp::{Camp, pick, says};

pub const FROZEN: &[u8] = include_bytes!("../../fixtures/format-3.db");
const STICK: &[u8] = include_bytes!("../../fixtures/format-3-stick.db");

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

#[test]
fn its_stick_syncs_whole_with_an_upgraded_laptop_and_then_with_a_new_one() {
    let upgraded = Camp::with_store(FROZEN);
    upgraded.write("stick.db", STICK);
    upgraded.ok("sync stick.db --yes");
    has_all_that_was_on_the_stick(&upgraded);

    for stick in [STICK.to_vec(), upgraded.read("stick.db")] {
        let new = Camp::new();
        new.write("stick.db", stick);
        new.ok("sync stick.db");
        has_all_that_was_on_the_stick(&new);
    }
}

fn has_all_that_was_on_the_stick(camp: &Camp) {
    // Three games from the first laptop, less one that the second deleted, and its own two.
    assert_eq!(camp.json("check")["sessions"], 4);
    assert_eq!(camp.json("camp")["name"], "Camp Wildwood");
    assert_eq!(
        pick(&camp.json("players --all"), "name"),
        json!(["Ana", "Benjamin Ross", "Dee", "Eva Silva", "José", "Zoë Hart", "李明"])
    );
    let july = camp.json("history --since 2026-07-13 --until 2026-07-15");
    assert_eq!(pick(&july, "game"), json!(["pig", "grid", "curling"]));
    assert_eq!(july[1]["winners"], json!(["Zoë Hart"]));
    assert_eq!(july[2]["players"], json!(["Ana", "Benjamin Ross", "Dee", "Player 4"]));
    let open = camp.json(&format!("summary {}", july[0]["session"]));
    assert_eq!(pick(&open, "players.score"), json!([11, 0]));
    assert_eq!(open["notes"], json!(["Stopped for lunch"]));
    assert_eq!(
        pick(&camp.json("olympics"), "events.gold"),
        json!([["Benjamin Ross"], ["李明"], ["Foxes"]])
    );
}
