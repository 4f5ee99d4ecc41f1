//! An Olympics goes through `merge`, `restore`, `check`, `reseat` and every change to the roster.

use serde_json::{Value, json};

use super::events::{event, finish, olympics_of, play_a_round};
use super::tables::{seats, strings, three_cabins};
use crate::camp::{Camp, pick, says};

fn merge(into: &Camp, from: &Camp) -> String {
    into.ok(&format!("merge '{}'", from.store().display()))
}

/// Less the sessions' numbers, which are each file's own.
fn standings(camp: &Camp) -> Value {
    let mut all = camp.json("olympics");
    all["next"].take();
    for event in all["events"].as_array_mut().unwrap() {
        for round in event["rounds"].as_array_mut().unwrap() {
            for table in round["tables"].as_array_mut().unwrap() {
                table["session"].take();
            }
        }
    }
    all
}

/// Merges both ways, and gives the standings that the two must then share.
#[track_caller]
fn agreed(one: &Camp, other: &Camp) -> Value {
    merge(one, other);
    merge(other, one);
    let agreed = standings(one);
    assert_eq!(agreed, standings(other));
    merge(one, other);
    assert_eq!(agreed, standings(one));
    one.ok("check");
    other.ok("check");
    agreed
}

#[test]
fn two_laptops_share_a_round_and_all_that_was_decided() {
    let one = olympics_of(&["pig --rounds 1", "grid", "curling"]);
    one.ok("olympics next");
    one.ok("olympics award Relay --gold Ana");
    one.ok("olympics withdraw Lou --event grid");
    let other = one.copy();
    finish(&one, 1);
    one.ok("olympics enter Zed --group Bears --event grid");
    one.ok("olympics withdraw Ben --event grid");
    one.ok("olympics add tag");
    finish(&other, 2);
    finish(&other, 3);
    other.ok("olympics enter Zed Yan Lou --group Bears --event grid");
    other.ok("olympics award Relay --gold Foxes");
    other.ok("olympics end curling --yes");
    other.ok("olympics add tag Ana Ben Cy Dee");
    other.ok("players rename Cy Cyrus");

    let events = &agreed(&one, &other)["events"];
    assert_eq!(
        pick(events, "name"),
        json!(["Pig", "Grid Game", "Curling", "Relay", "Shadow Tag", "Shadow Tag 2"])
    );
    assert_eq!(strings(&events[0]["gold"]).len(), 3);
    assert_eq!(strings(&events[1]["entrants"]).len(), 14);
    assert_eq!(events[1]["withdrawn"], json!(["Ben"]));
    assert_eq!(events[2]["ended_early"], true);
    assert_eq!(events[3]["gold"], json!(["Foxes"]));
}

#[test]
fn a_laptop_with_its_own_roster_takes_in_an_olympics_and_carries_on() {
    let one = olympics_of(&["pig --rounds 2"]);
    let other = three_cabins();
    other.ok("new pig Ana Ben");
    play_a_round(&one);
    merge(&other, &one);
    other.ok("olympics withdraw Lou");
    play_a_round(&other);
    let league = &agreed(&one, &other)["events"][0];
    assert_eq!(league["points"][0], json!({"name": "Ana", "points": 6, "rank": 1}));
    assert_eq!(strings(&league["entrants"]).len(), 12);
}

#[test]
fn of_what_both_laptops_dealt_or_awarded_the_played_and_then_the_later_stands() {
    let one = olympics_of(&["pig", "grid Ana Ben Cy"]);
    one.ok("olympics next grid");
    one.ok("abandon");
    let other = one.copy();
    for (camp, winner) in [(&one, "Ana"), (&other, "Ben")] {
        camp.ok("olympics next grid");
        camp.ok(&format!("olympics award Relay --gold {winner}"));
        play_a_round(camp);
    }
    play_a_round(&other);
    let before = standings(&other);
    says(&merge(&one, &other), "Two laptops dealt round 1 of Pig");
    assert_eq!(agreed(&one, &other), before);
    assert_eq!(before["events"][2]["gold"], json!(["Ben"]));
    // Nine tables of Pig, the abandoned Grid Game, and one of its two replays.
    assert_eq!(one.json("history --all").as_array().unwrap().len(), 11);
}

#[test]
fn a_round_dealt_again_replaces_the_first_deal_unless_that_was_played() {
    let one = olympics_of(&["pig"]);
    one.ok("olympics next");
    let idle = one.copy();
    let busy = one.copy();
    one.ok("olympics next --again");
    agreed(&one, &idle);
    assert_eq!(pick(&idle.json("status --all"), "session"), json!([4, 5, 6]));

    finish(&busy, 1);
    says(&merge(&busy, &one), "round 1 of Pig");
    assert_eq!(pick(&event(&busy, 0), "rounds.tables.session"), json!([[1, 2, 3]]));
}

