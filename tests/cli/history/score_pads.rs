//! The table at the head of `log`.

use crate::camp::{Camp, says};

/// The pad's lines, with a bar between its boxes.
fn pad(lines: &str) -> Vec<String> {
    let log = Camp::after(lines).ok("log");
    let table = log.split("\n\n").nth(1).unwrap().lines().filter(|line| !line.starts_with('─'));
    let boxes = |line: &str| {
        line.split("  ")
            .map(str::trim)
            .filter(|cell| !cell.is_empty())
            .collect::<Vec<_>>()
            .join("|")
    };
    table.map(boxes).collect()
}

#[test]
fn each_game_that_has_turns_has_its_own_pad() {
    assert_eq!(
        pad(
            "new pig Ana Ben --first Ben --rule target=30; 56 s; 23 12; 11; skip; set Ana 7; 65 65 45"
        ),
        ["Turn|Ben|Ana", "1|11|0 x", "2|0 BUST|0 skip, set to 7", "3|31", "Final|31 won|7"]
    );
    assert_eq!(
        pad("new grid Ana Ben Cy; a1; a1 a1; m; a1 b2"),
        ["Turn|Ana|Ben|Cy", "1|1 A1|0 taken|0 miss", "2|2 B2", "Now|2|0|0"]
    );
    assert_eq!(
        pad("new skating Ana Ben; 6; 3 ana; 6; 1 ana"),
        [
            "Turn|Ana|Ben",
            "1|6 kept 6|0 gave Ana 3",
            "2|15 kept 6|0 put Ana out",
            "Final|16 out|0 won"
        ]
    );
    assert_eq!(
        pad("new biathlon Ana Ben; 5 3; 5 3; t 20; t 12; h 2; a ana 566; ski"),
        ["Turn|Ana|Ben", "1|16 ski|12 ski", "2|18 shoot|12 hit Ana", "Now|18|12"]
    );
    let an_end = "s 5; s 4;".to_owned() + &"skip;".repeat(8);
    assert_eq!(
        pad(&format!("new curling Ana Ben; {an_end}")),
        ["End|1|Total", "Ana|1|1", "Ben|0|0"]
    );
}

#[test]
fn there_is_no_pad_without_turns_or_with_last() {
    for (lines, command) in [
        ("new tag Ana Ben Cy Dee; go; ben", "log"),
        ("result pig Ana 104 Ben 3", "log"),
        ("new pig Ana Ben; 56 s", "log --last 1"),
    ] {
        assert!(!Camp::after(lines).ok(command).contains("Every entry"), "{lines}");
    }
}

#[test]
fn a_large_tables_pad_goes_on_underneath() {
    let names: Vec<_> = ('A'..='N').map(|letter| format!("{letter}lexandra")).collect();
    let camp = Camp::after(&format!("new pig {}; {}", names.join(" "), "56 s;".repeat(14)));
    let log = camp.ok("log");
    let pad = log.split("Every entry").next().unwrap();
    says(pad, "Mlexandra Nlexandra");
    assert_eq!(pad.matches("11").count(), 2 * 14, "{pad}");
}
