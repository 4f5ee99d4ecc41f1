//! What `sync` and `merge` say: the difference that a counselor would see, and who is waiting.

use serde_json::json;

use super::frozen_format_2::FROZEN;
use super::syncing::{in_step_after, sync, sync_command};
use crate::camp::{Camp, pick, says};

/// The answer with its lines joined, since long ones are wrapped.
pub fn told(camp: &Camp, command: &str) -> String {
    camp.ok(command).split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn it_counts_what_was_sent_and_names_what_was_got() {
    let [one, other, stick] = in_step_after("result pig Ana 104 Ben 67");
    one.each("result pig Ana 3 Ben 101; result pig Ana 105 Ben 5");
    other.each(
        "players add 'Zara Ali' --group Foxes; undo --session 1; result Ana 67 Ben 104 --session 1",
    );
    other.ok("result pig Zara 102 Ben 9");
    assert_eq!(sync(&other, &stick)["sent"], 2);

    let said = told(&one, &sync_command(&stick));
    says(&said, "Sent 2 games. Got 1 game and 1 new camper, Zara Ali (Foxes).");
    says(&said, "Changed: Ben now wins today's Pig with Ana and Ben (session 1).");
    says(&said, "Still to get the stick: ");
    says(&said, "which last had it today.");
    says(&told(&one, "sync"), "Sent nothing new. Got nothing new.");
}

#[test]
fn every_change_to_the_roster_and_the_notes_is_said_by_sync_and_by_merge() {
    let [one, other, stick] = in_step_after(
        "players add Ana, Ben, Cy, Anna --group Otters; result pig Ana 104 Ben 67; note Windy; \
         players merge Anna Ana --yes",
    );
    let merging = other.copy();
    one.each("revert --yes; players move Ben --group Bears; players archive Cy; note --delete 1");
    sync(&one, &stick);

    let merged = told(&merging, &format!("merge '{}'", one.store().display()));
    let synced = told(&other, &sync_command(&stick));
    for said in [&merged, &synced] {
        says(said, "Moved to Bears: Ben.");
        says(said, "Gone home: Cy.");
        says(said, "Made two children again: Anna apart from Ana.");
        assert!(!said.contains("new camper"), "{said}");
    }
    says(&synced, "Notes erased: on today's Pig with Ana and Ben (session 1).");
    assert!(!merged.contains("Notes erased"), "{merged}");
}

#[test]
fn two_upgraded_laptops_that_differ_in_nothing_report_nothing() {
    let [one, other] = [(); 2].map(|()| Camp::with_store(FROZEN));
    let stick = Camp::new();
    one.each("players rename Ana Anna; players rename Anna Ana");
    sync(&one, &stick);
    let synced = sync(&other, &stick);
    assert_eq!([&synced["learned"], &synced["olympics"], &synced["added"]], [&json!([]); 3]);
}

#[test]
fn a_round_and_its_results_are_told_as_they_show() {
    let [one, other, stick] =
        in_step_after("players add Ana, Ben; olympics new Week 3; olympics add pig --rounds 2");
    one.each("olympics next; olympics award Relay --gold Ana");
    sync(&one, &stick);
    let olympics = sync(&other, &stick)["olympics"].take();
    assert_eq!(olympics, json!(["Dealt: round 1 of Pig", "Medals given: Relay"]));

    other.ok("result --table 1 Ana 104 Ben 67");
    assert_eq!(sync(&other, &stick)["sent"], 1);
    let said = told(&one, &sync_command(&stick));
    says(&said, "Got 1 game. Finished: Ana wins today's Pig with ");
}

#[test]
fn a_laptop_is_waited_for_until_it_has_all_that_the_stick_holds() {
    let [one, other, stick] = in_step_after("result pig Ana 104 Ben 67");
    let third = Camp::new();
    let waiting = |camp: &Camp| sync(camp, &stick)["waiting"].as_array().unwrap().len();
    assert_eq!(waiting(&third), 0);
    third.ok("result pig Ana 5 Ben 105");
    assert_eq!(third.json("sync --dry-run")["waiting"].as_array().unwrap().len(), 2);
    assert_eq!([waiting(&third), waiting(&one), waiting(&one), waiting(&other)], [2, 1, 1, 0]);
    says(&told(&third, "sync"), "The other 2 laptops have all that is on the stick.");
}

#[cfg(unix)]
#[test]
fn a_sync_with_nothing_new_writes_the_shared_file_once_a_day() {
    let [mut one, other, stick] = in_step_after("result pig Ana 104 Ben 67");
    // These two zones are never on the same day.
    for zone in ["EEE-14", "WWW12"] {
        one.set_time_zone(zone);
        sync(&one, &stick);
    }
    let before = stick.read("stick.db");
    sync(&one, &stick);
    assert!(stick.read("stick.db") == before);
    one.set_time_zone("EEE-14");
    sync(&one, &stick);
    assert!(stick.read("stick.db") != before);
    assert_eq!(sync(&other, &stick)["unchanged"], 1);
}

#[test]
fn nobody_waits_for_a_change_that_both_laptops_made() {
    let [one, other, stick] = in_step_after("players add Ana");
    for camp in [&one, &other] {
        camp.each("players add Ben; players move Ana --group Bears");
        sync(camp, &stick);
    }
    assert_eq!(sync(&other, &stick)["waiting"], json!([]));
}

#[test]
fn a_round_that_both_dealt_and_played_in_names_the_game_that_wins_no_points() {
    let [one, other, stick] =
        in_step_after("players add Ana, Ben; olympics new Week 3; olympics add pig");
    for camp in [&one, &other] {
        camp.each("olympics next; result --table 1 Ana 104 Ben 67");
    }
    sync(&other, &stick);
    let said = told(&one, &sync_command(&stick));
    says(&said, "Two laptops dealt round 1 of Pig, and the other laptop's deal is kept.");
    says(&said, "wins no points: today's Pig with ");
}

#[test]
fn a_merge_drops_no_award_or_event_and_takes_nobody_off_the_roster() {
    let one = Camp::new();
    one.each(
        "players add Ana, Ben; olympics new Week 3; olympics award Relay --gold Ana; \
         olympics add pig; olympics next; players add Cy",
    );
    let other = one.copy();
    one.each("revert --yes; revert --yes; revert --yes; olympics drop Relay --yes");
    let before = (other.json("olympics"), other.json("players"), other.json("history"));
    other.ok(&format!("merge '{}'", one.store().display()));
    assert_eq!((other.json("olympics"), other.json("players"), other.json("history")), before);

    let stick = Camp::new();
    sync(&one, &stick);
    sync(&other, &stick);
    assert_eq!(pick(&other.json("players"), "name"), json!(["Ana", "Ben"]));
    assert_eq!(other.json("olympics")["events"], json!([]));
}
