//! What is generated is kept current.
//! `SCOREPAD_BLESS=1 cargo test docs` writes the generated files again.

use std::path::Path;

use crate::camp::Camp;

pub fn in_repository(name: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
}

#[track_caller]
fn is_current(name: &str, generated: &str) {
    if std::env::var_os("SCOREPAD_BLESS").is_some() {
        std::fs::write(in_repository(name), generated).unwrap();
    }
    let kept = std::fs::read_to_string(in_repository(name)).unwrap_or_default();
    assert!(kept == generated, "{name} is out of date: run SCOREPAD_BLESS=1 cargo test docs");
}

#[test]
fn the_completion_scripts_are_what_the_program_prints() {
    for (shell, file) in [
        ("bash", "scorepad.bash"),
        ("zsh", "_scorepad"),
        ("fish", "scorepad.fish"),
        ("powershell", "_scorepad.ps1"),
    ] {
        let kept = std::fs::read_to_string(in_repository(&format!("completions/{file}"))).unwrap();
        assert_eq!(Camp::new().ok(&format!("completions {shell}")), kept);
    }
    let elvish = Camp::new().ok("completions elvish");
    assert!(elvish.contains("edit:completion:arg-completer[scorepad]"));
}

/// Every command under this one, at any depth, as Tab offers them after `help`.
fn commands(camp: &Camp, parent: &str) -> Vec<String> {
    let mut found = Vec::new();
    for offer in camp.ok(&format!("--complete= help {parent}")).lines() {
        let (name, _) = offer.split_once('\t').unwrap();
        if name != "help" {
            let command = format!("{parent} {name}").trim_start().to_owned();
            found.push(command.clone());
            found.extend(commands(camp, &command));
        }
    }
    found
}

#[test]
fn the_command_reference_is_the_help() {
    let camp = Camp::new();
    let overview = camp.ok("--help");
    let manual = camp.ok("man");
    // Each game has a line of its own.
    assert!(overview.lines().count() <= 25 + camp.games().len());
    let mut page = format!(
        "# Commands\n\nGenerated from `--help`. [Typing](typing.md) covers names, times and shorthands.\n\n```text\n{overview}```\n"
    );
    for command in commands(&camp, "") {
        let help = camp.ok(&format!("{command} --help"));
        let (own, rest) = help.split_once("Options for every command:\n").unwrap();
        let (common, examples) = rest.split_once("Examples:\n").unwrap();
        assert!(
            examples.contains(&format!("scorepad {command}"))
                && manual.contains(&format!("scorepad {command}")),
            "{command}"
        );
        assert!(
            command.split(' ').all(|word| overview.contains(word)),
            "{command} is not in the overview"
        );
        if !page.contains("## ") {
            page +=
                &format!("\n## Options for every command\n\n```text\n{}\n```\n", common.trim_end());
        }
        page += &format!("\n## {command}\n\n```text\n{own}Examples:\n{examples}```\n");
    }
    is_current(
        "docs/commands.md",
        &page.lines().map(|line| line.trim_end().to_owned() + "\n").collect::<String>(),
    );
}

#[test]
fn the_rules_page_is_what_the_program_says() {
    let camp = Camp::new();
    let mut page = "# The rules\n\nGenerated from `scorepad rules GAME`. The numbered rules are the handouts'. *Italics are rulings*: \
                    decisions on what the handouts leave open. [Typing](typing.md) has the entries that any game takes.\n"
        .to_owned();
    for game in camp.games() {
        let book = camp.json(&format!("rules {game}"));
        let text = |value: &serde_json::Value, key: &str| {
            value[key].as_str().unwrap_or_default().to_owned()
        };
        page += &format!(
            "\n## {}\n\n`{game}`: {} players. Needs {}. Suits {}.\n\n",
            text(&book, "title"),
            text(&book, "players"),
            text(&book, "needs"),
            text(&book, "suits")
        );
        for rule in book["rules"].as_array().unwrap() {
            let ruling =
                rule["ruling"].as_str().map(|ruling| format!(" *{ruling}*")).unwrap_or_default();
            page += &format!("{}. {}{ruling}\n", rule["number"], text(rule, "text"));
        }
        let house_rules = book["house_rules"].as_array().unwrap();
        if !house_rules.is_empty() {
            page += "\n| House rule | Values | Default | Effect |\n| --- | --- | --- | --- |\n";
        }
        for rule in house_rules {
            page += &format!(
                "| `{}` | {} |\n",
                text(rule, "key"),
                ["values", "default", "effect"].map(|key| text(rule, key)).join(" | ")
            );
        }
    }
    is_current("docs/rules.md", &page);
}
