//! `restore`: after damage, after a mistaken `delete`, and after the store has gone missing.

use serde_json::{Value, json};

use super::any_command::rounds;
use super::any_command::{all_that_shows, assert_same};
use super::frozen_format_1::FROZEN;
use super::store_errors::{copies, next_day};
use crate::camp::{Camp, pick, says};
use crate::children::Luck;

const PAGE: usize = 4096;

fn sessions(camp: &Camp) -> Value {
    pick(&camp.json("history --all"), "session")
}

/// Everything that a counselor can see of the first `count` sessions.
fn contents(camp: &Camp, count: u32) -> Vec<Value> {
    let of_session = |id| [format!("summary {id}"), format!("log {id} --undone")];
    let commands: Vec<String> = (1..=count).flat_map(of_session).collect();
    let all = camp.look_at(&commands);
    assert!(
        all.len() == commands.len() && all.iter().all(|answer| answer["error"].is_null()),
        "{all:?}"
    );
    all
}

/// Overwrites the first page of a table or an index.
fn wipe(camp: &Camp, name: &str) {
    let sql = "SELECT rootpage FROM sqlite_schema WHERE name = ?1";
    let page: usize = rusqlite::Connection::open(camp.store())
        .unwrap()
        .query_one(sql, [name], |row| row.get(0))
        .unwrap();
    let mut bytes = camp.read("camp.db");
    bytes[(page - 1) * PAGE..page * PAGE].fill(0x55);
    camp.write("camp.db", bytes);
}

fn remove(camp: &Camp, name: &str) {
    std::fs::remove_file(camp.path(name)).unwrap();
}

fn a_summer() -> Camp {
    let camp = Camp::new();
    let game = |number| {
        let rolls = "12\n".repeat(60);
        format!("new pig Ana Kid{number} --at 2026-07-06 10:00\n{rolls}36\nstop\nnote Hot\nend\n")
    };
    camp.write("games.txt", (0..3).map(game).collect::<String>());
    camp.ok("import games.txt");
    camp.play("new pig Ana Ben; 36; join Cy; 45; undo; new pig Dee Eli");
    camp.ok("delete 5 --yes");
    camp.ok("players remove Kid1 --yes");
    camp
}

/// Spoils a page in one of the ways that disks do.
fn spoil(page: &mut [u8], way: usize, luck: &mut Luck) {
    match way {
        0 => page.fill(0),
        1 => page.fill_with(|| luck.below(256) as u8),
        _ => {
            let used: Vec<usize> = (0..page.len()).filter(|&at| page[at] != 0).collect();
            if !used.is_empty() {
                page[used[luck.below(used.len() as u64) as usize]] ^= 1 << luck.below(8);
            }
        }
    }
}

fn survives_each_page_being_spoiled(way: usize) {
    let summer = a_summer();
    let held = contents(&summer, 4);
    let mut luck = Luck(way as u64 + 1);
    summer.ok("backup sound.db");
    let whole = summer.read("camp.db");
    let pages = whole.len() / PAGE;
    for page in (0..pages).step_by(pages / rounds(pages)) {
        let camp = Camp::new();
        camp.write("camp.db.2020-01-01.bak", summer.read("sound.db"));
        let mut bytes = whole.clone();
        spoil(&mut bytes[page * PAGE..][..PAGE], way, &mut luck);
        camp.write("camp.db", bytes);
        for _ in 0..8 {
            let ran = camp.run("new pig Yan Zed");
            if ran.code != Some(0) {
                assert_eq!(ran.code, Some(3), "page {page}: {ran:?}");
                says(&ran.err, "scorepad restore");
            }
            next_day(&camp);
        }
        // A flip that leaves a valid store is in its later copies too, and nothing can tell.
        let went_unseen = camp.run("check").code == Some(0);
        camp.ok("restore --yes");
        camp.ok("check");
        if way < 2 || !went_unseen {
            assert!(contents(&camp, 4) == held, "page {page}");
        }
        assert!(!camp.ok("players").contains("Kid1"), "page {page}");
    }
}

#[test]
fn a_garbled_record_of_a_change_is_found_and_mended() {
    let camp = a_summer();
    let held = contents(&camp, 4);
    camp.tamper("UPDATE decisions SET new = '{\"cut off' WHERE field = 'Import'");
    says(&camp.fails(3, "check"), "damaged");
    camp.each("restore --yes; check; revert --list");
    assert!(contents(&camp, 4) == held);
}

