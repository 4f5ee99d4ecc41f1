//! What is generated is kept current.
//! `SCOREPAD_BLESS=1 cargo test docs` writes the generated files again.

use std::path::Path;

use crate::camp::{Camp, says};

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
        if name != "help" && name != "all" {
            let command = format!("{parent} {name}").trim_start().to_owned();
            found.push(command.clone());
            found.extend(commands(camp, &command));
        }
    }
    found
}

#[test]
fn the_help_fits_a_small_screen_and_says_how_to_list_the_rest() {
    let camp = Camp::new();
    let help = camp.ok("--help");
    // The shell's next prompt takes the 24th line.
    assert!(help.lines().count() <= 23, "{help}");
    assert!(help.lines().all(|line| line.chars().count() <= 80), "{help}");
    assert_eq!(help.lines().filter(|line| line.starts_with("  ")).count(), 12, "{help}");
    says(&help, "`scorepad help all`");
    assert_eq!(camp.ok("help"), help);
    assert_eq!(camp.ok("--help all"), camp.ok("help all"));
    says(&camp.pipe("play", "help all").out, "players archive Mark children as gone home");
}

#[test]
fn a_commands_help_lists_only_the_options_that_it_uses() {
    let camp = Camp::new();
    for (command, expected) in [
        ("man", "--help"),
        ("odds", "--help --db --session --json"),
        ("board", "--olympics --help --db --session"),
        ("backup", "--help --db --json --yes"),
        ("players rename", "--help --db --json --exact"),
        ("summary", "--output --open --help --db --session --format --json --yes"),
        ("stop", "--at --by --help --db --session --json"),
    ] {
        let help = camp.ok(&format!("{command} --help"));
        let (_, options) = help.split_once("Options:").unwrap();
        let listed = options.lines().filter_map(|line| line.get(6..)?.split(' ').next());
        let listed: Vec<&str> = listed.filter(|word| word.starts_with("--")).collect();
        assert_eq!(listed.join(" "), expected, "{help}");
    }
    assert!(!camp.ok("stop --help").contains("WHAT"));
    // A script may still pass the others.
    camp.ok("games --yes --exact --session 1 --color never");
}

#[test]
fn the_command_reference_is_the_help() {
    let camp = Camp::new();
    let list = camp.ok("help all");
    let manual = camp.ok("man");
    let mut page = format!(
        "# Commands\n\nThis page is made from `scorepad help all`, and from each command's `--help`.\n\
         [Typing](typing.md) explains names, times and shorthands.\n\n```text\n{list}```\n"
    );
    for command in commands(&camp, "") {
        let help = camp.ok(&format!("{command} --help"));
        let (_, examples) = help.split_once("Examples:\n").unwrap();
        let in_full = format!("scorepad {command}");
        assert!(examples.starts_with(&format!("  {in_full}")), "{command} has no example");
        assert!(manual.contains(&in_full), "{command} is not in the man page");
        let is_listed = [" ", "\n"].iter().any(|end| list.contains(&format!("\n  {command}{end}")));
        assert!(is_listed, "{command} is not in `help all`");
        page += &format!("\n## {command}\n\n```text\n{help}```\n");
    }
    is_current(
        "docs/commands.md",
        &page.lines().map(|line| line.trim_end().to_owned() + "\n").collect::<String>(),
    );
}

#[test]
fn the_rules_page_is_what_the_program_says() {
    let camp = Camp::new();
    let mut page = "# The rules\n\n\
        The numbered rules come from the camp's handouts. *The words in italics are scorepad's rulings.*\n\
        A ruling settles something that the handout does not say.\n\n\
        A house rule changes a game. Add it when you start the game, as in\n\
        `scorepad play pig Ana Ben --rule target=50`. [Typing](typing.md) says what to type in each game.\n\n\
        Group One, Group Two and Group Three are the handout's own groups, and not your cabins.\n\
        This page is made from `scorepad rules GAME`.\n"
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
