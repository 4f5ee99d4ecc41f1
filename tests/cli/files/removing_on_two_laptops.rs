//! A removal reaches the same child on another laptop, and nobody else.

use serde_json::{Value, json};

use super::removing::assert_in_no_file;
use super::syncing::{agree, in_step_after, sync, sync_command};
use crate::camp::{Camp, pick, says};
#[cfg(unix)]
use crate::terminal::Terminal;

fn with_a_list(rows: &str) -> Camp {
    let camp = Camp::new();
    camp.write("list.csv", format!("Name,Cabin\nBen Ito,Otters\n{rows}"));
    camp.ok("players import list.csv");
    camp
}

fn groups_of(camp: &Camp, name: &str) -> Vec<Value> {
    let players = camp.json("players --all");
    let players = players.as_array().unwrap().iter();
    let namesakes = players.filter(|child| child["name"].as_str().unwrap().starts_with(name));
    namesakes.map(|child| child["group"].clone()).collect()
}

#[test]
fn of_two_namesakes_on_one_list_only_the_one_who_was_removed_goes() {
    for name in ["Sam Lee", "Emma"] {
        for remover_syncs_first in [true, false] {
            let [one, other] =
                [(); 2].map(|()| with_a_list(&format!("{name},Otters\n{name},Bears\n")));
            let stick = Camp::new();
            other.ok(&format!("new pig '{name} (Bears)' 'Ben Ito'"));
            one.ok(&format!("players remove '{name} (Otters)' --yes"));
            agree(&if remover_syncs_first { [&one, &other] } else { [&other, &one] }, &stick, name);
            assert_eq!(groups_of(&other, name), ["Bears"]);
            assert_eq!(other.json("history")[0]["players"][0], format!("{name} (Bears)"));
        }
    }
}

#[cfg(unix)]
#[test]
fn the_same_full_name_in_another_cabin_is_asked_about_or_refused() {
    let one = with_a_list("Sam Lee,Otters\n");
    one.ok("players remove Sam Lee --yes");
    for (answer, flag, groups) in
        [("y", "--same-child", vec![]), ("n", "--another-child", vec!["Bears"])]
    {
        let [asked, scripted] = [(); 2].map(|()| with_a_list("Sam Lee,Bears\n"));
        let stick = Camp::new();
        sync(&one.copy(), &stick);
        let command = format!("{} --yes", sync_command(&stick));
        says(&scripted.fails(1, &command), flag);

        let shared = stick.read("stick.db");
        let mut terminal = Terminal::sized(&asked, &command, 50, 200);
        assert_eq!(terminal.shows("Is it the child who was removed?").enter(answer).finish(), 0);
        assert_eq!(groups_of(&asked, "Sam"), groups);
        stick.write("stick.db", shared);
        scripted.ok(&format!("{command} {flag}"));
        assert_eq!(groups_of(&scripted, "Sam"), groups);
        let remover = one.copy();
        sync(&remover, &stick);
        assert_eq!(groups_of(&remover, "Sam"), groups);
    }
}

#[test]
fn a_removal_finds_the_spelling_and_the_cabin_that_the_other_laptop_still_has() {
    let [one, other] = [(); 2].map(|()| with_a_list("Zelda Qux,Otters\n"));
    one.each("players rename 'Zelda Qux' 'Zelda Quux'; players move Zelda --group Bears");
    one.ok("players remove Zelda Quux --yes");
    agree(&[&one, &other], &Camp::new(), "");
    assert_in_no_file(&other, "zel");
}

#[test]
fn a_note_with_a_former_spelling_goes_on_a_laptop_that_did_not_type_the_correction() {
    let [_, other, _stick] = in_step_after(
        "players add 'Selda Kwux'; new pig Ana Ben; note selda kwux has a rash; \
         players rename 'Selda Kwux' 'Zelda Quux'",
    );
    other.ok("players remove Zelda Quux --yes");
    assert_in_no_file(&other, "kwux");
}

#[cfg(unix)]
#[test]
fn another_laptop_is_asked_only_about_the_notes_that_the_first_never_saw() {
    let [one, other, stick] = in_step_after(
        "players add Zelda Quux, Ana, Ben; new pig Ana Ben; note Zelda fell; note Zelda tag",
    );
    let mut terminal = Terminal::sized(&one, "players remove Zelda", 50, 200);
    terminal.asks("[y/N]").enter("y").shows("Erase all 2").enter("n");
    terminal.shows("Erase \"Zelda fell\"").enter("y").shows("Erase \"Zelda tag\"").enter("n");
    assert_eq!(terminal.finish(), 0);
    sync(&one, &stick);

    other.ok("note Ring Mrs Quux --session 1");
    let said = other.fails(1, &sync_command(&stick));
    says(&said, "will go: \"Ring Mrs Quux\"");
    assert!(!said.contains("Zelda tag") && !said.contains("Zelda fell"), "{said}");
    agree(&[&other, &one], &stick, "");
    assert_eq!(other.json("summary 1")["notes"], json!(["Zelda tag"]));
}

#[test]
fn a_laptop_that_never_had_the_child_asks_before_it_erases_her_whole_name() {
    let [one, other, stick] = [(); 3].map(|()| Camp::new());
    one.each("players add 'Zelda Quux'; players remove Zelda Quux --yes");
    other.each("new pig Ana Ben; note Zelda Quux watched; note Zelda is a video game");
    sync(&one, &stick);
    says(&other.fails(1, &sync_command(&stick)), "will go: \"Zelda Quux watched\"");
    sync(&other, &stick);
    assert_eq!(pick(&other.json("summary 1"), "notes"), json!(["Zelda is a video game"]));
    assert_in_no_file(&other, "quux");
}
