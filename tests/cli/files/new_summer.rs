//! `new-summer`, and a stick or a file from another summer.

use serde_json::json;

use super::syncing::{in_step_after, sync, sync_command};
use crate::camp::{Camp, pick, says};
#[cfg(unix)]
use crate::terminal::Terminal;

const A_SUMMER: &str = "camp Tall Pines; result pig Xandra 104 Ben 67";

/// Makes it seem that all was entered this many days earlier.
fn entered_earlier(camp: &Camp, days: i64) {
    let stamps = (days * 86_400_000) << 16;
    camp.tamper(&format!(
        "UPDATE sessions SET position = position - {stamps}; \
         UPDATE facts SET stamp = stamp - {stamps}, checksum = NULL WHERE stamp > {stamps}"
    ));
}

fn stick_of(days_ago: i64, commands: &str) -> Camp {
    let [old, stick] = [Camp::new(), Camp::new()];
    old.each(commands);
    entered_earlier(&old, days_ago);
    sync(&old, &stick);
    stick
}

#[test]
fn last_summers_stick_is_asked_about_whatever_the_laptop_has() {
    for last_summer in [A_SUMMER, "players add Ben"] {
        let stick = stick_of(360, last_summer);
        for camp in [Camp::new(), Camp::after("new pig Ben Cy")] {
            let before = (camp.json("players"), stick.read("stick.db"));
            let said = camp.fails(1, &sync_command(&stick));
            says(&said, "another summer");
            says(&said, "--yes");
            assert!((camp.json("players"), stick.read("stick.db")) == before);
        }
    }
}

#[cfg(unix)]
#[test]
fn last_summers_laptop_is_asked_before_it_fills_this_summers_stick() {
    let stick = stick_of(0, "players add Ben");
    let old = Camp::new();
    old.ok("result pig Ana 104 Ben 67 --at 2020-07-06");
    // Release 1 kept no time of entry.
    old.tamper("UPDATE sessions SET position = id");
    let mut terminal = Terminal::sized(&old, &sync_command(&stick), 50, 200);
    terminal.shows("This laptop has games or children from July 6, 2020").asks("[y/N]").enter("");
    assert_eq!(terminal.finish(), 1);
    assert_eq!(sync(&old, &stick)["sent"], 1);
}

#[test]
fn a_first_monday_and_an_old_game_typed_in_today_are_not_asked_about() {
    let camp = Camp::after("new pig Yan Zed");
    camp.ok(&sync_command(&stick_of(0, "result pig Ana 104 Ben 67 --at 2020-07-06")));
    Camp::new().ok(&sync_command(&stick_of(89, A_SUMMER)));
    Camp::new().fails(1, &sync_command(&stick_of(91, A_SUMMER)));
}

#[cfg(unix)]
#[test]
fn merge_asks_about_another_summer_only_at_a_terminal() {
    let stick = stick_of(360, A_SUMMER);
    let merge = format!("merge '{}'", stick.path("stick.db").display());
    let camp = Camp::new();
    let mut terminal = Terminal::sized(&camp, &merge, 50, 200);
    terminal.shows("another summer").enter("n");
    assert_eq!(terminal.finish(), 1);
    assert_eq!(camp.json(&merge)["added"], json!([1]));
}

#[test]
fn a_new_summer_keeps_only_the_camps_name_and_the_old_one_can_be_looked_at() {
    let [camp, _, stick] = in_step_after(A_SUMMER);
    says(&camp.fails(1, "new-summer old.db"), "--yes");
    assert!(!camp.path("old.db").exists());
    says(&camp.ok("new-summer old.db --yes"), "history --db old.db");

    assert_eq!(pick(&camp.json("history --db old.db"), "winners"), json!([["Xandra"]]));
    assert_eq!(camp.json("camp")["name"], "Tall Pines");
    assert_eq!([camp.json("players --all"), camp.json("history")], [json!([]), json!([])]);
    for file in camp.files().iter().filter(|file| *file != "old.db") {
        assert!(!String::from_utf8_lossy(&camp.read(file)).contains("Xandra"), "{file}");
    }
    says(&camp.fails(2, "sync"), "No file is remembered");
    says(&camp.fails(1, &sync_command(&stick)), "the summer that was put away");
    says(&camp.ok("restore --yes"), "Nothing to restore");
    assert_eq!(camp.run("new pig Cy Dee").err, "");
    assert_eq!(camp.json("status")["session"], 1);
}

#[test]
fn a_new_summer_writes_over_no_file_and_gives_up_nothing_that_only_a_copy_has() {
    let camp = Camp::new();
    camp.fails(1, "new-summer old.db --yes");
    camp.each(A_SUMMER);
    camp.write("old.db", "precious");
    let before = camp.read("camp.db");
    for file in ["old.db", "camp.db", "no/such/folder.db"] {
        camp.fails(2, &format!("new-summer {file} --yes"));
    }
    assert!(camp.read("old.db") == b"precious" && camp.read("camp.db") == before);

    camp.play("new pig Cy Dee");
    camp.write("camp.db", before);
    says(&camp.fails(1, "new-summer new.db --yes"), "restore");
    assert!(!camp.path("new.db").exists());
}
