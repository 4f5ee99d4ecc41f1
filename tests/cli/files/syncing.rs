//! `sync`: laptops that share a USB stick come to agree.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::any_command::{all_that_shows, any_operation, assert_same, one_of, seeds, sessions};
use super::frozen_format_2::FROZEN;
use super::store_errors::next_day;
use crate::camp::{Camp, pick, says};
use crate::children::Luck;

/// With no flags.
pub fn sync_command(stick: &Camp) -> String {
    format!("sync '{}'", stick.path("stick.db").display())
}

pub fn sync(camp: &Camp, stick: &Camp) -> Value {
    camp.json(&format!("{} --yes", sync_command(stick)))
}

/// Two laptops that have synced what `commands` did on the first, and their stick.
pub fn in_step_after(commands: &str) -> [Camp; 3] {
    let [one, other, stick] = [(); 3].map(|()| Camp::new());
    one.each(commands);
    sync(&one, &stick);
    sync(&other, &stick);
    [one, other, stick]
}

#[track_caller]
pub fn agree(laptops: &[&Camp], stick: &Camp, story: &str) {
    for camp in laptops.iter().chain(&laptops[..laptops.len() - 1]) {
        sync(camp, stick);
    }
    let agreed = all_that_shows(laptops[0]);
    for camp in &laptops[1..] {
        assert_same(&agreed, &all_that_shows(camp), story);
    }
    for camp in laptops {
        let again = sync(camp, stick);
        assert_eq!(
            [&again["added"], &again["learned"], &again["conflicts"], &again["waiting"]],
            [&json!([]); 4],
            "{story}"
        );
        assert_eq!(again["sent"], 0, "{story}");
        assert_same(&agreed, &all_that_shows(camp), story);
        assert_eq!(camp.run("check").err, "", "{story}");
    }
}

/// Each game that `new` opens begins at a minute of its own, by which it is known on every laptop.
fn own_games(camp: &Camp) -> Vec<String> {
    serde_json::from_value(pick(&camp.json("history --all --on 2026-05-01"), "started")).unwrap()
}

fn three_laptops(seed: u64) {
    let mut luck = Luck(seed);
    let stick = Camp::new();
    let mut story = format!("Seed {seed}");
    let laptops = [0, 1, 2]
        .map(|_| if seed.is_multiple_of(2) { Camp::with_store(FROZEN) } else { Camp::new() });
    for (camp, hours_fast) in laptops.iter().zip([0_i64, 9_000, 5]) {
        camp.each("players add Ivy Roe, Jo Poe, Kit Doe --group Otters; players add Lee Max --group Bears");
        camp.tamper(&format!(
            "UPDATE settings SET value = value + {} WHERE name = 'stamp'",
            (hours_fast * 3_600_000) << 16
        ));
    }
    laptops[0].each("olympics new Week; olympics add pig --rounds 2");
    let mut played = BTreeSet::new();
    let mut taken = BTreeSet::new();
    for tag in 0..100 {
        let place = luck.below(3) as usize;
        let camp = &laptops[place];
        let names: Vec<String> =
            serde_json::from_value(pick(&camp.json("players --all"), "name")).unwrap();
        let [one, other] = [0, 1].map(|_| one_of(&mut luck, &names));
        let id = *one_of(&mut luck, &[sessions(camp), vec![1]].concat());
        let before = own_games(camp);
        let command = match luck.below(30) {
            0..=2 => format!(
                "new pig '{one}' '{other}' --exact --at 2026-05-01T{}:{:02}",
                10 + tag / 60,
                tag % 60
            ),
            3..=5 => format!("roll {} 4 --session {id}", 1 + luck.below(6)),
            6 | 7 => format!("end --session {id}"),
            8 => format!("undo --session {id}"),
            9 => format!("join '{one}' --session {id}"),
            10 => format!("note {one} was late --session {id}"),
            11 => "revert --yes".to_owned(),
            12 if luck.below(3) == 0 && names.len() > 4 => format!("players remove '{one}' --yes"),
            12..=15 => format!("{} --yes", sync_command(&stick)),
            16 => format!("merge '{}'", one_of(&mut luck, &laptops).store().display()),
            _ => any_operation(camp, &mut luck, &names, tag),
        };
        let ran = camp.run(&command);
        story += &format!("\n{place}: {command} => {:?}", ran.code);
        assert!(
            matches!(ran.code, Some(0..=2)) && !ran.err.contains("Warning"),
            "{story}: {ran:?}"
        );
        let after = own_games(camp);
        if ["delete", "redate", "revert"].iter().any(|verb| command.starts_with(verb)) {
            taken.extend(before.into_iter().filter(|game| !after.contains(game)));
        }
        played.extend(after);
        if luck.below(10) == 0 {
            next_day(camp);
        }
    }
    agree(&laptops.each_ref(), &stick, &story);
    let games = own_games(&laptops[0]);
    for game in played.difference(&taken) {
        assert_eq!(games.iter().filter(|other| *other == game).count(), 1, "{game}: {story}");
    }
    for camp in &laptops {
        assert_eq!(camp.run("players remove Nobody").code, Some(2), "a copy is ahead: {story}");
    }
}

