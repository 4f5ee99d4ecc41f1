//! An Olympics grows in step with its entrants and its events, and costs an entry nothing.

use std::process::Command;

use crate::camp::Camp;
use crate::{compare, time};

/// A store with one league, for this many children in cabins of ten.
fn league_of(entrants: usize) -> Camp {
    let camp = crate::installed();
    let row = |number| format!("Kid{number:04},Cabin {}\n", number / 10);
    let rows: String = (0..entrants).map(row).collect();
    camp.write("roster.csv", format!("Name,Cabin\n{rows}"));
    camp.ok("players import roster.csv");
    camp.ok("olympics new Week 3");
    camp.ok("olympics add pig");
    camp
}

/// Plays the first round, so that the second has to keep apart those who have met.
fn into_the_second_round(camp: &Camp) {
    let mut results = String::new();
    for table in camp.json("olympics next").as_array().unwrap() {
        let winner = table["players"][0]["name"].as_str().unwrap();
        results += &format!("result --session {} --winner {winner}\n", table["session"]);
    }
    camp.play(&results);
    camp.ok("olympics next");
}

/// One process that deals the round afresh, and then shows the standings.
fn deal_and_show(camp: &Camp) -> Command {
    camp.write("lines.txt", "olympics next --again\nolympics\n");
    let mut play = camp.command("play");
    play.stdin(std::fs::File::open(camp.path("lines.txt")).unwrap());
    play
}

/// A store with this many events, ten to an Olympics, each with a round dealt at four tables.
fn camp_with_events(events: usize) -> Camp {
    let camp = crate::installed();
    let rows: String = (0..16).map(|number| format!("Kid{number:02},Otters\n")).collect();
    camp.write("roster.csv", format!("Name,Cabin\n{rows}"));
    camp.ok("players import roster.csv");
    for event in 0..events {
        if event % 10 == 0 {
            camp.ok(&format!("olympics new Week {event}"));
        }
        camp.ok(&format!("olympics add pig --size 4 --name Race{event}"));
        camp.ok(&format!("olympics next Race{event}"));
    }
    camp
}

pub fn measure_many_events() {
    let large = camp_with_events(300);
    let small = camp_with_events(30);
    let move_to =
        |camp: &Camp, group: &str| camp.command(&format!("players move Kid01 --group {group}"));
    let timed_move = |camp: &Camp| {
        time(move_to(camp, "Otters"));
        move_to(camp, "Bears")
    };
    let timed_revert = |camp: &Camp| {
        time(move_to(camp, "Foxes"));
        camp.command("revert --yes")
    };
    compare(
        "players move, 300 events against 30",
        12.0,
        21,
        [&|| timed_move(&large), &|| timed_move(&small)],
    );
    compare(
        "revert, 300 events against 30",
        12.0,
        21,
        [&|| timed_revert(&large), &|| timed_revert(&small)],
    );
}

pub fn measure() {
    let large = league_of(2000);
    let small = league_of(200);
    into_the_second_round(&large);
    into_the_second_round(&small);
    compare(
        "Dealing and showing an event of 2,000, against 200",
        12.0,
        11,
        [&|| deal_and_show(&large), &|| deal_and_show(&small)],
    );

    let dealt = large.json("status")["session"].to_string();
    time(large.command("new pig Kid0001 Kid0002 Kid0003 Kid0004"));
    let ordinary = large.json("status")["session"].to_string();
    let entry = |session: &str| large.command(&format!("roll 1 2 --session {session}"));
    compare(
        "One entry at an Olympics table, against any other",
        1.1,
        201,
        [&|| entry(&dealt), &|| entry(&ordinary)],
    );
}
