//! `cargo bench`: times whole processes in alternation, and prints ratios against their targets.
//! It needs the `sqlite3` shell for the first ratio, and `/usr/bin/time` for memory.

#[allow(dead_code, reason = "shared with the tests, which use the rest")]
#[path = "../support/camp.rs"]
mod camp;
#[path = "../support/children.rs"]
mod children;
mod files;
mod names;
mod olympics;

use std::cell::Cell;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use camp::Camp;
use children::{GAMES, Luck, play_out};

const STAND_INS: [&str; 4] = ["Ana", "Ben", "Cyd", "Dee"];
const CAMPERS: u64 = 120;

/// Ten played-out games of each kind, to be played again by other campers on other days.
fn scripts() -> Vec<String> {
    let camp = Camp::new();
    let script = |(seed, game)| {
        play_out(&camp, game, &STAND_INS, seed);
        camp.ok("log --format transcript").lines().map(with_a_bare_time).collect()
    };
    (0..60).zip(GAMES.into_iter().cycle()).map(script).collect()
}

/// An entry needs no day of its own. With one on each, 10,000 games are more than can be read.
fn with_a_bare_time(line: &str) -> String {
    match line.split_once("--at 2026-07-06T") {
        Some((entry, time)) if !line.starts_with("new ") => format!("{entry}--at {}\n", &time[..8]),
        _ => format!("{line}\n"),
    }
}

fn transcript(scripts: &[String], sessions: usize) -> String {
    let mut luck = Luck(1);
    let session = |number: usize| {
        let day =
            format!("2026-{:02}-{:02}", 6 + number * 3 / sessions, 1 + number * 90 / sessions % 30);
        let first = luck.below(CAMPERS);
        let cast = STAND_INS.into_iter().zip(first..);
        let script = scripts[number % scripts.len()].replace("2026-07-06", &day);
        cast.fold(script, |script, (stand_in, camper)| {
            script.replace(stand_in, &format!("Kid{:03}", camper % CAMPERS))
        })
    };
    (0..sessions).map(session).collect()
}

/// A camp with its own copy of the program, or of the one that `SCOREPAD_TIMED` names. The file
/// that the linker wrote starts more slowly than any installed copy, such as the `sqlite3` shell.
fn installed() -> Camp {
    let mut camp = Camp::within(env!("CARGO_TARGET_TMPDIR").as_ref());
    let built = std::env::var_os("SCOREPAD_TIMED").map_or(camp.scorepad.clone(), Into::into);
    camp.scorepad = camp.path(&format!("scorepad{}", std::env::consts::EXE_SUFFIX));
    std::fs::copy(built, &camp.scorepad).unwrap();
    camp
}

fn time(mut command: Command) -> Duration {
    let start = Instant::now();
    let output = command.output().unwrap();
    let taken = start.elapsed();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    taken
}

/// Runs the two in turn, swapping which goes first, and prints the ratio of their medians.
fn compare(measure: &str, target: f64, rounds: usize, commands: [&dyn Fn() -> Command; 2]) {
    let mut times = [Vec::new(), Vec::new()];
    for round in 0..rounds {
        for side in [round % 2, 1 - round % 2] {
            times[side].push(time(commands[side]()));
        }
    }
    let [ours, baseline] = times.map(|mut times| {
        times.sort();
        times[rounds / 2].as_secs_f64() * 1000.0
    });
    report(
        measure,
        ours / baseline,
        target,
        "times",
        &format!("{ours:.2} ms against {baseline:.2} ms"),
    );
}

fn report(measure: &str, figure: f64, target: f64, unit: &str, detail: &str) {
    let verdict = if figure <= target { "met" } else { "MISSED" };
    println!("{measure:<52} {figure:>6.2} {unit:<5} at most {target:<4} {verdict:<6} {detail}");
}

fn peak_memory(camp: &Camp, measure: &str, target: f64, scorepad: Command) {
    let (flag, label, unit) = if cfg!(target_os = "macos") {
        ("-l", "maximum resident set size", 1.0)
    } else {
        ("-v", "Maximum resident set size", 1024.0)
    };
    let Ok(output) = camp
        .program("/usr/bin/time")
        .arg(flag)
        .arg(&camp.scorepad)
        .args(scorepad.get_args())
        .output()
    else {
        return println!("{measure}: not measured, since there is no /usr/bin/time");
    };
    assert!(output.status.success());
    let usage = String::from_utf8_lossy(&output.stderr);
    let line = usage.lines().find(|line| line.contains(label)).unwrap();
    let size: f64 = line.split_whitespace().find_map(|word| word.parse().ok()).unwrap();
    report(measure, size * unit / 1e6, target, "MB", "");
}