#[test]
fn what_the_last_sound_copy_held_comes_back_whichever_page_is_zeroed() {
    survives_each_page_being_spoiled(0);
}

#[test]
fn what_the_last_sound_copy_held_comes_back_whichever_page_is_garbage() {
    survives_each_page_being_spoiled(1);
}

#[test]
fn what_the_last_sound_copy_held_comes_back_whichever_page_has_a_bit_flipped() {
    survives_each_page_being_spoiled(2);
}

#[test]
fn a_damaged_index_or_header_loses_nothing_even_with_no_copy() {
    let summer = a_summer();
    let held = contents(&summer, 4);
    for part in
        ["participants_by_camper", "sqlite_autoindex_campers_1", "notes_by_session", "header"]
    {
        let camp = Camp::new();
        let mut bytes = summer.read("camp.db");
        if part == "header" {
            bytes[..100].fill(0);
            camp.write("camp.db", bytes);
        } else {
            camp.write("camp.db", bytes);
            wipe(&camp, part);
        }
        let damaged = camp.read("camp.db");
        says(&camp.fails(3, "backup week.db"), "scorepad restore");
        says(&camp.fails(1, "restore"), "--yes");
        assert_eq!(camp.files(), ["camp.db"]);
        let done = camp.json("restore --yes");
        assert_eq!(done["unreadable_tables"], json!([]), "{part}");
        assert!(contents(&camp, 4) == held, "{part}");
        assert!(camp.read("camp.db.set-aside-1") == damaged);
        assert_eq!(camp.json("new pig Ana Ben")["session"], 6);
    }
}

#[test]
fn what_was_done_since_the_copy_comes_back_as_far_as_it_can_be_read() {
    let cases = [
        ("sqlite_schema", "lost", json!([]), json!([3, 1])),
        ("notes", "lost", json!([]), json!([3, 1])),
        ("tombstones", "lost", json!([]), json!([3, 1])),
        ("participants", "lost", json!([]), json!([3, 1])),
        ("changes", "cut_short", json!([1, 3]), json!([1, 0])),
        ("campers", "nameless", json!([]), json!([3, 1])),
        ("facts", "nameless", json!([]), json!([3, 1])),
    ];
    for (table, key, expected, entries) in cases {
        let camp = Camp::after("new pig Ana Ben; 36; new pig Cy Dee; new pig Ana Cy");
        camp.each("players remove Dee -y; roll 4 5; resume 1; stop; join Eli");
        if table == "sqlite_schema" {
            let mut bytes = camp.read("camp.db");
            bytes[..PAGE].fill(0);
            camp.write("camp.db", bytes);
        } else {
            wipe(&camp, table);
        }
        assert_eq!(camp.json("restore --yes")[key], expected, "{table}");
        camp.ok("check");
        let found = [1, 3].map(|id| camp.json(&format!("summary {id}"))["entries"].take());
        assert_eq!(json!(found), entries, "{table}");
        let roster = camp.ok("players");
        assert!(!roster.contains("Dee"), "{table}");
        assert!(roster.contains("Eli"), "{table}");
    }
}

#[test]
fn a_session_that_no_file_can_give_is_named_and_its_number_is_not_used_again() {
    let camp = Camp::after("new pig Ana Ben; 36");
    camp.each("stop; new pig Ana Ben; roll 4 5");
    wipe(&camp, "sessions");
    says(&camp.ok("restore --yes"), "Cannot be brought back: session 2.");
    assert_eq!(camp.json("summary 1")["entries"], 2);
    assert_eq!(camp.json("new pig Ana Ben")["session"], 3);
}

#[test]
fn a_new_camper_with_a_removed_ones_number_is_not_taken_for_them() {
    let camp = Camp::after("new pig Ana Ben; new pig Ana Anna");
    camp.each(
        "players move Anna --group Otters; delete 2 -y; players merge Anna Ben -y; new pig Ana Zed",
    );
    wipe(&camp, "campers");
    camp.ok("restore --yes");
    assert_eq!(pick(&camp.json("summary 3"), "players.name"), json!(["Ana", "Zed"]));
}

