//! Names outside ASCII, in arguments and in paths. No one Windows code page holds them all.

use serde_json::{Value, json};

use crate::camp::{Camp, pick, says};

const NAMES: [&str; 4] = ["Zoë", "Дмитрий", "美咲", "𠮷田"];
const FOLDER: &str = "Été Лагерь 夏 🏕";

fn camp_with_a_folder() -> Camp {
    let camp = Camp::new();
    std::fs::create_dir(camp.path(FOLDER)).unwrap();
    camp
}

/// Zoë banks 9, and wins when the game is ended there.
fn play_a_game(camp: &Camp, flags: &str) {
    camp.ok(&format!("new pig {} {flags}", NAMES.join(" ")));
    for entry in ["roll 3 6", "stop", "end"] {
        camp.ok(&format!("{entry} {flags}"));
    }
}

#[track_caller]
fn is_that_game(history: &Value) {
    assert_eq!(pick(history, "players"), json!([NAMES]));
    assert_eq!(pick(history, "winners"), json!([["Zoë"]]));
}

#[test]
fn a_name_is_the_same_child_in_an_argument_a_pipe_and_another_case() {
    let camp = Camp::new();
    play_a_game(&camp, "");
    is_that_game(&camp.json("history"));
    camp.play("new pig ZOË дмитрий 美咲 𠮷田");
    assert_eq!(pick(&camp.json("status"), "players.name"), json!(NAMES));
    assert_eq!(camp.json("players").as_array().unwrap().len(), NAMES.len());
}

#[test]
fn the_store_is_at_the_path_given_by_the_flag_or_the_variable() {
    let mut camp = camp_with_a_folder();
    let store = camp.path(FOLDER).join("счёт.db");
    play_a_game(&camp, &format!("--db '{FOLDER}/счёт.db'"));
    assert!(store.is_file());
    camp.set("SCOREPAD_DB", store.display());
    is_that_game(&camp.json("history"));
}

#[test]
fn a_store_works_from_inside_such_a_folder_and_gets_its_safety_copy() {
    let outer = camp_with_a_folder();
    let camp = Camp::within(&outer.path(FOLDER));
    play_a_game(&camp, "--db 点数.db");
    is_that_game(&camp.json("history --db 点数.db"));
    let is_a_copy = |name: &String| name.starts_with("点数.db.") && name.ends_with(".bak");
    assert!(camp.files().iter().any(is_a_copy), "{:?}", camp.files());
}

#[test]
fn pages_are_written_and_replaced_under_the_name_given() {
    let camp = camp_with_a_folder();
    play_a_game(&camp, "");
    for ending in ["html", "csv", "txt"] {
        let file = format!("{FOLDER}/итоги 結果.{ending}");
        for command in ["history", "stats"] {
            says(&camp.ok(&format!("{command} -o '{file}'")), "итоги 結果");
            let page = String::from_utf8(camp.read(&file)).unwrap();
            for name in NAMES {
                says(&page, name);
            }
        }
    }
}

#[test]
fn a_roster_and_a_transcript_are_read_from_such_paths() {
    let camp = camp_with_a_folder();
    let roster = format!("{FOLDER}/名簿.txt");
    let paper = format!("{FOLDER}/игра.txt");
    camp.write(&roster, NAMES.join("\r\n"));
    camp.ok(&format!("players import '{roster}'"));
    for name in NAMES {
        says(&camp.ok("players"), name);
    }
    let game = format!("new pig {}\r\n36\r\nstop\r\nend\r\n", NAMES.join(" "));
    camp.write(&paper, game);
    camp.ok(&format!("import '{paper}'"));
    is_that_game(&camp.json("history"));
}

#[test]
fn a_backup_is_made_and_merged_under_such_a_path() {
    let mine = camp_with_a_folder();
    let theirs = Camp::new();
    play_a_game(&theirs, "");
    let copy = mine.path(FOLDER).join("копия 予備.db");
    theirs.ok(&format!("backup '{}'", copy.display()));
    assert!(copy.is_file());
    let merged = mine.json(&format!("merge '{FOLDER}/копия 予備.db'"));
    assert_eq!(merged["added"], json!([1]));
    is_that_game(&mine.json("history"));
}

#[test]
fn a_missing_file_is_named_as_it_was_typed() {
    says(&Camp::new().fails(2, "merge Ёлка-森.db"), "Ёлка-森.db");
}
