//! `report`, `sheet`, and writing to a file.

use serde_json::json;

use crate::camp::{Camp, pick, says};

fn a_day() -> Camp {
    let camp = Camp::after(
        "new pig Ana Ben --at 2026-07-06 10:00; 56 --at 10:01; s --at 10:02; 23 --at 10:03; end --at 10:12; note Ben cried
         new curling Ana Cy Ben Dee --at 2026-07-06; s 5; set Cy 1; end
         new grid Ana Ben Cy --at 2026-07-06; new pig Ana Dee; 23; s; end",
    );
    camp.ok("players add Eli");
    camp
}

#[test]
fn a_report_adds_up_the_day() {
    let camp = a_day();
    let report = camp.json("report --on 2026-07-06");
    assert_eq!(
        ["sessions", "minutes", "untimed", "campers"].map(|key| report["totals"][key].clone()),
        [2, 12, 1, 4]
    );
    assert_eq!(
        ["not_played", "not_won", "open"].map(|key| report[key].clone()),
        [json!(["Eli"]), json!(["Ben"]), json!([3])]
    );
    assert_eq!(report["skills"], json!(["competition", "strategy", "adding"]));
    assert_eq!(pick(&camp.json("report"), "sessions.session"), json!([4]));
}

#[test]
fn a_childs_page_has_no_other_name_and_no_notes() {
    let camp = a_day();
    assert_eq!(
        pick(&camp.json("report --per-camper --all"), "name"),
        json!(["Ana", "Ben", "Cy", "Dee"])
    );
    for format in ["text", "html", "json"] {
        let page = camp.ok(&format!("report --per-camper --player Ana --format {format}"));
        says(&page.to_lowercase(), "won a game of pig");
        assert!(["Ben", "Cy", "Dee", "cried"].iter().all(|word| !page.contains(word)), "{page}");
    }
}

#[test]
fn a_sheet_has_the_right_grid_and_stores_nothing() {
    let camp = Camp::new();
    let sheet = camp.ok("sheet grid A B C D E F G");
    assert!(sheet.contains("G5") && !sheet.contains("H1") && !sheet.contains("A6"), "{sheet}");
    says(&camp.ok("sheet pig --rule target=50"), "The first to 50");
    assert!(camp.files().is_empty());
}

#[test]
fn a_file_gets_its_extensions_format_and_is_never_the_store() {
    let camp = a_day();
    camp.ok("summary -o wall.html");
    camp.ok("summary -o wall.txt --format json");
    assert!(
        camp.read("wall.html").starts_with(b"<!DOCTYPE html>")
            && camp.read("wall.txt").starts_with(b"{")
    );
    let before = (camp.files(), camp.read("camp.db"));
    says(&camp.fails(2, "summary -o camp.db"), "never written over");
    says(&camp.fails(2, "summary -o nowhere/wall.html"), "Cannot write");
    says(&camp.fails(2, "summary -o wall.csv"), "cannot write the CSV format");
    assert!((camp.files(), camp.read("camp.db")) == before);
}
