//! Damage never travels, by `sync` or by `merge`.

use serde_json::json;

use super::frozen_format_3::FROZEN;
use super::syncing::{in_step_after, sync, sync_command};
use crate::camp::{Camp, pick, says};

const A_GAME: &str = "result pig Xandra 104 Ben 67";

/// A version of the file for each place that has these words, with one bit of them flipped.
fn with_one_flip(file: &[u8], words: &str) -> Vec<Vec<u8>> {
    let places = file.windows(words.len()).enumerate();
    let places = places.filter(|(_, bytes)| *bytes == words.as_bytes());
    let flipped = |(place, _): (usize, _)| {
        let mut file = file.to_vec();
        file[place + words.len() - 1] ^= 2;
        file
    };
    let files: Vec<_> = places.map(flipped).collect();
    assert!(!files.is_empty(), "no {words}");
    files
}

#[test]
fn a_damaged_store_is_refused_and_neither_file_changes() {
    let [one, other, stick] = in_step_after(A_GAME);
    one.each("note Windy; result pig Xandra 3 Ben 115");
    let sound = one.read("camp.db");
    let shared = stick.read("stick.db");
    for damaged in
        ["Xandra", " 104", " 115", "Windy"].iter().flat_map(|words| with_one_flip(&sound, words))
    {
        one.write("camp.db", &damaged);
        says(&one.fails(3, &sync_command(&stick)), "restore");
        one.fails(3, &format!("merge '{}'", other.store().display()));
        assert!(one.read("camp.db") == damaged && stick.read("stick.db") == shared);

        let before = other.read("camp.db");
        says(&other.fails(2, &format!("merge '{}'", one.store().display())), "damaged");
        assert!(other.read("camp.db") == before);
    }
}

#[test]
fn a_shared_file_that_does_not_match_its_digest_is_refused() {
    let [one, _, stick] = in_step_after(&format!("{A_GAME}; note Windy"));
    let sound = stick.read("stick.db");
    let words = ["Xandra", " 104", "Windy", "made by sync", "digest", "computer"];
    for damaged in words.iter().flat_map(|words| with_one_flip(&sound, words)) {
        stick.write("stick.db", &damaged);
        for camp in [&one, &Camp::new()] {
            let said = camp.fails(2, &sync_command(&stick));
            says(&said, "damaged");
            says(&said, "Move it to another folder");
        }
    }
}

#[test]
fn a_stick_of_release_2_is_read_unless_its_results_do_not_add_up() {
    let stick = Camp::with_store(FROZEN);
    stick.tamper("INSERT INTO settings VALUES ('made by sync', 'true')");
    let command = format!("sync '{}' --yes", stick.store().display());
    let sound = stick.read("camp.db");

    stick.tamper("UPDATE changes SET entry = 'roll 3 5' WHERE entry = 'roll 3 4'");
    says(&Camp::new().fails(2, &command), "damaged");
    stick.write("camp.db", sound);
    assert_eq!(Camp::new().json(&command)["added"].as_array().unwrap().len(), 3);
}

#[test]
fn a_game_that_only_a_newer_scorepad_knows_is_no_damage() {
    let [one, other, stick] = [(); 3].map(|()| Camp::new());
    one.ok(A_GAME);
    one.tamper("UPDATE sessions SET game = 'hopscotch'");
    sync(&one, &stick);
    assert_eq!(sync(&other, &stick)["not_replayed"], json!([1]));
    assert_eq!(pick(&other.json("history"), "winners"), json!([["Xandra"]]));
}

#[test]
fn a_store_that_a_sync_has_made_whole_stops_warning() {
    let [one, _, stick] = in_step_after(A_GAME);
    std::fs::remove_file(one.store()).unwrap();
    says(&one.run("history").err, "safety copy");
    assert_eq!(one.run(&sync_command(&stick)).err, "");
    assert_eq!(one.run("history").err, "");
}
