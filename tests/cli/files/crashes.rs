//! The binary is killed at random moments, and run many times at once.

use std::collections::HashSet;
use std::io::Write;
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;

use super::any_command::rounds;
use super::frozen_format_1::FROZEN;
use crate::camp::{Camp, pick};
use crate::children::Luck;

/// Finds how long a job takes here, so that the kills fall all through it on any machine.
fn time_of<T>(job: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    job();
    start.elapsed()
}

/// Kills the child within one and a half times `span`, and gives what it had printed.
fn kill_within(mut child: Child, span: Duration, luck: &mut Luck) -> String {
    std::thread::sleep(span.mul_f64(luck.below(1500) as f64 / 1000.0));
    child.kill().unwrap();
    String::from_utf8_lossy(&child.wait_with_output().unwrap().stdout).into_owned()
}

fn count(list: Value) -> usize {
    list.as_array().unwrap().len()
}

#[test]
fn every_confirmed_entry_survives_a_kill() {
    let camp = Camp::after("new pig Ana Ben");
    let mut luck = Luck(1);
    let lines = "roll 1 2\n".repeat(4);
    let span = time_of(|| camp.play(&lines));
    let mut stored = 4;
    let mut cut_short = 0;
    for round in 0..rounds(300) {
        let mut child = camp.command("play --json").stdin(Stdio::piped()).spawn().unwrap();
        child.stdin.as_mut().unwrap().write_all(lines.as_bytes()).unwrap();
        let confirmed = kill_within(child, span, &mut luck).lines().count() as u64;
        let now = camp.json("status")["entries"].as_u64().unwrap();
        // At most one entry can be on disk without having been confirmed.
        assert!((confirmed..=confirmed + 1).contains(&(now - stored)), "round {round}");
        stored = now;
        cut_short += u32::from(confirmed < 4);
    }
    assert!(cut_short > 0);
    assert_eq!(camp.json("check")["entries"], stored);
}

/// Kills a command that adds 40 sessions and 41 campers, on a new store and on one with a game in it.
fn is_whole_or_absent(camp: &Camp, command: &str) {
    let before = Camp::after("new pig Yan Zed; 36").read("camp.db");
    let mut luck = Luck(2);
    let mut absent = 0;
    let span = time_of(|| camp.ok(&format!("{command} --db timing.db")));
    for round in 0..rounds(100) {
        let db = format!("--db round-{round}.db");
        let had = round % 2;
        if had == 1 {
            camp.write(&format!("round-{round}.db"), &before);
        }
        let said =
            kill_within(camp.command(&format!("{command} {db}")).spawn().unwrap(), span, &mut luck);
        let added = camp.json(&format!("check {db}"))["sessions"].as_u64().unwrap() - had as u64;
        let campers = count(camp.json(&format!("players {db}"))) - 2 * had;
        assert!(
            (added, campers) == (40, 41) || ((added, campers) == (0, 0) && said.is_empty()),
            "round {round}"
        );
        absent += u32::from(added == 0);
    }
    assert!(absent > 0);
}

fn with_a_transcript() -> Camp {
    let camp = Camp::new();
    camp.write(
        "games.txt",
        (0..40)
            .map(|game| format!("new pig Ana Kid{game}\n{}", "12\n".repeat(20)))
            .collect::<String>(),
    );
    camp
}

#[test]
fn a_killed_import_is_whole_or_absent() {
    is_whole_or_absent(&with_a_transcript(), "import games.txt");
}

#[test]
fn a_killed_merge_is_whole_or_absent() {
    let camp = with_a_transcript();
    camp.ok("import games.txt --db other.db");
    is_whole_or_absent(&camp, "merge other.db");
}

/// Kills a command on copies of a store, and gives each camp with whether it had answered.
fn killed_on(store: &[u8], command: &str, kills: u32) -> Vec<(Camp, bool)> {
    let with_store = || {
        let camp = Camp::new();
        camp.write("camp.db", store);
        camp
    };
    let span = time_of(|| with_store().ok(command));
    let mut luck = Luck(3);
    let round = |_| {
        let camp = with_store();
        let said = kill_within(camp.command(command).spawn().unwrap(), span, &mut luck);
        (camp, !said.is_empty())
    };
    (0..kills).map(round).collect()
}