#[test]
fn a_session_whose_uid_is_damaged_does_not_come_back_twice() {
    let camp = Camp::after("new pig Ana Ben; 36");
    camp.ok("stop");
    camp.tamper("UPDATE sessions SET uid = 'x' || substr(uid, 2)");
    wipe(&camp, "sqlite_autoindex_sessions_1");
    camp.ok("restore --yes");
    assert_eq!(pick(&camp.json("history"), "entries"), json!([2]));
}

#[test]
fn a_dead_file_costs_only_what_came_after_the_prompt_was_left() {
    let camp = Camp::after("new pig Ana Ben; 36; s; new pig Cy Dee; 45");
    camp.ok("roll 2 3");
    camp.write("camp.db", "junk");
    camp.write("camp.db-journal", "more junk");
    let done = camp.json("restore --yes");
    assert_eq!([&done["found"], &done["restored"]], [&json!("damaged"), &json!([1, 2])]);
    assert_eq!(camp.json("status")["board"]["turn_points"], 9);
    assert_eq!(camp.read("camp.db.set-aside-1-journal"), b"more junk");
}

#[test]
fn a_deleted_session_comes_back_and_a_removed_child_does_not() {
    let camp = Camp::after(
        "new pig Ana Ben; 36; note Ben has asthma; note Windy; new pig Cy Dee; note Oops",
    );
    says(&camp.ok("restore"), "Nothing to restore");
    camp.each("note --delete 1; players nickname Ana Nan; delete 1 -y; players remove Ben -y; players rename Ana Ann");
    says(&camp.fails(1, "restore"), "brings back session 1");
    assert_eq!(camp.json("restore --yes")["restored"], json!([1]));
    let summary = camp.json("summary 1");
    assert_eq!(pick(&summary, "players.name"), json!(["Ann", "Player 2"]));
    assert_eq!(summary["notes"], json!(["Windy"]));
    assert_eq!(camp.json("summary 2")["notes"], json!([]));
    assert!(!camp.read("camp.db").windows(3).any(|bytes| bytes == b"Ben"));
    says(&camp.ok("restore"), "Nothing to restore");
    camp.ok("backup again.db");
    assert_eq!(camp.json("merge again.db")["deleted_here"], 0);
}

#[test]
fn a_mistaken_delete_comes_back_after_more_deletes_and_more_play() {
    let camp = Camp::new();
    for score in 1..=10 {
        camp.ok(&format!("result pig Ana 104 Ben {score}"));
    }
    for id in 1..=9 {
        camp.ok(&format!("delete {id} --yes"));
    }
    camp.play("new pig Ana Ben; 36");
    camp.each("note Windy --session 10; delete 10 -y; delete 11 -y");
    camp.play("new pig Ana Ben; 45");
    let restored = camp.json("restore --yes");
    assert_eq!(restored["restored"], json!((1..=11).collect::<Vec<_>>()));
    assert_eq!(camp.json("summary 10")["notes"], json!(["Windy"]));
}

#[test]
fn a_removed_child_does_not_come_back_with_a_store_that_was_lost() {
    for is_missing in [true, false] {
        let camp = Camp::after("result pig Ana 104 Ben 1; result pig Cy 104 Ben 1");
        camp.ok("players remove Cy --yes");
        if is_missing {
            remove(&camp, "camp.db");
        } else {
            camp.write("camp.db", "junk");
        }
        camp.ok("restore --yes");
        assert_eq!(pick(&camp.json("players"), "name"), json!(["Ana", "Ben"]));
        assert_eq!(sessions(&camp), json!([2, 1]));
    }
}

#[test]
fn a_named_backup_does_not_bring_back_a_child_whom_a_later_copy_has_removed() {
    let camp = Camp::after("new pig Ana Ben");
    camp.each("backup week.db; players remove Ben -y");
    camp.play("36");
    camp.write("camp.db", "junk");
    camp.fails(2, "restore camp.db --yes");
    camp.ok("restore week.db --yes");
    assert_eq!(pick(&camp.json("players"), "name"), json!(["Ana"]));
}

