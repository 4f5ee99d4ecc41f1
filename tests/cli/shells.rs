//! bash, zsh, fish and PowerShell themselves, asked what Tab offers and given lines to run.

use std::collections::BTreeSet;
use std::io::{Read, Write};
use std::path::Path;
use std::process::Command;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use serde_json::json;

use crate::camp::{BINARY, Camp, Ran, pick, says};
use crate::docs::in_repository;

/// Only a hung shell is silent for this long.
const PATIENCE: Duration = Duration::from_secs(120);

/// What is typed after `scorepad `, and all that Tab must then offer.
fn cases(games: &[String]) -> Vec<(&'static str, Vec<&str>)> {
    let mut cases = vec![
        ("pla", vec!["play", "players"]),
        ("--db 'my camp.db' hist", vec!["history"]),
        ("help summ", vec!["summary"]),
        ("players ren", vec!["rename"]),
        ("players --json imp", vec!["import"]),
        ("play curl", vec!["curling"]),
        ("new --rule target=50 --at 14:05 pi", vec!["pig"]),
        ("stats --game=curl", vec!["--game=curling"]),
        ("history --format cs", vec!["csv"]),
        ("completions z", vec!["zsh"]),
        ("play pig Ana Ben --fi", vec!["--first"]),
        ("new pig Ana, 'Mary Ann' --shu", vec!["--shuffle"]),
        ("roll 3 4 --b", vec!["--by"]),
        ("new pig Ana --ru", vec!["--rule"]),
        // --removed is hidden.
        ("new pig Ana --remo", vec![]),
        ("import ro", vec!["roster.csv"]),
        ("players import ro", vec!["roster.csv"]),
        ("summary -o ro", vec!["roster.csv"]),
        ("status --db ro", vec!["roster.csv"]),
        // No file and no program is a child, a group or a second game.
        ("play pig ", vec![]),
        ("play pig ro", vec![]),
        ("play pig --group ", vec![]),
        ("result pig ", vec![]),
        ("rules pig ", vec![]),
        ("import roster.csv ", vec![]),
        ("status ", vec![]),
    ];
    for typed in ["play ", "new ", "result ", "rules ", "sheet ", "history --game "] {
        cases.push((typed, games.iter().map(String::as_str).collect()));
    }
    cases
}

/// A camp whose shells find the program, and none of the developer's settings.
fn camp() -> Camp {
    let mut camp = Camp::new();
    let folder = Path::new(BINARY).parent().unwrap().display();
    camp.set("PATH", format!("{folder}:{}", std::env::var("PATH").unwrap()));
    let home = camp.path(".home");
    std::fs::create_dir(&home).unwrap();
    for variable in ["HOME", "ZDOTDIR", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"] {
        camp.set(variable, home.display());
    }
    camp.set("SCRIPTS", in_repository("completions").display());
    camp.set("POWERSHELL_TELEMETRY_OPTOUT", 1);
    camp.set("POWERSHELL_UPDATECHECK", "Off");
    camp.set("TERM", "xterm");
    camp.write("roster.csv", "Ana\n");
    camp
}

/// `ask` gives, for each line, the words that are offered in place of its last one.
#[track_caller]
fn offers_what_it_should(ask: impl Fn(&Camp, &[String]) -> Vec<String>) {
    let camp = camp();
    let games = Camp::new().games();
    let cases = cases(&games);
    let lines: Vec<String> = cases.iter().map(|(typed, _)| format!("scorepad {typed}")).collect();
    let answers = ask(&camp, &lines);
    assert_eq!(answers.len(), cases.len(), "{answers:?}");
    for ((typed, expected), answer) in cases.into_iter().zip(answers) {
        let last = typed.rsplit(' ').next().unwrap();
        let offered: BTreeSet<&str> = answer
            .split_whitespace()
            .map(|word| word.trim_start_matches("./"))
            .filter(|word| *word != last)
            .collect();
        assert_eq!(offered, expected.into_iter().collect::<BTreeSet<_>>(), "after {typed:?}");
    }
    assert_eq!(camp.files(), [".home", "roster.csv"], "Tab made a store");
}

#[track_caller]
fn printed(command: &mut Command) -> String {
    let ran = Ran::from(command.output().expect("the shell is installed"));
    assert_eq!((ran.code, ran.err.as_str()), (Some(0), ""), "{}", ran.out);
    ran.out
}

fn powershell(camp: &Camp, script: &str) -> String {
    printed(camp.program("pwsh").args(["-NoProfile", "-NonInteractive", "-Command", script]))
}

