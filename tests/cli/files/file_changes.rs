//! The store is moved or replaced under an open prompt, journals lie about, and copies stay private.

use crate::camp::{Camp, says};
use crate::terminal::Terminal;

fn at_the_prompt(camp: &Camp) -> Terminal {
    let mut terminal = Terminal::open(camp, "play");
    terminal.asks(">");
    terminal
}

#[test]
fn another_laptops_version_copied_over_the_store_is_noticed() {
    // The second has had more commits, so it could pass for the work of another terminal.
    for their_lines in ["45", "45; note Windy"] {
        let mine = Camp::after("new pig Ana Ben");
        let theirs = Camp::new();
        theirs.write("camp.db", mine.read("camp.db"));
        theirs.play(their_lines);
        let mut terminal = at_the_prompt(&mine);
        terminal.enter("23").asks("Ana (5)>");
        mine.write("camp.db", theirs.read("camp.db"));
        terminal.enter("stop").shows("replaced by another version").asks("Ana (9)>");
        terminal.enter("stop").asks("Ben>").enter("q").finish();
        assert_eq!(mine.json("status")["players"][0]["score"], 9);
        mine.ok("check");
    }
}

#[test]
fn a_prompt_whose_store_has_vanished_makes_no_new_one() {
    let camp = Camp::after("new pig Ana Ben");
    let mut terminal = at_the_prompt(&camp);
    std::fs::rename(camp.store(), camp.path("away.db")).unwrap();
    terminal.enter("new pig Ana Ben").shows("has vanished");
    terminal.enter("36").shows("NOT SAVED");
    assert!(!camp.store().exists());
    std::fs::rename(camp.path("away.db"), camp.store()).unwrap();
    terminal.enter("36").asks("Ana (9)>").enter("q").finish();
    assert_eq!(camp.json("status --db camp.db.latest.bak")["entries"], 1);
}

#[test]
fn a_finished_game_is_copied_though_the_prompt_is_never_left() {
    let camp = Camp::after("new pig Ana Ben --rule target=20");
    let mut terminal = at_the_prompt(&camp);
    terminal.enter("56 46").shows("Ana wins");
    terminal.enter("note Windy").shows("Note 1 is saved");
    let copy = camp.json("status --db camp.db.latest.bak");
    assert_eq!(copy["status"], "finished");
}

#[test]
fn restore_asks_first_at_a_terminal() {
    let camp = Camp::after("new pig Ana Ben");
    camp.ok("delete 1 --yes");
    for (answer, code, sessions) in [("n", 1, 0), ("y", 0, 1)] {
        let mut terminal = Terminal::open(&camp, "restore");
        assert_eq!(terminal.shows("Go ahead?").enter(answer).finish(), code);
        assert_eq!(camp.json("check")["sessions"], sessions);
    }
}

/// Leaves `name` and its journal as a crash would, halfway through wiping the store.
fn crash_into(camp: &Camp, name: &str) {
    let writer = rusqlite::Connection::open(camp.store()).unwrap();
    writer.execute_batch("BEGIN; DELETE FROM sessions").unwrap();
    writer.cache_flush().unwrap();
    camp.write(name, camp.read("camp.db"));
    camp.write(&format!("{name}-journal"), camp.read("camp.db-journal"));
}

#[test]
fn a_stale_journal_does_not_spoil_a_backup() {
    let camp = Camp::after("new pig Ana Ben; 36");
    crash_into(&camp, "week.db");
    camp.play("new pig Cy Dee; 45");
    camp.ok("backup week.db --yes");
    assert_eq!(camp.json("check --db week.db")["entries"], 2);
}

#[test]
fn a_file_with_a_hot_journal_is_merged_as_of_its_last_commit_and_not_changed() {
    let camp = Camp::after("new pig Ana Ben; 36");
    crash_into(&camp, "sam.db");
    let before = (camp.read("sam.db"), camp.read("sam.db-journal"));
    says(&camp.ok("merge sam.db --db mine.db"), "Got 1 game");
    assert!((camp.read("sam.db"), camp.read("sam.db-journal")) == before);
}

#[test]
fn a_copy_is_never_more_open_than_its_store_nor_a_page_than_the_file_it_replaces() {
    use std::os::unix::fs::PermissionsExt;
    let camp = Camp::after("new pig Ana Ben");
    let close =
        |name| std::fs::set_permissions(camp.path(name), PermissionsExt::from_mode(0o600)).unwrap();
    let mode = |name: &str| camp.path(name).metadata().unwrap().permissions().mode() & 0o777;
    for (name, command) in [("wall.html", "summary -o wall.html"), ("old.db", "backup old.db -y")] {
        camp.write(name, "old");
        close(name);
        camp.ok(command);
    }
    close("camp.db");
    camp.play("36");
    for command in ["backup new.db", "delete 1 -y", "restore -y"] {
        camp.ok(command);
    }
    for name in camp.files() {
        assert_eq!(mode(&name), 0o600, "{name}");
    }
}

#[test]
fn a_new_modification_time_alone_refuses_nothing() {
    let camp = Camp::after("new pig Ana Ben");
    let mut terminal = at_the_prompt(&camp);
    terminal.enter("23").asks("Ana (5)>");
    let file = std::fs::File::options().write(true).open(camp.store()).unwrap();
    file.set_modified(std::time::UNIX_EPOCH).unwrap();
    terminal.enter("24").asks("Ana (11)>").enter("q").finish();
}