#[test]
fn an_entry_that_was_altered_in_place_is_told_of_and_put_right_eight_days_later() {
    let camp = Camp::after("new pig Ana Ben; 36; s");
    camp.ok("roll 4 5");
    remove(&camp, "camp.db.latest.bak");
    next_day(&camp);
    camp.ok("note Copied");
    camp.tamper("UPDATE changes SET entry = 'roll 3 7' WHERE seq = 1");
    for _ in 0..8 {
        next_day(&camp);
        says(&camp.run("new pig Ana Ben").err, "scorepad restore");
    }
    says(&camp.fails(1, "check"), "restore");
    assert_eq!(camp.json("restore --yes")["mended"], json!([1]));
    assert_eq!(camp.json("check")["entries"], 3);
}

#[test]
fn a_missing_store_is_warned_of_and_its_copies_outlast_a_week_of_play() {
    let camp =
        Camp::after("new pig Ana Ben; note One; note Two; 36; new pig Ana Cy; new pig Ben Cy");
    camp.ok("players move Ana --group Otters");
    camp.play("resume 1");
    let old: Vec<_> = copies(&camp).into_iter().map(|name| (camp.read(&name), name)).collect();
    remove(&camp, "camp.db");
    for command in ["history", "games", "", "new pig Ana Zed", "note Fresh", "status"] {
        let ran = camp.run(command);
        assert_eq!(ran.code, Some(0), "{ran:?}");
        says(&ran.err, "`scorepad restore --afresh`");
    }
    for day in 1..=9 {
        let todays = copies(&camp).into_iter().rfind(|name| name.contains(".new.2")).unwrap();
        std::fs::rename(camp.path(&todays), camp.path(&format!("camp.db.new.2001-01-0{day}.bak")))
            .unwrap();
        camp.play("12");
    }
    assert!(old.iter().all(|(bytes, name)| camp.read(name) == *bytes));

    let done = camp.json("restore --yes");
    assert_eq!(done["renumbered"], json!([{ "was": 1, "session": 4 }]));
    assert_eq!(camp.json("summary 4")["notes"], json!(["One", "Two"]));
    assert_eq!(camp.json("status")["entries"], 9);
    let roster = camp.json("players");
    assert_eq!(pick(&roster, "name"), json!(["Ana", "Ben", "Cy", "Zed"]));
    assert_eq!(roster[0]["group"], "Otters");
    assert_eq!(camp.run("check").err, "");
    says(&camp.ok("restore"), "Nothing to restore");
}

#[test]
fn starting_afresh_ends_the_warning_and_sets_the_old_copies_aside() {
    let camp = Camp::after("new pig Ana Ben; new pig Ana Cy");
    camp.fails(1, "restore --afresh --yes");
    remove(&camp, "camp.db");
    camp.ok("new pig Ana Zed");
    says(&camp.fails(1, "restore --afresh"), "--yes");
    camp.ok("restore --afresh --yes");
    assert_eq!(camp.run("history").err, "");
    camp.ok("restore --yes");
    assert_eq!(sessions(&camp), json!([1]));
    assert_eq!(camp.json("check --db camp.db.set-aside-1.latest.bak")["sessions"], 2);
}

#[test]
fn the_list_goes_by_what_copies_hold_and_not_by_their_dates() {
    let camp = Camp::new();
    for name in ["2099-01-01", "2020-01-01", "1969-12-25"] {
        camp.ok("new pig Ana Ben");
        camp.ok(&format!("backup camp.db.{name}.bak"));
    }
    camp.write("camp.db.2021-01-01.bak", "rot");
    let list = camp.json("restore --list");
    assert_eq!(pick(&list, "sessions"), json!([3, 2, 1, 1, null]));
    assert_eq!(pick(&list, "sound"), json!([true, true, true, true, false]));
    says(list[3]["file"].as_str().unwrap(), "2099");
}

#[test]
fn a_copy_in_format_1_restores_and_so_does_a_damaged_store_in_it() {
    let sound = Camp::new();
    let lost = Camp::new();
    let damaged = Camp::new();
    sound.write("camp.db", FROZEN);
    lost.write("camp.db.2026-07-06.bak", FROZEN);
    damaged.write("camp.db", FROZEN);
    wipe(&damaged, "sessions_by_start");
    for camp in [lost, damaged] {
        camp.ok("restore --yes");
        assert_eq!(camp.json("history"), sound.json("history"));
        assert!(contents(&camp, 7) == contents(&sound, 7));
    }
}