#[test]
fn a_removed_child_leaves_no_name_and_moves_no_medal() {
    let camp = olympics_of(&[]);
    camp.ok("players add Aardvark Aardvarc --group Bears");
    camp.ok("olympics add pig Aardvark Ben Cy --rounds 2");
    play_a_round(&camp);
    camp.ok("olympics withdraw Aardvark");
    camp.ok("olympics enter Aardvarc");
    play_a_round(&camp);
    camp.ok("olympics add grid");
    let other = camp.copy();
    camp.ok("players merge Aardvarc Aardvark --yes");
    let league = &agreed(&other, &camp)["events"][0];
    assert_eq!(pick(league, "points.points"), json!([6, 4, 2]));
    assert_eq!(league["gold"], json!(["Aardvark"]));

    camp.ok("players remove Aardvark --yes");
    merge(&camp, &other);
    let after = camp.json("olympics");
    assert_eq!(pick(&after["events"][0], "points.points"), json!([6, 4, 2]));
    assert_eq!(after["events"][0]["silver"], json!(["Ben"]));
    assert_eq!(after["groups"][0]["group"], "Bears");
    assert_eq!(seats(&camp.json("olympics next")).concat().len(), 12);
    let file = String::from_utf8_lossy(&camp.read("camp.db")).to_lowercase();
    assert!(!file.contains("aardvar"));
    camp.ok("check");
}

#[test]
fn a_first_group_counts_for_an_event_already_entered() {
    let camp = olympics_of(&["pig Yan Zed"]);
    camp.ok("players move Yan --group Bears");
    camp.ok("players move Yan --group Foxes");
    assert_eq!(pick(&camp.json("olympics"), "groups.group"), json!(["Bears"]));
}

#[test]
fn a_seat_given_to_another_child_takes_its_points_along() {
    let camp = olympics_of(&["pig Ana Ben Cy"]);
    play_a_round(&camp);
    says(&camp.ok("reseat Ana Kim"), "olympics withdraw Ana --event Pig");
    assert_eq!(pick(&event(&camp, 0), "points.name"), json!(["Kim", "Ben", "Cy", "Ana"]));
    camp.ok("check");

    camp.tamper("UPDATE participants SET camper = 12 WHERE camper = 11");
    says(&camp.fails(1, "check"), "a seat in a game, does not match");
    camp.ok("check --repair");
    assert_eq!(event(&camp, 0)["points"][0]["name"], "Kim");
    camp.tamper(
        "UPDATE facts SET value = '7', checksum = NULL WHERE field = 'Ended' OR field = 'Entrant'",
    );
    says(&camp.fails(1, "check"), "An Olympics cannot be read");
}

/// Leaving the prompt makes a safety copy.
fn keep_a_copy(camp: &Camp) {
    camp.play("note Copied");
}

#[test]
fn restore_brings_back_a_deleted_table_and_no_dropped_event() {
    let camp = olympics_of(&["pig --rounds 1", "grid", "curling"]);
    play_a_round(&camp);
    camp.ok("olympics award Relay --gold Ana --silver Ben");
    camp.ok("olympics next curling");
    keep_a_copy(&camp);
    camp.ok("olympics drop grid --yes");
    camp.ok("olympics award Relay --gold Cy");
    camp.ok("olympics next curling --again");
    let before = camp.json("olympics");
    camp.ok("delete 2 --yes");
    assert_eq!(event(&camp, 0)["status"], "open");
    camp.ok("restore --yes");
    assert_eq!(camp.json("olympics"), before);
    camp.ok("check");
}

#[test]
fn restore_mends_each_table_of_an_olympics() {
    for table in ["olympics", "facts", "participants", "campers"] {
        let camp = olympics_of(&["pig Ana Ben Cy"]);
        play_a_round(&camp);
        camp.ok("olympics withdraw Cy");
        keep_a_copy(&camp);
        let before = camp.json("olympics");
        let sql = "SELECT rootpage FROM sqlite_schema WHERE name = ?1";
        let page: usize = rusqlite::Connection::open(camp.store())
            .unwrap()
            .query_one(sql, [table], |row| row.get(0))
            .unwrap();
        let mut bytes = camp.read("camp.db");
        bytes[(page - 1) * 4096..page * 4096].fill(0x55);
        camp.write("camp.db", bytes);

        camp.fails(3, "check");
        camp.ok("restore --yes");
        assert_eq!(camp.json("olympics"), before, "{table}");
        camp.ok("check");
    }
}
