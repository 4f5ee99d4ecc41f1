//! Plays the games in `tests/cases`, each on an empty store. In a case file:
//!
//! ```text
//! ## Title                 starts a case
//! roll 3 6; stop           commands that must succeed
//! ! stop                   must be refused (exit 1 or 2) and change nothing
//! !5 stop                  must be refused (exit 1) citing rule 5
//! = players.score [9, 0]   what `status --json` must hold; a key maps over a list
//! > Ana banks 9            what the latest call must say
//! ```

use serde_json::Value;

use crate::camp::{Camp, pick, says};

fn state(camp: &Camp) -> Value {
    let mut state: Value = serde_json::from_str(&camp.run("status --json").out).unwrap();
    if let Some(Value::Array(expects)) = state.pointer_mut("/next/expects") {
        expects.sort_by_key(Value::to_string);
    }
    state
}

fn step(camp: &Camp, line: &str) {
    let (head, rest) = line.split_once(' ').unwrap_or((line, ""));
    match (head, head.strip_prefix('!')) {
        ("=", _) => {
            let (path, wanted) = rest.split_once(' ').unwrap();
            assert_eq!(pick(&state(camp), path), serde_json::from_str::<Value>(wanted).unwrap());
        }
        (">", _) => says(
            &serde_json::from_value::<Vec<String>>(state(camp)["call"].take()).unwrap().join(" "),
            rest,
        ),
        (_, Some(rule)) => {
            let before = state(camp);
            let ran = camp.run(&format!("--json {rest}"));
            assert!(ran.code == Some(1) || (rule.is_empty() && ran.code == Some(2)), "{ran:?}");
            if !rule.is_empty() {
                assert_eq!(
                    serde_json::from_str::<Value>(&ran.out).unwrap()["error"]["rule"].to_string(),
                    rule
                );
            }
            assert_eq!(state(camp), before);
        }
        _ => line.split(';').for_each(|command| drop(camp.ok(command))),
    }
}

#[test]
fn every_case_file() {
    let mut cases = 0;
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases")).unwrap() {
        let path = file.unwrap().path();
        let mut camp = Camp::new();
        for (number, line) in (1..).zip(std::fs::read_to_string(&path).unwrap().lines()) {
            if line.starts_with("## ") {
                camp = Camp::new();
                cases = cases + 1;
            } else if !line.trim().is_empty() && !line.starts_with('#') {
                let outcome = std::panic::catch_unwind(|| step(&camp, line));
                assert!(outcome.is_ok(), "{}:{number}: {line}", path.display());
            }
        }
    }
    assert!(cases > 50, "only {cases} cases were found");
}
