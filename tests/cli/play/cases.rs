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

use std::panic::{AssertUnwindSafe, catch_unwind};

use serde_json::Value;

use crate::camp::{Camp, pick, says};

/// One game, from its title to the next.
struct Case<'a> {
    title: &'a str,
    /// Each with its number in the file.
    lines: Vec<(usize, &'a str)>,
}

fn cases_in(file: &str) -> Vec<Case<'_>> {
    let mut cases: Vec<Case> = Vec::new();
    for (number, line) in (1..).zip(file.lines()) {
        if let Some(title) = line.strip_prefix("## ") {
            cases.push(Case { title, lines: Vec::new() });
        } else if !line.trim().is_empty() && !line.starts_with('#') {
            cases.last_mut().expect("a title comes first").lines.push((number, line));
        }
    }
    cases
}

struct Referee {
    camp: Camp,
    /// What `status` last said, until the next command.
    state: Option<Value>,
}

impl Referee {
    fn state(&mut self) -> &Value {
        self.state.get_or_insert_with(|| {
            let mut state: Value =
                serde_json::from_str(&self.camp.run("status --json").out).unwrap();
            if let Some(Value::Array(expects)) = state.pointer_mut("/next/expects") {
                expects.sort_by_key(Value::to_string);
            }
            state
        })
    }

    fn step(&mut self, line: &str) {
        let (head, rest) = line.split_once(' ').unwrap_or((line, ""));
        if head == "=" {
            let (path, wanted) = rest.split_once(' ').unwrap();
            assert_eq!(pick(self.state(), path), serde_json::from_str::<Value>(wanted).unwrap());
        } else if head == ">" {
            let call: Vec<String> = serde_json::from_value(self.state()["call"].clone()).unwrap();
            says(&call.join(" "), rest);
        } else if let Some(rule) = head.strip_prefix('!') {
            self.refuses(rest, rule);
        } else {
            self.state = None;
            self.camp.each(line);
        }
    }

    /// `rule` is the number of the rule that must be cited, or is empty.
    fn refuses(&mut self, command: &str, rule: &str) {
        let before = self.state().clone();
        self.state = None;
        let ran = self.camp.run(&format!("--json {command}"));
        assert!(ran.code == Some(1) || (rule.is_empty() && ran.code == Some(2)), "{ran:?}");
        if !rule.is_empty() {
            let answer: Value = serde_json::from_str(&ran.out).unwrap();
            assert_eq!(answer["error"]["rule"].to_string(), rule);
        }
        assert_eq!(*self.state(), before);
    }
}

/// A line for each case in a file that fails. A case stops at its first failure, since the rest of
/// it builds on that line.
fn failures(name: &str, cases: &[Case]) -> Vec<String> {
    let mut failures = Vec::new();
    for case in cases {
        let mut referee = Referee { camp: Camp::new(), state: None };
        let mut fails = |line| catch_unwind(AssertUnwindSafe(|| referee.step(line))).is_err();
        if let Some((number, line)) = case.lines.iter().find(|(_, line)| fails(line)) {
            failures.push(format!("{name}:{number}: {}: {line}", case.title));
        }
    }
    failures
}

#[test]
fn every_case_file() {
    let mut count = 0;
    let mut failed = Vec::new();
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases")).unwrap() {
        let path = file.unwrap().path();
        let text = std::fs::read_to_string(&path).unwrap();
        let cases = cases_in(&text);
        count += cases.len();
        failed.extend(failures(&path.display().to_string(), &cases));
    }
    assert!(failed.is_empty(), "{} of {count} cases failed:\n{}", failed.len(), failed.join("\n"));
    assert!(count > 50, "only {count} cases were found");
}

#[test]
fn every_case_that_fails_is_named() {
    let file = "## First\nnew pig Ana Ben\n= entries 7\n\
                ## Second\nnew pig Ana Ben\n= entries 0\n\
                ## Third\nnew pig Ana Ben\n! roll 3 4\n";
    assert_eq!(
        failures("pig.txt", &cases_in(file)),
        ["pig.txt:3: First: = entries 7", "pig.txt:9: Third: ! roll 3 4"]
    );
}