#[test]
fn restore_leaves_alone_what_it_cannot_help() {
    let camp = Camp::new();
    says(&camp.fails(1, "restore --yes"), "no sound safety copy");
    camp.write("camp.db", "Dear diary");
    says(&camp.fails(3, "restore --yes"), "no sound safety copy");
    assert_eq!(camp.files(), ["camp.db"]);
    let camp = Camp::after("new pig Ana Ben");
    camp.tamper("PRAGMA user_version = 99");
    says(&camp.fails(3, "restore --yes"), "newer scorepad");
}

#[test]
fn a_game_deleted_as_soon_as_it_was_played_comes_back() {
    let camp = Camp::new();
    camp.ok("result pig Ana 104 Ben 60");
    camp.ok("result pig Cy 101 Dee 3");
    camp.ok("delete 2 --yes");
    camp.ok("restore --yes");
    assert_eq!(camp.json("summary 2")["winners"], json!(["Cy"]));
}

/// Backs up, and then plays three more games.
fn after_a_backup() -> Camp {
    let camp = Camp::after("result pig Ana 104 Ben 6");
    camp.ok("backup week.db");
    camp.play(&"result pig Ana 5 Ben 101;".repeat(3));
    camp
}

#[test]
fn a_backup_is_joined_with_a_newer_safety_copy() {
    let camp = after_a_backup();
    remove(&camp, "camp.db");
    assert_eq!(camp.json("restore week.db --yes")["sessions"], 4);
}

#[test]
fn an_old_file_put_over_the_store_is_noticed_and_costs_nothing() {
    let camp = after_a_backup();
    camp.write("camp.db", camp.read("week.db"));
    says(&camp.run("history").err, "scorepad restore");
    camp.play("result pig Cy 101 Dee 1");
    says(&camp.run("players").err, "scorepad restore");
    assert_eq!(camp.json("restore --yes")["sessions"], 5);
    assert_eq!(camp.run("history").err, "");
}

#[test]
fn a_store_that_was_cut_off_takes_nothing_from_a_perfect_backup() {
    let camp = Camp::new();
    camp.each("players add Ana Ben Cy --group Otters; result pig Ana 104 Ben 6; players nickname Ben Benji; players archive Cy; players move Ana --group Bears; backup week.db");
    for length in [4_096, 20_000, 50_000, 70_000, 90_000] {
        let cut = Camp::new();
        cut.write("week.db", camp.read("week.db"));
        cut.write("camp.db", &camp.read("camp.db")[..length]);
        cut.ok("restore week.db --yes");
        assert_same(&all_that_shows(&cut), &all_that_shows(&camp), &length.to_string());
    }
}

#[test]
fn a_game_finished_in_the_shell_renews_a_copy_that_is_over_five_minutes_old() {
    let camp = Camp::new();
    let copied = || camp.json("check --db camp.db.latest.bak")["sessions"].take();
    camp.each("result pig Ana 104 Ben 6; result pig Ana 104 Ben 7");
    assert_eq!(copied(), 1);
    let copy = std::fs::File::options().write(true).open(camp.path("camp.db.latest.bak")).unwrap();
    copy.set_modified(std::time::SystemTime::now() - std::time::Duration::from_secs(301)).unwrap();
    drop(copy);
    camp.ok("result pig Ana 104 Ben 8");
    assert_eq!(copied(), 3);
}

#[test]
fn a_backup_deletes_nothing_and_a_later_copy_brings_its_changes_with_their_way_back() {
    let camp = after_a_backup();
    let other = camp.copy();
    other.each("delete 1 --yes; players remove Ben --yes");
    camp.ok(&format!("restore '{}' --yes", other.store().display()));
    assert_eq!(camp.json("summary 1")["players"][1]["name"], "Ben");

    camp.ok("delete 1 --yes");
    camp.play("result pig Ana 101 Ben 2");
    camp.write("camp.db", camp.read("week.db"));
    says(&camp.ok("restore --yes"), "you deleted them: session 1");
    assert_eq!(camp.json("revert --yes")["command"], "delete");
}

#[cfg(any(windows, target_os = "macos"))]
#[test]
fn a_store_named_in_another_case_finds_its_copies() {
    let camp = Camp::after("new pig Ana Ben");
    std::fs::remove_file(camp.store()).unwrap();
    camp.ok("restore --yes --db Camp.db");
    assert_eq!(camp.json("check")["sessions"], 1);
}