#[test]
fn three_laptops_with_wrong_clocks_come_to_agree() {
    seeds(4).for_each(three_laptops);
}

#[test]
fn a_deletion_travels_after_a_question_unless_another_laptop_played_on() {
    let one = Camp::new();
    one.ok("players add Ana Ben Cy");
    one.play("new pig Ana Ben; 36; new pig Ana Cy; 36");
    let stick = Camp::new();
    let other = one.copy();
    one.each("delete 1 --yes; delete 2 --yes");
    other.ok("roll 4 5");
    let merged = other.json(&format!("merge '{}'", one.store().display()));
    assert_eq!((&merged["held_back"], sessions(&other)), (&json!(2), vec![2, 1]));
    sync(&one, &stick);
    let command = sync_command(&stick);
    let before = (other.read("camp.db"), stick.read("stick.db"));
    says(&other.fails(1, &command), "--yes");
    assert_eq!(other.json(&format!("{command} --dry-run"))["deleted"], json!([1]));
    assert!(before == (other.read("camp.db"), stick.read("stick.db")));
    agree(&[&other, &one], &stick, "");
    assert_eq!(sessions(&one), [2]);
    // The second delete has been overruled, and the first is change 2.
    says(&one.fails(1, "revert --yes"), "another laptop has changed session 2 since");
    one.ok("revert 2 --yes");
    assert_eq!(sessions(&one), [2, 1]);
    says(&one.ok(&format!("sync '{}'", stick.path("").display())), "stick.db");
}

#[test]
fn the_finished_version_of_a_game_stands_and_the_other_is_kept() {
    let one = Camp::after("new pig Ana Ben; 36");
    let stick = Camp::new();
    let other = one.copy();
    one.play("45; 45; 45");
    other.play("s; end");
    agree(&[&one, &other], &stick, "");
    assert_eq!(one.json("status")["winners"], json!(["Ana"]));
    says(&other.ok("log --undone"), "replaced by sync");
}

#[test]
fn one_dated_game_that_both_imported_shows_once_and_is_deleted_once() {
    let one = Camp::new();
    let other = Camp::new();
    let stick = Camp::new();
    for camp in [&one, &other] {
        camp.write("games.txt", "new pig Ana Ben --at 2026-07-06\n36\nnote Hot\n");
        camp.ok("import games.txt");
    }
    agree(&[&one, &other], &stick, "");
    assert_eq!((sessions(&one), one.json("summary 1")["notes"].take()), (vec![1], json!(["Hot"])));
    one.ok("delete 1 --yes");
    agree(&[&one, &other], &stick, "");
    assert_eq!(sessions(&other), [0; 0]);
}

#[test]
fn it_writes_over_nothing_but_its_own_file_and_remembers_that() {
    let camp = Camp::after("new pig Ana Ben");
    camp.fails(2, "sync");
    camp.ok("backup week.db");
    says(&camp.fails(2, "sync week.db"), "merge");
    camp.fails(2, "sync camp.db");
    camp.fails(2, "sync nowhere/stick.db");
    says(&camp.ok("sync stick.db"), "Made");
    assert_eq!(camp.json("sync")["unchanged"], 1);
    camp.write("stick.db", "half written");
    says(&camp.fails(2, "sync"), "Move it to another folder");
    std::fs::remove_file(camp.path("stick.db")).unwrap();
    says(&camp.fails(2, "sync"), "USB stick");
    assert!(!camp.path("stick.db").exists());
    camp.ok("sync stick.db");
}
