//! A store that cannot be used, and the safety copies that lead back from one.

use std::path::Path;

use crate::camp::{Camp, says};

pub fn make_read_only(path: &Path) {
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(path, permissions).unwrap();
}

/// Typed in the shell, so its only copy is the day's.
fn a_game() -> Camp {
    let camp = Camp::new();
    camp.ok("new pig Ana Ben");
    camp.ok("roll 3 6");
    camp
}

pub fn copies(camp: &Camp) -> Vec<String> {
    camp.files().into_iter().filter(|name| name.ends_with(".bak")).collect()
}

/// Renames today's copy, if there is one, to the day after the last in January 2020.
pub fn next_day(camp: &Camp) {
    let (past, others): (Vec<String>, _) =
        copies(camp).into_iter().partition(|name| name.contains(".2020-01-"));
    let last: u32 = past.last().map_or(0, |name| name[16..18].parse().unwrap());
    if let Some(todays) = others.iter().find(|name| name.starts_with("camp.db.2")) {
        let name = format!("camp.db.2020-01-{:02}.bak", last + 1);
        std::fs::rename(camp.path(todays), camp.path(&name)).unwrap();
    }
}

#[track_caller]
fn is_refused_untouched(camp: &Camp, commands: &[&str], cause: &str) {
    let before = (camp.read("camp.db"), camp.files());
    for command in commands {
        says(&camp.fails(3, command), cause);
        assert!((camp.read("camp.db"), camp.files()) == before, "{command} changed something");
    }
}

const EVERY_KIND: &[&str] = &["roll 3 4", "new pig Cy Dee", "history", "check"];

#[test]
fn a_cut_off_file_points_to_restore_which_brings_the_game_back() {
    let camp = a_game();
    let whole = camp.read("camp.db");
    for length in [1, 50, 4096, whole.len() / 2, whole.len() - 1] {
        camp.write("camp.db", &whole[..length]);
        is_refused_untouched(&camp, EVERY_KIND, "scorepad restore");
    }
    camp.write("camp.db", "");
    says(&camp.run("history").err, "scorepad restore");
    camp.ok("restore --yes");
    assert_eq!(camp.json("status")["players"][0]["name"], "Ana");
}

#[test]
fn a_damaged_store_is_never_copied_over_the_good_copies() {
    let camp = a_game();
    std::fs::rename(camp.path(&copies(&camp)[0]), camp.path("camp.db.2020-01-01.bak")).unwrap();
    let mut bytes = camp.read("camp.db");
    bytes[4096..].fill(0x55);
    camp.write("camp.db", bytes);
    is_refused_untouched(&camp, EVERY_KIND, "scorepad restore");
}

#[test]
fn a_file_that_is_not_ours_is_left_alone() {
    let camp = Camp::new();
    camp.tamper("PRAGMA journal_mode = WAL; CREATE TABLE recipes (name)");
    is_refused_untouched(&camp, EVERY_KIND, "another program's database");
    camp.write("camp.db", "Dear diary, ".repeat(500));
    is_refused_untouched(&camp, EVERY_KIND, "not a SQLite database");
}

#[test]
fn a_newer_format_is_left_alone() {
    let camp = a_game();
    camp.tamper("PRAGMA user_version = 99");
    is_refused_untouched(&camp, EVERY_KIND, "newer scorepad");
}

#[test]
fn a_read_only_file_can_still_be_read() {
    let camp = a_game();
    make_read_only(&camp.store());
    is_refused_untouched(&camp, &["roll 3 4", "undo"], "read-only");
    assert_eq!(camp.json("status")["entries"], 1);
}

#[test]
fn a_store_locked_for_too_long_says_so() {
    let camp = a_game();
    let other = rusqlite::Connection::open(camp.store()).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    says(&camp.fails(3, "roll 3 4"), "busy");
    drop(other);
    assert_eq!(camp.json("roll 3 4")["entries"], 2);
}