fn main() {
    // `cargo test --all-targets` runs this too, without the flag and without optimization.
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    if std::env::args().any(|argument| argument == "events") {
        return olympics::measure_many_events();
    }
    let camp = installed();
    let scripts = scripts();
    let cabins: String =
        (0..CAMPERS).map(|camper| format!("Kid{camper:03},Cabin{}\n", camper / 12)).collect();
    camp.write("cabins.csv", format!("Name,Cabin\n{cabins}"));
    let mut usual_length = 0;
    for sessions in [20, 1000, 10_000] {
        camp.write(&format!("{sessions}.txt"), transcript(&scripts, sessions));
        camp.ok(&format!("players import cabins.csv --db {sessions}.db"));
        let imported = camp.json(&format!("import {sessions}.txt --db {sessions}.db"));
        usual_length = imported["entries"].as_u64().unwrap() / sessions as u64;
        println!("{sessions} sessions hold {} entries, {usual_length} each", imported["entries"]);
    }
    for entries in [1000, 10_000] {
        camp.write(
            &format!("long-{entries}.txt"),
            format!("new pig Ana Ben\n{}", "roll 1 2\n".repeat(entries)),
        );
    }
    for campers in [500, 5000] {
        let row = |number| format!("Kid{number:04},Cabin {}\n", number / 10);
        let rows: String = (0..campers).map(row).collect();
        camp.write(&format!("roster-{campers}.csv"), format!("Name,Cabin\n{rows}"));
        camp.ok(&format!("players import roster-{campers}.csv --db roster-{campers}.db"));
    }
    let on = |store: u32, command: &str| camp.command(&format!("{command} --db {store}.db"));
    let on_nothing = |command: &str| {
        let old = camp.files().into_iter().filter(|name| name.starts_with("0.db"));
        old.for_each(|name| std::fs::remove_file(camp.path(&name)).unwrap());
        on(0, command)
    };
    // Each comparison plays games of its own.
    let start_games =
        || [20, 10_000].map(|store| time(on(store, "new pig Kid001 Kid002 Kid003 Kid004")));
    let entry = |store| on(store, "roll 1 2");
    let shell = |sql: &str| {
        let mut shell = camp.program("sqlite3");
        shell.args([
            "shell.db",
            &format!("PRAGMA journal_mode = TRUNCATE; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; {sql}"),
        ]);
        shell
    };

    if shell("CREATE TABLE rolls (id INTEGER PRIMARY KEY, entry)")
        .stdout(Stdio::null())
        .status()
        .is_ok()
    {
        let insert =
            || shell("INSERT INTO rolls (entry) VALUES ('roll 1 2'); SELECT count(*) FROM rolls");
        let entered = Cell::new(0_u64);
        let target = if std::env::var_os("SCOREPAD_TIMED").is_some() { 1.0 } else { 1.1 };
        let in_games_of_the_usual_length = || {
            if entered.replace(entered.get() + 1).is_multiple_of(usual_length) {
                start_games();
            }
            entry(20)
        };
        compare(
            "One entry, against the sqlite3 shell",
            target,
            521,
            [&in_games_of_the_usual_length, &insert],
        );
        // An entry replays its game, so it costs more late in a long one.
        start_games();
        for _ in 0..150 {
            time(entry(20));
        }
        compare(
            "The same, for entries 150 to 250 of a long game",
            target,
            101,
            [&|| entry(20), &insert],
        );
    } else {
        println!("One entry, against the sqlite3 shell: not measured, since there is no sqlite3");
    }
    if std::env::args().any(|argument| argument == "entry") {
        return;
    }
    if std::env::args().any(|argument| argument == "files") {
        return files::measure(&camp);
    }
    start_games();
    compare("One entry, 10,000 sessions against 20", 1.2, 201, [&|| entry(10_000), &|| entry(20)]);
    compare(
        "history, 10,000 sessions against 20",
        1.5,
        201,
        [&|| on(10_000, "history"), &|| on(20, "history")],
    );
    for look in [
        "stats",
        "stats Kid001",
        "stats pig",
        "stats biathlon",
        "stats --by group",
        "stats --by week",
        "records",
        "history --on July",
        "games --group Cabin0",
    ] {
        start_games();
        compare(
            &format!("{look}, against one entry"),
            15.0,
            51,
            [&|| on(10_000, look), &|| entry(10_000)],
        );
    }
    if std::env::args().any(|argument| argument == "history") {
        return;
    }
    for (measure, large, small) in [
        ("Importing 10,000 sessions, against 1,000", "import 10000.txt", "import 1000.txt"),
        ("Merging 10,000 sessions, against 1,000", "merge 10000.db", "merge 1000.db"),
        (
            "Importing 10,000 entries, against 1,000",
            "import long-10000.txt",
            "import long-1000.txt",
        ),
        (
            "Merging 5,000 campers in groups, against 500",
            "merge roster-5000.db",
            "merge roster-500.db",
        ),
        (
            "Importing 5,000 campers in groups, against 500",
            "players import roster-5000.csv",
            "players import roster-500.csv",
        ),
    ] {
        compare(measure, 12.0, 5, [&|| on_nothing(large), &|| on_nothing(small)]);
    }
    names::measure(&camp);
    files::measure(&camp);
    olympics::measure();
    olympics::measure_many_events();
    peak_memory(&camp, "Peak memory of one entry", 15.0, entry(10_000));
    peak_memory(
        &camp,
        "Peak memory of importing 10,000 sessions",
        150.0,
        on_nothing("import 10000.txt"),
    );
}