fn read_until(shown: &Receiver<Vec<u8>>, mark: &str) -> String {
    let mut text = String::new();
    while !text.contains(mark) {
        let Ok(bytes) = shown.recv_timeout(PATIENCE) else {
            panic!("never saw {mark:?} in:\n{text}");
        };
        text += &String::from_utf8_lossy(&bytes);
    }
    text
}

/// Types each line, Tab and Enter. The shell has been set up so that Tab puts every offer on the
/// line, and Enter prints the line in double braces and clears it.
fn at_the_keyboard(camp: &Camp, shell: &[&str], lines: &[String]) -> Vec<String> {
    let pair = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::from_argv(shell.iter().map(Into::into).collect());
    command.cwd(camp.path(""));
    for (variable, value) in camp.command("").get_envs() {
        command.env(variable, value.unwrap_or_default());
    }
    let mut child = pair.slave.spawn_command(command).unwrap();
    let mut screen = pair.master.try_clone_reader().unwrap();
    let (sender, shown) = channel();
    std::thread::spawn(move || {
        let mut bytes = [0; 4096];
        while let Ok(count @ 1..) = screen.read(&mut bytes) {
            sender.send(bytes[..count].to_vec()).ok();
        }
    });
    let mut keys = pair.master.take_writer().unwrap();
    read_until(&shown, "ready>");
    let mut answers = Vec::new();
    for line in lines {
        keys.write_all(format!("{line}\t\n").as_bytes()).unwrap();
        let text = read_until(&shown, "}}");
        let kept = &line[..line.rfind(' ').unwrap()];
        let (_, rest) = text.split_once(&["{{", kept].concat()).expect(&text);
        answers.push(rest.split_once("}}").unwrap().0.to_owned());
    }
    child.kill().unwrap();
    child.wait().unwrap();
    answers
}

fn bash_completes_after(preparing: &str) {
    offers_what_it_should(|camp, lines| {
        let settings = r#"
            eval "$(scorepad completions bash)"
            show() { echo "{{$READLINE_LINE}}"; READLINE_LINE=; }
            bind 'TAB: insert-completions'
            bind -x '"\C-j": show'
            PS1='ready>'
        "#;
        camp.write(".home/.bashrc", format!("{preparing}{settings}"));
        at_the_keyboard(camp, &["bash", "-i"], lines)
    });
}

#[test]
#[ignore = "needs the shells"]
fn bash_completes() {
    bash_completes_after("");
}

#[test]
#[ignore = "needs the shells"]
fn bash_completes_without_compopt_as_on_a_mac() {
    bash_completes_after("enable -n compopt");
}

fn zsh_completes_after(loading: &str) {
    offers_what_it_should(|camp, lines| {
        let settings = r#"
            insert_all() { _main_complete; compstate[insert]=all; compstate[list]= }
            show() { print -r -- "{{$BUFFER}}"; BUFFER= }
            zle -C insert_all complete-word insert_all
            zle -N show
            bindkey '^I' insert_all '^J' show
            PS1='ready>'
        "#;
        camp.write(".home/.zshrc", format!("autoload compinit; {loading}{settings}"));
        at_the_keyboard(camp, &["zsh", "--no-global-rcs", "-i"], lines)
    });
}

#[test]
#[ignore = "needs the shells"]
fn zsh_completes_from_the_printed_script() {
    zsh_completes_after("compinit -u; source <(scorepad completions zsh)");
}

#[test]
#[ignore = "needs the shells"]
fn zsh_completes_from_a_folder_of_functions() {
    zsh_completes_after("fpath+=$SCRIPTS; compinit -u");
}

#[test]
#[ignore = "needs the shells"]
fn fish_completes() {
    let script = r"
        scorepad completions fish | source
        for line in $argv
            echo (complete --do-complete $line | string replace --regex '\t.*' '')
        end
    ";
    offers_what_it_should(|camp, lines| {
        let answers = printed(camp.program("fish").args(["--no-config", "-c", script]).args(lines));
        answers.lines().map(String::from).collect()
    });
}

#[test]
#[ignore = "needs the shells"]
fn powershell_completes() {
    // `Legacy` is how version 5.1 passes arguments.
    for passing in ["Standard", "Legacy"] {
        offers_what_it_should(|camp, lines| {
            camp.write(".home/lines", lines.join("\n"));
            let script = format!(
                "$PSNativeCommandArgumentPassing = '{passing}'
                 scorepad completions powershell | Out-String | Invoke-Expression
                 foreach ($line in Get-Content .home/lines) {{
                     (TabExpansion2 $line $line.Length).CompletionMatches.CompletionText -join ' '
                 }}"
            );
            powershell(camp, &script).lines().map(String::from).collect()
        });
    }
}

