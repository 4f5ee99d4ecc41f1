//! Real USB sticks and shared folders.

use std::fs;

use serde_json::json;

use super::sync_report::told;
use super::syncing::{in_step_after, sync, sync_command};
use crate::camp::{Camp, says};

const A_GAME: &str = "result pig Ana 104 Ben 67";

fn sync_with_the_folder(stick: &Camp) -> String {
    format!("sync '{}'", stick.path("").display())
}

#[test]
fn what_an_interrupted_sync_left_is_cleared_away() {
    let [one, _, stick] = in_step_after(A_GAME);
    let draft = format!("stick.db.{}", "0123456789abcdef".repeat(2));
    stick.write(&draft, stick.read("stick.db"));
    one.ok(&format!("{} --dry-run", sync_with_the_folder(&stick)));
    assert_eq!(stick.files().len(), 2);
    one.ok(&sync_with_the_folder(&stick));
    assert_eq!(stick.files(), ["stick.db"]);
}

#[test]
fn a_stick_that_cannot_be_written_gets_the_report_and_the_error() {
    let [one, other, stick] = in_step_after(A_GAME);
    one.ok("result pig Ana 3 Cy 105");
    sync(&one, &stick);
    let mut permissions = stick.path("stick.db").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(stick.path("stick.db"), permissions).unwrap();

    let scripted = other.copy().run(&format!("{} --json", sync_command(&stick)));
    says(&scripted.out, "Got 1 game");
    let ran = other.run(&sync_command(&stick));
    assert_eq!(ran.code, Some(2));
    says(&ran.out, "Got 1 game and 1 new camper, Cy.");
    says(&ran.err, "read-only");
    says(&ran.err, "Nothing was sent.");
}

#[cfg(unix)]
#[test]
fn a_new_shared_file_follows_the_umask_and_an_old_one_keeps_its_mode() {
    use std::os::unix::fs::PermissionsExt;
    let [one, _, stick] = in_step_after(A_GAME);
    let mode = |name| stick.path(name).metadata().unwrap().permissions().mode() & 0o777;
    stick.write("any.txt", "");
    assert_eq!(mode("stick.db"), mode("any.txt"));
    for wanted in [0o666, 0o600] {
        fs::set_permissions(stick.path("stick.db"), fs::Permissions::from_mode(wanted)).unwrap();
        one.ok(A_GAME);
        assert_eq!(sync(&one, &stick)["sent"], 1);
        assert_eq!(mode("stick.db"), wanted);
    }
}

#[test]
fn the_file_in_a_folder_is_found_whatever_its_name() {
    for name in ["CAMP.DB", "camp", "camp.sqlite"] {
        let [_, _, stick] = in_step_after(A_GAME);
        fs::rename(stick.path("stick.db"), stick.path(name)).unwrap();
        stick.write("Thumbs.db", "pictures");
        stick.write("photo.jpg", "a picture");
        assert_eq!(Camp::new().json(&sync_with_the_folder(&stick))["added"], json!([1]));
        assert_eq!(stick.files().len(), 3);
    }
}

#[test]
fn a_folder_with_a_file_that_cannot_be_read_gets_no_second_one() {
    let [_, _, stick] = in_step_after(A_GAME);
    let cut_off = stick.read("stick.db")[..5000].to_vec();
    fs::remove_file(stick.path("stick.db")).unwrap();
    for (name, contents) in [("camp.db", b"half written".to_vec()), ("camp", cut_off)] {
        stick.write(name, contents);
        says(&Camp::new().fails(2, &sync_with_the_folder(&stick)), "cannot be read");
        assert_eq!(stick.files(), [name]);
        fs::remove_file(stick.path(name)).unwrap();
    }
}

#[test]
fn a_conflicted_copy_is_named_with_how_to_take_it_in() {
    for name in
        ["stick (Tom's conflicted copy 2026-07-06).db", "stick-TOMS-LAPTOP.db", "stick 2.db"]
    {
        let [one, other, stick] = in_step_after(A_GAME);
        let before = stick.read("stick.db");
        other.ok("result pig Ana 3 Cy 105");
        sync(&other, &stick);
        fs::rename(stick.path("stick.db"), stick.path(name)).unwrap();
        stick.write("stick.db", before);

        let said = told(&one, &sync_with_the_folder(&stick));
        says(&said, &format!("There is a conflicted copy next to the shared file: {name}."));
        says(&said, "scorepad merge");
        let merged = one.json(&format!("merge \"{}\"", stick.path(name).display()));
        assert_eq!(merged["added"], json!([2]));
    }
}

#[test]
fn a_shared_file_that_is_only_busy_is_not_to_be_set_aside() {
    let [one, _, stick] = in_step_after(A_GAME);
    let holder = rusqlite::Connection::open(stick.path("stick.db")).unwrap();
    holder.execute_batch("BEGIN EXCLUSIVE").unwrap();
    let said = one.fails(2, "sync");
    says(&said, "Wait for that program");
    assert!(!said.contains("Move it"), "{said}");
}