#[test]
fn a_killed_upgrade_is_whole_or_absent() {
    let mut absent = 0;
    for (camp, was_confirmed) in killed_on(FROZEN, "new pig Ana Ben", 60) {
        let sessions = camp.json("check")["sessions"].as_u64().unwrap();
        let format = camp.read("camp.db")[63];
        assert!((format, sessions) == (4, 8) || (format, sessions, was_confirmed) == (1, 7, false));
        absent += u32::from(format == 1);
        camp.ok("new pig Ana Ben");
        assert_eq!(camp.json("check --db camp.db.format-1.bak")["sessions"], 7);
    }
    assert!(absent > 0);
}

#[test]
fn a_killed_restore_can_be_run_again() {
    let mut damaged = FROZEN.to_vec();
    damaged[..100].fill(0);
    for (camp, _) in killed_on(&damaged, "restore --yes", 20) {
        camp.ok("restore --yes");
        assert_eq!(camp.json("check")["sessions"], 7);
    }
}

fn eight_at_once(job: impl Fn(usize) -> Vec<Value> + Sync) -> Vec<Value> {
    std::thread::scope(|scope| {
        let job = &job;
        let writers: Vec<_> = (0..8).map(|writer| scope.spawn(move || job(writer))).collect();
        writers.into_iter().flat_map(|writer| writer.join().unwrap()).collect()
    })
}

#[test]
fn eight_writers_each_have_every_entry_taken_exactly_once() {
    let camp = Camp::after("new pig Ana Ben");
    let numbers = eight_at_once(|writer| {
        (0..12)
            .map(|turn| camp.json(&format!("set Ana {}", writer * 12 + turn))["entries"].take())
            .collect()
    });
    assert_eq!(numbers.iter().collect::<HashSet<_>>().len(), 96);
    let mut logged: Vec<String> = serde_json::from_value(pick(&camp.json("log"), "entry")).unwrap();
    logged.sort_by_key(|entry| entry[8..].parse::<u32>().unwrap());
    assert_eq!(logged, (0..96).map(|score| format!("set Ana {score}")).collect::<Vec<_>>());
    camp.ok("check");
}

#[test]
fn eight_writers_can_all_be_the_first() {
    for _ in 0..10 {
        let camp = Camp::new();
        let sessions = eight_at_once(|writer| {
            vec![camp.json(&format!("new pig Ana Kid{writer}"))["session"].take()]
        });
        assert_eq!(
            (sessions.iter().collect::<HashSet<_>>().len(), count(camp.json("players"))),
            (8, 9)
        );
        assert_eq!(camp.json("check")["sessions"], 8);
    }
}

#[test]
fn eight_writers_can_all_be_the_first_to_upgrade() {
    for _ in 0..3 {
        let camp = Camp::new();
        camp.write("camp.db", FROZEN);
        eight_at_once(|_| vec![camp.json("new pig Ana Ben")]);
        assert_eq!(camp.json("check")["sessions"], 15);
    }
}

#[test]
fn a_killed_revert_is_whole_or_absent() {
    let camp = with_a_transcript();
    let before = camp.json("check")["sessions"].take();
    camp.ok("import games.txt");
    let imported = camp.json("check")["sessions"].take();
    let mut absent = 0;
    for (camp, was_confirmed) in killed_on(&camp.read("camp.db"), "revert --yes", 20) {
        let found = (
            camp.json("check")["sessions"].take(),
            camp.json("revert --list")[0]["command"] == "revert",
        );
        assert!(
            found == (before.clone(), true)
                || (found == (imported.clone(), false) && !was_confirmed)
        );
        absent += u32::from(!found.1);
    }
    assert!(absent > 0);
}

#[test]
fn a_killed_sync_harms_neither_file() {
    let other = Camp::after("new pig Ana Ben");
    let camp = Camp::after("new pig Ana Cy");
    other.ok("sync stick.db");
    let command = format!("sync '{}'", other.path("stick.db").display());
    for (camp, _) in killed_on(&camp.read("camp.db"), &command, 20) {
        assert_eq!(camp.json("summary 1")["players"][1]["name"], "Cy");
        camp.ok("check");
        assert_eq!(other.json("check --db stick.db")["sessions"], 2);
    }
}