#[test]
#[ignore = "needs the shells"]
fn double_quotes_and_no_commas_work_in_every_shell() {
    let lines = r#"
        scorepad new pig Ana "Mary Ann" "Seán O'Neil" --rule target=50
        scorepad result pig Ana 104 "Mary Ann" 67 --at "yesterday 14:00"
        scorepad log --session 2 --format transcript -o game.txt
        scorepad --db other.db import game.txt
    "#;
    for shell in ["bash", "zsh", "fish", "pwsh"] {
        let camp = camp();
        printed(camp.program(shell).args(["-c", lines]));
        let names = |arguments| pick(&camp.json(arguments), "players.name");
        assert_eq!(
            names("status --session 1"),
            json!(["Ana", "Mary Ann", "Seán O'Neil"]),
            "{shell}"
        );
        assert_eq!(
            names("--db other.db status --session 1"),
            json!(["Ana", "Mary Ann"]),
            "{shell}"
        );
    }
}

#[test]
#[ignore = "needs the shells"]
fn what_powershell_pipes_or_saves_as_utf_16_is_read() {
    let camp = camp();
    powershell(
        &camp,
        "'new pig Zoë Борис', 'roll 3 4' | scorepad play
         scorepad log --format transcript | Out-File -Encoding unicode game.txt
         scorepad --db other.db import game.txt",
    );
    assert!(camp.read("game.txt").starts_with(b"\xff\xfe"));
    let status = camp.json("--db other.db status --session 1");
    assert_eq!(pick(&status, "players.name"), json!(["Zoë", "Борис"]));
}

/// Version 5.1 passes `Ana, Mary Ann` as version 7 passes a list in brackets: with no comma.
#[test]
#[ignore = "needs the shells"]
fn a_newcomer_whom_powershell_splits_in_two_is_announced() {
    let said = powershell(&camp(), "scorepad new pig ('Ana', 'Mary') Ann");
    says(&said, "Ana, Mary and Ann");
}

/// The command between the last backquotes of a message. A name in it may have backquotes of its own.
fn advised(message: &str) -> &str {
    let (_, rest) = message.split_once("`scorepad ").expect(message);
    rest.rsplit_once('`').unwrap().0
}

#[test]
#[ignore = "needs the shells"]
fn advice_with_awkward_names_can_be_pasted_into_the_shell_that_showed_it() {
    let names = [
        "Ke$ha",
        "O'Neil",
        "D'Ar$y",
        "Al \"Big\" Li",
        "Zoë O’Hara",
        "Jo’s $5",
        "a`id`b",
        "Back\\slash\\",
        "Back\\slash Jo",
        "Wow!",
        "=Al",
        "@Al",
        "A&B;C",
        "(Ana)",
        "*a",
        "~Al",
        "Liam W.",
        "李明",
    ];
    for shell in ["bash", "zsh", "fish", "pwsh"] {
        let mut camp = camp();
        camp.set("COLUMNS", 500);
        let in_shell =
            |script: &str| Ran::from(camp.program(shell).args(["-c", script]).output().unwrap());
        for (place, name) in names.iter().enumerate() {
            let other = format!("Child{place}");
            printed(camp.command("players add").args([name, other.as_str()]));
            // The name is handed over in a variable, so that only the advice is quoted by scorepad.
            let variable = if shell == "pwsh" { "$env:NAME" } else { "\"$NAME\"" };
            let rename = format!("scorepad players rename {other} {variable}");
            let refused = camp.program(shell).env("NAME", name).args(["-c", &rename]).output();
            let refused = Ran::from(refused.unwrap());
            let merged = in_shell(&format!("scorepad {} --yes --json", advised(&refused.err)));
            let merged: serde_json::Value = serde_json::from_str(&merged.out).expect(&merged.err);
            assert_eq!(merged, json!({"from": other, "into": name}), "{shell}: {refused:?}");
        }
        camp.write("Roster(1), $new.csv", "Name,Cabin\nUna Ray,Otters\n");
        let refused = in_shell("scorepad import 'Roster(1), $new.csv'");
        says(&in_shell(&format!("scorepad {}", advised(&refused.err))).out, "Una Ray");
    }
}