/// A limit on file size stands in for a full disk, which a test cannot make without being root.
#[cfg(unix)]
#[test]
fn a_full_disk_loses_nothing() {
    let camp = a_game();
    camp.write("games.txt", format!("new pig Ana Ben\n{}", "12\n".repeat(5000)));
    // SQLite does not roll back what it wrote on pages that were free.
    camp.tamper("VACUUM");
    let before = camp.read("camp.db");
    // The first has no room for its journal, and the second none for the store to grow.
    for (blocks, command) in [(1, "roll 3 4"), (before.len() / 512 + 16, "import games.txt")] {
        let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" {command}");
        let ran = crate::camp::Ran::from(
            camp.program("sh").args(["-c", &script, crate::camp::BINARY]).output().unwrap(),
        );
        assert_eq!(ran.code, Some(3), "{ran:?}");
        says(&ran.err, "full");
        assert!(camp.read("camp.db") == before);
    }
    assert_eq!(camp.json("roll 3 4")["entries"], 2);
}

#[test]
fn the_days_first_write_makes_a_copy_and_the_last_seven_are_kept() {
    let camp = a_game();
    let todays = copies(&camp).remove(0);
    std::fs::remove_file(camp.path(&todays)).unwrap();
    let older: Vec<String> = (1..=8).map(|day| format!("camp.db.2020-07-0{day}.bak")).collect();
    older
        .iter()
        .map(String::as_str)
        .chain(["camp.db.mine.bak"])
        .for_each(|name| camp.write(name, "old"));
    camp.ok("status");
    assert_eq!(copies(&camp).len(), 9);
    camp.ok("roll 4 5");
    camp.ok("roll 2 3");
    assert_eq!(
        copies(&camp),
        [&older[2..], &[todays.clone(), "camp.db.mine.bak".to_owned()]].concat()
    );
    assert_eq!(camp.json(&format!("status --db {todays}"))["entries"], 1);
}

#[test]
fn the_game_goes_on_with_a_warning_if_the_copy_cannot_be_made() {
    let camp = a_game();
    let todays = camp.path(&copies(&camp)[0]);
    std::fs::remove_file(&todays).and_then(|()| std::fs::create_dir(&todays)).unwrap();
    let ran = camp.run("roll 3 4");
    assert_eq!((ran.code, camp.files().len()), (Some(0), 3));
    says(&ran.err, "safety copy was not made");
    assert_eq!(camp.json("status")["entries"], 2);
}

#[test]
fn a_flipped_bit_in_an_index_reaches_no_copy_and_is_told_that_day() {
    let camp = a_game();
    next_day(&camp);
    let mut bytes = camp.read("camp.db");
    // The last place where this is written is the index of loose names.
    let at = bytes.windows(3).rposition(|text| text == b"ben").unwrap();
    bytes[at + 2] ^= 1;
    camp.write("camp.db", bytes);
    is_refused_untouched(&camp, &["roll 3 4", "backup week.db", "check"], "scorepad restore");
}

#[test]
fn copies_from_a_wrong_year_do_not_push_the_good_ones_out() {
    let camp = a_game();
    for day in 1..=7 {
        camp.ok(&format!("backup camp.db.2099-01-0{day}.bak"));
    }
    for _ in 0..7 {
        next_day(&camp);
        camp.ok("roll 1 2");
    }
    next_day(&camp);
    camp.ok("roll 1 2");
    assert_eq!(copies(&camp).len(), 7);
    assert!(!copies(&camp).iter().any(|name| name.contains("2099")));
}

#[test]
fn an_unexpected_failure_gives_its_cause_and_is_not_called_damage() {
    let camp = a_game();
    camp.tamper("CREATE TRIGGER meddling AFTER INSERT ON changes BEGIN SELECT abs(-1 << 63); END");
    let said = camp.fails(3, "roll 3 4");
    says(&said, "unexpected");
    says(&said, "integer overflow");
    assert!(!said.contains("damaged") && !said.contains("restore"));
}
