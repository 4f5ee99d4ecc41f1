//! The examples in the README and the manual are run as they stand.

use crate::camp::Camp;
use crate::docs::in_repository;
use crate::terminal::Terminal;

/// Splits a `console` block into each command and the lines shown after it.
fn examples(page: &str) -> Vec<(String, Vec<&str>)> {
    let blocks = page.split("```console\n").skip(1).map(|block| block.split("```").next().unwrap());
    let commands = blocks.flat_map(|block| block.strip_prefix("$ ").unwrap().split("\n$ "));
    commands
        .map(|example| {
            (example.lines().next().unwrap().to_owned(), example.lines().skip(1).collect())
        })
        .collect()
}

/// Runs a page's examples in order on one store. Every line shown must be printed, in that order.
/// A line with a prompt in it is typed, and a `cat` makes the file that it shows.
fn run_the_examples(name: &str) {
    let camp = Camp::new();
    let page = std::fs::read_to_string(in_repository(name)).unwrap();
    let examples = examples(&page);
    assert!(!examples.is_empty());
    for (command, shown) in examples {
        if let Some(file) = command.strip_prefix("cat ") {
            camp.write(file, shown.join("\n"));
            continue;
        }
        let arguments =
            command.strip_prefix("scorepad ").or(command.strip_prefix("cargo run -- ")).unwrap();
        let printed = if arguments.split(' ').next() == Some("play") {
            at_the_prompt(&camp, arguments, &shown)
        } else {
            camp.ok(arguments)
        };
        let mut printed_lines = printed.lines().map(str::trim_end);
        for line in shown.iter().filter(|line| **line != "...") {
            assert!(
                printed_lines.any(|printed| printed == *line),
                "{name}: `{command}` does not print {line:?}:\n{printed}"
            );
        }
    }
}

fn at_the_prompt(camp: &Camp, arguments: &str, shown: &[&str]) -> String {
    let mut terminal = Terminal::sized(camp, arguments, 200, 80);
    for (prompt, typed) in
        shown.iter().filter(|line| line.contains(" · ")).filter_map(|line| line.split_once("> "))
    {
        terminal.asks(&format!("{prompt}>")).enter(typed).shows(&format!("{prompt}> {typed}"));
    }
    terminal.finish();
    terminal.screen()
}

#[test]
fn the_examples_in_the_readme_and_the_manual_run() {
    run_the_examples("README.md");
    for page in ["guide", "mistakes", "paper", "roster", "backups"] {
        run_the_examples(&format!("docs/{page}.md"));
    }
}
